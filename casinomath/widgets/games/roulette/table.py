"""The roulette table: a layout that takes several chips, and the wheel."""

from collections.abc import Hashable
from typing import Any, cast

from casinomath.core.formats import percent, significant
from casinomath.core.game import Game
from casinomath.games import Roulette
from casinomath.games.roulette import OUTSIDE, SHAPES, block, colour_of, layout

from ...framework.blocks import Block, Part, Stat, note, scene
from ...framework.controls import Select
from ...table.chips import ChipTable
from ..wheels.table import WheelTable, exact_figures
from .text import RouletteText

NAMED = {
    "One number (returns 36)": "single",
    "Split in a row of three (18)": "split along",
    "Split between rows (18)": "split across",
    "Street of three (12)": "street",
    "Corner of four (9)": "corner",
    "Six line (6)": "six line",
}
ON_ZERO = {  # by the zero that was tapped and the zeros on the wheel, in the order of SHAPES
    ("0", 1): ("0", "0-1", "0-2", "0-1-2", "0-1-2-3", "0-1-2-3"),
    ("0", 2): ("0", "0-00", "0-1", "0-1-2", "0-00-1-2-3", "0-00-1-2-3"),
    ("00", 2): ("00", "0-00", "00-3", "00-2-3", "0-00-1-2-3", "0-00-1-2-3"),
}
LABELS = {
    "low": "1–18",
    "high": "19–36",
    "dozen 1": "1st 12",
    "dozen 2": "2nd 12",
    "dozen 3": "3rd 12",
}
PAINTED = {"red": "red", "black": "black"}
EVEN_MONEY = ("low", "even", "red", "black", "odd", "high")

Box = tuple[float, float, float, float]  # along the table and across it, then both sizes


def _box(spot: str, zeros: int) -> Box:
    """Where a number or an outside bet lies. The zeros are at 0 along, and street n at n."""
    if spot in ("0", "00"):
        return 0, 1.5 * (spot == "00"), 1, 3 / zeros
    if spot.isdigit():
        street, place = divmod(int(spot) - 1, 3)
        return street + 1, place, 1, 1
    if spot in EVEN_MONEY:
        return 1 + 2 * EVEN_MONEY.index(spot), -2, 2, 1
    place = int(spot[-1]) - 1
    return (1 + 4 * place, -1, 4, 1) if spot.startswith("dozen") else (13, place, 1, 1)


def _chip_spot(bet: str, zeros: int) -> tuple[float, float]:
    """A chip sits on the line or corner that its numbers share, or at the end of a street."""
    boxes = [_box(spot, zeros) for spot in bet.split("-")]
    if len(boxes) == 1:  # off centre, so that the label still shows
        along, across, length, width = boxes[0]
        nudge_along, nudge_across = 0.27 * (length > 1) * length, 0.3 * (length == 1)
        return along + length / 2 + nudge_along, across + width / 2 + nudge_across
    along = (max(box[0] for box in boxes) + min(box[0] + box[2] for box in boxes)) / 2
    start, end = max(box[1] for box in boxes), min(box[1] + box[3] for box in boxes)
    return along, 0 if start - end > 0.75 else (start + end) / 2


class RouletteTable(ChipTable, WheelTable):
    games, text_type = (Roulette,), RouletteText
    game: Roulette
    game_name, take_back_name = "Roulette", "undo"

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.add_controls({"shape": Select("Tapping a number bets on", NAMED)})

    def chosen_game(self) -> Game:
        given = cast(Roulette, super().chosen_game())
        placed = list(given.chips.items()) if self.placed is None else self.placed
        self.placed = [chip for chip in placed if chip[0] in layout(given.zeros)]
        return Roulette(self.stacks(), given.zeros) if self.placed else given

    def bet_at(self, spot: str) -> str:
        shape = self.value("shape")
        if (spot, self.game.zeros) in ON_ZERO:
            return ON_ZERO[spot, self.game.zeros][list(SHAPES).index(shape)]
        if not spot.isdigit():
            return spot
        (street, place), (streets, places) = divmod(int(spot) - 1, 3), SHAPES[shape]
        return block(min(street, 12 - streets), min(place, 3 - places), streets, places)

    def wedge(self, kind: Hashable) -> tuple[str, str]:
        return str(kind), colour_of(kind)

    def invitation(self) -> str:
        if not self.placed:
            return "Tap the layout to place a chip."
        chips = sum(self.game.chips.values())
        if len(self.game.chips) == 1:
            return f"Your whole stake is on {self.game.bet}."
        return f"Your stake is shared equally among {significant(chips)} chips."

    def _layout(self) -> Block:
        zeros, chips = self.game.zeros, self.game.chips if self.placed else {}
        spots = ["0", "00"][:zeros] + [str(number) for number in range(1, 37)] + list(OUTSIDE)
        came_up = self.game.ring[self.round.end] if self.round and not self.table.in_round else ""
        cells = [
            {
                "spot": spot,
                "label": LABELS.get(spot, spot.replace("column", "col.")),
                "paint": colour_of(spot) if spot.isdigit() else PAINTED.get(spot, ""),
                "box": _box(spot, zeros),
                "won": spot == came_up,
            }
            for spot in spots
        ]
        told = ", ".join(f"{significant(count)} on {bet}" for bet, count in chips.items())
        return scene(
            "roulette-layout",
            f"The layout. Chips: {told or 'none'}. Next: {self.value('shape')}.",
            cells=cells,
            chips=[[*_chip_spot(bet, zeros), significant(count)] for bet, count in chips.items()],
            presses=[f"chip:{spot}" for spot in spots if self.can_add],
        )

    def above_picture(self) -> list[Part]:
        profit = self.table.odds.profit
        ahead = Stat("Chance of a profit", percent(1 - profit.at_most(0)), "exact")
        return [
            self.inputs(*self.rules, "shape", enabled=self.between_rounds),
            self._layout(),
            self.removal_buttons(),
            exact_figures(self, ahead) if self.placed else note("There are no chips on the table."),
        ]
