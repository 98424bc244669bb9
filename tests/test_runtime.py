import json

from casinomath.site.runtime import Page

CELLS = [
    "from casinomath.widgets import Slider\nfrom casinomath.widgets.explorer import Explorer",
    "factor = 2",
    "unrelated = 1 / 0",
    "Explorer('Times', lambda n: f'makes {n * factor}', {'n': Slider('n', range(9))})",
    "factor",
]


def new_page(printed=None):
    page = Page(
        json.dumps({"book": CELLS, "reader": CELLS}),
        (printed if printed is not None else []).append,
    )
    return lambda **request: json.loads(page.answer(json.dumps(request)))


def test_a_cell_runs_only_the_cells_that_it_needs():
    assert new_page()(cell=4, source="factor + 1") == {"result": [{"text": "3"}]}


def test_edits_reach_later_cells_but_not_the_books_widgets():
    ask = new_page()
    ask(cell=1, source="factor = 100")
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
