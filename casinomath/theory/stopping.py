"""Rules for how much to stake and when to stop, and exactly what they lead to."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from numbers import Real as AnyReal
from random import Random, getstate
from typing import NamedTuple

from ..core.distribution import Distribution, from_pairs
from ..core.errors import GameError, TooLargeError
from ..core.exact import exact, whole
from ..core.formats import Real
from ..core.user_code.line_limit import ask, asking_often
from .pure_rules import require_pure

MAX_TOSSES = 1_000
MAX_SITUATIONS = 200_000
REPLAYS = 30


class Situation(NamedTuple):
    """All that a rule may know. `streak` is 3 after three wins running, and −2 after two losses."""

    tosses: int
    balance: int
    profit: int
    streak: int

    def after(self, gain: int) -> "Situation":
        """The situation after one more toss, with this gain. A loss is negative."""
        streak = max(self.streak, 0) + 1 if gain > 0 else min(self.streak, 0) - 1
        return Situation(self.tosses + 1, self.balance + gain, self.profit + gain, streak)


Staking = Callable[[Situation], int]


class Rule:
    """A staking rule made of parts. A part that is None is not used.

    It stops at a profit of `target`, a loss of `stop_loss`, or after `wins` or `losses` in a
    row. With `doubling`, each loss doubles the stake and a win resets it. When the next stake
    is above the balance or the table's limit, it walks away.
    """

    def __init__(
        self,
        target: int | None = None,
        stop_loss: int | None = None,
        wins: int | None = None,
        losses: int | None = None,
        doubling: bool = False,
        stake: int = 1,
    ) -> None:
        parts = {"target": target, "stop_loss": stop_loss, "wins": wins, "losses": losses}
        self.target, self.stop_loss, self.wins, self.losses = (
            None if value is None else whole(value, name, 1) for name, value in parts.items()
        )
        self.doubling, self.stake = doubling, whole(stake, "stake", 1)

    def __call__(self, now: Situation) -> int:
        if (
            (self.target and now.profit >= self.target)
            or (self.stop_loss and -now.profit >= self.stop_loss)
            or (self.wins and now.streak >= self.wins)
            or (self.losses and -now.streak >= self.losses)
        ):
            return 0
        return self.stake << max(0, -now.streak) if self.doubling else self.stake


class Evening:
    """Even-money bets on a coin, from a `balance`, for at most `tosses` tosses.

    A rule is a function from a `Situation` to the next stake in whole points, or 0 to stop.
    It must answer from that alone: `profit` refuses one that draws random numbers, or that
    remembers earlier calls. With `tosses=None` there is no closing time, and the rule itself must
    always stop.

    >>> Evening(balance=7).profit(Rule(target=1, doubling=True))
    Distribution({-7: 1/8, 1: 7/8})
    """

    def __init__(
        self,
        balance: int = 100,
        tosses: int | None = 20,
        limit: int | None = None,
        chance: Real = 0.5,
    ) -> None:
        self.balance = whole(balance, "balance")
        self.tosses = None if tosses is None else whole(tosses, "tosses", 0, MAX_TOSSES)
        self.limit = None if limit is None else whole(limit, "limit", 1)
        self.chance = exact(chance, "chance", 0, 1)

    def _stake(self, rule: Staking, now: Situation) -> int:
        if now.tosses == self.tosses or not now.balance:
            return 0
        most = min(now.balance, self.limit or now.balance)
        if type(rule) is Rule:
            stake = rule(now)
            stake = stake if stake <= most else 0
        else:
            stake = self._checked(ask(rule, now), now, most)
        if stake and now.tosses == MAX_TOSSES:
            raise GameError(
                f"The rule never stops: it can still be playing after {MAX_TOSSES:,} tosses. "
                "Make it return 0 in the end, or give the evening a closing time with tosses=."
            )
        return stake

    def _checked(self, stake: object, now: Situation, most: int) -> int:
        if type(stake) is int and 0 <= stake <= most:  # the usual answer, and far quicker to check
            return stake
        if isinstance(stake, AnyReal) and 0 <= float(stake) <= most and float(stake).is_integer():
            return whole(stake, "stake")
        advice = " Is a return missing?" if stake is None else ""
        bound = "the balance" if most == now.balance else "the table's limit"
        raise GameError(
            f"The rule returned {stake!r} at {now}. It must return 0 to stop, or a whole "
            f"stake of at most {most:,}, which is {bound}.{advice}"
        )

    def profit(self, rule: Staking) -> Distribution:
        """The exact distribution of the profit at the end, by following every situation."""
        if type(rule) is Rule:
            return self._follow(rule)
        answers: dict[Situation, int] = {}
        luck = getstate()

        def noting(now: Situation) -> int:
            answers[now] = rule(now)
            return answers[now]

        try:
            profit = asking_often(lambda: self._follow(noting))
        except GameError:  # a rule with a memory, asked out of turn, may seem to have another fault
            require_pure(rule, answers, (), luck)
            raise
        require_pure(rule, answers, self._in_play(answers), luck)
        return profit

    def _in_play(self, answers: dict[Situation, int]) -> Iterator[Situation]:
        """The situations of some evenings, in the order in which a player meets them."""
        rng = Random(0)
        for _ in range(REPLAYS):
            now = Situation(0, self.balance, 0, 0)
            while now in answers:
                yield now
                if not (stake := int(answers[now])):
                    break
                now = now.after(rng.choice((stake, -stake)))

    def _follow(self, rule: Staking) -> Distribution:
        wins, total = self.chance.as_integer_ratio()
        playing = {Situation(0, self.balance, 0, 0): 1}  # each with its chance, times `scale`
        stopped: dict[int, int] = {}
        scale, visited = 1, 0
        while playing:
            visited += len(playing)
            if visited > MAX_SITUATIONS:
                cause = "It may never stop. " if self.tosses is None else ""
                raise TooLargeError(
                    f"This rule leads to more than {MAX_SITUATIONS:,} situations. "
                    f"{cause}Allow fewer tosses, or simulate it with play."
                )
            following: dict[Situation, int] = defaultdict(int)
            for now, weight in playing.items():
                stake = self._stake(rule, now)
                if not stake:
                    stopped[now.profit] = stopped.get(now.profit, 0) + weight
                if stake and wins:
                    following[now.after(stake)] += weight * wins
                if stake and wins < total:
                    following[now.after(-stake)] += weight * (total - wins)
            playing, scale = following, scale * total
            stopped = {profit: weight * total for profit, weight in stopped.items()}
        return from_pairs((profit, Fraction(w, scale)) for profit, w in stopped.items())

    def play(self, rule: Staking, rng: Random) -> list[int]:
        """One evening, toss by toss: the profit at the start and after each."""
        now, path = Situation(0, self.balance, 0, 0), [0]
        wins, total = self.chance.as_integer_ratio()
        while stake := self._stake(rule, now):
            now = now.after(stake if rng.randrange(total) < wins else -stake)
            path.append(now.profit)
        return path
