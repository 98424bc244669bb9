import pickle
from fractions import Fraction
from itertools import count
from math import ceil

import numpy as np
import pytest
from hypothesis import given, strategies as st

from casinomath import Chance
from casinomath.core.exact import Exact, simplest_between
from casinomath.games import CopyCards


def test_floats_are_read_as_the_fractions_that_were_meant():
    chance = Chance([(0.15, "a"), (1 / 3, "b"), (1 - 0.15 - 1 / 3, "c")])
    assert [p for p, _ in chance.outcomes] == [Fraction(3, 20), Fraction(1, 3), Fraction(31, 60)]


@given(st.floats(0, 1))
def test_any_float_and_its_complement_sum_to_one(p):
    outcomes = {state: chance for chance, state in Chance([(p, "a"), (1 - p, "b")]).outcomes}
    assert sum(outcomes.values()) == 1
    assert float(outcomes.get("a", 0)) == pytest.approx(p, abs=3e-12)


@given(st.lists(st.fractions(Fraction(1, 300), 9, max_denominator=300), min_size=2, max_size=2))
def test_the_simplest_fraction_is_the_first_found_by_trying_each_denominator(ends):
    low, high = sorted(ends)
    tries = (Fraction(ceil(low * denominator), denominator) for denominator in count(1))
    assert simplest_between(low, high) == next(each for each in tries if each <= high)


def test_numpy_numbers_become_plain_ones():
    game = CopyCards(np.int64(60), np.int32(10), returns=np.float64(2.5))
    assert repr(game) == "CopyCards(deck=60, returns=5/2)"
    assert type(game.deck) is int


def test_a_huge_fraction_prints_as_a_decimal():
    huge = Exact(2**20_000 + 1, 3 * 2**20_000)
    assert (str(huge), repr(huge), f"{huge:.2f}") == ("0.333333", "≈ 0.333333", "0.33")
    assert (str(1 - huge), f"{-3 * huge / 2:.0%}") == ("0.666667", "-50%")
    assert pickle.loads(pickle.dumps(Exact(1, 3))) == Fraction(1, 3)
