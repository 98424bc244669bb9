import re

import pytest
from playwright.sync_api import expect

from tests.chapters import cells
from tests.games.test_rocket import seed_with
from tests.sweep import in_sweep_except

from .duel import check_last_moment_cash_outs
from .harness import chapter_names, page_names, press, settle, slide, widget_titled
from .lab import command, run_notebook, run_scratch

pytestmark = pytest.mark.browser

# Each game's table, and each other widget that can be made without arguments or with simple ones.
EVERY_KIND = """
import inspect
from casinomath import widgets
from casinomath.cli.catalogue import book_games
from casinomath.games import CopyCards
from casinomath.theory import binomial

def needs_nothing(make):
    return all(p.default is not p.empty for p in inspect.signature(make).parameters.values())

makers = filter(inspect.isfunction, (getattr(widgets, name) for name in widgets.__all__))
made = [make() for make in makers if needs_nothing(make)]
made += [widgets.play(rules.kind()) for rules in book_games().values()]
made += [widgets.converge(CopyCards()), widgets.workshop(CopyCards())]
words = {"noun": "go", "quantity": "Heads", "at_least": 3}
made += [widgets.experiment("Heads", lambda seed: seed % 5, binomial(4, 0.5), **words)]
print(f"made {len(made)}")  # in one piece, so that it cannot be read half printed
display(*made[:40])  # JupyterLab folds a cell's outputs after the fiftieth
"""


@pytest.fixture
def run_chapter(lab, lab_page):
    def run(name):
        run_notebook(lab_page, lab, f"{name}.md")
        return lab_page

    return run


@pytest.mark.parametrize("name", in_sweep_except(page_names(), "index"))
def test_a_chapter_reads_cleanly(run_chapter, name):
    page = run_chapter(name)
    prose = page.locator(".jp-Notebook .jp-MarkdownCell .myst")
    expect(prose.first).to_contain_text(cells(name, "markdown")[0].splitlines()[0].lstrip("# "))
    expect(
        prose.locator("code", has_text=re.compile(r"^(percent|number|signed|next)\("))
    ).to_have_count(0)
    text = re.sub(r"\$\d+\.\d\d[ ,]", "", "".join(prose.all_inner_texts()))  # a price is no formula
    assert not re.search(r":::|\{eval\}|\{admonition\}|\$|Error|'\d", text)
    if name in ("index", *chapter_names()):
        settle(page.locator(".cm-live").last)
    expect(
        page.locator("[data-mime-type='application/vnd.jupyter.stderr'], .cm-error:not(:empty)")
    ).to_have_count(0)


def test_every_table_and_ready_made_widget_opens(lab, lab_page):
    run_scratch(lab_page, lab, EVERY_KIND, "display(*made[40:])")
    count = int(lab_page.locator(".jp-OutputArea-output pre").inner_text().removeprefix("made"))
    assert count > 40
    live = lab_page.locator(".cm-live")
    expect(live).to_have_count(count)
    for widget in live.all():
        settle(widget)
    faults = "[data-failed], .cm-error:not(:empty), .cm-scene:empty"
    expect(lab_page.locator(faults)).to_have_count(0)


def test_widgets_work_and_reruns_do_not_leak(run_chapter):
    page = run_chapter("expected-value")
    expect(page.locator(".jp-Notebook")).to_contain_text("€35,451.25", use_inner_text=True)
    table = widget_titled(page, "Copy Cards")
    press(table, "Play 100")
    expect(table.locator(".cm-ledger")).to_contain_text("−205.7")
    expect(table.locator(".cm-chart .trace").first).to_be_attached()
    offer = widget_titled(page, "When is doubling right?")
    slide(offer.get_by_role("slider").first, 65 - 20)
    expect(offer.locator("dl")).to_contain_text("Double")
    press(widget_titled(page, "Guess first"), "Lock in my guess")
    expect(widget_titled(page, "Back to your guess")).not_to_contain_text("none locked in")
    die = widget_titled(page, "A bet on one die")
    die.get_by_role("textbox").press_sequentially("-1")
    die.get_by_role("textbox").press("Enter")
    expect(die.get_by_role("status")).to_have_text("Correct.")
    die.get_by_text("Worked solution").click()
    expect(die.locator("mjx-container").first).to_be_visible()

    source = (
        "import ipywidgets\n"
        "print(f'alive {len(ipywidgets.widgets.widget._instances)}')\n"
        "play(CopyCards())"
    )
    command(page, "notebook:insert-cell-below")
    page.evaluate(
        "code => jupyterapp.shell.currentWidget.content.activeCell.model.sharedModel.source = code",
        source,
    )
    counts = []
    for _ in range(10):
        command(page, "notebook:run-cell")
        printed = page.locator(".jp-OutputArea-output", has_text="alive").inner_text()
        counts.append(int(printed.removeprefix("alive")))
    assert len(set(counts[1:])) == 1


@pytest.mark.sweep
def test_last_moment_cash_outs_both_count(run_chapter):
    page = run_chapter("rocket-duel")
    check_last_moment_cash_outs(page, seed_with(lambda points: points[0] == 156))


def test_the_words_of_a_tree_do_not_run_together(lab, lab_page):
    tree = 'tree_diagram({("1/2", "Opens 3"): "1/6"}, "A tree", marked=["1/6"])'
    imports = "from casinomath.charts import tree_diagram\nfrom casinomath.widgets import exercise"
    run_scratch(lab_page, lab, imports, tree, 'exercise("sic-bo.outcomes")')
    settle(lab_page.locator(".cm-live"))
    name, note = (
        lab_page.locator(".cm-diagram text", has_text=words).bounding_box()
        for words in ("Opens 3", "1/6")
    )
    assert note["x"] - name["x"] - name["width"] > 6
