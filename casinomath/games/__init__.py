"""The book's games. Each one's defaults are the rules of the write-up that it comes from."""

from .copy_cards import CopyCards
from .crash import Crash
from .hash_chain import crash_point, earlier_hash
from .ladders import DragonTower, HiLo, Keno, Ladder, Mines, Penguins
from .rocket import Rocket
from .rocket_match import RocketDuel, play_match

__all__ = [
    "CopyCards",
    "Crash",
    "DragonTower",
    "HiLo",
    "Keno",
    "Ladder",
    "Mines",
    "Penguins",
    "Rocket",
    "RocketDuel",
    "crash_point",
    "earlier_hash",
    "play_match",
]
