"""The video poker machine, which ranks all 32 holds."""

from collections.abc import Sequence
from fractions import Fraction

from casinomath.core.formats import number, significant
from casinomath.core.game import Choice, Pay
from casinomath.games import VideoPoker
from casinomath.games.video_poker.cards import hand_of, hold_name, read_cards

from ...framework.blocks import Block, Button, Part, fold, grid, group, matrix, scene, stand_in
from ...table.cards.faces import RANKS, SUIT_SIGNS, face
from ...table.cards.shoes import CoachedTable
from .text import VideoPokerText

HOLDS_SHOWN = 4


def hand_words(hand: str) -> str:
    return hand.replace("_", " ").capitalize()


def card_words(names: str) -> str:
    """Names such as Ts 7h, written as 10♠ 7♥."""
    return " ".join(RANKS[card // 4] + SUIT_SIGNS[card % 4] for card in read_cards(names))


def hold_words(action: str) -> str:
    names = action.removeprefix("hold ")
    return "nothing" if names == "nothing" else card_words(names)


def ranked_holds(values: dict[str, Fraction], caption: str) -> Block:
    """All 32 holds by their mean return, with all but the first few folded away."""
    ranked = sorted(values.items(), key=lambda pair: -pair[1])
    rows = [
        (i, hold_words(hold), number(1 + value, 3)) for i, (hold, value) in enumerate(ranked, 1)
    ]
    head = ("Place", "Hold", "Mean return")
    rest = fold(f"The other {len(rows) - HOLDS_SHOWN} holds", grid(head, rows[HOLDS_SHOWN:]))
    return group("holds", grid(head, rows[:HOLDS_SHOWN], caption), rest)


def _reordered(card: int) -> int:
    """The rules number the cards rank by rank, and the faces go suit by suit."""
    return 13 * (card % 4) + card // 4


class VideoPokerTable(CoachedTable):
    games, text_type = (VideoPoker,), VideoPokerText
    game: VideoPoker
    game_name = "Video poker"

    def clear_round(self) -> None:
        super().clear_round()
        self.first: tuple[int, ...] = ()
        self.kept: set[int] = set()
        self.ranked: dict[str, Fraction] = {}

    def faces_of(self, dealt: Sequence[int], left: int) -> list[int]:
        return [_reordered(card - 1) for card in dealt]

    def action_label(self, action: str) -> str:
        return f"Hold {hold_words(action)}"

    def move(self, verb: str, detail: str) -> None:
        if verb == "hold":
            self.kept ^= {self.first[int(detail)]}
        elif verb == "replace":
            self.ranked = self.action_values()
            self.decide(hold_name(self.kept))
        else:
            self.deal()
            self.clear_round()
            self.first = self.table.state.hand

    def play_rounds(self, count: int) -> int:
        if count:
            self.clear_round()
        return super().play_rounds(count)

    def moves(self) -> list[Button]:
        if isinstance(self.table.step, Choice):
            count = 5 - len(self.kept)
            return [Button("replace", f"Draw {count}" if count else "Keep all five", primary=True)]
        return super().moves()

    def _made(self) -> str:
        hand = self.table.state.hand
        return hand_of(hand, self.game.ranking) if len(hand) == 5 else ""

    def hand_held(self) -> str:
        return f"You have {hand_words(self._made()).lower()}."

    def story(self) -> str:
        made = self._made()
        if isinstance(self.table.step, Pay):
            return f"{hand_words(made)}: {significant(self.game.returns(made))}×."
        if self.table.in_round:
            return f"{self.hand_held()} Tap the cards to hold, and draw the rest."
        return "You get five cards, and one chance to replace any of them."

    def picture(self) -> Block:
        hand, choosing = self.table.state.hand, isinstance(self.table.step, Choice)
        if self.first and not choosing:  # new cards take the places of the old
            drawn = (card for card in hand if card not in self.kept)
            hand = tuple(card if card in self.kept else next(drawn) for card in self.first)
        cards = [{**face(_reordered(card)), "held": card in self.kept} for card in hand]
        told = ", ".join(f"{card['name']}{' (held)' if card['held'] else ''}" for card in cards)
        pays = [
            [hand_words(name), significant(pay), name == self._made()]
            for name, pay in self.game.pays.items()
        ]
        return scene(
            "poker-hand",
            f"Your cards: {told or 'none yet'}.",
            cards=cards,
            pays=pays[::-1],
            presses=[f"hold:{place}" for place in range(5) if choosing and self.first],
        )

    def still_picture(self) -> list[Part]:
        pays = [(hand_words(name), significant(pay)) for name, pay in self.game.pays.items()]
        return [stand_in(grid(("Hand", "Returns"), pays[::-1], "The pay table, in stakes"))]

    def prices(self) -> Block | None:
        if isinstance(self.table.step, Choice):
            asked = self.value("coach")
            return ranked_holds(self.action_values(), "Exact, in stakes") if asked else None
        caption = "What you could have held: exact, in stakes"
        return ranked_holds(self.ranked, caption) if self.ranked else None

    def cards_left(self, left: tuple[int, ...]) -> Block:
        cells = [("●", "teal") if count else ("·", "grey") for count in left]
        rows = [(sign, cells[suit::4]) for suit, sign in enumerate(SUIT_SIGNS)]
        return matrix(RANKS, rows, "The cards that are left")
