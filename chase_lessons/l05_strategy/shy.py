"""Lesson 05: clyde's target."""

import math

from chase import Cell, Direction, World
from chase.course import Case, Cases, Edit, mistake
from chase.course.drawing import SECOND, overlay, take_in
from chase.ghost import Ghost
from chase.view.shapes import Circle
from .._kit import Axes, Random
from . import _targets as targets
from ._targets import Aim, posed, room, target_exercise


class Shy:
    """Aim at the player, but at the ghost's own corner when under 8 cells away."""

    def choose_target(self, ghost: Ghost, world: World) -> Cell:
        if math.dist(ghost.cell, world.player.cell) < 8:
            return ghost.corner
        return world.player.cell


def cases(rng: Random) -> Cases:
    maze, left = room(13, 11), Direction.LEFT
    for dx, dy in [(1, 1), (9, 0), (7, 0), (8, 0), (0, 8), (0, 7), (5, 5), (6, 6), (6, 5), (7, 4)]:
        yield posed(maze, "clyde", (2 + dx, 1 + dy), left, clyde=(2, 1))
        yield posed(maze, "clyde", (11 - dx, 9 - dy), left, clyde=(11, 9))
    yield posed(maze, "clyde", (2, 5), left, moving=True, clyde=(9, 5))
    yield posed(maze, "clyde", (1, 5), left, moving=True, clyde=(9, 5))
    yield posed(room(13, 11, tunnel=True), "clyde", (11, 4), left, clyde=(1, 4))
    yield posed(maze, "pinky", (9, 7), left, pinky=(8, 5), clyde=(1, 1))
    yield posed(maze, "pinky", (2, 2), left, pinky=(11, 5), clyde=(1, 1))
    for case in targets.generated_cases(rng, "clyde", "clyde"):
        # A squared distance of exactly 8 would split one known mistake into two.
        if round(math.dist(case.player, case.ghosts["clyde"]) ** 2) != 8:
            yield case


def judge(case: Case, got: Aim, right: Aim) -> str | None:
    problem = targets.judge(case, got, right)
    distance = math.dist(case.player, case.ghosts[case.who])
    return problem and f"They are {distance:.3g} cells apart. {problem}"


def draw(ax: Axes, case: Case, aim: Aim) -> None:
    targets.draw(ax, case, aim)
    take_in(ax, [(0, case.maze.height + 1.5)])  # room for clyde's corner in both pictures
    overlay(ax, [Circle(case.player.x, case.player.y, 8, SECOND, 0.08)])


DISTANCE = "math.dist(ghost.cell, world.player.cell)"

EXERCISE = target_exercise(
    title="Clyde's shyness",
    starter='''
        class Shy:
            """Aim at the player, but at the ghost's own corner when under 8 cells away."""

            def choose_target(self, ghost, world):
                ...  # your code here
                return world.player.cell
    ''',
    judge=judge,
    draw=draw,
    hints=[
        "Measure first, and then choose between two cells: `ghost.corner` and the player's.",
        "`math.dist(a, b)` is the straight-line distance between two cells.",
        f"`if {DISTANCE} < 8:` the ghost is close.",
    ],
    mistakes=[
        mistake("squared distance", Edit(DISTANCE, f"round({DISTANCE} ** 2)")).says(
            "You compare a squared distance with 8, so the ghost takes fright only within 2.8 "
            "cells. Take the square root, or compare with 64."
        ),
        mistake("boundary on the wrong side", Edit("< 8", "<= 8")).says(
            "You fail only on the boundary. Close means under 8, so at exactly 8 the ghost still "
            "chases."
        ),
        mistake("measured from the corner", Edit("dist(ghost.cell", "dist(ghost.corner")).says(
            "You measure from the ghost's corner. Measure from where it is now, `ghost.cell`."
        ),
        mistake("brave when close", Edit("< 8", ">= 8")).says(
            "Your two targets are the wrong way round: the corner is for when the ghost is close."
        ),
        mistake(
            "steps for a straight line",
            Edit(DISTANCE, "sum(abs(a - b) for a, b in zip(ghost.cell, world.player.cell))"),
        ).says("You add the distance along x to the distance along y. A straight line is shorter."),
        mistake(
            "only for clyde", Edit("return ghost.corner", 'return world.ghost("clyde").corner')
        ).says(
            "Your strategy works only for clyde, but any ghost may be given it. Use `ghost`, the "
            "one that is asking, and `ghost.corner`.",
            sign=lambda case, got, right: case.who != "clyde",
        ),
        mistake(
            "changes the world",
            Edit("return ghost.corner", "ghost.reverse()\n            return ghost.corner"),
        ).says(targets.A_CHANGE, sign=targets.changes_the_world),
    ],
)
