"""Calling a reader's function, which may fail or never return."""

import sys
from collections.abc import Callable
from reprlib import Repr
from typing import Any

from .errors import GameError

MAX_LINES = 2_000_000

_brief = Repr()
_brief.maxother = 100


class _OutOfLines(BaseException):
    """Not an `Exception`, so that a loop's own `except Exception` cannot swallow it."""


def ask(strategy: Callable[[Any], Any], situation: object) -> Any:
    """Its answer, or a `GameError`. Lines are counted because a page has no timer to cut in."""
    lines = 0

    def count(*_: object) -> Any:
        nonlocal lines
        lines += 1
        if lines > MAX_LINES:
            raise _OutOfLines
        return count

    earlier = sys.gettrace()
    try:
        sys.settrace(count)
        try:
            return strategy(situation)
        finally:
            sys.settrace(earlier)
    except GameError:
        raise
    except _OutOfLines:
        raise GameError(
            f"The strategy never answered at {_brief.repr(situation)}: it was stopped after "
            f"{MAX_LINES:,} lines. Look for a loop that cannot end."
        ) from None
    except Exception as error:
        raise GameError(
            f"The strategy raised {type(error).__name__} at {_brief.repr(situation)}: {error}"
        ) from error
