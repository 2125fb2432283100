"""Lesson 02: where to draw an actor, across the seam too."""

from chase import Maze
from chase.course import Case, Cases, function, mistake
from chase.course.answers import as_point
from chase.course.drawing import SECOND, draw_cells, draw_trail
from chase.grid import XY, Point
from .._kit import Any, Axes, Random, picture, small_maze

FRACTIONS = (0, 0.125, 0.25, 0.375, 0.49, 0.51, 0.625, 0.75, 0.875)  # at 0.5, either side is right


def slide(start: int, end: int, size: int, fraction: float) -> float:
    """One coordinate of the place: x with the maze's width, or y with its height."""
    step = end - start
    if step > 1:  # from the first cell to the last is one step back
        step = -1
    elif step < -1:
        step = 1
    # The picture runs from -0.5 to size - 0.5, so shift by a half, wrap, and shift back.
    return (start + step * fraction + 0.5) % size - 0.5


def between(maze: Maze, origin: XY, target: XY, fraction: float) -> Point:
    """The place `fraction` of the way from a cell to its neighbour."""
    x = slide(origin[0], target[0], maze.width, fraction)
    y = slide(origin[1], target[1], maze.height, fraction)
    return (x, y)


def cases(rng: Random) -> Cases:
    def step(title: str, maze: Maze, a: XY, b: XY) -> Case:
        return Case(f"{title}, from {a} to {b}", maze=maze, origin=a, target=b)

    crossing = Maze.parse("### ###\n### ###\n       \n### ###\n### ###")
    for a, b in [((3, 2), (4, 2)), ((3, 2), (2, 2)), ((3, 2), (3, 1)), ((3, 2), (3, 3))]:
        yield step("An ordinary step", crossing, a, b)
    yield step("Standing still", crossing, (3, 2), (3, 2))
    for a, b in [((0, 2), (6, 2)), ((6, 2), (0, 2)), ((3, 0), (3, 4)), ((3, 4), (3, 0))]:
        yield step("Through the tunnel", crossing, a, b)
    for a, b in [((0, 2), (1, 2)), ((6, 2), (5, 2))]:
        yield step("Away from the tunnel's mouth", crossing, a, b)
    narrow = small_maze(rng, 3, 13, tunnels=7)
    for near, far in narrow.tunnels[-2:]:
        yield step("Through a tunnel", narrow, near, far)
        yield step("Through a tunnel", narrow, far, near)
    maze = small_maze(rng, rng.choice([9, 11]), 7, tunnels=2)
    for cell in [*rng.sample(sorted(maze.floor), 3), *rng.choice(maze.tunnels)]:
        for to in maze.neighbors(cell):
            yield step("A step", maze, cell, to)


def run(answer: Any, case: Case) -> list[Point]:
    places = [as_point(answer(case.maze, case.origin, case.target, f)) for f in FRACTIONS]
    return [(round(x, 6), round(y, 6)) for x, y in places]


def judge(case: Case, got: list[Point], right: list[Point]) -> str | None:
    for fraction, yours, truth in zip(FRACTIONS, got, right, strict=True):
        if yours != truth:
            here, there = (f"`({x:g}, {y:g})`" for x, y in (yours, truth))
            return f"At fraction {fraction} you give {here}, but it should be {there}."
    return None


def draw(ax: Axes, case: Case, places: list[Point]) -> None:
    picture(case.maze, ax=ax)
    draw_cells(ax, [case.origin, case.target], SECOND)
    draw_trail(ax, places)


def x_is_right(case: Case, got: list[Point], right: list[Point]) -> bool:
    return [x for x, _ in got] == [x for x, _ in right]


EXERCISE = function(
    "Across the seam",
    between,
    optional=True,
    gives=as_point,
    equivalents=["chase.maze:Maze.point_along"],
    hints=[
        "Treat x and y apart, in the same way. Neighbours differ by 1 at most, so a larger "
        "difference can only mean the tunnel.",
        "From column 0 to column 6, the difference is +6 but the step is -1. From 6 to 0 it is "
        "-6, and the step is +1. Mend the step first; then `x = start + step * fraction`.",
        "Last, bring it back into the picture: if `x < -0.5`, add the width; if "
        "`x > width - 0.5`, take the width away.",
    ],
    mistakes={
        "across the screen | step > 1 -> False | step < -1 -> False": """
            Your player flies back across the whole maze. Through a tunnel the two cells' numbers
            are far apart, but the step is still 1, and in the other direction.""",
        "never comes in | + 0.5) % size - 0.5 -> )": """
            Your player leaves properly but stays out of sight, and then pops up on the far cell.
            Once it is over the edge, move it by the maze's whole width, or height.""",
        "wraps at zero | + 0.5) % size - 0.5 -> ) % size": """
            You wrap at 0, which is the centre of the first cell. The picture's edge is half a cell
            further out, at -0.5.""",
        mistake("only sideways | maze.height -> maze.width", sign=x_is_right): """
            Your x is right, but your y is not. Treat y as you treat x, with `maze.height`.""",
        "only one way | elif step < -1: -> elif False:": """
            The tunnel works in one direction only. The difference can be large and positive, or
            large and negative.""",
    },
)
