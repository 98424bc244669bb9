"""The coin's table, and the map from its launch to its face."""

from collections.abc import Callable, Sequence
from typing import Any

from casinomath.charts import chart, dots
from casinomath.core.formats import number, percent
from casinomath.core.game import State
from casinomath.games import CoinFlip
from casinomath.games.coin.cup import CUP_RADIUS, HALF_THICKNESS, RADIUS, RELEASE_HEIGHT, Landing

from ...framework.blocks import Block, Part, Stat, note, scene, stand_in, stats, status
from ...framework.controller import Controller
from ...framework.controls import Select, Toggle
from ...framework.hosts import show
from ...table.animated import PhysicsTable, Round

SPEED_UP, LONGEST_MS = 1.6, 6_000
ENDINGS = {
    Landing.TAILS: "Tails.",
    Landing.HEADS: "Heads.",
    Landing.LEANING_TAILS: "Leaning on the wall, tails up.",
    Landing.LEANING_HEADS: "Leaning on the wall, heads up.",
    Landing.EDGE: "On its edge, which loses.",
}


class CoinTable(PhysicsTable):
    games = (CoinFlip,)
    game: CoinFlip
    game_name = "The coin flip"
    draw_label = "Toss the coin"

    def run_machine(self, rng: Any, rounds: int) -> tuple[Sequence[State], Callable[[int], Any]]:
        force, spin = self.game.throws(rng, rounds)
        tosses = self.game.launch(force, spin, paths=True)
        records: dict[int, dict[str, Any]] = {}

        def record(coin: int) -> dict[str, Any]:
            if coin not in records:
                poses = [[0, 0, RELEASE_HEIGHT, 0], *tosses.path(coin).round(3).tolist()]
                throw = f"Force {number(force[coin], 2)}, spin {number(spin[coin], 2)}"
                records[coin] = {"poses": poses, "throw": throw}
            return records[coin]

        return [Landing(landing) for landing in tosses.landings.tolist()], record

    def duration_ms(self, played: Round) -> int:
        return min(LONGEST_MS, int(1000 * played.record()["poses"][-1][0] / SPEED_UP))

    def story(self) -> str:
        if not self.round:
            return "It starts tails up. Heads returns 2×."
        throw = self.round.record()["throw"]
        return f"{throw}…" if self.table.in_round else f"{throw}. {ENDINGS[self.round.end]}"

    def picture(self) -> Block:
        game = self.game
        poses = self.round.record()["poses"] if self.round else [[0, 0, RELEASE_HEIGHT, 0]]
        peak = RELEASE_HEIGHT + float(game.force[1] ** 2 / (2 * game.gravity))
        return scene(
            "coin",
            "A coin in a cup, seen from the side.",
            poses=poses,
            gravity=float(game.gravity),
            size={"coin": RADIUS, "rim": HALF_THICKNESS, "cup": CUP_RADIUS, "peak": peak + RADIUS},
            replay=self.replay(),
        )


COLUMNS, ROWS, ROWS_PER_TICK = 150, 96, 16
VIEWS = {  # the forces, and the spins
    "All throws": ((0, 5), (0, 10)),
    "Gentle": ((0.5, 1.5), (1.5, 3.5)),
    "The game’s": ((4, 5), (5, 10)),
}
BOXES = {"Gentle": VIEWS["Gentle"], "The game’s": VIEWS["The game’s"]}
CELLS = ["E" if landing is Landing.EDGE else "TH"[landing.wins] for landing in Landing]


class CoinMap(Controller):
    def __init__(self) -> None:
        controls = {"view": Select("Show", VIEWS), "bounces": Toggle("Let it bounce")}
        super().__init__("From the throw to the face", controls)
        self.game = CoinFlip()
        self.changed("")

    def _places(self, axis: int, count: int) -> list[float]:
        low, high = self.value("view")[axis]
        return [low + (high - low) * (i + 0.5) / count for i in range(count)]

    def changed(self, name: str) -> None:
        self.rows: list[str] = []  # from the least spin up
        if not self.value("bounces"):
            # Each half turn changes the face, so a column needs only its time in the air.
            airs = [self.game.half_turns(force, 1) for force in self._places(0, COLUMNS)]
            for spin in self._places(1, ROWS):
                self.rows.append("".join(["TH"[int(spin * air + 0.5) % 2] for air in airs]))

    def tick_after(self) -> int | None:
        return 0 if len(self.rows) < ROWS else None

    def tick(self) -> None:
        import numpy as np

        spins = self._places(1, ROWS)[len(self.rows) :][:ROWS_PER_TICK]
        force, spin = np.meshgrid(self._places(0, COLUMNS), spins)
        landings = self.game.launch(force.ravel(), spin.ravel()).landings.reshape(force.shape)
        self.rows += ["".join([CELLS[cell] for cell in row]) for row in landings.tolist()]

    def parts(self) -> list[Part]:
        forces, spins = self.value("view")
        cells, done = "".join(self.rows), len(self.rows) == ROWS
        share = percent(cells.count("H") / len(cells)) if done else "–"
        boxes = BOXES if self.values["view"] not in BOXES else {}
        caught, on_edge = (
            "The coin is caught where it was let go.",
            "A red speck is a coin on its edge.",
        )
        return [
            self.inputs("view", "bounces"),
            scene(
                "coin-map",
                f"Stripes of heads and tails, for forces from {forces[0]} to {forces[1]} and spins "
                f"from {spins[0]} to {spins[1]}. They narrow as either one grows.",
                rows=self.rows,
                size=[COLUMNS, ROWS],
                forces=forces,
                spins=spins,
                boxes=[[name, *box] for name, box in boxes.items()],
            ),
            status("" if done else f"Tossing… {len(cells):,} of {ROWS * COLUMNS:,}"),
            stats(Stat("Heads", share, f"of the {ROWS * COLUMNS:,} throws on this map")),
            note(
                f"Light is heads, and dark is tails. {on_edge if self.value('bounces') else caught}"
            ),
        ]

    def still_parts(self) -> list[Part]:
        forces, spins = self._places(0, COLUMNS), self._places(1, ROWS)
        heads = [
            (forces[column], spins[row])
            for row in range(0, len(self.rows), 2)
            for column in range(0, COLUMNS, 2)
            if self.rows[row][column] == "H"
        ]
        marks = dots([f for f, _ in heads], [s for _, s in heads], "Heads", size=6)
        alt = "The throws that give heads make stripes, which narrow as force and spin grow."
        return [stand_in(chart(marks, x="Force", y="Spin", alt=alt))]


def coin_map() -> Any:
    """Which face each force and spin gives, for a coin that is caught and for one that bounces."""
    return show(CoinMap())
