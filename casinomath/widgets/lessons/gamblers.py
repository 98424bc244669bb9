"""A thousand gamblers follow one plan, and their balances fan out."""

import math
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from casinomath.core.errors import TooLargeError
from casinomath.core.exact import exact, whole
from casinomath.core.formats import Real, percent, plural, significant
from casinomath.core.game import Game, Strategy
from casinomath.core.user_code.calls import require_game
from casinomath.theory.crowd import SAMPLE, Crowd, Odds, survey
from casinomath.theory.ruin import Chain
from casinomath.theory.staking import RULES, Plan, Staking

from ..framework.blocks import Button, Part, buttons, fold, note, status
from ..framework.controller import Controller
from ..framework.controls import Control, Select, Slider
from ..framework.hosts import show
from .balance_chart import Fan, blank_parts

MOST_ROUNDS, MOST_SLOW_ROUNDS = 10_000, 100
ROUNDS_A_TICK = 20
MOST_MOVES = 30_000  # in the exact chain, so that building it fits in a tick
SIZED_BY = {"flat": ("stake",), "doubling": ("stake",), "fraction": ("share",)}
LIMITS = ("bankroll", "goal", "limit", "minimum")
TERMS = (
    "Stakes are whole points. A stake below the minimum is raised to it. One above the limit or "
    "the balance is cut down to it. A gambler who cannot cover the minimum is ruined."
)


def _slider(label: str, usual: list[Any], value: Real | None, shown: Any = None) -> Slider:
    """A slider that also holds the value given. 0 stands for "none", and comes last."""
    values = {exact(position, label) for position in (*usual, value or 0)}
    shown = shown or (lambda n: f"{n:,}" if n else "none")
    return Slider(label, sorted(values, key=lambda v: v or math.inf), value or 0, shown)


def _controls(plan: Plan, rounds: int) -> dict[str, Control]:
    shares = [n / 100 for n in (1, 2, *range(5, 101, 5))]
    return {
        "rule": Select("Staking rule", {r.capitalize(): r for r in RULES}, plan.rule.capitalize()),
        "stake": _slider("Stake", [1, 2, 5, 10, 20, 50, 100], plan.stake),
        "share": _slider("Share staked", shares, plan.share, lambda s: f"{100 * s:.3g}%"),
        "rounds": _slider("Rounds", [10, 20, 50, 100, 200, 500, 1000, 2000], rounds),
        "bankroll": _slider("Bankroll", [10, 20, 50, 100, 200, 500, 1000], plan.bankroll),
        "goal": _slider(
            "Goal",
            [1.1, 1.5, 2, 3, 5, 10, 100, 0],
            exact(plan.goal or 0, "goal") / plan.bankroll,
            lambda times: f"{significant(times, 4)} × bankroll" if times else "none",
        ),
        "limit": _slider("Table limit", [10, 20, 50, 100, 500, 1000, 0], plan.limit),
        "minimum": _slider("Minimum stake", [1, 2, 5, 10], plan.minimum),
    }


