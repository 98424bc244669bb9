"""A table's figures, as blocks: edge, mistakes and luck, and the runs that might have been."""

from collections.abc import Sequence
from fractions import Fraction

from casinomath.charts.plots import table_chart
from casinomath.core.formats import Real, percent, plural, points, signed, significant
from casinomath.core.ledger import adding_up
from casinomath.core.simulate.estimate import Estimate
from casinomath.core.table import Table

from ..framework.blocks import Block, Part, Stat, grid, note, stand_in, stats

PRINTED_ROWS = 12


def _places(amounts: Sequence[Fraction]) -> int:
    """Few enough for four figures to fit across a phone, but a jackpot must not hide the edge."""
    sizes = [abs(amount) for amount in amounts if amount] or [Fraction(0)]
    if max(sizes) < 100 or (max(sizes) < 10_000 and min(sizes) < 1):
        return 2
    return 1 if max(sizes) < 1000 or (max(sizes) < 100_000 and min(sizes) < 10) else 0


def ledger_stats(table: Table) -> Block:
    estimated = table.edge_is_estimated or table.odds.kind == "estimate"
    amounts = (table.result, table.edge, table.mistakes, table.luck)
    places = _places(amounts)
    result, edge, mistakes, luck = (
        signed(shown, 0 if shown == amount and shown.denominator == 1 else places)
        for shown, amount in zip(adding_up(amounts[0], amounts[1:], places), amounts, strict=True)
    )
    return stats(
        Stat("Result", result, plural(table.rounds, "round")),
        Stat("Edge", edge, "estimated" if estimated else "the rules"),
        Stat("Mistakes", mistakes, "your choices"),
        Stat("Luck", luck, "the rest"),
        style="ledger",
    )


def shortfall_words(shortfall: Real) -> str:
    return (
        f"Edge includes {signed(shortfall, 2)} points for best plays that your balance could not "
        "cover. They are not mistakes."
    )


def other_runs(table: Table, compared_with: str, assumption: str) -> list[Part]:
    runs, odds = table.might_have_been(), table.odds
    below, above = runs.around(table.result)
    words = (
        f"Of all the runs that {compared_with} could have had, "
        f"{percent(below, 0)} end lower than yours and {percent(above, 0)} end higher"
        f"{', roughly' if runs.rough else ''}. Luck averages zero, and does not carry over."
    )
    if odds.kind == "estimate" and odds.ready:
        words += (
            f" This game has no exact odds. Its RTP is taken as {percent(odds.rtp)} ± "
            f"{percent(odds.standard_error)}, from {Estimate.rounds:,} simulated rounds, and any "
            "error in that shows up here as luck."
        )
    return [table_chart(table, runs, height=220), note(f"{words} {assumption}")]


def printed_chances(table: Table) -> Block:
    outcomes = table.odds.profit_or_sample
    likeliest = sorted(outcomes.items(), key=lambda pair: -pair[1])[:PRINTED_ROWS]
    rows = [(points(table.stake * profit, sign=True), p) for profit, p in sorted(likeliest)]
    if len(outcomes) > PRINTED_ROWS:
        rows.append(("Anything else", 1 - sum(chance for _, chance in likeliest)))
    stake = f"at a stake of {points(table.stake)}"
    caption = f"Exact chances for one round, {stake}"
    if table.odds.is_sampled:
        caption = f"Shares of {Estimate.rounds:,} simulated rounds, {stake}"
    elif table.odds.strategy:
        caption += f", under {'one of the best ways to play' if table.odds.ties else 'best play'}"
    shown = [(name, f"{significant(100 * chance, 3)}%") for name, chance in rows]
    return stand_in(grid(("Points won or lost", "Chance"), shown, caption))
