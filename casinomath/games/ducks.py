"""The duck race, from Gamble With Your Friends."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import count, pairwise
from math import ceil, comb, lcm
from random import Random
from typing import Any

from ..core.budget import budget, spend
from ..core.distribution import Distribution, from_pairs
from ..core.errors import NoExactOddsError
from ..core.exact import Exact, exact, interval, one_of, whole
from ..core.formats import Real
from ..core.game import Chance, Mechanism, Pay, Step
from ..core.validated_game import ValidatedGame
from ..theory.uniform_sums import irwin_hall

NAMES = ("Faruk", "Erlaf", "Yarl", "Jabin")
FRAMES_PER_TICK = 12  # assumed: a step lasts a fifth of a second
MAX_LANES, MAX_MEAN_STEPS = 24, 500
LONGEST_LISTED, NEGLIGIBLE = 1_000, Fraction(1, 10**30)


@lru_cache(maxsize=64)
@budget()
def _still_running(track: Fraction, least: Fraction, most: Fraction) -> tuple[Fraction, ...]:
    """The chance that a duck has not finished after 0, 1, 2, ... ticks, down to 0."""
    if least == most:
        return (Fraction(1),) * ceil(track / most) + (Fraction(0),)
    # Steps that can be tiny allow races of any length, so their far tail is cut off.
    floor = NEGLIGIBLE if track > LONGEST_LISTED * least else 0
    chances = []
    for ticks in count():
        chance = irwin_hall(ticks, (track - ticks * least) / (most - least))
        if chance <= floor:
            break
        chances.append(chance)
    return (*chances, Fraction(0))


@dataclass(frozen=True)
class Race:
    """For each lane, the (frame, distance) at which each step ended. Lanes count from 1."""

    steps: list[list[tuple[int, float]]]
    tied: list[int]
    """The lanes that reached the line first, in the same frame."""
    winner: int


class Ducks(ValidatedGame):
    """Bet on a lane. At each tick every duck moves on by a uniform step from the range `step`.

    Ducks that finish on the same tick are ranked by lane, or at random with `ties="random"`.
    The winner returns one stake for each lane. With a `delay`, a duck waits for up to that many
    ticks between steps, in whole frames, and the odds must be simulated. The track and the
    step range are assumed: they were fitted to the published races.

    >>> [f"{chance:.1%}" for chance in Ducks().chances]
    ['34.2%', '26.7%', '21.4%', '17.6%']
    """

    def __init__(
        self,
        bet: int = 1,
        lanes: int = 4,
        track: Real = 52.5,
        step: tuple[Real, Real] = (1, 4),
        ties: str = "lane",
        delay: Real = 0,
    ) -> None:
        self.lanes = whole(lanes, "lanes", 2, MAX_LANES)
        self.bet = whole(bet, "bet", 1, self.lanes)
        self.stride = interval(step, "step", 0, 10**6)
        exact(self.stride[1], "The most step", 0, above=True)
        longest = MAX_MEAN_STEPS * sum(self.stride) / 2
        self.track = exact(track, "track", 0, longest, above=True)
        self.ties = one_of(ties, "ties", ("lane", "random"))
        self.delay = exact(delay, "delay", 0, 100)
        self._wait = ceil(self.delay * FRAMES_PER_TICK)
        # In these units a fixed step and the track are whole, so floats add them up exactly.
        self._unit = lcm(self.track.denominator, *(end.denominator for end in self.stride))
        self._least, self._most, self._track = (
            float(length * self._unit) for length in (*self.stride, self.track)
        )

    def given_argument(self, name: str, default: object) -> object:
        return self.stride if name == "step" else super().given_argument(name, default)

    @property
    def finishing_tick(self) -> Distribution:
        """How many steps one duck needs."""
        running = _still_running(self.track, *self.stride)
        return from_pairs((n + 1, a - b) for n, (a, b) in enumerate(pairwise(running)))

    def _ticks(self) -> tuple[list[tuple[int, int]], int]:
        """For each tick, the weights of a duck running before it and after it, and their scale."""
        if self._wait:
            raise NoExactOddsError("With a delay the race has no exact odds. Use simulate(game).")
        running = _still_running(self.track, *self.stride)
        scale = lcm(*(chance.denominator for chance in running))
        advice = "Shorten the track, or use simulate(game)."
        spend(len(running) * self.lanes / 4, self.lanes * scale.bit_length(), advice)
        weights = [chance.numerator * (scale // chance.denominator) for chance in running]
        return [pair for pair in pairwise(weights) if pair[0] > pair[1]], scale**self.lanes

    @cached_property
    def chances(self) -> tuple[Fraction, ...]:
        """Each lane's exact chance of winning."""
        ticks, scale = self._ticks()
        lanes = self.lanes
        if self.ties == "random":  # finish along with k others, and then win the draw
            won = sum(
                Fraction(comb(lanes - 1, k), k + 1)
                * sum((a - b) ** (k + 1) * b ** (lanes - 1 - k) for a, b in ticks)
                for k in range(lanes)
            )
            return (Exact(won, scale),) * lanes
        # Finish now, with the lower lanes still running and no higher one home earlier.
        wins = [0] * lanes
        for a, b in ticks:
            ways = (a - b) * a ** (lanes - 1)
            for lane in range(lanes):
                wins[lane] += ways
                ways = ways // a * b
        return tuple(Exact(ways, scale) for ways in wins)

    @cached_property
    def chance_of_tie(self) -> Fraction:
        """The exact chance that two or more ducks share first place."""
        ticks, scale = self._ticks()
        alone = sum((a - b) * b ** (self.lanes - 1) for a, b in ticks)
        return Exact(1 - Fraction(self.lanes * alone, scale))

    def start(self) -> int:
        return 0  # the winning lane, once there is one

    def step(self, state: int) -> Step:
        if state:
            return Pay(self.lanes if state == self.bet else 0)
        if self._wait:
            return Mechanism(lambda rng: self.race(rng).winner)
        return Chance((chance, lane + 1) for lane, chance in enumerate(self.chances))

    def _swim(self, rng: Random) -> list[tuple[int, float]]:
        steps, frame, distance = [], 0, 0.0
        while distance < self._track:
            frame += FRAMES_PER_TICK
            distance += self._least + (self._most - self._least) * rng.random()
            steps.append((frame, distance / self._unit))
            if self._wait:
                frame += rng.randrange(self._wait + 1)
        return steps

    def race(self, rng: Random) -> Race:
        """Run one race, step by step."""
        steps = [self._swim(rng) for _ in range(self.lanes)]
        first = min(duck[-1][0] for duck in steps)
        tied = [lane + 1 for lane, duck in enumerate(steps) if duck[-1][0] == first]
        return Race(steps, tied, tied[0] if self.ties == "lane" else rng.choice(tied))

    def winners(self, rng: Any, races: int) -> Any:
        """The winning lanes of many races, stepped all together with a numpy `Generator`."""
        import numpy as np

        shape = (races, self.lanes)
        distance, frames = np.zeros(shape), np.zeros(shape, np.int32)
        running = distance < self._track
        while running.any():
            frames += np.int32(FRAMES_PER_TICK) * running
            steps = rng.random(shape)
            steps *= self._most - self._least
            steps += self._least
            distance += steps
            running = distance < self._track
            if self._wait:
                frames += rng.integers(self._wait + 1, size=shape, dtype=np.int32) * running
        # argmin takes the first of equals, which is the very flaw that the game has.
        times = frames if self.ties == "lane" else frames + rng.random(shape)
        return times.argmin(axis=1) + 1

    def simulate_rounds(self, rng: Any, rounds: int) -> tuple[list[Pay], Any]:
        return [Pay(0), Pay(self.lanes)], self.winners(rng, rounds) == self.bet
