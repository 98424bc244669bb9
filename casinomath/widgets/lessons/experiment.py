"""Repeat a trial, and watch its results pile up against the distribution that they should have."""

import math
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from casinomath.charts import Figure, bars, chart, line
from casinomath.charts.plots import visible
from casinomath.core.distribution import Distribution
from casinomath.core.exact import whole
from casinomath.core.formats import Real, number, percent, plural

from ..framework.blocks import Button, Part, Stat, buttons, note, stats, status
from ..framework.controller import Controller
from ..framework.hosts import show

BINS = 24
BATCHES = (1, 100, 1_000)


def share_stat(label: str, hits: int, tries: int, chance: Real) -> Stat:
    """A simulated share, with the standard error that its exact chance implies."""
    if not tries:
        return Stat(label, "–", "simulated")
    error = math.sqrt(chance * (1 - chance) / tries)
    return Stat(label, percent(hits / tries), f"simulated, ± {percent(error)}")


class Experiment(Controller):
    def __init__(
        self,
        title: str,
        trial: Callable[[int], int],
        exact: Distribution,
        names: tuple[str, str],
        at_least: int,
        seed: int,
    ) -> None:
        super().__init__(title)
        self.trial, (self.noun, self.quantity) = trial, names
        self.at_least, self.chance = at_least, exact.at_least(at_least)
        self.first_seed = self.next_seed = seed
        self.results: list[int] = []
        self.to_do = 0
        likely = visible(list(exact.items()))
        self.width = math.ceil((likely[-1][0] - likely[0][0] + 1) / BINS)
        self.expected: Counter[float] = Counter()
        for value, chance in likely:
            self.expected[self._bin(value)] += chance  # type: ignore[assignment]

    def _bin(self, value: Real) -> float:
        """The middle of the value's bin. One bin begins right at the mark."""
        start = self.at_least + (value - self.at_least) // self.width * self.width
        return float(start + (self.width - 1) / 2)

    def identity(self) -> str:
        return f"{self.quantity} {self.at_least} {float(self.chance):.9g} {self.first_seed}"

    def progress(self) -> dict[str, Any]:
        return {"results": [int(result) for result in self.results]}

    def restore(self, saved: Mapping[str, Any]) -> None:
        self.results, self.to_do = [int(result) for result in saved["results"]], 0
        self.next_seed = self.first_seed + len(self.results)

    def pressed(self, name: str) -> None:
        self.to_do = int(name) if name.isdigit() else 0
        if name == "reset":
            if self.results:
                self.offer_undo(f"The results of {plural(len(self.results), self.noun)} are gone.")
            self.results, self.next_seed = [], self.first_seed
        self._run(1)

    def tick_after(self) -> int | None:
        return 0 if self.to_do else None

    def tick(self) -> None:
        self._run(10)

    def _run(self, most: int) -> None:
        left, self.to_do = self.to_do, 0  # a failing trial ends the run
        count = min(most, left)
        for _ in range(count):
            self.results.append(self.trial(self.next_seed))
            self.next_seed += 1
        self.to_do = left - count

    def _chart(self) -> Figure:
        seen = Counter(map(self._bin, self.results))
        layers = []
        for reached, colour in ((False, "grey"), (True, "orange")):
            middles = [middle for middle in seen if (middle >= self.at_least) == reached]
            shares = [seen[middle] / len(self.results) for middle in middles]
            name = f"{self.at_least:,} or more" if reached else f"Under {self.at_least:,}"
            layers.append(bars(middles, shares, name, colour, width=0.9 * self.width))
        return chart(
            *layers,
            line(self.expected, self.expected.values(), "Predicted"),
            x=self.quantity,
            y=f"Share of {self.noun}s",
            percent=True,
            alt=f"{self.quantity} in {plural(len(self.results), self.noun)}, against the "
            "prediction.",
        )

    def parts(self) -> list[Part]:
        done, hits = len(self.results), sum(result >= self.at_least for result in self.results)
        runs = [Button(str(n), plural(n, self.noun), not self.to_do, n == 1) for n in BATCHES]
        words = f"Run one {self.noun}, then many."
        if self.to_do:
            words = "Running…"
        elif done:
            words = f"{self.quantity} in the latest {self.noun}: {number(self.results[-1])}."
        return [
            buttons(*runs, Button("stop", "Stop") if self.to_do else Button("reset", "Reset")),
            status(words),
            self._chart(),
            stats(
                Stat(f"{self.noun.capitalize()}s run", f"{done:,}"),
                share_stat(f"{self.at_least:,} or more", hits, done, self.chance),
            ),
            note(f"Each bar covers {plural(self.width, 'value')}. The ± is one standard error."),
        ]

    def still_parts(self) -> list[Part]:
        return [self._chart()]


def experiment(
    title: str,
    trial: Callable[[int], int],
    exact: Distribution,
    *,
    noun: str,
    quantity: str,
    at_least: int,
    seed: int = 1,
) -> Any:
    """A histogram of `trial(seed)`, a whole number, building up against `exact`.

    `noun` names one trial and `quantity` its result. Results of `at_least` or more are counted.
    """
    return show(Experiment(title, trial, exact, (noun, quantity), at_least, whole(seed, "seed")))
