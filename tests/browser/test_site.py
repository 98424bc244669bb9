"""How the site behaves, including when things go wrong."""

import contextlib
import io

import pytest
from playwright.sync_api import expect

from casinomath.exercises import find_exercise

from .harness import (
    SITE,
    new_context,
    open_cells,
    press,
    run_code,
    settle,
    type_code,
    widget_titled,
)

pytestmark = pytest.mark.browser

SAME_EVERYWHERE = """
from casinomath import Table, simulate
from casinomath.exercises import all_exercises
from casinomath.games import CopyCards, Crash, Mines
from fractions import Fraction
import casinomath as c
import zlib

class Fine(c.Game):
    def start(self): return None
    def step(self, won):
        p = Fraction(10**9, 3 * 10**9 + 7)
        return c.Chance([(p, 3), (1 - p, 0)]) if won is None else c.Pay(won)

table = Table(CopyCards(), seed=2024)
for _ in range(5):
    table.play(20, top_up=True)
    print(table.state, table.result, table.luck)
for game in CopyCards(), CopyCards(deck=365, draws=23), Fine(), Mines(), Crash(50):
    run = simulate(game, 200_000, seed=2**40 + 1, progress=False)
    print(run.counts, run.ev, run.running_mean[::40])
for exercise in all_exercises()[::3]:
    print([zlib.crc32(exercise(seed).prompt.encode()) for seed in (0, 9)])
"""


def test_the_same_seed_gives_the_same_results_natively_and_in_the_browser(visit):
    with contextlib.redirect_stdout(io.StringIO()) as native:
        exec(SAME_EVERYWHERE, {})
    assert run_code(open_cells(visit("index")).first, SAME_EVERYWHERE) == native.getvalue().strip()


def test_the_first_frame_shows_and_clicks_wait_while_python_loads(visit):
    page = visit("index", before=lambda context: context.route("**/engine.bin", lambda _: None))
    table = widget_titled(page, "Copy Cards")
    table.get_by_role("button", name="Play 1", exact=True).dblclick()
    expect(page.locator(".python-status")).to_contain_text("Starting Python")
    expect(table.locator(".python-wait")).to_contain_text("Loading Python: ")
    expect(table.locator(".python-wait")).to_be_visible()
    expect(table.locator(".cm-card")).to_have_count(0)
    page.context.unroute("**/engine.bin")  # which lets the held request go
    expect(table.locator(".cm-ledger")).to_contain_text("2 rounds")
    expect(table.locator(".python-wait")).to_have_count(0)


def test_a_control_that_waits_for_numpy_says_how_much_has_come(visit):
    page = visit("index", before=lambda context: context.route("**/numpy-3.bin", lambda _: None))
    cell = open_cells(page).first
    type_code(cell, "import numpy; print(numpy.eye(3).sum())")
    cell.locator(".cell-run").click()
    expect(cell.locator(".python-wait")).to_have_text("Loading numpy: 40%")
    page.context.unroute("**/numpy-3.bin")
    expect(cell.locator(".cell-result")).to_have_text("3.0")
    expect(cell.locator(".python-wait")).to_have_count(0)


def test_a_cell_can_be_edited_stopped_and_reset_and_widgets_carry_on(visit):
    page = visit("index")
    table, cell = widget_titled(page, "Copy Cards"), open_cells(page).first
    press(table, "Play 100")
    expect(table.locator(".cm-ledger")).to_contain_text("100 rounds")
    before = table.locator(".cm-ledger").inner_text()
    assert "deck=69" in run_code(cell, "analyze(CopyCards(deck=69))")
    assert "It runs in JupyterLab" in run_code(cell, "import scipy")
    assert run_code(cell, "'<b>text</b>'") == "'<b>text</b>'"
    type_code(cell, "while True: print('going')")
    page.keyboard.press("Shift+Enter")
    expect(cell.locator(".cell-result")).to_contain_text("going")
    cell.get_by_role("button", name="Stop").click()
    expect(cell.locator(".cell-result")).to_contain_text("Stopped.")
    press(table, table.locator(".cm-moves button").inner_text())  # a round, or more points
    assert table.locator(".cm-ledger").inner_text() == before
    page.reload()
    expect(cell.locator(".cm-content")).to_contain_text("while True")
    cell.get_by_role("button", name="Reset").click()
    assert "79.43%" in run_code(cell)


@pytest.mark.sweep
def test_rerunning_a_cell_leaves_nothing_behind(visit):
    page = visit("index")
    cell = open_cells(page).first
    type_code(cell, "play(CopyCards())")
    tools = page.context.new_cdp_session(page)

    def after(runs):
        for _ in range(runs):
            run_code(cell)
        settle(cell.locator(".cm-live"))
        tools.send("HeapProfiler.collectGarbage")
        return tools.send("Memory.getDOMCounters")

    early, late = after(5), after(100)
    assert late["nodes"] < early["nodes"] + 500
    assert late["jsEventListeners"] < early["jsEventListeners"] + 50
    count = "import gc; gc.collect(); sum(type(o).__name__ == 'Table' for o in gc.get_objects())"
    assert int(run_code(cell, count)) <= 3


