"""The book's formulas, apart from any one game."""

from typing import TYPE_CHECKING

from ..core import lazy

# A module of the same name would hide a function that was left until its first use.
from .birthday import birthday, people_needed
from .kelly import Kelly, growth_rate, kelly
from .ruin import Fate, ruin

if TYPE_CHECKING:
    from .beta import Beta
    from .crowd import Crowd
    from .dealing import deal
    from .discrete import geometric, hypergeometric, negative_binomial, poisson
    from .inference import (
        FitTest,
        chi_square_tail,
        chi_square_test,
        confidence_interval,
        critical_value,
        power,
        total_variation,
    )
    from .markov import MarkovChain
    from .normal import binomial, normal_approximation
    from .runs import chance_of_run, never_ahead
    from .staking import Plan
    from .stopping import Evening, Rule, Situation
    from .uniform_sums import irwin_hall
else:
    _LAZY = {
        "beta": "Beta",
        "crowd": "Crowd",
        "dealing": "deal",
        "discrete": "geometric hypergeometric negative_binomial poisson",
        "inference": "FitTest chi_square_tail chi_square_test confidence_interval critical_value "
        "power total_variation",
        "markov": "MarkovChain",
        "normal": "binomial normal_approximation",
        "runs": "chance_of_run never_ahead",
        "staking": "Plan",
        "stopping": "Evening Rule Situation",
        "uniform_sums": "irwin_hall",
    }
    __getattr__ = lazy.lazy_names(__name__, _LAZY)

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "Beta",
    "Crowd",
    "Evening",
    "Fate",
    "FitTest",
    "Kelly",
    "MarkovChain",
    "Plan",
    "Rule",
    "Situation",
    "binomial",
    "birthday",
    "chance_of_run",
    "chi_square_tail",
    "chi_square_test",
    "confidence_interval",
    "critical_value",
    "deal",
    "geometric",
    "growth_rate",
    "hypergeometric",
    "irwin_hall",
    "kelly",
    "negative_binomial",
    "never_ahead",
    "normal_approximation",
    "people_needed",
    "poisson",
    "power",
    "ruin",
    "total_variation",
]
