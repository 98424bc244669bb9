import shutil

import pytest

from casinomath.site.build.links import broken_links
from tests.browser.harness import ROOT, SITE
from tests.chapters import FRONT
from tests.processes import run


def test_the_link_check_finds_missing_files_and_anchors(tmp_path):
    links = ["#here", "#gone", "a.html#here", "b.html", "https://example.org/x"]
    (tmp_path / "a.html").write_text(
        '<p id="here">' + "".join(f'<a href="{link}">' for link in links)
    )
    assert [link for _, link in broken_links(tmp_path)] == ["#gone", "b.html"]


@pytest.fixture(scope="module")
def build_page(tmp_path_factory):
    """Builds a one-page book with the real configuration, reusing the real book's assets."""
    folder = tmp_path_factory.mktemp("book")
    (folder / "book").mkdir()
    (folder / "node_modules").symlink_to(ROOT / "node_modules", target_is_directory=True)
    for name in ("_config.yml", "package.json", "package-lock.json"):
        shutil.copy(ROOT / name, folder / name)
    shutil.copytree(SITE.parent / ".assets", folder / "_build/.assets")
    (folder / "_toc.yml").write_text("format: jb-book\nroot: book/index\n")

    def build(body=None):
        if body:
            (folder / "book/index.md").write_text(FRONT + body, "utf-8")
        done = run("-c", "from jupyter_book.cli.main import main; main()", "build", ".", cwd=folder)
        return done, folder / "_build/html/book/index.html"

    return build


def test_prices_stay_text_and_a_scipy_cell_says_where_it_runs(build_page):
    done, page = build_page("Bet $5 or $10.\n\n```{code-cell}\nimport scipy\n```\n")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Bet $5 or $10." in page.read_text("utf-8")
    assert "This cell runs in JupyterLab" in page.read_text("utf-8")


@pytest.mark.sweep
def test_a_line_sent_in_two_parts_stays_one_line(build_page):
    _, page = build_page("```{code-cell}\nprint(6 * 7, end='', flush=True)\nprint('!')\n```\n")
    assert "42!" in page.read_text("utf-8")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("```{code-cell}\n1 / 0\n```\n", "index.md: a cell fails with ZeroDivisionError"),
        pytest.param(
            "```{code-cell}\nimport warnings; warnings.warn('careful')\n```\n",
            "stderr was found",
            marks=pytest.mark.sweep,
        ),
        pytest.param("{eval}`missing`\n", "NameError", marks=pytest.mark.sweep),
        pytest.param(
            '<a href="nowhere.html">x</a>\n', "links to nowhere.html", marks=pytest.mark.sweep
        ),
    ],
)
def test_a_fault_fails_the_build(build_page, body, cause):
    done, _ = build_page(body)
    assert done.returncode != 0
    assert cause in done.stdout + done.stderr


@pytest.mark.sweep
def test_a_broken_link_still_fails_a_second_build(build_page):
    assert build_page("[x](nowhere.md)\n")[0].returncode != 0
    assert build_page()[0].returncode != 0
