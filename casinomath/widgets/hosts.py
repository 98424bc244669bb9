"""Handing a controller to whichever host is running."""

import os
import sys
from typing import Any

from .controller import Controller

BUILDING = "CASINOMATH_BUILDING_SITE"


def show(controller: Controller) -> Any:
    """An ipywidget in a notebook. The site, and its build, drive the controller themselves."""
    if sys.platform == "emscripten" or os.environ.get(BUILDING):
        return controller
    from .notebook import NotebookWidget

    return NotebookWidget(controller)
