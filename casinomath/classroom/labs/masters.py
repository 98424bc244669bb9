"""Reading a lab's master, and making its notebooks and its tests from it."""

import json
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
VERSION = 1
SECONDS = 20
NO_EXPLANATION = "*Double-click here, and write your explanation.*"
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}

_FENCE = re.compile(r"^```(\w+) ?(\w*)\n(.*?)\n```$", re.MULTILINE | re.DOTALL)
_SOLUTION = re.compile(r"^( *)# BEGIN SOLUTION\n(.*?)\n *# END SOLUTION$", re.MULTILINE | re.DOTALL)
_HOW = """\
**How it works.** The lab takes about fifty minutes. Run each cell in turn, with Shift+Enter, and \
replace each `...` with your code. A `grader.check` cell tries your answer on a few examples. \
If one fails, read the last line of its message. The fault may be in an earlier answer. \
Marks come from other examples, so make your code work in general. If an answer calls an earlier \
one that is wrong, you lose those marks only once.

Keep this notebook beside its `tests` folder. Type your name between the quotes, and begin."""
_HAND_IN = """\
## Hand in

Choose **Kernel ▸ Restart Kernel and Run All Cells**, since that is how your work will be marked. \
If an unfinished answer stops the run, go on from the next cell: the rest is still marked. \
Look over the checks below. Then save, and hand in this one `.ipynb` file."""
_START = "import otter\n\ngrader = otter.Notebook()"
_CASES = """
from otter.test_files import test_case

OK_FORMAT = False
name = "{question}"


def public(title):
    return lambda check: test_case(title, points=0)(fairly(check, {seconds}, {{}}))
"""
_TEACHERS_CASES = """
def hidden(title, points, **earlier_answers):
    case = test_case(title, points, hidden=True)
    return lambda check: case(fairly(check, {seconds}, earlier_answers))
"""


@dataclass(frozen=True)
class Piece:
    """Prose, or a fenced block."""

    kind: str
    question: str
    text: str


@dataclass(frozen=True)
class Lab:
    name: str
    pieces: tuple[Piece, ...]

    @property
    def questions(self) -> list[str]:
        return [piece.question for piece in self.pieces if piece.kind == "public"]

    def tests(self, hidden: bool, seconds: float = SECONDS) -> dict[str, bytes]:
        """Otter's test files, by their paths."""
        shared = (HERE / "checks.py").read_text("utf-8")
        kinds = ("public", "hidden") if hidden else ("public",)
        files = {}
        for question in self.questions:
            parts = [shared, _CASES.format(question=question, seconds=seconds)]
            parts += [_TEACHERS_CASES.format(seconds=seconds)] if hidden else []
            parts += [
                f"\n{piece.text}\n"
                for piece in self.pieces
                if piece.kind in kinds and piece.question in ("", question)
            ]
            files[f"tests/{question}.py"] = "\n".join(parts).encode()
        return files

    def notebook(self, solved: bool) -> bytes:
        cells = [cell for piece in self.pieces for cell in _cells(piece, solved)]
        cells += [_cell("markdown", _HAND_IN), _check("grader.check_all()")]
        notebook = {
            "cells": [{"id": f"cell-{place}", **cell} for place, cell in enumerate(cells)],
            "metadata": {
                "kernelspec": KERNEL,
                "language_info": {"name": "python"},
                "casinomath": {"lab": self.name, "version": VERSION},
                "otter": {"assignment_name": self.name},
            },
            "nbformat": 4,
            "nbformat_minor": 5,
        }
        # In ASCII, because otter opens some files in the system's own encoding.
        return json.dumps(notebook, indent=1).encode()


def _cell(kind: str, source: str, *tags: str) -> dict[str, Any]:
    cell = {"cell_type": kind, "metadata": {"tags": tags} if tags else {}, "source": source}
    return {**cell, "execution_count": None, "outputs": []} if kind == "code" else cell


def _check(source: str) -> dict[str, Any]:
    """Grading skips it, and runs every test once, after the last cell."""
    return _cell("code", source, "otter_ignore")


def _cells(piece: Piece, solved: bool) -> list[dict[str, Any]]:
    match piece.kind:
        case "prose":
            return [_cell("markdown", part) for part in re.split(r"\n\n(?=## )", piece.text)]
        case "start":
            code = f'student = ""\n\n{piece.text}\n{_START}'
            return [_cell("markdown", _HOW), _cell("code", code)]
        case "python":
            return [_cell("code", _SOLUTION.sub(r"\2" if solved else r"\1...", piece.text))]
        case "public":
            return [_check(f'grader.check("{piece.question}")')]
        case "explain":
            return [_cell("markdown", piece.text if solved else NO_EXPLANATION, "explanation")]
        case "hidden":
            return []
    raise ValueError(f"A lab has no block of the kind {piece.kind!r}.")


def _read(path: Path) -> Lab:
    text, pieces, end = path.read_text("utf-8"), [], 0
    for fence in _FENCE.finditer(text):
        pieces += [Piece("prose", "", text[end : fence.start()].strip()), Piece(*fence.groups())]
        end = fence.end()
    pieces.append(Piece("prose", "", text[end:].strip()))
    return Lab(path.stem, tuple(piece for piece in pieces if piece.text))


@cache
def labs() -> dict[str, Lab]:
    return {path.stem: _read(path) for path in sorted((HERE / "sources").glob("*.md"))}
