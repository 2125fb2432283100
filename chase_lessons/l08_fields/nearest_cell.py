"""Lesson 08: move a target to where a field can start."""

import math
import re

from chase import Cell, Maze
from chase.course import Case, Cases, Edit, Exercise, mistake
from chase.course.answers import as_cell
from chase.course.drawing import SECOND, draw_cells, draw_target
from .._handing_on import giving
from .._kit import Any, Axes, Random, picture, small_maze


def nearest_cell(maze: Maze, target: Cell) -> Cell:
    """The cell that a hunter can reach which is nearest to `target`, in a straight line."""
    return min(maze.playground, key=lambda cell: math.dist(cell, target))


def cases(rng: Random) -> Cases:
    house = "#######\n#P....#\n#.#-#.#\n#.#H#.#\n#######"
    for text, where, target in [
        (house, "on the floor", (4, 1)),
        (house, "in a wall", (4, 0)),
        (house, "off the maze", (8, -2)),
        (house, "in the house", (3, 3)),
        (house, "on the door", (3, 2)),
        ("#######\n#P..#.#\n#######", "in a closed room", (5, 1)),
        ("######\n#P.###\n#.####\n#.####\n######", "off the maze", (7, 3)),
    ]:
        yield Case(f"The target {target} is {where}", maze=Maze.parse(text), target=Cell(*target))
    for _ in range(4):
        maze = small_maze(rng, 9, 7, tunnels=2)
        for _ in range(6):
            cell = Cell(rng.randrange(-4, 13), rng.randrange(-4, 11))
            yield Case(f"The target is {cell}", maze=maze, target=cell)


def run(answer: Any, case: Case) -> Cell:
    return as_cell(answer(case.maze, case.target))


def judge(case: Case, got: Cell, right: Cell) -> str | None:
    if got not in case.maze.playground:
        return f"You gave `{got}`, which no hunter can reach."
    yours, least = math.dist(got, case.target), math.dist(right, case.target)
    if yours > least + 1e-9:
        return f"You gave `{got}`, which is {yours:.2f} away. `{right}` is only {least:.2f} away."
    return None


def draw(ax: Axes, case: Case, cell: Cell) -> None:
    picture(case.maze, ax=ax)
    draw_cells(ax, [cell], SECOND)
    draw_target(ax, case.target)


def is_nearest_by_blocks(case: Case, got: Cell, right: Cell) -> bool:
    x, y = case.target
    blocks = {cell: abs(cell.x - x) + abs(cell.y - y) for cell in case.maze.playground}
    return bool(blocks[got] == min(blocks.values()))


def is_a_number(case: Case, got: Any, right: Cell) -> bool:
    return bool(re.match(r"You gave `[\d.]+`", got.summary))


EXERCISE = Exercise(
    title="A target in a wall",
    starter='''
        def nearest_cell(maze, target):
            """The cell that a hunter can reach which is nearest to `target`, in a straight line."""
            ...  # your code here
    ''',
    hand_on=giving(as_cell),
    hints=[
        "No search is needed. Look at every cell in `maze.playground`, and keep the best.",
        "`min(cells, key=...)` gives the cell whose key is least. Let the key be "
        "`lambda cell: math.dist(cell, target)`.",
    ],
    mistakes=[
        mistake("any floor", Edit("maze.playground", "maze.floor")).says(
            "That cell is floor, but it is shut off, so its field would never reach a hunter. "
            "Choose from `maze.playground`.",
            sign=lambda case, got, right: got in case.maze.floor - case.maze.playground,
        ),
        mistake(
            "across plus down",
            Edit("math.dist(cell, target)", "abs(cell.x - target.x) + abs(cell.y - target.y)"),
        ).says(
            "You add the distance across to the distance down. `math.dist` gives the straight "
            "line.",
            sign=is_nearest_by_blocks,
        ),
        mistake(
            "the distance for the cell",
            Edit(
                "return min(", "return math.dist(target, min(", "cell, target))", "cell, target)))"
            ),
        ).says(
            "That is a distance, but the answer is the cell itself. Keep the best cell as well "
            "as its distance, or use `min` with a key.",
            sign=is_a_number,
        ),
        mistake("the farthest", Edit("min(", "max(")).says(
            "That is the cell farthest from the target."
        ),
    ],
)
