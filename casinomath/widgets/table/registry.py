"""Finding a game's table. That of `games/NAME` is in `widgets/games/NAME/table.py`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from casinomath.core.formats import Real
from casinomath.core.game import Game, Strategy
from casinomath.core.user_code.calls import make_game

from ..framework.controls import Control
from ..framework.hosts import show

if TYPE_CHECKING:  # most pages import `play` as they start, but open with a guess
    from .controller import TableController


def _tables_beside(game: Game) -> list[type[TableController]]:
    from .controller import TableController

    home = type(game).__module__
    if not home.startswith("casinomath.games."):
        return []
    folder = f"casinomath.widgets.games.{home.split('.')[2]}"
    if not (find_spec(folder) and find_spec(f"{folder}.table")):
        return []
    named = vars(import_module(f"{folder}.table")).values()
    return [kind for kind in named if isinstance(kind, type) and issubclass(kind, TableController)]


def table_for(game: Game, terminal: bool = False) -> type[TableController]:
    """The table whose `games` lists it. A subclass may keep other states, so it gets no scene."""
    from .generic import GenericTable, PlainTable

    for table in _tables_beside(game):
        if type(game) in table.games and (terminal or not table.terminal_only):
            return table
    return PlainTable if terminal else GenericTable


def game_maker(
    game: Game | Callable[..., Game], rules: Mapping[str, Control]
) -> tuple[Callable[..., Game], Game]:
    """A function from the controls' values to a game, and the game that it makes at first."""
    if rules and not callable(game):
        raise ValueError(
            "To change the rules with controls, pass the game's class, without brackets."
        )
    for name, control in rules.items():
        if not isinstance(control, Control):
            raise ValueError(
                f"{name} must be a control, such as a Slider. A fixed rule goes to the game."
            )
    make: Callable[..., Game] = game if callable(game) else lambda: game
    first = make_game(make, **{name: c.meaning(c.value) for name, c in rules.items()})
    return make, first


def play(
    game: Game | Callable[..., Game],
    /,
    *,
    strategies: Mapping[str, Strategy | None] | None = None,
    title: str | None = None,
    seed: int | None = None,
    balance: Real = 100,
    stake: Real = 10,
    **rules: Control,
) -> Any:
    """A table at which to play any game.

    To let the reader change the rules, pass the game's class and a control for each argument:
    `play(CopyCards, deck=Slider("Deck", range(10, 101), 52))`. `strategies` names the ways in
    which the Play buttons can choose. Without a seed, each reader gets their own.
    """
    make, first = game_maker(game, rules)
    return show(table_for(first)(make, rules, strategies, title, seed, balance, stake))
