"""The book's formulas, apart from any one game."""

from .coincidences import birthday, people_needed
from .normal import binomial, normal_approximation

__all__ = ["binomial", "birthday", "normal_approximation", "people_needed"]
