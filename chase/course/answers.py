"""Take an answer in any fair form, and hand it on in the one form that a lesson uses."""

import math
from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import partial, wraps
from numbers import Real
from typing import Any

from chase.course.checks.exercise import Case, Wrong, brief
from chase.grid import Cell, Direction

__all__ = [
    "as_bool",
    "as_cell",
    "as_cells",
    "as_class",
    "as_direction",
    "as_maker",
    "as_number",
    "as_point",
    "fresh",
    "giving",
    "judge_test",
    "on_right_code",
    "run_test",
]


def as_number(value: Any) -> Any:
    """Any real number, as it is."""
    if not isinstance(value, Real):
        raise Wrong(f"You gave {brief(value)} where a number belongs.")
    return value


def as_bool(value: Any) -> bool:
    """`True` or `False`, from anything that equals one of them."""
    if value not in (True, False):
        raise Wrong(f"You gave {brief(value)} where `True` or `False` belongs.")
    return bool(value)


def as_direction(value: Any) -> Direction:
    if not isinstance(value, Direction):
        raise Wrong(f"You gave {brief(value)} where a `Direction` belongs.")
    return value


def as_point(value: Any) -> tuple[float, float]:
    """A pair of finite numbers, from a tuple, a list or a `Cell`."""
    pair = isinstance(value, tuple | list) and len(value) == 2
    if not (pair and all(isinstance(n, Real) and math.isfinite(n) for n in value)):
        raise Wrong(f"You gave {brief(value)} where a pair of numbers `(x, y)` belongs.")
    return float(value[0]), float(value[1])


def as_cell(value: Any) -> Cell:
    """A `Cell`, from any pair of whole numbers."""
    if isinstance(value, Direction):
        raise Wrong(f"You gave the direction `{value.name}` where a cell `(x, y)` belongs.")
    x, y = as_point(value)
    if not (x.is_integer() and y.is_integer()):
        raise Wrong(f"You gave {brief(value)}, but a cell is a pair of whole numbers.")
    return Cell(int(x), int(y))


def as_cells(value: Any) -> list[Cell]:
    """A list of cells, from a list, a tuple, a set or a generator of them."""
    if isinstance(value, str) or not isinstance(value, Iterable):
        raise Wrong(f"You gave {brief(value)} where a collection of cells belongs.")
    cells = []
    for item in value:
        try:
            cells.append(as_cell(item))
        except Wrong:
            raise Wrong(
                f"You gave {brief(value)}, but {brief(item)} in it is not a cell: "
                "a pair of whole numbers, `(x, y)`."
            ) from None
    return cells


def fresh(answer: Any, method: str) -> Any:
    """An object to try, from a class or from an object, which is copied as the rules would."""
    part = answer() if isinstance(answer, type) else deepcopy(answer)
    if not callable(getattr(part, method, None)):
        raise Wrong(f"The answer has to be a class with a method called `{method}`.")
    return part


def as_class(answer: Any) -> type:
    """The class, whether it or one of its objects was handed in."""
    return answer if isinstance(answer, type) else type(answer)


def as_maker(answer: Any) -> Any:
    """For a part that the lesson makes, as in `Ambush()`: an object is copied each time."""
    return answer if isinstance(answer, type) else partial(deepcopy, answer)


def giving(read: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """A function's `hand_on`: it gets a `Cell` for a pair, and its result goes through `read`."""
    return partial(converted, read)


def converted(read: Callable[[Any], Any], answer: Any) -> Any:
    @wraps(answer, updated=())
    def yours(*arguments: Any, **named: Any) -> Any:
        return read(answer(*map(_with_cells, arguments), **named))

    return yours


def _with_cells(argument: Any) -> Any:
    match argument:
        case tuple((int(x), int(y))):
            return Cell(x, y)
        case list():
            return [_with_cells(item) for item in argument]
    return argument


def run_test(test: Any, case: Case) -> str:
    """The `run` for an answer that is a test: `test(case.subject)` either passes or fails."""
    try:
        test(case.subject)
    except Exception:
        if case.correct:
            raise  # so that the student sees which of their lines objects to right code
        return "fails"
    return "passes"


def judge_test(case: Case, got: str, right: str) -> str | None:
    """The `judge` to go with `run_test`: each subject that is not `correct` must be caught."""
    if got == "passes" and not case.correct:
        return "Your test lets this wrong version through. Add a situation in which it shows."
    return None


def on_right_code(case: Case, got: Any, right: Any) -> bool:
    """The sign of a test that objects to a right subject."""
    return bool(case.correct)
