"""A teacher's question, and how a variant of it is made."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Literal, NamedTuple

from ..kinds import in_parts, multiple_choice
from ..marking import NOT_YET
from ..model import Exercise, Level, Misconception, Problem
from .formulas import (
    ANSWER,
    MAX_WORK,
    Condition,
    Names,
    Number,
    Values,
    names_in,
    read_condition,
    read_formula,
    read_number,
    read_tolerance,
)
from .texts import as_given, decimal, fill

DRAWS, LARGEST = 1_000, 10**300
Kind = Literal["probability", "rate", "number", "whole"]


class Wrong(NamedTuple):
    text: str
    """A formula or, in multiple choice, the words of a choice."""
    reply: str = ""


@dataclass(frozen=True)
class Part:
    """What is asked, and how it is marked. Each text and formula is as the teacher wrote it."""

    prompt: str = ""
    answer: str = ""
    kind: Kind = "number"
    unit: str = ""
    tolerance: str = ""
    plain: bool = False
    wrong_answers: tuple[Wrong, ...] = ()
    right_choice: str = ""
    wrong_choices: tuple[Wrong, ...] = ()
    hint: str = ""
    solution: str = ""

    @property
    def is_marked(self) -> bool:
        return bool(self.answer or self.right_choice)


@dataclass(frozen=True)
class Question:
    """One of a teacher's own questions. `read_questions` makes them."""

    title: str
    main: Part
    numbers: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()
    parts: tuple[Part, ...] = ()
    level: Level = "Practice"

    def exercise(self, id: str) -> Exercise:
        """This question as an exercise, with the given id."""
        is_marked = self.parts or self.main.is_marked
        return Exercise(id, self.title, self.level if is_marked else "Open problem", self._make)

    @cached_property
    def named_numbers(self) -> dict[str, Number]:
        """What each of `numbers` says."""
        found: dict[str, Number] = {}
        for text in self.numbers:
            found[text] = read_number(text, tuple(number.name for number in found.values()))
        return found

    def _make(self, rng: Random) -> Problem:
        variant, choose, failure = Variant(self), rng.randrange, None
        for attempt in range(DRAWS):
            try:
                if variant.draw(choose):
                    return variant.problem(rng)
            except ValueError as error:
                failure = failure or error
            if variant.values.work > MAX_WORK:
                break
            if not attempt:  # the seats' dealing is for the first draw alone
                choose = Random(rng.random()).randrange
        raise failure or variant.too_strict()


