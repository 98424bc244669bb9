"""Showing an exercise. Every page imports this as it starts, so marking is imported later."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from casinomath.core.exact import whole

from ..framework.hosts import show

if TYPE_CHECKING:
    from casinomath.exercises import Exercise


def exercise(which: str | Exercise, seed: int = 0) -> Any:
    """Show an exercise, given by its id. The reader's answer survives a reload."""
    from casinomath.exercises import Exercise, find_exercise

    from .exercise_controller import ExerciseController

    found = which if isinstance(which, Exercise) else find_exercise(which)
    return show(ExerciseController(found, whole(seed, "seed")))
