"""The view draws a chart with fewer shapes than Python sends, and must not change the picture."""

import json
import shutil
import subprocess

import pytest

from casinomath.charts import bars, dots, line
from tests.browser.harness import ROOT

SCRIPT = """import { simplified } from "./casinomath/widgets/framework/view/traces.mjs";
console.log(JSON.stringify(simplified(JSON.parse(process.argv[1]))));"""

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="Node is not on PATH")


def simplified(*traces, part="data"):
    command = ["node", "--input-type=module", "-e", SCRIPT, json.dumps({"data": traces})]
    return json.loads(subprocess.check_output(command, cwd=ROOT))[part]


def test_many_touching_bars_become_one_area_and_other_bars_stay():
    xs, gapped = list(range(100)), [*range(50), *range(51, 101)]
    kept = [bars(xs, xs, width=0.9), bars(gapped, xs, width=1), bars(xs[:9], xs[:9], width=1)]
    area, *rest = simplified(bars(xs, xs, "Binomial", width=1), *kept)
    assert (area["fill"], area["name"], area["x"], area["y"]) == ("tozeroy", "Binomial", xs, xs)
    assert rest == kept
    assert simplified(bars(xs, xs, width=1), part="layout") == {"hovermode": "x"}
    assert simplified(*kept, part="layout") == {}


def test_unnamed_lines_of_one_colour_are_joined_but_never_across_another_layer():
    teal, grey = line([0, 1], [2, 3]), line([0, 1], [4, 5], colour="grey")
    others = [dots([0], [0]), teal, line([0, 1], [2, 3], "A"), line([0, 1], [2, 3], "A")]
    joined, *rest = simplified(teal, grey, teal, *others)
    assert (joined["x"], joined["y"]) == ([0, 1, None, 0, 1], [2, 3, None, 2, 3])
    assert rest == [grey, *others]
