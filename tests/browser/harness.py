"""Chromium and a static server, for the browser tests and the benchmarks."""

import gzip
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO, ClassVar

from playwright.sync_api import Browser, BrowserContext, Locator, Page, expect, sync_playwright

from casinomath.site.build.pdf.chromium import HEADLESS_FLAGS, find_browser
from casinomath.site.server import Handler, make_server

ROOT = Path(__file__).parents[2]
SITE = Path(os.environ.get("CASINOMATH_SITE", ROOT / "_build" / "html"))
SUB_PATH = "/school/casino-math"
PATIENCE_MS = 90_000
FIRST_SEED = int(os.environ.get("CASINOMATH_SEED", "2024"))

# A test taps faster than any finger. Only the tests of double taps need to be taken for one.
QUICK_TAPS = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".cm { --cm-double-tap-ms: 0 !important; }");
    document.adoptedStyleSheets.push(sheet);
}"""

# A widget's seed is new at each load of a page, but the same in every run of a test.
# A cookie counts the loads, because all of a context's tabs share it.
REPEATABLE_SEEDS = """first => {
    const random = crypto.getRandomValues.bind(crypto);
    let load;
    crypto.getRandomValues = (numbers) => {
        if (!(numbers instanceof Uint32Array && numbers.length === 1)) return random(numbers);
        if (load === undefined) {
            load = Number(document.cookie.match(/loads=([0-9]+)/)?.[1] ?? 0);
            document.cookie = `loads=${load + 1}; path=/`;
        }
        return numbers.fill(first + load);
    };
}"""


@contextmanager
def launched() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        flags = ["--disable-quic", *HEADLESS_FLAGS]
        yield playwright.chromium.launch(executable_path=find_browser(), args=flags)


def new_context(browser: Browser, seed: int = FIRST_SEED, **options: Any) -> BrowserContext:
    context = browser.new_context(**options)
    context.add_init_script(f"({REPEATABLE_SEEDS})({seed})")
    return context


def page_names() -> list[str]:
    """Every page in the table of contents, so that a new chapter is tested for free."""
    lines = (ROOT / "_toc.yml").read_text("utf-8").splitlines()
    return [line.rpartition("book/")[2].strip() for line in lines if " book/" in line]


def chapter_names() -> list[str]:
    """The pages between the first one and the appendices."""
    names = page_names()
    return names[1 : names.index("glossary")]


class UnderSubPath(Handler):
    def translate_path(self, path: str) -> str:
        inside = path.startswith(SUB_PATH + "/")
        return super().translate_path(path.removeprefix(SUB_PATH) if inside else "/outside")


@cache
def compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class Compressing(UnderSubPath):
    """Gzips as a static host does, and notes when it sends how many bytes."""

    sent: ClassVar[list[tuple[float, int]]] = []

    def send_head(self) -> BinaryIO | None:
        path = Path(self.translate_path(self.path))
        if not path.is_file():
            return super().send_head()
        body = compressed(path)
        Compressing.sent.append((time.time(), len(body)))
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return BytesIO(body)


@contextmanager
def served(handler: type[Handler] = UnderSubPath) -> Iterator[str]:
    with make_server(SITE, 0, handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.shutdown()


def widget_titled(page: Page, title: str) -> Locator:
    return (
        page.locator(".cm-live:visible").filter(has=page.locator(".cm-title", has_text=title)).first
    )


# One round trip, with no polling. It gives up early, since JupyterLab may replace the node.
_SETTLED = """node => new Promise(resolve => {
    const end = (idle) => { watcher.disconnect(); clearTimeout(timer); resolve(idle); };
    const look = () => node.matches("[data-answered]:not([data-waiting])") && end(true);
    const [watcher, timer] = [new MutationObserver(look), setTimeout(end, 2000, false)];
    watcher.observe(node, { attributes: true });
    node.scrollIntoViewIfNeeded();
    look();
})"""


def settle(widget: Locator) -> None:
    """Wait until Python has opened this widget, and answered all that it was sent."""
    if widget.evaluate(_SETTLED):
        return
    widget.scroll_into_view_if_needed()
    idle = widget.and_(widget.page.locator("[data-answered]:not([data-waiting])"))
    expect(idle).to_be_attached(timeout=PATIENCE_MS)


def wait_for_charts(within: Locator) -> None:
    """A chart is drawn only when it nears the screen."""
    for chart in within.locator(".cm-chart:visible").all():
        chart.evaluate("node => node.scrollIntoView()")
        expect(chart.locator(".main-svg .trace").first).to_be_attached(timeout=PATIENCE_MS)


def press(widget: Locator, label: str) -> None:
    if widget.get_attribute("data-answered") is None:
        settle(widget)  # or a recorded round would run on while Python starts
    widget.get_by_role("button", name=label, exact=True).click()
    settle(widget)


def slide(slider: Locator, position: int) -> None:
    slider.evaluate(
        "(input, at) => { input.value = at; input.dispatchEvent(new Event('input')); }", position
    )


def type_code(cell: Locator, source: str) -> None:
    edit = cell.get_by_role("button", name="Edit")
    if edit.is_visible():
        edit.click()
    cell.locator(".cm-content").fill(source)


def run_code(cell: Locator, source: str | None = None) -> str:
    """Run a code cell, with this source if one is given, and return what it shows."""
    if source is not None:
        type_code(cell, source)
    cell.locator(".cell-run").click()
    expect(cell.locator(".cell-run")).to_have_text("Run", timeout=PATIENCE_MS)
    return cell.locator(".cell-result").inner_text().strip()


def open_cells(page: Page) -> Locator:
    """The code cells that are not folded away."""
    return page.locator(".cell-live:has(> .cell_input .cell-run)")
