"""A multiplier that climbs tick by tick until it passes a hidden crash point."""

from fractions import Fraction
from functools import lru_cache
from math import log

GROWTH = Fraction(101, 100)


@lru_cache(maxsize=4096)
def multiplier_at(tick: int) -> int:
    """In hundredths: 1% more with every tick, rounded down."""
    return int(100 * GROWTH**tick)


class Flight:
    """`tick` is the last one that was survived, and so the last that a player can have seen."""

    def __init__(self, point: int, instant_bust: bool = False) -> None:
        self._point = point
        self.instant_bust = self.crashed = instant_bust
        self.tick = 0

    @property
    def multiplier(self) -> int:
        """What the screen shows: the crash point only once it has been hit."""
        return self._point if self.crashed else multiplier_at(self.tick)

    def advance(self, ticks: int = 1) -> None:
        for _ in range(ticks):
            self.crashed = self.crashed or multiplier_at(self.tick + 1) > self._point
            if self.crashed:
                return
            self.tick += 1

    def finish(self) -> None:
        """Skip to the crash."""
        estimate = int(log(self._point / 100, GROWTH)) - 2  # safely short, whatever the rounding
        if not self.crashed:
            self.tick = max(self.tick, estimate)
        while not self.crashed:
            self.advance()

    def has_reached(self, target: int) -> bool:
        return not self.instant_bust and self.multiplier >= target

    def seen_at(self, tick: int) -> int:
        """The multiplier for a cash-out that names the tick which its player saw."""
        if self.instant_bust or not 0 <= tick <= self.tick:
            raise ValueError("The rocket was not flying at that moment.")
        return multiplier_at(tick)
