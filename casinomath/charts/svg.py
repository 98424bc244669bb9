"""A chart as plain SVG, for print and for pages without JavaScript."""

import math
from collections.abc import Iterator, Mapping
from html import escape
from itertools import pairwise
from typing import Any

from ..core.formats import scientific, significant

WIDTH, LEFT, RIGHT, TOP, BOTTOM, FLOOR = 480, 64, 464, 10, 210, 256
LEGEND_LINE = 18
FONT_SIZE, LETTER_WIDTH = 12, 0.52  # a letter's width is a share of the size, on average
Spec = Mapping[str, Any]


class Scale:
    """Maps one axis's values to positions between two edges of the picture."""

    def __init__(self, axis: Spec, values: list[Any], edges: tuple[int, int]) -> None:
        self.axis, self.edges = axis, edges
        self.names = list(dict.fromkeys(v for v in values if isinstance(v, str)))
        spots = [self._spot(value) for value in values] or [0.0]
        limits: list[float] = axis.get("range") or [min(spots), max(spots)]
        self.low, self.high = limits
        if self.names or self.low == self.high:
            self.low, self.high = self.low - 0.5, self.high + 0.5

    def _spot(self, value: Any) -> float:
        if isinstance(value, str):
            return self.names.index(value)
        return math.log10(value) if self.axis.get("type") == "log" else float(value)

    def __call__(self, value: Any) -> float:
        share = min(1.0, max(0.0, (self._spot(value) - self.low) / (self.high - self.low)))
        return round(self.edges[0] + share * (self.edges[1] - self.edges[0]), 1)

    def length(self, size: float) -> float:
        return float(size / (self.high - self.low) * (self.edges[1] - self.edges[0]))

    def ticks(self) -> list[tuple[float, str]]:
        if "tickvals" in self.axis:
            return list(zip(map(self, self.axis["tickvals"]), self.axis["ticktext"], strict=True))
        if self.names:
            return [(self(name), name) for name in self.names]
        if self.axis.get("type") == "log":
            stride = self.axis.get("dtick", 1)
            powers = range(math.ceil(self.low), math.floor(self.high) + 1, stride)
            if max(map(abs, powers), default=0) > 6:
                return [(self(10**power), _power_of_ten(power)) for power in powers]
            return self._labelled([10**power for power in powers])
        low, high = sorted((self.low, self.high))  # an axis may run downwards
        rough = (high - low) / 6
        unit = 10 ** math.floor(math.log10(rough))
        step = next(unit * size for size in (1, 2, 5, 10) if unit * size >= rough)
        values = [i * step for i in range(math.ceil(low / step), math.floor(high / step) + 1)]
        return self._labelled(values)

    def _labelled(self, values: list[float]) -> list[tuple[float, str]]:
        if "%" in self.axis.get("tickformat", ""):
            return [(self(value), f"{significant(100 * value)}%") for value in values]
        return [(self(value), f"{value:,.10g}".replace("-", "−")) for value in values]


def _power_of_ten(power: int) -> str:
    return scientific(10.0**power, 1).removeprefix("1 × ")


def _bar_width(trace: Spec) -> float:
    if not trace["x"] or isinstance(trace["x"][0], str):
        return 0.88
    gaps = [b - a for a, b in pairwise(sorted(set(trace["x"])))]
    return float(trace.get("width") or 0.88 * min(gaps, default=1))


def _bar_ends(trace: Spec) -> list[tuple[float, float]]:
    bases = trace.get("base") or [0] * len(trace["y"])
    return [(base, base + height) for base, height in zip(bases, trace["y"], strict=True)]


def _colour(layer: Spec) -> str:
    return escape(layer.get("fillcolor") or (layer.get("marker") or layer["line"])["color"])


def _marks(trace: Spec, x: Scale, y: Scale) -> Iterator[str]:
    spots = [(x(a), y(b)) for a, b in zip(trace["x"], trace["y"], strict=True)]
    path, colour = " ".join(f"{a},{b}" for a, b in spots), _colour(trace)
    if trace["type"] == "bar":
        ends = zip(spots, _bar_ends(trace), strict=True)
        strokes = "".join(f"M{a} {y(low)}V{y(high)}" for (a, _), (low, high) in ends)
        width = max(1.0, x.length(_bar_width(trace)))
        yield f'<path d="{strokes}" stroke="{colour}" stroke-width="{width:.1f}"/>'
    elif "fill" in trace:
        yield f'<polygon points="{path}" fill="{colour}"/>'
    elif trace["mode"] == "markers":
        size = trace["marker"]["size"]
        sizes = size if isinstance(size, list) else [size] * len(spots)
        for (a, b), across in zip(spots, sizes, strict=True):
            yield f'<circle cx="{a}" cy="{b}" r="{round(across / 2.5, 2)}" fill="{colour}"/>'
    else:
        dash = "7 4" if trace["line"]["dash"] == "dash" else "none"
        weight = min(2, trace["line"].get("width", 2))
        yield (
            f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="{weight}" '
            f'stroke-dasharray="{dash}"/>'
        )


