"""One bankroll, taken round all the tables in search of a target."""

import math
from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from casinomath.charts import bars, chart, line, marker
from casinomath.core.exact import exact, whole
from casinomath.core.formats import Real, plural, points, signed
from casinomath.core.game import Game
from casinomath.core.ledger import adding_up, rounded
from casinomath.games import floor_bets

from ...framework.blocks import Button, Part, Stat, buttons, grid, group, note, stats, status
from ...framework.controller import Controller
from ...framework.controls import Select
from ...framework.hosts import show
from ...table.controller import TableController
from ...table.ledger import shortfall_words
from ...table.registry import table_for
from ...table.saved_ledger import fraction_as_text, fraction_from_text

MINIMUM = 1
FIRST = "Prize wheel"
PARTS = ("edge", "mistakes", "luck")


class Visit(NamedTuple):
    """What the rounds at one table came to."""

    name: str
    rounds: int
    edge_is_estimated: bool
    edge: Fraction
    mistakes: Fraction
    luck: Fraction
    shortfall: Fraction


def _column(amounts: list[Fraction], total: Fraction) -> list[str]:
    """Each row is a step in the rounded running total, so that the column adds up to `total`."""
    running = [rounded(so_far, 1) for so_far in accumulate(amounts, initial=Fraction(0))]
    steps = [after - before for before, after in pairwise(running)]
    if last := [place for place, amount in enumerate(amounts) if amount][-1:]:
        steps[last[0]] += total - running[-1]
    return [signed(step, 1) for step in steps]


