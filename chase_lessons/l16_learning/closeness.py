"""Lesson 16: a distance, made into a feature."""

from chase import Cell, Maze
from chase.course import Case, Cases, Edit, Exercise, mistake
from chase.course.drawing import draw_cells, draw_field
from chase.fields import distance_field
from .._handing_on import giving
from .._kit import Any, Axes, Random, crashes_with, picture, small_maze
from ._numbers import as_number, judge_number


def closeness(field: dict[Cell, float], cell: Cell) -> float:
    """1 on a source of the field, 1/2 a step away, 1/3 at two steps. 0 if it has no number."""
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


def run(answer: Any, case: Case) -> float:
    return as_number(answer(case.field, case.cell))


judge, hand_on = judge_number, giving(float)


def draw(ax: Axes, case: Case, number: float) -> None:
    picture(case.maze.but(dots=(), player_start=None), ax=ax)
    draw_field(ax, {cell: steps for cell, steps in case.field.items() if cell != case.cell})
    draw_cells(ax, [case.cell], label=f"{round(number, 2):g}")


NEAR = "1 / (1 + field[cell])"

EXERCISE = Exercise(
    title="Closeness",
    starter='''
        def closeness(field, cell):
            """1 on a source, 1/2 a step away, 1/3 at two steps. 0 if the cell has no number."""
            ...  # your code here
    ''',
    hints=[
        "First deal with `cell not in field`. For any other cell, the steps are `field[cell]`.",
        "0 steps give 1/1, 1 step gives 1/2, and 2 give 1/3. So divide 1 by the steps plus one.",
    ],
    mistakes=[
        mistake("the distance itself", Edit(NEAR, "field[cell]")).says(
            "That is the distance, which grows as you go away. Closeness is 1 / (1 + the distance)."
        ),
        mistake("one too few", Edit(NEAR, "1 / field[cell]")).says(
            "You divide by the steps, which are 0 on a source. Divide by the steps plus one."
        ),
        mistake("no brackets", Edit(NEAR, "1 / 1 + field[cell]")).says(
            f"`/` is done before `+`, so it needs brackets: `{NEAR}`."
        ),
        mistake("no brackets, the other way", Edit(NEAR, "1 / field[cell] + 1")).says(
            "`/` is done before `+`, so it needs brackets: `1 / (field[cell] + 1)`."
        ),
        mistake("whole numbers", Edit("1 / (", "1 // (")).says(
            "`//` rounds down to a whole number. Divide with `/`."
        ),
        mistake("looked up anyway", Edit("cell not in field", "False")).says(
            "With nothing in reach, the cell is not in the field. Ask `cell not in field` first.",
            sign=crashes_with("KeyError"),
        ),
        mistake("nothing is very near", Edit("return 0", "return 1")).says(
            "A cell with no number gets 1, as if it were 0 steps away. It is out of reach: give 0."
        ),
        mistake("0 taken for no number", Edit("cell not in field", "not field.get(cell)")).says(
            "A source has the number 0, which an `if` takes for false. Ask `cell not in field`."
        ),
        mistake("far for none", Edit("return 0", "return 1 / 100")).says(
            "You count a cell with no number as far away. It should get exactly 0.",
            sign=lambda case, got, right: case.cell not in case.field and 0 < got < 0.5,
        ),
    ],
)
