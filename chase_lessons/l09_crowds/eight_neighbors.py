"""Lesson 09: diagonal neighbours that cut no corner."""

from collections.abc import Iterator

from chase import Cell, Maze
from chase.course import Case, function
from chase.course.answers import as_cells
from .._kit import Any, Random
from ._rooms import room


def eight_neighbors(maze: Maze, cell: tuple[int, int]) -> list[tuple[int, int]]:
    """The floor cells one step away, with each diagonal that cuts no corner."""
    x, y = cell
    found: list[tuple[int, int]] = list(maze.neighbors(cell))
    # answer
    for dx, dy in [(-1, -1), (1, -1), (-1, 1), (1, 1)]:
        to = (x + dx, y + dy)
        sides_open = not maze.is_wall((x + dx, y)) and not maze.is_wall((x, y + dy))
        if sides_open and not maze.is_wall(to):
            found.append(to)
    # end
    return found


def cases(rng: Random) -> Iterator[tuple[Maze, Cell]]:
    yield Maze.parse("#####\n#   #\n#   #\n#   #\n#####"), Cell(2, 2)
    yield Maze.parse("#####\n# # #\n#   #\n#   #\n#####"), Cell(2, 2)
    yield Maze.parse("#####\n#   #\n#  ##\n#   #\n#####"), Cell(2, 2)
    yield Maze.parse("#####\n# # #\n##  #\n#  ##\n#####"), Cell(2, 2)
    for maze in (room(rng, 8, 6, 5), room(rng, 7, 9, 9)):
        yield from ((maze, cell) for cell in sorted(maze.floor))


def run(answer: Any, case: Case) -> set[Cell]:
    return set(as_cells(answer(case.maze, case.cell)))


def judge(case: Case, got: set[Cell], right: set[Cell]) -> str | None:
    if extra := got - right:
        return f"You list `{min(extra)}`, but a walker cannot step straight there."
    if missing := right - got:
        return f"You leave out `{min(missing)}`, but nothing is in the way."
    return None


EXERCISE = function(
    "Diagonals that cut no corner",
    eight_neighbors,
    gives=as_cells,
    about="From {cell}, the blue cell",
    equivalents=["chase.walkers:eight_neighbors"],
    hints=[
        "Begin with the loop of `any_diagonal`. Its `if` looks at one cell, and needs three.",
        "On the way from `(x, y)` to `(x + dx, y + dy)` you pass between two cells. One changes "
        "only x, and the other only y.",
        "Keep a diagonal if none of `(x + dx, y + dy)`, `(x + dx, y)` and `(x, y + dy)` is a wall.",
    ],
    mistakes={
        "corners cut | sides_open and  ->": """
            Your diagonals cut corners. Look at the two cells beside the step too.""",
        "one side is enough | y)) and not -> y)) or not": """
            You refuse a diagonal only between two walls. One wall is enough to catch a walker's
            shoulder, so both sides must be open.""",
        "side along y forgotten |  and not maze.is_wall((x, y + dy)) ->": """
            A wall at `(x + dx, y)` stops your diagonal, but one at `(x, y + dy)` does not.""",
        "side along x forgotten | not maze.is_wall((x + dx, y)) and  ->": """
            A wall at `(x, y + dy)` stops your diagonal, but one at `(x + dx, y)` does not.""",
        "ends in a wall |  and not maze.is_wall(to) ->": """
            Both sides are open, but the diagonal cell itself is a wall. Test all three.""",
        "its own neighbour | return found -> return [cell, *found]": """
            The cell itself is in your list. Skip the case where `dx` and `dy` are both 0.""",
        "diagonals only | list(maze.neighbors(cell)) -> []": """
            Your diagonals are right, but up, left, down and right have gone. Keep those too.""",
        "no diagonals | found.append(to) -> pass": """
            No diagonal gets into your list. Is the test reversed, or an `append` missing?""",
    },
)
