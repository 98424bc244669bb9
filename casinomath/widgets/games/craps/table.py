"""The craps table with its decision tree, and the towers of two-dice sums."""

from fractions import Fraction
from typing import Any

from casinomath.charts import bars, chart
from casinomath.core.formats import percent, plural, signed, significant
from casinomath.core.validated_game import cached_by_rules
from casinomath.games import Craps
from casinomath.games.craps import DICE, Branch, Stage

from ...framework.blocks import Block, Part, Stat, fold, html, note, scene, stand_in, stats
from ...framework.controller import Controller
from ...framework.controls import Slider
from ...framework.hosts import show
from ...table.controller import TableController
from .text import CrapsText

POINTS = (4, 5, 6, 8, 9, 10)
ROLLS_LISTED = 6
FIRST_ROLL = {"natural": "7 or 11", "craps": "2, 3 or 12"}

Place = tuple[int, int, str]


def _place(stage: Stage) -> Place:
    """Points with equal chances share a branch, and so do all the late rolls."""
    return min(stage.point, 14 - stage.point), min(stage.rolls, ROLLS_LISTED), stage.end


@cached_by_rules
def _leaves(game: Craps) -> dict[Place, Branch]:
    leaves: dict[Place, Branch] = {}
    for branch in game.branches():
        earlier = leaves.get(_place(branch.stage))
        chance = branch.chance + (earlier.chance if earlier else 0)
        leaves[_place(branch.stage)] = branch._replace(chance=chance)
    return leaves


def _printed_fork(row: dict[str, Any]) -> str:
    leaves = (
        f"<div><span>{leaf['name']}</span> <span>{leaf['chance']}</span> "
        f"<b>{leaf['share']}</b></div>"
        for leaf in row["leaves"]
    )
    return f"<li><small>{row['name']}</small> {' '.join(leaves)}</li>"


class CrapsTable(TableController):
    games, text_type = (Craps,), CrapsText
    game: Craps
    game_name = "Craps"
    draw_label = "Roll"

    def reset(self) -> None:
        super().reset()
        self.throws = 0

    def move(self, verb: str, detail: str) -> None:
        super().move(verb, detail)
        self.throws += 1

    def story(self) -> str:
        (stage, dice), game = self.table.state, self.game
        if not dice:
            return "7 or 11 wins. 2, 3 or 12 loses. Anything else is your point."
        if stage.end:
            endings = {"point": ": your point", "out of rolls": ", and no rolls are left"}
            return f"You roll {sum(dice)}{endings.get(stage.end, '')}."
        left = (
            "" if game.attempts is None else f" {plural(game.attempts - stage.rolls, 'roll')} left."
        )
        pay = significant(game.point_returns)
        return f"You roll {sum(dice)}. Get {stage.point} before a 7, for {pay}×.{left}"

    def picture(self) -> Block:
        stage, dice = self.table.state
        return scene(
            "dice",
            f"The dice show {dice[0]} and {dice[1]}." if dice else "Two dice.",
            dice=dice or (3, 4),
            throw=self.throws,
            points=[{"sum": point, "on": point == stage.point} for point in POINTS],
        )

    def _limbs(self) -> list[dict[str, Any]]:
        stage, dice = self.table.state
        here, attempts = _place(stage), self.game.attempts
        limbs: dict[int, dict[str, Any]] = {}
        for place, leaf in _leaves(self.game).items():
            point, roll, end = place
            name = f"Point {point} or {14 - point}" if point else "First roll"
            on_limb = bool(dice) and (point == here[0] or not point)
            limb = limbs.setdefault(
                point, {"name": name, "chance": Fraction(0), "lit": on_limb, "rows": {}}
            )
            limb["chance"] += leaf.chance
            step = "then" if end == "out of rolls" else f"roll {roll}" if roll else "any roll"
            step += "+" if step == f"roll {ROLLS_LISTED}" and attempts != ROLLS_LISTED else ""
            reached = (
                on_limb and point > 0 and (here == place if step == "then" else roll <= here[1])
            )
            row = limb["rows"].setdefault(
                step, {"name": step if point else "", "lit": reached, "leaves": []}
            )
            words = FIRST_ROLL.get(end) or end.replace("out of rolls", "no rolls left")
            row["leaves"].append(
                {
                    "name": f"{words}: {significant(leaf.profit + 1)}×",
                    "chance": percent(leaf.chance),
                    "share": signed(leaf.chance * leaf.profit, 3),
                    "lit": place == here,
                }
            )
        for point, limb in limbs.items():
            limb["chance"] = percent(limb["chance"]) if point else ""
            limb["rows"] = sorted(limb["rows"].values(), key=lambda row: row["name"] == "then")
        return list(limbs.values())

    def _tree(self) -> Block:
        limbs = self._limbs()
        told = "; ".join(
            f"{limb['name']}, {row['name']} {leaf['name']}, chance {leaf['chance']}, adds "
            f"{leaf['share']}"
            for limb in limbs
            for row in limb["rows"]
            for leaf in row["leaves"]
        )
        return scene("craps-tree", f"The decision tree. {told}.", limbs=limbs)

    def _tree_key(self) -> Block:
        odds = self.table.odds
        return note(
            "Each leaf gives its exact chance, and its share of the EV: chance × profit. The "
            f"shares add up to {signed(odds.ev, 4)}, an RTP of {percent(1 + odds.ev, 2)}."
        )

    def still_picture(self) -> list[Part]:
        """The tree as nested lists. Where the screen folds it away, print leaves it out."""
        if not self.rules:
            return []
        limbs = "".join(
            f"<li><b>{limb['name']}</b>: {limb['chance']}"
            f"<ul>{''.join(map(_printed_fork, limb['rows']))}</ul></li>"
            for limb in self._limbs()
        )
        return [html(f"<ul>{limbs}</ul>", "still-tree"), self._tree_key()]

    def below_moves(self) -> list[Part]:
        tree: list[Part] = [self._tree(), self._tree_key()]
        # A reader who can change the rules needs to see what that does.
        return tree if self.rules else [fold("The tree of this game", *tree)]


class DiceTowers(Controller):
    def __init__(self) -> None:
        super().__init__("The 36 ways to roll two dice", {"point": Slider("Your point", POINTS, 5)})
        self.towers = {
            total: [dice for dice in DICE if sum(dice) == total] for total in range(2, 13)
        }

    def parts(self) -> list[Part]:
        point = self.value("point")
        hits, sevens = len(self.towers[point]), len(self.towers[7])
        roles = {point: "point", 7: "seven"}
        towers = [
            {"sum": n, "rolls": rolls, "role": roles.get(n, "")} for n, rolls in self.towers.items()
        ]
        return [
            self.inputs("point"),
            scene(
                "dice-towers",
                f"A {point} can be rolled in {hits} ways, and a 7 in {sevens}.",
                towers=towers,
            ),
            stats(
                Stat(f"Roll {point}", f"{hits} in 36"),
                Stat("Roll 7", f"{sevens} in 36"),
                Stat("Neither", f"{36 - hits - sevens} in 36"),
            ),
        ]

    def still_parts(self) -> list[Part]:
        heights = bars(self.towers, map(len, self.towers.values()))
        alt = "The ways rise from 1 to 6 at a sum of 7, and fall again."
        return [stand_in(chart(heights, x="Sum", y="Ways", alt=alt))]


def dice_towers() -> Any:
    """Every roll of two dice, stacked by its sum."""
    return show(DiceTowers())
