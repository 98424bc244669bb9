"""From counts back to chances: the χ² test of fit, its power, and confidence intervals."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from statistics import NormalDist
from typing import Any

from ..core.ecosystem import data_frame
from ..core.exact import exact, read_chances, whole
from ..core.formats import Real, Summary, number, plural, scientific, significant
from ..core.outcomes import Outcome
from .lining_up import line_up

ENOUGH_EXPECTED = 5
MAX_DEGREES = 10_000
MAX_COUNT = 10**15


def _poisson(count: float, mean: float) -> float:
    return math.exp(count * math.log(mean) - mean - math.lgamma(count + 1))


def chi_square_tail(statistic: Real, degrees_of_freedom: int) -> float:
    """The chance that χ² is at least this large when the model is right: the p-value.

    >>> round(chi_square_tail(7.815, 3), 4)
    0.05
    """
    degrees = whole(degrees_of_freedom, "degrees_of_freedom", 1, MAX_DEGREES)
    if statistic == math.inf:
        return 0.0
    exact(statistic, "statistic", 0)
    half = float(statistic) / 2
    if not half:
        return 1.0
    # Two more degrees of freedom add one Poisson term to the tail.
    odd = degrees % 2
    terms = (_poisson(k + odd / 2, half) for k in range(degrees // 2))
    return min(1.0, odd * math.erfc(math.sqrt(half)) + math.fsum(terms))


@lru_cache(maxsize=256)
def critical_value(degrees_of_freedom: int, level: Real = 0.05) -> float:
    """The χ² that a true model exceeds with chance `level`.

    >>> round(critical_value(3), 3)
    7.815
    """
    wanted = float(exact(level, "level", 1e-12, 1))
    low, high = 0.0, 100.0 + 2 * whole(degrees_of_freedom, "degrees_of_freedom", 1, MAX_DEGREES)
    for _ in range(60):
        middle = (low + high) / 2
        if chi_square_tail(middle, degrees_of_freedom) > wanted:
            low = middle
        else:
            high = middle
    return high


def p_in_words(p_value: float) -> str:
    if p_value >= 0.0001:
        return significant(p_value, 2)
    return scientific(p_value, 1) if p_value > 1e-300 else "below 10⁻³⁰⁰"


@dataclass(frozen=True, repr=False)
class FitTest(Summary):
    """How well counts fit their chances. `chi_square_test` makes one."""

    counts: tuple[int, ...]
    """How often each outcome was seen."""
    expected: tuple[Fraction, ...]
    """The mean of each count, if the model is right."""
    fitted: int = 0
    """How many of the model's numbers were estimated from these counts."""
    outcomes: tuple[Outcome, ...] = field(default=(), compare=False)
    """What each count is of, if a mapping named them."""

    @property
    def terms(self) -> list[float]:
        """What each outcome adds to χ². An impossible outcome that happened adds infinity."""
        return [
            float((seen - due) ** 2 / due) if due else math.inf if seen else 0.0
            for seen, due in zip(self.counts, self.expected, strict=True)
        ]

    @property
    def statistic(self) -> float:
        """χ², the sum of `terms`."""
        return math.fsum(self.terms)

    @property
    def degrees_of_freedom(self) -> int:
        """How many counts are free to vary, less `fitted`."""
        return sum(due > 0 for due in self.expected) - 1 - self.fitted

    @property
    def p_value(self) -> float:
        """The approximate chance of a χ² at least this large, if the model is right."""
        return chi_square_tail(self.statistic, self.degrees_of_freedom)

    @property
    def too_rare(self) -> int:
        """How many outcomes are expected under 5 times, which makes the p-value unreliable."""
        return sum(0 < due < ENOUGH_EXPECTED for due in self.expected)

    def pooled(self) -> "FitTest | None":
        """The test with its rarest outcomes counted as one, or None if there is too little data."""
        groups = sorted(zip(self.expected, self.counts, strict=True), key=lambda pair: pair[0])
        kept, due, seen = [pair for pair in groups if not pair[0]], Fraction(0), 0
        for expected, count in groups[len(kept) :]:
            due, seen = due + expected, seen + count
            if due >= ENOUGH_EXPECTED:
                kept.append((due, seen))
                due, seen = Fraction(0), 0
        if due and kept and kept[-1][0]:
            kept[-1] = (kept[-1][0] + due, kept[-1][1] + seen)
        test = FitTest(tuple(n for _, n in kept), tuple(e for e, _ in kept), self.fitted)
        return test if test.degrees_of_freedom > 0 else None

    def to_frame(self) -> Any:
        """A pandas `DataFrame` with the columns `outcome`, `count`, `expected` and `term`."""
        named = len(self.outcomes) == len(self.counts)
        outcomes = self.outcomes if named else range(len(self.counts))
        return data_frame(
            {
                "outcome": outcomes,
                "count": self.counts,
                "expected": self.expected,
                "term": self.terms,
            }
        )

    def summary(self) -> tuple[str, list[tuple[str, str]]]:
        rows = [
            ("χ²", number(self.statistic, 1) if self.statistic < math.inf else "infinite"),
            ("Degrees of freedom", str(self.degrees_of_freedom)),
            ("p-value", p_in_words(self.p_value)),
        ]
        if self.too_rare:
            rare = plural(self.too_rare, "outcome")
            rows.append(("Unreliable", f"{rare} expected under 5 times; see .pooled()"))
        return f"Test of fit, on {plural(sum(self.counts), 'round')}", rows


