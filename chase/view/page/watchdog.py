"""Stop an endless loop in a page, where there is no second thread to do it.

While Python runs, runtime.js sends it a signal four times a second.
"""

import signal
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from time import monotonic
from types import FrameType
from typing import Any

from chase.errors import Stopped
from chase.guard.blame import is_students

ENDLESS = "The game was stopped, as it had been stuck for {} seconds. Does a loop never end?"


class Watchdog:
    def __init__(self) -> None:
        self._seconds, self._deadline, self._has_stopped = inf, inf, False

    def listen(self) -> None:
        signal.signal(signal.SIGINT, self._look)

    @contextmanager
    def allowing(self, seconds: float) -> Iterator[None]:
        self._seconds, self._deadline = seconds, monotonic() + seconds
        try:
            yield
        finally:
            self._deadline = inf
            if self._has_stopped:
                self._has_stopped = False
                sys.settrace(None)

    def _look(self, number: int, frame: FrameType | None) -> None:
        if monotonic() < self._deadline:
            return
        self._deadline, self._has_stopped = monotonic() + 1, True
        for caller, _ in traceback.walk_stack(frame):
            if is_students(caller.f_code):
                caller.f_trace = self._trip
        sys.settrace(lambda *event: None)  # without one, `f_trace` is not called
        raise Stopped(ENDLESS.format(self._seconds))

    def _trip(self, frame: FrameType, event: str, argument: object) -> Any:
        """A bare `except:` would swallow the stop, so it is raised again from that line."""
        if event == "line":
            raise Stopped(ENDLESS.format(self._seconds))
        return self._trip
