"""What the odds of any game can be asked, however they were found."""

from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from functools import cached_property
from reprlib import repr as brief
from typing import TYPE_CHECKING, Any, cast

from .distribution import Distribution
from .errors import GameError, TooLargeError
from .exact import Exact
from .formats import Summary, number, percent, plural, signed
from .game import Game, State, Strategy

if TYPE_CHECKING:
    from .solve.length import Length


class Policy(dict[Hashable, str]):
    """A strategy written out as a table. Read it as a dict, or pass it on as a function."""

    rules: type = object
    """The kind of game whose keys these are."""

    def __hash__(self) -> int:  # type: ignore[override]
        return id(self)  # a table groups its rounds by strategy

    def of(self, rules: Game) -> "Policy":
        self.rules = type(rules)
        return self

    def __call__(self, key: Hashable) -> str:
        if key not in self:
            raise GameError(f"This strategy has no action for {brief(key)}. Is it another game's?")
        return self[key]


class AskedPolicy(Policy):
    """A strategy with too many keys to list. It answers for each when it is asked."""

    def __init__(self, answer: Strategy) -> None:
        self._answer = answer

    def __call__(self, key: Hashable) -> str:
        return self._answer(key)

    __missing__ = __call__

    def __bool__(self) -> bool:
        return True

    def __repr__(self) -> str:
        return "A strategy with too many choices to list. Call it with a key."


class Analysis(Summary):
    """What one round is worth, per unit of initial stake. `analyze` makes one.

    A game's own solver is a subclass that supplies `profit` and, if the game has choices,
    `action_values`. The game's `own_analysis` returns it.
    """

    kind = "exact"
    """How the odds were found: "exact", "floating point" or, at a table, "estimate"."""
    is_sampled = False
    """Whether the chances in `profit_or_sample` were simulated."""
    error: float = 0
    """`ev` is certain to be within this of the truth."""
    ready = True
    """False while an estimate has rounds left to play."""

    def __init__(self, game: Game, strategy: Strategy | None = None) -> None:
        self.game, self.given_strategy = game, strategy
        self.rules = game
        """What was solved: the game itself, or with `observe`, the game of the player's beliefs."""

    @cached_property
    def profit(self) -> Distribution:
        """Every profit that a round can end with, and its chance."""
        raise NotImplementedError(f"{type(self).__name__} needs a profit.")

    @property
    def profit_or_sample(self) -> Distribution:
        """`profit`, or a simulation of it where only its mean is known."""
        return self.profit

    @property
    def ev(self) -> Fraction:
        """The expected profit."""
        return cast(Fraction, self.profit.mean)

    @property
    def rtp(self) -> Fraction:
        """The return to player, 1 + EV."""
        return 1 + self.ev

    @property
    def house_edge(self) -> Fraction:
        """What the house expects to keep, −EV."""
        return -self.ev

    @property
    def variance(self) -> Fraction:
        """The variance of the profit."""
        return cast(Fraction, self.profit.variance)

    @property
    def sd(self) -> float:
        """The standard deviation of the profit."""
        return self.profit.sd

    @property
    def standard_error(self) -> float:
        """How far `ev` typically is from the truth: 0 unless it is an estimate."""
        return 0

    @cached_property
    def strategy(self) -> Policy:
        """The action taken at each choice, by key.

        With `observe`, a key of best play has `seen`, `posterior` and `chance(test)`.
        """
        if self.game.too_large_to_explore:
            return AskedPolicy(self.given_strategy or self.best_action)
        return Policy()

    def best_action(self, key: Hashable) -> str:
        """The first of the actions that are best for whoever chooses here."""
        values = self.action_values(key)
        return (max if self.player(key) == 1 else min)(values, key=values.__getitem__)

    def player(self, key: Hashable) -> int:
        """Who chooses here: 1 or 2."""
        return 1

    @cached_property
    def ties(self) -> dict[Hashable, tuple[str, ...]]:
        """The choices at which several actions are equally good, with those actions."""
        return {}

    def action_values(self, key: Hashable) -> dict[str, Fraction]:
        """Player 1's expected profit after each action at a choice.

        Under a given strategy, only its own action is valued.
        """
        raise ValueError(f"There is no choice at {brief(key)}. The choices are in .strategy.")

    def _by_states(self) -> "Analysis":
        from .solve.analysis import GraphAnalysis

        if self.game.too_large_to_explore:
            raise TooLargeError(
                f"{self.game!r} has too many states to follow. Its profit is known."
            )
        return GraphAnalysis(self.game, self.given_strategy)

    @cached_property
    def endings(self) -> Distribution:
        """The chance of each final state, or of each final key if the game has a `key`."""
        return self._by_states().endings

    def length(self, count: Callable[[Any], object] | None = None) -> "Length":
        """How many steps a round takes: its `mean`, `variance`, `sd` and `chances(up_to)`.

        Every `Chance` counts, or else every step for whose key `count(key)` is true.

        >>> from casinomath import analyze
        >>> from casinomath.games import Craps
        >>> analyze(Craps(attempts=None)).length().mean
        557/165 ≈ 3.37576
        """
        return self._by_states().length(count)

    @cached_property
    def doubts(self) -> list[str]:
        """Signs that the rules do not say what was meant, such as a forgotten `observe`."""
        return []

    def to_frame(self) -> Any:
        """Each profit and its chance, as a pandas `DataFrame`."""
        return self.profit.to_frame()

    @cached_property
    def states(self) -> Mapping[Hashable, State]:
        """A state for each key that a round can reach. A game's own solver lists none."""
        return {}

    def stakes_needed(self, state: State) -> Fraction:
        """The most that a player in this state can be made to stake."""
        return Exact(1)

    def work_ahead(self) -> None:
        """Do some of what is otherwise left until it is asked for, so that no click waits."""
        _ = self.profit_or_sample, self.ev

    def summary(self) -> tuple[str, list[tuple[str, str]]]:
        rows = [
            ("Expected profit (EV)", f"{signed(self.ev, 4)} stakes"),
            ("Return to player (RTP)", percent(self.rtp, 2)),
            ("Standard deviation", f"{number(self.sd, 4)} stakes"),
            ("Chance of a profit", percent(self.profit.chance(lambda value: value > 0), 2)),
        ]
        if len(self.strategy):
            actions = ", ".join(dict.fromkeys(self.strategy.values()))
            if len(self.strategy) > 1:
                actions += f" ({plural(len(self.strategy), 'choice')}; see .strategy)"
            rows.append(("Best play" if self.given_strategy is None else "Strategy", actions))
        if self.ties:
            rows.append(("Ties", f"at {plural(len(self.ties), 'choice')}; see .ties"))
        rows += [("Check", doubt) for doubt in self.doubts]
        return f"{self.game!r}: {self.kind} odds, rounded", rows


class KnownOdds(Analysis):
    """The odds of a game with no choices, which it has worked out for itself."""

    def __init__(self, game: Game, profit: Distribution) -> None:
        super().__init__(game)
        self.profit = profit