def _chances(chances: Iterable[Real] | None, size: int) -> list[Fraction]:
    read = [Fraction(1, size)] * size if chances is None else read_chances(list(chances))
    if len(read) != size:
        raise ValueError(f"There are {size} outcomes, but {len(read)} chances. They must match.")
    return read


def chi_square_test(
    counts: Iterable[int], chances: Iterable[Real] | None = None, fitted: int = 0
) -> FitTest:
    """Pearson's test: χ² = Σ (count − expected)² / expected, against equal chances by default.

    Give two lists in the same order, or two mappings, such as a `Counter` and a `Distribution`,
    which are matched by outcome. A `Counter` omits an outcome that never came up, so give the
    chances too if there may be one. `fitted` is how many of the model's numbers were tuned to
    these same counts.

    >>> round(chi_square_test([1348, 1095, 814, 743]).statistic)
    231
    """
    outcomes, counts, chances = line_up(counts, chances)
    seen = tuple(whole(count, "A count", 0, MAX_COUNT) for count in counts)
    if not 2 <= len(seen) <= MAX_DEGREES:
        raise ValueError(f"A test needs counts for 2 to {MAX_DEGREES:,} outcomes, not {len(seen)}.")
    total = sum(seen)
    if not total:
        raise ValueError("Every count is 0, so there is nothing to test.")
    expected = tuple(total * chance for chance in _chances(chances, len(seen)))
    test = FitTest(seen, expected, whole(fitted, "fitted"), tuple(outcomes))
    if test.degrees_of_freedom < 1:
        raise ValueError("No degrees of freedom are left: the test needs more possible outcomes.")
    return test


def power(
    truth: Iterable[Real], rounds: int, model: Iterable[Real] | None = None, level: Real = 0.05
) -> float:
    """The chance that the test rejects `model` (equal chances by default) when `truth` holds.

    Each is a list, or a mapping such as a `Distribution`; mappings are matched by outcome.
    This is the usual approximation for large counts, from the non-central χ² distribution.

    >>> round(power([0.25] * 4, 100), 2), round(power([0.4, 0.2, 0.2, 0.2], 100), 2)
    (0.05, 0.84)
    """
    _, truth, model = line_up(truth, model)
    real = read_chances(list(truth))
    claimed = _chances(model, len(real))
    if len(real) < 2 or not all(claimed):
        raise ValueError("The model needs two or more outcomes, each with a chance above 0.")
    gap = math.fsum((p - q) ** 2 / q for p, q in zip(real, claimed, strict=True))
    shift = whole(rounds, "rounds", 1) * gap / 2
    degrees = len(real) - 1
    bar = critical_value(degrees, level)
    tail = chi_square_tail(bar, degrees)
    if not shift:
        return tail
    # A Poisson mixture of ordinary χ² distributions, each two degrees above the last.
    missed, extra = 0.0, 0
    while tail < 1 - 1e-13 and extra < 10 * bar + 100:
        missed += _poisson(extra, shift) * (1 - tail)
        tail += _poisson(degrees / 2 + extra, bar / 2)
        extra += 1
    return 1 - missed


def confidence_interval(wins: int, tries: int, level: Real = 0.95) -> tuple[float, float]:
    """Wilson's interval: the chances that lie within about two standard errors of what was seen.

    Unlike share ± 2 SE, it still makes sense with no wins at all.

    >>> [round(end, 4) for end in confidence_interval(4995, 10_000)]
    [0.4897, 0.5093]
    """
    n = whole(tries, "tries", 1)
    k = whole(wins, "wins", 0, n)
    z = NormalDist().inv_cdf((1 + float(exact(level, "level", 0.01, 0.999_999))) / 2)
    middle = (k + z * z / 2) / (n + z * z)
    reach = z * math.sqrt(k * (n - k) / n + z * z / 4) / (n + z * z)
    return (middle - reach if k else 0.0), (middle + reach if k < n else 1.0)


def total_variation(first: Iterable[Real], second: Iterable[Real]) -> float:
    """The share of one histogram that would have to move to turn it into the other.

    Each may be given as counts or as chances, in a list or in a mapping. Mappings are matched
    by outcome, and a missing one counts as 0.

    >>> total_variation([3, 1], [0.5, 0.5])
    0.25
    """
    _, *heights = line_up(first, second)
    ours, theirs = ([float(exact(h, "A height", 0)) for h in each or ()] for each in heights)
    if len(ours) != len(theirs) or not sum(ours) or not sum(theirs):
        raise ValueError("The two histograms need the same number of bars, and cannot be empty.")
    our_total, their_total = math.fsum(ours), math.fsum(theirs)
    gaps = (abs(a / our_total - b / their_total) for a, b in zip(ours, theirs, strict=True))
    return math.fsum(gaps) / 2
