"""The sum of uniform numbers."""

from fractions import Fraction
from math import factorial, floor

from ..core.budget import spend
from ..core.exact import Exact, exact, whole
from ..core.formats import Real


def irwin_hall(count: int, total: Real) -> Fraction:
    """The chance that `count` uniform numbers from 0 to 1 add up to less than `total`.

    With n for `count` and x for `total`, it is Σ (−1)^k·C(n, k)·(x − k)^n / n!, over whole k up to
    x. The terms are huge and nearly cancel, so floating point would give nonsense by n = 100.

    >>> irwin_hall(2, 1), irwin_hall(3, 1)
    (1/2 = 0.5, 1/6 ≈ 0.166667)
    """
    n, x = whole(count, "count", 0, 5_000), exact(total, "total")
    if x <= 0 or x >= n:
        return Exact(x > 0)
    if 2 * x > n:  # the law is symmetric, and the lower half has fewer terms
        return Exact(1 - irwin_hall(n, n - x))
    spend(float(x) / 4 + 3, n * x.numerator.bit_length(), "Add fewer numbers, or simulate it.")
    terms, signed_ways = 0, 1
    for k in range(floor(x) + 1):
        terms += signed_ways * (x.numerator - k * x.denominator) ** n
        signed_ways = -signed_ways * (n - k) // (k + 1)
    return Exact(terms, factorial(n) * x.denominator**n)
