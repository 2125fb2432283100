"""Lesson 02: where to draw a player who is between two cells."""

import math

from chase import Direction, Maze
from chase.course import Case, Cases, brief, function
from chase.course.answers import as_point
from chase.course.drawing import SECOND, draw_cells, draw_target
from chase.grid import XY, Point
from .._kit import Axes, Random, picture


def glide(start: XY, end: XY, fraction: float) -> Point:
    """The point that is `fraction` of the way from one cell to the next."""
    x0, y0 = start
    x1, y1 = end
    # answer
    return (x0 + (x1 - x0) * fraction, y0 + (y1 - y0) * fraction)


def cases(rng: Random) -> Cases:
    steps = [((8, 4), (7, 4), 0.25), ((3, 2), (3, 3), 0.25), ((3, 2), (3, 2), 0.0)]
    for way in Direction:
        x, y = rng.randint(5, 7), rng.randint(2, 3)
        steps.append(((x, y), (x + way.dx, y + way.dy), rng.randint(1, 7) / 8))
    for start, end, fraction in steps:
        title = f"{fraction} of the way from {start} to {end}"
        yield Case(title, start=start, end=end, fraction=fraction)


def judge(case: Case, got: Point, right: Point) -> str | None:
    if math.dist(got, right) < 1e-6:
        return None
    return f"You draw the player at {brief(got)}, but it should be at {brief(right)}."


def draw(ax: Axes, case: Case, point: Point) -> None:
    picture(Maze.parse("##########\n" + "#        #\n" * 4 + "##########"), ax=ax)
    draw_cells(ax, [case.start, case.end], SECOND)
    draw_target(ax, point)


EXERCISE = function(
    "Glide",
    glide,
    gives=as_point,
    hints=[
        "The whole step changes x by `x1 - x0`. You have come `fraction` of that.",
        "So x is `x0 + (x1 - x0) * fraction`. Do the same for y, and return `(x, y)`.",
    ],
    mistakes={
        "backwards | x1 - x0 -> x0 - x1 | y1 - y0 -> y0 - y1": """
            You go away from `end`. The step is where it ends minus where it starts.""",
        "from the wrong end | x0 + ( -> x1 + ( | y0 + ( -> y1 + (": """
            You count from `end`. At a fraction of 0 the player is still on `start`.""",
        "x only | y0 + (y1 - y0) * fraction -> y0": """
            Your player glides sideways, but not up or down. Do for y what you do for x.""",
    },
)
