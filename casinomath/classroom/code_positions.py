"""What the numbers in a class code stand for.

Printed codes depend on every position here. A version 1 code has room for 32 chapters, 10
exercises in each, and 7 experiments.
"""

from ..exercises.positions import CHAPTER_NUMBERS, EXERCISE_NAMES
from .experiments import EXPERIMENTS as EXPERIMENTS

EXERCISES = {
    chapter: EXERCISE_NAMES[chapter]
    for chapter in sorted(CHAPTER_NUMBERS, key=CHAPTER_NUMBERS.__getitem__)
}

EXPERIMENT_ROUNDS = (10, 20, 50, 100)
