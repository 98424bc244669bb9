"""Preparing a page's code cells to be run in the browser."""

import json
import re
from html import escape

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

from ..browser.runtime import NOTEBOOK_ONLY

logger = logging.getLogger(__name__)

BUILD_ONLY = "build-only"
"""A cell with this tag leaves only its output, so a page of them never starts Python."""

OPEN_CODE = "open-code"  # a tag for a widget whose code is there to be changed
_NEEDS_JUPYTER = re.compile(rf"^\s*(?:import|from)\s+({'|'.join(NOTEBOOK_ONLY)})\b", re.MULTILINE)


def _raw(markup: str) -> nodes.raw:
    return nodes.raw("", markup, format="html")


def _parts(tree: nodes.Element, name: str) -> list[nodes.container]:
    return [node for node in tree.findall(nodes.container) if node.get("nb_element") == name]


def _fold(code: nodes.Element, source: str) -> list[nodes.Node]:
    """The cell's opening comment names the fold, as it does in JupyterLab."""
    first_line = source.partition("\n")[0]
    label = first_line.removeprefix("# ") if first_line.startswith("# ") else "The code for this"
    opening = _raw(f'<details class="cell-fold"><summary>{escape(label)}</summary>')
    return [opening, code, _raw("</details>")]


def _mark(cell: nodes.Element, code: nodes.Element, source: str, index: int) -> None:
    outputs: list[nodes.Node] = [*_parts(cell, "cell_code_output")[:1]]
    markup = "".join(raw.astext() for output in outputs for raw in output.findall(nodes.raw))
    metadata = cell["cell_metadata"]
    if needed := _NEEDS_JUPYTER.search(source):
        why = f"This cell runs in JupyterLab: it needs {needed[1]}, which the browser lacks."
        code += _raw(f'<p class="cell-notebook-only">{why}</p>')
    folds = 'class="cm cm-widget"' in markup or metadata.get("jupyter", {}).get("source_hidden")
    if 'data-kind="exercise"' in markup or 'data-kind="guess"' in markup:
        children = outputs  # their code would only give the answer away
    elif folds and OPEN_CODE not in metadata.get("tags", ()):
        children = [*outputs, *_fold(code, source)]
    else:
        children = [code, *outputs]
    cell.clear()
    settings = metadata.get("print")  # for the PDF's stills
    printed = f' data-print="{escape(json.dumps(settings))}"' if settings is not None else ""
    opening = _raw(f'<div class="cell-live" data-cell="{index}"{printed}>')
    cell.extend([opening, *children, _raw("</div>")])


def mark_cells(app: Sphinx, tree: nodes.document) -> None:
    """Number the cells, fold the ones that are not for reading, and record their sources."""
    sources: list[str] = []
    for cell in _parts(tree, "cell_code"):
        if BUILD_ONLY in cell["cell_metadata"].get("tags", ()):
            cell.parent.replace(cell, _parts(cell, "cell_code_output")[:1])
            continue
        code = next(iter(_parts(cell, "cell_code_source")), None)
        if code is None:
            logger.warning(
                "The browser needs this cell's code. Fold it instead of removing it.", location=cell
            )
            continue
        sources.append(code.astext())
        _mark(cell, code, sources[-1], len(sources) - 1)
    tree["casinomath_cells"] = sources
