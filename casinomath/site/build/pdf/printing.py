"""Printing the document with Chromium, which also makes the links, bookmarks and tags."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright
from pypdf import PdfReader

from ...server import make_server
from .chromium import HEADLESS_FLAGS

PATIENCE_MS = 600_000
FLAGS = [*HEADLESS_FLAGS, "--font-render-hinting=none"]  # hinting spaces letters for a screen
TYPESET = """async () => {
    await MathJax.startup.promise;
    await MathJax.typesetPromise([...document.querySelectorAll(".math, .cm-math")]);
    // A line may break after a formula, which would strand the comma that follows it.
    for (const formula of document.querySelectorAll("span.math")) {
        const next = formula.nextSibling;
        if (!/^[,.:;?)]/.test(next?.data ?? "")) continue;
        next.splitText(1);
        formula.append(next);
    }
    await Promise.all([...document.fonts].map((font) => font.load().catch(() => {})));
}"""
NUMBER = """(pages) => {
    for (const slot of document.querySelectorAll("[data-page-of]")) {
        slot.textContent = pages[slot.dataset.pageOf];
    }
}"""


def _print(page: Page, paper: str, is_draft: bool) -> tuple[bytes, dict[str, int]]:
    """Also returns the page on which each link's target fell."""
    content = page.pdf(
        format=paper, print_background=True, tagged=not is_draft, outline=not is_draft
    )
    reader = PdfReader(BytesIO(content))
    return content, {
        name.removeprefix("/"): (reader.get_destination_page_number(place) or 0) + 1
        for name, place in reader.named_destinations.items()
    }


def _numbered(page: Page, paper: str, say: Callable[[str], object]) -> bytes:
    """Chromium cannot look up a page number, so a draft is printed to find them."""
    say("Laying out the pages")
    _, places = _print(page, paper, is_draft=True)
    say("Printing")
    for _attempt in range(3):
        page.evaluate(NUMBER, places)
        content, found = _print(page, paper, is_draft=False)
        if found == places:
            return content
        places = found
    raise RuntimeError("The PDF's page numbers kept changing, so it was not made.")


@contextmanager
def opened(program: str, site: Path) -> Iterator[tuple[Browser, str]]:
    """The browser at the path `program`, and the address at which it finds the site."""
    with (
        make_server(site, 0) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=FLAGS) as browser,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield browser, f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def print_document(
    browser: Browser, root: str, document: str, paper: str, say: Callable[[str], object]
) -> bytes:
    """`say` is told of each stage."""
    page, missing = browser.new_page(), []
    page.on("response", lambda r: missing.append(r.url) if r.status >= 400 else None)
    page.route(root, lambda route: route.fulfill(body=document, content_type="text/html"))
    page.emulate_media(media="print")
    page.goto(root, timeout=PATIENCE_MS)
    if missing:
        raise ValueError(f"The site lacks {missing[0].removeprefix(root)}. Build it again.")
    say("Typesetting the maths")
    page.evaluate(TYPESET)
    return _numbered(page, paper, say)
