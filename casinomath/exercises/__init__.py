"""Each chapter's exercises, and the reading and checking of an answer."""

from .answers import parse_answer
from .catalogue import all_exercises, find_exercise
from .marking import Verdict, check_answer
from .model import Exercise, Misconception, Problem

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
