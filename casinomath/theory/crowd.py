"""Many gamblers who follow one plan, each with their own luck."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from ..core.distribution import Distribution
from ..core.ecosystem import data_frame
from ..core.errors import TooLargeError
from ..core.exact import whole
from ..core.formats import Summary, number, percent, plural, scientific
from ..core.game import Game, Strategy
from ..core.simulate.simulation import fresh_seed, rounds_in_order
from ..core.solve.analysis import analyze
from .ruin import MAX_ROUNDS
from .staking import Plan, Staking

MAX_GAMBLERS = 100_000
CEILING = 1e100  # a balance is held here, so that its square is still a float
SLACK = 1e-7  # sums of pays such as 0.95 fall a hair short of whole numbers
BATCH, SLOW_BATCH, SAMPLE = 10_000, 1_000, 10_000


class Odds(NamedTuple):
    """What the gamblers know of a round. It sets their stakes, but never their luck."""

    profit: Distribution
    kind: Literal["exact", "estimate"]


def survey(game: Game, strategy: Strategy | None = None) -> Iterator[Odds | None]:
    """Find a game's odds, from sample rounds if need be. It yields None at each pause."""
    try:
        yield Odds(analyze(game, strategy).profit, "exact")
        return
    except TooLargeError:
        batches = rounds_in_order(game, strategy, 0, SLOW_BATCH, stream=1)
    seen: dict[float, int] = {}
    for _ in range(SAMPLE // SLOW_BATCH):
        yield None
        for profit in next(batches).tolist():
            seen[profit] = seen.get(profit, 0) + 1
    yield Odds(Distribution({x: Fraction(n, SAMPLE) for x, n in seen.items()}), "estimate")


def amount(value: float) -> str:
    """A balance, which may be anything from nothing to astronomical."""
    return (
        scientific(value, 2) if value >= 1e7 else number(value, int(value < 10 and value % 1 > 0))
    )


class Crowd(Summary):
    """`size` gamblers who play the game's own rules, by best play or by the strategy given.

    A seed gives each gambler the same luck whatever the plan, so plans can be compared. Every
    round starts from the game as it was given: a deck is not carried over.

    >>> from casinomath.games import Craps
    >>> crowd = Crowd(Craps(), Plan(100, "fraction", share=1), seed=1).play(50)
    >>> crowd.ruined, crowd.median
    (1.0, 0.0)
    """

    def __init__(
        self,
        game: Game,
        plan: Plan,
        size: int = 1_000,
        seed: int | None = None,
        strategy: Strategy | None = None,
        *,
        _odds: Odds | None = None,
    ) -> None:
        import numpy as np

        self.game, self.plan, self.rounds = game, plan, 0
        self.size = whole(size, "size", 2, MAX_GAMBLERS)
        self.seed = fresh_seed() if seed is None else whole(seed, "seed")
        odds = _odds or next(filter(None, survey(game, strategy)))
        self._staking = Staking(plan, odds.profit)
        at_once = max(1, (BATCH if odds.kind == "exact" else SLOW_BATCH) // self.size)
        batches = rounds_in_order(game, strategy, self.seed, at_once * self.size)
        self._luck = (row for batch in batches for row in batch.reshape(at_once, self.size))
        self.balances: Any = np.full(self.size, plan.bankroll, dtype=np.float64)
        """Each gambler's balance now, as a numpy array."""
        self._doubled: Any = 0

    def still_playing(self) -> Any:
        """For each gambler, whether they are still at the table."""
        held = self.balances + SLACK
        return ~(self._staking.is_ruined(held) | self._staking.has_reached(held))

    @property
    def finished(self) -> bool:
        """Whether nobody will bet again."""
        return self._staking.sits_out or not self.still_playing().any()

    def play(self, rounds: int) -> "Crowd":
        """Play this many more rounds, and return the crowd."""
        import numpy as np

        rounds = whole(rounds, "rounds", 0, MAX_ROUNDS)
        staking = self._staking
        for _ in range(0 if staking.sits_out else rounds):
            playing = self.still_playing()
            if not playing.any():
                break
            held, profits = self.balances + SLACK, next(self._luck)
            stakes = staking.stake(held, self._doubled, np.minimum, np.maximum) * playing
            # Odds from a sample can miss the very worst round. It then takes all that is left.
            self.balances = np.clip(self.balances + stakes * profits, 0, CEILING)
            self._doubled = staking.doubled(stakes, profits)
        self.rounds += rounds
        return self

    @property
    def ruined(self) -> float:
        """The share who cannot cover the minimum stake."""
        held = self.balances + SLACK
        return float((self._staking.is_ruined(held) & ~self._staking.has_reached(held)).mean())

    @property
    def reached(self) -> float:
        """The share who have reached the goal."""
        return float(self._staking.has_reached(self.balances + SLACK).mean())

    @property
    def standard_error(self) -> float:
        """How far `ruined` typically lands from the true chance of ruin within these rounds."""
        return math.sqrt(self.ruined * (1 - self.ruined) / self.size)

    @property
    def margin_in_words(self) -> str:
        """How well `ruined` is known, as in "± 1.2%"."""
        if 0 < self.ruined < 1:
            return f"± {percent(self.standard_error)}"
        return f"to within {percent(min(1, 3 / self.size))}"  # "± 0" would claim too much

    @property
    def mean(self) -> float:
        """The mean balance."""
        return float(self.balances.mean())

    @property
    def median(self) -> float:
        """The median balance."""
        return self.quantiles(0.5)[0]

    def quantiles(self, *shares: float) -> list[float]:
        """For each share, the smallest balance with at least that share at or below it."""
        if not all(0 <= share <= 1 for share in shares):
            raise ValueError("Each share must be from 0 to 1.")
        in_order = self.balances.copy()
        in_order.sort()
        return [float(in_order[max(0, math.ceil(s * self.size - SLACK) - 1)]) for s in shares]

    def to_frame(self) -> Any:
        """A pandas `DataFrame` with a row for each `gambler`: `balance`, `ruined` and `reached`."""
        reached = self._staking.has_reached(self.balances + SLACK)
        columns = {
            "balance": self.balances,
            "ruined": ~(self.still_playing() | reached),
            "reached": reached,
        }
        return data_frame({"gambler": range(1, self.size + 1), **columns})

    def summary(self) -> tuple[str, list[tuple[str, str]]]:
        rows = [("Ruined", f"{percent(self.ruined)}, {self.margin_in_words}")]
        if self.plan.goal:
            rows.append(("Reached the goal", percent(self.reached)))
        rows += [("Mean balance", amount(self.mean)), ("Median balance", amount(self.median))]
        played = f"{self.size:,} gamblers, {plural(self.rounds, 'simulated round')}"
        return f"{self.game!r}: {played}, seed {self.seed}", rows
