"""Pig against best play, with a coach."""

from collections.abc import Mapping
from random import Random
from typing import Any

from casinomath.core.exact import whole
from casinomath.core.formats import number, percent, plural, signed
from casinomath.core.ledger import adding_up
from casinomath.games.pig import BestPig, Pig

from ...framework.blocks import (
    Block,
    Button,
    Part,
    Stat,
    buttons,
    grid,
    note,
    scene,
    stand_in,
    stats,
    status,
)
from ...framework.controller import Controller
from ...framework.controls import Slider, Toggle
from ...framework.hosts import show
from .record import HOLD, TIED, Record, after

GOALS = range(20, 101, 10)
SOLVED_AT_ONCE = 50  # a longer game is worked out in ticks
ROLL_MS, HANDOVER_MS = 650, 1_200
NAMES = {1: "You", 2: "Computer"}


class PigMatch(Controller):
    kind = "table"

    def __init__(self, goal: int) -> None:
        if goal not in GOALS:
            raise ValueError(f"The goal must be one of 20, 30, …, 100, not {goal!r}.")
        controls = {"goal": Slider("Goal", GOALS, goal), "hints": Toggle("Ask the coach first")}
        super().__init__("Pig, against best play", controls)
        self.seed = self.thrown = 0
        self.moves = ""
        self.games, self.wins, self.cost = 0, 0, 0.0
        self.best = BestPig(goal)
        self._record: Record | None = None
        self._solve_to(SOLVED_AT_ONCE)

    def opened(self, seed: int) -> None:
        self.seed = seed

    def record(self) -> Record | None:
        """The game that `moves` describes, once best play has been worked out."""
        if self.best.solved < self.best.goal:
            return None
        kept = self._record
        if not (kept and kept.best is self.best and self.moves.startswith(kept.moves)):
            kept = self._record = Record(self.best)
        for move in self.moves[len(kept.moves) :]:
            kept.add(move)
        return kept

    def changed(self, name: str) -> None:
        if self.value("goal") != self.best.goal:
            record = self.record()
            if self.moves and not (record and record.is_over):
                self.offer_undo("That game was put aside.")
            known, self.best, self.moves = self.best.solved, BestPig(self.value("goal")), ""
            self._solve_to(known)  # which costs nothing

    def _solve_to(self, need: int) -> None:
        while self.best.solved < min(self.best.goal, need):
            self.best.solve_more()

    def pressed(self, name: str) -> None:
        if name == "reset":
            self.offer_undo("Your games here were cleared.")
            self.games, self.wins, self.cost = 0, 0, 0.0
        if name in ("reset", "again"):
            self.moves = ""
        else:
            self._make(name)

    def _make(self, action: str) -> None:
        if action == "roll":
            self.thrown += 1
            self.moves += str(Random(f"{self.seed}/{self.thrown}").randrange(1, 7))
        else:
            self.moves += HOLD
        record = self.record()
        if record and record.is_over:
            self.games, self.wins = self.games + 1, self.wins + (record.state[0] == 1)
            self.cost -= record.mistakes

    def tick_after(self) -> int | None:
        record = self.record()
        if not record:
            return 0
        if record.is_over or record.state[0] == 1:
            return None
        return ROLL_MS if record.state[3] else HANDOVER_MS

    def tick(self) -> None:
        if record := self.record():
            worth = record.worth()
            self._make("hold" if worth["hold"] > worth["roll"] else "roll")
        else:
            self.best.solve_more()

    def progress(self) -> dict[str, Any]:
        names = ("seed", "thrown", "moves", "games", "wins", "cost")
        return super().progress() | {"pig": {name: getattr(self, name) for name in names}}

    def restore(self, saved: Mapping[str, Any]) -> None:
        self.moves = ""
        super().restore(saved)
        self.changed("goal")
        kept, game = saved["pig"], Pig(self.best.goal)
        state = game.start()
        for move in kept["moves"]:  # refuses a damaged game now, and not once it is solved
            state = after(game, state, move)
        self.seed, self.moves, self.cost = int(kept["seed"]), "".join(kept["moves"]), kept["cost"]
        self.thrown, self.games = (
            whole(kept["thrown"], "thrown", 0),
            whole(kept["games"], "games", 0),
        )
        self.wins = whole(kept["wins"], "wins", 0, self.games)
        if not 0 <= self.cost < float("inf"):
            raise ValueError("The cost of the mistakes must be a number from 0 up.")

    def parts(self) -> list[Part]:
        record = self.record()
        return [
            _picture(self.best.goal, record),
            status(_story(record) if record else "The computer is working out best play…"),
            buttons(*self._buttons(record), style="moves"),
            status(_verdict(record, self.value("hints"))),
            _ledger(record) if record else None,
            self.inputs("hints", "goal"),
            note(self._summary()) if self.games else None,
            buttons(Button("reset", "Reset", bool(self.moves or self.games)), style="quiet"),
        ]

    def _buttons(self, record: Record | None) -> list[Button]:
        if record and record.is_over:
            return [Button("again", "Play another game", primary=True)]
        is_mine = bool(record and record.state[0] == 1)
        can_hold = bool(record and is_mine and record.state[3])
        return [Button("roll", "Roll", is_mine, True), Button("hold", "Hold", can_hold, True)]

    def _summary(self) -> str:
        return (
            f"You have won {self.wins} of {plural(self.games, 'game')}. Your mistakes have cost "
            f"{number(100 * self.cost / self.games, 1)} percentage points a game."
        )

    def still_parts(self) -> list[Part]:
        best = BestPig(self.best.goal) if self.record() is None else self.best
        worths = {turn: best.worth(0, 0, turn) for turn in range(5, min(best.goal, 31), 5)}
        rows = [(t, percent(w["roll"]), percent(w["hold"])) for t, w in worths.items()]
        caption = f"Your chance of winning a game to {best.goal}, after a choice in the first turn"
        return [stand_in(grid(("Turn total", "Roll", "Hold"), rows, caption))]


