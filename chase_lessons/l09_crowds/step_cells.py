"""Lesson 09: the cells that a body touches in one step."""

from chase import Cell, Maze
from chase.course import Case, Cases, Edit, Exercise, mistake
from chase.course.answers import as_cells
from chase.course.drawing import SECOND, draw_arrow, draw_cells
from .._kit import Any, Axes, Random
from ._rooms import draw_room


def step_cells(here: Cell, to: Cell) -> list[tuple[int, int]]:
    """Every cell that a body touches as it steps from `here` to `to`."""
    return [here, to, (to.x, here.y), (here.x, to.y)]


def cases(rng: Random) -> Cases:
    maze = Maze.parse("#######\n#     #\n#     #\n#     #\n#######")
    steps = [(1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1), (0, 0)]
    for x, (dx, dy) in [(3, step) for step in steps] + [(rng.choice([2, 4]), rng.choice(steps))]:
        here, to = Cell(x, 2), Cell(x + dx, 2 + dy)
        yield Case(f"From {here} to {to}", maze=maze, here=here, to=to)


def run(answer: Any, case: Case) -> list[Cell]:
    return sorted(set(as_cells(answer(case.here, case.to))))


def draw(ax: Axes, case: Case, cells: list[Cell]) -> None:
    draw_room(ax, case.maze)
    draw_cells(ax, cells)
    if case.to != case.here:
        draw_arrow(ax, case.here, case.to, SECOND)


EXERCISE = Exercise(
    title="The cells of a step",
    starter='''
        def step_cells(here, to):
            """Every cell that a body touches as it steps from `here` to `to`."""
            ...  # your code here
    ''',
    hints=[
        "From (1, 1) to (2, 2), the side cells are (2, 1) and (1, 2). Where does each get its x "
        "from, and where its y?",
        "One side cell is `(to.x, here.y)`, and the other is the other way about. For a straight "
        "step they repeat `here` and `to`, so you need no `if`.",
    ],
    mistakes=[
        mistake("side cells forgotten", Edit(", (to.x, here.y), (here.x, to.y)", "")).says(
            "A diagonal step also touches the two cells that it passes between."
        ),
        mistake("one side only", Edit(", (here.x, to.y)", "")).says(
            "A diagonal has a cell on each side, and you have only one of the two."
        ),
        mistake("own cell forgotten", Edit("[here, to,", "[to,")).says(
            "The body is still on `here` when it sets off, so that cell counts too."
        ),
        mistake(
            "always down and right",
            Edit(
                "(to.x, here.y), (here.x, to.y)]",
                "*[(here.x + 1, here.y), (here.x, here.y + 1)]"
                " * (here.x != to.x and here.y != to.y)]",
            ),
        ).says(
            "Your side cells suit only a step down and to the right. A step may go left or up "
            "too, so take their x and y from `here` and `to`, and add nothing."
        ),
        mistake("x and y swapped", Edit("(here.x, to.y)", "(to.y, here.x)")).says(
            "A cell is `(x, y)`: in each pair, an x comes first and a y second."
        ),
    ],
)
