"""How long a page takes to go live, beside the time that stock Pyodide takes to start."""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from tests.browser.harness import PATIENCE_MS, ROOT, SUB_PATH, Compressing, compressed, served

from .measure import Measure

PAGES = ("index", "normal-approximation", "counting-cards", "ruin-and-kelly")
TRIES = 11
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)

STOCK_PAGE = """<!DOCTYPE html><link rel="icon" href="data:,"><script>
new Worker("worker.mjs", { type: "module" }).onmessage = () => window.liveAt = performance.now();
</script>"""
STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));"""

# The first widget is brought on screen at once, as if the reader had scrolled straight to it.
NOTE_WHEN_LIVE = """
addEventListener("DOMContentLoaded", () =>
    document.querySelector(".cm-live")?.scrollIntoView({ behavior: "instant", block: "center" }));
new MutationObserver(() => {
    if (document.querySelector("[data-answered]")) window.liveAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-answered"] })"""


def _seconds(browser: Browser, url: str) -> float:
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        context.add_init_script(NOTE_WHEN_LIVE)
        page = context.new_page()
        page.goto(url, wait_until="commit")
        live = page.wait_for_function("window.liveAt", polling=200, timeout=PATIENCE_MS)
        return float(live.json_value()) / 1000


def measures(
    browser: Browser, pages: tuple[str, ...] = PAGES, tries: int = TRIES
) -> Iterator[Measure]:
    """Cold starts, taken in turn so that a busy moment hits both sides alike."""
    with tempfile.TemporaryDirectory() as folder:
        stock = Path(folder)
        for name in PYODIDE_FILES:
            compressed(Path(shutil.copy(ROOT / "node_modules/pyodide" / name, stock)))
        (stock / "index.html").write_text(STOCK_PAGE, "utf-8")
        (stock / "worker.mjs").write_text(STOCK_WORKER, "utf-8")

        class WithStock(Compressing):
            def translate_path(self, path: str) -> str:
                if path.startswith(f"{SUB_PATH}/stock/"):
                    return str(stock / path.rpartition("/")[2])
                return super().translate_path(path)

        with served(WithStock) as address:
            urls = [f"{address}/stock/index.html", *(f"{address}/book/{p}.html" for p in pages)]
            rounds = [[_seconds(browser, url) for url in urls] for _ in range(tries)]
    yardstick, *ours = map(median, zip(*rounds, strict=True))
    yield Measure("Stock Pyodide, until it has run one line", yardstick, "s")
    for name, seconds in zip(pages, ours, strict=True):
        yield Measure(f"Live, against stock Pyodide ({name})", seconds / yardstick, "×", 0.6)
