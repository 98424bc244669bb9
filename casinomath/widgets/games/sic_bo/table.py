"""The sic bo table: a layout that takes several chips, and three dice."""

from typing import Any, cast

from casinomath.core.formats import percent, significant
from casinomath.core.game import Game
from casinomath.games import SicBo
from casinomath.games.sic_bo import PAYS, ROLLS, Dice, times_paid

from ...framework.blocks import Block, Part, Stat, fold, grid, scene, stats
from ...table.animated import Round
from ...table.chips import ChipTable
from .text import SicBoText

MOST_NAMED, SHAKE_MS = 4, 900
HEADINGS = {
    "main": "Small and Big lose to a triple",
    "double": "Two or more of this face",
    "triple": "Three of this face",
    "total": "The total",
    "both": "Both of these faces",
    "single": "One face: paid for each die that shows it",
}
MAIN = {"small": "Small 4–10", "any triple": "Any triple", "big": "Big 11–17"}
DICE_DRAWN = {"double": 2, "triple": 3, "both": 1, "single": 1}


def _area(bet: str) -> str:
    return "main" if bet in MAIN else "both" if " and " in bet else bet.split()[0]


def _marking(bet: str) -> dict[str, Any]:
    """What is painted on a bet's place: words, or dice."""
    numbers, area = [int(word) for word in bet.split() if word.isdigit()], _area(bet)
    if area in DICE_DRAWN:
        return {"faces": numbers * DICE_DRAWN[area], "label": ""}
    return {"faces": [], "label": MAIN.get(bet) or str(numbers[0])}


MARKINGS = {area: {bet: _marking(bet) for bet in PAYS if _area(bet) == area} for area in HEADINGS}


class SicBoTable(ChipTable):
    games, text_type = (SicBo,), SicBoText
    game: SicBo
    game_name, draw_label = "Sic bo", "Roll"

    def chosen_game(self) -> Game:
        given = cast(SicBo, super().chosen_game())
        if self.placed is None:
            self.placed = list(given.chips.items())
        return SicBo(self.stacks(), given.pays) if self.placed else given

    def duration_ms(self, played: Round) -> int:
        return SHAKE_MS

    def _dice(self) -> Dice:
        """The roll on show, once it has been settled."""
        return cast(Dice, self.round.end) if self.round and not self.table.in_round else ()

    def story(self) -> str:
        chips, dice = self.game.chips, self._dice()
        if self.table.in_round:
            return "Rolling…"
        if dice:
            won = [bet for bet in chips if times_paid(bet, dice)]
            paid = f" Paid: {'; '.join(won)}." if won and len(chips) > 1 else ""
            return f"{dice[0]}, {dice[1]} and {dice[2]}: a total of {sum(dice)}.{paid}"
        if not self.placed:
            return "Tap the layout to place a chip."
        if len(chips) == 1:
            return f"Your whole stake is on “{self.game.bet}”."
        shares = "; ".join(f"{significant(count)} on {bet}" for bet, count in chips.items())
        listed = f": {shares}" if len(chips) <= MOST_NAMED else ""
        return f"Your stake is shared among {significant(sum(chips.values()))} chips{listed}."

    def picture(self) -> Block:
        chips, dice = self.game.chips if self.placed else {}, self._dice()
        spots = {
            bet: {
                "pays": f"{significant(pay)} to 1",
                "chips": significant(chips[bet]) if bet in chips else "",
                "won": bool(dice and times_paid(bet, dice)),
            }
            for bet, pay in self.game.pays.items()
        }
        areas = [
            {
                "name": area,
                "heading": HEADINGS[area],
                "spots": [{"bet": bet, **marking, **spots[bet]} for bet, marking in bets.items()],
            }
            for area, bets in MARKINGS.items()
        ]
        return scene(
            "sic-bo",
            "The sic bo layout. The arrow keys move between its bets.",
            areas=areas,
            dice=dice,
            replay=self.replay(),
            presses=[f"chip:{bet}" for bet in PAYS if self.can_add],
        )

    def _counts(self) -> Block:
        profit = self.table.odds.profit
        chances = {
            "Gain": 1 - profit.at_most(0),
            "Break even": profit[0],
            "Lose": 1 - profit.at_least(0),
        }
        counts = (
            Stat(name, f"{round(chance * len(ROLLS))} rolls", f"{percent(chance)}, exact")
            for name, chance in chances.items()
        )
        return fold(f"Count all {len(ROLLS)} rolls for these chips", stats(*counts))

    def below_moves(self) -> list[Part]:
        return [self.removal_buttons(), self._counts() if self.placed else None]

    def still_picture(self) -> list[Part]:
        rows: dict[tuple[str, str], list[str]] = {}
        for bet, pay in self.game.pays.items():
            rows.setdefault((_area(bet), f"{significant(pay)} to 1"), []).append(bet)
        named = [
            (HEADINGS[area] if len(bets) == len(MARKINGS[area]) else ", ".join(bets), pay)
            for (area, pay), bets in rows.items()
        ]
        return [grid(("Bet", "Pays"), [(b.capitalize(), pay) for b, pay in named], "The layout")]
