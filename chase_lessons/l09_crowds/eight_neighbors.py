"""Lesson 09: diagonal neighbours that cut no corner."""

from chase import Cell, Maze
from chase.course import Case, Cases, Edit, Exercise, mistake
from chase.course.answers import as_cells
from chase.course.drawing import SECOND, draw_arrow, draw_cells
from .._handing_on import giving
from .._kit import Any, Axes, Random
from ._rooms import draw_room, room


def eight_neighbors(maze: Maze, cell: tuple[int, int]) -> list[tuple[int, int]]:
    """The floor cells one step away, with each diagonal that cuts no corner."""
    x, y = cell
    found: list[tuple[int, int]] = list(maze.neighbors(cell))
    for dx, dy in [(-1, -1), (1, -1), (-1, 1), (1, 1)]:
        to = (x + dx, y + dy)
        sides_open = not maze.is_wall((x + dx, y)) and not maze.is_wall((x, y + dy))
        if sides_open and not maze.is_wall(to):
            found.append(to)
    return found


def cases(rng: Random) -> Cases:
    picked = [
        "#####\n#   #\n#   #\n#   #\n#####",
        "#####\n# # #\n#   #\n#   #\n#####",
        "#####\n#   #\n#  ##\n#   #\n#####",
        "#####\n# # #\n##  #\n#  ##\n#####",
    ]
    for maze in map(Maze.parse, picked):
        yield Case("From (2, 2), the blue cell", maze=maze, cell=Cell(2, 2))
    for maze in (room(rng, 8, 6, 5), room(rng, 7, 9, 9)):
        for cell in sorted(maze.floor):
            yield Case(f"From {cell}, the blue cell", maze=maze, cell=cell)


def run(answer: Any, case: Case) -> set[Cell]:
    return set(as_cells(answer(case.maze, case.cell)))


def judge(case: Case, got: set[Cell], right: set[Cell]) -> str | None:
    if extra := got - right:
        return f"You list `{min(extra)}`, but a walker cannot step straight there."
    if missing := right - got:
        return f"You leave out `{min(missing)}`, but nothing is in the way."
    return None


def draw(ax: Axes, case: Case, cells: set[Cell]) -> None:
    draw_room(ax, case.maze)
    draw_cells(ax, [case.cell], SECOND)
    draw_cells(ax, cells)
    for to in cells - {case.cell}:
        draw_arrow(ax, case.cell, to)


FOUR = "list(maze.neighbors(cell))"

EXERCISE = Exercise(
    title="Diagonals that cut no corner",
    starter='''
        def eight_neighbors(maze, cell):
            """The floor cells one step away, with each diagonal that cuts no corner."""
            x, y = cell
            found = list(maze.neighbors(cell))
            ...  # your code here
            return found
    ''',
    hand_on=giving(as_cells),
    hints=[
        "Begin with the loop of `any_diagonal`. Its `if` looks at one cell, and needs three.",
        "On the way from `(x, y)` to `(x + dx, y + dy)` you pass between two cells. One changes "
        "only x, and the other only y.",
        "Keep a diagonal if none of `(x + dx, y + dy)`, `(x + dx, y)` and `(x, y + dy)` is a wall.",
    ],
    mistakes=[
        mistake("corners cut", Edit("sides_open and ", "")).says(
            "You look only at where a diagonal ends. Look at the two cells beside the step too."
        ),
        mistake("one side is enough", Edit("y)) and not", "y)) or not")).says(
            "You refuse a diagonal only between two walls. One wall is enough to catch a "
            "walker's shoulder, so both sides must be open."
        ),
        mistake("side along y forgotten", Edit(" and not maze.is_wall((x, y + dy))", "")).says(
            "You look at the side cell `(x + dx, y)`, but not at `(x, y + dy)`."
        ),
        mistake("side along x forgotten", Edit("not maze.is_wall((x + dx, y)) and ", "")).says(
            "You look at the side cell `(x, y + dy)`, but not at `(x + dx, y)`."
        ),
        mistake("ends in a wall", Edit(" and not maze.is_wall(to)", "")).says(
            "Both sides are open, but the diagonal cell itself is a wall. Test all three."
        ),
        mistake("its own neighbour", Edit(FOUR, f"[cell, *{FOUR}]")).says(
            "The cell itself is in your list. Skip the case where `dx` and `dy` are both 0."
        ),
        mistake("diagonals only", Edit(FOUR, "[]")).says(
            "Your diagonals are right, but up, left, down and right have gone. Keep those too."
        ),
        mistake("no diagonals", Edit("found.append(to)", "pass")).says(
            "No diagonal ever gets into your list. Is the test the wrong way round, or is an "
            "`append` missing?"
        ),
    ],
)
