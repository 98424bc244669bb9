"""A widget in JupyterLab, when the kernel, the keyboard or the typesetter is not its own."""

import pytest
from playwright.sync_api import expect

from .duel import start
from .harness import new_context, press, settle, widget_titled
from .lab import open_notebook, reload, run_all, run_scratch, write_scratch

pytestmark = pytest.mark.browser

IMPORTS = "from casinomath.games import *\nfrom casinomath.widgets import *"
TABLE = "play(CopyCards(), seed=1)"
SESSION = "jupyterapp.shell.currentWidget.sessionContext"
CELLS = """() => {
    const { widgets, activeCellIndex } = jupyterapp.shell.currentWidget.content;
    return [activeCellIndex, ...widgets.map((cell) => cell.model.id + cell.model.type)];
}"""

# As on a busy machine: anywidget's two seconds run out before a widget's script has loaded.
SLOW_SCRIPTS = """{
    const timeout = AbortSignal.timeout;
    AbortSignal.timeout = (ms) => timeout.call(AbortSignal, ms === 2000 ? 0 : ms);
}"""
LOSE_THE_NEXT_REPLY = """
channel, lost = table._channel, []
send = channel.send
channel.send = lambda reply: send(reply) if lost or "frame" not in reply else lost.append(reply)
"""


def test_a_reload_on_a_busy_machine_leaves_no_widget_blank(browser, lab):
    # The second cell holds up the kernel until the test lets it go.
    wait = "import pathlib, time\nwhile not pathlib.Path('go').exists(): time.sleep(0.05)"
    name = write_scratch(lab, f"{IMPORTS}\n{TABLE}", wait)
    go = (lab.book / name).with_name("go")
    with new_context(browser) as context:
        context.add_init_script(SLOW_SCRIPTS)
        page = context.new_page()
        open_notebook(page, lab(name))
        # The first view asks for the page's scripts, and is gone before they come.
        page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
        expect(page.get_by_text("Waiting for Python")).to_be_visible()
        page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
        go.touch()
        press(widget_titled(page, "Copy Cards"), "Play 100")
        for run in (False, True):
            reload(page, run)
            expect(widget_titled(page, "Copy Cards").locator(".cm-ledger")).to_be_visible()
            expect(widget_titled(page, "Copy Cards")).to_contain_text("100 rounds")
        page.evaluate(f"{SESSION}.shutdown()")


def test_a_lost_reply_and_a_lost_kernel(lab, lab_page):
    page = lab_page
    run_scratch(page, lab, IMPORTS, f"table = {TABLE}\ntable")
    table = widget_titled(page, "Copy Cards")
    settle(table)
    execute = f"async code => {{ await {SESSION}.session.kernel.requestExecute({{ code }}).done }}"
    page.evaluate(execute, LOSE_THE_NEXT_REPLY)
    press(table, "Play 100")
    expect(table.locator(".cm-ledger")).to_contain_text("100 rounds")

    for ending in ("restartKernel", "shutdown"):
        page.evaluate(f"{SESSION}.{ending}()")
        expect(page.locator(".cm-kernel-note")).to_contain_text("Run this cell again")
        expect(table).to_have_attribute("inert", "")
        if ending == "restartKernel":
            run_all(page)
            press(table, "Play 100")
            expect(table.locator(".cm-ledger")).to_contain_text("200 rounds")


def test_a_kernel_does_not_warn_of_eavesdropping(lab, lab_page):
    run_scratch(lab_page, lab, "6 * 7")
    expect(lab_page.locator(".jp-OutputArea-output:visible")).to_contain_text("42")
    log = (lab.book.parent / "log").read_text()
    assert "Kernel started" in log and "eavesdropping" not in log


