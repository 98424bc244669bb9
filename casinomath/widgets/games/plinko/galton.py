"""Balls piling up by the thousand, on the ideal board and on the bouncy one."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from random import Random
from typing import Any

from casinomath.charts import Figure, bars, chart, dots
from casinomath.core.formats import Real, percent, plural
from casinomath.core.game import Chance
from casinomath.games import BouncyPlinko, Plinko
from casinomath.games.plinko.board import SECOND, STUCK
from casinomath.theory import total_variation

from ...framework.blocks import (
    Block,
    Button,
    Part,
    Stat,
    buttons,
    matrix,
    note,
    scene,
    stand_in,
    stats,
    status,
)
from ...framework.controller import Controller
from ...framework.controls import Control, Slider
from ...framework.hosts import show
from .table import (
    LONGEST_MS,
    bouncy_board,
    flight_time,
    ideal_board,
    ideal_path,
    packed,
    pay_labels,
    replay_ms,
)

MOST_REPLAYED = 1_000
STREAM_TIME = 4 * SECOND  # over which a crowd of balls is let go
CROWD_MS = 12_000
BALLS_PER_TICK = 2_500
AFTER_A_CHANGE = 10_000


class Piles(Controller):
    """Drops balls and counts them. Up to a thousand are replayed; more run with a Stop button."""

    batches: tuple[int, ...]
    outcomes: int

    def __init__(self, title: str, controls: Mapping[str, Control]) -> None:
        super().__init__(title, controls)
        self.rng, self.replays = Random(1), 0
        self._empty()

    def drop(self, balls: int, paths: bool) -> tuple[list[int], dict[str, Any], float]:
        """Their pockets and, if asked for, their packed paths and the longest flight."""
        raise NotImplementedError

    def _empty(self) -> None:
        self.counts = [0] * self.outcomes
        self.to_drop = self.asked = 0
        self._replay(packed([], []), 0)

    def _replay(self, balls: dict[str, Any], longest: float) -> None:
        count = len(balls["pockets"])
        stagger = min(1, STREAM_TIME / count) if count else 0
        span = longest + stagger * max(0, count - 1)
        self.replays += 1
        self.balls: dict[str, Any] | None = balls
        replay = {"id": self.replays, "ms": replay_ms(span, CROWD_MS if count > 1 else LONGEST_MS)}
        self.timing = {"span": span, "stagger": stagger, "replay": replay}

    def opened(self, seed: int) -> None:
        self.rng = Random(seed)

    def changed(self, name: str) -> None:
        self._empty()

    def progress(self) -> dict[str, Any]:
        return {**super().progress(), "counts": list(self.counts)}

    def restore(self, saved: Mapping[str, Any]) -> None:
        super().restore(saved)
        self._empty()
        self.counts = [int(saved["counts"][pocket]) for pocket in range(self.outcomes)]

    def pressed(self, name: str) -> None:
        if name == "reset":
            if any(self.counts):
                self.offer_undo("The board has been emptied.")
            self._empty()
        else:
            self.to_drop = self.asked = int(name) if name.isdigit() else 0
            self.balls = None

    def tick_after(self) -> int | None:
        return 0 if self.to_drop else None

    def tick(self) -> None:
        count, replayed = min(self.to_drop, BALLS_PER_TICK), self.asked <= MOST_REPLAYED
        pockets, balls, longest = self.drop(count, replayed)
        self._replay(balls, longest)
        for pocket in pockets:
            self.counts[pocket] += 1
        self.to_drop -= count

    def picture(self, board: dict[str, Any], labels: list[str], ideal: Sequence[Real]) -> Block:
        piles = {"counts": list(self.counts), "expected": [float(chance) for chance in ideal]}
        heights = ", ".join(f"{count:,}" for count in self.counts[: len(labels)])
        alt = f"A board with {len(labels)} pockets. Balls in each, from the left: {heights}."
        return scene(
            "plinko", alt, board=board, labels=labels, piles=piles, balls=self.balls, **self.timing
        )

    def drop_buttons(self) -> list[Part]:
        idle, done = not self.to_drop, self.asked - self.to_drop
        drops = [Button(str(n), f"Drop {n:,}", idle, n == 1) for n in self.batches]
        last = Button("reset", "Empty") if idle else Button("stop", "Stop")
        words = f"{plural(sum(self.counts), 'ball')} dropped."
        progress = f"Dropping… {done:,} of {self.asked:,}"
        return [buttons(*drops, last, style="batches"), status(words if idle else progress)]

    def still_chart(self, counts: Sequence[int], ideal: Sequence[Real]) -> Figure:
        pockets, total = range(len(ideal)), sum(counts)
        return chart(
            bars(pockets, [counts[pocket] / total for pocket in pockets], "Simulated"),
            dots(pockets, ideal, "Ideal board, exact"),
            x="Pocket",
            y="Share of balls",
            percent=True,
            alt=f"Where {total:,} balls landed, beside the ideal board’s chances.",
        )

    def still_counts(self) -> list[int]:
        if any(self.counts):
            return self.counts
        kept, self.rng = self.rng, Random(1)
        pockets = self.drop(BALLS_PER_TICK, False)[0]
        self.rng = kept
        return [pockets.count(pocket) for pocket in range(self.outcomes)]


class IdealPiles(Piles):
    batches = (1, 100, 1_000)

    def __init__(self) -> None:
        controls = {
            "rows": Slider("Rows", range(2, 13), 6),
            "p": Slider.between("Chance of going right", 0.1, 0.9, 0.05, 0.5, "{:.0%}"),
        }
        super().__init__("The ideal board", controls)

    def _empty(self) -> None:
        self.game = Plinko(self.value("rows"), self.value("p"))
        self.outcomes = self.game.rows + 1
        self._step = cache(self.game.step)  # most of a crowd's turns have been met before
        super()._empty()

    def _turns(self) -> str:
        turns = self.game.start()
        while isinstance(step := self._step(turns), Chance):
            turns = step.draw(self.rng)
        return turns

    def drop(self, balls: int, paths: bool) -> tuple[list[int], dict[str, Any], float]:
        turns = [self._turns() for _ in range(balls)]
        pockets = [ball.count("R") for ball in turns]
        routes = [ideal_path(ball) for ball in turns if paths]
        return pockets, packed(routes, pockets[: len(routes)]), flight_time(ideal_path(turns[0]))

    def parts(self) -> list[Part]:
        game = self.game
        ways = [str(math.comb(game.rows, k)) for k in range(self.outcomes)]
        return [
            self.inputs("rows", "p"),
            self.picture(ideal_board(game, pascal=True), ways, game.chances),
            *self.drop_buttons(),
            note(
                f"Each peg and pocket shows how many paths lead to it, of {2**game.rows:,} in all. "
                "The white marks are the exact chances: the middle one is "
                f"{percent(game.chances[game.rows // 2])}."
            ),
        ]

    def still_parts(self) -> list[Part]:
        rows = range(self.game.rows + 1)
        gaps = [[("", "")] * (self.game.rows - n) for n in rows]
        paths = [[c for k in range(n + 1) for c in (("", ""), (math.comb(n, k), ""))] for n in rows]
        triangle = [("", [*gaps[n], *paths[n][1:], *gaps[n]]) for n in rows]
        return [
            self.inputs("rows", "p"),
            stand_in(matrix((), triangle, "How many paths lead to each peg, and to each pocket")),
            stand_in(self.still_chart(self.still_counts(), self.game.chances)),
        ]


class BouncyPiles(Piles):
    batches = (1, 1_000, 100_000)
    outcomes = STUCK + 1

    def __init__(self) -> None:
        fitted = float(BouncyPlinko().bounce)
        bounces = sorted({fitted, *(step / 10 for step in (1, 3, 4, 5, 6, 7, 8))})
        slider = Slider("Bounce", bounces, fitted, "{:.2f}")
        slider.labels[bounces.index(fitted)] += " (fitted)"
        super().__init__("The bouncy board", {"bounce": slider})

    def _empty(self) -> None:
        self.game = BouncyPlinko(self.value("bounce"))
        super()._empty()

    def changed(self, name: str) -> None:
        self._empty()
        self.to_drop = self.asked = AFTER_A_CHANGE

    def drop(self, balls: int, paths: bool) -> tuple[list[int], dict[str, Any], float]:
        import numpy as np

        fall = self.game.drop(np.random.default_rng(self.rng.getrandbits(64)), balls, paths)
        pockets = fall.pockets.tolist()
        if not paths:
            return pockets, packed([], []), 0
        routes: list[Any] = fall.corners
        return pockets, packed(routes, pockets), max(map(flight_time, routes))

    def _figures(self, counts: Sequence[int]) -> Block:
        balls, pays = sum(counts), [float(pay) for pay in self.game.pays]
        if balls < MOST_REPLAYED:
            names = ("RTP", "24× pockets", "Distance")
            return stats(*(Stat(name, "–", "needs 1,000 balls") for name in names))
        rtp = sum(n * pay for n, pay in zip(counts, pays, strict=True)) / balls
        square = sum(n * pay**2 for n, pay in zip(counts, pays, strict=True)) / balls
        outer = (counts[0] + counts[STUCK - 1]) / balls
        errors = [math.sqrt(max(0, v) / balls) for v in (square - rtp**2, outer * (1 - outer))]
        distance = total_variation(counts, self.game.published_counts)
        return stats(
            Stat("RTP", percent(rtp), f"± {percent(errors[0])}"),
            Stat("24× pockets", percent(outer, 2), f"± {percent(errors[1], 2)}"),
            Stat("Distance", percent(distance), "from Becker’s"),
        )

    def parts(self) -> list[Part]:
        labels = pay_labels(self.game.pays[:STUCK])
        return [
            self.inputs("bounce"),
            self.picture(bouncy_board(self.game.board), labels, Plinko().chances),
            *self.drop_buttons(),
            self._figures(self.counts),
            note(
                "The white marks are the ideal board’s chances. Stuck so far: "
                f"{percent(self.counts[STUCK] / max(1, sum(self.counts)))}. "
                "All three figures are simulated, and the ± is one standard error."
            ),
        ]

    def still_parts(self) -> list[Part]:
        counts = self.still_counts()
        drawn = stand_in(self.still_chart(counts, Plinko().chances))
        return [self.inputs("bounce"), drawn, self._figures(counts)]


def galton_board() -> Any:
    """The ideal board, with Pascal's triangle on its pegs, and its rows and bias to change."""
    return show(IdealPiles())


def bouncy_galton_board() -> Any:
    """The physical board, with its bounce to change, and its histogram and RTP."""
    return show(BouncyPiles())
