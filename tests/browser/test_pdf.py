"""The PDF is read back by poppler, which shares no code with what made it."""

import re
import shutil
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest
from pypdf import PdfReader

from casinomath.cli import main
from casinomath.site.build.bundle import bundled
from casinomath.site.build.pdf import on_the_site
from casinomath.site.build.pdf.pages import read_pages
from casinomath.site.build.pdf.stills import improve_stills

from .harness import ROOT, SITE, page_names

pytestmark = pytest.mark.browser
URL = "https://example.org/casino-math/"
SHORT = ("index", "craps", "glossary", "classwork")


def copy_of_site(folder, names=None):
    """With `names`, the Next links lead through those pages alone."""
    unwanted = shutil.ignore_patterns("casino-math.zip", "*.pdf")
    site = shutil.copytree(SITE, folder / "site", ignore=unwanted)
    on_the_site.refresh(site)
    for name, after in zip(names, [*names[1:], None], strict=True) if names else ():
        page, link = site / f"book/{name}.html", f'<a rel="next" href="{after}.html"'
        markup = re.sub(
            r'<a rel="next" href="[^"]*"', link if after else "<a", page.read_text("utf-8")
        )
        page.write_text(markup, "utf-8")
    return site


class Book:
    def __init__(self, site, *options):
        command = [sys.executable, "-m", "casinomath", "pdf", "--site", site, *options]
        self.said = subprocess.check_output(command, cwd=ROOT, encoding="utf-8")
        self.site, self.file = site, site / "casino-math.pdf"
        self.reader = PdfReader(self.file)
        text = subprocess.check_output(["pdftotext", "-layout", self.file, "-"], encoding="utf-8")
        self.text = text
        self.pages = [" ".join(page.split()) for page in text.split("\f")[:-1]]
        self.links = [n.get_object() for p in self.reader.pages for n in p.get("/Annots", ())]
        self.addresses = {link["/A"]["/URI"] for link in self.links if "/A" in link}


@pytest.fixture(
    scope="module",
    params=[SHORT, pytest.param(None, marks=pytest.mark.sweep)],
    ids=["short", "whole"],
)
def book(request, browser, tmp_path_factory):
    if not shutil.which("pdftotext"):
        pytest.skip("pdftotext is not on PATH")
    book = Book(copy_of_site(tmp_path_factory.mktemp("pdf"), request.param), "--url", URL[:-1])
    book.names = request.param or page_names()
    return book


def test_the_contents_and_the_bookmarks_give_each_chapters_page(book):
    marks = [mark for mark in book.reader.outline if not isinstance(mark, list)]
    assert [mark.title for mark in marks[:2] + marks[-2:]] == [
        "Contents",
        "Start here",
        "Hints",
        "Answers",
    ]
    assert len(marks) == len(book.names) + 3
    contents = " ".join(book.pages[1 : book.reader.get_destination_page_number(marks[1])])
    for mark in marks[1:]:
        number, title = (
            book.reader.get_destination_page_number(mark) + 1,
            " ".join(mark.title.split()),
        )
        assert f"{title} {number} " in contents
        assert book.pages[number - 1].startswith(f"{title} {title}")  # the running head, then it
        assert book.pages[number - 1].endswith(f" {number}")


def test_each_exercise_points_to_the_pages_of_its_hint_and_its_answer(book):
    sources = [(ROOT / f"book/{name}.md").read_text("utf-8") for name in book.names]
    pointers = re.findall(r"(?m)^\s*(\d+\. \S+).* Hint, page (\d+) +Answer, page (\d+)", book.text)
    assert len(pointers) == sum(len(re.findall(r"(?m)^exercise\(", text)) for text in sources) > 5
    for start, hint, answer in pointers:
        for number, heading in ((hint, "Hints"), (answer, "Answers")):
            page = book.pages[int(number) - 1]
            assert page.startswith(heading) and start in page


def test_a_link_to_a_section_of_another_chapter_gives_its_page(book):
    glossary = " ".join(page for page in book.pages if page.startswith("Glossary"))
    numbers = re.findall(r"Craps p\. ?(\d+)", glossary)
    assert numbers and all(book.pages[int(n) - 1].startswith("8. Craps") for n in numbers)


