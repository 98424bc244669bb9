"""Each chapter's exercises, and the reading and checking of an answer."""

from typing import TYPE_CHECKING

from ..core import lazy

if TYPE_CHECKING:
    from .answers import parse_answer
    from .catalogue import all_exercises, find_exercise
    from .marking import Verdict, check_answer
    from .model import Exercise, Misconception, Problem
else:
    _LAZY = {
        "answers": "parse_answer",
        "catalogue": "all_exercises find_exercise",
        "marking": "Verdict check_answer",
        "model": "Exercise Misconception Problem",
    }
    __getattr__ = lazy.lazy_names(__name__, _LAZY)

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "Exercise",
    "Misconception",
    "Problem",
    "Verdict",
    "all_exercises",
    "check_answer",
    "find_exercise",
    "parse_answer",
]
