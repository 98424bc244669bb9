"""Every page of the built site in Chromium, from a cold cache and a gzipping server."""

import math
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser, Locator

from tests.browser.harness import (
    QUICK_TAPS,
    SITE,
    Compressing,
    compressed,
    launched,
    page_names,
    served,
    settle,
    wait_for_charts,
)

from . import cards, edits, machines, startup
from .measure import Measure

TRIES = 5
MOST_MB = 5.5

NOTE_WHEN_LIVE = """new MutationObserver(() => {
    if (document.querySelector("[data-answered]")) window.liveAt ??= performance.now();
    if (document.querySelector(".cm-live")?.dataset.answered > 1) window.clickedAt ??= Date.now();
}).observe(document, { subtree: true, attributeFilter: ["data-answered"] })"""

# A click ends when Python's answer is in the page; a slider, when its chart is redrawn too.
TIME_ONE = """async (widget, [selector, position]) => {
    const control = widget.querySelector(selector);
    if (!control) return null; // a timed game has moved on
    const answered = new Promise(done => new MutationObserver((_, watcher) => {
        watcher.disconnect();
        done();
    }).observe(widget, { attributeFilter: ["data-answered"] }));
    const start = performance.now();
    if (position === null) {
        control.click();
    } else {
        control.value = position;
        control.dispatchEvent(new Event("input"));
    }
    await answered;
    if (position !== null) await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
}"""

AT_REST = """async (widget) => {
    const pause = (ms) => new Promise(done => setTimeout(done, ms));
    widget.querySelectorAll("button[data-name=stop]").forEach(button => button.click());
    for (let quiet = 0, i = 0; quiet < 5 && i < 3000; i++) {
        await pause(10);
        quiet = "waiting" in widget.dataset ? 0 : quiet + 1;
    }
}"""


def _median_ms(widget: Locator, selector: str, positions: list[int | None]) -> float:
    times = []
    for position in positions:
        if (time := widget.evaluate(TIME_ONE, [selector, position])) is None:
            break
        times.append(float(time))
        widget.evaluate(AT_REST)
    return median(times)


def _responses(widget: Locator, where: str) -> Iterator[Measure]:
    settle(widget)
    wait_for_charts(widget)
    where = f"{where}, {widget.locator('.cm-title').inner_text()}"
    for control in widget.locator(".cm-control-slider:visible").all():
        name = control.get_attribute("data-name")
        last = int(control.locator("input").get_attribute("max") or 0)
        sweep: list[int | None] = [round(last * i / (TRIES - 1)) for i in range(TRIES)]
        yield Measure(
            f"slider ({where}, {name})",
            _median_ms(widget, f"[data-name={name}] input", sweep),
            "ms",
            100,
        )
    for label, selector in (("main button", ".cm-primary"), ("Play 100", "[data-name='play:100']")):
        selector += "[aria-disabled=false]"
        if widget.locator(selector).count():
            yield Measure(
                f"click ({where}, {label})", _median_ms(widget, selector, [None] * TRIES), "ms", 50
            )


def _megabytes_until(moment: float) -> float:
    return sum(size for began, size in Compressing.sent if began <= moment) / 1e6


def _is_classroom(widget: Locator) -> bool:
    return bool(widget.evaluate("node => node.parentNode.dataset.kind === 'classroom'"))


def _first_click(widget: Locator) -> float:
    """Megabytes sent until it is answered. A form, or a widget with no button, is only opened."""
    if _is_classroom(widget) or not widget.locator(".cm-primary").count():
        settle(widget)
        return _megabytes_until(math.inf)
    widget.locator(".cm-primary").first.click()
    settle(widget)
    return _megabytes_until(widget.page.evaluate("window.clickedAt") / 1000)


def _page(browser: Browser, address: str, name: str) -> Iterator[Measure]:
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        context.add_init_script(NOTE_WHEN_LIVE)
        context.add_init_script(QUICK_TAPS)
        page, Compressing.sent = context.new_page(), []
        page.goto(f"{address}/book/{name}.html")
        widgets = page.locator(".cm-live:visible").all()
        if not widgets:
            page.wait_for_load_state("networkidle")
            yield Measure(
                f"transfer with no widget ({name})", _megabytes_until(math.inf), "MB", MOST_MB
            )
            return
        yield Measure(
            f"transfer before the first live click ({name})",
            _first_click(widgets[0]),
            "MB",
            MOST_MB,
        )
        live = page.evaluate("window.liveAt") / 1000
        drawn = page.evaluate("performance.getEntriesByName('first-frame')[0].startTime") / 1000
        yield Measure(f"first frame ({name})", drawn, "s", round(live, 1))
        yield Measure(f"time until live ({name})", live, "s")
        for widget in widgets:
            if not _is_classroom(widget):  # benchmarks/classroom.py times these
                yield from _responses(widget, name)
        yield Measure(
            f"transfer after using every widget ({name})", _megabytes_until(math.inf), "MB"
        )


def measures(verbose: bool) -> Iterator[Measure]:
    """The worst case of each kind, or with `verbose` every case."""
    for path in SITE.rglob("*"):
        if path.is_file() and path.name != "casino-math.zip":
            compressed(path)  # ahead of time, as a host would have it
    with served(Compressing) as address, launched() as browser:
        yield from startup.measures(browser)
        yield from machines.in_browser(browser, address)
        yield from edits.in_browser(browser, address, verbose)
        yield from cards.in_browser(browser, address)
        found = [measure for name in page_names() for measure in _page(browser, address, name)]
    kinds: dict[str, list[Measure]] = {}
    for measure in found:
        kinds.setdefault(measure.name.partition(" (")[0], []).append(measure)
    for kind, cases in kinds.items():
        if verbose:
            yield from cases
            continue
        worst = max(cases, key=lambda case: case.value)
        yield Measure(f"Worst {worst.name}", worst.value, worst.unit, worst.limit)
        if kind in ("click", "slider"):
            yield Measure(
                f"Median {kind}, of {len(cases)}", median(case.value for case in cases), "ms"
            )
