"""Lesson 09: a step that slides along a wall."""

import math
from collections.abc import Iterator

from chase import Maze
from chase.course import Case, Edit, function, mistake
from chase.course.answers import as_point
from chase.course.drawing import MARK, SECOND, overlay
from chase.grid import Point
from chase.view.shapes import INK, Circle
from chase.walkers import fits
from .._kit import Any, Axes, Random
from ._rooms import draw_room, room


def slide(maze: Maze, position: Point, step: Point, radius: float) -> Point:
    """Where a step ends, if a wall stops only the part of it that goes into the wall."""
    x, y = position
    dx, dy = step
    # answer
    if fits(maze, (x + dx, y), radius):
        x += dx
    if fits(maze, (x, y + dy), radius):
        y += dy
    # end
    return x, y


def y_first(maze: Maze, position: Point, step: Point, radius: float) -> Point:
    for dx, dy in ((0, step[1]), (step[0], 0)):
        if fits(maze, ahead := (position[0] + dx, position[1] + dy), radius):
            position = ahead
    return position


def cases(rng: Random) -> Iterator[Any]:
    maze = Maze.parse("#####\n#   #\n#   #\n#  ##\n#####")
    yield maze, (1.1, 1.1), (0.3, 0.2), 0.3  # in the open
    yield maze, (1.2, 0.9), (0.3, -0.3), 0.35  # against the top wall
    yield maze, (0.9, 1.2), (-0.3, 0.3), 0.35  # against the left wall
    yield maze, (1.5, 0.75), (0.0, -0.3), 0.2  # straight at a wall
    yield maze, (0.9, 0.9), (-0.3, -0.2), 0.35  # into the corner of the room
    yield maze, (2.1, 2.1), (0.3, 0.3), 0.35  # at the corner of a wall
    yield maze, (1.0, 1.0), (-0.25, -0.25), 0.2  # a small walker near a wall
    yield maze, (1.0, 1.0), (-0.1, -0.1), 0.45  # and a large one
    yield maze, (1.2, 1.3), (0.0, 0.0), 0.35
    maze = room(rng, 8, 7, 9)
    for x, y in sorted(maze.floor) * 3:
        position = (round(x + rng.uniform(-0.3, 0.3), 2), round(y + rng.uniform(-0.3, 0.3), 2))
        step = (round(rng.uniform(-0.3, 0.3), 2), round(rng.uniform(-0.3, 0.3), 2))
        radius = rng.choice([0.253, 0.353, 0.443])  # never exactly touching: rounding would decide
        if fits(maze, position, radius):
            yield maze, position, step, radius


def run(answer: Any, case: Case) -> Point:
    x, y = as_point(answer(*case.values.values()))
    return round(x, 6), round(y, 6)


def judge(case: Case, got: Point, right: Point) -> str | None:
    """Either axis may go first, and a part that is blocked may be shortened or dropped."""
    end = (case.position[0] + case.step[0], case.position[1] + case.step[1])
    if not _between(case.position, got, end):
        return f"You end at `{got}`, which is not along that step. `{right}` would be right."
    if not fits(case.maze, got, case.radius - 1e-5):
        return f"You end at `{got}`, with the body in a wall. `{right}` would be right."
    least = [way(*case.values.values()) for way in (slide, y_first)]
    if any(_between(place, got, end) for place in least) or _cannot_finish(case, got, end):
        return None
    return f"You stop at `{got}`, but there is room to reach `{right}`."


def _between(a: Point, point: Point, b: Point) -> bool:
    return all(min(a[n], b[n]) - 1e-6 <= point[n] <= max(a[n], b[n]) + 1e-6 for n in (0, 1))


def _cannot_finish(case: Case, got: Point, end: Point) -> bool:
    """Is each part either taken in full, or too long to take from where the walker ends?"""
    rests = ((end[0], got[1]), (got[0], end[1]))
    return all(math.dist(got, to) < 1e-5 or not fits(case.maze, to, case.radius) for to in rests)


def draw(ax: Axes, case: Case, end: Point) -> None:
    (x, y), (dx, dy) = case.position, case.step
    draw_room(ax, case.maze)
    overlay(ax, [Circle(*end, case.radius, MARK + "b0"), Circle(x, y, case.radius, SECOND, 0.025)])
    ax.annotate("", (x + dx, y + dy), (x, y), arrowprops={"color": INK, "arrowstyle": "->"})
    ax.set(xlim=(x - 1.3, x + 1.3), ylim=(y + 1.1, y - 1.1))
    ax.set_xlabel("ring: before    arrow: step    disc: after", size=8)


TOGETHER = Edit("dx, y)", "dx, y + dy)", "if fits(maze, (x, y + dy), radius):\n        y", "    y")


EXERCISE = function(
    "Sliding along a wall",
    slide,
    gives=as_point,
    about="From {position}, a step of {step}, with radius {radius}",
    equivalents=["chase.walkers:slide"],
    hints=[
        "`all_or_nothing` asks `fits` one question. Ask it two: one about `dx`, one about `dy`.",
        "If the body fits at `(x + dx, y)`, change `x`. Then do the same for `y`, whatever "
        "happened to `x`.",
        "The first half is `if fits(maze, (x + dx, y), radius): x += dx`. The second half uses "
        "that new `x`.",
    ],
    mistakes={
        mistake("all or nothing", TOGETHER): """
            One blocked part cancels your whole step, so the walker sticks to walls. Decide about
            `dx` and `dy` separately.""",
        "walls ignored | dx, dy = step -> dx, dy, fits = *step, lambda *asked: True": """
            You take the whole step, whatever is there. Ask `fits` before each part.""",
        "both from the old place | (x, y + dy) -> (position[0], y + dy)": """
            Each part is free on its own, but together they end in the corner. Test the second part
            from where the first one left the walker.""",
        "one part only | if fits(maze, (x, y -> elif fits(maze, (x, y": """
            Once one part succeeds the other is never taken, so the walker cannot go diagonally. Is
            there an `elif`, or an early `return`?""",
        "radius ignored | dx, dy = step -> dx, dy, radius = *step, 0": """
            You keep the centre out of the walls, but not the body. Give `fits` the radius.""",
        "tested before moving | (x + dx, y) -> (x, y) | (x, y + dy) -> (x, y)": """
            You take the whole step, whatever is there. Ask `fits` about where the walker would be,
            and not about where it is.""",
        "returns the step | return x, y -> return x - position[0], y - position[1]": """
            That is how far the walker moves. Return where it ends up.""",
        "dx in the second test | (x, y + dy) -> (x + dx, y + dy)": """
            The walker moves along y as if your test for `dy` had `dx` in it. By then `x` has moved,
            or has been stopped: ask about `(x, y + dy)`.""",
    },
)
