"""Coins or needles falling on a floor, beside the sample space that they fill."""

from collections.abc import Callable, Mapping
from math import pi, sqrt
from random import Random
from typing import Any

from casinomath.charts import Diagram
from casinomath.core.exact import whole
from casinomath.core.formats import number, percent, plural
from casinomath.core.game import Chance, Game, Pay

from ...framework.blocks import Button, Part, Stat, buttons, note, scene, stats, status
from ...framework.controller import Controller
from ...framework.controls import Slider
from ...framework.hosts import show

DROPS = {"one": 1, "many": 200}
DOTS_SHOWN, SHAPES_SHOWN = 600, 14
WIDTHS = {"coin": 1, "needle": pi}  # of the sample space, whose height is 1

Drop = tuple[float, float, bool]


class Dropping(Controller):
    kind = "table"

    def __init__(self, rules: Callable[[float], Game], shape: str, size: Slider) -> None:
        super().__init__(f"Drop a {shape}", {"size": size})
        self.rules, self.shape, self.rng = rules, shape, Random(0)
        self.tallies: dict[float, tuple[int, int]] = {}  # drops and wins, for each size
        self.drops: list[Drop] = []
        self.dropped = 0  # by the last press
        self.sample = self._drop(100, Random(1))

    def identity(self) -> str:
        """Edited rules show in the sample, and so get tallies of their own."""
        return super().identity() + "".join(str(int(won)) for _, _, won in self.sample)

    def opened(self, seed: int) -> None:
        self.rng = Random(seed)

    def progress(self) -> dict[str, Any]:
        return super().progress() | {"tallies": [[s, *tally] for s, tally in self.tallies.items()]}

    def restore(self, saved: Mapping[str, Any]) -> None:
        super().restore(saved)
        self.drops, self.dropped = [], 0
        self.tallies = {
            float(size): (whole(drops, "drops", 1), whole(wins, "wins", 0, drops))
            for size, drops, wins in saved["tallies"]
        }

    def _drop(self, count: int, rng: Random) -> list[Drop]:
        game = self.rules(self.value("size"))
        fall, drops = game.step(game.start()), []
        for _ in range(count):
            state = fall.draw(rng) if isinstance(fall, Chance) else None
            end = game.step(state) if isinstance(state, tuple) and len(state) == 2 else None
            if not (isinstance(state, tuple) and isinstance(end, Pay)):
                raise ValueError("The game must draw a pair of numbers, and then Pay.")
            drops.append((float(state[0]), float(state[1]), end.profit > 0))
        return drops

    def changed(self, name: str) -> None:
        self.drops, self.dropped = [], 0

    def pressed(self, name: str) -> None:
        if name == "reset":
            if self.tallies:
                self.offer_undo("Your drops have been cleared.")
            self.tallies, self.drops, self.dropped = {}, [], 0
            return
        new, size = self._drop(DROPS[name], self.rng), self.value("size")
        drops, wins = self.tallies.get(size, (0, 0))
        self.tallies[size] = drops + len(new), wins + sum(won for _, _, won in new)
        self.drops, self.dropped = (self.drops + new)[-DOTS_SHOWN:], len(new)

    def _news(self) -> str:
        if not self.dropped:
            return f"The floor is clear. Drop a {self.shape}."
        wins = sum(won for _, _, won in self.drops[-self.dropped :])
        if self.dropped == 1:
            return f"This {self.shape} {'wins' if wins else 'loses'}."
        return f"Of these {self.dropped} {self.shape}s, {wins} won."

    def parts(self) -> list[Part]:
        drops, wins = self.tallies.get(self.value("size"), (0, 0))
        share = percent(wins / drops) if drops else "–"
        if drops >= 10 and 0 < wins < drops:
            share += f" ± {percent(sqrt(wins * (drops - wins) / drops**3))}"
        return [
            scene(
                "drops",
                f"A floor with {plural(min(len(self.drops), SHAPES_SHOWN), self.shape)} on it, "
                "and a sample space with a mark for each drop.",
                shape=self.shape,
                size=self.value("size"),
                width=WIDTHS[self.shape],
                drops=[[round(a, 3), round(b, 3), won] for a, b, won in self.drops],
                count=drops,
                shown=SHAPES_SHOWN,
            ),
            self.inputs("size"),
            status(self._news()),
            buttons(
                Button("one", "Drop 1", primary=True),
                Button("many", f"Drop {DROPS['many']}"),
                Button("reset", "Reset"),
            ),
            stats(Stat("Drops", number(drops), "of this size"), Stat("Won", share, "simulated")),
            note("A win is a gold dot, and a loss is a cross."),
            note("The ± is one standard error."),
        ]

    def still_parts(self) -> list[Part]:
        caption = f"{len(self.sample)} simulated drops. A dot is a win, and a cross is a loss."
        drawing = Diagram(170, f"The sample space of a dropped {self.shape}.", caption)
        drawing.box(80, 5, 160, 160)
        for across, up, won in self.sample:
            x, y = 80 + 160 * across / WIDTHS[self.shape], 165 - 160 * up
            drawing.text(x, y, "●" if won else "×", size=9)
        return [drawing]


def drop_floor(rules: Callable[[float], Game], shape: str, size: Slider) -> Any:
    """A floor on which to drop a "coin" or a "needle", playing the game `rules(size)`.

    The game draws a pair of numbers, and then pays. For a coin, they are its centre in a tile of
    side 1. For a needle, they are its angle and the gap from its lower end up to the next line.
    """
    if shape not in WIDTHS:
        raise ValueError(f'shape must be "coin" or "needle", not {shape!r}.')
    if not callable(rules):
        raise ValueError("Give the game's class, as in drop_floor(Coin, ...), with no brackets.")
    return show(Dropping(rules, shape, size))
