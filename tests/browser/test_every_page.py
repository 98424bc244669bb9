"""Checks that find pages and widgets by themselves.

Starting Python is the dearest step, so one visit to a page does everything that needs it.
"""

import re
import zlib

import pytest
from playwright.sync_api import expect

from tests.sweep import in_sweep_except

from .controls import check_random_clicks, check_responds
from .harness import chapter_names, open_cells, page_names, run_code, wait_for_charts
from .looks import DESK, PHONE, check_accessible, check_fits, check_prints
from .players import Finger, Keyboard, play_a_round
from .sampling import first_frames, sample

pytestmark = pytest.mark.browser

NO_PRINT_DIALOGUE = "window.print = () => {};"

DESCRIBE = """nodes => nodes.map(node => [
    node.parentNode.dataset.kind,
    node.querySelector(".cm-title").textContent,
    node.parentNode.dataset.kind === "table" || !!node.querySelector(".cm-scene-suspects"),
])"""

# A hidden widget never nears the screen, so Python spends no time on it.
KEEP_ONLY = """places => document.querySelectorAll(".cm-widget").forEach((node, place) => {
    node.hidden = !places.includes(place);
    if (node.hidden) node.style.display = "none";
})"""


def check_cells(page):
    for cell in open_cells(page).all():
        built = cell.locator(".cell_output:not(.cell-result)")
        as_built = (
            None
            if not built.count() or built.locator(".cm").count()
            else built.inner_text().strip()
        )
        shown = run_code(cell)
        expect(cell.locator(".cell-error")).to_have_count(0)
        assert as_built in (None, shown)


def check_charts_and_maths(page):
    wait_for_charts(page.locator("main"))
    raw = page.locator(":is(.math, .cm-math):not(:has(mjx-container)), mjx-merror")
    expect(raw).to_have_count(0)


def check_assets_are_named_by_content(page):
    fetched = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    assert fetched
    assert [url for url in fetched if not re.search(r"/live/\w+-[0-9a-f]{12}/", url)] == []


def described(live):
    return list(zip(live.all(), live.evaluate_all(DESCRIBE), strict=True))


def open_on_a_phone(visit, name):
    """The page, and its widgets with their descriptions."""
    page = visit(
        name, lambda c: c.add_init_script(NO_PRINT_DIALOGUE), viewport=PHONE, has_touch=True
    )
    live = page.locator(".cm-widget > .cm-live")
    widgets = described(live)
    assert page.locator(".cm-live:visible").count() == page.locator(".cm-widget").count()
    assert widgets or name not in chapter_names()
    return page, widgets


def play_games(widgets, player):
    for widget, (_, _, is_game) in widgets:
        if is_game:
            play_a_round(widget, player(widget))


def use_by_touch(page, widgets):
    for widget, (kind, title, _) in widgets:
        check_responds(widget, kind, title)
    page.emulate_media(reduced_motion="reduce")
    play_games(widgets, Finger)


def click_at_random(page, name, widgets):
    for place, (widget, (kind, title, _)) in enumerate(widgets):
        check_random_clicks(widget, kind, title, zlib.crc32(f"{name} {place}".encode()))
    page.keyboard.press("Escape")  # puts away any sheet that a Print button made
    check_fits(page)


@pytest.mark.parametrize("name", in_sweep_except(page_names(), "index"))
def test_a_page_works_for_everyone(visit, name):
    page, widgets = open_on_a_phone(visit, name)
    use_by_touch(page, widgets)
    check_cells(page)
    check_fits(page)
    # A cell that was run shows its own widget, and hides the book's.
    widgets = described(page.locator(".cm-widget > .cm-live:visible"))

    page.set_viewport_size(DESK)
    play_games(widgets, Keyboard)
    check_charts_and_maths(page)
    check_accessible(page)

    click_at_random(page, name, widgets)
    check_prints(page)
    check_assets_are_named_by_content(page)


@pytest.mark.parametrize("name", sample())
def test_each_sort_of_widget_works_for_everyone(visit, name):
    page, widgets = open_on_a_phone(visit, name)
    chosen = [widgets[place] for place in sample()[name]]
    page.evaluate(KEEP_ONLY, sample()[name])
    use_by_touch(page, chosen)
    check_fits(page)

    page.set_viewport_size(DESK)
    play_games(chosen, Keyboard)
    check_accessible(page, ".cm-widget:not([hidden])")

    click_at_random(page, name, chosen)
    check_prints(page)


def test_the_sample_has_every_kind_of_widget():
    frames = [first_frames(name)[place] for name, places in sample().items() for place in places]
    kinds = {"table", "explorer", "guess", "exercise", "classroom"}
    assert {frame["kind"] for frame in frames} >= kinds
    assert {"Blackjack", "Roulette", "The rocket duel"} <= {frame["title"] for frame in frames}


@pytest.mark.parametrize("name", page_names())
def test_stills_show_without_javascript(visit, name):
    page = visit(name, java_script_enabled=False, viewport=PHONE)
    stills = page.locator(".cm-still figcaption:visible")
    assert stills.count() == page.locator(".cm-widget").count()
    assert page.locator(".cm-live").count() == 0
    check_fits(page)
