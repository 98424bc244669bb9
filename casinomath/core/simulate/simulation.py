"""Playing a great many rounds, to estimate the odds or to check them."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from random import SystemRandom
from reprlib import repr as brief
from typing import TYPE_CHECKING, Any

from ..distribution import Distribution, from_pairs
from ..ecosystem import data_frame
from ..errors import GameError, TooLargeError
from ..exact import whole
from ..formats import Real, Summary, number, percent, plural, signed
from ..game import Game, Strategy
from ..progress import ProgressBar
from ..solve.analysis import BeliefAnalysis
from ..solve.as_played import fitted, rules_for, true_play
from ..solve.graph import Decision, explore
from ..solve.hidden import Beliefs
from ..solve.solver import Solution
from ..user_code.calls import require_game, shortcut_applies
from ..user_code.error_hints import hides

if TYPE_CHECKING:
    from .chunks import Workers
    from .samplers import Sampler

CHECKPOINT_GROWTH = 1.05
MOST_LISTED = 50_000_000


@dataclass(frozen=True, repr=False)
class Simulation(Summary):
    """What happened in a run, per unit of initial stake. `simulate` makes one."""

    name: str
    """The game's name."""
    rounds: int
    """How many rounds were played."""
    seed: int
    """Give this to `simulate` to repeat the run."""
    counts: dict[Real, int]
    """How many rounds ended with each profit."""
    running_mean: list[tuple[int, float]]
    """(Rounds so far, mean profit so far), at ever wider intervals."""
    _sampler: Sampler | None = field(default=None, compare=False)

    kind = "estimate"

    @cached_property
    def profit(self) -> Distribution:
        """The share of the rounds that ended with each profit."""
        return from_pairs(((v, n / self.rounds) for v, n in self.counts.items()), False)

    @property
    def ev(self) -> float:
        """The mean profit."""
        return _mean(self.counts, self.rounds)

    @property
    def rtp(self) -> float:
        """The estimated return to player, 1 + `ev`."""
        return 1 + self.ev

    @property
    def variance(self) -> float:
        """The sample variance of a round's profit. One round cannot tell: it gives infinity."""
        if self.rounds == 1:
            return math.inf
        return float(self.profit.variance) * self.rounds / (self.rounds - 1)

    @property
    def sd(self) -> float:
        """The square root of `variance`."""
        return math.sqrt(self.variance)

    @property
    def standard_error(self) -> float:
        """How far `ev` typically lands from the true expected profit."""
        return math.sqrt(self.variance / self.rounds)

    def profits(self) -> Any:
        """Every round's profit in order, as a numpy array. They are played again from the seed."""
        import numpy as np

        from .chunks import CHUNK, play_chunk

        if self._sampler is None or self.rounds > MOST_LISTED:
            raise ValueError(
                f"Rounds can be listed for a run of up to {MOST_LISTED:,} that has not been "
                "pickled. Its .counts says how many ended with each profit."
            )
        indices = range(math.ceil(self.rounds / CHUNK))
        chunks = (play_chunk(self._sampler, self.seed, self.rounds, i, True) for i in indices)
        return np.concatenate([np.asarray(chunk.in_order) for chunk in chunks])

    def to_frame(self) -> Any:
        """A pandas `DataFrame` with a row for each round: its `round`, from 1, and its `profit`."""
        return data_frame({"round": range(1, self.rounds + 1), "profit": self.profits()})

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_sampler": None}  # it may hold a strategy, which cannot be pickled

    def summary(self) -> tuple[str, list[tuple[str, str]]]:
        error = self.standard_error
        known = math.isfinite(error)
        rows = [
            ("Mean profit", f"{signed(self.ev, 4)} stakes"),
            ("Standard error", f"{number(error, 4)} stakes" if known else "unknown"),
            (
                "Return to player",
                percent(self.rtp, 2) + (f" ± {percent(error, 2)}" if known else ""),
            ),
        ]
        return f"{self.name}: {plural(self.rounds, 'simulated round')}, seed {self.seed}", rows


def _mean(counts: dict[Real, int] | Counter[Fraction], rounds: int) -> float:
    try:
        return float(sum(profit * count for profit, count in counts.items()) / rounds)
    except OverflowError:
        raise GameError("A pay is too large for a simulation's floats. Use analyze.") from None


