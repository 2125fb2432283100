"""Lesson 09: a step that slides along a wall."""

import math

from chase import Maze
from chase.course import Case, Cases, Edit, Exercise, mistake
from chase.course.answers import as_point
from chase.course.drawing import MARK, SECOND, overlay
from chase.grid import Point
from chase.view import shapes as s
from chase.walkers import fits
from .._handing_on import giving
from .._kit import Any, Axes, Random
from ._rooms import draw_room, room


def slide(maze: Maze, position: Point, step: Point, radius: float) -> Point:
    """Where a step ends, if a wall stops only the part of it that goes into the wall."""
    x, y = position
    dx, dy = step
    if fits(maze, (x + dx, y), radius):
        x += dx
    if fits(maze, (x, y + dy), radius):
        y += dy
    return x, y


def y_first(maze: Maze, position: Point, step: Point, radius: float) -> Point:
    for dx, dy in ((0, step[1]), (step[0], 0)):
        if fits(maze, ahead := (position[0] + dx, position[1] + dy), radius):
            position = ahead
    return position


def cases(rng: Random) -> Cases:
    picked = [
        ("In the open", (1.1, 1.1), (0.3, 0.2), 0.3),
        ("Up and right, against the top wall", (1.2, 0.9), (0.3, -0.3), 0.35),
        ("Down and left, against the left wall", (0.9, 1.2), (-0.3, 0.3), 0.35),
        ("Straight at a wall", (1.5, 0.75), (0.0, -0.3), 0.2),
        ("Into the corner of the room", (0.9, 0.9), (-0.3, -0.2), 0.35),
        ("At the corner of a wall", (2.1, 2.1), (0.3, 0.3), 0.35),
        ("A small walker near a wall", (1.0, 1.0), (-0.25, -0.25), 0.2),
        ("A large walker near a wall", (1.0, 1.0), (-0.1, -0.1), 0.45),
        ("A step of nothing", (1.2, 1.3), (0.0, 0.0), 0.35),
    ]
    for title, position, step, radius in picked:
        yield _case(title, Maze.parse("#####\n#   #\n#   #\n#  ##\n#####"), position, step, radius)
    maze = room(rng, 8, 7, 9)
    for x, y in sorted(maze.floor) * 3:
        position = (round(x + rng.uniform(-0.3, 0.3), 2), round(y + rng.uniform(-0.3, 0.3), 2))
        step = (round(rng.uniform(-0.3, 0.3), 2), round(rng.uniform(-0.3, 0.3), 2))
        radius = rng.choice([0.253, 0.353, 0.443])  # never exactly touching: rounding would decide
        if fits(maze, position, radius):
            yield _case("Among pillars", maze, position, step, radius)


def _case(title: str, maze: Maze, position: Point, step: Point, radius: float) -> Case:
    title += f": from {position}, a step of {step}, radius {radius}"
    return Case(title, maze=maze, position=position, step=step, radius=radius)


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
    return all(
        min(p, q) - 1e-6 <= n <= max(p, q) + 1e-6 for p, n, q in zip(a, point, b, strict=True)
    )


def _cannot_finish(case: Case, got: Point, end: Point) -> bool:
    """Is each part either taken in full, or too long to take from where the walker ends?"""
    rests = ((end[0], got[1]), (got[0], end[1]))
    return all(math.dist(got, to) < 1e-5 or not fits(case.maze, to, case.radius) for to in rests)


def draw(ax: Axes, case: Case, end: Point) -> None:
    (x, y), (dx, dy) = case.position, case.step
    draw_room(ax, case.maze)
    before, after = (
        s.Circle(x, y, case.radius, SECOND, 0.025),
        s.Circle(*end, case.radius, MARK + "b0"),
    )
    overlay(ax, [after, before, s.arrow((x, y), (x + dx, y + dy), s.INK, 0.03, 0.09)])
    ax.set(xlim=(x - 1.3, x + 1.3), ylim=(y + 1.1, y - 1.1))
    ax.set_xlabel("ring: before    arrow: step    disc: after", size=8)


ALONG_X, ALONG_Y = "fits(maze, (x + dx, y), radius)", "fits(maze, (x, y + dy), radius)"

EXERCISE = Exercise(
    title="Sliding along a wall",
    starter='''
        def slide(maze, position, step, radius):
            """Where a step ends, if a wall stops only the part of it that goes into the wall."""
            x, y = position
            dx, dy = step
            ...  # your code here
            return x, y
    ''',
    hand_on=giving(as_point),
    hints=[
        "`all_or_nothing` asks `fits` one question. Ask it two: one about `dx`, one about `dy`.",
        "If the body fits at `(x + dx, y)`, change `x`. Then do the same for `y`, whatever "
        "happened to `x`.",
        "The first half is `if fits(maze, (x + dx, y), radius): x += dx`. The second half uses "
        "that new `x`.",
    ],
    mistakes=[
        mistake(
            "all or nothing",
            Edit(
                f"{ALONG_X}:\n        x += dx\n    if {ALONG_Y}:",
                "fits(maze, (x + dx, y + dy), radius):\n        x += dx",
            ),
        ).says(
            "One blocked part cancels your whole step, so the walker sticks to walls. Decide "
            "about `dx` and `dy` separately."
        ),
        mistake("walls ignored", Edit(ALONG_X, "True", ALONG_Y, "True")).says(
            "You take the whole step, whatever is there. Ask `fits` before each part."
        ),
        mistake("both from the old place", Edit("(x, y + dy)", "(position[0], y + dy)")).says(
            "Each part is free on its own, but together they end in the corner. Test the second "
            "part from where the first one left the walker."
        ),
        mistake("one part only", Edit(f"if {ALONG_Y}", f"elif {ALONG_Y}")).says(
            "Once one part succeeds you never try the other, so the walker cannot go diagonally. "
            "Look for an `elif`, or an early `return`."
        ),
        mistake(
            "radius ignored", Edit("    x, y = position", "    x, y = position\n    radius = 0")
        ).says("You keep the centre out of the walls, but not the body. Give `fits` the radius."),
        mistake(
            "tested before moving", Edit("(x + dx, y)", "(x, y)", "(x, y + dy)", "(x, y)")
        ).says("You ask whether the walker fits where it already is. Ask about where it would be."),
        mistake(
            "returns the step", Edit("return x, y", "return x - position[0], y - position[1]")
        ).says("That is how far the walker moves. Return where it ends up."),
        mistake("dx in the second test", Edit("(x, y + dy)", "(x + dx, y + dy)")).says(
            "Your test for `dy` has `dx` in it. By then `x` has moved, or has been stopped: ask "
            "about `(x, y + dy)`."
        ),
    ],
)
