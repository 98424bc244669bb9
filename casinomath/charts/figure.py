"""The pieces of a chart, and the style that they share."""

import json
import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import Any

from ..core.formats import Real
from ..core.outcomes import read_outcome
from ..core.progress import BUILDING
from .svg import to_svg

Layer = dict[str, Any]

# Mid-tones, which keep a contrast of 3:1 on both the light page and the dark one.
COLOURS = {
    "teal": "#12917e",
    "orange": "#d16c0a",
    "violet": "#8468e0",
    "red": "#dc4a5e",
    "grey": "#808a87",
}
# So that colour is never all that tells two sets of dots apart.
SYMBOLS = {
    "orange": "circle",
    "teal": "square",
    "violet": "diamond",
    "red": "x",
    "grey": "triangle-up",
}
HEIGHT = 290
LOG_AXIS = {"type": "log", "dtick": 1, "exponentformat": "SI", "minexponent": 4}


def for_site() -> bool:
    """Whether output is bound for a page of the site, in its build or in a reader's browser."""
    return sys.platform == "emscripten" or BUILDING in os.environ


class Figure(dict[str, Any]):
    """A plotly figure dict that shows itself in a notebook and on the site."""

    def to_plotly(self) -> Any:
        """The same chart as a `plotly.graph_objects.Figure`."""
        from plotly.graph_objects import Figure as PlotlyFigure

        return PlotlyFigure(dict(self))

    def _repr_html_(self) -> str:
        spec = escape(json.dumps(self, separators=(",", ":")))
        return f'<div class="cm cm-figure" data-figure="{spec}">{to_svg(self)}</div>'

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        forms = {"text/html": self._repr_html_(), "text/plain": self["layout"]["meta"]["alt"]}
        if not for_site():
            forms["application/vnd.plotly.v1+json"] = {**self, "config": {"displayModeBar": False}}
        return forms


def _colour(name: str) -> str:
    if name not in COLOURS:
        raise ValueError(f"colour must be one of {', '.join(COLOURS)}, not {name!r}.")
    return COLOURS[name]


def _heights(xs: Sequence[Real | str], y: Iterable[Real]) -> list[Real]:
    """A mapping, such as a `Counter` or a `Distribution`, is looked up at each x."""
    if not isinstance(y, Mapping):
        return list(y)
    heights, keys = {read_outcome(k): h for k, h in y.items()}, [read_outcome(x) for x in xs]
    if heights and keys and heights.keys().isdisjoint(keys):
        raise ValueError(
            "No x is a key of the mapping. To use its numbers in order, pass .values()."
        )
    return [heights.get(key, 0) for key in keys]


def _trace(x: Iterable[Real | str], y: Iterable[Real], name: str, **rest: Any) -> Layer:
    x = list(x)
    xs = [escape(value, quote=False) if isinstance(value, str) else _short(value) for value in x]
    ys = [_short(value) for value in _heights(x, y)]
    if len(xs) != len(ys):
        raise ValueError(f"x has {len(xs)} values but y has {len(ys)}. They must match.")
    return {"x": xs, "y": ys, "name": escape(name, quote=False), "showlegend": bool(name), **rest}


def _short(value: Real) -> float:
    return float(f"{float(value):.8g}")


def bars(
    x: Iterable[Real | str],
    y: Iterable[Real],
    name: str = "",
    colour: str = "teal",
    width: Real | None = None,
) -> Layer:
    """Bars of height y. `width` is in the units of x.

    In any layer, y may be a mapping such as a `Counter`, which is looked up at each x.
    """
    style = {"color": _colour(colour), "line": {"width": 0}}
    size = {} if width is None else {"width": float(width)}
    return _trace(x, y, name, type="bar", marker=style, **size)


def ranges(
    x: Iterable[Real | str],
    low: Iterable[Real],
    high: Iterable[Real],
    name: str = "",
    colour: str = "teal",
) -> Layer:
    """A floating bar from `low` to `high` at each x."""
    x = list(x)
    bases = [_short(value) for value in _heights(x, low)]
    lengths = [top - base for base, top in zip(bases, _heights(x, high), strict=True)]
    return bars(x, lengths, name, colour, width=0.5) | {"base": bases, "hoverinfo": "skip"}


def line(
    x: Iterable[Real], y: Iterable[Real], name: str = "", colour: str = "teal", dashed: bool = False
) -> Layer:
    """A line through the points, in order."""
    style = {"color": _colour(colour), "width": 2.5, "dash": "dash" if dashed else "solid"}
    return _trace(x, y, name, type="scatter", mode="lines", line=style)


