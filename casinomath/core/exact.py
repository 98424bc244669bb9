"""Exact numbers, and the checks that turn what a caller passes into them."""

import math
from collections.abc import Callable, Iterable
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Rational, Real as AnyReal
from typing import Any

from .formats import Real, significant, to_decimal

FLOAT_TOLERANCE = Fraction(1, 10**12)
SHORT_BITS = 40  # about 12 digits, well within what a float can tell apart
READABLE_BITS = 100  # about 30 digits
PRINTABLE_BITS = 14_000  # Python refuses to print an integer of over 4,300 digits


class Exact(Fraction):
    """A `Fraction` that always prints, and that takes a float's format on every Python.

    >>> Exact(77, 1352)
    77/1352 ≈ 0.0569527
    >>> f"{Exact(77, 1352):.1%}", str(Exact(1, 3**10_000))
    ('5.7%', '6.12989e-4772')
    """

    __slots__ = ()

    def _bits(self) -> int:
        return max(self.numerator.bit_length(), self.denominator.bit_length())

    def __str__(self) -> str:
        return significant(self) if self._bits() > PRINTABLE_BITS else super().__str__()

    def __repr__(self) -> str:
        rounded = significant(self)
        if self._bits() > READABLE_BITS:
            return f"≈ {rounded}"
        if self.denominator == 1:
            return str(self)
        return f"{self} {'=' if Fraction(rounded) == self else '≈'} {rounded}"

    def round(self, decimals: int = 0, out: None = None) -> float:
        """For `np.round`, which calls this."""
        return float(round(self, decimals))

    def __format__(self, spec: str, /) -> str:
        if not spec or not (spec[-1] in "eEfFgG%" or "." in spec):
            return format(str(self), spec)
        fits_a_float = not self or 1e-300 < abs(self) < 1e300
        return format(float(self) if fits_a_float else to_decimal(self, 17), spec)


def _staying_exact(operation: Callable[..., object]) -> Callable[..., object]:
    def wrapped(*operands: object) -> object:
        result = operation(*operands)
        return Exact(result) if type(result) is Fraction else result

    return wrapped


# Fraction's arithmetic returns plain fractions, so 1 - birthday(...) could not be printed.
for _name in (
    "add",
    "radd",
    "sub",
    "rsub",
    "mul",
    "rmul",
    "truediv",
    "rtruediv",
    "pow",
    "neg",
    "abs",
):
    setattr(Exact, f"__{_name}__", _staying_exact(getattr(Fraction, f"__{_name}__")))


def _reading_floats(comparison: Callable[..., Any]) -> Callable[..., Any]:
    def wrapped(self: Exact, other: object) -> Any:
        is_short = isinstance(other, float) and self._bits() <= SHORT_BITS
        return comparison(self, self if is_short and float(self) == other else other)

    return wrapped


# The float 0.3 is a little under 3/10, but whoever writes x <= 0.3 means three tenths.
for _name in ("eq", "lt", "le", "gt", "ge"):
    setattr(Exact, f"__{_name}__", _reading_floats(getattr(Fraction, f"__{_name}__")))


def _as_a_float(function: Callable[[float], float]) -> Callable[[Exact], float]:
    return lambda self: function(float(self))


# Given an object, np.sqrt and its like call the method of their own name.
for _name in ("sqrt", "cbrt", "exp", "expm1", "log", "log2", "log10", "log1p", "sin", "cos", "tan"):
    setattr(Exact, _name, _as_a_float(getattr(math, _name)))


