"""What there is to say about a game, as blocks: for the workshop's pages and for print."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import islice

from casinomath.charts import bars, chart, line, marker
from casinomath.core.binned_distribution import BinnedDistribution, repeated
from casinomath.core.describe import amount
from casinomath.core.formats import Real, number, percent, plural, points, signed, significant
from casinomath.core.odds import Analysis
from casinomath.core.simulate.simulation import Simulation
from casinomath.core.solve.choices import choices_in_words
from casinomath.theory import normal_approximation

from ..framework.blocks import Block, Part, Stat, grid, note, stats, verbatim

MOST_ROWS = 12
MOST_NAMED = 6
CURVE_POINTS = 80
TINY = 1e-12  # a chance that is too small to have been kept is still not zero


def _fraction(value: Real) -> str:
    """The exact value, where it is short enough to read."""
    share = Fraction(value)
    short = max(abs(share.numerator), share.denominator) < 10**6
    return str(share).replace("-", "−") if short else ""


def headline(odds: Analysis) -> Block:
    def exactly(label: str, value: Real) -> Stat:
        written = _fraction(value)
        return Stat(label, percent(value, 2), f"exactly {written}" if written else "exact, rounded")

    return stats(
        exactly("RTP", odds.rtp),
        exactly("House edge", odds.house_edge),
        exactly("Chance of a gain", odds.profit.chance(lambda profit: profit > 0)),
    )


def outcomes(odds: Analysis) -> Block:
    likeliest = sorted(odds.profit.items(), key=lambda pair: -pair[1])[:MOST_ROWS]
    named = [
        (("+" if value > 0 else "") + amount(value), chance) for value, chance in sorted(likeliest)
    ]
    if rest := 1 - sum(chance for _, chance in likeliest):
        named.append(("Anything else", rest))
    rows = [(name, _fraction(p) or "–", f"{significant(100 * p, 3)}%") for name, p in named]
    played = "One round, under best play" if odds.strategy else "One round"
    caption = f"{played}. Its standard deviation is {number(odds.sd, 2)} stakes."
    return grid(("Profit (stakes)", "Exact chance", "Rounded"), rows, caption)


def length(odds: Analysis) -> Part:
    if not odds.states:
        return None
    steps = odds.length()
    mean, sd = (significant(figure, 4) for figure in (steps.mean, steps.sd))
    spread = f"on average, with a standard deviation of {sd}" if steps.variance else "always"
    return note(f"Steps of chance in a round: {mean}, {spread}. That is exact, rounded.")


def best_play(odds: Analysis) -> list[Part]:
    if odds.strategy and not odds.states:
        return ["This game has too many choices to list."]
    if not odds.strategy:
        return ["There are no choices, so every player has the same odds."]

    situations = choices_in_words(odds)

    def situation(key: object) -> str:
        return situations[key]

    by_action: dict[str, list[object]] = {}
    for key in sorted(odds.strategy, key=odds.player):
        best = odds.ties.get(key, (odds.strategy[key],))
        by_action.setdefault(" or ".join(f"“{action}”" for action in best), []).append(key)
    sentences = []
    for action, keys in islice(by_action.items(), MOST_ROWS):
        more = f"; and {len(keys) - MOST_NAMED:,} more" if len(keys) > MOST_NAMED else ""
        named = "; ".join(situation(key).rstrip(".") for key in keys[:MOST_NAMED])
        sentences.append(f"Choose {action} at: {named}{more}.")
    if len(by_action) == 1:
        sentences = [f"Always choose {next(iter(by_action))}."]

    worth = {key: odds.action_values(key) for key in islice(odds.strategy, MOST_ROWS)}
    actions = list(dict.fromkeys(action for values in worth.values() for action in values))

    def cell(key: object, action: str) -> str:
        values = worth[key]
        if action not in values:
            return "–"
        tick = "✓\N{NO-BREAK SPACE}" if values[action] == values[odds.strategy[key]] else ""
        return tick + signed(values[action], 3)

    rows = [(situation(key), *(cell(key, a) for a in actions)) for key in worth]
    caption = "Exact expected profit after each action, in stakes. The best is ticked."
    if any(odds.player(key) == 2 for key in worth):
        caption += " The profit is player 1's, so player 2 wants the least."
    if len(odds.strategy) > MOST_ROWS:
        caption += f" These are the first {MOST_ROWS} of {len(odds.strategy):,} choices."
    return [verbatim("\n\n".join(sentences)), grid(("Situation", *actions), rows, caption)]


def simulated(odds: Analysis, run: Simulation) -> list[Part]:
    error = odds.sd / math.sqrt(run.rounds)
    gap = f"{number(abs(run.ev - odds.ev) / error, 1)} standard errors" if error else "nothing"
    return [
        stats(
            Stat("Simulated RTP", percent(run.rtp, 2), f"standard error {percent(error, 2)}"),
            Stat("Exact RTP", percent(odds.rtp, 2), "rounded"),
        ),
        note(
            f"{plural(run.rounds, 'round')} of best play, with seed {run.seed}. The two differ by "
            f"{gap}. A gap of up to 2 is usual."
        ),
    ]


def advice(lines: Sequence[str]) -> Block:
    return verbatim("\n\n".join(["check_game found no faults.", *lines]))


def takings(odds: Analysis, rounds: int, stake: Fraction) -> list[Part]:
    """The house's total from many rounds, beside the normal curve that stands in for it."""
    each = odds.profit.map(lambda profit: -profit * stake)
    over = f"Over {plural(rounds, 'round')} of best play, at a stake of {points(stake)}"
    if not each.variance:
        return [f"{over}, the house takes exactly {points(rounds * each.mean)} points every time."]
    curve = normal_approximation(each, rounds)
    total = repeated(BinnedDistribution.of(each, Fraction(1)), rounds)
    behind = max(total.around(0)[0], TINY) if min(each) < 0 else 0
    low, step = float(total.low), float(total.step)
    left, right = (curve.mean + side * 4 * curve.stdev for side in (-1, 1))
    shown = [(x, p) for i, p in enumerate(total.chances) if left <= (x := low + i * step) <= right]
    xs = [left + (right - left) * i / CURVE_POINTS for i in range(CURVE_POINTS + 1)]
    mean, sd = number(curve.mean), number(curve.stdev)
    roughly = "roughly" if total.rough else "from the exact odds"
    return [
        f"{over}, the house's total has this mean and standard deviation, in points."
        rf"$$\text{{mean}} = {rounds:,} \times {significant(each.mean, 5)} \approx {mean}$$"
        rf"$$\text{{SD}} = \sqrt{{{rounds:,}}} \times {number(each.sd, 3)} \approx {sd}$$",
        stats(
            Stat("Expected", signed(curve.mean), "exact, rounded"),
            Stat("House behind", percent(behind), roughly),
            Stat("The curve says", percent(min(max(curve.cdf(0), TINY), 1 - 1e-9)), "approximate"),
        ),
        chart(
            bars([x for x, _ in shown], [p for _, p in shown], "From the odds"),
            line(xs, [step * curve.pdf(x) for x in xs], "Normal curve", "orange"),
            *([marker(x=0, name="Break even")] if left < 0 < right else []),
            x="The house's takings (points)",
            y="Chance",
            percent=True,
            x_range=(left, right),
            alt=f"The house's takings, and a normal curve with mean {mean} and standard "
            f"deviation {sd}.",
        ),
    ]
