import json
import re
from fractions import Fraction

import pytest

from casinomath.core.formats import significant
from casinomath.exercises import Problem, all_exercises, check_answer, find_exercise
from casinomath.widgets.markup import paragraphs

from .expected import DATA

SEEDS = range(60)
PINNED = json.loads((DATA / "exercise-answers.json").read_text("utf-8"))
every_exercise = pytest.mark.parametrize("exercise", all_exercises(), ids=lambda e: e.id)


def as_typed(value, problem):
    return significant(value, 12 if problem.kind == "whole" else 3)


@every_exercise
def test_accepts_its_answer_and_recognises_its_misconceptions(exercise):
    for problem in map(exercise, SEEDS):
        if problem.answer is None:
            assert exercise.level == "Open problem"
            continue
        assert check_answer(problem, as_typed(problem.answer, problem)).status == "right"
        assert problem.misconceptions
        for wrong in problem.misconceptions:
            verdict = check_answer(problem, significant(wrong.answer, 12))
            assert (verdict.status, verdict.misconception) == ("wrong", wrong.name), problem.prompt


@every_exercise
def test_its_texts_are_well_formed(exercise):
    for problem in map(exercise, SEEDS[:10]):
        for text in (problem.prompt, problem.hint, problem.solution):
            markup = paragraphs(text)
            prose = re.sub(r"<(span|code).*?</\1>", "", markup)
            assert text
            assert not re.search(r"[$\\{}*]", prose), prose
            assert markup.count("{") == markup.count("}")


@every_exercise
def test_released_variants_never_change(exercise):
    answers = [exercise(seed).answer for seed in range(4)]
    assert [None if a is None else significant(a, 9) for a in answers] == PINNED[exercise.id]


def test_no_released_exercise_has_gone():
    assert sorted(PINNED) == sorted(exercise.id for exercise in all_exercises())


@pytest.mark.parametrize(
    ("typed", "status", "reply"),
    [
        ("39.7%", "right", "Correct"),
        ("39.7", "unclear", "Did you mean 39.7%?"),
        ("55", "unclear", "Did you mean 55%?"),
        ("0.4", "unclear", "three significant figures"),
        ("0.41", "wrong", "Not yet"),
        ("-0.397", "wrong", "between 0 and 1"),
        ("about half", "unclear", "not a number"),
    ],
)
def test_verdicts(typed, status, reply):
    verdict = check_answer(Problem("", "", "", Fraction(39713, 100_000), "probability"), typed)
    assert verdict.status == status
    assert reply in verdict.reply


def test_a_count_may_have_a_thousands_comma():
    assert check_answer(Problem("", "", "", 80_000, "whole"), "80,000").status == "right"


def test_the_unit_may_be_typed_too():
    assert check_answer(Problem("", "", "", -2, unit="points"), "-2 Points").status == "right"


def test_a_misspelt_id_gets_a_suggestion():
    with pytest.raises(ValueError, match=r"Did you mean 'birthday-paradox\.pairs'"):
        find_exercise("birthday.pairs")
