"""Better stills for the PDF, made by playing the widgets on the built site."""

import json
from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from html import escape
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag
from playwright.sync_api import Browser, Error, Locator, Page as Tab

from ....widgets.framework.blocks import STAND_IN
from .pages import Page

SCREEN: dict[str, Any] = {
    "viewport": {"width": 700, "height": 1200},
    "device_scale_factor": 2,
    "color_scheme": "light",
    "reduced_motion": "reduce",
    "service_workers": "block",
}
JPEG_QUALITY = 82
PATIENCE_MS = 30_000
PLAYER = "pdf-play.js"
# Every reader has a seed of their own, but one site should always make the same PDF.
SAME_SEED = "crypto.getRandomValues = (numbers) => numbers.fill(7)"
STYLE = """.cm { --cm-double-tap-ms: 0 !important; }
.bar, .python-status, .python-wait { display: none !important; }"""
PREPARE = "async (live, [url, settings]) => (await import(url)).default(live, settings)"

Settings = dict[str, Any] | None


def _wanted(widget: Tag) -> list[Settings]:
    """The settings at which to print it, where None is to play it. Empty if its still will do."""
    if cell := widget.find_parent(attrs={"data-print": True}):
        return list(json.loads(str(cell["data-print"])))
    frame = "".join(script.get_text() for script in widget.select("script"))
    has_play = '"type":"scene"' in frame or '"label":"1,000 ' in frame
    return [None] if has_play and widget["data-kind"] in ("table", "explorer") else []


def _pictures(widget: Locator) -> Iterator[str]:
    for scene in widget.locator(".cm-scene:visible").all():
        image = b64encode(scene.screenshot(type="jpeg", quality=JPEG_QUALITY)).decode()
        alt = escape(scene.get_attribute("aria-label") or "")
        yield f'<img src="data:image/jpeg;base64,{image}" alt="{alt}">'


def _words(widget: Locator, selector: str) -> str:
    return "".join(node.inner_html() for node in widget.locator(selector).all()[:1])


def _still(widget: Locator, root: str, settings: Settings) -> Tag:
    widget.locator(".cm-live").evaluate(PREPARE, [root + PLAYER, settings])
    markup = widget.locator(".cm-still").evaluate("still => still.outerHTML")
    still = BeautifulSoup(markup, "html.parser").select(".cm-still")[0]
    if not (pictures := "".join(_pictures(widget))):
        return still
    news = _words(widget, ".cm-status")
    said = f"<p>{news}</p>" if news not in markup else ""
    spares = still.select(f".cm-diagram, .cm-{STAND_IN}")
    if spares and not widget.locator(".cm-ledger").count():
        said += _words(widget, ".cm-live > .cm-group > .cm-note")  # the picture's key
    for spare in spares:
        spare.decompose()
    added = f'<div class="pictures">{pictures}</div><div class="cm-note">{said}</div>'
    still.select(".cm-title")[0].insert_after(BeautifulSoup(added, "html.parser"))
    return still


def _open(tab: Tab, root: str, page: Page) -> None:
    tab.set_default_timeout(PATIENCE_MS)
    tab.add_init_script(SAME_SEED)
    player = Path(__file__).with_name("play.mjs")
    tab.route(root + PLAYER, lambda r: r.fulfill(path=player, content_type="text/javascript"))
    # The whole book's maths is typeset later, at once.
    tab.route(root + page.asset("mathjax"), lambda route: route.abort())
    tab.goto(root + page.path)
    tab.add_style_tag(content=STYLE)


def _play_page(browser: Browser, root: str, page: Page, places: list[int]) -> str:
    """Takes each widget's place off the list as it is done. Returns why it stopped, if it did."""
    widgets = page.html.select("main .cm-widget")
    with browser.new_page(**SCREEN) as tab:
        try:
            _open(tab, root, page)
            while places:
                widget, live = widgets[places[0]], tab.locator("main .cm-widget").nth(places[0])
                stills = [_still(live, root, settings) for settings in _wanted(widget)]
                widget.select(".cm-still")[0].replace_with(*stills)
                places.pop(0)
        except Error as error:
            return error.message.partition("\n")[0]
    return ""


def improve_stills(
    browser: Browser, root: str, pages: Sequence[Page], say: Callable[[str], object]
) -> None:
    """A widget that fails in two tabs running keeps the still that it has, and `say` is told."""
    for page in pages:
        widgets = page.html.select("main .cm-widget")
        places, failed = [place for place, widget in enumerate(widgets) if _wanted(widget)], None
        while places and (cause := _play_page(browser, root, page, places)):
            title = widgets[places[0]].select(".cm-title")[0].text
            if failed == places[0]:
                say(f"  {page.path}: “{title}” could not be played. {cause}")
                places.pop(0)
            else:
                say(f"  {page.path}: trying “{title}” again. {cause}")
                failed = places[0]
