"""Signs by which a mistake is known, however it was written."""

from collections.abc import Callable
from typing import Any

from chase.course import Case

Sign = Callable[[Case, Any, Any], bool]


def crash(*words: str) -> Sign:
    """The answer fails with an error that has any of these words."""
    return lambda case, got, right: any(each in got.summary for each in words)


def only_in(*titles: str) -> Sign:
    """The answer fails only in cases whose titles have one of these in them."""
    return lambda case, got, right: any(each in case.title for each in titles)


def told(judge: Callable[[Case, Any, Any], str | None], words: str) -> Sign:
    """What the judge says of the answer has these words in it."""
    return lambda case, got, right: words in str(judge(case, got, right))
