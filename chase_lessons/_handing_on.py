"""A check takes an answer in any fair form. These hand it on in the form that a lesson uses."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial, wraps
from typing import Any

from chase import Cell


def giving(read: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """For a function: it gets a `Cell` for a plain pair, and its result goes through `read`."""

    def hand_on(answer: Any) -> Any:
        @wraps(answer, updated=())
        def yours(*arguments: Any, **named: Any) -> Any:
            return read(answer(*map(_with_cells, arguments), **named))

        return yours

    return hand_on


def _with_cells(argument: Any) -> Any:
    match argument:
        case tuple((int(x), int(y))):
            return Cell(x, y)
        case list():
            return [_with_cells(item) for item in argument]
    return argument


def as_class(answer: Any) -> type:
    """The class, whether it or one of its objects was handed in."""
    return answer if isinstance(answer, type) else type(answer)


def as_maker(answer: Any) -> Any:
    """For a part that the lesson makes, as in `Ambush()`: an object is copied each time."""
    return answer if isinstance(answer, type) else partial(deepcopy, answer)


def as_parent(answer: type) -> type:
    """For classes that the lesson joins into one. Python refuses a parent before its own child."""
    return type(f"Your{answer.__name__}", (answer,), {})
