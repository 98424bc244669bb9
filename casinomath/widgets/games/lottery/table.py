"""The lottery and keno tables: a ticket to mark, and balls that come out one by one."""

from collections.abc import Mapping
from copy import copy
from typing import Any, cast

from casinomath.core.formats import Real, number, percent, plural, points, scientific
from casinomath.core.game import Game
from casinomath.games.lottery import CasinoKeno, Lottery, TicketGame
from casinomath.theory import hypergeometric

from ...framework.blocks import Block, Button, Part, buttons, grid, matrix, note, scene, stand_in
from ...table.animated import AnimatedTable, Round
from .text import TicketText

DRAW_MS = 4_200
NO_CHART = (
    "There is no chart of other possible runs, because the top prize would hide the small ones. "
    "Luck averages zero, but it is usually negative here, because large prizes are so rare."
)


def _sizes(game: TicketGame) -> list[int]:
    """How many numbers a ticket may have."""
    return sorted(game.usual_pays) if game.pays is None else [len(game.numbers)]


def _listed(numbers: list[int]) -> str:
    return ", ".join(map(str, sorted(numbers))) or "none"


def _one_in(chance: Real) -> str:
    if not chance:
        return "never"
    tries = 1 / chance
    return f"1 in {scientific(tries) if tries > 10**9 else number(tries, int(tries < 100))}"


class TicketTable(AnimatedTable):
    text_type = TicketText
    game: TicketGame
    draw_label, compared_with = "Draw the balls", "these tickets"
    columns = 7

    def __init__(self, *arguments: Any, **named: Any) -> None:
        self.marks: list[int] = []  # the oldest first
        self.is_own_ticket = False
        super().__init__(*arguments, **named)

    def chosen_game(self) -> Game:
        game = copy(cast(TicketGame, super().chosen_game()))
        marks = self.marks if self.is_own_ticket else game.numbers
        self.marks = [mark for mark in marks if mark <= game.balls][-_sizes(game)[-1] :]
        if len(self.marks) in _sizes(game):
            game.numbers = tuple(self.marks)
        return game

    def progress(self) -> dict[str, Any]:
        return {**super().progress(), "marks": list(self.marks) if self.is_own_ticket else None}

    def restore(self, saved: Mapping[str, Any]) -> None:
        self.is_own_ticket = saved["marks"] is not None
        self.marks = [int(mark) for mark in saved["marks"] or ()]
        super().restore(saved)

    def changed(self, name: str) -> None:
        if name == "numbers" and self.between_rounds:
            self.is_own_ticket = False
        super().changed(name)

    @property
    def is_filled_in(self) -> bool:
        return len(self.marks) in _sizes(self.game)

    def move(self, verb: str, detail: str) -> None:
        if verb == "mark":
            others = [mark for mark in self.marks if mark != int(detail)]
            self.marks = others if others != self.marks else [*others, int(detail)]
        elif verb == "random":
            self.offer_undo("Your numbers have been replaced.")
            size = len(self.marks) if self.is_filled_in else _sizes(self.game)[-1]
            self.marks = self.rng.sample(range(1, self.game.balls + 1), size)
        elif verb == "clear":
            self.offer_undo("Your ticket has been cleared.")
            self.marks = []
        else:
            super().move(verb, detail)
            return
        self.is_own_ticket = True
        self.table.switch(self.chosen_game())
        self.clear_round()

    def next_round(self) -> Round:
        balls = self.rng.sample(range(1, self.game.balls + 1), self.game.drawn)
        return Round((len(balls), len(set(balls) & set(self.marks))), balls)

    def duration_ms(self, played: Round) -> int:
        return DRAW_MS

    def can_take_over(self) -> bool:
        return self.is_filled_in and super().can_take_over()

    def moves(self) -> list[Button]:
        if self.is_filled_in:
            return super().moves()
        return [Button("draw", self.draw_label, False, True)]

    def story(self) -> str:
        if self.table.in_round:
            return "The balls are coming out…"
        if self.round:
            hits = [ball for ball in self.round.record if ball in self.marks]
            balls = "ball" if len(hits) == 1 else "balls"
            found = f"{plural(len(hits), 'match', 'matches')}: {balls} {_listed(hits)}."
            return found if hits else "No matches."
        if not self.is_filled_in:
            missing = _sizes(self.game)[0] - len(self.marks)
            return f"Mark {plural(missing, 'more number' if self.marks else 'number')}."
        return f"Your ticket: {_listed(self.marks)}."

    def picture(self) -> Block:
        game, most = self.game, _sizes(self.game)[-1]
        advice = f"Mark {'up to ' * (len(_sizes(game)) > 1)}{plural(most, 'number')}."
        if len(self.marks) == most:
            advice = "A new mark replaces your oldest one."
        balls = self.round.record if self.round else []
        drawn = f" Drawn: {_listed(balls)}." if balls and not self.table.in_round else ""
        return scene(
            "lottery-ticket",
            f"A ticket of {game.balls} numbers. Marked: {_listed(self.marks)}.{drawn}",
            size=game.balls,
            columns=self.columns,
            marks=sorted(self.marks),
            advice=advice,
            places=game.drawn,
            balls=balls,
            replay=self.replay(),
            presses=[f"mark:{n + 1}" for n in range(game.balls) if self.between_rounds],
        )

    def _pay_table(self) -> Block | None:
        if not self.is_filled_in:
            return None
        game = self.game
        chances = hypergeometric(game.balls, len(game.numbers), game.drawn)
        rows = [(k, points(pay), _one_in(chances[k])) for k, pay in sorted(game.prizes.items())]
        ticket, rtp = plural(len(game.numbers), "number"), percent(self.table.odds.rtp)
        caption = f"For a stake of 1 on {ticket}. The exact RTP is {rtp}."
        return grid(("Matches", "Return", "Chance"), rows, caption)

    def below_moves(self) -> list[Part]:
        at_random = Button("random", "Random numbers", self.between_rounds)
        clear = Button("clear", "Clear", self.between_rounds and bool(self.marks))
        return [buttons(at_random, clear), self._pay_table()]

    def parts(self) -> list[Part]:
        table = self.table
        if table.rounds and self.runs_shown[0] != table.rounds:
            runs = table.might_have_been()
            # A grid that reaches the top prize can put every ordinary run on one point.
            if runs.coarse and runs.step > table.rounds * table.stake / 4:
                self.runs_shown = (table.rounds, [None, note(NO_CHART)])
        return super().parts()

    def still_picture(self) -> list[Part]:
        numbers = range(1, self.game.balls + 1)
        cells = [(f"[{n}]", "teal") if n in self.marks else (str(n), "") for n in numbers]
        rows = [("", cells[n : n + self.columns]) for n in range(0, len(cells), self.columns)]
        ticket = matrix([], rows, "The ticket, with its marks in brackets")
        return [stand_in(ticket), self._pay_table()]


class LotteryTable(TicketTable):
    games, game_name = (Lottery,), "Lottery"


class CasinoKenoTable(TicketTable):
    games, game_name = (CasinoKeno,), "Casino keno"
    columns = 10
