"""Read, judge and draw a field that a student's function made."""

import math
from collections.abc import Mapping
from numbers import Real

from chase import Maze
from chase.course import Case, Wrong, brief
from chase.course.answers import as_cell
from chase.course.drawing import draw_field
from chase.fields import Field
from .._kit import Any, Axes, picture


def bare(maze: Maze) -> Maze:
    """Only the walls, doors and mud, so that nothing hides a number."""
    return maze.but(dots=(), pellets=(), player_start=None, ghost_starts={}, house=())


def as_field(value: Any) -> Field:
    """Plain, rounded numbers. None and NaN read as infinity: an entry that says "no value"."""
    if value is None:
        raise Wrong("You gave `None` where a field belongs. Is a `return` missing?")
    if not isinstance(value, Mapping):
        raise Wrong(f"You gave {brief(value)}, not a dict from cells to numbers.")
    field = {}
    for cell, number in value.items():
        if number is not None and not isinstance(number, Real):
            raise Wrong(f"Your field has {brief(number)} at {brief(cell)}, where a number belongs.")
        plain = math.nan if number is None else float(number)
        field[as_cell(cell)] = math.inf if math.isnan(plain) else round(plain, 6)
    return field


def judge_field(case: Case, got: Field, right: Field) -> str | None:
    for cell in sorted(got.keys() - right.keys()):
        kind = "a wall" if case.maze.is_wall(cell) else "out of reach"
        return f"`{cell}` is {kind}, so it should not be in the field at all."
    for cell in sorted(right, key=right.__getitem__):
        if got.get(cell) != right[cell]:
            yours = f"{got[cell]:g}" if cell in got else "no value"
            return f"At `{cell}` you have {yours}; it should be {right[cell]:g}."
    return None


def draw_against(ax: Axes, maze: Maze, field: Field, right: Field) -> None:
    """A field on its maze, with a frame round each cell that is not as in `right`."""
    picture(bare(maze), ax=ax)
    finite = {cell: value for cell, value in field.items() if math.isfinite(value)}
    blank = dict.fromkeys(field.keys() - finite.keys(), math.nan)
    draw_field(ax, finite, right | blank)
