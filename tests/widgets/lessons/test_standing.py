import json

import pytest

from casinomath.exercises import all_exercises, find_exercise
from casinomath.site.browser.runtime import Page
from casinomath.widgets.lessons.exercise_controller import ExerciseController
from casinomath.widgets.lessons.standing import standing
from tests.expected import DATA
from tests.frames import change, press
from tests.widgets.helpers import Device

PAIRS = "birthday-paradox.pairs"


def opened(name=PAIRS):
    return Device(lambda: ExerciseController(find_exercise(name)))


def test_work_saved_by_the_first_edition_counts():
    saved = json.loads((DATA / "progress-v1.json").read_text("utf-8"))["exercise"]
    chapter = Device(lambda: ExerciseController(find_exercise(PAIRS)), saved)
    assert chapter.widget.verdicts["answer"].status == "right"
    page = Page(json.dumps({"book": [], "reader": {}}), print)
    answer = page.answer(json.dumps({"standings": [[f"exercise/{PAIRS}", saved]]}))
    assert json.loads(answer) == {"result": [{"state": "right", "words": "Right"}]}


def test_an_answer_is_marked_only_once_it_has_been_checked():
    device = opened()
    change(device, "answer", "987654")
    press(device, "check")
    assert standing(PAIRS, device.saved) == ("open", "Not right yet")
    change(device, "answer", str(device.widget.problem.answer))
    assert standing(PAIRS, device.saved) == ("open", "Not checked")
    press(device, "check")
    assert standing(PAIRS, device.saved) == ("right", "Right")


def test_new_numbers_do_not_take_a_right_answer_away():
    device = opened()
    change(device, "answer", str(device.widget.problem.answer))
    press(device, "check")
    press(device, "renew")
    device.reload()
    press(device, "renew")
    assert standing(PAIRS, device.saved) == ("right", "Right, on earlier numbers")
    device.saved["earlier"]["answer"] = "987654"  # the verdict is not what is stored
    assert standing(PAIRS, device.saved) == ("open", "Not checked")


def test_a_readers_code_is_not_run():
    task = next(exercise for exercise in all_exercises() if exercise(0).code)
    saved = {"version": 1, "seed": 0, "answer": "raise SystemExit", "checked": True}
    assert standing(task.id, saved) == ("unmarked", "Code written")


@pytest.mark.parametrize(
    ("name", "saved", "words"),
    [
        (PAIRS, "{broken", "Saved work is damaged"),
        (PAIRS, {"version": 1, "seed": "x"}, "Saved work is damaged"),
        (PAIRS, {"version": 2}, "Saved by a newer edition"),
        ("my-own.question", {"version": 1}, "Tried"),
    ],
)
def test_work_that_cannot_be_marked_says_why(name, saved, words):
    assert standing(name, saved).words == words
