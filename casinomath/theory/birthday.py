"""The birthday problem."""

import math
from fractions import Fraction

from ..core.exact import Exact, exact, whole
from ..core.formats import Real

MAX_EXACT_BITS = 200_000  # in the denominator, days ** people
MAX_TERMS = 200_000


def birthday(people: int, days: int = 365, share: int = 2) -> Real:
    """The chance that at least `share` people have one birthday, if all days are equally likely.

    For pairs this is 1 − days·(days − 1)···(days − people + 1) / days^people. The result is
    an exact fraction while days^people has at most 200,000 bits. Past that it is a float
    for pairs, and is refused for larger groups.

    >>> f"{birthday(23):.2%}", f"{birthday(2**64, days=2**128):.5f}"
    ('50.73%', '0.39347')
    """
    people, days, share = whole(people, "people"), whole(days, "days", 1), whole(share, "share", 1)
    if people < share:
        return Exact(0)
    if people > days * (share - 1):
        return Exact(1)
    small = people * days.bit_length() <= MAX_EXACT_BITS
    if share == 2 and not small:
        return _pair_in_a_crowd(people, days)
    if not small or people * share > MAX_TERMS:
        most = min(MAX_EXACT_BITS // days.bit_length(), MAX_TERMS // share)
        raise ValueError(f"With these days and share={share}, people must be from 0 to {most:,}.")
    spread_out = math.perm(days, people) if share == 2 else _ways_below(people, days, share)
    return Exact(days**people - spread_out, days**people)


def _pair_in_a_crowd(people: int, days: int) -> float:
    """Sum −log(1 − i/days) over i < people, by the first four terms of its power series."""
    n = people - 1
    pairs = n * (n + 1) // 2
    if pairs > 40 * days:
        return 1.0
    squares = pairs * (2 * n + 1) // 3
    power_sums = (pairs, squares, pairs**2, squares * (6 * pairs - 1) // 5)
    exponent = sum(Fraction(total, k * days**k) for k, total in enumerate(power_sums, 1))
    return -math.expm1(-exponent)


def _ways_below(people: int, days: int, share: int) -> int:
    """The ways to give people days so that no day has `share` of them.

    These are the coefficients of (1 + x + ... + x^(share−1)/(share−1)!)^days, which the
    recurrence for the power of a series yields one after another.
    """
    recent = [1]  # the counts for one person fewer, two fewer, and so on
    for n in range(1, people + 1):
        terms = (((days + 1) * j - n) * math.comb(n, j) * ways for j, ways in enumerate(recent, 1))
        recent = [sum(terms) // n, *recent[: share - 2]]
    return recent[0]


def people_needed(chance: Real = 0.5, days: int = 365, share: int = 2) -> int:
    """The fewest people for whom `birthday` is at least `chance`.

    >>> people_needed(), people_needed(share=3)
    (23, 88)
    """
    target = exact(chance, "chance", 0, 1, above=True)
    if target == 1:
        return whole(days, "days", 1) * (whole(share, "share", 1) - 1) + 1
    too_few, enough = 0, 1
    while birthday(enough, days, share) < target:
        too_few, enough = enough, 2 * enough
    while enough - too_few > 1:
        middle = (too_few + enough) // 2
        if birthday(middle, days, share) < target:
            too_few = middle
        else:
            enough = middle
    return enough
