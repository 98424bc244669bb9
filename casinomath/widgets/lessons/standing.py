"""How a reader's saved work on an exercise stands, for the site's progress page."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from casinomath.exercises import find_exercise

from ..framework.progress import Journal, NewerProgressError
from .exercise_controller import ExerciseController


class Standing(NamedTuple):
    state: str
    """One of "right", "open" (there is more to do) and "unmarked" (only its chapter can say)."""
    words: str


def _marked(widget: ExerciseController, work: Mapping[str, Any]) -> Standing:
    """An answer that was typed but never checked is not marked, or this would give it away."""
    widget.restore(work)
    if widget.is_right:
        return Standing("right", "Right")
    if widget.problem.code and widget.values["answer"] != widget.problem.code.starter:
        return Standing("unmarked", "Code written")  # and run only by a press
    verdicts = [verdict.status for verdict in widget.verdicts.values()]
    if right := verdicts.count("right"):
        return Standing("open", f"{right} of {len(widget.asked)} parts right")
    if "wrong" in verdicts:
        return Standing("open", "Not right yet")
    return Standing("open", "Could not be marked" if verdicts else "Not checked")


def standing(exercise_id: str, saved: object) -> Standing:
    try:
        widget = ExerciseController(find_exercise(exercise_id))
    except ValueError:  # a teacher's own, which only its page defines
        return Standing("unmarked", "Tried")
    try:
        work = Journal.from_json(saved).checkpoint
        now = _marked(widget, work)
        if now.state != "right" and widget.earlier:
            widget.restore(widget.earlier)
            if widget.is_right:
                return Standing("right", "Right, on earlier numbers")
    except NewerProgressError:
        return Standing("unmarked", "Saved by a newer edition")
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        return Standing("open", "Saved work is damaged")
    return now
