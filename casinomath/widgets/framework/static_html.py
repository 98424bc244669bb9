"""A widget as static HTML: its first frame for the host, and a still picture for everyone else."""

import json
from html import escape
from typing import Any

from casinomath.charts.svg import to_svg

from .blocks import STAND_IN, Block


def static_block(block: Block) -> str:
    """A block as HTML that needs no script."""
    match block["type"]:
        case "html":
            return f'<div class="cm-{block["style"]}">{block["html"]}</div>'
        case "status":
            return f"<p>{block['html']}</p>" if block["html"] else ""
        case "chart":
            alt = escape(block["figure"]["layout"]["meta"]["alt"])
            return f'{to_svg(block["figure"])}<p class="cm-note">{alt}</p>'
        case "scene":
            return f"<p>{escape(block['alt'])}</p>"
        case "controls":
            settings = [f"{item['label']}: {item['shown']}" for item in block["items"]]
            return f'<p class="cm-note">{escape(" · ".join(settings))}</p>'
        case "fold":
            inside = "".join(map(static_block, block["blocks"]))
            summary = f"<summary>{escape(block['summary'])}</summary>"
            return f'<details class="cm-fold">{summary}{inside}</details>'
        case "group" if block["style"] == STAND_IN:
            return f'<div class="cm-{STAND_IN}">{"".join(map(static_block, block["blocks"]))}</div>'
        case "group":
            return "".join(map(static_block, block["blocks"]))
    return ""


def still_html(title: str, blocks: list[Block]) -> str:
    inside = "".join(map(static_block, blocks))
    return f'<figcaption class="cm-title">{escape(title)}</figcaption>{inside}'


def embed(frame: dict[str, Any], still_blocks: list[Block]) -> str:
    # Inside a script element, only "<" could end the JSON early.
    data = json.dumps(frame, separators=(",", ":"), allow_nan=False).replace("<", r"\u003c")
    return (
        f'<div class="cm cm-widget" data-kind="{frame["kind"]}">'
        f'<script type="application/json">{data}</script>'
        f'<figure class="cm-still">{still_html(frame["title"], still_blocks)}</figure></div>'
    )
