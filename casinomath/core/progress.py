"""A progress bar that appears only once a job has turned out to be long."""

import sys
from time import monotonic

QUIET_SECONDS = 2.0
REDRAW_SECONDS = 0.2
WIDTH = 16


class ProgressBar:
    def __init__(self) -> None:
        self._due = monotonic() + QUIET_SECONDS
        self._shown = False

    def __call__(self, done: int, total: int) -> None:
        finished = done == total
        if not (self._shown if finished else monotonic() >= self._due):
            return
        self._due, self._shown = monotonic() + REDRAW_SECONDS, True
        bar = ("█" * (WIDTH * done // total)).ljust(WIDTH, "░")
        line = f"\r{bar} {100 * done // total:3}% of {total:,} rounds"
        print(line, end="\n" if finished else "", file=sys.stderr, flush=True)