def _picture(goal: int, record: Record | None) -> Block:
    who, mine, theirs, turn, _ = record.state if record else Pig(goal).start()
    players = [
        {
            "name": name,
            "score": mine if player == who else theirs,
            "turn": turn if player == who else 0,
            "moving": player == who,
        }
        for player, name in NAMES.items()
    ]
    scores = ", ".join(f"{player['name']} {player['score']}" for player in players)
    return scene(
        "pig",
        f"{scores}. The turn total is {turn}, and the goal is {goal}.",
        goal=goal,
        players=players,
        dice=record.dice if record else [],
        roller=NAMES[record.before[0]] if record else "",
        chances=[round(chance, 3) for chance in record.chances] if record else [],
        mistakes=list(record.costs) if record else [],
    )


def _story(record: Record) -> str:
    if not record.moves:
        return f"The first to {record.game.goal} wins. You start."
    (who, _, _, had, _), move = record.before, record.moves[-1]
    name, s = ("You", "") if who == 1 else ("The computer", "s")
    onward = "" if who == 1 else " Your turn."
    if move == HOLD:
        return f"{name} hold{s}, and score{s} {had}.{onward}"
    if move == "1":
        return (
            f"{name} roll{s} a 1, and {f'lose{s} {had}' if had else f'score{s} nothing'}.{onward}"
        )
    if record.is_over:
        return f"{name} roll{s} a {move}, and win{s} the game."
    return f"{name} roll{s} a {move}. Turn total: {record.state[3]}."


def _both(worth: Mapping[str, float]) -> str:
    """With enough places to tell the two apart."""
    roll, hold = worth["roll"], worth["hold"]
    places = next((n for n in (1, 2, 3, 4) if percent(roll, n) != percent(hold, n)), 1)
    return f"roll {percent(roll, places)}, hold {percent(hold, places)}"


def _verdict(record: Record | None, hints: bool) -> str:
    if record and hints and record.state[0] == 1 and record.state[3] and not record.is_over:
        return f"Coach: your chances of winning are: {_both(record.worth())}."
    if not (record and record.last_choice):
        return "Coach: after each choice, I will give its chance of winning."
    turn, action, worth = record.last_choice
    verdict = "a mistake" if max(worth.values()) - worth[action] > TIED else "best"
    return f"Coach: {action}ing at {turn} was {verdict}. Your chances were: {_both(worth)}."


def _ledger(record: Record) -> Block:
    result = "you won" if record.state[0] == 1 else "you lost"
    start, now = record.chances[0], record.chances[-1]
    *_, mistakes, luck = adding_up(now, (start, record.mistakes, record.luck), 3)
    return stats(
        Stat("Chance", percent(now), result if record.is_over else "of winning"),
        Stat("Start", percent(start), "the rules"),
        Stat("Mistakes", signed(100 * mistakes, 1), "your choices"),
        Stat("Luck", signed(100 * luck, 1), "the dice"),
        style="ledger",
    )


def pig_match(goal: int = 50) -> Any:
    """Pig against best play. A coach prices each choice, and tells mistakes from luck."""
    return show(PigMatch(goal))
