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
PATIENCE_MS = 120_000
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
    if still.select(".cm-diagram") and not widget.locator(".cm-ledger").count():
        said += _words(widget, ".cm-live > .cm-group > .cm-note")  # the key, for the diagram's
    for spare in still.select(f".cm-diagram, .cm-{STAND_IN}"):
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


def improve_stills(
    browser: Browser, root: str, pages: Sequence[Page], say: Callable[[str], object]
) -> None:
    """A widget that cannot be played keeps the still that it has, and `say` is told."""
    for page in pages:
        widgets = page.html.select("main .cm-widget")
        wanted = {place: each for place, widget in enumerate(widgets) if (each := _wanted(widget))}
        if not wanted:
            continue
        with browser.new_page(**SCREEN) as tab:
            _open(tab, root, page)
            for place, settings in wanted.items():
                live = tab.locator("main .cm-widget").nth(place)
                old = widgets[place].select(".cm-still")[0]
                try:
                    old.replace_with(*[_still(live, root, one) for one in settings])
                except Error as error:
                    title, cause = old.select(".cm-title")[0].text, error.message.partition("\n")[0]
                    say(f"  {page.path}: “{title}” could not be played. {cause}")
