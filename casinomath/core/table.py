"""A seeded table to play at, which splits the result into edge, mistakes and luck."""

import math
from collections.abc import Hashable
from fractions import Fraction
from random import Random
from reprlib import repr as brief

from .binned_distribution import BinnedDistribution
from .errors import NoExactOddsError
from .exact import Exact, exact, whole
from .formats import Real, Summary, plural, points, signed
from .game import Chance, Choice, Game, Pay, State, Step, Strategy
from .ledger import Ledger, adding_up
from .odds import Analysis
from .other_runs import OtherRuns
from .simulate.estimate import Estimate
from .simulate.simulation import fresh_seed
from .solve.analysis import analyze
from .strategy_answers import Answers
from .user_code.calls import (
    MAX_STEPS,
    endless,
    step_of,
)
from .validated_game import has_changed


def _odds_of(game: Game) -> Analysis:
    try:
        return analyze(game)
    except NoExactOddsError:
        return Estimate(game)


class Table(Summary):
    """Play a game for points, a step at a time or many rounds at once.

    Over the finished rounds, `result == edge + mistakes + luck`, exactly. The balance
    never goes below zero. The table plays any player 2, at its best.

    >>> from casinomath.games import CopyCards
    >>> table = Table(CopyCards(), seed=1)
    >>> table.play(5)
    5
    >>> table.result == table.edge + table.mistakes + table.luck
    True
    """

    def __init__(
        self, game: Game, seed: int | None = None, balance: Real = 100, stake: Real = 10
    ) -> None:
        self._take_up(game)
        self.odds: Analysis
        """The current game's odds under best play. Their `kind` says if they are an estimate."""
        self.edge_is_estimated = False
        """Whether any round so far was of a game with no exact odds."""
        self.seed = fresh_seed() if seed is None else whole(seed, "seed")
        self.stake = exact(stake, "stake", 0, above=True)
        self.rounds = 0
        self.top_ups = 0
        """How many times the starting balance has been handed out again."""
        self.state: State = self.odds.rules.start()
        self.step: Step | None = None
        """What the rules say about `state`: None before the first round, a `Pay` after each."""
        self._purse = self._funds = exact(balance, "balance", 0)
        self._rng = Random(self.seed)
        self._edge = self._mistakes = self._round_mistakes = Fraction(0)
        self._shortfall = self._round_shortfall = Fraction(0)
        self._departures: dict[Hashable, str] = {}  # this round's actions that were not best
        self._other_runs = OtherRuns(BinnedDistribution())
        self.next_game = game
        """What the next round will be a round of. It is `game` unless cards carry over."""

    @property
    def game(self) -> Game:
        """The game that is being played."""
        return self.odds.game

    @property
    def in_round(self) -> bool:
        """Whether a round has begun, and is waiting for a draw or a choice."""
        return isinstance(self.step, Chance | Choice)

    @property
    def on_table(self) -> Fraction:
        """The points staked in the round that is being played."""
        stakes = exact(self.odds.rules.staked(self.state), "staked") if self.in_round else 0
        return Exact(self.stake * stakes)

    @property
    def balance(self) -> Fraction:
        """The points in hand, without those on the table."""
        return Exact(self._funds - self.on_table)

    @property
    def result(self) -> Fraction:
        """Points won, less points lost."""
        return Exact(self._funds - self._purse * (1 + self.top_ups))

    @property
    def edge(self) -> Fraction:
        """What the stakes were worth under the best play that the balance could cover."""
        return Exact(self._edge)

    @property
    def shortfall(self) -> Fraction:
        """The part of `edge` that came of a balance too low for the best action. Never positive."""
        return Exact(self._shortfall)

    @property
    def mistakes(self) -> Fraction:
        """What the actions chosen gave away, against the best `actions`. Never positive."""
        return Exact(self._mistakes)

    @property
    def mistakes_this_round(self) -> Fraction:
        """What will be added to `mistakes` when the round in play ends."""
        return Exact(self._round_mistakes if self.in_round else 0)

    @property
    def luck(self) -> Fraction:
        """The part of the result that neither the rules nor the player explain."""
        return Exact(self.result - self._edge - self._mistakes)

    @property
    def actions(self) -> list[str]:
        """The actions on offer that the balance can cover."""
        options = self.step.options if isinstance(self.step, Choice) else {}
        return [a for a in options if self._cost(options[a], self.stake) <= self._funds]

    def _cost(self, state: State, stake: Fraction) -> Fraction:
        return stake * max(
            self.odds.stakes_needed(state), exact(self.odds.rules.staked(state), "staked")
        )

    def can_bet(self) -> bool:
        """Whether the balance covers a new round at the current stake."""
        return self._cost(self.odds.rules.start(), self.stake) <= self._funds

    def top_up(self) -> None:
        """Hand out the starting balance again, as often as the stake needs.

        It does not count towards the result.
        """
        self._cover(self.odds.rules.start(), at_least=1)

    def _cover(self, state: State, at_least: int = 0) -> None:
        short = self._cost(state, self.stake) - self._funds
        if short <= 0 and not at_least:
            return
        if not self._purse:
            raise ValueError("A table that started with a balance of 0 has nothing to top up with.")
        count = max(at_least, math.ceil(short / self._purse))
        self._funds += count * self._purse
        self.top_ups += count

    def bet(self, stake: Real | None = None) -> None:
        """Start a round, at the last stake unless another is given."""
        if self.in_round:
            raise ValueError("Finish this round before betting on the next.")
        amount = exact(self.stake if stake is None else stake, "stake", 0, above=True)
        self.prepare_next_round()
        cost = self._cost(self.odds.rules.start(), amount)
        if cost > self._funds:
            raise ValueError(
                f"A stake of {points(amount)} needs a balance of {points(cost)}, "
                f"and you have {points(self._funds)}."
            )
        self.stake, self._departures, self._round_mistakes = amount, {}, Fraction(0)
        self._round_shortfall = Fraction(0)
        self._move(self.odds.rules.start())

    def prepare_next_round(self) -> None:
        """Make `next_game` the current game. `bet` does so if it has not been done."""
        if not self.in_round and (
            self.next_game is not self.game or has_changed(self.game, self._attributes)
        ):
            self._change_game(self.next_game)

    def _take_up(self, game: Game) -> None:
        self.odds, self._attributes = _odds_of(game), dict(vars(game))
        self._answers = Answers(self.odds)

    def _change_game(self, game: Game) -> None:
        """Keep what the last game's rounds might have been, and let go of its odds."""
        self._take_up(game)
        self._other_runs = OtherRuns(self.might_have_been())

    def switch(self, game: Game) -> None:
        """Move to another game or bet between rounds, keeping the balance and the record."""
        if self.in_round:
            raise ValueError("Finish this round before changing the game.")
        self._change_game(game)
        self.next_game, self.state, self.step = game, self.odds.rules.start(), None

    def end_round(self, final_state: State, game: Game | None = None) -> None:
        """End a round whose luck was drawn elsewhere, as by a real wheel.

        Give the `game` if the bet is only now known, as when a player cashes out by hand.
        """
        game = game or self.game
        if not self.in_round:
            raise ValueError(f"There is no round to end. {self._what_next()}")
        if not isinstance(step_of(game, final_state), Pay):
            raise ValueError(f"A round does not end in the state {brief(final_state)}.")
        if game is not self.game:
            self._take_up(game)
        self._move(final_state)

    def moved(self, before: Step | None, action: str | None) -> None:
        """For a subclass: `state` is new, by `action` or else by chance, from the step `before`."""

    def draw(self) -> None:
        """Let chance take one step: one card, one roll or one spin."""
        if not isinstance(self.step, Chance):
            raise ValueError(f"There is nothing to draw. {self._what_next()}")
        self._move(self.step.draw(self._rng))

    def choose(self, action: str) -> None:
        """Take one of the `actions`."""
        if not isinstance(self.step, Choice) or action not in self.step.options:
            raise ValueError(f"You cannot {action!r} now. {self._what_next()}")
        if action not in self.actions:
            raise ValueError(f"Your balance cannot cover {action!r}. {self._what_next()}")
        self._choose(self.step, action, None)

    def _what_next(self) -> str:
        if isinstance(self.step, Choice):
            return f"Choose {' or '.join(map(repr, self.actions))}."
        return "Call draw()." if self.in_round else "Call bet() to start a round."

    def _choose(
        self, choice: Choice, action: str, strategy: Strategy | None, top_up: bool = False
    ) -> None:
        key = self.odds.rules.key(self.state)
        values = self.odds.action_values(key)
        best = covered = max(values.values())
        if values[action] < best and not top_up:  # with top-ups, every action is within reach
            covered = max(values[offered] for offered in self.actions)
        self._round_mistakes += self.stake * Fraction(values[action] - covered)
        self._round_shortfall += self.stake * Fraction(covered - best)
        if action != self._answers.of(strategy, key, choice):
            self._departures[key] = action
        self._move(choice.options[action], strategy, action)

    def _move(
        self, state: State, strategy: Strategy | None = None, action: str | None = None
    ) -> None:
        before, self.step, self.state = self.step, step_of(self.odds.rules, state), state
        if isinstance(self.step, Pay):
            self.rounds += 1
            self._funds += self.stake * self.step.profit
            self._edge += self.stake * Fraction(self.odds.ev) + self._round_shortfall
            self._shortfall += self._round_shortfall
            self.edge_is_estimated |= self.odds.kind == "estimate"
            self._mistakes += self._round_mistakes
            self._other_runs.add(self.odds, strategy, self._departures, self.stake)
            following = self.odds.rules.next_round(state)
            self.next_game = self.game if following is self.odds.rules else following
        self.moved(before, action)
        if isinstance(self.step, Choice) and self.step.player == 2:
            reply = self.odds.strategy(self.odds.rules.key(state))
            self._move(self.step.options[reply], strategy, reply)

    def play(self, rounds: int = 1, strategy: Strategy | None = None, top_up: bool = False) -> int:
        """Finish `rounds` rounds, by best play or by a strategy, and say how many were played.

        Play stops when the balance cannot cover the stake, and an action that it cannot cover
        gives way to the best one that it can. With `top_up`, it is refilled instead.
        """
        rounds = whole(rounds, "rounds")
        for played in range(rounds):
            if not self.in_round:
                self.prepare_next_round()
                if top_up:
                    self._cover(self.odds.rules.start())
                elif not self.can_bet():
                    return played
                self.bet()
            self._finish_round(strategy, top_up)
        return rounds

    def _finish_round(self, strategy: Strategy | None, top_up: bool) -> None:
        for _ in range(MAX_STEPS):
            step = self.step
            if isinstance(step, Chance):
                self._move(step.draw(self._rng), strategy)
            elif isinstance(step, Choice):
                key = self.odds.rules.key(self.state)
                action = self._answers.of(strategy, key, step)
                if top_up:
                    self._cover(step.options[action])
                elif action not in self.actions:
                    action = max(self.actions, key=self.odds.action_values(key).__getitem__)
                self._choose(step, action, strategy, top_up)
            else:
                return
        raise endless(MAX_STEPS)

    def might_have_been(self) -> BinnedDistribution:
        """All the results that these rounds could have had, at the same stakes and choices.

        For a game with a solver of its own, they are the results of best play.
        """
        return self._other_runs.total()

    def summary(self) -> tuple[str, list[tuple[str, str]]]:
        parts = {
            "Result": self.result,
            "Edge, estimated" if self.edge_is_estimated else "Edge": self.edge,
            "Mistakes": self.mistakes,
            "Luck": self.luck,
        }
        shown = adding_up(self.result, (self.edge, self.mistakes, self.luck), 2)
        rows = [
            (name, points(figure, sign=True) if figure == value else signed(figure, 2))
            for (name, value), figure in zip(parts.items(), shown, strict=True)
        ]
        if self.shortfall:
            rows.insert(2, ("of which, for want of points", points(self.shortfall, sign=True)))
        title = f"{self.game!r}: {plural(self.rounds, 'round')} at a table, seed {self.seed}"
        return title, [("Balance", points(self.balance)), *rows]


def ledger_of(table: Table) -> Ledger:
    return Ledger(
        table._funds,
        table.rounds,
        table.top_ups,
        table._edge,
        table._mistakes,
        table._shortfall,
        table.edge_is_estimated,
        table.might_have_been(),
        table._rng,
    )


def resume(table: Table, ledger: Ledger) -> None:
    """Have a new table carry on from where another left off."""
    table._funds, table.rounds, table.top_ups = ledger.funds, ledger.rounds, ledger.top_ups
    table._edge, table._mistakes, table._shortfall = ledger.edge, ledger.mistakes, ledger.shortfall
    table.edge_is_estimated, table._rng = ledger.edge_is_estimated, ledger.rng
    table._other_runs = OtherRuns(ledger.other_runs)
