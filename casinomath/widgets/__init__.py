"""Widgets that run alike in JupyterLab and on the site."""

from .blocks import Stat, grid, stats
from .controls import Number, Select, Slider, Toggle
from .convergence import converge
from .exercise import exercise
from .experiment import experiment
from .explorer import explorer
from .guess import Guess
from .hash_chain import hash_chain
from .scenes.duel import rocket_duel
from .scenes.room import birthday_room, birthday_rooms
from .stopping import rule_builder, try_rule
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
    "hash_chain",
    "play",
    "rocket_duel",
    "rule_builder",
    "stats",
    "try_rule",
]