class Gamblers(Controller):
    def __init__(
        self,
        title: str,
        games: Game | Select,
        plan: Plan,
        rounds: int,
        seed: int,
        strategy: Strategy | None = None,
    ) -> None:
        choice = {"game": games} if isinstance(games, Select) else {}
        super().__init__(title, {**choice, **_controls(plan, rounds)})
        self._games, self.seed, self.strategy = games, seed, strategy
        self._odds: dict[str | None, Odds] = {}
        self.fan: Fan | None = None
        self._remarks: list[str] = []
        self._job: Iterator[None] | None = None
        self._stopped = False
        self.changed("")
        # A quick game is played at once, so that the page and its print have a result.
        self.tick()
        while self._job and [odds.kind for odds in self._odds.values()] == ["exact"]:
            self.tick()

    def _plan(self) -> Plan:
        bankroll, times = self.value("bankroll"), exact(self.value("goal"), "goal")
        rule, stake, share = self.value("rule"), self.value("stake"), self.value("share")
        goal, limit = math.ceil(times * bankroll) or None, self.value("limit") or None
        return Plan(bankroll, rule, stake, share, goal, limit, self.value("minimum"))

    def changed(self, name: str) -> None:
        if name == "rule" and self.value("rule") == "bold" and not self.value("goal"):
            self.values["goal"] = 2
        self._job, self._stopped = self._run(self._plan()), False
        self.fan, self._remarks = None, []  # they belong to the last settings

    def pressed(self, name: str) -> None:
        if name == "stop":
            self._job, self._stopped = None, True
        else:
            self.seed += 1
            self.changed("")

    def tick_after(self) -> int | None:
        return 0 if self._job else None

    def tick(self) -> None:
        job, self._job = self._job, None  # so that a fault in the game ends the run
        try:
            for _ in islice(job or (), 1):
                self._job = job
        except Exception:
            self.fan = None  # only some of the crowd have played the round that failed
            raise

    def _run(self, plan: Plan) -> Iterator[None]:
        """The whole job, which pauses wherever a tick should end."""
        name = self.values.get("game")
        game = self._games if isinstance(self._games, Game) else self.value("game")
        if name not in self._odds:
            for found in survey(game, self.strategy):
                if found:
                    self._odds[name] = found
                yield
        odds = self._odds[name]
        is_slow = odds.kind == "estimate"
        rounds = min(self.value("rounds"), MOST_SLOW_ROUNDS if is_slow else MOST_ROUNDS)
        remarks = _remarks(plan, odds)
        fates = None
        if not is_slow:
            try:
                fates = Chain(odds.profit, plan, rounds, MOST_MOVES).round_by_round()
            except TooLargeError:
                remarks.append("There are too many possible balances for an exact chance of ruin.")
            yield
        crowd = Crowd(game, plan, seed=self.seed, strategy=self.strategy, _odds=odds)
        self.fan, self._remarks = Fan(crowd, rounds, fates), remarks
        while True:
            self.fan.advance(1 if is_slow else ROUNDS_A_TICK)
            if crowd.rounds == self.fan.rounds:
                return
            yield

    def _outcome(self) -> str:
        if self._job:
            return "Playing…"
        if not self.fan:
            return "Stopped, with no result to show."
        crowd = self.fan.crowd
        ruined, reached = (round(share * crowd.size) for share in (crowd.ruined, crowd.reached))
        words = f"After {plural(crowd.rounds, 'round')}, "
        words += f"{plural(ruined, 'gambler is', 'gamblers are')} ruined"
        if crowd.plan.goal:
            words += f" and {plural(reached, 'has', 'have')} reached {crowd.plan.goal:,}"
        return f"{'Stopped. ' if self._stopped else ''}{words}."

    def parts(self) -> list[Part]:
        main = [name for name in ("game", "rule") if name in self.controls]
        running = self._job is not None
        # Everyone may leave well before the end, and then nothing else shows this setting.
        terms = f"Rounds allowed: {self.value('rounds'):,}. Seed {self.seed}."
        return [
            self.inputs(*main, *SIZED_BY.get(self.value("rule"), ()), "rounds"),
            fold("Bankroll, goal and limits", self.inputs(*LIMITS), note(TERMS)),
            *(self.fan.parts() if self.fan else blank_parts(self._plan(), self.value("rounds"))),
            status(self._outcome()),
            buttons(Button("again", "New gamblers", primary=True), Button("stop", "Stop", running)),
            note(" ".join([*self._remarks, f"{terms} Each ± is one standard error."])),
        ]

    def still_parts(self) -> list[Part]:
        settings, _closed_fold, *results = self.parts()
        return [settings, self.inputs(*LIMITS), *results]


def _remarks(plan: Plan, odds: Odds) -> list[str]:
    staking, remarks = Staking(plan, odds.profit), []
    if odds.kind == "estimate":
        remarks.append(
            "This game has no exact odds, and is slow to play, so it stops at "
            f"{MOST_SLOW_ROUNDS} rounds. The gamblers judge it from {SAMPLE:,} trial rounds, "
            "so a small edge that they see may be only luck."
        )
    if staking.sits_out:
        remarks.append("The gamblers find no edge here, so the Kelly stake is 0: nobody plays.")
    elif plan.rule == "kelly":
        remarks.append(f"The Kelly stake is {percent(staking.share)} of the balance.")
    if staking.cover > 1:
        remarks.append(
            f"A round can lose {significant(staking.cover, 3)} stakes, so a gambler must have "
            "that many in hand to bet."
        )
    return remarks


def gamblers(
    game: Game | Mapping[str, Game] | str = "Craps",
    plan: Plan | None = None,
    rounds: int = 200,
    *,
    strategy: Strategy | None = None,
    title: str = "A thousand gamblers",
    seed: int = 1,
) -> Any:
    """The fan of a thousand balances, their mean and median, and the chance of ruin.

    `game` is any game, or a dict of named games to choose from. A name, such as "Craps", offers
    all of `floor_bets()` and starts on that one. `plan` sets where the controls start.
    """
    plan = Plan(stake=10) if plan is None else plan
    if not isinstance(plan, Plan):
        raise ValueError(f"plan must be a Plan, such as Plan(100, 'flat'), not {plan!r}.")
    if isinstance(game, str | Mapping) and strategy is not None:
        raise ValueError("A strategy belongs to one game. Pass that game alone.")
    games: Game | Select
    if isinstance(game, str):
        from casinomath.games import floor_bets  # every game, which would delay a page's start

        games = Select("Game", floor_bets(), game)
    else:
        games = Select("Game", game) if isinstance(game, Mapping) else game
    for each in games.options.values() if isinstance(games, Select) else [games]:
        require_game(each)
    rounds = whole(rounds, "rounds", 1, MOST_ROUNDS)
    return show(Gamblers(title, games, plan, rounds, whole(seed, "seed"), strategy))
