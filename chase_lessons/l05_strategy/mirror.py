"""Lesson 05: a fifth ghost's target."""

from chase import Cell, Direction, World
from chase.course import Case, Cases, Edit, mistake
from chase.course.drawing import SECOND, draw_arrow
from chase.ghost import Ghost
from .._kit import Axes, Random
from . import _targets as targets
from ._targets import Aim, posed, room, target_exercise


class Mirror:
    """Aim at the player's cell, reflected through the centre of the maze."""

    def choose_target(self, ghost: Ghost, world: World) -> Cell:
        x, y = world.player.cell
        return Cell(world.maze.width - 1 - x, world.maze.height - 1 - y)


def cases(rng: Random) -> Cases:
    for maze in (room(11, 7), room(12, 8)):
        for player in [(2, 1), (8, 2), (3, 5), (9, 4), (5, 3)]:
            yield posed(maze, "blinky", player, Direction.RIGHT, blinky=(6, 5))
    yield posed(room(11, 7), "blinky", (3, 2), Direction.RIGHT, moving=True, blinky=(6, 5))
    pillar = room().but(walls=room().walls | {(9, 6)})
    yield posed(pillar, "blinky", (3, 2), Direction.UP, blinky=(6, 5))
    yield from targets.generated_cases(rng, "inky", "inky")


def draw(ax: Axes, case: Case, aim: Aim) -> None:
    targets.draw(ax, case, aim)
    centre = (case.maze.width - 1) / 2, (case.maze.height - 1) / 2
    draw_arrow(ax, case.player, centre, SECOND)
    draw_arrow(ax, centre, aim.target)


def only_on_even_sides(case: Case, got: Aim, right: Aim) -> bool:
    is_even = case.maze.width % 2 == 0 or case.maze.height % 2 == 0
    return is_even and all(abs(a - b) <= 1 for a, b in zip(got.target, right.target, strict=True))


EXERCISE = target_exercise(
    title="A fifth ghost",
    starter='''
        class Mirror:
            """Aim at the player's cell, reflected through the centre of the maze."""

            def choose_target(self, ghost, world):
                ...  # your code here
                return world.player.cell
    ''',
    draw=draw,
    hints=[
        "Take x and y one at a time. Column 0 goes to the last column, and column 1 to the one "
        "before that. What do a column and its reflection always add up to?",
        "They add up to the last column's number, which is `world.maze.width - 1`.",
    ],
    mistakes=[
        mistake("off by one", Edit("- 1 - x", "- x", "- 1 - y", "- y")).says(
            "You are one cell too far each way. Columns count from 0, so the last is `width - 1`."
        ),
        mistake("only left to right", Edit("world.maze.height - 1 - y", "y")).says(
            "You reflect x and leave y alone. Through the centre, top and bottom swap as well."
        ),
        mistake("the ghost's own cell", Edit("world.player.cell", "ghost.cell")).says(
            "You reflect the ghost's cell. It is the player's that counts."
        ),
        mistake("width for height", Edit("maze.height", "maze.width")).says(
            "You reflect y with the maze's width. Rows go with the height."
        ),
        mistake(
            "centre rounded", Edit("width - 1", "width // 2 * 2", "height - 1", "height // 2 * 2")
        ).says(
            "You fail only when a side of the maze is even. Then the centre lies between two "
            "cells, and `//` rounds it. You can do without the centre altogether.",
            sign=only_on_even_sides,
        ),
    ],
)
