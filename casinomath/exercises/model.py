"""An exercise is a pure function from a seed to a problem."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal

from ..core.exact import whole
from ..core.formats import Real
from .variants import generator

Level = Literal["Quick check", "Practice", "Challenge", "Open problem"]
LETTERS = "ABCDEFGHIJKL"
SEEDS_TO_TRY = 50


@dataclass(frozen=True)
class Misconception:
    """A wrong answer that a particular line of thought leads to, and the reply to that thought."""

    name: str
    answer: Real
    reply: str


@dataclass(frozen=True)
class CodeTask:
    """Code for the reader to write, which is checked by how it behaves."""

    name: str
    """The class or function that it must define."""
    starter: str
    model: str
    """A right answer, shown with the solution."""
    check: Callable[[Any], str | None] = field(compare=False)
    """Given the reader's class or function, it returns what is wrong with it, if anything."""


@dataclass(frozen=True)
class Problem:
    """One variant of an exercise.

    Its texts may hold `$maths$`, `**bold**`, `*italics*` and code in backticks.
    """

    prompt: str
    hint: str
    solution: str
    answer: Real | None = None
    """None for an open problem, and for one that has `parts` or `code`."""
    kind: Literal["probability", "rate", "number", "whole"] = "number"
    """One of "probability", "rate", "number" and "whole". A rate, such as an RTP, is usually
    given as a percentage but may exceed 1."""
    misconceptions: tuple[Misconception, ...] = ()
    tolerance: Real | None = None
    """How far off a right answer may be. By default, it must hold to three significant figures.

    For a chance within 10% of impossible or of certain, it is cut to about 3% of that tail.
    """
    unit: str = ""
    plain: bool = False
    """Whether the answer must be a plain number, because working out the sum is the task."""
    choices: tuple[str, ...] = ()
    """For multiple choice. The `answer` is then the right one's place, counting from 1."""
    parts: tuple["Problem", ...] = ()
    """Parts (a), (b) and so on, which are answered and marked one by one."""
    code: CodeTask | None = None

    @property
    def wording(self) -> tuple[str, ...]:
        """All that is asked, whatever the order of the choices."""
        of_parts = (words for part in self.parts for words in part.wording)
        return (self.prompt, *sorted(self.choices), *of_parts)

    def lettered(self) -> list[tuple[str, "Problem"]]:
        """Each part with its letter. A problem with no parts is its own, and has no letter."""
        return list(zip(LETTERS.lower(), self.parts, strict=False)) or [("", self)]


@dataclass(frozen=True)
class Exercise:
    """Call it with a seed to get a `Problem`. An id and a seed give the same one for good."""

    id: str
    title: str
    level: Level
    make: Callable[[Random], Problem]
    practice_only: bool = False
    """Whether it is unfit for set work, because it has too few variants or runs code."""

    def __call__(self, seed: int = 0) -> Problem:
        return self.make(generator(self.id, whole(seed, "seed")))

    def next_seed(self, seed: int) -> int:
        """The first later seed that asks something else, if one is near."""
        later, wording = range(seed + 1, seed + SEEDS_TO_TRY), self(seed).wording
        return next((other for other in later if self(other).wording != wording), later[0])


class ExerciseSet(list[Exercise]):
    """One chapter's exercises, in the order in which they are added."""

    def __init__(self, chapter: str) -> None:
        self.chapter = chapter

    def add(
        self, name: str, title: str, level: Level, practice_only: bool = False
    ) -> Callable[[Callable[[Random], Problem]], Exercise]:
        def register(make: Callable[[Random], Problem]) -> Exercise:
            self.append(Exercise(f"{self.chapter}.{name}", title, level, make, practice_only))
            return self[-1]

        return register
