import json
import subprocess
import sys

import pytest

from casinomath.core.progress import BUILDING
from casinomath.site.browser.dependencies import Dependencies
from casinomath.site.browser.runtime import Page
from tests.chapters import cells

CELLS = [
    "from casinomath.widgets import Slider\n"
    "from casinomath.widgets.lessons.explorer import Explorer",
    "factor = 2",
    "unrelated = 1 / 0",
    "Explorer('Times', lambda n: f'makes {n * factor}', {'n': Slider('n', range(9))})",
    "factor",
]


def new_page(printed=None, book=CELLS, ran=None):
    """A request with a `source` types it into its cell, and runs that unless `run` is False."""
    setup = json.dumps({"book": book, "reader": ran or {}})
    page, screen = Page(setup, (printed if printed is not None else []).append), list(book)

    def ask(source=None, run=True, **request):
        if source is not None:
            screen[request["cell"]] = source
        if "event" not in request:
            request["run"] = screen
        return json.loads(page.answer(json.dumps(request))) if run else None

    return ask


def shown(answer):
    return answer.get("error") or answer["result"][-1]["text"]


def test_a_cell_runs_only_the_cells_that_it_needs():
    assert new_page()(cell=4, source="factor + 1") == {"result": [{"text": "3"}]}


def test_edits_reach_later_cells_but_not_the_books_widgets():
    ask = new_page()
    ask(cell=1, source="factor = 100")
    ask(cell=3)
    event = {"cell": 3, "index": 0, "event": {"type": "set", "name": "n", "value": 4}}
    assert "makes 8<" in json.dumps(ask(owner="book", **event))
    assert "makes 400<" in json.dumps(ask(owner="reader", **event))


def test_errors_point_at_the_readers_line():
    ask = new_page()
    assert (
        ask(cell=4, source="x = 1\nx / 0")["error"]
        == "Line 2: x / 0\nZeroDivisionError: division by zero"
    )
    assert "SyntaxError" in ask(cell=4, source="def")["error"]
    assert "SystemExit" in ask(cell=4, source="raise SystemExit")["error"]
    assert "does not work on this page" in ask(cell=4, source="input()")["error"]


def test_printing_is_capped():
    printed = []
    new_page(printed)(cell=4, source="for i in range(100_000): print(i)")
    assert len("".join(printed)) < 21_000
    assert "Output stops" in printed[-1]


def test_a_failed_edit_leaves_nothing_behind(monkeypatch):
    monkeypatch.setenv(BUILDING, "1")
    book, printed = cells("expected-value", "code"), []
    early, takings = (
        next(i for i, source in enumerate(book) if source.startswith(start))
        for start in ("early =", "def takings")
    )
    ask = new_page(printed, book)
    assert "NameError" in ask(cell=early, source=book[early].replace("52", "100") + "\nx")["error"]
    ask(cell=early, source=book[early], run=False)
    printed.clear()
    ask(cell=takings)
    assert "".join(printed) == "35,451.25\n"


def test_an_edit_reaches_through_cells_that_ran_unseen_without_being_run_itself():
    ask = new_page(book=["a = 1", "b = a + 1", "b"])
    assert shown(ask(cell=2)) == "2"
    ask(cell=0, source="a = 10", run=False)
    assert shown(ask(cell=2)) == "11"
    ask(cell=0, source="a = 1", run=False)
    assert shown(ask(cell=2)) == "2"