def test_progress_survives_a_reload(visit):
    page = visit("birthday-paradox")
    guess, pairs = widget_titled(page, "Guess first"), widget_titled(page, "Count the pairs")
    guess.get_by_role("slider").press("End")
    press(guess, "Lock in my guess")
    pairs.get_by_role("textbox").fill(str(find_exercise("birthday-paradox.pairs")().answer))
    pairs.get_by_role("textbox").press("Enter")
    for _ in ("now", "after the reload"):
        expect(pairs.get_by_role("status")).to_have_text("Correct.")
        expect(widget_titled(page, "Back to your guess").locator("dl")).to_contain_text(
            "366 people"
        )
        page.reload()


@pytest.mark.parametrize(
    "sabotage",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })",
        "Storage.prototype.setItem = () => { throw new Error('full'); }",
    ],
)
def test_without_storage_the_page_works_and_says_so(visit, sabotage):
    page = visit("index", before=lambda context: context.add_init_script(sabotage))
    guess = widget_titled(page, "Guess first")
    press(guess, "Lock in my guess")
    expect(guess).to_contain_text("progress will not be kept")
    expect(widget_titled(page, "Back to your guess").locator("dl")).to_contain_text("50%")


@pytest.mark.parametrize(
    ("sabotage", "reason"),
    [
        (lambda context: context.add_init_script("delete window.WebAssembly"), "too old"),
        (
            lambda context: context.route("**/engine.bin", lambda route: route.fulfill(body="x")),
            "engine did not load",
        ),
        (
            lambda context: context.route("**/engine.bin", lambda route: route.abort()),
            "could not start",
        ),
        (
            lambda context: context.route("**/python_stdlib.zip", lambda route: route.abort()),
            "could not start",
        ),
    ],
)
def test_if_python_cannot_start_the_stills_stay(visit, sabotage, reason):
    page = visit("index", before=sabotage, faults_expected=True)
    expect(page.locator(".python-status")).to_contain_text(reason)
    expect(page.locator(".cm-still table").first).to_be_visible()


def test_opened_from_a_folder_it_says_how_to_serve_it(browser):
    with new_context(browser) as context:
        page = context.new_page()
        page.goto((SITE / "book/birthday-paradox.html").as_uri())
        expect(page.locator(".python-status")).to_contain_text("Serve the folder")
        expect(page.locator("div.math mjx-container").first).to_be_visible()


def test_sliders_follow_a_finger_and_the_latest_event_wins(visit):
    page = visit(
        "birthday-paradox", viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True
    )
    widget = widget_titled(page, "Any two, or you?")
    settle(widget)
    slider = widget.get_by_role("slider")
    slider.scroll_into_view_if_needed()
    box, tools = slider.bounding_box(), page.context.new_cdp_session(page)
    for kind, share in (
        ("touchStart", 0.24),
        ("touchMove", 0.5),
        ("touchMove", 1),
        ("touchEnd", None),
    ):
        points = (
            [{"x": box["x"] + share * box["width"], "y": box["y"] + box["height"] / 2}]
            if share
            else []
        )
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(widget.locator("dl")).to_contain_text("4,950")
    settle(widget)
    answered = int(widget.get_attribute("data-answered"))
    slider.evaluate(
        """input => { for (let i = 499; i >= 0; i--) {
            input.value = (21 + i) % 99;
            input.dispatchEvent(new Event("input"));
        } }"""
    )
    settle(widget)
    expect(widget.locator("dl")).to_contain_text("50.73%")
    assert int(widget.get_attribute("data-answered")) - answered == 2


def test_the_front_door_the_search_and_the_theme_switch(visit, site):
    page = visit("glossary", color_scheme="dark")
    page.goto(f"{site}/")
    page.wait_for_url("**/book/index.html")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.get_by_role("button", name="Switch between light and dark").click()
    page.goto(f"{site}/search.html?q=collision")
    expect(page.locator(".search-results")).to_contain_text("The birthday paradox")
    expect(page.locator("html")).to_have_attribute("data-theme", "light")


def test_an_edit_saved_with_an_earlier_edition_of_a_cell_opens(visit):
    key = "casinomath/code/book/wheels/qbm55b"
    page = visit("wheels")
    page.evaluate("key => localStorage[key] = JSON.stringify({version: 1, source: '6 * 7'})", key)
    page.reload()
    cell = page.locator(".tag_was-qbm55b .cell-live")
    expect(cell.locator(".cm-content")).to_have_text("6 * 7")
    assert run_code(cell) == "42"
    cell.get_by_role("button", name="Reset").click()
    assert page.evaluate("Object.keys(localStorage).filter(key => key.includes('/code/'))") == []
