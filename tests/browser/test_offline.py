"""The service worker, the packs that are fetched on demand, and the page of licences."""

import json
import re
import shutil
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from casinomath.games import CopyCards
from casinomath.site.server import make_server

from .harness import (
    PATIENCE_MS,
    ROOT,
    SITE,
    SUB_PATH,
    Compressing,
    compressed,
    new_context,
    open_cells,
    press,
    run_code,
    widget_titled,
)

pytestmark = pytest.mark.browser

KEPT_FOLDERS = """async () => {
    const name = (await caches.keys()).find((name) => name.includes("assets"));
    const files = await (await caches.open(name)).keys();
    return [...new Set(files.map(({ url }) => url.split("/live/")[1].split("/")[0]))].sort();
}"""


@contextmanager
def host(folder):
    """Yields its address, the paths asked for, and a way to stop it. It allows no caching."""
    asked = []

    class Forgetful(Compressing):
        def send_header(self, keyword, value):
            if keyword == "Cache-Control":
                asked.append(self.path)
                value = "max-age=0"
            super().send_header(keyword, value)

    with make_server(folder, 0, Forgetful) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()

        def stop():
            server.shutdown()
            server.server_close()

        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}", asked, stop
        stop()


@pytest.fixture
def context(browser):
    with new_context(browser) as opened:
        opened.set_default_timeout(PATIENCE_MS)
        faults = []
        opened.on("console", lambda m: m.type == "error" and faults.append(m.text))
        opened.on("weberror", lambda error: faults.append(str(error.error)))
        yield opened
    assert not faults


def kept(context, url, how="first|all"):
    page = context.new_page()
    page.goto(url)
    wait_until_kept(page, how)
    return page


def wait_until_kept(page, how):
    expect(page.locator("html")).to_have_attribute(
        "data-offline", re.compile(how), timeout=PATIENCE_MS
    )


def test_a_second_chapter_needs_no_runtime_and_both_work_offline(context):
    with host(SITE) as (address, asked, stop):
        first = kept(context, f"{address}/book/index.html")
        press(widget_titled(first, "Copy Cards"), "Draw a card")
        wait_until_kept(first, "all")
        assert len([path for path in asked if path.endswith("/engine.bin")]) == 1
        asked.clear()
        page = kept(context, f"{address}/book/birthday-paradox.html")
        assert [path for path in asked if "/live/" in path] == []
        stop()
        # This tab was open before the service worker was.
        assert run_code(open_cells(first).first, "import numpy; print(numpy.eye(3).sum())") == "3.0"
        first.close()
        page.goto(f"{address}/book/birthday-paradox.html?from=a-link")
        press(widget_titled(page, "Guess first"), "Lock in my guess")
        expect(page.locator("div.math mjx-container").first).to_be_visible()
        chart = page.locator(".cm-chart:visible").first
        chart.scroll_into_view_if_needed()
        expect(chart.locator(".main-svg .trace").first).to_be_attached()
        assert run_code(open_cells(page).first, "import numpy; print(numpy.eye(2).sum())") == "2.0"
        fonts = page.evaluate("[...document.fonts].map((font) => font.status)")
        assert "loaded" in fonts
        assert "error" not in fonts
        for door in ("/", "/index.html", "/book/", "/book", "/book/index"):
            page.goto(f"{address}{door}", wait_until="domcontentloaded")
            expect(page.locator("body")).to_have_attribute("data-page", "book/index")
        page.goto(f"{address}/book/craps.html")
        expect(page.get_by_role("heading")).to_have_text("You are offline")
        page.get_by_role("link", name="The birthday paradox").click()
        expect(page.locator("h1")).to_contain_text("The birthday paradox")


