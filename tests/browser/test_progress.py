"""What the reader has done, a chapter's notebook, and long output."""

import json
import re

import nbformat
import pytest
from playwright.sync_api import expect

from casinomath.exercises import find_exercise
from tests.expected import DATA

from .harness import PATIENCE_MS, open_cells, press, run_code, settle, widget_titled
from .lab import run_notebook
from .looks import violations

pytestmark = pytest.mark.browser

FIRST_EDITION = json.loads((DATA / "progress-v1.json").read_text("utf-8"))
SAVE = "([id, work]) => localStorage.setItem(`casinomath/${id}`, JSON.stringify(work))"


def test_the_contents_and_the_progress_page_follow_the_readers_work(visit):
    chapter = visit("birthday-paradox", viewport={"width": 1280, "height": 800})
    page = chapter.context.new_page()
    page.goto(chapter.url.replace("book/birthday-paradox", "progress"))
    expect(page.locator(".progress-next")).to_contain_text("Nothing is saved here yet")
    assert not page.workers
    expect(chapter.locator(".done-mark")).to_have_count(0)

    guess, card = widget_titled(chapter, "Guess first"), page.locator(".progress-guesses")
    answer = widget_titled(chapter, "Back to your guess").locator("dd b").last.text_content()
    settle(guess)
    press(guess, "Lock in my guess")
    mine = re.search(r"You said (.*?)\. The answer", guess.inner_text())[1]
    expect(card.locator("dd b")).to_have_text([mine, answer])
    expect(chapter.locator(".sidebar .done-mark")).to_have_text("begun")

    chapter.evaluate(SAVE, ["exercise/birthday-paradox.pairs", FIRST_EDITION["exercise"]])
    summary = page.locator("[data-page='book/birthday-paradox'] > summary")
    summary.click()
    expect(summary).to_contain_text("1 of 11 tried, 1 right", timeout=PATIENCE_MS)
    expect(summary).to_be_focused()
    expect(page.locator(".sidebar .done-mark")).to_have_text("1/11")
    assert violations(page) == []

    press(guess, "Guess again")
    expect(card).to_contain_text("Lock in a guess there")
    expect(card.locator("dd")).to_have_count(0)

    title = find_exercise("birthday-paradox.pairs").title
    page.locator("[data-state='right']").get_by_role("link", name=title).click()
    expect(widget_titled(page, title)).to_be_in_viewport()


def test_without_python_the_progress_page_lists_work_but_does_not_mark_it(visit):
    page = visit("index", before=lambda c: c.add_init_script("delete window.WebAssembly"))
    page.evaluate(SAVE, ["exercise/birthday-paradox.pairs", FIRST_EDITION["exercise"]])
    page.locator(".sidebar").get_by_role("link", name="Your progress").click()
    expect(page.locator(".progress [role='status']")).to_contain_text("listed but not marked")
    expect(page.locator("[data-page='book/birthday-paradox'] small").first).to_have_text(
        "1 of 11 tried"
    )


def test_long_output_scrolls_in_a_box_that_the_keyboard_reaches(visit):
    page = visit("index", viewport={"width": 360, "height": 640})
    cell = open_cells(page).last
    rows = "type('T', (), {'_repr_html_': lambda _: '<p>row</p>' * 2000})()"
    for source in ("for i in range(9999): print(i % 10)", rows, "raise ValueError('a\\n' * 999)"):
        run_code(cell, source)
        assert cell.locator(".cell-result").bounding_box()["height"] < 640
        box = cell.locator(".cell-scroll:visible")
        cell.locator(".cell-tools button:visible").last.focus()
        page.keyboard.press("Tab")
        expect(box).to_be_focused()
        page.keyboard.press("PageDown")
        expect(box).not_to_have_js_property("scrollTop", 0)


@pytest.mark.sweep
def test_a_downloaded_chapter_runs_in_jupyterlab(visit, lab, lab_page):
    page = visit("birthday-paradox")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download this chapter").click()
    name = f"downloads/{download.value.suggested_filename}"
    download.value.save_as(lab.book / name)
    page.close()
    nbformat.validate(nbformat.read(lab.book / name, 4))
    run_notebook(lab_page, lab, name)
    guess = widget_titled(lab_page, "Guess first")
    settle(guess)
    press(guess, "Lock in my guess")
    expect(guess).to_contain_text("You said")
    expect(lab_page.locator(".jp-InputPrompt", has_text="*")).to_have_count(0, timeout=PATIENCE_MS)
    expect(lab_page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)
