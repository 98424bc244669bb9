"""A dartboard to throw at, with or without a map of the mean score."""

from collections.abc import Mapping
from math import cos, sin, sqrt
from random import Random
from typing import Any

from casinomath.charts import Diagram
from casinomath.core.exact import whole
from casinomath.core.formats import number, plural
from casinomath.games.darts import MAP_RADII, RADII, WEDGE, Dartboard, rough_means, search

from ...framework.blocks import Button, Part, Stat, buttons, grid, note, scene, stats, status
from ...framework.controller import Controller
from ...framework.controls import Slider
from ...framework.hosts import show

THROWS = {"one": 1, "many": 100}
TARGETS = {"top": (0, 103), "bull": (0, 0)}
DARTS_SHOWN, TRIES_KEPT = 100, 30
PLACES = range(-170, 171)

Setting = tuple[int, int, int]  # the aim's x and y, and the spread
Tally = tuple[int, int, int]  # darts, their total, and the total of their squares


def _average(darts: int, total: int, squares: int) -> str:
    if darts < 10:  # too few to estimate the error
        return number(total / darts, 1) if darts else "–"
    error = sqrt((squares - total**2 / darts) / (darts - 1) / darts)
    return f"{number(total / darts, 1)} ± {number(error, 1)}"


class Throwing(Controller):
    kind = "table"

    def __init__(self, board: Dartboard, spread: int, mapped: bool) -> None:
        controls = {
            "spread": Slider("Your spread, σ", range(5, 101), spread, "{} mm"),
            "x": Slider("Aim across", PLACES, TARGETS["top"][0]),
            "y": Slider("Aim up", PLACES, TARGETS["top"][1]),
        }
        super().__init__("Where to aim" if mapped else "Throw some darts", controls)
        self.board, self.mapped, self.rng = board, mapped, Random(0)
        self.tallies: dict[Setting, Tally] = {}
        self.darts: list[tuple[float, float]] = []
        self.thrown = 0  # by the last press
        self.maps: dict[int, tuple[list[list[int]], tuple[int, int]]] = {}

    def opened(self, seed: int) -> None:
        self.rng = Random(seed)

    def identity(self) -> str:
        return f"{self.board!r} {super().identity()}"

    @property
    def setting(self) -> Setting:
        return self.value("x"), self.value("y"), self.value("spread")

    def progress(self) -> dict[str, Any]:
        tries = [[*setting, *tally] for setting, tally in self.tallies.items()]
        return super().progress() | {"tries": tries}

    def restore(self, saved: Mapping[str, Any]) -> None:
        super().restore(saved)
        self.tallies, self.darts, self.thrown = {}, [], 0
        for x, y, spread, darts, total, squares in saved["tries"]:
            setting = whole(x, "x", -170, 170), whole(y, "y", -170, 170), whole(spread, "spread", 1)
            least = whole(total, "total", 0) ** 2 / whole(darts, "darts", 1)
            self.tallies[setting] = darts, total, whole(squares, "squares", int(least))

    def changed(self, name: str) -> None:
        self.darts, self.thrown = [], 0

    def pressed(self, name: str) -> None:
        if name in THROWS:
            self._throw(THROWS[name])
        elif name == "reset":
            if self.tallies:
                self.offer_undo("Your throws have been cleared.")
            self.tallies, self.darts, self.thrown = {}, [], 0
        else:
            x, y = TARGETS[name] if name in TARGETS else self._map()[1]
            self.set("x", x)
            self.set("y", y)

    def _throw(self, count: int) -> None:
        x, y, spread = setting = self.setting
        new = [(self.rng.gauss(x, spread), self.rng.gauss(y, spread)) for _ in range(count)]
        scores = [self.board.score(*dart) for dart in new]
        darts, total, squares = self.tallies.pop(setting, (0, 0, 0))
        tally = darts + count, total + sum(scores), squares + sum(s * s for s in scores)
        self.tallies = dict([*self.tallies.items(), (setting, tally)][-TRIES_KEPT:])
        self.darts, self.thrown = (self.darts + new)[-DARTS_SHOWN:], count

    def _map(self) -> tuple[list[list[int]], tuple[int, int]]:
        """Each aim's mean score as a percentage of the highest, and the best aim."""
        spread = self.value("spread")
        if spread not in self.maps:
            rough = rough_means(self.board, spread)
            scale = 100 / max(map(max, rough))
            shares = [[round(scale * mean) for mean in row] for row in rough]
            self.maps[spread] = shares, search(self.board, rough, spread)
        return self.maps[spread]

    def _news(self) -> str:
        x, y, _ = self.setting
        if self.thrown == 1:
            last = self.darts[-1]
            return f"{self.board.region(*last).capitalize()}: it scores {self.board.score(*last)}."
        if self.thrown:
            total = sum(self.board.score(*dart) for dart in self.darts)
            return f"These {self.thrown} darts scored {number(total)} in all."
        return f"Your aim: {self.board.region(x, y)}, at ({number(x)}, {number(y)})."

    def _means(self) -> list[Stat]:
        x, y, spread = self.setting
        best = self._map()[1]
        here, there = (number(self.board.mean_score(aim, spread), 2) for aim in ((x, y), best))
        return [
            Stat("Mean at aim", here, "numerical, ± 0.01"),
            Stat(f"At ★, {self.board.region(*best)}", there, "numerical, ± 0.01"),
        ]

    def _tries(self) -> Part:
        rows = [
            (self.board.region(x, y).capitalize(), spread, number(tally[0]), _average(*tally))
            for (x, y, spread), tally in reversed(self.tallies.items())
        ]
        return grid(["Aim", "σ", "Darts", "Average"], rows[:5], "Your latest aims, simulated")

    def parts(self) -> list[Part]:
        x, y, spread = self.setting
        heat, best = self._map() if self.mapped else (None, None)
        tally = self.tallies.get(self.setting, (0, 0, 0))
        average = Stat("Your average", _average(*tally), f"{plural(tally[0], 'dart')}, simulated")
        return [
            scene(
                "dartboard",
                "A dartboard. The arrow keys move your aim.",
                numbers=self.board.numbers,
                radii=RADII,
                aim=[x, y],
                spread=spread,
                darts=[[round(across, 1), round(up, 1)] for across, up in self.darts],
                heat=heat and {"rows": heat, "first": MAP_RADII.start, "step": MAP_RADII.step},
                best=best,
            ),
            self.inputs("spread"),
            status(self._news()),
            buttons(
                Button("one", "Throw 1", primary=True),
                Button("many", "Throw 100"),
                Button("reset", "Reset"),
            ),
            buttons(
                Button("top", "Aim at top treble"),
                Button("best", "Aim at ★") if self.mapped else Button("bull", "Aim at bull"),
            ),
            stats(*(self._means() if self.mapped else ()), average),
            self._tries() if set(self.tallies) - {self.setting} else None,
            note(f"The cross is the aim, and the dashed circle has radius σ = {spread} mm."),
            note(
                "Tap the board to aim, or use the arrow keys. "
                "The ± beside an average is one standard error."
            ),
        ]

    def still_parts(self) -> list[Part]:
        x, y, spread = self.setting
        caption = f"The cross is the aim, and the shaded circle has radius σ = {spread} mm."
        drawing = Diagram(290, "A dartboard.", caption)

        def place(radius: float, wedges: float) -> tuple[float, float]:
            angle = wedges * WEDGE
            return 160 + 0.72 * radius * sin(angle), 145 - 0.72 * radius * cos(angle)

        for radius in RADII:
            drawing.circle(160, 145, 0.72 * radius)
        for wedge, label in enumerate(self.board.numbers):
            drawing.line([place(RADII[1], wedge + 0.5), place(RADII[-1], wedge + 0.5)], "grey")
            drawing.text(*place(186, wedge), label)
        drawing.circle(160 + 0.72 * x, 145 - 0.72 * y, 0.72 * spread, "orange")
        marks = {"+": (x, y)} | ({"★": self._map()[1]} if self.mapped else {})
        for mark, (across, up) in marks.items():
            drawing.text(160 + 0.72 * across, 145 - 0.72 * up, mark, size=20, bold=True)
        return [drawing, stats(*self._means()) if self.mapped else None]


def dartboard(board: Dartboard | None = None, *, spread: int = 25, heat_map: bool = False) -> Any:
    """A board to aim and throw at. A `heat_map` shows every aim's mean score, and the best aim."""
    if not isinstance(board, Dartboard | None):
        raise ValueError(f"board must be a Dartboard, such as Dartboard(), not {board!r}.")
    if board and not any(board.numbers):
        raise ValueError("At least one wedge needs a number above 0.")
    return show(Throwing(board or Dartboard(), spread, heat_map))
