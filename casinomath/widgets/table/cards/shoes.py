"""What the card tables share: a coach's tally, and a deck that is not reshuffled."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, cast

from casinomath.core.exact import whole
from casinomath.core.formats import Real, number, percent, plural
from casinomath.core.game import Choice, Game, Pay
from casinomath.games.blackjack.cards import NAMES
from casinomath.games.shoe import CardGame, Shoe

from ...framework.blocks import Block, Part, Stat, group, matrix, note, stats, status
from ...framework.controls import Toggle
from ..controller import WARM_UP_MS, TableController
from .faces import CardFaces
from .text import CardText


class Deal(NamedTuple):
    """A round's cards in the order of dealing, and how many the shoe held when it began."""

    cards: list[int]
    left: int


class ShoeTable(TableController):
    """With `carry_over`, it shows the cards that are left, and prices them between rounds."""

    game: CardGame
    text_type = CardText
    rounds_per_deck_tick = 20
    verdict = ""  # the coach's, if there is one
    _changing_rules = False

    @property
    def _next_cards(self) -> Shoe:
        return cast(CardGame, self.table.next_game).cards

    def reset(self) -> None:
        super().reset()
        self.faces, self.last_deal = CardFaces(self.table.seed), Deal([], 0)
        self._priced: Game | None = None
        if self.game.carry_over:  # every round has new odds to work out
            self.rounds_per_click, self.rounds_per_tick = 0, self.rounds_per_deck_tick

    def chosen_game(self) -> Game:
        """A new bet or rule goes on with the same cards."""
        game = cast(CardGame, super().chosen_game())
        if self._changing_rules and game.carry_over:
            cards = self._next_cards
            return game.dealing_from(cards) if cards.full == game.cards.full else game
        return game

    def changed(self, name: str) -> None:
        self._changing_rules, cards = name in self.rules, self._next_cards
        try:
            super().changed(name)
        finally:
            self._changing_rules = False
        if self._next_cards != cards:  # the new rules came with a shoe of their own
            self.faces.seen.clear()

    def progress(self) -> dict[str, Any]:
        if not self.game.carry_over:
            return super().progress()
        seen = sorted(self.faces.seen.elements())
        return {**super().progress(), "left": list(self._next_cards.left), "seen": seen}

    def restore(self, saved: Mapping[str, Any]) -> None:
        super().restore(saved)
        if self.game.carry_over:
            full = self.game.cards.full
            left = (whole(n, "left", 0, most) for n, most in zip(saved["left"], full, strict=True))
            self.table.switch(self.game.dealing_from(Shoe(tuple(left), full)))
            self.faces.seen.update(map(int, saved["seen"]))

    def begin_move(self) -> None:
        super().begin_move()
        self._shuffles = 0

    def dealt_in_order(self) -> Sequence[int]:
        """Scene: the cards of the round on show, as the rules know them."""
        return self.game.dealt(self.table.state)

    def faces_of(self, dealt: Sequence[int], left: int) -> list[int]:
        """Scene: those cards, each as one of the 52."""
        return self.faces.assign(self.table.rounds + self.table.in_round, dealt, left)

    def _deal(self) -> Deal:
        left = self.game.cards.size
        return Deal(self.faces_of(self.dealt_in_order(), left), left)

    @property
    def deal_on_show(self) -> Deal:
        # Once a round is over, the table's shoe moves on to the next.
        is_kept = self.game.carry_over and isinstance(self.table.step, Pay)
        return self.last_deal if is_kept else self._deal()

    def round_ended(self) -> None:
        """To be called as each round ends, whether or not it is shown."""
        if self.game.carry_over:
            cards, left = self.last_deal = self._deal()
            self.faces.discard(cards, left)
            self._shuffles += len(cards) >= left

    def shuffle_news(self) -> str:
        """What the latest move did to the shoe, if it ran out."""
        table, (cards, left) = self.table, self.deal_on_show
        if self.to_play or table.step is None:
            return ""
        if table.rounds - self.before_move.rounds > 1:
            count = "once" if self._shuffles == 1 else f"{self._shuffles:,} times"
            return f"The cards ran out and were shuffled {count}." if self._shuffles else ""
        if len(cards) > left:
            return "The cards ran out in mid-hand. All those not on the table were shuffled."
        if len(cards) == left and isinstance(table.step, Choice):
            return "No cards are left. Any more come from a shuffle of those not on the table."
        if len(cards) == left and self.game.carry_over:
            return "That was the last card. All the cards are shuffled for the next round."
        return ""

    @property
    def _needs_pricing(self) -> bool:
        return self.between_rounds and self._priced is not self.table.next_game

    def tick_after(self) -> int | None:
        if self._needs_pricing and (self.table.rounds or self.is_open):
            return 0 if self._priced or self.table.rounds else WARM_UP_MS
        return super().tick_after()

    def tick(self) -> None:
        if not self._needs_pricing:
            super().tick()
            return
        self.table.prepare_next_round()
        self.table.odds.work_ahead()
        self._priced = self.table.game

    def cards_left(self, left: tuple[int, ...]) -> Block:
        cells = [(count, "teal" if count else "grey") for count in left]
        return matrix(NAMES, [("", cells)], "How many of each card are left")

    def shuffle_notice(self) -> Part:
        # It stays in place while empty, so that a screen reader hears it change.
        news = self.shuffle_news()
        return group("shuffle", status(news)) if news or self.game.carry_over else None

    def below_moves(self) -> list[Part]:
        return [self.shuffle_notice(), *self.shoe_parts()]

    def shoe_parts(self) -> list[Part]:
        table = self.table
        if not self.game.carry_over:
            return []
        game = cast(CardGame, table.next_game)
        left = game.cards.left
        if table.in_round and game.too_large_to_explore:
            left = game.cards.after(game.dealt(table.state))
        known = table.in_round or self._priced is game
        label = "RTP of this round" if table.in_round else "RTP of the next round"
        rtp = Stat(label, percent(1 + table.odds.ev) if known else "…", "exact, before the deal")
        return [self.cards_left(left), stats(Stat("Cards left", str(sum(left))), rtp)]


