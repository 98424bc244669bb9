"""The rocket duel's screen: its clock, its buttons, and what each player may see."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from casinomath.core.formats import number, signed
from casinomath.games import RocketDuel
from casinomath.games.rocket import SALT
from casinomath.games.rocket_match import SWITCHES, Player, computer, play_match, share_of

from ...framework.blocks import (
    Block,
    Button,
    Part,
    buttons,
    fold,
    grid,
    note,
    scene,
    stand_in,
    status,
)
from ...framework.controller import Controller
from ...framework.controls import Select, Text, Toggle
from ...framework.hosts import show
from ..crash.flight import TICK_MS, climb_buttons, flight_picture, shown

COUNTDOWN_SECONDS = 5
RESULT_MS = 2_800
EMPTY_ROCKET_TICKS = 8  # with nobody aboard, it hurries


def _amount(hundredths: int) -> str:
    return number(Fraction(hundredths, 100), 2)


def _button(label: str, press: str, enabled: bool, **more: bool) -> dict[str, Any]:
    """A button's "press" is None while it does nothing."""
    return {"label": label, **more, "press": press if enabled else None}


class Duel(Controller):
    kind = "table"
    replayable = False  # its seed never leaves Python until the match is over

    def __init__(self) -> None:
        controls = {
            "rival": Select("Play against", ("The computer", "A friend")),
            "source": Select("Crash points from", {"The table": "table", "A hash chain": "hash"}),
            "untimed": Toggle("Untimed: go at your own pace"),
            "seed": Text("Seed (leave it empty for a secret one)"),
        }
        super().__init__("The rocket duel", controls)
        self._set_up()

    def _set_up(self) -> None:
        self.match = RocketDuel(self.value("source"), self.value("seed").strip() or None)
        self.started = self.paused = False
        self.countdown = COUNTDOWN_SECONDS

    @property
    def humans(self) -> tuple[int, ...]:
        return (0, 1) if self.value("rival") == "A friend" else (0,)

    @property
    def playing(self) -> bool:
        return self.started and self.match.phase != "over"

    def _name(self, player: int) -> str:
        return f"Player {player + 1}" if player in self.humans else "Computer"

    def changed(self, name: str) -> None:
        if self.playing:
            raise ValueError("That cannot change during a match.")
        self._set_up()

    def progress(self) -> dict[str, Any]:
        return {**super().progress(), "playing": self.playing}

    def restore(self, saved: Mapping[str, Any]) -> None:
        super().restore(saved)
        if saved["playing"] and not self.playing:
            self.notice = "Your last match cannot go on here, since its secret seed is never saved."

    def accepts(self, name: str) -> bool:
        if not name.startswith("cash:"):
            return super().accepts(name)
        # A round is settled one tick after its crash shows, so a cash-out on its way still counts.
        _, player, _, round_number = name.split(":")
        return (
            self.match.phase == "flying"
            and int(round_number) == self.match.round
            and self._aboard(self.match.players[int(player)])
        )

    def pressed(self, name: str) -> None:
        verb, *details = name.split(":")
        numbers, match = [int(detail) for detail in details], self.match
        if verb == "start":
            self._set_up()
            self.started = True
        elif verb == "stop":
            self.offer_undo("You have given up the match.")
            self._set_up()
        elif verb == "pause":
            self.paused = not self.paused
        elif verb == "on":
            self.countdown = 0
            self._step(*numbers)
            flight = match.flight if match.phase == "flying" else None
            if flight and (flight.crashed or not self._anyone_aboard()):
                match.settle()
        elif verb == "cash":
            match.cash_out(*numbers[:2])
        elif verb == "flip":
            match.flip(*numbers)
        elif verb == "join":
            match.join(*numbers)
        else:
            match.confirm(*numbers)

    @staticmethod
    def _aboard(player: Player) -> bool:
        return player.riding and player.cashed_at is None

    def _anyone_aboard(self) -> bool:
        return any(map(self._aboard, self.match.players))

    def tick_after(self) -> int | None:
        if not self.playing or self.paused or self.value("untimed"):
            return None
        return {"loading": 1_000, "flying": TICK_MS}.get(self.match.phase, RESULT_MS)

    def tick(self) -> None:
        self._step(1 if self._anyone_aboard() else EMPTY_ROCKET_TICKS)

    def _step(self, ticks: int) -> None:
        match = self.match
        if match.phase == "loading":
            self.countdown -= 1
            if self.countdown <= 0:
                if 1 not in self.humans:  # only now, or its rival could copy its stake
                    match.follow(1, computer)
                match.lift_off()
        elif match.phase == "settled":
            match.next_round()
            self.countdown = COUNTDOWN_SECONDS
        elif match.flight and match.flight.crashed:
            match.settle()
        else:
            match.advance(ticks)

    def _standing(self, who: Player) -> str:
        if not self.started:
            return "Ready"
        if self.match.phase == "loading":
            if who.wager not in (0, who.offer) or (who.joined and not who.wager):
                return f"Confirm {_amount(who.offer)}"
            return "Ready" if who.riding else "Join to ride"
        if not who.riding:
            return "Sitting out" if not who.joined else "Not confirmed"
        gain = signed(Fraction(who.gain, 100), 2)
        if who.cashed_at:
            return f"{gain} at {shown(who.cashed_at)}"
        return "Aboard" if self.match.phase == "flying" else f"{gain}, crashed"

    def _panel(self, player: int) -> dict[str, Any]:
        match, who = self.match, self.match.players[player]
        active = self.playing and not self.paused and player in self.humans
        loading, flight = active and match.phase == "loading", match.flight
        main = _button("Leave" if who.joined else "Join", f"join:{player}", loading)
        if flight:
            can_leave = active and not flight.crashed and self._aboard(who)
            main = _button("Cash out", f"cash:{player}:{flight.tick}:{match.round}", can_leave)
        # The computer's switches are left over from an earlier round until it joins.
        lit = who.switches if who.joined or player in self.humans else (False,) * len(SWITCHES)
        switches = [
            _button(f"{share}%", f"flip:{player}:{i}", loading, on=on)
            for i, (share, on) in enumerate(zip(SWITCHES, lit, strict=True))
        ]
        confirm = _button(f"Confirm {share_of(lit)}%", f"confirm:{player}", loading)
        panel = {
            "name": self._name(player),
            "human": player in self.humans,
            "balance": _amount(who.balance),
            "wager": f"Stake {_amount(who.wager)}",
            "isIn": who.joined if match.phase == "loading" else self._aboard(who),
            "standing": self._standing(who),
            "buttons": [*switches, confirm, main],
        }
        if self.playing and match.phase == "loading" and player not in self.humans:
            panel |= {"wager": "Stake ?", "isIn": None, "standing": "Secret until lift-off"}
        return panel

    def _verdict(self) -> str:
        ending = self.match.ending
        if ending in ("draw", "both bankrupt"):
            return "A draw" if ending == "draw" else "Both are bankrupt"
        return f"{self._name(int(ending == 'player 2 wins'))} wins"

    def news(self) -> str:
        match = self.match
        if not self.started:
            return "Ten rounds, 10 points each. The larger balance wins."
        if self.paused:
            return "Paused."
        if not match.flight:
            return f"Round {match.round}: set your switches, confirm, and join."
        if match.phase == "flying":
            return f"At {shown(match.flight.multiplier)}." if self.value("untimed") else "Lift-off."
        balances = ", ".join(
            f"{self._name(i)} has {_amount(who.balance)}" for i, who in enumerate(match.players)
        )
        point = shown(match.flight.multiplier)
        crash = "An instant bust" if match.flight.instant_bust else f"Crashed at {point}"
        return f"{self._verdict() if match.ending else crash}. {balances}."

    def _picture(self) -> Block:
        match, panels = self.match, [self._panel(player) for player in (0, 1)]
        exits = [
            (self._name(i), who.cashed_at) for i, who in enumerate(match.players) if who.cashed_at
        ]
        flight = flight_picture(match.flight, exits)
        if self.started and not match.flight and not self.value("untimed"):
            flight |= {"headline": str(self.countdown), "state": "countdown"}
        return scene(
            "duel",
            f"The rocket duel, round {match.round} of {match.rounds}.",
            flight=flight | {"recent": [shown(point) for point in match.points[-8:]]},
            round=f"Round {match.round} of {match.rounds}",
            banner=self._verdict() if match.ending else "",
            playing=self.playing,
            players=panels,
            presses=[b["press"] for panel in panels for b in panel["buttons"] if b["press"]],
        )

    def _moves(self) -> list[Button]:
        if not self.playing:
            label = "Play again" if self.started else "Start the match"
            return [Button("start", label, primary=True)]
        if self.value("untimed"):
            if self.match.phase == "flying":
                return climb_buttons("on")
            label = "Lift off" if self.match.phase == "loading" else "Next round"
            return [Button("on:0", label, primary=True), Button("stop", "Give up")]
        return [Button("pause", "Resume" if self.paused else "Pause"), Button("stop", "Give up")]

    def _record(self) -> Block:
        match = self.match
        rows = [("Promise", match.hashes[0]), *enumerate(match.hashes[1:], 1), ("Salt", SALT)]
        rows.append(("Seed", match.seed or self.value("seed") or "secret until the match ends"))
        table = grid(("Round", "Hash"), rows) | {"style": "hashes"} if self.started else None
        words = "Each hash is the SHA-256 of the next. Type an old match's seed to replay it."
        seed = self.inputs("seed", enabled=not self.playing)
        return fold("Seed and hashes", note(words), table, seed)

    def parts(self) -> list[Part]:
        return [
            self._picture(),
            status(self.news()),
            buttons(*self._moves(), style="moves"),
            self.inputs("rival", "source", "untimed", enabled=not self.playing),
            self._record(),
        ]

    def still_parts(self) -> list[Part]:
        match = play_match(computer, lambda *_: (34, 2), seed=1)
        rows = [(i, shown(point)) for i, point in enumerate(match.points, 1)]
        first, second = (number(balance, 2) for balance in match.balances)
        caption = (
            f"A simulated match. The computer ended with {first} points, and a rival who always "
            f"staked 34% at 2× with {second}."
        )
        return [stand_in(grid(("Round", "Crash point"), rows, caption))]


def rocket_duel() -> Any:
    """The two-player match, at one keyboard or touch screen, or against the computer."""
    return show(Duel())
