"""A table where each player picks a die. The rules are those of the class that it is given."""

from collections.abc import Callable
from typing import Any

from casinomath.core.game import Chance, Choice, Game

from ...framework.blocks import Block, Button, Part, grid, scene, stand_in
from ...framework.controls import Control
from ...framework.hosts import show
from ...table.controller import TableController
from ...table.registry import game_maker

NOT_A_DUEL = (
    "This table needs a game like the Risk chapter's DiceDuel, with a dict of dice, whose state "
    "is (your die, the other die, the roll). Use play(game) for any other."
)


class DuelTable(TableController):
    game_name = "Pick a die"
    rounds_per_click, rounds_per_tick = 10, 100

    def _opening(self) -> Any:
        return self.game.step(self.game.start())

    def _on_offer(self) -> list[str]:
        """If you pick first, a pick also starts the round."""
        table = self.table
        if self.to_play or not (table.in_round or table.can_bet()):
            return []
        step = table.step if table.in_round else self._opening()
        return list(step.options) if isinstance(step, Choice) and step.player == 1 else []

    def move(self, verb: str, detail: str) -> None:
        if not self.table.in_round:
            self.table.bet()
        if verb == "choose":
            self.table.choose(detail)
        elif isinstance(self.table.step, Chance) and verb == "draw":
            self.table.draw()

    def moves(self) -> list[Button]:
        if self._on_offer():
            return [Button("draw", "Roll", enabled=False, primary=True)]
        (first,) = super().moves()
        if first.name != "draw":
            return [first]
        if self.table.in_round:
            return [first._replace(label="Roll")]
        name = "draw" if isinstance(self._opening(), Chance) else "start"
        return [first._replace(name=name, label="Let the computer pick")]

    def picture(self) -> Block:
        mine, theirs, roll = self.table.state
        holders = {mine: "You", theirs: "Computer"}
        rolled = dict(zip((mine, theirs), roll or (), strict=False))
        dice = [
            {"name": name, "faces": faces, "holder": holders.get(name), "rolled": rolled.get(name)}
            for name, faces in self.game.dice.items()
        ]
        presses = [f"choose:{name}" for name in self._on_offer()]
        return scene("dice-duel", "The dice to pick from.", dice=dice, presses=presses)

    def story(self) -> str:
        mine, theirs, roll = self.table.state
        if roll:
            return f"Your {mine} shows {roll[0]}, and the computer's {theirs} shows {roll[1]}."
        if mine:
            return f"You have {mine}, and the computer has {theirs}."
        if theirs:
            return f"The computer takes {theirs}. Pick your die."
        return "Pick a die." if self._on_offer() else ""

    def still_picture(self) -> list[Part]:
        rows = [(name, ", ".join(map(str, faces))) for name, faces in self.game.dice.items()]
        return [stand_in(grid(("Die", "Faces"), rows))]


def duel_table(
    game: Game | Callable[..., Game],
    /,
    *,
    title: str | None = None,
    seed: int | None = None,
    **rules: Control,
) -> Any:
    """A table of dice to pick from, for the Risk chapter's `DiceDuel` or your own version of it.

    It takes controls as `play` does.
    """
    make, first = game_maker(game, rules)
    start = first.start()
    has_dice = isinstance(getattr(first, "dice", None), dict)
    if not (has_dice and isinstance(start, tuple) and len(start) == 3):
        raise ValueError(NOT_A_DUEL)
    return show(DuelTable(make, rules, None, title, seed))
