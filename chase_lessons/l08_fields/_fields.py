"""The kind for a function that makes a field, or writes in one."""

import inspect
import math
from collections.abc import Mapping
from copy import deepcopy
from functools import partial

from chase import Maze
from chase.course import Case, Exercise, Wrong, brief, function
from chase.course.answers import as_cell, as_number
from chase.course.drawing import draw_field
from chase.fields import Field
from .._kit import Any, Axes, picture


def bare(maze: Maze) -> Maze:
    """Only the walls, doors and mud, so that nothing hides a number."""
    return maze.but(dots=(), pellets=(), player_start=None, ghost_starts={}, house=())


def as_field(value: Any) -> Field:
    """Plain, rounded numbers. None and NaN read as infinity: an entry that says "no value"."""
    if not isinstance(value, Mapping):
        raise Wrong(f"You gave {brief(value)}, not a dict from cells to numbers.")
    field = {}
    for cell, number in value.items():
        plain = math.nan if number is None else float(as_number(number))
        field[as_cell(cell)] = math.inf if math.isnan(plain) else round(plain, 6)
    return field


def judge_field(case: Case, got: Field, right: Field) -> str | None:
    for cell in sorted(got.keys() - right.keys()):
        why = "is a wall" if case.maze.is_wall(cell) else "has not been reached"
        return f"`{cell}` {why}, so it should not be in the field at all."
    for cell in sorted(right, key=right.__getitem__):
        if got.get(cell) != right[cell]:
            yours = f"{got[cell]:g}" if cell in got else "no value"
            return f"At `{cell}` you have {yours}; it should be {right[cell]:g}."
    return None


def _draw(model: Any, ax: Axes, case: Case, field: Field) -> None:
    """A field on its maze, with a frame round each cell that is not as the model has it."""
    given = {name: deepcopy(case.values[name]) for name in inspect.signature(model).parameters}
    right = model(**given) or given["field"]
    picture(bare(case.maze), ax=ax)
    finite = {cell: value for cell, value in field.items() if math.isfinite(value)}
    draw_field(ax, finite, right | dict.fromkeys(field.keys() - finite.keys(), math.nan))


def field_maker(title: str, answer: Any, **given: Any) -> Exercise:
    usual = partial(function, gives=as_field, judge=judge_field, draw=partial(_draw, answer))
    return usual(title, answer, **given)
