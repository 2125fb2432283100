"""Work is counted in lines of Python, which are as many on a slow computer as on a quick one."""

import math
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any


class TooMuchWork(BaseException):
    """Not an `Exception`, so that the code which is being counted does not catch it."""


def counted(job: Callable[[], Any], most: float = math.inf) -> tuple[Any, int]:
    """What a job returns, and how many lines it ran. It is stopped once they are too many."""
    lines = 0

    def count(frame: FrameType, event: str, argument: Any) -> Any:
        nonlocal lines
        lines += event == "line"
        if lines > most:
            raise TooMuchWork
        return count

    earlier = sys.gettrace()
    sys.settrace(count)
    try:
        return job(), lines
    finally:
        sys.settrace(earlier)
