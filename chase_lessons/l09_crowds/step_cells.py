"""Lesson 09: the cells that a body touches in one step."""

from collections.abc import Iterator

from chase import Cell, Maze
from chase.course import Case, Edit, function, mistake
from chase.course.answers import as_cells
from chase.course.drawing import SECOND, draw_cells, draw_path
from .._kit import Any, Axes, Random, picture


def step_cells(here: Cell, to: Cell) -> list[tuple[int, int]]:
    """Every cell that a body touches as it steps from `here` to `to`."""
    return [here, to, (to.x, here.y), (here.x, to.y)]


def cases(rng: Random) -> Iterator[tuple[Cell, Cell]]:
    steps = [(1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1), (0, 0)]
    for x, (dx, dy) in [(3, step) for step in steps] + [(rng.choice([2, 4]), rng.choice(steps))]:
        yield Cell(x, 2), Cell(x + dx, 2 + dy)


def run(answer: Any, case: Case) -> list[Cell]:
    return sorted(set(as_cells(answer(case.here, case.to))))


def draw(ax: Axes, case: Case, cells: list[Cell]) -> None:
    picture(Maze(7, 5), ax=ax)
    draw_cells(ax, cells)
    draw_path(ax, [case.here, case.to], SECOND)


ADDING = "*[(here.x + 1, here.y), (here.x, here.y + 1)] * (here.x != to.x and here.y != to.y)"


EXERCISE = function(
    "The cells of a step",
    step_cells,
    about="From {here} to {to}",
    hints=[
        "From (1, 1) to (2, 2), the side cells are (2, 1) and (1, 2). Where does each get its x "
        "from, and where its y?",
        "One side cell is `(to.x, here.y)`, and the other is the other way about. For a straight "
        "step they repeat `here` and `to`, so you need no `if`.",
    ],
    mistakes={
        "side cells forgotten | , (to.x, here.y), (here.x, to.y) ->": """
            A diagonal step also touches the two cells that it passes between.""",
        "one side only | , (here.x, to.y) ->": """
            A diagonal has a cell on each side, and you have only one of the two.""",
        "own cell forgotten | [here, to, -> [to,": """
            The body is still on `here` when it sets off, so that cell counts too.""",
        mistake("always down and right", Edit("(to.x, here.y), (here.x, to.y)", ADDING)): """
            Your side cells suit only a step down and to the right. A step may go left or up too, so
            take their x and y from `here` and `to`, and add nothing.""",
        "x and y swapped | (here.x, to.y) -> (to.y, here.x)": """
            A cell is `(x, y)`: in each pair, an x comes first and a y second.""",
    },
)
