"""The book's formulas, apart from any one game."""

from .coincidences import birthday, people_needed
from .normal import binomial, normal_approximation
from .runs import chance_of_run, never_ahead
from .stopping import Evening, Rule, Situation

__all__ = [
    "Evening",
    "Rule",
    "Situation",
    "binomial",
    "birthday",
    "chance_of_run",
    "never_ahead",
    "normal_approximation",
    "people_needed",
]
