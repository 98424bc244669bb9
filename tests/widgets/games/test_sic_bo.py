import json

import pytest

from casinomath.games import SicBo
from casinomath.widgets import Select, play
from casinomath.widgets.table.chips import MOST_CHIPS
from tests.frames import change, items, picture, press, printed, run_out, words
from tests.games.test_sic_bo import winning_bets

pytestmark = pytest.mark.usefixtures("as_on_the_site")


def marked(frame, mark):
    spots = (spot for area in picture(frame)["areas"] for spot in area["spots"])
    return {spot["bet"]: spot[mark] for spot in spots if spot[mark]}


def test_a_roll_is_hidden_until_it_ends_and_then_lights_the_bets_that_won():
    widget = play(SicBo(["big", "single 2"]), seed=3, balance=1000)
    for _ in range(30):
        before, rolling = widget.table.balance, press(widget, "draw")
        assert not (picture(rolling)["dice"] or picture(rolling)["presses"])
        frame = run_out(widget)
        won = winning_bets(*picture(frame)["dice"])
        assert set(marked(frame, "won")) == set(won)
        assert widget.table.balance - before == 5 * (won.get("big", -1) + won.get("single 2", -1))


def test_chips_add_up_are_counted_and_are_saved():
    widget = play(SicBo())
    for tap in ("chip:big", "chip:total 9", "take-back"):
        frame = press(widget, tap)
    assert marked(frame, "chips") == {"small": "1", "big": "1"}
    assert "210 rolls" in words(frame)
    again = play(SicBo())
    again.restore(json.loads(json.dumps(widget.progress())))
    assert again.game.chips == {"small": 1, "big": 1}


def test_an_empty_layout_cannot_be_rolled_and_a_full_one_takes_no_more():
    widget = play(SicBo())
    offered = items(press(widget, "clear"), "buttons")
    assert not (offered["draw"]["enabled"] or offered["play:100"]["enabled"])
    widget.placed = [("big", 1)] * (MOST_CHIPS - 1)
    assert not picture(press(widget, "chip:big"))["presses"]


def test_a_bet_control_moves_the_chips_and_changed_pays_stay():
    widget = play(lambda bet: SicBo(bet, {"total 9": 7}), bet=Select("Bet", ["big", "total 9"]))
    press(widget, "chip:small")
    frame = change(widget, "bet", "total 9")
    assert marked(frame, "chips") == {"total 9": "1"}
    assert marked(frame, "pays")["total 9"] == "7 to 1"


def test_its_still_is_the_pay_table():
    assert "Total 4, total 17 60 to 1" in printed(play(SicBo()))