def thread(x: Iterable[Real], y: Iterable[Real], colour: str = "teal") -> Layer:
    """A thin, faint line: one of many paths."""
    style = {"color": _colour(colour), "width": 1, "dash": "solid"}
    return _trace(x, y, "", type="scatter", mode="lines", line=style, opacity=0.6, hoverinfo="skip")


def dots(
    x: Iterable[Real | str],
    y: Iterable[Real],
    name: str = "",
    colour: str = "orange",
    size: int = 10,
) -> Layer:
    """A mark at each point. Each colour has a shape of its own."""
    style = {"color": _colour(colour), "size": size, "symbol": SYMBOLS[colour]}
    return _trace(x, y, name, type="scatter", mode="markers", marker=style, cliponaxis=False)


def band(
    x: Iterable[Real],
    low: Iterable[Real],
    high: Iterable[Real],
    name: str = "",
    colour: str = "teal",
) -> Layer:
    """The shaded area between two curves."""
    xs = list(x)
    red, green, blue = bytes.fromhex(_colour(colour)[1:])
    return _trace(
        xs + xs[::-1],
        [*_heights(xs, low), *reversed(_heights(xs, high))],
        name,
        type="scatter",
        mode="none",
        fill="toself",
        fillcolor=f"rgba({red},{green},{blue},0.22)",
        hoverinfo="skip",
    )


def marker(
    *, x: Real | None = None, y: Real | None = None, name: str = "", colour: str = "grey"
) -> Layer:
    """A dotted line right across the chart, at one x or one y. Its name goes in the legend."""
    if x is not None and y is None:
        place = {"x0": float(x), "x1": float(x), "y0": 0, "y1": 1, "yref": "paper"}
    elif y is not None and x is None:
        place = {"y0": float(y), "y1": float(y), "x0": 0, "x1": 1, "xref": "paper"}
    else:
        raise ValueError("A marker needs either x or y.")
    style = {"color": _colour(colour), "width": 2, "dash": "dot"}
    label = {"name": escape(name, quote=False), "showlegend": bool(name)}
    return {"type": "line", "line": style, **label, **place}


def _axis(title: str, limits: Sequence[Real] | None) -> dict[str, Any]:
    return {
        "title": {"text": escape(title, quote=False), "standoff": 6, "font": {"size": 14}},
        "fixedrange": True,  # so that a finger on the chart scrolls the page
        "automargin": True,
        "gridcolor": "rgba(128,138,135,0.2)",
        "zerolinecolor": "rgba(128,138,135,0.6)",
        "exponentformat": "none",
        "separatethousands": True,
        "ticklabeloverflow": "hide past div",
        **({} if limits is None else {"range": [float(limit) for limit in limits]}),
    }


def chart(
    *layers: Layer,
    x: str,
    y: str,
    alt: str,
    percent: bool = False,
    log_x: bool = False,
    log_y: bool = False,
    x_range: Sequence[Real] | None = None,
    y_range: Sequence[Real] | None = None,
    height: int = HEIGHT,
) -> Figure:
    """Layers on one pair of axes, titled `x` and `y`. `alt` says in words what they show.

    On a log axis, a range is in powers of ten: (0, 2) runs from 1 to 100.
    """
    data = [layer for layer in layers if layer["type"] != "line"]
    across = _axis(x, x_range) | {"showgrid": False, "zeroline": False, "ticks": "outside"}
    up = _axis(y, y_range)
    if percent:
        up |= {"tickformat": ".3~%", "hoverformat": ".2%"}
    if log_y:
        up |= LOG_AXIS
    if log_x:
        across |= LOG_AXIS
    elif any(isinstance(value, str) for trace in data for value in trace["x"][:1]):
        across |= {"type": "category"}
    layout = {
        "xaxis": across,
        "yaxis": up,
        "shapes": [layer for layer in layers if layer["type"] == "line"],
        "height": height,
        "margin": {"l": 8, "r": 22, "t": 10, "b": 8},
        "showlegend": any(layer["showlegend"] for layer in layers),
        "legend": {"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom", "itemclick": False},
        "barmode": "overlay",
        "bargap": 0.12,
        "dragmode": False,
        "font": {"size": 13},
        "template": {},
        "meta": {"alt": alt},
    }
    return Figure(data=data, layout=layout)