class Variant:
    """Draws a question's numbers and makes its problem, or says which of them break it."""

    def __init__(self, question: Question) -> None:
        self._question, self.values = question, Values()
        self._numbers = question.named_numbers
        names = tuple(number.name for number in self._numbers.values())
        self._drawn: Names = tuple(n.name for n in self._numbers.values() if n.is_drawn)
        # Each is tried as soon as it can be, so that it guards the numbers worked out later.
        self._conditions: dict[int, list[tuple[str, Condition]]] = {}
        for text in question.conditions:
            condition = read_condition(text, names)
            known = max((names.index(name) + 1 for name in condition.needs), default=0)
            self._conditions.setdefault(known, []).append((text, condition))

    def too_strict(self) -> ValueError:
        return ValueError(
            f"Question “{self._question.title}”: too few of its numbers meet "
            f"“{'” and “'.join(self._question.conditions)}”. Change the ranges or the conditions."
        )

    @contextmanager
    def _trying(self, what: str) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            used, ranges = names_in(self.values.last), []
            for text, number in reversed(self._numbers.items()):
                if number.name in self.values and (number.name in used or ANSWER in used):
                    used |= {number.name} | names_in(*number.formulas)
                    ranges += [f"“{text}”"] * number.is_drawn
            shown = [f"{n} = {as_given(v)}" for n, v in self.values.items() if n in used]
            when = f" when {' and '.join(shown)}" if shown else ""
            advice = f" Change the range {' or '.join(ranges[::-1])}, or add a condition."
            raise ValueError(
                f"Question “{self._question.title}”: {what} fails{when}. {error}"
                + advice * bool(ranges)
            ) from None

    def _allowed(self) -> bool:
        for text, condition in self._conditions.get(len(self.values), ()):
            with self._trying(f"the condition “{text}”"):
                if not condition.holds(self.values):
                    return False
        return True

    def draw(self, choose: Callable[[int], int]) -> bool:
        """Whether the numbers drawn meet the conditions."""
        self.values.clear()
        for text, number in self._numbers.items():
            if not self._allowed():
                return False
            with self._trying(f"the number “{text}”"):
                self.values[number.name] = number.draw(self.values, choose)
            self.values.work += 5
        return self._allowed()

    def problem(self, rng: Random) -> Problem:
        main = self._part(self._question.main, rng)
        if not self._question.parts:
            return main
        parts = [self._part(part, rng) for part in self._question.parts]
        whole = in_parts(main.prompt, *parts, hint=main.hint)
        return replace(whole, solution=f"{main.solution}\n\n{whole.solution}".strip())

    def _text(self, text: str, what: str, tolerance: Fraction | None = None) -> str:
        if "[[" not in text:
            return text
        self.values.work += len(text) // 10
        with self._trying(f"a [[formula]] in {what}"):
            return fill(text, self.values, self._drawn, tolerance)

    def _value(self, formula: str) -> Fraction:
        value = self.values.of(read_formula(formula, tuple(self.values)))
        if value and not Fraction(1, LARGEST) < abs(value) < LARGEST:
            raise ValueError("Its size must be between 10^-300 and 10^300, unless it is 0.")
        return value

    def _part(self, part: Part, rng: Random) -> Problem:
        self.values.pop(ANSWER, None)
        prompt = self._text(part.prompt, "the prompt")
        if part.answer:
            return self._numeric(part, prompt)
        hint, solution = (
            self._text(part.hint, "the hint"),
            self._text(part.solution, "the solution"),
        )
        if not part.right_choice:
            return Problem(prompt, hint, solution)
        right = self._text(part.right_choice, "a choice")
        wrong = {
            f"chose “{text}”": (self._text(text, "a choice"), self._reply(reply))
            for text, reply in part.wrong_choices
        }
        if len({right, *(text for text, _ in wrong.values())}) <= len(wrong):
            self.values.last = self._drawn
            with self._trying("the list of choices"):
                raise ValueError("Two of them are the same.")
        return multiple_choice(rng, prompt, right=right, wrong=wrong, solution=solution, hint=hint)

    def _reply(self, reply: str) -> str:
        return self._text(reply, "a reply") or NOT_YET.reply

    def _numeric(self, part: Part, prompt: str) -> Problem:
        with self._trying(f"the answer “{part.answer}”"):
            answer = self._value(part.answer)
            if part.kind == "probability" and not 0 <= answer <= 1:
                raise ValueError(f"It is {decimal(answer)}, but a probability is from 0 to 1.")
            if part.kind == "whole" and answer.denominator != 1:
                raise ValueError(f"It is {decimal(answer)}, which is not a whole number.")
        self.values[ANSWER], tolerance = answer, None
        if part.tolerance:
            with self._trying(f"the tolerance “{part.tolerance}”"):
                tolerance = self.values.of(read_tolerance(part.tolerance, tuple(self.values)))
                if not 0 <= tolerance < LARGEST:
                    raise ValueError("It must be from 0 to 10^300.")
        slips = []
        for formula, reply in part.wrong_answers:
            with self._trying(f"the wrong answer “{formula}”"):
                value = self._value(formula)
            if value != answer:
                slips.append(Misconception(f"answered {formula}", value, self._reply(reply)))
        hint = self._text(part.hint, "the hint")
        stated = f"The answer is [[{ANSWER}]] {part.unit}".strip() + "."
        solution = self._text(part.solution or stated, "the solution", tolerance)
        return Problem(
            prompt,
            hint,
            solution,
            answer,
            part.kind,
            tuple(slips),
            tolerance,
            part.unit,
            part.plain,
        )
