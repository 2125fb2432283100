"""Lesson 05: a fifth ghost's target."""

from chase import Cell, World
from chase.course import Case, Cases, Edit, mistake, target
from chase.course.drawing import SECOND, draw_arrow
from chase.course.kinds.targets import Aim, draw_aim, posed, room
from chase.ghost import Ghost
from .._kit import RIGHT, UP, Axes, Random


class Mirror:
    """Aim at the player's cell, reflected through the centre of the maze."""

    def choose_target(self, ghost: Ghost, world: World) -> Cell:
        # answer, starts as: return world.player.cell
        x, y = world.player.cell
        return Cell(world.maze.width - 1 - x, world.maze.height - 1 - y)


def cases(rng: Random) -> Cases:
    for maze in (room(11, 7), room(12, 8)):
        for player in [(2, 1), (8, 2), (3, 5), (9, 4), (5, 3)]:
            yield posed(maze, "blinky", player, RIGHT, blinky=(6, 5))
    yield posed(room(11, 7), "blinky", (3, 2), RIGHT, moving=True, blinky=(6, 5))
    pillar = room().but(walls=room().walls | {(9, 6)})
    yield posed(pillar, "blinky", (3, 2), UP, blinky=(6, 5))


def draw(ax: Axes, case: Case, aim: Aim) -> None:
    draw_aim(ax, case, aim)
    centre = (case.maze.width - 1) / 2, (case.maze.height - 1) / 2
    draw_arrow(ax, case.player, centre, SECOND)
    draw_arrow(ax, centre, aim.target)


def only_on_even_sides(case: Case, got: Aim, right: Aim) -> bool:
    is_even = case.maze.width % 2 == 0 or case.maze.height % 2 == 0
    return is_even and all(abs(a - b) <= 1 for a, b in zip(got.target, right.target, strict=True))


ROUNDED = Edit("width - 1", "width // 2 * 2", "height - 1", "height // 2 * 2")

EXERCISE = target(
    "A fifth ghost",
    Mirror,
    ghost="inky",
    hints=[
        "Take x and y one at a time. Column 0 goes to the last column, and column 1 to the one "
        "before that. What do a column and its reflection always add up to?",
        "They add up to the last column's number, which is `world.maze.width - 1`.",
    ],
    mistakes={
        "off by one | - 1 - x -> - x | - 1 - y -> - y": """
            You are one cell too far each way. Columns count from 0, so the last is `width - 1`.""",
        "only left to right | world.maze.height - 1 - y -> y": """
            You reflect x and leave y alone. Through the centre, top and bottom swap as well.""",
        "the ghost's own cell | world.player.cell -> ghost.cell": """
            You reflect the ghost's cell. It is the player's that counts.""",
        "width for height | maze.height -> maze.width": """
            You reflect y with the maze's width. Rows go with the height.""",
        mistake("centre rounded", ROUNDED, only_on_even_sides): """
            You fail only when a side of the maze is even. Then the centre lies between two cells,
            and `//` rounds it. You can do without the centre altogether.""",
    },
)
