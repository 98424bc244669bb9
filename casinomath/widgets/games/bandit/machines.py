"""Two machines with hidden chances. The rules are those of the class that it is given."""

from collections.abc import Mapping
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from casinomath.core.exact import whole
from casinomath.core.formats import Real, number, percent, plural, signed, significant
from casinomath.core.game import Game
from casinomath.core.ledger import adding_up
from casinomath.theory.beta import Beta

from ...framework.blocks import (
    Block,
    Button,
    Part,
    Stat,
    buttons,
    grid,
    scene,
    stand_in,
    stats,
    status,
)
from ...framework.controller import Controller
from ...framework.controls import Toggle
from ...framework.hosts import show
from .coach import ARMS, UNTRIED, Coach, Records, after

CURVE_STEPS = 40


class Pull(NamedTuple):
    before: Records
    arm: int
    won: bool
    cost: Fraction


class Machines(Controller):
    kind = "table"

    def __init__(self, game: Game) -> None:
        super().__init__("Two machines", {"hints": Toggle("Ask the coach first")})
        self.coach = Coach(game)
        self.seed = self.pair = self.games = 0
        self.moves, self.cost = "", 0.0

    def opened(self, seed: int) -> None:
        self.seed = seed

    def identity(self) -> str:
        return f"{self.coach.pulls} {self.coach.priors} {self.coach.start}"

    @property
    def is_over(self) -> bool:
        return len(self.moves) == self.coach.pulls

    def chances(self) -> list[float]:
        """The secrets. The a-th lowest of a + b − 1 uniform numbers is Beta(a, b)."""
        rng = Random(f"{self.seed}/{self.pair}")
        return [
            sorted(rng.random() for _ in range(prior.a + prior.b - 1))[prior.a - 1]
            for prior in self.coach.priors
        ]

    def history(self) -> tuple[list[Pull], Records]:
        rng, chances = Random(f"{self.seed}/{self.pair}/pulls"), self.chances()
        pulls, records = [], UNTRIED
        for arm in map(ARMS.index, self.moves):
            won, worths = rng.random() < chances[arm], self.coach.worths(records)
            pulls.append(Pull(records, arm, won, max(worths) - worths[arm]))
            records = after(records, arm, won)
        return pulls, records

    def pressed(self, name: str) -> None:
        if name == "reset":
            self.offer_undo("Your games here were cleared.")
            self.games, self.cost = 0, 0.0
        if name in ("reset", "again"):
            self.moves, self.pair = "", self.pair + 1
            return
        self.moves += name.removeprefix("pull:")
        if self.is_over:
            self.games += 1
            self.cost += float(sum(pull.cost for pull in self.history()[0]))

    def progress(self) -> dict[str, Any]:
        names = ("seed", "pair", "moves", "games", "cost")
        return super().progress() | {"bandit": {name: getattr(self, name) for name in names}}

    def restore(self, saved: Mapping[str, Any]) -> None:
        super().restore(saved)
        kept = saved["bandit"]
        self.seed, self.moves, self.cost = int(kept["seed"]), "".join(kept["moves"]), kept["cost"]
        self.pair, self.games = (whole(kept[name], name, 0) for name in ("pair", "games"))
        if set(self.moves) - set(ARMS) or len(self.moves) > self.coach.pulls:
            raise ValueError("Those are not the pulls of one game.")
        if not 0 <= self.cost < float("inf"):
            raise ValueError("The cost of the mistakes must be a number from 0 up.")

    def parts(self) -> list[Part]:
        pulls, records = self.history()
        arms = [Button(f"pull:{arm}", f"Pull {arm}", not self.is_over, True) for arm in ARMS]
        return [
            self._picture(pulls, records),
            status(self._story(pulls, records)),
            buttons(*arms, style="moves"),
            status(self._verdict(pulls, records)),
            # Away from the arms, so that one tap too many never clears the secrets unread.
            buttons(Button("again", "New machines", primary=True)) if self.is_over else None,
            self._ledger(pulls, records),
            self.inputs("hints"),
            self._comparison() if self.games else None,
            buttons(Button("reset", "Reset", bool(self.moves or self.games)), style="quiet"),
        ]

    def still_parts(self) -> list[Part]:
        return [stand_in(self._comparison())]

    def _picture(self, pulls: list[Pull], records: Records) -> Block:
        coach, machines, words = self.coach, [], []
        secrets = self.chances() if self.is_over else None
        for arm, belief in enumerate(coach.beliefs(records)):
            own, (wins, losses) = [pull for pull in pulls if pull.arm == arm], records[arm]
            is_latest = bool(pulls) and pulls[-1].arm == arm
            machines.append(
                {
                    "name": ARMS[arm],
                    "last": own[-1].won if own else None,
                    "record": f"{wins} won, {losses} lost",
                    "curve": _curve(belief),
                    "before": _curve(coach.beliefs(pulls[-1].before)[arm]) if is_latest else [],
                    "next": percent(belief.mean, 0),
                    "secret": round(secrets[arm], 3) if secrets else None,
                }
            )
            words.append(
                f"{ARMS[arm]} has won {wins} and lost {losses}, so it wins next with chance "
                f"{percent(belief.mean, 0)}."
            )
        return scene(
            "bandit",
            " ".join(words),
            machines=machines,
            pulls=[{"arm": ARMS[p.arm], "won": p.won, "mistake": p.cost > 0} for p in pulls],
            most=coach.pulls,
            presses=[] if self.is_over else [f"pull:{arm}" for arm in ARMS],
        )

    def _story(self, pulls: list[Pull], records: Records) -> str:
        left = plural(self.coach.pulls - len(pulls), "pull")
        if not pulls:
            return f"Two new machines. You have {left}."
        result = f"That pull of {ARMS[pulls[-1].arm]} {'wins' if pulls[-1].won else 'loses'}."
        if not self.is_over:
            return f"{result} {left} left."
        first, second = (percent(chance, 0) for chance in self.chances())
        return f"{result} The hidden chances were {first} for A and {second} for B."

    def _verdict(self, pulls: list[Pull], records: Records) -> str:
        if self.value("hints") and not self.is_over:
            first, second = self.coach.worths(records)
            best = "either" if first == second else ARMS[second > first]
            greedy, thompson = self.coach.shares(records)
            return (
                f"Coach: best play pulls {best}, and greedy play pulls "
                f"{('B', 'either', 'A')[int(2 * greedy)]}. Thompson sampling pulls A with chance "
                f"{percent(thompson, 0)}."
            )
        if not pulls:
            return "Coach: I know only what you know. I will price each choice."
        before, arm, _, cost = pulls[-1]
        if cost:
            return (
                f"Coach: {ARMS[1 - arm]} was better, by {significant(cost, 2)} points on average."
            )
        if len(set(self.coach.worths(before))) == 1:
            return "Coach: A and B were equally good choices."
        explores = self.coach.shares(before)[0] == arm
        why = ", even with the lower chance of a win now" if explores else ""
        return f"Coach: {ARMS[arm]} was the best choice{why}."

    def _ledger(self, pulls: list[Pull], records: Records) -> Block:
        start, now = self.coach.start, self.coach.worth(records)
        mistakes = -sum(pull.cost for pull in pulls)
        now, start, lost, luck = adding_up(now, (start, mistakes, now - start - mistakes), 2)
        return stats(
            Stat("Score", number(now, 2), "final" if self.is_over else "expected"),
            Stat("Start", number(start, 2), "the rules"),
            Stat("Mistakes", signed(lost, 2), "your choices"),
            Stat("Luck", signed(luck, 2), "the rest"),
            style="ledger",
        )

    def _comparison(self) -> Block:
        coach = self.coach
        costs: dict[str, Real] = {
            "Best play": 0,
            "Greedy play": coach.start - coach.greedy,
            "Thompson sampling": coach.start - coach.thompson,
        }
        if self.games:
            costs[f"You, in {plural(self.games, 'game')}"] = self.cost / self.games
        rows = [(name, number(costs[name], 3)) for name in sorted(costs, key=costs.__getitem__)]
        caption = f"Points lost by mistakes, on average, in {plural(coach.pulls, 'pull')}"
        return grid(("Player", "Cost"), rows, caption)


def _curve(belief: Beta) -> list[float]:
    return [round(belief.density(step / CURVE_STEPS), 3) for step in range(CURVE_STEPS + 1)]


def bandit_machines(game: Game) -> Any:
    """Two machines and a coach, for the bandit chapter's `Bandit` or your own version of it.

    The game may have up to 25 pulls.
    """
    return show(Machines(game))
