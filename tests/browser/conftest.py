import os

import pytest
from playwright.sync_api import expect

from casinomath.site.build.pdf.chromium import NO_BROWSER, find_browser

from .harness import PATIENCE_MS, QUICK_TAPS, SITE, launched, new_context, served
from .lab import close_notebooks, jupyterlab

expect.set_options(timeout=PATIENCE_MS / 3)


@pytest.fixture(scope="session")
def browser():
    if not find_browser():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
    with launched() as running:
        yield running


@pytest.fixture(scope="session")
def site():
    assert (SITE / "index.html").exists(), "Build the site first: python run.py build"
    with served() as address:
        yield address


@pytest.fixture
def visit(browser, site):
    """Opens a page, and afterwards fails on any console error or outside request."""
    contexts, faults = [], []

    def open_page(name, before=None, faults_expected=False, quick_taps=True, **options):
        context = new_context(browser, **{"service_workers": "block", **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        own = (f"{site}/", "data:", "blob:")
        context.on("request", lambda r: r.url.startswith(own) or faults.append(r.url))
        if not faults_expected:
            page.on("console", lambda m: m.type == "error" and faults.append(m.text))
            page.on("pageerror", lambda error: faults.append(str(error)))
        if quick_taps:
            context.add_init_script(QUICK_TAPS)
        if before:
            before(context)
        page.goto(f"{site}/book/{name}.html")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="session")
def lab(browser, tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.fixture(scope="module")
def lab_window(browser, lab):
    """One window for a module's tests, as a student would have: JupyterLab is slow to load."""
    with new_context(browser, viewport={"width": 1280, "height": 900}) as context:
        context.add_init_script(QUICK_TAPS)
        yield context.new_page()


@pytest.fixture
def lab_page(lab_window):
    yield lab_window
    close_notebooks(lab_window)
