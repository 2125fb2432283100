"""Lesson 16: a distance, made into a feature."""

from chase import Cell, Maze
from chase.course import Case, Cases, mistake
from chase.course.drawing import draw_cells, draw_field
from chase.fields import distance_field
from .._kit import Axes, Random, picture, small_maze
from ._numbers import number


def closeness(field: dict[Cell, float], cell: Cell) -> float:
    """1 on a source, 1/2 a step away, 1/3 at two steps. 0 if the cell has no number."""
    if cell not in field:
        return 0
    return 1 / (1 + field[cell])


def case_of(maze: Maze, sources: list[Cell], cell: Cell) -> Case:
    field = distance_field(maze, sources)
    told = f"has {field[cell]:g} in the field" if cell in field else "is not in the field"
    return Case(f"The cell {cell} {told}", maze=maze, field=field, cell=cell)


def cases(rng: Random) -> Cases:
    row = "#######\n#   # #\n#######"
    for x in (2, 3, 1, 5):
        yield case_of(Maze.parse(row), [Cell(1, 1)], Cell(x, 1))
    yield case_of(Maze.parse(row), [], Cell(2, 1))
    for _ in range(5):
        maze = small_maze(rng, 9, 7, mud=2)
        source, cell = rng.sample(sorted(maze.floor), 2)
        yield case_of(maze, [source], cell)


def draw(ax: Axes, case: Case, near: float) -> None:
    picture(case.maze.but(dots=(), player_start=None), ax=ax)
    draw_field(ax, {cell: steps for cell, steps in case.field.items() if cell != case.cell})
    draw_cells(ax, [case.cell], label=f"{round(near, 2):g}")


def far_for_none(case: Case, got: float, right: float) -> bool:
    return case.cell not in case.field and 0 < got < 0.5


EXERCISE = number(
    "Closeness",
    closeness,
    draw=draw,
    hints=[
        "First deal with `cell not in field`. For any other cell, the steps are `field[cell]`.",
        "0 steps give 1/1, 1 step gives 1/2, and 2 give 1/3. So divide 1 by the steps plus one.",
    ],
    mistakes={
        "the distance itself | 1 / (1 + field[cell]) -> field[cell]": """
            That is the distance, which grows as you go away. Closeness is 1 / (1 + the
            distance).""",
        "one too few | 1 / (1 + field[cell]) -> 1 / field[cell]": """
            That is 1 over the steps, which are 0 on a source. Divide by the steps plus one.""",
        "no brackets | 1 / (1 + field[cell]) -> 1 / 1 + field[cell]": """
            Are brackets missing? `/` is done before `+`: `1 / (1 + field[cell])`.""",
        "no brackets, the other way | 1 / (1 + field[cell]) -> 1 / field[cell] + 1": """
            Are brackets missing? `/` is done before `+`: `1 / (field[cell] + 1)`.""",
        "whole numbers | 1 / ( -> 1 // (": """
            Your numbers are rounded down, as by `//`. Divide with `/`.""",
        mistake("looked up anyway | cell not in field -> False", sign="KeyError"): """
            With nothing in reach, the cell is not in the field. Ask `cell not in field` first.""",
        "nothing is very near | return 0 -> return 1": """
            A cell with no number gets 1, as if it were a source. It is out of reach: give 0.""",
        "0 taken for no number | cell not in field -> not field.get(cell)": """
            A source counts as out of reach. Its number is 0, which an `if` takes for false: ask
            `cell not in field`.""",
        mistake("far for none | return 0 -> return 1 / 100", sign=far_for_none): """
            You count a cell with no number as far away. It should get exactly 0.""",
    },
)