class CoachedTable(ShoeTable):
    """A table with choices, whose coach prices each one and keeps the cost of mistakes."""

    draw_label, one_press_starts = "Deal", True
    compared_with = "best play at these stakes"
    rounds_per_click, rounds_per_tick, rounds_per_deck_tick = 0, 100, 1

    def reset(self) -> None:
        super().reset()
        self.decisions = self.slips = 0
        if "coach" not in self.controls:
            self.add_controls({"coach": Toggle("Ask the coach first")})

    def clear_round(self) -> None:
        self.verdict = ""  # the hand that it judged has left the table

    def progress(self) -> dict[str, Any]:
        return {**super().progress(), "decisions": self.decisions, "slips": self.slips}

    def restore(self, saved: Mapping[str, Any]) -> None:
        super().restore(saved)
        self.decisions, self.slips = int(saved["decisions"]), int(saved["slips"])

    def action_values(self) -> dict[str, Fraction]:
        return self.table.odds.action_values(self.table.game.key(self.table.state))

    def deal(self) -> None:
        self.table.bet()
        self.verdict = ""
        self._run_on()

    def _run_on(self) -> None:
        while self.table.in_round and not isinstance(self.table.step, Choice):
            self.table.draw()
        if not self.table.in_round:
            self.round_ended()

    def decide(self, action: str) -> None:
        values = self.action_values()
        best = max(self.table.actions, key=values.__getitem__)
        ideal = max(values, key=values.__getitem__)
        beyond = self.table.stake * (values[ideal] - values[best])
        cost = self.table.stake * (values[best] - values[action])
        self.table.choose(action)
        self.decisions += 1
        self.slips += cost > 0
        self.verdict = f"“{self.action_label(action)}” was the best play."
        if cost > 0:
            self.verdict = (
                f"“{self.action_label(best)}” was better. Your choice cost {small_points(cost)} "
                "points on average, however the cards then fell."
            )
        if beyond > 0:
            if not cost:
                self.verdict = f"“{self.action_label(action)}” was the best play open to you."
            self.verdict += (
                f" Your balance could not cover “{self.action_label(ideal)}”, which was worth "
                f"{small_points(beyond)} points more than “{self.action_label(best)}”. That "
                "counts under Edge."
            )
        self._run_on()

    def play_rounds(self, count: int) -> int:
        for _ in range(count):
            self.verdict = ""
            super().play_rounds(1)
            self.round_ended()
        return count

    def prices(self) -> Block | None:
        """Scene: what each action is worth, if there is anything to show."""
        raise NotImplementedError

    def above_picture(self) -> list[Part]:
        return [self.inputs(*self.rules, enabled=self.between_rounds) if self.rules else None]

    def below_moves(self) -> list[Part]:
        table = self.table
        cost = small_points(-table.mistakes - table.mistakes_this_round)
        tally = f"{plural(self.slips, 'mistake')} in {plural(self.decisions, 'decision')}"
        words = f"**Coach:** {self.verdict} So far: {tally}, costing {cost} points."
        if not self.decisions:
            words = "The coach will price each choice that you make."
        coach = [note(words), self.inputs("coach"), self.prices()]
        return [self.shuffle_notice(), *coach, *self.shoe_parts()]


def small_points(value: Real) -> str:
    return number(value, 3 if 0 < value < 0.1 else 2)
