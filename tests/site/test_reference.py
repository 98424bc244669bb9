import doctest
import inspect
import re
from html import unescape
from importlib import import_module

import pytest

import casinomath
from casinomath import Game, games
from casinomath.site.api import PACKAGES, entries, public
from casinomath.site.reference import Reference
from tests.browser.harness import ROOT
from tests.chapters import cells


def words_of(markup):
    return unescape(re.sub(r"<[^>]+>", "", markup))


@pytest.fixture(scope="module")
def reference():
    """The markup that the page's own cells make."""
    setup, *lists = cells("reference", "code")
    names = {}
    exec(setup, names)
    return "\n".join(eval(source, names)._repr_html_() for source in lists)


def test_every_public_name_is_in_the_reference(reference):
    folders = [path.parent.name for path in (ROOT / "casinomath").glob("*/__init__.py")]
    folders = [folder for folder in folders if folder != "cli"]  # used from the shell
    modules = [casinomath, *(import_module(f"casinomath.{folder}") for folder in folders)]
    wanted = {f"{m.__name__}.{name}" for m in modules for name in getattr(m, "__all__", ())}
    anchors = re.findall(r' id="([\w.]+)"', reference)
    assert wanted <= set(anchors)
    assert len(anchors) == len(set(anchors))
    assert set(re.findall(r'href="#([^"]+)"', reference)) <= set(anchors)


@pytest.mark.parametrize("package", PACKAGES)
def test_every_public_name_has_a_docstring(package):
    parts = [part for entry in entries(package) for part in (entry, *entry.members)]
    assert [part.path for part in parts if not part.doc] == []


def test_every_game_has_an_example():
    classes = [c for c in public("casinomath.games").values() if inspect.isclass(c)]
    playable = [c for c in classes if issubclass(c, Game | games.RocketDuel)]
    assert games.Keno in playable
    assert [c.__name__ for c in playable if ">>>" not in (c.__doc__ or "")] == []


def test_examples_are_shown_as_they_are_tested(reference):
    shown = words_of(reference)
    for package in PACKAGES:
        for thing in public(package).values():
            for example in doctest.DocTestParser().get_examples(thing.__doc__ or ""):
                assert f">>> {example.source.splitlines()[0]}" in shown
                assert example.want.strip() in shown


def test_calls_read_as_they_are_typed(reference):
    shown = words_of(reference)
    assert 'Roulette(bet="red", zeros=1)' in shown
    assert "strategy=None, *, executor=None" in shown
    assert "chart(*layers, x, y, alt," in shown
    assert ".uniform(states)" in shown
    assert "Analysis(" not in shown
    assert not re.search(r"casinomath\.core|collections\.abc|0x[0-9a-f]{6}|<factory>|`", shown)


def test_members_are_described_once():
    keno, ladder = (e for e in entries("casinomath.games") if e.name in ("Keno", "Ladder"))
    assert (keno.base, keno.members) == ("Ladder", ())
    assert {member.name for member in ladder.members} == {"reach", "multiplier"}
    problem = next(e for e in entries("casinomath.exercises") if e.name == "Problem")
    assert {m.name: m.doc for m in problem.members}["answer"].startswith("None for an open problem")


def test_a_docstring_stays_text(monkeypatch):
    monkeypatch.setattr(games.Keno, "__doc__", "If a <b> & `c<d`, see `Mines`.\n\n>>> 1<2\nTrue")
    markup = Reference("casinomath.games")._repr_html_()
    assert "If a &lt;b&gt; &amp; <code>c&lt;d</code>, see " in markup
    assert 'see <a href="#casinomath.games.Mines">' in markup
    assert "1&lt;2" in markup


def test_an_internal_package_has_no_reference():
    with pytest.raises(ValueError, match="package must be one of"):
        Reference("casinomath.core")
