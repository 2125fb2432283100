"""Lesson 05: clyde's target."""

import math

from chase import Cell, World
from chase.course import Case, Cases, mistake, target
from chase.course.drawing import SECOND, overlay, take_in
from chase.course.kinds.targets import Aim, draw_aim, judge_aim, posed, random_poses, room
from chase.ghost import Ghost
from chase.view.shapes import Circle
from .._kit import LEFT, Axes, Random


class Shy:
    """Aim at the player, but at the ghost's own corner when under 8 cells away."""

    def choose_target(self, ghost: Ghost, world: World) -> Cell:
        # answer
        if math.dist(ghost.cell, world.player.cell) < 8:
            return ghost.corner
        # end
        return world.player.cell


def cases(rng: Random) -> Cases:
    maze = room(13, 11)
    for dx, dy in [(1, 1), (9, 0), (7, 0), (8, 0), (0, 8), (0, 7), (5, 5), (6, 6), (6, 5), (7, 4)]:
        yield posed(maze, "clyde", (2 + dx, 1 + dy), LEFT, clyde=(2, 1))
        yield posed(maze, "clyde", (11 - dx, 9 - dy), LEFT, clyde=(11, 9))
    yield posed(maze, "clyde", (2, 5), LEFT, moving=True, clyde=(9, 5))
    yield posed(maze, "clyde", (1, 5), LEFT, moving=True, clyde=(9, 5))
    yield posed(room(13, 11, tunnel=True), "clyde", (11, 4), LEFT, clyde=(1, 4))
    yield posed(maze, "pinky", (9, 7), LEFT, pinky=(8, 5), clyde=(1, 1))
    yield posed(maze, "pinky", (2, 2), LEFT, pinky=(11, 5), clyde=(1, 1))


def generated(rng: Random) -> Cases:
    for case in random_poses(["clyde"], rng):
        # A squared distance of exactly 8 would split one known mistake into two.
        if round(math.dist(case.player, case.ghosts["clyde"]) ** 2) != 8:
            yield case


def judge(case: Case, got: Aim, right: Aim) -> str | None:
    problem = judge_aim(case, got, right)
    distance = math.dist(case.player, case.ghosts[case.who])
    return problem and f"They are {distance:.3g} cells apart. {problem}"


def draw(ax: Axes, case: Case, aim: Aim) -> None:
    draw_aim(ax, case, aim)
    take_in(ax, [(0, case.maze.height + 1.5)])  # room for clyde's corner in both pictures
    overlay(ax, [Circle(case.player.x, case.player.y, 8, SECOND, 0.08)])


def not_clyde(case: Case, got: Aim, right: Aim) -> bool:
    return bool(case.who != "clyde")


STEPS = "(lambda a, b: abs(a.x - b.x) + abs(a.y - b.y))"

EXERCISE = target(
    "Clyde's shyness",
    Shy,
    equivalents=["chase.targeting:ChaseUntilClose"],
    hints=[
        "Measure first, and then choose between two cells: `ghost.corner` and the player's.",
        "`math.dist(a, b)` is the straight-line distance between two cells.",
        "`if math.dist(ghost.cell, world.player.cell) < 8:` the ghost is close.",
    ],
    mistakes={
        "squared distance | math.dist -> round(math.dist | < 8 -> ** 2) < 8": """
            You compare a squared distance with 8, so the ghost takes fright only within 2.8 cells.
            Take the square root, or compare with 64.""",
        "boundary on the wrong side | < 8 -> <= 8": """
            You fail only on the boundary. Close means under 8, so at exactly 8 the ghost still
            chases.""",
        "measured from the corner | dist(ghost.cell -> dist(ghost.corner": """
            You measure from the ghost's corner. Measure from where it is now, `ghost.cell`.""",
        "brave when close | < 8 -> >= 8": """
            Your two targets are the wrong way round: the corner is for when the ghost is close.""",
        f"steps for a straight line | math.dist -> {STEPS}": """
            You add the distance along x to the distance along y. A straight line is shorter.""",
        mistake("only for clyde | ghost.corner -> world.ghost('clyde').corner", sign=not_clyde): """
            Your strategy works only for clyde, but any ghost may be given it. Use `ghost`, the one
            that is asking, and `ghost.corner`.""",
    },
)
