"""Tables at which the player puts chips on a layout before each round."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from ..framework.blocks import Block, Button, buttons
from .animated import AnimatedTable

MOST_CHIPS = 99


class ChipTable(AnimatedTable):
    """A subclass's `chosen_game` fills `placed` while it is None, and makes a game of `stacks`."""

    take_back_name = "take-back"

    def __init__(self, *arguments: Any, **named: Any) -> None:
        self.placed: list[tuple[str, Fraction]] | None = None
        super().__init__(*arguments, **named)

    def stacks(self) -> dict[Any, Fraction]:
        """The chips on each bet."""
        chips: dict[Any, Fraction] = {}
        for bet, amount in self.placed or ():
            chips[bet] = chips.get(bet, 0) + amount
        return chips

    @property
    def can_add(self) -> bool:
        return self.between_rounds and len(self.placed or ()) < MOST_CHIPS

    def bet_at(self, spot: str) -> str:
        """Scene: the bet that a tap on this place of the layout makes."""
        return spot

    def progress(self) -> dict[str, Any]:
        chips = [[bet, str(amount)] for bet, amount in self.placed or ()]
        return {**super().progress(), "chips": chips}

    def restore(self, saved: Mapping[str, Any]) -> None:
        self.placed = [(str(bet), Fraction(amount)) for bet, amount in saved["chips"]]
        super().restore(saved)

    def changed(self, name: str) -> None:
        if name == "bet" and self.between_rounds:
            self.placed = None
        super().changed(name)

    def move(self, verb: str, detail: str) -> None:
        placed = self.placed or []
        if verb == "chip":
            self.placed = [*placed, (self.bet_at(detail), Fraction(1))]
        elif verb == self.take_back_name:
            self.placed = placed[:-1]
        elif verb == "clear":
            self.offer_undo("Your chips have been cleared.")
            self.placed = []
        else:
            super().move(verb, detail)
            return
        self.table.switch(self.chosen_game())
        self.clear_round()

    def can_take_over(self) -> bool:
        return bool(self.placed) and super().can_take_over()

    def moves(self) -> list[Button]:
        return super().moves() if self.placed else [Button("draw", self.draw_label, False, True)]

    def removal_buttons(self) -> Block:
        can_remove = bool(self.placed) and self.between_rounds
        take_back = Button(self.take_back_name, "Take one back", can_remove)
        return buttons(take_back, Button("clear", "Clear", can_remove))