def _scales(figure: Spec) -> tuple[Scale, Scale]:
    xs: list[Any] = []
    ys: list[Any] = []
    for trace in figure["data"]:
        xs += trace["x"]
        if trace["type"] != "bar":
            ys += trace["y"]
        else:
            ys += [end for ends in _bar_ends(trace) for end in ends]
            half = _bar_width(trace) / 2
            xs += [v + side for v in trace["x"] if not isinstance(v, str) for side in (-half, half)]
    layout = figure["layout"]
    xs += [shape["x0"] for shape in layout["shapes"] if "yref" in shape]
    ys += [shape["y0"] for shape in layout["shapes"] if "xref" in shape]
    return Scale(layout["xaxis"], xs, (LEFT, RIGHT)), Scale(layout["yaxis"], ys, (BOTTOM, TOP))


def _label(x: float, y: float, text: str, anchor: str = "middle", extra: str = "") -> str:
    # A figure's text is already escaped for plotly; this guards against later edits to it.
    safe = text.replace("<", "&lt;")
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}"{extra}>{safe}</text>'


def _labels_across(ticks: list[tuple[float, str]]) -> Iterator[str]:
    """Small enough not to touch each other, and moved in from the edge if they would be cut."""
    fits = [
        2 * abs(b - a) / (LETTER_WIDTH * (len(left) + len(right) + 1))
        for (a, left), (b, right) in pairwise(ticks)
    ]
    size = round(max(8, min([FONT_SIZE, *fits])), 1)
    for spot, text in ticks:
        inside = round(min(spot, WIDTH - LETTER_WIDTH * size * len(text) / 2), 1)
        yield _label(
            inside, BOTTOM + 17, text, extra=(f' font-size="{size}"' if size < FONT_SIZE else "")
        )


def _swatch(layer: Spec, left: float, top: float) -> str:
    """A dashed line must not be taken for a bar of the same colour."""
    if "fillcolor" in layer or layer.get("line", {}).get("dash", "solid") == "solid":
        return f'<rect x="{left}" y="{top}" width="14" height="10" fill="{_colour(layer)}"/>'
    stroke = f'stroke="{_colour(layer)}" stroke-width="2" stroke-dasharray="3 2"'
    return f'<path d="M{left} {top + 5}h14" {stroke}/>'


def to_svg(figure: Spec) -> str:
    layout = figure["layout"]
    x, y = _scales(figure)
    parts = []
    for spot, text in y.ticks():
        parts.append(f'<path d="M{LEFT} {spot}H{RIGHT}" stroke="currentColor" opacity=".15"/>')
        parts.append(_label(LEFT - 6, spot + 4, text, "end"))
    parts += _labels_across(x.ticks())
    parts.append(_label((LEFT + RIGHT) / 2, BOTTOM + 37, layout["xaxis"]["title"]["text"]))
    turned = ' transform="rotate(-90)"'
    parts.append(_label(-(TOP + BOTTOM) / 2, 12, layout["yaxis"]["title"]["text"], extra=turned))
    for trace in figure["data"]:
        parts += _marks(trace, x, y)
    for shape in layout["shapes"]:
        upright = "yref" in shape
        path = (
            f"M{x(shape['x0'])} {TOP}V{BOTTOM}" if upright else f"M{LEFT} {y(shape['y0'])}H{RIGHT}"
        )
        parts.append(
            f'<path d="{path}" stroke="{_colour(shape)}" stroke-width="2" stroke-dasharray="2 3"/>'
        )
    named = [layer for layer in (*figure["data"], *layout["shapes"]) if layer["showlegend"]]
    for i, layer in enumerate(named):
        left, top = LEFT + 200 * (i % 2), FLOOR + LEGEND_LINE * (i // 2)
        parts.append(_swatch(layer, left, top))
        parts.append(_label(left + 20, top + 10, layer["name"], "start"))
    height = FLOOR + LEGEND_LINE * math.ceil(len(named) / 2)
    return (
        f'<svg class="cm-still-chart" viewBox="0 0 {WIDTH} {height}" role="img" '
        f'font-size="{FONT_SIZE}" fill="currentColor" '
        f'aria-label="{escape(layout["meta"]["alt"])}">{"".join(parts)}</svg>'
    )
