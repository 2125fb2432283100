"""Telling a search that is too deep from one that is stuck, when a guard has to stop it."""

import time
from collections import deque
from typing import Any

from chase.errors import Stopped

LATEST, VARIED = 500, 20  # of its latest positions, so many differ: it was not going round
PAUSE = 1  # seconds; and it had met the last of them this lately


class Headway:
    """Use it in a `with` round a search, and `note` each position that the search gets to."""

    def __init__(self, depth: int) -> None:
        self.depth, self.count = depth, 0
        self._latest: deque[Any] = deque(maxlen=LATEST)
        self._when = 0.0

    def note(self, position: Any) -> None:
        self.count += 1
        self._latest.append(position)
        self._when = time.monotonic()

    @property
    def is_getting_on(self) -> bool:
        return time.monotonic() - self._when < PAUSE and len(set(self._latest)) >= VARIED

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, Stopped) and not error.args and self.is_getting_on:
            error.args = (
                f"The search is too deep: at depth {self.depth} it was still going after "
                f"{self.count:,} positions, so it was stopped. Each move further ahead multiplies "
                "the work. Lower the depth.",
            )