class Tour(Controller):
    """Each table is its game's own controller, seated with whatever the last one left."""

    kind = "table"
    overriding_presses = ("again",)

    def __init__(
        self, title: str, bets: Mapping[str, Game], balance: Real, target: Real, rounds: int
    ) -> None:
        first = FIRST if FIRST in bets else None
        super().__init__(title, {"bet": Select("Table", bets, first)})
        self.purse = exact(balance, "balance", MINIMUM)
        self.target = exact(target, "target", self.purse, above=True)
        self.most_rounds, self.seed = whole(rounds, "rounds", 1, 1_000), 1
        self._begin()

    def _begin(self) -> None:
        self.earlier: list[Visit] = []
        self.path = [self.purse]
        self._seat(max(MINIMUM, self.purse // 10), self.purse)

    def _seat(self, stake: Real, balance: Fraction) -> None:
        game = self.value("bet")
        self.seed += 1
        kind = table_for(game)
        self.seat: TableController = kind(lambda: game, {}, None, None, self.seed, balance, stake)
        self.seat.is_open, self.seat_name = self.is_open, self.values["bet"]
        self.controls = {"bet": self.controls["bet"], **self.seat.controls}

    @property
    def visits(self) -> list[Visit]:
        """The tables at which a round has been finished."""
        table = self.seat.table
        amounts = (getattr(table, part) for part in (*PARTS, "shortfall"))
        now = Visit(self.seat_name, table.rounds, table.edge_is_estimated, *amounts)
        return [*self.earlier, now] if table.rounds else self.earlier

    def _total(self, part: str) -> Fraction:
        return sum((getattr(visit, part) for visit in self.visits), Fraction(0))

    def identity(self) -> str:
        return f"{self.purse} {self.target} {self.most_rounds}"

    def at_rest(self) -> bool:
        return self.seat.at_rest()

    def progress(self) -> dict[str, Any]:
        return {
            "bet": self.seat_name,
            "seed": self.seed,
            "path": [fraction_as_text(balance) for balance in self.path],
            "earlier": [[*visit[:3], *map(fraction_as_text, visit[3:])] for visit in self.earlier],
            "stake": float(self.seat.controls["stake"].value),
            "table": self.seat.progress(),
        }

    def restore(self, saved: Mapping[str, Any]) -> None:
        self.values["bet"] = self.controls["bet"].read(saved["bet"])
        self.seed = whole(saved["seed"], "seed", 1) - 1
        self.path = [fraction_from_text(balance) for balance in saved["path"]]
        self.earlier = [
            Visit(str(name), int(rounds), bool(estimated), *map(fraction_from_text, amounts))
            for name, rounds, estimated, *amounts in saved["earlier"]
        ]
        self._seat(saved["stake"], self.path[sum(visit.rounds for visit in self.earlier)])
        self.seat.restore(saved["table"])

    @property
    def ending(self) -> str:
        if self.path[-1] >= self.target:
            return "You have reached the target."
        if self.path[-1] < MINIMUM:
            return "You cannot cover the smallest stake."
        return "Your rounds are used up." if len(self.path) > self.most_rounds else ""

    def opened(self, seed: int) -> None:
        if len(self.path) == 1 and not self.seat.table.in_round:
            self.seed = seed
            self._begin()

    def set(self, name: str, raw: object) -> None:
        if name == "bet" or name not in self.controls:
            if not self.seat.between_rounds:
                raise ValueError("Finish this round before you change tables.")
            super().set(name, raw)
        elif name == "stake" and self.controls[name].read(raw) < MINIMUM:
            raise ValueError(f"The smallest stake is {MINIMUM}.")
        elif name != "seed":
            self.seat.set(name, raw)
            self.refusals.pop(name, None)

    def changed(self, name: str) -> None:
        if not self.ending:
            self.earlier = self.visits
            self._seat(self.seat.table.stake, self.path[-1])

    def accepts(self, name: str) -> bool:
        # Crash lets a late cash-out in, so the table has a say.
        return super().accepts(name) or (name.startswith("cash:") and self.seat.accepts(name))

    def pressed(self, name: str) -> None:
        if name == "again":
            self.offer_undo(f"Your last tour ended with {points(self.path[-1])} points.")
            self._begin()
        else:
            self.seat.pressed(name)
            self._keep_score()

    def tick_after(self) -> int | None:
        return None if self.ending else self.seat.tick_after()

    def tick(self) -> None:
        self.seat.tick()
        self._keep_score()

    def _keep_score(self) -> None:
        table = self.seat.table
        if sum(visit.rounds for visit in self.visits) < len(self.path):
            return
        self.path.append(table.balance)
        if MINIMUM <= table.balance < table.stake:
            self.seat.set("stake", Fraction(math.floor(100 * table.balance), 100))

    def _ledger(self) -> list[Part]:
        amounts = {part: self._total(part) for part in PARTS}
        result, *shown = adding_up(self.path[-1] - self.purse, list(amounts.values()), 1)
        amounts = dict(zip(PARTS, shown, strict=True))
        columns = [
            _column([getattr(visit, part) for visit in self.visits], amounts[part])
            for part in PARTS
        ]
        rows = [
            (visit.name, visit.rounds, *figures)
            for visit, *figures in zip(self.visits, *columns, strict=True)
        ]
        estimated = any(visit.edge_is_estimated for visit in self.visits)
        shortfall = self._total("shortfall")
        told = ", ".join(f"{part} {signed(amount, 1)}" for part, amount in amounts.items())
        return [
            stats(
                Stat("Result", signed(result, 1), "points"),
                Stat("Edge", signed(amounts["edge"], 1), "estimated" if estimated else "the rules"),
                Stat("Mistakes", signed(amounts["mistakes"], 1), "your choices"),
                Stat("Luck", signed(amounts["luck"], 1), "the rest"),
                style="ledger",
            ),
            note(shortfall_words(shortfall)) if shortfall else None,
            chart(
                bars([part.capitalize() for part in PARTS], amounts.values(), width=0.5),
                x="",
                y="Points",
                height=200,
                alt=f"Your result is made of {told}.",
            ),
            grid(("Table", "Rounds", "Edge", "Mistakes", "Luck"), rows, "Table by table"),
            note("On another tour with these bets, expect the same edge, but none of this luck."),
        ]

    def parts(self) -> list[Part]:
        seat, played = self.seat, len(self.path) - 1
        seat.refusals = self.refusals
        table, over = seat.table, self.ending
        standing = stats(
            Stat("Balance", points(table.balance), f"target {points(self.target)}"),
            Stat("Rounds left", f"{self.most_rounds - played:,}", f"of {self.most_rounds:,}"),
        )
        progress = chart(
            line(range(played + 1), self.path, "Your balance"),
            marker(y=self.target, name="Target", colour="orange"),
            x="Rounds",
            y="Points",
            x_range=(0, self.most_rounds),
            y_range=(0, 1.1 * max(self.target, *self.path)),
            height=200,
            alt=f"After {plural(played, 'round')} your balance is {points(self.path[-1])}.",
        )
        can_change = seat.between_rounds and not over
        above, below = ([], []) if over else (seat.above_picture(), seat.below_moves())
        moves = [Button("again", "Start a new tour", primary=True)] if over else seat.moves()
        return [
            self.inputs("bet", enabled=can_change),
            # Keyed, so that one game's picture is never redrawn with another's data.
            group("seat", *above, seat.picture()) | {"key": f"{self.seed} {bool(over)}"},
            status(f"{seat.story()} {over}".strip() if over else seat.news()),
            buttons(*moves, style="moves"),
            group("seat", *below) | {"key": self.seed},
            group("standing", standing, seat.inputs("stake", enabled=can_change)),
            progress,
            *(self._ledger() if over else []),
        ]

    def still_parts(self) -> list[Part]:
        return [
            f"Start with {points(self.purse)} points, and try to reach {points(self.target)} "
            f"within {plural(self.most_rounds, 'round')}, at any of these tables.",
            note(" · ".join(self.controls["bet"].describe("")["options"])),
        ]


def floor_tour(
    bets: Mapping[str, Game] | None = None,
    balance: Real = 100,
    target: Real = 200,
    rounds: int = 12,
    title: str = "A tour of the floor",
) -> Any:
    """Take one balance round the tables, to reach `target` within `rounds` rounds.

    At the end, the result is split into edge, mistakes and luck. `bets` names the tables, and
    is `floor_bets()` by default.
    """
    return show(Tour(title, floor_bets() if bets is None else bets, balance, target, rounds))