def test_names_from_earlier_runs_and_later_cells_are_gone():
    ask = new_page(book=["class Old: pass\nOld.__name__", "later = 1"])
    assert shown(ask(cell=0)) == "'Old'"
    assert "'Old' is not defined" in shown(ask(cell=0, source="class New: pass\nOld"))
    ask(cell=1)
    assert "'later' is not defined" in shown(ask(cell=0, source="later"))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("x = 1", "x += 1\nx"),
        ("x = [[1]]", "alias = x[0]\nalias.append(2)\nx"),
        ("class C:\n    n = 0", "C.n += 1\nC.n"),
        ("class C:\n    n = 0\nc = C()", "c.n += 1\nc.n"),
        ("x = (n for n in range(9))", "next(x)"),
        ("x = iter([1, 2])", "next(x)"),
        ("def f(seen=[]):\n    seen.append(1)\n    return seen", "f()"),
        ("n = 0\ndef f():\n    global n\n    n += 1\n    return n", "f()"),
        ("def g():\n    s = []\n    return lambda: s.append(1) or s\nf = g()", "f()"),
        ("import random\nrng = random.Random(1)", "rng.random()"),
        ("import random\nrandom.seed(1)", "random.random()"),
        ("import numpy\nx = numpy.zeros(2)", "x += 1\nx"),
        (
            "from casinomath import Table, games\nt = Table(games.CopyCards())",
            "t.play(1)\nt.rounds",
        ),
    ],
)
def test_a_cell_that_alters_an_earlier_cells_objects_gives_the_same_result_twice(first, second):
    ask = new_page(book=[first, second])
    once = ask(cell=1)
    assert "result" in once
    assert ask(cell=1) == once


@pytest.mark.parametrize(
    ("book", "expected"),
    [
        (["x = [1]", "x.append(2)", "x"], "[1, 2]"),
        (["x = [1, 2]", "top = x.pop()", "x"], "[1]"),
        (["x = {}", "x['a'] = 1", "x"], "{'a': 1}"),
        (["n = 0\ndef f():\n    global n\n    n += 1", "f()", "n"], "1"),
        (["def f(): return k", "k = 1", "k = 2", "f()"], "2"),
        (["x = 1", "if False: x = 2", "x"], "1"),
        (["x = 1", "x = y = 2", "z = x\nx = 2", "x = 1", "x, z"], "(1, 2)"),
        (["from math import *", "floor(pi)"], "3"),
        (["x = 1", "del x", "x"], "Line 1: x\nNameError: name 'x' is not defined"),
    ],
)
def test_a_result_is_that_of_running_the_page_from_the_top(book, expected):
    assert shown(new_page(book=book)(cell=len(book) - 1)) == expected


def test_an_unchanged_cell_is_not_run_again():
    slow = "import random\nclass C: pass\ndef f(): pass\ndata = [C(), random.random()]"
    ask = new_page(book=[slow, "other = 1", "f(), data[1], other"])
    before = shown(ask(cell=2))
    ask(cell=1, source="other = 2")
    assert shown(ask(cell=2)) == before.replace(", 1)", ", 2)")


def test_local_names_make_no_dependency():
    book = ["x = 1", "def f(x): return x", "[x for x in 'ab']", "for x in 'ab': print(x)", "f(x)"]
    assert Dependencies(book, book).of_all() == [[], [], [], [], [1, 3]]


@pytest.mark.parametrize(
    ("typo", "fault"), [("factor = (", "SyntaxError"), ("factor = z", "Line 1")]
)
def test_a_fault_in_a_needed_cell_is_traced_to_it(typo, fault):
    ask = new_page()
    ask(cell=4)
    ask(cell=1, source=typo, run=False)
    error = ask(cell=4)["error"]
    assert error.startswith(f"This needs the earlier cell that begins “{typo}”")
    assert fault in error


def test_a_widget_keeps_the_names_that_it_was_made_with_even_after_a_restart():
    event = {"cell": 3, "index": 0, "event": {"type": "set", "name": "n", "value": 4}}
    ask = new_page()
    ask(cell=3)
    ask(cell=4, source="factor = 7")
    assert "makes 8<" in json.dumps(ask(owner="reader", **event))
    restarted = new_page(ran={3: [CELLS[0], "factor = 100", *CELLS[2:]]})
    assert "makes 400<" in json.dumps(restarted(owner="reader", **event))


def test_a_pages_start_imports_neither_marking_nor_formulas_that_it_does_not_name():
    code = (
        "import sys, casinomath.site.browser.runtime; from casinomath.theory import binomial; "
        "from casinomath.widgets import Guess, exercise, gamblers, play; print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "casinomath.theory.normal" in loaded
    late = (
        "exercises.marking",
        "exercises.model",
        "theory.markov",
        "games.blackjack",
        "widgets.table.base",
    )
    assert not loaded & {f"casinomath.{name}" for name in late}