def _no_best_play(key: Hashable) -> str:
    raise GameError(
        "This game is too large to find its best play. Pass simulate a strategy, such as "
        "analyze(game, exact=False).strategy."
    )


def _sampler(game: Game, strategy: Strategy | None) -> Sampler:
    import numpy as np  # which loads only when it is needed

    from .samplers import GraphSampler, OwnSampler, RuleSampler

    require_game(game)
    is_current = shortcut_applies(game, "simulate_rounds") and not hides(game)
    is_current &= strategy is None or not game.too_large_to_explore
    if is_current and game.simulate_rounds(np.random.default_rng(0), 0) is not None:
        return OwnSampler(game)
    rules = rules_for(game, strategy)
    game, strategy = rules, fitted(strategy, game, rules)
    if isinstance(game, Beliefs):  # play the real secrets, so that the inference is checked too
        game, strategy = true_play(
            game, strategy or BeliefAnalysis(game.original, None, game).strategy
        )
    if game.too_large_to_explore and strategy is not None:  # its graph is known to be too large
        return RuleSampler(game, strategy)
    try:
        graph = explore(game, strategy)
    except TooLargeError:
        return RuleSampler(game, strategy or _no_best_play)
    choices = {i: list(n.options) for i, n in enumerate(graph.nodes) if isinstance(n, Decision)}
    if any(len(actions) > 1 for actions in choices.values()):
        return GraphSampler(graph, Solution(graph).policy)
    return GraphSampler(graph, {here: actions[0] for here, actions in choices.items()})


def rounds_in_order(
    game: Game, strategy: Strategy | None, seed: int, batch: int, stream: int = 0
) -> Iterator[Any]:
    """The profits of round after round without end, in numpy arrays of `batch` rounds.

    Different streams of one seed are independent.
    """
    import numpy as np

    sampler = _sampler(game, strategy)
    rng = np.random.default_rng(np.random.SeedSequence(seed, spawn_key=(stream,)))
    while True:
        yield sampler.sample(rng, batch, keep_order=True).in_order


def checkpoints(last: int) -> Iterator[int]:
    """1, 2, 3, ... and on at ever wider intervals, stopping short of `last`."""
    count = 1
    while count < last:
        yield count
        count = max(count + 1, int(count * CHECKPOINT_GROWTH))


def fresh_seed() -> int:
    """A seed that is short enough to write down."""
    return SystemRandom().randrange(1_000_000)


def simulate(
    game: Game,
    rounds: int = 100_000,
    seed: int | None = None,
    strategy: Strategy | None = None,
    *,
    executor: Workers | None = None,
    progress: bool | Callable[[int, int], None] = True,
) -> Simulation:
    """Play `rounds` rounds, by best play or by the strategy given, in constant memory.

    The same seed gives the same result, with or without an `executor`: a pool from
    `concurrent.futures`, or a Dask client. A run of more than two seconds shows a progress
    bar; `progress` may also be False, or a function of (rounds done, rounds in all).

    >>> from casinomath.games import CopyCards
    >>> run = simulate(CopyCards(), rounds=100_000, seed=1)
    >>> abs(run.ev - -0.2057) < 3 * run.standard_error
    True
    """
    rounds = whole(rounds, "rounds", 1, 10**12)
    seed = fresh_seed() if seed is None else whole(seed, "seed")
    if executor is not None and (isinstance(executor, type) or not hasattr(executor, "submit")):
        raise ValueError(
            "executor must be a running pool, such as ProcessPoolExecutor(), or a Dask Client(), "
            f"not {brief(executor)}."
        )
    from .chunks import CHUNK, play_chunks  # and numpy with it

    report = ProgressBar() if progress is True else progress
    counts: Counter[Fraction] = Counter()
    running: list[tuple[int, float]] = []
    done = 0
    sampler = _sampler(game, strategy)
    for chunk in play_chunks(sampler, rounds, seed, executor):
        counts.update(chunk.counts)
        done = min(done + CHUNK, rounds)
        if chunk.in_order is not None:
            totals = chunk.in_order.cumsum()
            running += [(n, float(totals[n - 1]) / n) for n in checkpoints(done)]
        if done == rounds or done >= running[-1][0] * CHECKPOINT_GROWTH:
            running.append((done, _mean(counts, done)))
        if report:
            report(done, rounds)
    return Simulation(repr(game), rounds, seed, dict(sorted(counts.items())), running, sampler)
