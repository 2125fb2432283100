"""Lesson 08: move a target to where a field can start."""

import math

from chase import Cell, Maze
from chase.course import Case, Cases, Edit, function, mistake
from chase.course.answers import as_cell
from .._kit import Random, small_maze
from .._signs import crash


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


def judge(case: Case, got: Cell, right: Cell) -> str | None:
    if got not in case.maze.playground:
        return f"You gave `{got}`, which no hunter can reach."
    yours, least = math.dist(got, case.target), math.dist(right, case.target)
    if yours > least + 1e-9:
        return f"You gave `{got}`, which is {yours:.2f} away. `{right}` is only {least:.2f} away."
    return None


def by_blocks(case: Case, got: Cell, right: Cell) -> bool:
    x, y = case.target
    blocks = {cell: abs(cell.x - x) + abs(cell.y - y) for cell in case.maze.playground}
    return bool(blocks[got] == min(blocks.values()))


def shut_off(case: Case, got: Cell, right: Cell) -> bool:
    return got in case.maze.floor - case.maze.playground


BLOCKS = Edit("math.dist(cell, target)", "abs(cell.x - target.x) + abs(cell.y - target.y)")
DISTANCE = Edit("min(", "math.dist(target, min(", "cell, target))", "cell, target)))")


a_number = crash(*(f"gave `{digit}" for digit in range(10)))


EXERCISE = function(
    "A target in a wall",
    nearest_cell,
    gives=as_cell,
    hints=[
        "No search is needed. Look at every cell in `maze.playground`, and keep the best.",
        "`min(cells, key=...)` gives the cell whose key is least. Let the key be `lambda cell: "
        "math.dist(cell, target)`.",
    ],
    mistakes={
        mistake("any floor | maze.playground -> maze.floor", sign=shut_off): """
            That cell is floor, but it is shut off, so its field would never reach a hunter. Choose
            from `maze.playground`.""",
        mistake("across plus down", BLOCKS, by_blocks): """
            That cell is nearest if the distance across is added to the distance down. `math.dist`
            gives the straight line.""",
        mistake("the distance for the cell", DISTANCE, a_number): """
            That is a number, but the answer is the cell itself. Keep the best cell as well as its
            distance, or use `min` with a key.""",
        "the farthest | min( -> max(": "That is the cell farthest from the target.",
    },
)