def test_a_widget_on_a_subshell_works_beside_a_running_cell(lab, lab_page):
    page = lab_page
    controls = "n=Slider('n', range(9), 0), m=Toggle('m')"
    both = f"explorer('Both', '{{n}} and {{m}}'.format, {controls})"
    run_scratch(page, lab, f"{IMPORTS}\nimport time", f"both = {both}\nboth")
    page.evaluate(f"{SESSION}.session.kernel.commsOverSubshells = 'perCommTarget'")
    run_all(page)
    widget = widget_titled(page, "Both")
    settle(widget)
    busy = "while not both.m: time.sleep(0.05)\nboth.n = 7"
    page.evaluate(f"code => void {SESSION}.session.kernel.requestExecute({{ code }})", busy)
    page.wait_for_function(f"{SESSION}.kernelDisplayStatus === 'busy'")
    widget.get_by_role("switch").click()
    expect(widget).to_contain_text("7 and True")


def test_the_keys_go_to_the_control(lab, lab_page):
    page = lab_page
    controls = (
        "explorer('Keys', lambda **values: str(values), n=Slider('n', range(9), 4),"
        " menu=Select('Menu', ['a', 'b', 'c', 'd']), pick=Select('Pick', ['x', 'y']),"
        " on=Toggle('On'))"
    )
    others = ("exercise('birthday-paradox.pairs')", "rocket_duel()")
    run_scratch(page, lab, IMPORTS, controls, *others, "pass")
    widget, exercise = widget_titled(page, "Keys"), page.locator("[data-kind=exercise]")
    settle(widget)

    def type_in(target, *keys):
        target.focus()
        before = page.evaluate(CELLS)
        for key in keys:
            page.keyboard.press(key)
        settle(widget)
        expect(target).to_be_focused()
        assert page.evaluate(CELLS) == before

    widget.get_by_role("slider").click()
    type_in(widget.get_by_role("slider"), "Home", "ArrowRight", "ArrowUp", "ArrowUp", "ArrowLeft")
    type_in(widget.get_by_role("combobox"), "b", "ArrowDown")
    type_in(widget.get_by_role("switch"), "b", "d", "d", "Space")
    widget.get_by_role("radio", name="x").press("ArrowRight")
    expect(widget).to_contain_text("{'n': 2, 'menu': 'c', 'pick': 'y', 'on': True}")
    type_in(widget.get_by_role("combobox"), "d", "d")
    type_in(exercise.get_by_role("button", name="Check"), "b", "d", "d", "m", "ArrowDown")
    type_in(exercise.get_by_text("Hint"), "b", "d", "d", "Enter")
    expect(exercise.locator("details[open]")).to_have_count(1)

    duel = start(page, 1, untimed=True)
    duel.locator(".cm-stage").click()
    before = page.evaluate(CELLS)
    page.keyboard.type("w1bddo00a")
    settle(duel)
    assert page.evaluate(CELLS) == before

    widget.get_by_role("slider").click()
    page.keyboard.press("Shift+Enter")
    page.wait_for_function("jupyterapp.shell.currentWidget.content.activeCellIndex === 2")


def test_with_no_typesetter_maths_is_mathml_and_prints(lab, lab_page):
    page = lab_page
    maths = r"explorer('Maths', lambda: r'$\frac45$, $\text{<b>}$ and $\left($')"
    run_scratch(page, lab, IMPORTS, maths, "lesson_papers('1002-D958-3C6')")
    expect(widget_titled(page, "Maths").locator("mjx-container").first).to_be_visible()
    page.evaluate("""() => {
        const { rendermime } = jupyterapp.shell.currentWidget.content;
        rendermime.latexTypesetter = null;
        window.print = () => (window.printed = document.querySelector(".cm-sheet").cloneNode(true));
    }""")
    run_all(page)
    widget = widget_titled(page, "Maths")
    expect(widget.locator("math mfrac")).to_be_visible()
    expect(widget.locator("math")).to_have_text(["45", "<b>", r"\left("])

    papers = page.locator(".cm-live").last
    settle(papers)
    papers.get_by_role("switch").check()
    papers.get_by_role("button", name="key").click()
    page.wait_for_function("window.printed")
    spans, done = page.evaluate(
        "['.cm-math', '.cm-math > math'].map((kind) => printed.querySelectorAll(kind).length)"
    )
    assert spans == done > 0
    page.keyboard.press("Escape")
