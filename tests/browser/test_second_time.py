"""Reloads, double taps, refused entries and second tabs, on the site and in JupyterLab."""

import json

import pytest
from playwright.sync_api import expect

from casinomath.exercises import find_exercise

from . import lab as jupyter
from .harness import new_context, open_cells, run_code, settle, widget_titled
from .second_time import SOURCE, use_clumsily

pytestmark = pytest.mark.browser


def test_every_kind_of_widget_on_the_site(visit):
    page = visit("birthday-paradox", quick_taps=False)

    def run(tab):
        # The book's own widgets would only be mistaken for these.
        tab.add_style_tag(content=".cell_output:not(.cell-result) { display: none; }")
        run_code(open_cells(tab).first, SOURCE)
        return tab

    def reload():
        page.reload()
        return run(page)

    def second_tab():
        tab = page.context.new_page()
        tab.goto(page.url)
        return run(tab)

    use_clumsily(run(page), reload, second_tab)


def test_every_kind_of_widget_in_jupyterlab(browser, lab):
    with new_context(browser, viewport={"width": 1280, "height": 900}) as context:
        page = context.new_page()
        jupyter.run_scratch(page, lab, SOURCE)

        def reload():
            jupyter.reload(page)
            return page

        use_clumsily(page, reload, lambda: jupyter.second_tab(page))
        jupyter.close_notebooks(page)


def test_an_exercise_shows_and_prints_only_the_readers_own_numbers(visit):
    one_die = find_exercise("expected-value.one-die")
    saved = json.dumps({"version": 1, "seed": 3, "answer": "", "checked": False})
    held = []

    def before(context):
        context.add_init_script(f"localStorage['casinomath/exercise/{one_die.id}'] = '{saved}'")
        context.route("**/engine.bin", lambda route: held.append(route))

    page = visit("expected-value", before)
    die = widget_titled(page, one_die.title)
    expect(die.get_by_text("Opening your saved work")).to_be_visible()
    expect(die.get_by_role("textbox")).to_be_hidden()
    expect(die.locator(".cm-text").first).to_be_hidden()
    page.context.unroute("**/engine.bin")
    settle(die)
    assert one_die(3).prompt != one_die(0).prompt
    expect(die).to_contain_text(one_die(3).prompt)
    expect(die.locator("xpath=../figure")).to_contain_text(one_die(3).prompt)