def simplest_between(low: Fraction, high: Fraction) -> Fraction:
    """The fraction with the smallest denominator in [low, high], for 0 < low <= high."""
    # A continued fraction, in whole numbers because every float that is read comes through here.
    # The answer is (p x + q) / (r x + s), for the simplest x from a / b to c / d.
    a, b, c, d = *low.as_integer_ratio(), *high.as_integer_ratio()
    p, q, r, s = 1, 0, 0, 1
    while (ceiling := -(-a // b)) * d > c:
        units = ceiling - 1
        a, b, c, d = d, c - units * d, b, a - units * b
        p, q, r, s = p * units + q, p, r * units + s, r
    return Fraction(p * ceiling + q, r * ceiling + s)


def _from_float(value: float) -> Fraction:
    if value.is_integer():
        return Fraction(value)
    size = abs(Fraction(value))
    simplest = simplest_between(size * (1 - FLOAT_TOLERANCE), size * (1 + FLOAT_TOLERANCE))
    return simplest if value > 0 else -simplest


def plain_fraction(value: float) -> Fraction | None:
    """The fraction that a float stands for, or None if it looks rounded, as exp(-1) does.

    >>> plain_fraction(0.95), plain_fraction(1 / 3), plain_fraction(math.exp(-1))
    (Fraction(19, 20), Fraction(1, 3), None)
    """
    typed = f"{value:.9g}"
    if float(typed) == value:
        return Fraction(typed)
    read = _from_float(value)
    return read if abs(read.numerator) * read.denominator <= 10**8 else None


def _as_fraction(value: object) -> Fraction | None:
    if type(value) is int or isinstance(value, Integral):
        return Fraction(int(value))  # a numpy integer would overflow
    if isinstance(value, Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    if isinstance(value, Decimal):
        return Fraction(value) if value.is_finite() else None
    if isinstance(value, AnyReal) and math.isfinite(value):
        return _from_float(float(value))
    return None


def _refusal(
    name: str, kind: str, value: object, low: Real | None, high: Real | None, above: bool = False
) -> ValueError:
    def show(bound: Real) -> str:
        return f"{bound:,}" if isinstance(bound, int) and bound < 10**30 else significant(bound)

    if low is None:
        bounds = "" if high is None else f" of at most {show(high)}"
    elif above:
        bounds = f" above {show(low)}" + ("" if high is None else f" and at most {show(high)}")
    else:
        bounds = (
            f" of at least {show(low)}" if high is None else f" from {show(low)} to {show(high)}"
        )
    given = str(Exact(value)) if isinstance(value, Fraction | int) else repr(value)
    return ValueError(f"{name} must be {kind}{bounds}, not {given[:40]}.")


def exact(
    value: object,
    name: str,
    low: Real | None = None,
    high: Real | None = None,
    *,
    above: bool = False,
) -> Fraction:
    """Read a number as a fraction in [low, high], or in (low, high] with `above`.

    A float is read as the simplest fraction within a relative 1e-12.

    >>> exact(0.15, "p"), exact(1 / 3, "p")
    (Fraction(3, 20), Fraction(1, 3))
    """
    result = value if type(value) is Fraction else _as_fraction(value)
    if (
        result is None
        or (low is not None and (result <= low if above else result < low))
        or (high is not None and result > high)
    ):
        raise _refusal(name, "a finite number", value, low, high, above)
    return result


def whole(value: object, name: str, low: int = 0, high: int | None = None) -> int:
    """Read a whole number in [low, high]. `1e6` and numpy's integers count."""
    result = _as_fraction(value)
    if (
        result is None
        or result.denominator != 1
        or result < low
        or (high is not None and result > high)
    ):
        raise _refusal(name, "a whole number", value, low, high)
    return result.numerator


def hundredths(value: object, name: str, low: Real, high: Real) -> int:
    """Read a multiplier or an amount as whole hundredths, where floor(1.15 * 100) gives 114."""
    scaled = 100 * exact(value, name, exact(low, "low"), exact(high, "high"))
    if scaled.denominator != 1:
        raise ValueError(f"{name} must be in whole hundredths, such as 1.25, not {value}.")
    return scaled.numerator


def interval(value: object, name: str, low: Real, high: Real) -> tuple[Fraction, Fraction]:
    """Read a pair (least, most) within [low, high]."""
    if not isinstance(value, tuple | list) or len(value) != 2:
        raise ValueError(f"{name} must be a pair of numbers, (least, most), not {value!r}.")
    least = exact(value[0], f"The least {name}", low, high)
    return least, exact(value[1], f"The most {name}", least, high)


def flag(value: object, name: str) -> bool:
    """Read True or False. The word "no" would otherwise count as true."""
    if value not in (True, False):
        raise ValueError(f"{name} must be True or False, not {value!r}.")
    return bool(value)


def one_of(value: object, name: str, options: Iterable[str]) -> str:
    if not isinstance(value, str) or value not in options:
        raise ValueError(f"{name} must be {' or '.join(map(repr, options))}, not {value!r}.")
    return value


def read_chances(chances: list[object]) -> list[Fraction]:
    """Read chances that must sum to 1, forgiving only the rounding of floats."""
    read = [exact(chance, "A chance", 0, 1) for chance in chances]
    missing = 1 - sum(read, Fraction(0))
    if missing:
        rounded = any(not isinstance(chance, Rational) for chance in chances)
        if not rounded or abs(missing) > 2 * FLOAT_TOLERANCE:
            raise ValueError(
                f"Chances must sum to 1, but these sum to {significant(1 - missing, 13)}. "
                "List every outcome once, and write a third as 1/3, not 0.33."
            )
        read[max(range(len(read)), key=read.__getitem__)] += missing
    return read
