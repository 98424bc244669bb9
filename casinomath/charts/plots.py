"""A ready-made chart for each kind of result."""

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from ..core.binned_distribution import BinnedDistribution
from ..core.distribution import Distribution
from ..core.formats import Real, number, plural, points, significant
from ..core.odds import Analysis
from ..core.outcomes import are_numbers
from ..core.simulate.simulation import Simulation
from ..core.table import Table
from ..core.weights import merged
from .figure import HEIGHT, Figure, band, bars, chart, line, marker
from .outcomes import chain_chart, outcomes_chart

if TYPE_CHECKING:
    from ..theory.markov import MarkovChain

VISIBLE = 1e-4  # of the tallest bar
MOST_NAMED_BARS = 14
MOST_BARS = 2_000


def visible(pairs: Sequence[tuple[Real, Real]]) -> list[tuple[Real, Real]]:
    """(Value, chance) pairs, without the long tails that would draw as nothing."""
    if len(pairs) <= 3 * MOST_NAMED_BARS:
        return list(pairs)
    floor = VISIBLE * max(chance for _, chance in pairs)
    kept = [i for i, (_, chance) in enumerate(pairs) if chance >= floor]
    return list(pairs[kept[0] : kept[-1] + 1])


def _grouped(pairs: Sequence[tuple[Real, Real]]) -> tuple[list[tuple[Real, Real]], float]:
    """About a hundred bars of one round width, and that width."""
    rough = float(pairs[-1][0] - pairs[0][0]) / 150
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(unit * size for size in (1, 2, 5, 10) if unit * size >= rough)
    groups = merged((math.floor(float(v) / step + 1e-9), float(p)) for v, p in pairs)
    return [((i + 0.5) * step, chance) for i, chance in groups.items()], step


def distribution_chart(distribution: Distribution, x: str, height: int = HEIGHT) -> Figure:
    if not are_numbers(distribution) or all(isinstance(o, bool) for o in distribution):
        return outcomes_chart(distribution, height)
    pairs = visible(list(distribution.items()))
    if len(pairs) > MOST_BARS:
        pairs, step = _grouped(pairs)
        x += f", in groups of {significant(step)}"
    values, chances = zip(*pairs, strict=True)
    mean = f"Mean {significant(distribution.mean, 4)}".replace("-", "−")
    ends = f"{significant(values[0])} to {significant(values[-1])}".replace("-", "−")
    alt = f"The chance of each value from {ends}. {mean}."
    span = values[-1] - values[0]
    # A few far-flung values would otherwise get bars too thin to see, or too fat to read.
    width = span / 25 if span and len(values) <= MOST_NAMED_BARS else None
    layers = (
        bars(values, chances, width=width),
        marker(x=distribution.mean, name=mean, colour="orange"),
    )
    return chart(*layers, x=x, y="Chance", percent=True, height=height, alt=alt)


def convergence_chart(
    running: Sequence[tuple[int, float]],
    centre: Real,
    sd: float,
    *,
    is_exact: bool = True,
    x: str = "Rounds played",
    y: str = "Mean profit (stakes)",
    percent: bool = False,
    name: str = "",
) -> Figure:
    """A running mean, in a band of two standard errors around the value that it estimates."""
    running = sorted(running.items()) if isinstance(running, Mapping) else running
    shown = [point for point in running if point[0] >= 10] if running[-1][0] >= 100 else running
    counts, means = zip(*shown, strict=True)
    centre = float(centre)
    reach = [2 * sd / math.sqrt(count) for count in counts]
    low, high = [centre - r for r in reach], [centre + r for r in reach]
    if percent:
        low, high = [max(0, value) for value in low], [min(1, value) for value in high]
    name = name or ("Exact" if is_exact else "Final mean")
    return chart(
        band(counts, low, high),
        line((counts[0], counts[-1]), (centre, centre), f"{name} ± 2 SE", dashed=True),
        line(counts, means, "Simulated", "orange"),
        x=x,
        y=y,
        log_x=True,
        percent=percent,
        alt=f"After {counts[-1]:,} tries the simulation stands at {number(means[-1], 4)}. "
        f"{name}: {number(centre, 4)}. The band of likely values narrows as it goes.",
    )


def table_chart(table: Table, spread: BinnedDistribution, height: int = HEIGHT) -> Figure:
    pairs = visible(spread.bars)
    values, chances = zip(*pairs, strict=True)
    result = points(table.result, sign=True)
    span = float(values[-1] - values[0])
    width = min(span / 12, max(0.85 * float(spread.step), span / 120)) or None
    ends, margin = (*values, float(table.result)), width or 1
    return chart(
        bars(values, chances, "Possible runs", width=width),
        marker(x=table.result, name=f"Yours: {result}", colour="orange"),
        x=f"Result after {plural(table.rounds, 'round')} (points)",
        y="Chance",
        percent=True,
        x_range=(min(ends) - margin, max(ends) + margin),
        height=height,
        alt=f"The results that these rounds might have had. Yours is {result}.",
    )


def plot(
    result: "Distribution | MarkovChain | Analysis | Simulation | Table",
    exact: Analysis | None = None,
) -> Figure:
    """Draw a result.

    A distribution or an analysis shows its chances. A simulation shows its running mean,
    closing in on `exact` if that is given. A table shows its run among all that might have been.
    Pairs, and a Markov chain's moves, are a grid of dots whose areas are their chances.
    """
    if isinstance(result, Distribution):
        return distribution_chart(result, "Value")
    if isinstance(result, Analysis):
        return distribution_chart(result.profit, "Profit (stakes)")
    if isinstance(result, Simulation):
        target = exact or result
        sd = target.sd if math.isfinite(target.sd) else 0.0
        return convergence_chart(result.running_mean, target.ev, sd, is_exact=exact is not None)
    if isinstance(result, Table):
        return table_chart(result, result.might_have_been())
    from ..theory.markov import MarkovChain  # here, so that `import casinomath` skips theory

    if isinstance(result, MarkovChain):
        return chain_chart(result.transitions)
    if isinstance(result, Mapping):
        raise ValueError("To draw counts or chances, write plot(Distribution.weighted(mapping)).")
    raise ValueError(
        f"plot draws a Distribution, a MarkovChain, a Table, or what analyze or simulate returns, "
        f"not a {type(result).__name__}. For a game, write plot(analyze(game))."
    )
