"""The site's pages as one HTML document for paper."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from urllib.parse import quote, unquote, urldefrag, urljoin, urlsplit

from bs4 import BeautifulSoup, Tag

from .pages import Page

HERE = Path(__file__).parent
SCREEN_ONLY = "script, noscript, button, [hidden], .headerlink, .cell-fold, .page-contents"
HELP = {"hint": "Hints", "answer": "Answers"}  # apart, so that a hint gives no answer away
SHORT_CODE_LINES = 16
HELP_PART = "Help with the exercises"
ABOUT = """<p>This book was made to be played. On paper, each game and each experiment is a
<strong>still</strong>: a box that shows it after some play, or at one setting. Where the text
says to press a button, move a slider or change the code, do that in the live book{where}</p>
<p>Each exercise gives the pages of its hint and its answer, which are for the numbers printed here.
The live book checks your answer, and can set new numbers.</p>"""


@dataclass
class _Chapter:
    id: str
    title: str
    part: str
    body: str = ""
    help: dict[str, str] = field(default_factory=lambda: dict.fromkeys(HELP, ""))


def _fragment(markup: str) -> BeautifulSoup:
    return BeautifulSoup(markup, "html.parser")


def _words(tag: Tag) -> str:
    return " ".join(tag.get_text().split())


def _anchor(path: str, fragment: str = "") -> str:
    """Ids repeat from page to page. These are plain ASCII, since they become names in the PDF."""
    name = unquote(path).removesuffix(".html") + (f"--{fragment}" if fragment else "")
    return quote(name.replace("/", "."), safe="").replace("%", "_")


def _page_number(anchor: str) -> str:
    """Left empty until the pages have been laid out."""
    return f'<span class="page-number" data-page-of="{anchor}"></span>'


def _relink(page: Page, main: Tag, printed: set[str], url: str) -> None:
    for tag in main.select("[id]:not(svg *)"):
        tag["id"] = _anchor(page.path, str(tag["id"]))
    for tag in main.select("[src]"):
        tag["src"] = urljoin(page.path, str(tag["src"]))
    for link in main.select("a[href]"):
        target = urljoin(page.path, str(link["href"]))
        path, fragment = urldefrag(target)
        if urlsplit(target).scheme or urlsplit(target).netloc:
            continue
        if path in printed:
            anchor = _anchor(path, unquote(fragment))
            link["href"] = f"#{anchor}"
            if fragment and path != page.path:  # the contents list only whole chapters
                words = f' <small class="page-link">p. {_page_number(anchor)}</small>'
                link.append(_fragment(words))
        elif url:
            link["href"] = urljoin(url, target)
        else:
            link.unwrap()


def _label_stills(main: Tag, address: str) -> None:
    for still in main.select(":not([data-kind=exercise], [data-kind=guess]) > .cm-still"):
        note = "A still from the live book"
        if address:
            section = still.find_parent("section", id=True)
            target = f"{address}#{quote(str(section['id']))}" if section else address
            note = f'A still. <a href="{escape(target)}">Open it live</a>'
        still.insert(0, _fragment(f'<p class="aside">{note}</p>'))


def _move_help(main: Tag, chapter: _Chapter) -> None:
    """The help was made along with its question, so it is for the same numbers."""
    for number, still in enumerate(main.select("[data-kind=exercise] > .cm-still"), 1):
        title = still.select(".cm-title")[0]
        title.insert(0, f"{number}. ")
        still["id"] = anchor = f"{chapter.id}-exercise-{number}"
        name = f'<a class="cm-title" href="#{anchor}">{escape(_words(title))}</a>'
        links = []
        for kind, fold in zip(HELP, still.select(":scope > .cm-fold"), strict=True):
            fold.select("summary")[0].decompose()
            at, words = f"{anchor}-{kind}", fold.extract().decode_contents()
            chapter.help[kind] += f'<div class="help" id="{at}">{name} {words}</div>'
            links.append(f'<a href="#{at}">{kind.title()}, page {_page_number(at)}</a>')
        still.insert(0, _fragment(f'<p class="aside">{" ".join(links)}</p>'))


def _chapter(page: Page, printed: set[str], url: str, is_first: bool) -> _Chapter:
    main = page.one("main")
    for tag in main.select(SCREEN_ONLY):
        tag.extract()
    heading = page.one("main h1")
    if is_first:
        heading.string = "Start here"  # its own title is the book's
    if number := heading.attrs.pop("data-chapter", ""):
        heading.insert(0, f"{number}. ")  # as text, so that the bookmark has it too
    chapter = _Chapter(_anchor(page.path), _words(heading), page.part)
    address = urljoin(url, page.path) if url else ""
    _label_stills(main, address)
    _relink(page, main, printed, url)
    _move_help(main, chapter)
    for code in main.select(".cell_input, pre"):
        if code.get_text().strip().count("\n") < SHORT_CODE_LINES:
            code["style"] = "break-inside: avoid"
    for fold in main.select("details"):
        fold["open"] = ""
    if main.select_one(".cm-still"):
        where = f'<a href="{escape(address)}">{escape(address)}</a>' if url else "the live book"
        note = f"For the buttons, sliders and code that these pages mention, open {where}."
        heading.insert_after(_fragment(f'<p class="live-note">{note}</p>'))
    chapter.body = main.decode_contents()
    return chapter


def _help_chapter(kind: str, chapters: Sequence[_Chapter]) -> _Chapter:
    lists = "".join(f"<h2>{escape(c.title)}</h2>{c.help[kind]}" for c in chapters if c.help[kind])
    body = f'<h1>{HELP[kind]}</h1><div class="cm {kind}s">{lists}</div>'
    return _Chapter(f"all-{kind}s", HELP[kind], HELP_PART, body)


def _contents(chapters: Sequence[_Chapter]) -> str:
    lines, part = [], ""
    for chapter in chapters:
        if chapter.part != part and (part := chapter.part):
            lines.append(f'<p class="part">{escape(part)}</p>')
        entry = f"<span>{escape(chapter.title)}</span> {_page_number(chapter.id)}"
        lines.append(f'<p><a href="#{chapter.id}">{entry}</a></p>')
    return f'<div class="contents"><h1>Contents</h1>{"".join(lines)}</div>'


def _title_page(first: Page, title: str, url: str) -> str:
    picture = (HERE.parents[1] / "theme" / "cover.svg").read_text("utf-8")
    where = f': <a href="{escape(url)}">{escape(url)}</a>' if url else "."
    footer = first.one("footer")
    _relink(first, footer, set(), url)
    return (
        f'<div class="title-page"><div class="banner"><p>{escape(title)}</p>'
        f'<div aria-hidden="true">{picture}</div></div>{ABOUT.format(where=where)}{footer}</div>'
    )


def _running_title(number: int, title: str) -> str:
    """Chromium cannot copy a heading into a margin, so each chapter has a page style."""
    safe = re.sub(r"[^\w ]", lambda found: f"\\{ord(found[0]):06x} ", title)
    return f'@page chapter{number} {{ @top-center {{ content: "{safe}"; }} }}'


def whole_book(pages: Sequence[Page], url: str = "") -> str:
    """To be served from the site's root. `url` is where it is published. It uses up the pages."""
    first, printed = pages[0], {page.path for page in pages}
    title = _words(first.one(".brand"))
    chapters = [_chapter(page, printed, url, page is first) for page in pages]
    if any(chapter.help["answer"] for chapter in chapters):
        chapters += [_help_chapter(kind, chapters) for kind in HELP]
    style = (HERE / "book.css").read_text("utf-8")
    body = _title_page(first, title, url) + _contents(chapters)
    for number, chapter in enumerate(chapters):
        style += _running_title(number, chapter.title)
        body += f'<div id="{chapter.id}" style="page: chapter{number}">{chapter.body}</div>'
    return (
        f'<!DOCTYPE html><html lang="{first.one("html")["lang"]}" data-theme="light">'
        f'<meta charset="utf-8"><title>{escape(title)}</title><link rel="icon" href="data:,">'
        f'<link rel="stylesheet" href="{first.asset("style")}"><style>{style}</style>'
        "<script>MathJax = { startup: { typeset: false }, options: { enableMenu: false },"
        " chtml: { matchFontHeight: false } };</script>"
        f'<script src="{first.asset("mathjax")}"></script>'
        f'<body><main class="column">{body}</main></body></html>'
    )
