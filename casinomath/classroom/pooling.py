"""The class experiment: each student's result as a short code, and all of them pooled."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from ..core.distribution import Distribution
from ..core.exact import Exact, exact, whole
from ..core.formats import Real, number
from ..core.game import Game
from ..core.simulate.estimate import Estimate
from ..theory.inference import ENOUGH_EXPECTED, FitTest, p_in_words
from .base32 import BASE, as_symbols, check_symbols, decode, encode, is_intact
from .experiment_odds import STAKE as STAKE, Scale, distribution_of, odds_of, scale_of, totals_of
from .experiments import EXPERIMENTS, FITTED
from .lesson import MAX_SEAT, Lesson

LEAST_WIDTH, CHECK = 3, 2  # symbols
MOST_GROUPS = 10
BARS = 16
MAX_TYPED = 100_000
_DASH = "-‐-―−"
_SEAT = r"(?<![^\W_])[0-9oil]{1,3}"
# Too long, too short or broken, but with a code's mix of digits and letters, or its dash.
_SLIP = re.compile(
    rf"\b(?=[oil]{{0,3}}\d|[oil]{{1,3}}[{_DASH}]\d)"
    rf"(?:[0-9oil]{{1,4}}[{_DASH}][{_DASH}\w]+|\d{{5,8}}\b|(?!\d+\b)\w{{4,}})",
    re.I,
)
_DATE_OR_TIME = re.compile(
    r"\b(?:\d{4}-\d\d-\d\d|\d\d?[-/.]\d\d?[-/.](?:\d\d){1,2})(?:T|\b)"
    r"|(?<!\d)\d\d?(?::\d\d){1,2}(?: ?[ap]m|Z)?\b|\b\d\d(?:st|nd|rd|th)\b",
    re.I,
)


def _experiment(lesson: Lesson) -> str:
    if not lesson.experiment:
        raise ValueError("This class code has no experiment. Set a lesson that has one.")
    return lesson.experiment


def experiment_game(lesson: Lesson) -> Game:
    return EXPERIMENTS[_experiment(lesson)]()


def _scale(lesson: Lesson) -> Scale:
    return scale_of(_experiment(lesson))


def _width(lesson: Lesson) -> int:
    """The symbols that the best possible result needs."""
    scale, width = _scale(lesson), LEAST_WIDTH
    while BASE**width <= lesson.rounds * scale.steps(scale.most):
        width += 1
    return width


def result_code(lesson: Lesson, seat: int, result: Real) -> str:
    """The code for a student who ended the experiment `result` points up, at 10 a round."""
    scale, rounds = _scale(lesson), lesson.rounds
    steps = scale.steps(exact(result, "result", rounds * scale.least, rounds * scale.most), rounds)
    if steps.denominator != 1:
        raise ValueError(f"This experiment cannot end with a result of {result}.")
    seat, symbols = whole(seat, "The seat", 1, MAX_SEAT), encode(int(steps), _width(lesson))
    return f"{seat}-{symbols}{check_symbols(f'{_salt(lesson)}{seat}{symbols}')}"


def _salt(lesson: Lesson) -> str:
    """Ties a result to its class. A whole class code would not: its remainder is always 0."""
    return as_symbols(lesson.code)[:-2]


def _read(code: str, salt: str, width: int) -> tuple[int, int]:
    """The seat, and its result in steps."""
    symbols, length = as_symbols(code), width + CHECK
    seat, rest = symbols[:-length], symbols[-length:]
    if not (seat.isdigit() and 1 <= int(seat) <= MAX_SEAT):
        count = {5: "five", 6: "six", 7: "seven"}.get(length, length)
        example = "A7KQ".rjust(length, "0")
        raise ValueError(f"A code is a seat number and {count} more symbols, like 12-{example}.")
    if not is_intact(f"{salt}{int(seat)}{rest}"):
        raise ValueError("It is mistyped, or is from another class code.")
    return int(seat), decode(rest[:width])


class Bar(NamedTuple):
    """The results from `low` to `high`: how many students had one, and how many should."""

    low: Real
    high: Real
    students: int
    expected: float


@dataclass(frozen=True)
class Pool:
    """A class's results, in points, by seat. `pool_results` makes one."""

    lesson: Lesson
    """The lesson whose experiment was played."""
    results: dict[int, Real]
    """Each seat's profit."""
    refused: list[tuple[str, str]]
    """Each code that was left out, and why."""

    @property
    def total(self) -> Real:
        """The whole class's profit."""
        return sum(self.results.values())

    @property
    def ahead(self) -> int:
        """How many students finished with more than they began with."""
        return sum(result > 0 for result in self.results.values())

    @property
    def reference(self) -> str:
        """Where the chances come from: "exact", "simulated", or "fitted" and then simulated."""
        name = _experiment(self.lesson)
        if name in FITTED:
            return "fitted"
        return "simulated" if odds_of(name).is_sampled else "exact"

    @property
    def one_student(self) -> Distribution:
        """The chances of each result for one student, in floating point. See `reference`."""
        return distribution_of(_experiment(self.lesson), self.lesson.rounds)

    @property
    def chance_ahead(self) -> float:
        """The chance that one student finishes ahead."""
        even = math.floor(_scale(self.lesson).steps(0, self.lesson.rounds))
        return min(1.0, math.fsum(p for total, p in self._totals.items() if total > even))

    @property
    def expected_total(self) -> Fraction:
        """The exact mean of `total`, for this many rounds."""
        return Exact(STAKE * self._rounds * Fraction(odds_of(_experiment(self.lesson)).ev))

    @property
    def sd_of_total(self) -> float:
        """The standard deviation of `total`."""
        return STAKE * odds_of(_experiment(self.lesson)).sd * math.sqrt(self._rounds)

    @property
    def _rounds(self) -> int:
        return self.lesson.rounds * len(self.results)

    @property
    def _totals(self) -> dict[int, float]:
        return totals_of(_experiment(self.lesson), self.lesson.rounds)

    @property
    def _steps(self) -> list[int]:
        scale = _scale(self.lesson)
        return [int(scale.steps(result, self.lesson.rounds)) for result in self.results.values()]

    def histogram(self) -> list[Bar]:
        """The results beside their distribution, in bars of equally many possible totals."""
        scale, rounds, totals = _scale(self.lesson), self.lesson.rounds, self._totals
        shares = list(zip(totals, accumulate(totals.values()), strict=True))
        usual = [next(t for t, share in shares if share >= wanted) for wanted in (0.002, 0.995)]
        shown: list[Real] = [*usual, *self._steps, scale.steps(0, rounds)]
        low, high = math.floor(min(shown)), math.ceil(max(shown))
        width = (high - low) // BARS + 1
        first = low - low % width
        seen = Counter((steps - first) // width for steps in self._steps)
        expected = [0.0] * max(2, (high - first) // width + 1)
        for total, chance in totals.items():
            if 0 <= (place := (total - first) // width) < len(expected):
                expected[place] += chance * max(1, len(self.results))
        starts = (first + i * width for i in range(len(expected)))
        return [
            Bar(scale.result(start, rounds), scale.result(start + width - 1, rounds), seen[i], due)
            for i, (start, due) in enumerate(zip(starts, expected, strict=True))
        ]

    def fit(self) -> FitTest | None:
        """A χ² test of the results, in groups of neighbouring totals that each expect 5 or more.

        It is None if they do not make two groups, or if the class played more rounds than were
        simulated: it would then mostly test the simulation's own luck.
        """
        if self.reference != "exact" and self._rounds > Estimate.rounds:
            return None
        students = len(self.results)
        enough, due = max(ENOUGH_EXPECTED, students / MOST_GROUPS), 0.0
        tops: list[int] = []
        expected: list[float] = []
        for total, chance in self._totals.items():
            if (due := due + students * chance) >= enough:
                tops, expected, due = [*tops, total], [*expected, due], 0.0
        if due >= ENOUGH_EXPECTED:
            expected.append(due)
        elif expected:  # the highest totals join the last group
            tops.pop()
            expected[-1] += due
        if len(expected) < 2:
            return None
        seen = Counter(sum(steps > top for top in tops) for steps in self._steps)
        return FitTest(tuple(seen[i] for i in range(len(expected))), tuple(map(Fraction, expected)))

    def remarks(self) -> list[str]:
        """In sentences: what the test says, and how far the chances can be trusted."""
        if test := self.fit():
            said = [
                f"χ² test of fit, in {len(test.counts)} groups: χ² = {number(test.statistic, 1)}, "
                f"and the p-value is {p_in_words(test.p_value)}. If the game’s chances are right, "
                "that is the chance of a fit this bad or worse."
            ]
        elif self.reference != "exact" and self._rounds > Estimate.rounds:
            said = ["There is no χ² test, since the class played more rounds than were simulated."]
        else:
            said = ["There are too few results for a χ² test of fit."]
        if self.reference != "exact":
            error = self.sd_of_total * math.sqrt(self._rounds / Estimate.rounds)
            fitted = ", on a machine that was fitted to measurements" * (self.reference == "fitted")
            said.append(
                f"This game has no exact odds. Its chances come from {Estimate.rounds:,} simulated "
                f"rounds{fitted}. So the expected total has a standard error of its own, of "
                f"{number(error)} points."
            )
        if _scale(self.lesson).is_rounded:
            said.append("Each result is rounded to a whole number of points.")
        return said


@cache
def _patterns(length: int) -> list[re.Pattern[str]]:
    """A seat, then this many symbols. People put a dash, nothing or a space between the two."""
    symbols = rf"[^\W_]{{{length}}}(?![^\W_])"
    return [re.compile(_SEAT + gap + symbols, re.I) for gap in (f" ?[{_DASH}] ?", "", "[ ._]")]


def _codes(line: str, length: int, is_good: Callable[[str], bool]) -> list[str]:
    """All that looks like a code in a line, which may be a chat message or a row of a form.

    A line with no such thing is given back whole, so that it is listed too.
    """
    line = " ".join(re.sub("[\u200b\ufeff]", "", unicodedata.normalize("NFKC", line)).split())
    rest, found = line, {}
    dashed, *undashed = _patterns(length)
    for pattern in (_DATE_OR_TIME, dashed, *undashed, _SLIP):
        for match in pattern.finditer(rest):
            code, (start, end) = match[0], match.span()
            is_prose = code[-length:].isalpha() and not code.isupper()  # "I think", or "Olivia"
            if pattern in undashed and is_prose and not is_good(code):
                continue
            rest = rest[:start] + "|" * len(code) + rest[end:]
            if pattern is not _DATE_OR_TIME:
                found[start] = code
    if line and not found:
        return [line]
    return [found[start] for start in sorted(found)]


def pool_results(lesson: Lesson, codes: str) -> Pool:
    """Add up the result codes in some text. A mistyped or repeated one is left out, and listed."""
    if len(codes) > MAX_TYPED:
        raise ValueError(f"That is more than the limit of {MAX_TYPED:,} characters.")
    results: dict[int, Real] = {}
    refused, scale, salt, width = [], _scale(lesson), _salt(lesson), _width(lesson)
    most = lesson.rounds * scale.steps(scale.most)

    def is_good(code: str) -> bool:
        try:
            return _read(code, salt, width)[1] <= most
        except ValueError:
            return False

    for code in (c for line in codes.splitlines() for c in _codes(line, width + CHECK, is_good)):
        try:
            seat, steps = _read(code[:40], salt, width)
            if steps > most:
                raise ValueError("It is mistyped: nobody can win that much.")
            result = scale.result(steps, lesson.rounds)
            if seat in results:
                other = "" if results[seat] == result else ", with another result"
                raise ValueError(f"Seat {seat} is already in{other}.")
            results[seat] = result
        except ValueError as error:
            refused.append((code[:40], str(error)))
    return Pool(lesson, results, refused)
