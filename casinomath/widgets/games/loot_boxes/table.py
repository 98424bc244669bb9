"""The loot box table: the set so far, and every box that was paid for."""

from fractions import Fraction

from casinomath.core.formats import number, percent, plural, points
from casinomath.core.game import Pay
from casinomath.games import LootBoxes

from ...framework.blocks import Block, Button, Part, Stat, grid, scene, stand_in, stats
from ...table.controller import TableController
from .text import LootBoxesText

NAMES = "sword shield key crown gem potion moon flag heart bolt arrow star".split()  # noqa: SIM905
SEVERAL = 10


class LootBoxesTable(TableController):
    games, text_type = (LootBoxes,), LootBoxesText
    game: LootBoxes
    game_name, draw_label = "Loot boxes", "Open a box"
    compared_with = "these budgets"
    rounds_per_click, rounds_per_tick = 3, 40

    def clear_round(self) -> None:
        self.just_opened = 1
        self.price = self.table.stake / self.game.budget

    def move(self, verb: str, detail: str) -> None:
        if not self.table.in_round:
            self.table.bet()
            self.clear_round()
        self.just_opened = 0
        while self.table.in_round and self.just_opened < (SEVERAL if verb == "several" else 1):
            self.table.draw()
            self.just_opened += 1

    def play_rounds(self, count: int) -> int:
        self.clear_round()
        return super().play_rounds(count)

    def moves(self) -> list[Button]:
        (first,) = super().moves()
        if first.name != "draw":
            return [first]
        is_over = isinstance(self.table.step, Pay)
        return [
            first._replace(label="Start again" if is_over else self.draw_label),
            Button("several", f"Open {SEVERAL}", first.enabled and not is_over),
        ]

    def _name(self, item: int) -> str:
        if self.game.items == 1:
            return "star"
        return NAMES[item] if self.game.items <= len(NAMES) else f"item {item + 1}"

    def _kinds(self) -> list[str]:
        boxes = self.table.state
        return [
            "empty" if item is None else "new" if boxes.index(item) == place else "repeat"
            for place, item in enumerate(boxes)
        ]

    def _cost(self, boxes: int) -> str:
        # A finished round keeps its price when the next stake is typed in.
        price = self.price if self.table.state else self.table.stake / self.game.budget
        amount = points(price * boxes)
        return f"{amount} {'point' if amount == '1' else 'points'}"

    def _chance_of_new(self) -> Fraction:
        game, progress = self.game, self.game.key(self.table.state)
        missing = Fraction(game.items - progress.owned, game.items)
        return game.item_chance(progress.empty_in_a_row + 1) * missing

    def picture(self) -> Block:
        game, boxes, kinds = self.game, self.table.state, self._kinds()
        owned = kinds.count("new")
        figures = [
            ("Spent", self._cost(len(boxes))),
            ("On nothing new", self._cost(len(boxes) - owned)),
            ("Next is new", "–" if owned == game.items else percent(self._chance_of_new())),
        ]
        items = [
            {"name": self._name(item), "copies": boxes.count(item), "last": boxes[-1:] == (item,)}
            for item in range(game.items)
        ]
        alt = " ".join(f"{label}: {value}." for label, value in figures)
        return scene(
            "loot-boxes",
            f"You own {owned} of {plural(game.items, 'item')}. {alt}",
            items=items,
            boxes=kinds + ["shut"] * (game.budget - len(boxes)),
            figures=figures,
        )

    def story(self) -> str:
        game, boxes, kinds = self.game, self.table.state, self._kinds()
        if not boxes:
            return f"A box costs {self._cost(1)}. Your stake is a budget for {_boxes(game.budget)}."
        owned = kinds.count("new")
        if owned == game.items:
            return f"The {'set' if game.items > 1 else 'star'} took {_boxes(len(boxes))}."
        if not self.table.in_round:
            return f"The budget is spent, with {plural(game.items - owned, 'item')} missing."
        if self.just_opened > 1:
            new = kinds[-self.just_opened :].count("new")
            found = f"{_boxes(self.just_opened)}: {new or 'nothing'} new"
        elif boxes[-1] is None:
            found = f"Box {len(boxes)}: no item"
        else:
            again = " again" if kinds[-1] == "repeat" else ", new"
            found = f"Box {len(boxes)}: {self._name(boxes[-1])}{again}"
        return f"{found}. You have spent {self._cost(len(boxes))}."

    def still_picture(self) -> list[Part]:
        game, price = self.game, self.table.stake / self.game.budget
        mean = Stat("Mean cost", number(-self.table.stake * self.table.odds.ev, 1), "points, exact")
        rows = [
            (owned, percent(game.chance * (game.items - owned) / game.items))
            for owned in range(min(game.items, len(NAMES)))
        ]
        costs = stats(Stat("A box costs", points(price), "in points"), mean)
        chances = grid(("Items owned", "Next is new"), rows, "Chances before any timer acts")
        return [stand_in(costs), stand_in(chances)]


def _boxes(count: int) -> str:
    return plural(count, "box", "boxes")
