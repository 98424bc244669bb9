"""The parts of a frame. Each is a JSON object that the shared view knows how to draw."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Any, Literal, NamedTuple

from casinomath.charts import Diagram, Figure
from casinomath.core.formats import html_table
from casinomath.exercises.markup import inline, paragraphs

STAND_IN = "stand-in"

Block = dict[str, Any]
Part = Block | Diagram | str | None
Tone = Literal["plain", "right", "wrong", "unclear"]


class Stat(NamedTuple):
    """A number with a name. The note says what it is: exact, or simulated with its error."""

    label: str
    value: str
    note: str = ""


class Button(NamedTuple):
    name: str
    label: str
    enabled: bool = True
    primary: bool = False


def as_blocks(parts: Iterable[Part]) -> list[Block]:
    """Text becomes paragraphs and a figure a chart. None holds a place, so that nothing shifts."""
    blocks: list[Block] = []
    for part in parts:
        if part is None:
            blocks.append({"type": "gap"})
        elif isinstance(part, str):
            blocks.append(text(part))
        elif isinstance(part, Figure):
            blocks.append({"type": "chart", "figure": part})
        elif isinstance(part, Diagram):
            blocks.append(html(part.to_html(), "drawing"))
        elif isinstance(part, dict) and "type" in part:
            blocks.append(part)
        else:
            raise ValueError(
                "A widget shows text, charts, stats(...) and grid(...), not a "
                f"{type(part).__name__}."
            )
    return blocks


def html(markup: str, style: str) -> Block:
    """For markup built here. Whatever a user typed must be escaped on its way in."""
    return {"type": "html", "html": markup, "style": style}


def text(words: str, style: str = "text") -> Block:
    return html(paragraphs(words), style)


def note(words: str) -> Block:
    return text(words, "note")


def verbatim(words: str, style: str = "words") -> Block:
    """Paragraphs of a user's own text, in which nothing is read as markup or as maths."""
    parts = (f'<p class="tex2jax_ignore">{escape(part)}</p>' for part in words.split("\n\n"))
    return html("".join(parts), style)


def heading(words: str) -> Block:
    return verbatim(words, "heading")


def status(words: str, tone: Tone = "plain") -> Block:
    """A line that a screen reader announces whenever it changes."""
    return {"type": "status", "html": inline(words), "tone": tone}


def verbatim_status(words: str, tone: Tone = "plain") -> Block:
    """A `status` that may hold a user's own text."""
    return {**status("", tone), "html": escape(words)}


def stats(*items: Stat, style: str = "stats") -> Block:
    """A row of large numbers."""
    cells = "".join(
        f"<div><dt>{escape(label)}</dt><dd><b>{escape(str(value))}</b>"
        f"<small>{escape(remark)}</small></dd></div>"
        for label, value, remark in items
    )
    return html(f"<dl>{cells}</dl>", style)


def grid(head: Sequence[str], rows: Iterable[Sequence[object]], caption: str = "") -> Block:
    """A table, whose first column names each row."""
    return html(html_table(head, rows, caption), "table")


def matrix(
    columns: Sequence[object],
    rows: Iterable[tuple[object, Sequence[tuple[object, str]]]],
    caption: str,
) -> Block:
    """A dense table of coloured cells. A row is (its name, cells), and a cell is (text, colour).

    The colours are those of the charts, or "" for none. The text must say the same without them.
    With no `columns`, the rows are not named either.
    """
    head = "".join(f'<th scope="col">{escape(str(name))}</th>' for name in columns)
    body = "".join(
        (f'<tr><th scope="row">{escape(str(name))}</th>' if columns else "<tr>")
        + "".join(f'<td class="cm-{escape(c or "bare")}">{escape(str(t))}</td>' for t, c in cells)
        + "</tr>"
        for name, cells in rows
    )
    top = f"<thead><tr><td></td>{head}</tr></thead>" if columns else ""
    inside = f"<caption>{escape(caption)}</caption>{top}<tbody>{body}</tbody>"
    return html(f'<table class="cm-matrix tex2jax_ignore">{inside}</table>', "table")


def buttons(*items: Button, style: str = "row") -> Block:
    return {"type": "buttons", "items": [item._asdict() for item in items], "style": style}


def scene(name: str, alt: str, **data: Any) -> Block:
    """A picture that `scenes/index.mjs` knows by name."""
    return {"type": "scene", "name": name, "alt": alt, "data": data}


def fold(summary: str, *parts: Part) -> Block:
    return {"type": "fold", "summary": summary, "blocks": as_blocks(parts)}


def stand_in(part: Part) -> Block:
    """What a still shows for want of the scene. The PDF has a picture in its place."""
    return group(STAND_IN, part)


def group(style: str, *parts: Part) -> Block:
    return {"type": "group", "style": style, "blocks": as_blocks(parts)}