def test_a_new_edition_replaces_the_old(context, tmp_path):
    site = shutil.copytree(SITE, tmp_path / "site", ignore=shutil.ignore_patterns("casino-math.*"))
    (old,) = site.glob("_static/live/page-*")
    new = "page-000000000000"
    with host(site) as (address, _, stop):
        open_tab = kept(context, f"{address}/book/index.html")
        press(widget_titled(open_tab, "Copy Cards"), "Draw a card")
        wait_until_kept(open_tab, "all")
        old.rename(old.with_name(new))
        for path in site.glob("book/*.html"):
            text = path.read_text("utf-8").replace(old.name, new)
            path.write_text(text.replace("<footer>", "<footer>Second edition"), "utf-8")
        compressed.cache_clear()
        page = kept(context, f"{address}/book/glossary.html")
        assert run_code(open_cells(open_tab).first, "6 * 7") == "42"  # with the old editor
        open_tab.close()
        page.reload()
        wait_until_kept(page, "first|all")
        assert [name for name in page.evaluate(KEPT_FOLDERS) if "page-" in name] == [new]
        stop()
        page.goto(f"{address}/book/index.html")
        expect(page.locator("footer")).to_contain_text("Second edition")
        assert run_code(open_cells(page).first, "6 * 7") == "42"


EVERYTHING = """
import importlib, os, casinomath, numpy.random
import decimal, heapq, itertools, statistics, textwrap
import casinomath.classroom, casinomath.exercises.chapters
home = casinomath.__path__[0]
for folder, _, names in os.walk(home):
    if folder.endswith("/notebook"):  # this and mathml are for a kernel, and need its packages
        continue
    for name in set(names) - {"mathml.pyc", "__init__.pyc", "on-demand.json"}:
        path = f"casinomath{folder[len(home):]}/{name[:-4]}"
        importlib.import_module(path.replace("/", "."))
print("ready")
"""


def test_rarer_modules_and_sources_are_fetched_only_when_asked_for(visit):
    asked = []
    page = visit("index", before=lambda context: context.on("request", asked.append))
    cell = open_cells(page).first
    assert run_code(cell, EVERYTHING) == "ready"
    assert run_code(cell, "analyze(5)").startswith("Line 1: analyze(5)")
    assert "No module named 'nonsense'" in run_code(cell, "import nonsense")
    assert not [request.url for request in asked if re.search("(library|sources).bin", request.url)]
    assert run_code(cell, "import calendar; calendar.isleap(2028)") == "True"
    assert CopyCards.__doc__.splitlines()[0] in run_code(cell, "help(CopyCards)")
    assert "def analyze(" in run_code(cell, "import inspect; print(inspect.getsource(analyze))")


def test_a_chapter_fetches_no_classroom_code_and_starts_no_event_loop(visit):
    asked = []
    page = visit("birthday-paradox", before=lambda context: context.on("request", asked.append))
    cell = open_cells(page).first
    unwanted = "{'asyncio', 'casinomath.games.craps', 'casinomath.widgets.games.slots'}"
    assert run_code(cell, f"import sys; {unwanted} & sys.modules.keys()") == "set()"
    assert not [request.url for request in asked if "classroom.bin" in request.url]
    assert "classroom.bin" not in str(json.loads(page.locator("#live").text_content())["offline"])
    assert run_code(cell, "from casinomath.classroom import Lesson; Lesson.__name__") == "'Lesson'"


def test_every_shipped_library_has_its_licence(visit):
    locked = json.loads((ROOT / "package-lock.json").read_text("utf-8"))["packages"]
    shipped, pending = set(), set(locked[""]["dependencies"]) - {"esbuild"}
    while pending:
        shipped.add(name := pending.pop())
        if name != "pyodide":  # what it depends on is only for Node
            pending |= set(locked[f"node_modules/{name}"].get("dependencies", ())) - shipped
    page = visit("glossary", viewport={"width": 360, "height": 740})
    page.locator("footer").get_by_role("link", name="licences").click()
    expect(page.locator("h1")).to_have_text("Licences")
    assert shipped | {"Python", "numpy", "chardet", "openpyxl", "Sphinx"} <= set(
        page.locator("h2").all_inner_texts()
    )
    text = page.locator("main").text_content()
    for name in shipped - {"pyodide"}:
        (licence,) = (ROOT / "node_modules" / name).glob("LICENSE*")
        assert licence.read_text("utf-8").strip() in text
    for words in ("Python Software Foundation", "NumPy Developers", "Sphinx team", "MPL-2.0"):
        assert words in text
    assert page.evaluate("document.documentElement.scrollWidth") == 360
