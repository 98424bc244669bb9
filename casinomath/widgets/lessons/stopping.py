"""Trying to beat a fair coin, with a rule built from controls or written in Python."""

from random import Random
from typing import Any

from casinomath.charts import chart, line
from casinomath.charts.plots import distribution_chart
from casinomath.core.formats import percent, signed
from casinomath.theory.stopping import Evening, Rule, Staking

from ..framework.blocks import Part, Stat, note, stats
from ..framework.controls import Slider, Toggle
from .explorer import explorer

BALANCE = 100
SAMPLE_EVENINGS = 8


def _report(rule: Staking, tosses: int) -> list[Part]:
    evening, rng = Evening(BALANCE, tosses), Random(1)
    profit = evening.profit(rule)
    paths = [evening.play(rule, rng) for _ in range(SAMPLE_EVENINGS)]
    return [
        stats(
            Stat("Leave ahead", percent(profit.at_least(1)), "exact"),
            Stat("Worst evening", signed(min(profit)), "points"),
            Stat("Mean profit", signed(profit.mean, 2), "exact"),
        ),
        distribution_chart(profit, "Profit for the evening (points)", height=230),
        chart(
            *(
                line(range(len(path)), path, colour="teal" if path[-1] > 0 else "grey")
                for path in paths
            ),
            x="Tosses",
            y="Profit",
            x_range=(0, tosses),
            height=170,
            alt=f"{SAMPLE_EVENINGS} simulated evenings, ending at "
            f"{', '.join(signed(path[-1]) for path in paths)}.",
        ),
        note(
            f"The lines are {SAMPLE_EVENINGS} simulated evenings. You start with {BALANCE} "
            f"points, and the casino closes after {tosses} tosses."
        ),
    ]


def _or_never(label: str, values: range, value: int) -> Slider:
    """A slider whose last position, 0, turns its part of the rule off."""
    return Slider(label, [*values, 0], value, lambda n: str(n) if n else "never")


def rule_builder(tosses: int = 20) -> Any:
    """Build a rule from controls, and see the exact distribution that it leads to."""

    def view(doubling: bool, **parts: int) -> list[Part]:
        target, stop_loss, wins, losses = (value or None for value in parts.values())
        return _report(Rule(target, stop_loss, wins, losses, doubling), tosses)

    return explorer(
        "Build a rule",
        view,
        target=_or_never("Stop when ahead by", range(1, 11), 2),
        stop_loss=_or_never("Stop when behind by", range(1, 11), 0),
        wins=_or_never("Stop after a winning streak of", range(1, 7), 0),
        losses=_or_never("Stop after a losing streak of", range(1, 7), 0),
        doubling=Toggle("Double the stake after each loss"),
    )


def try_rule(rule: Staking, tosses: int = 10) -> Any:
    """The exact results of a rule: a function from a `Situation` to a stake, or to 0 to stop.

    The answer must follow from the situation alone, with no random numbers and no memory.
    """
    closing = Slider("Tosses before closing time", sorted({*range(1, 16), tosses}), tosses)
    return explorer("Your rule", lambda tosses: _report(rule, tosses), tosses=closing)
