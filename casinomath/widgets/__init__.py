"""Widgets that run alike in JupyterLab and on the site."""

from .blocks import Stat, grid, stats
from .controls import Number, Select, Slider, Toggle
from .convergence import converge
from .exercise import exercise
from .experiment import experiment
from .explorer import explorer
from .guess import Guess
from .scenes.room import birthday_room, birthday_rooms
from .tables import play

__all__ = [
    "Guess",
    "Number",
    "Select",
    "Slider",
    "Stat",
    "Toggle",
    "birthday_room",
    "birthday_rooms",
    "converge",
    "exercise",
    "experiment",
    "explorer",
    "grid",
    "play",
    "stats",
]
