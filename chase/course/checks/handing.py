"""A passing answer goes to the lesson as it is, unless the lesson needs it in another form."""

from collections.abc import Mapping
from random import Random
from typing import Any

from chase.course.checks.exercise import Exercise
from chase.course.checks.luck import seeded
from chase.grid import Cell
from chase.guard import FAILURES, Guard


def handed_on(exercise: Exercise, answer: Any) -> Any:
    wrapped = exercise.hand_on(answer)
    if id(getattr(wrapped, "__wrapped__", exercise)) != id(answer):  # it is no mere conversion
        return wrapped
    if exercise.is_private:  # there is no model answer to compare its form with
        return wrapped

    def compare(*given: Any, **named: Any) -> Any:
        plain = [tuple(each) if isinstance(each, Cell) else each for each in given]
        if _form(answer(*plain, **named)) != _form(exercise.model(*plain, **named)):
            raise TypeError("it gives another form than the model answer")
        return wrapped(*given, **named)

    try:
        for case in exercise.cases(Random(0)):
            with seeded(0):
                Guard(3 * exercise.seconds).run(exercise.run, compare, case)
    except FAILURES:
        return wrapped
    return answer


def _form(value: Any) -> Any:
    """The types in a value, all the way down."""
    if isinstance(value, Mapping):
        return type(value), len(value), frozenset(map(_form, value.items()))
    if isinstance(value, list | tuple | set | frozenset):
        return type(value), frozenset(map(_form, value))
    return type(value)