def test_an_answer_is_for_the_numbers_printed_and_is_only_at_the_back(book):
    assert any("two dice add up to 10 or more?" in page for page in book.pages)
    ways = sum(a + b >= 10 for a in range(1, 7) for b in range(1, 7))
    (page,) = [page for page in book.pages if f"= {ways} of the 36 rolls, which is" in page]
    assert page.startswith("Answers")


def test_a_game_is_pictured_and_does_not_give_its_guess_away(book):
    assert "could not be played" not in book.said
    assert book.reader.pages[2].images
    before_the_answer = " ".join(book.pages[2:]).partition("Back to your guess")[0]
    assert "Guess first" in before_the_answer and "39.7" not in before_the_answer


def test_links_lead_to_a_page_of_the_pdf_or_to_the_web(book):
    inside = {link["/Dest"] for link in book.links if "/Dest" in link}
    assert inside and inside <= set(book.reader.named_destinations)
    assert all("/Dest" in link or "/A" in link for link in book.links)
    assert all(re.match(r"https?://(?!localhost|127\.)", address) for address in book.addresses)
    live = [address.removeprefix(URL) for address in book.addresses if address.startswith(URL)]
    assert "book/craps.html#craps" in live
    for path, _, anchor in (address.partition("#") for address in live):
        assert (SITE / path).exists()
        assert not anchor or f'id="{anchor}"' in (SITE / path).read_text("utf-8")


def test_it_is_tagged_and_its_maths_is_typeset(book):
    root = book.reader.root_object
    assert root["/MarkInfo"]["/Marked"] and root["/StructTreeRoot"] and root["/Lang"] == "en"
    assert book.reader.metadata.title == "Casino Math"
    assert not re.search(r"\\[(\[]", " ".join(book.pages))


def test_the_site_links_to_it_only_while_it_is_there_and_up_to_date(book, tmp_path):
    site = shutil.copytree(book.site, tmp_path / "site")
    page, link = site / "book/craps.html", b'href="../casino-math.pdf"'
    with ZipFile(BytesIO(bundled(site))) as archive:
        assert not [name for name in archive.namelist() if "pdf" in name.rpartition("/")[2]]
        assert link not in archive.read("casino-math/site/book/craps.html")
    offered = page.read_bytes()
    on_the_site.refresh(site)
    assert link in offered and page.read_bytes() == offered
    assert (site / "casino-math.pdf").read_bytes().startswith(b"%PDF")
    (site / "book/pig.html").write_text("A new edition")
    on_the_site.refresh(site)
    assert link not in page.read_bytes() and not (site / "casino-math.pdf").exists()


def test_with_no_address_it_has_a_note_and_no_link_to_the_site(browser, tmp_path):
    book = Book(copy_of_site(tmp_path, ["index"]), "--paper", "Letter")
    assert book.reader.pages[0].mediabox.width == 612
    assert "open the live book." in book.pages[2]
    cited = re.findall(r'href="(https://[^"]*)"', (SITE / "book/index.html").read_text("utf-8"))
    assert book.addresses == set(cited)


def test_a_setting_that_a_widget_lacks_is_named_and_its_still_is_kept(browser, site):
    page = read_pages(SITE)[0]
    page.one(".cell-live")["data-print"] = '[{"colour": "red"}]'
    before, said = str(page.one(".cm-still")), []
    improve_stills(browser, f"{site}/", [page], said.append)
    assert "“Copy Cards” could not be played" in said[-1] and "“colour”" in said[-1]
    assert str(page.one(".cm-still")) == before


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--url", "example.org"], "must be like https://"),
        (["--url", "file:///book/"], "must be like https://"),
        (["--url", "http://localhost:8000/"], "only on this computer"),
        (["--out", "."], "is a folder"),
        ([], "is not a built site"),
    ],
)
def test_bad_input_is_named(words, cause, browser, tmp_path, capsys):
    assert main(["pdf", "--site", str(tmp_path), *words]) == 2
    assert cause in capsys.readouterr().err
