"""A student's work belongs to their folder, whatever becomes of the browser and the server."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from casinomath.classroom import read_questions, set_lesson
from casinomath.exercises import find_exercise
from casinomath.exercises.own.example import EXAMPLE
from tests.expected import DATA

from .harness import new_context, press, settle, widget_titled
from .lab import (
    close_notebooks,
    jupyterlab,
    open_notebook,
    run_all,
    run_notebook,
    run_scratch,
    second_tab,
)

pytestmark = pytest.mark.browser

IMPORTS = "from casinomath.games import *\nfrom casinomath.widgets import *"
GUESS = "guess = Guess('mine', 'How many?', Slider('Count', range(200), 5), 7)"
TABLE = "play(CopyCards(), seed=1)"
PAIRS = "exercise('birthday-paradox.pairs')"
ERRORS = "[data-mime-type='application/vnd.jupyter.stderr'], .cm-error:not(:empty)"


def opened(page, title):
    widget = widget_titled(page, title)
    settle(widget)
    return widget


def answer_box(page):
    settle(page.locator("[data-kind=exercise]:visible .cm-live"))
    return page.locator("[data-kind=exercise]:visible").get_by_role("textbox")


@pytest.mark.sweep
def test_work_outlives_the_server_and_travels_with_its_folder(browser, tmp_path):
    with new_context(browser) as context:
        with jupyterlab(tmp_path) as lab:
            page = context.new_page()
            run_notebook(page, lab, "expected-value.md")
            press(opened(page, "Guess first"), "Lock in my guess")
            press(opened(page, "Copy Cards"), "Play 100")
            expect(widget_titled(page, "Copy Cards")).to_contain_text("100 rounds")
            ledger = opened(page, "Copy Cards").locator(".cm-ledger").text_content()
            run_all(page)
            expect(opened(page, "Guess first")).to_contain_text("You said")
            expect(opened(page, "Copy Cards").locator(".cm-ledger")).to_have_text(ledger)
            box = opened(page, "A bet on one die").get_by_role("textbox")
            expect(page.locator(ERRORS)).to_have_count(0)
            box.press_sequentially("-1/6")
            page.close()

        elsewhere = tmp_path / "elsewhere"
        shutil.copytree(lab.book, elsewhere / "book" / "copied")
        with jupyterlab(elsewhere, port=lab.port) as lab:
            page = context.new_page()
            run_notebook(page, lab, "expected-value.md")  # a new folder, at the old address
            expect(opened(page, "Guess first")).not_to_contain_text("You said")
            expect(opened(page, "A bet on one die").get_by_role("textbox")).to_have_value("")
            assert not (lab.book / "saved-work").exists()

            open_notebook(page, lab("copied/expected-value.md", host="localhost"))
            run_all(page)
            expect(opened(page, "Guess first")).to_contain_text("You said")
            expect(opened(page, "Copy Cards").locator(".cm-ledger")).to_have_text(ledger)
            expect(opened(page, "A bet on one die").get_by_role("textbox")).to_have_value("-1/6")


def test_widgets_follow_each_other_across_kernels_and_tabs(lab, lab_page):
    page, cells = lab_page, (IMPORTS, GUESS, "guess.ask()", "guess.reveal()", TABLE)
    run_scratch(page, lab, *cells[:3], name="pair/first.ipynb")
    settle(widget_titled(page, "Guess first"))
    run_scratch(page, lab, *cells, name="pair/second.ipynb")
    press(opened(page, "Guess first"), "Lock in my guess")
    expect(widget_titled(page, "Back to your guess")).not_to_contain_text("none locked in")
    expect(page.locator(".cm-status", has_text="You said 5")).to_have_count(2)

    with second_tab(page) as tab:
        press(opened(tab, "Copy Cards"), "Play 100")
        expect(widget_titled(page, "Copy Cards")).to_contain_text("100 rounds")
        press(opened(page, "Copy Cards"), "Play 100")
        expect(widget_titled(tab, "Copy Cards")).to_contain_text("200 rounds")
        run_all(tab)
        expect(opened(tab, "Copy Cards")).to_contain_text("200 rounds")
        expect(page.get_by_text("Run this cell again to see it here")).to_have_count(3)


def test_work_in_the_browser_is_offered_once(lab, lab_page):
    page, cells = lab_page, (IMPORTS, GUESS, "guess.ask()", PAIRS, TABLE)
    old = json.loads((DATA / "progress-v1.json").read_text("utf-8"))
    old = {
        "casinomath/guess/mine": json.dumps(old["guess"]),
        "casinomath/exercise/birthday-paradox.pairs": json.dumps(old["exercise"]),
        "casinomath/classwork": json.dumps(old["classwork"]),
        "casinomath/teacher": "{damaged",
    }
    offers = page.get_by_role("button", name="Copy it all to this folder")
    folder = run_scratch(page, lab, *cells)
    press(opened(page, "Guess first"), "Lock in my guess")
    page.evaluate("old => { Object.assign(localStorage, old) }", old)
    try:
        run_all(page)
        expect(offers).to_have_count(2)
        offers.first.click()
        expect(answer_box(page)).to_have_value("276 pairs")
        expect(offers).to_have_count(0)
        expect(widget_titled(page, "Guess first")).to_contain_text("You said 5.")
        assert len(list(folder.glob("classwork-*.json"))) == 1
        run_all(page)
        expect(answer_box(page)).to_have_value("276 pairs")
        expect(offers).to_have_count(0)
        close_notebooks(page)

        run_scratch(page, lab, *cells)
        page.get_by_role("button", name="No, thanks").first.click()
        expect(offers).to_have_count(0)
        run_all(page)
        expect(answer_box(page)).to_have_value("")
        expect(offers).to_have_count(0)
        assert old.items() <= page.evaluate("({ ...localStorage })").items()
    finally:
        page.evaluate("localStorage.clear()")


def test_a_folder_that_fails_is_reported(lab, lab_page):
    page = lab_page
    folder = run_scratch(page, lab, IMPORTS, "import os; os.chdir('..')", PAIRS)
    answer_box(page).fill("253")
    press(page.locator(".cm-live"), "Check")
    (file,) = folder.glob("exercise-*.json")
    file.write_text("{half")
    run_all(page)
    expect(page.locator(".cm-live")).to_contain_text(f"The file is now saved-work/{file.stem}")

    shutil.rmtree(folder)
    folder.write_text("A file is in the way.")
    answer_box(page).fill("254")
    expect(page.locator(".cm-live")).to_contain_text("only until Python stops")
    run_all(page)
    expect(answer_box(page)).to_have_value("254")
    expect(page.locator(".cm-live")).to_contain_text("only until Python stops")


def test_a_teachers_questions_and_a_code_task_work_in_a_notebook(lab, lab_page):
    page = lab_page
    lesson = set_lesson(read_questions(EXAMPLE), shuffle=1)
    task = find_exercise("design-a-game.write-a-game")
    cells = (IMPORTS, f"classwork({lesson.full_code!r}, 4)", f"exercise({task.id!r})")
    run_scratch(page, lab, *cells, "question_writer()")
    work, code = opened(page, "Your questions"), opened(page, task.title)
    work.get_by_label("Your answer to (a)").fill("1/40")
    work.get_by_label("Your most likely prize").check()
    settle(work)
    code.get_by_label("Your code").fill(task().code.model)
    press(code, "Check")
    expect(code).to_contain_text("Correct.")
    press(opened(page, "Write your own"), "Add the examples")
    run_all(page)
    expect(opened(page, "Your questions").get_by_label("Your most likely prize")).to_be_checked()
    expect(work.get_by_label("Your answer to (a)")).to_have_value("1/40")
    expect(opened(page, task.title).get_by_label("Your code")).to_have_value(task().code.model)
    expect(opened(page, "Write your own")).to_contain_text("Ready to set")
    expect(page.locator(ERRORS)).to_have_count(0)
