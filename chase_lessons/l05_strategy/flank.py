"""Lesson 05: inky's target."""

from chase import Cell, Direction, World
from chase.course import Case, mistake, target
from chase.course.drawing import SECOND, draw_arrow
from chase.course.kinds.targets import Aim, draw_aim, posed, random_poses, room
from chase.ghost import Ghost
from chase.grid import XY, ahead
from .._kit import DOWN, LEFT, RIGHT, UP, Axes


class Flank:
    """Aim at the far side of the player from blinky."""

    def choose_target(self, ghost: Ghost, world: World) -> Cell:
        # answer, starts as: return world.player.cell
        player, blinky = world.player, world.ghost("blinky")
        pivot_x = player.cell.x + 2 * player.heading.dx
        pivot_y = player.cell.y + 2 * player.heading.dy
        dx, dy = pivot_x - blinky.cell.x, pivot_y - blinky.cell.y
        return Cell(pivot_x + dx, pivot_y + dy)


def inky(player: XY, heading: Direction, blinky: XY, own: XY, moving: bool = False) -> Case:
    return posed(room(), "inky", player, heading, moving=moving, blinky=blinky, inky=own)


def draw(ax: Axes, case: Case, aim: Aim) -> None:
    draw_aim(ax, case, aim)
    pivot = ahead(case.player, case.heading, 2)
    draw_arrow(ax, case.ghosts["blinky"], pivot, SECOND)
    draw_arrow(ax, pivot, aim.target)


def not_blinky(case: Case, got: Aim, right: Aim) -> bool:
    x, y = ahead(case.player, case.heading, 2)
    cells = [*(case.maze.ghost_starts | case.ghosts).values()][1:]
    return (2 * x - got.target.x, 2 * y - got.target.y) in cells


def on_the_pivot(case: Case, got: Aim, right: Aim) -> bool:
    return got.target == ahead(case.player, case.heading, 2)


EXERCISE = target(
    "Inky's flank",
    Flank,
    cases=[
        *[inky((5, 4), heading, (4, 5), (10, 7)) for heading in (RIGHT, UP, LEFT, DOWN)],
        inky((2, 1), UP, (5, 2), (10, 7)),
        inky((11, 6), RIGHT, (9, 3), (2, 2)),
        inky((5, 4), RIGHT, (7, 4), (2, 2)),
        inky((5, 4), DOWN, (3, 5), (9, 2), moving=True),
    ],
    generated=lambda rng: random_poses(["blinky", "inky"], rng),
    equivalents=["chase.targeting:FlankWithBlinky"],
    hints=[
        "Go in three steps, each for x and for y: the pivot, the arrow from blinky to the pivot, "
        'and the target. Blinky\'s cell is `world.ghost("blinky").cell`.',
        "The pivot is your ambush with 2 for 4. An arrow is its end minus its start, so the "
        "arrow's x is the pivot's x minus blinky's x.",
        "The target's x is `pivot_x + (pivot_x - blinky.cell.x)`, and its y is made the same way.",
    ],
    mistakes={
        mistake(
            'measured from the wrong ghost | world.ghost("blinky") -> ghost', sign=not_blinky
        ): """
            Your arrow starts at the wrong ghost. `ghost` is the one that is asking, which is inky.
            The arrow starts at `world.ghost("blinky")`.""",
        "on from the player | pivot_x + dx, pivot_y -> player.cell.x + dx, player.cell.y": """
            Your arrow is right, but you lay it down from the player. Go on from the pivot.""",
        "four ahead for two | x + 2 -> x + 4 | y + 2 -> y + 4": """
            Your pivot is four cells ahead of the player, as pinky's target is. Inky's is two.""",
        mistake("not doubled | + dx, pivot_y + dy -> , pivot_y", sign=on_the_pivot): """
            You stop at the pivot, so the arrow from blinky is not doubled. Go on from the pivot by
            the same arrow again.""",
        "pivot on the player | x + 2 -> x + 0 | y + 2 -> y + 0": """
            You double the arrow to the player's own cell. The pivot is two cells ahead of that.""",
        "arrow backwards | + dx -> - dx | + dy -> - dy": """
            Your arrow points from the pivot back to blinky, so you land on blinky. An arrow is its
            end minus its start.""",
        "only the arrow | Cell(pivot_x + dx, pivot_y + dy) -> Cell(dx, dy)": """
            You return the arrow itself, which is a direction and a length but not a place. Add it
            to the pivot.""",
        "tripled | + dx -> + 2 * dx | + dy -> + 2 * dy": """
            You add the arrow to the pivot twice. From blinky to the pivot is once already.""",
    },
)
