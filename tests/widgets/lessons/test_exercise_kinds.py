from fractions import Fraction

import pytest

from casinomath.exercises import Exercise, Problem
from casinomath.exercises.code_tasks import agrees_with, check_code, pays_like
from casinomath.exercises.kinds import in_parts, multiple_choice
from casinomath.exercises.model import CodeTask
from casinomath.widgets.lessons.exercise_controller import ExerciseController
from tests.frames import blocks, items, press
from tests.widgets.helpers import Device

DOUBLE = CodeTask(
    "double", "def double(n):\n    return n\n", "", agrees_with(lambda n: 2 * n, [(3,)])
)
COIN = CodeTask("Coin", "", "", pays_like({2: Fraction(1, 2), 0: Fraction(1, 2)}))


def two_parts(rng):
    n = rng.randrange(10, 99)
    wrong = {"odd": ("odd", "Twice a whole number is never odd.")}
    choice = multiple_choice(rng, "That is", right="even", wrong=wrong, solution="")
    return in_parts(f"Take {n}.", Problem("Double it.", "", "", 2 * n, "whole"), choice, hint="")


def enter(device, name, value):
    return device.handle({"type": "set", "name": name, "value": value})


def tones(frame):
    return [block["tone"] for block in blocks(frame, "status")]


def test_parts_are_checked_one_by_one_and_kept():
    exercise = Exercise("a.b", "Parts", "Practice", two_parts)
    number, choice = exercise().parts
    device = Device(lambda: ExerciseController(exercise))
    enter(device, "answer-a", str(number.answer))
    assert tones(press(device, "check")) == ["right", "plain"]
    enter(device, "answer-b", "BA"[choice.answer - 1])
    assert tones(press(device, "check")) == tones(device.reload()) == ["right", "wrong"]
    assert tones(enter(device, "answer-b", "AB"[choice.answer - 1])) == ["right", "plain"]
    assert not items(press(device, "renew"), "controls")["answer-a"]["shown"]
    assert items(press(device, "@undo"), "controls")["answer-a"]["shown"] == str(number.answer)


def test_saved_code_is_kept_but_runs_only_at_a_press(tmp_path):
    exercise = Exercise(
        "a.b", "Code", "Practice", lambda _: Problem("?", "", "", code=DOUBLE), True
    )
    device, trace = Device(lambda: ExerciseController(exercise)), tmp_path / "ran"
    code = f"open({str(trace)!r}, 'w').close()\ndef double(n):\n    return n + n"
    enter(device, "answer", code)
    assert tones(press(device, "check")) == ["right"]
    trace.unlink()
    device.saved["checked"] = True
    assert items(device.reload(), "controls")["answer"]["shown"] == code
    assert not trace.exists()
    assert "renew" not in items(device.frame(), "buttons")


@pytest.mark.parametrize(
    ("task", "code", "status", "words"),
    [
        (DOUBLE, "double = lambda n: 2.0 * n", "right", "Correct"),
        (DOUBLE, DOUBLE.starter, "wrong", "double(3) returns 3. It should be 6"),
        (DOUBLE, "def double(n):\n    print(2 * n)", "wrong", "returns None"),
        (DOUBLE, "def double(n):\n    return float('nan')", "wrong", "nan"),
        (DOUBLE, "def twice(n): return 2 * n", "wrong", "must define double"),
        (DOUBLE, "def double(n)\n    return n", "unclear", "line 1"),
        (DOUBLE, "def double(n):\n    return m", "unclear", "NameError on line 2"),
        (DOUBLE, "while True: pass", "unclear", "never finished"),
        (DOUBLE, "raise SystemExit", "unclear", "SystemExit"),
        (COIN, "class Coin(Game):\n    pass", "unclear", "Coin"),
    ],
)
def test_code_is_judged_by_how_it_behaves(task, code, status, words):
    verdict = check_code(task, code)
    assert (verdict.status, words in verdict.reply) == (status, True), verdict.reply
