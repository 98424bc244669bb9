"""Chapter numbers, a page's own contents, the search, and the glossary's terms."""

import re

import pytest
from playwright.sync_api import expect

from .harness import PATIENCE_MS, SITE, new_context
from .looks import DESK, PHONE, check_fits, violations
from .test_offline import host, wait_until_kept

pytestmark = pytest.mark.browser

IS_BESIDE = """() => {
    const [word, note] = [".term[aria-expanded=true]", ".term-meaning"].map(
        (selector) => document.querySelector(selector).getBoundingClientRect());
    return Math.abs(Math.max(note.top - word.bottom, word.top - note.bottom) - 6) < 2;
}"""


def search(page, words):
    if not page.get_by_role("searchbox").is_visible():
        page.get_by_role("button", name="Search", exact=True).click()
    page.get_by_role("searchbox").fill(words)
    expect(page.locator(".search-status")).to_contain_text(
        re.compile("result|Nothing"), timeout=PATIENCE_MS
    )
    return page.locator(".search-results li")


def without_python(context):
    context.add_init_script("delete window.WebAssembly")


def test_a_chapter_is_numbered_and_has_its_own_contents(visit):
    page = visit("expected-value", without_python, viewport=PHONE)
    expect(page.get_by_role("heading", level=1)).to_have_accessible_name(
        re.compile("Chapter 4 Expected value", re.IGNORECASE)
    )
    page.get_by_text("On this page").click()
    page.locator(".page-contents").get_by_role("link", name="Random variables").click()
    expect(page.locator("#random-variables > h2")).to_be_in_viewport()
    page.locator(".menu > summary").click()
    expect(page.get_by_role("link", name="14 Pig", exact=True)).to_be_attached()
    expect(page.get_by_role("link", name="Glossary", exact=True)).to_be_attached()


def test_the_definition_comes_first_and_a_result_opens_at_its_match(visit):
    asked = []

    def before(context):
        without_python(context)
        context.on("request", lambda request: asked.append(request.url))

    page = visit("glossary", before, viewport=PHONE)
    assert not [url for url in asked if "search" in url]
    for words, first in {
        "RTP": "Return to player (RTP)",
        "what is the house edge?": "House edge",
        "random variables": "Random variable",
        "definition 4.1": "Definition 4.1: Random variable",
        "craps": "Craps",
        "kelly": "Kelly stake",
        "varience": "Variance",
    }.items():
        expect(search(page, words).locator("b").first).to_have_text(first)
    expect(search(page, "<img src=x onerror=qqqq>")).to_have_count(0)
    for tex in ("mathrm", "qquad"):
        search(page, tex)
        expect(page.locator(".search-results")).not_to_contain_text(tex)
    result = search(page, "safest draws").first
    expect(result).to_contain_text("the safest draws")
    assert violations(page, ".search-dialog") == []
    check_fits(page)
    result.click()
    page.wait_for_url("**/expected-value.html#what-three-good-cards-tell-you")
    expect(page.locator("div.math mjx-container").last).to_be_attached(timeout=PATIENCE_MS)
    expect(page.locator("mark.match")).to_have_text(["draws", "safest", "draws"])
    expect(page.locator("mark.match").first).to_be_in_viewport()

    page.evaluate("window.isSameVisit = true")
    search(page, "definition 4.1")
    page.keyboard.press("Enter")
    expect(page.locator(".search-results a").first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_text("Definition 4.1: Random variable").first).to_be_in_viewport()
    assert page.evaluate("window.isSameVisit")


def test_the_search_works_offline_without_having_been_used(browser):
    with new_context(browser) as context, host(SITE) as (address, _, stop):
        page = context.new_page()
        page.clock.install()
        page.goto(f"{address}/book/glossary.html")
        wait_until_kept(page, "first")
        page.clock.fast_forward(20_000)
        wait_until_kept(page, "all")
        stop()
        page.reload()
        search(page, "rtp").first.click()
        expect(page.locator("#term-return-to-player-rtp")).to_be_in_viewport()


def test_a_search_that_did_not_load_says_so_and_can_be_tried_again(visit):
    page = visit("glossary", faults_expected=True, viewport=DESK)
    page.route("**/search-*/index.js", lambda route: route.abort())
    page.get_by_role("button", name="Search", exact=True).click()
    expect(page.locator(".search-status")).to_contain_text("did not load")
    page.unroute("**/search-*/index.js")
    expect(search(page, "RTP").first).to_contain_text("Return to player")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Search", exact=True)).to_be_focused()


def test_a_term_shows_its_meaning_by_touch_and_by_keyboard(visit):
    page = visit("expected-value", without_python, viewport=PHONE, has_touch=True)
    term = page.get_by_role("button", name="sample space", exact=True).first
    meaning = page.get_by_role("dialog", name="Sample space")
    term.tap()
    expect(meaning).to_be_in_viewport(ratio=1)
    expect(meaning).to_have_accessible_description(re.compile("outcomes"))
    term.evaluate("node => node.closest('p').style.paddingTop = '90px'")
    page.wait_for_function(IS_BESIDE)
    assert violations(page, ".term-meaning") == []
    check_fits(page)
    term.tap()
    expect(meaning).to_have_count(0)
    term.press("Enter")
    page.keyboard.press("Escape")
    expect(meaning).to_have_count(0)
    expect(term).to_be_focused()
    for section in page.locator("main > section > section").all():
        marked = [word.lower().rstrip("s") for word in section.locator(".term").all_inner_texts()]
        assert len(marked) == len(set(marked))
        assert not {"mean", "point"} & set(marked)

    term.press("Space")
    page.emulate_media(media="print")
    expect(page.locator(".term-meaning")).to_be_hidden()
    expect(term).to_have_css("text-decoration-line", "none")
    page.emulate_media(media="screen")
    meaning.get_by_role("link", name="Glossary").click()
    expect(page.locator(":target")).to_contain_text("Sample space.")
