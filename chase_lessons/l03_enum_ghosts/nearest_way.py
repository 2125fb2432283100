"""Lesson 03: of the ways on offer, take the one whose next cell is nearest to the target."""

import math

from chase import Cell, Direction, Maze
from chase.course import Case, Cases, function
from chase.course.answers import as_direction
from chase.course.drawing import SECOND, draw_arrow, draw_cells, draw_target, take_in
from chase.grid import ahead
from .._kit import DOWN, LEFT, RIGHT, UP, Axes, Random, picture, small_maze


def nearest_way(maze: Maze, cell: Cell, options: list[Direction], target: Cell) -> Direction:
    """The option that leads to the cell nearest to the target. Of equals, the first."""
    exits = maze.exits(cell)
    return min(options, key=lambda way: math.dist(exits[way], target))


def choice(maze: Maze, cell: Cell, options: list[Direction], target: Cell) -> Case:
    title = f"At {cell}, for the target {target}, with the options {', '.join(map(str, options))}"
    return Case(title, maze=maze, cell=cell, options=options, target=target)


def cases(rng: Random) -> Cases:
    cross = "#####\n##.##\n#...#\n##.##\n#####"
    for options, target in [
        ([UP, LEFT, DOWN, RIGHT], Cell(4, 2)),
        ([UP, LEFT, DOWN, RIGHT], Cell(2, 4)),
        ([UP, LEFT, RIGHT], Cell(4, 1)),
        ([UP, LEFT, DOWN], Cell(4, 3)),
        ([LEFT, RIGHT], Cell(2, 0)),
        ([UP, LEFT, DOWN], Cell(0, 4)),
        ([UP, DOWN, RIGHT], Cell(5, -2)),
        ([DOWN], Cell(2, 0)),
    ]:
        yield choice(Maze.parse(cross), Cell(2, 2), options, target)
    ring = Maze.parse("#########\n.........\n#########")
    yield choice(ring, Cell(8, 1), [LEFT, RIGHT], Cell(1, 1))
    for _ in range(20):
        maze = small_maze(rng, 9, 7, tunnels=1)
        cell = rng.choice([cell for cell in sorted(maze.floor) if len(maze.exits(cell)) > 1])
        target = Cell(rng.randrange(-2, 11), rng.randrange(-2, 9))
        yield choice(maze, cell, list(maze.exits(cell)), target)


def judge(case: Case, got: Direction, right: Direction) -> str | None:
    if got == right:
        return None
    if got not in case.options:
        return f"You chose {got}, which is not among the options."
    yours, best = (math.dist(case.maze.exits(case.cell)[way], case.target) for way in (got, right))
    return f"You chose {got}, {yours:.2f} from the target. The rule picks {right}, {best:.2f} away."


def draw(ax: Axes, case: Case, way: Direction) -> None:
    picture(case.maze.but(dots=(), player_start=None), ax=ax)
    draw_cells(ax, [case.maze.exits(case.cell)[option] for option in case.options], SECOND)
    draw_target(ax, case.target)
    draw_arrow(ax, case.cell, ahead(case.cell, way), "#ffffff")
    take_in(ax, [ahead(case.cell, way)])
    ax.set_xlabel("blue: the options; cross: the target", size=8)


DISTANCE = "math.dist(exits[way], target)"

EXERCISE = function(
    "The nearest way",
    nearest_way,
    gives=as_direction,
    hints=[
        "Give each option a score: how far from the target you would be after that one step.",
        "`maze.exits(cell)[way]` is the cell that `way` leads to, and `math.dist(a, b)` is the "
        "straight-line distance between two cells.",
        "Loop over `options`, keeping the best way and its distance so far. Replace them only "
        "when a distance is smaller (`<`), so that the first of two equals stays.",
    ],
    mistakes={
        "the farthest | min( -> max(": """
            Your ghost runs away from its target. You want the smallest distance.""",
        "the last of equals | min(options -> min(options[::-1]": """
            In a tie you keep the last option, and the rule keeps the first. Only a smaller
            distance may replace the best so far.""",
        "measured from here | exits[way] -> cell": """
            You always take the first option, as if all scored the same. A score is measured from
            the cell that the option leads to, not from `cell`.""",
        f"along the grid | {DISTANCE} -> sum(abs(a - b) for a, b in zip(exits[way], target))": """
            You add the gaps along x and y, which makes ties of ways that are not equally good.
            Measure in a straight line, with `math.dist`.""",
        "every exit | min(options -> min(exits": """
            You pick from all the exits. Pick only from `options`.""",
        "off the edge | exits[way] -> (cell.x + way.dx, cell.y + way.dy)": """
            A step into a tunnel leads to the far side of the maze. Ask `maze.exits(cell)` where
            each way leads, rather than adding to x and y.""",
        "the best distance is not kept | min(options -> min(options[-1:]": """
            You always take the last option. An option may replace the best so far only if it is
            nearer, so remember the best distance as well as the way.""",
    },
)
