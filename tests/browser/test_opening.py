"""Playing from the recording while Python's engine is held back, and the handover."""

import json

import pytest
from playwright.sync_api import expect

from casinomath.site.build.recording import SEEDS

from .harness import open_cells, press, settle, widget_titled

pytestmark = pytest.mark.browser

SAVED = "Object.entries(localStorage).find(([key]) => key.includes('widget/index/copy-cards'))?.[1]"


def hold_python(context):
    context.route("**/engine.bin", lambda _: None)


def let_python_go(page):
    page.context.unroute("**/engine.bin")


def move(table):
    """The last button doubles, if there is a choice."""
    table.locator(".cm-moves button:enabled").last.click()
    expect(table).not_to_have_attribute("data-waiting", "")


def saved(page):
    return json.loads(page.evaluate(SAVED) or "null")


def shown(table):
    """Without the chart, which is drawn in its own time."""
    return table.locator("> .cm-group > :not(.cm-chart)").all_inner_texts()


@pytest.mark.parametrize("seed", range(SEEDS))
def test_three_rounds_and_a_reload_need_no_python_which_then_shows_the_same(visit, seed):
    page = visit("index", hold_python, seed=seed)
    table = widget_titled(page, "Copy Cards")
    move(table)
    move(table)
    expect(table.locator(".cm-card")).to_have_count(2)
    before = shown(table)
    page.reload()
    expect(table.locator(".cm-card")).to_have_count(2)
    assert shown(table) == before
    while saved(page)["ledger"]["rounds"] < 3:
        move(table)
    assert table.get_attribute("data-answered") is None
    before, work = shown(table), saved(page)
    let_python_go(page)
    settle(table)
    assert (shown(table), saved(page)) == (before, work)
    press(table, "Play 1")
    assert saved(page)["ledger"]["rounds"] == 4

    # No recording goes this far, so it waits for Python and is not written over.
    press(table, "Play 100")
    expect(table.locator(".cm-ledger")).to_contain_text("104 rounds")
    settle(table)
    work = saved(page)
    hold_python(page.context)
    page.reload()
    expect(table.get_by_text("Opening your saved work")).to_be_visible()
    expect(table).to_have_attribute("data-waiting", "")
    assert saved(page) == work
    let_python_go(page)
    settle(table)
    expect(table.locator(".cm-ledger")).to_contain_text("104 rounds")


def test_a_guess_locks_with_no_python_and_a_cell_says_why_it_waits(visit):
    page = visit("index", hold_python)
    guess, reveal = widget_titled(page, "Guess first"), widget_titled(page, "Back to your guess")
    reveal.scroll_into_view_if_needed()
    expect(reveal).to_have_attribute("data-waiting", "")
    for key, words in (("Home", "You said 0%"), ("End", "You said 100%")):
        if key == "End":
            guess.get_by_role("button", name="Guess again").click()
        expect(guess.get_by_role("slider")).to_be_enabled()
        guess.get_by_role("slider").press(key)
        guess.get_by_role("button", name="Lock in my guess").click()
        expect(guess).to_contain_text(words)
    page.reload()
    expect(guess).to_contain_text("You said 100%")
    cell = open_cells(page).first
    cell.locator(".cell-run").click()
    expect(cell.locator(".python-wait")).to_be_visible()
    let_python_go(page)
    settle(guess)
    expect(guess).to_contain_text("You said 100%")
    expect(reveal.locator("dl")).to_contain_text("100%")


def test_a_reader_who_only_looks_gets_a_seed_of_their_own(visit):
    page = visit("index", seed=123456)
    press(widget_titled(page, "Copy Cards"), "Play 1")
    assert saved(page)["seed"] == 123456
