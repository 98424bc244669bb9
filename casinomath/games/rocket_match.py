"""The rocket duel: two players, one rocket, ten rounds. Amounts are whole hundredths."""

import hashlib
import secrets
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random
from typing import Literal

from ..core.errors import GameError
from ..core.exact import Exact, hundredths, one_of, whole
from ..core.formats import Real
from ..core.game import Chance
from ..core.user_code.line_limit import ask
from .crash import MAX_TARGET
from .flight import Flight
from .hash_chain import earlier_hash
from .rocket import BUST_BELOW, SOURCES, point_for
from .rocket_mixes import LEADS, MIXES

SWITCHES = (16, 34, 50)
NO_SWITCHES = 10

Ending = Literal["player 1 wins", "player 2 wins", "both bankrupt", "draw"]
Plan = tuple[int, Real] | None
Tactic = Callable[[Fraction, Fraction, int], Plan | Chance]


def share_of(switches: tuple[bool, ...]) -> int:
    """The percentage of the balance that these switches wager."""
    return sum(share for share, on in zip(SWITCHES, switches, strict=True) if on) or NO_SWITCHES


SETTINGS = {share_of(switches): switches for switches in product((True, False), repeat=3)}


@dataclass
class Player:
    balance: int
    switches: tuple[bool, ...] = (False, False, False)
    joined: bool = False
    wager: int = 0
    """As last confirmed. A player rides only if they have joined and confirmed."""
    target: int | None = None
    """Where to cash out automatically, if anywhere."""
    cashed_at: int | None = None

    @property
    def offer(self) -> int:
        """What the switches come to now."""
        return max(1, self.balance * share_of(self.switches) // 100)

    @property
    def riding(self) -> bool:
        return self.joined and self.wager > 0

    @property
    def gain(self) -> int:
        """What the round comes to, if nothing more happens."""
        return self.wager * (self.cashed_at or 0) // 100 - self.wager if self.riding else 0


class RocketDuel:
    """A match. Each round goes "loading", "flying", "settled"; after the last it is "over".

    Players are numbered 0 and 1. Round hashes are a chain that is played backwards, so
    nothing shown before a round gives it away. Without a `seed`, the chain has a secret one.

    >>> match = RocketDuel(seed=1)
    >>> match.join(0)
    >>> match.confirm(0)
    >>> flight = match.lift_off()
    >>> match.settle()  # player 0 never cashed out
    >>> match.phase, match.balances
    ('settled', (9, 10))
    """

    def __init__(
        self,
        source: str = "table",
        seed: str | int | None = None,
        rounds: int = 10,
        balance: Real = 10,
    ) -> None:
        self.source, self.rounds = (
            one_of(source, "source", SOURCES),
            whole(rounds, "rounds", 1, 1000),
        )
        self.players = tuple(Player(hundredths(balance, "balance", 0.01, 10**9)) for _ in range(2))
        self._seed = secrets.token_hex(16) if seed is None else str(seed)
        self._hashes = [hashlib.sha256(self._seed.encode()).hexdigest()]
        for _ in range(self.rounds):
            self._hashes.insert(0, earlier_hash(self._hashes[0]))
        self.round = 1
        self.phase: Literal["loading", "flying", "settled", "over"] = "loading"
        self.flight: Flight | None = None
        self.points: list[int] = []
        """The crash points of the rounds that are settled."""

    @property
    def hashes(self) -> list[str]:
        """What may be shown: the promise, then each settled round's hash."""
        return self._hashes[: len(self.points) + 1]

    @property
    def seed(self) -> str | None:
        """None until the match is over."""
        return self._seed if self.phase == "over" else None

    @property
    def balances(self) -> tuple[Fraction, ...]:
        """In points."""
        return tuple(Exact(player.balance, 100) for player in self.players)

    @property
    def ending(self) -> Ending | None:
        """One of "player 1 wins", "player 2 wins", "both bankrupt" and "draw"; None till then.

        Here "player 1" is number 0, and "player 2" is number 1.
        """
        first, second = (player.balance for player in self.players)
        if self.phase != "over":
            return None
        if first == second:
            return "draw" if first else "both bankrupt"
        return "player 1 wins" if first > second else "player 2 wins"

    def _require(self, phase: str, what: str) -> None:
        if self.phase != phase:
            raise ValueError(f"{what} only while the round is {phase}, and it is {self.phase}.")

    def _before_lift_off(self, player: int) -> Player:
        self._require("loading", "A wager can change")
        return self.players[whole(player, "player", 0, 1)]

    def flip(self, player: int, switch: int) -> None:
        """Turn a switch on or off. The wager follows only when it is confirmed."""
        who, switch = self._before_lift_off(player), whole(switch, "switch", 0, 2)
        who.switches = tuple(on != (i == switch) for i, on in enumerate(who.switches))

    def join(self, player: int) -> None:
        """Go IN, or OUT again."""
        who = self._before_lift_off(player)
        who.joined = not who.joined

    def confirm(self, player: int) -> None:
        """Wager what the switches come to. A player rides only after joining too."""
        who = self._before_lift_off(player)
        who.wager = who.offer

    def follow(self, player: int, tactic: Tactic) -> None:
        """Let a tactic set this round's switches and cash-out point. See `play_match`."""
        who, balances = self._before_lift_off(player), self.balances
        facts = (balances[player], balances[1 - player], self.rounds - self.round + 1)
        plan = ask(lambda known: tactic(*known), facts)
        if isinstance(plan, Chance):
            # The seed is secret, so a rival cannot foresee the draw. It says nothing of the rocket.
            luck = Random(f"plan {self.round} {player} {self._seed}")
            [plan] = luck.choices(plan.states, plan.weights)
        if plan is None:
            return
        if not (isinstance(plan, tuple) and len(plan) == 2 and plan[0] in list(SETTINGS)):
            raise GameError(
                f"The tactic returned {plan!r}. It must return None, or (percent, target) with "
                f"a percent that the switches can make: {', '.join(map(str, sorted(SETTINGS)))}."
            )
        who.target = hundredths(plan[1], "A tactic's target", 1, MAX_TARGET)
        who.switches, who.joined = SETTINGS[plan[0]], True
        self.confirm(player)

    def lift_off(self) -> Flight:
        """Close the wagers and launch the rocket."""
        self._require("loading", "The rocket can lift off")
        point = point_for(self._hashes[self.round], self.source)
        self.phase, self.flight = "flying", Flight(point, instant_bust=point < BUST_BELOW)
        return self.flight

    def _in_flight(self, what: str) -> Flight:
        self._require("flying", what)
        assert self.flight
        return self.flight

    def advance(self, ticks: int = 1) -> None:
        """Let the multiplier climb, by 1% a tick."""
        flight = self._in_flight("The rocket climbs")
        flight.advance(ticks)
        for who in self.players:
            if who.target and who.cashed_at is None and flight.has_reached(who.target):
                who.cashed_at = who.target

    def cash_out(self, player: int, tick: int) -> None:
        """Take the multiplier of the tick that the player saw.

        It counts until the round is settled, since it may have crossed with news of the crash.
        """
        who, flight = (
            self.players[whole(player, "player", 0, 1)],
            self._in_flight("You can cash out"),
        )
        if not who.riding or who.cashed_at is not None:
            raise ValueError(f"Player {player + 1} has no wager on the rocket.")
        who.cashed_at = flight.seen_at(tick)

    def settle(self) -> None:
        """Fly on to the crash, and pay."""
        flight = self._in_flight("A round can be settled")
        flight.finish()
        self.advance(0)
        self.points.append(flight.multiplier)
        for who in self.players:
            who.balance += who.gain
        bankrupt = not all(who.balance for who in self.players)
        self.phase = "over" if bankrupt or self.round == self.rounds else "settled"

    def next_round(self) -> None:
        """Start loading again. The switches stay, but both players must join and confirm anew."""
        self._require("settled", "The next round can begin")
        self.round, self.phase, self.flight = self.round + 1, "loading", None
        self.players = tuple(Player(who.balance, who.switches) for who in self.players)


def play_match(
    first: Tactic, second: Tactic, seed: str | int | None = None, source: str = "table"
) -> RocketDuel:
    """Play a whole match between two tactics, and return it.

    A tactic is a function of (my balance, their balance, rounds left), counting this round.
    It returns None to sit out, or (percent of the balance, cash-out point).
    To mix its play, it returns a `Chance` of these, and the match's seed decides the draw.

    >>> play_match(lambda *_: None, lambda *_: None, seed=1).ending
    'draw'
    """
    match = RocketDuel(source, seed)
    while True:
        match.follow(0, first)
        match.follow(1, second)
        match.lift_off()
        match.settle()
        if match.ending:
            return match
        match.next_round()


@cache
def _mixes() -> tuple[list[Fraction], list[list[str]]]:
    ahead = [Fraction(int(lead), 1000) for lead in LEADS.split()]
    ratios = [*(1 / lead for lead in reversed(ahead)), Fraction(1), *ahead]
    return ratios, [paragraph.split("|") for paragraph in MIXES.split("\n\n")]


def computer(mine: Fraction, theirs: Fraction, rounds_left: int) -> Chance:
    """The mix of plans that `scripts/solve_duel.py` found for this position.

    The ratio is rounded down to the grid, since a plan does no worse with more points behind it.
    """
    ratios, rounds = _mixes()
    place = max(0, bisect_right(ratios, mine / theirs) - 1)
    tickets = []
    for entry in rounds[min(rounds_left, len(rounds)) - 1][place].split():
        plan, _, count = entry.partition("*")
        share, target = map(int, plan.split("@"))
        tickets.append((int(count or 1), (share, Exact(target, 100)) if share else None))
    return Chance.weighted(tickets)
