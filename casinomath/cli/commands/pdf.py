"""`casinomath pdf`."""

import re
from argparse import Namespace
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from ..arguments import Subparsers, examples
from ..files import check_all, write_all

_THIS_MACHINE = re.compile(r"(.*\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|::1")


def add_commands(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "pdf",
        help="make one PDF of the book, with hints and answers",
        description="Build the site, print it as one PDF, and put that on the site with a link.\n"
        "It needs the book and pdf extras, Node.js, and Chromium or Chrome.",
        epilog=examples(
            "pdf",
            "pdf --url https://example.org/casino-math/",
            "pdf my-book --paper letter --out my-book.pdf",
        ),
    )
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "folder", metavar="DIR", nargs="?", help="your own edition (default: the book as it is)"
    )
    source.add_argument("--site", metavar="DIR", help="a site that is already built")
    parser.add_argument("--url", help="the site's public address, for links to the live pages")
    parser.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="default: a4"
    )
    parser.add_argument("--out", metavar="FILE", help="write it here, and not into the site")
    parser.add_argument("--force", action="store_true", help="replace --out if it exists")
    parser.set_defaults(run=_run)


def _read_url(text: str | None) -> str:
    if text is None:
        return ""
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", text):
        raise ValueError(f"--url must be like https://example.org/casino-math/, and not {text!r}.")
    if _THIS_MACHINE.fullmatch(urlsplit(text).hostname or ""):
        raise ValueError(f"{text} works only on this computer. Give --url a public address.")
    return re.sub(r"/(book/)?index\.html$", "", text).rstrip("/") + "/"


def _run(options: Namespace) -> None:
    from casinomath.site.build.building import build_site
    from casinomath.site.build.pdf import on_the_site
    from casinomath.site.build.pdf.chromium import NO_BROWSER, find_browser
    from casinomath.site.extras import FOR_PDF, require

    # All this comes before a build that takes minutes.
    url = _read_url(options.url)
    check_all([Path(options.out)] if options.out else [], options.force)
    require(FOR_PDF, "Making the PDF", "pdf")
    if not (program := find_browser()):
        raise ValueError(NO_BROWSER)

    from casinomath.site.build.pdf.document import whole_book
    from casinomath.site.build.pdf.pages import read_pages
    from casinomath.site.build.pdf.printing import opened, print_document
    from casinomath.site.build.pdf.stills import improve_stills

    folder = Path(options.folder).expanduser().resolve() if options.folder else None
    site = Path(options.site).expanduser() if options.site else build_site(folder)
    say = partial(print, flush=True)
    pages = read_pages(site)
    with opened(program, site) as (browser, root):
        say("Playing the games, for their pictures")
        improve_stills(browser, root, pages, say)
        say("Joining the site's pages")
        content = print_document(browser, root, whole_book(pages, url), options.paper, say)
    if options.out:
        write_all({Path(options.out): content}, options.force)
    else:
        on_the_site.offer(site, content)
    say(f"Made {options.out or site / on_the_site.NAME} ({len(content) / 10**6:.1f} MB).")
    if not url:
        say("It has no links to the live pages. For those, give --url.")
