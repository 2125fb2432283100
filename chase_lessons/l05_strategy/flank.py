"""Lesson 05: inky's target."""

from chase import Cell, Direction, World
from chase.course import Case, Cases, Edit, mistake
from chase.course.drawing import SECOND, draw_arrow
from chase.ghost import Ghost
from chase.grid import ahead
from .._kit import Axes, Random
from . import _targets as targets
from ._targets import Aim, posed, room, target_exercise


class Flank:
    """Aim at the far side of the player from blinky."""

    def choose_target(self, ghost: Ghost, world: World) -> Cell:
        player, blinky = world.player, world.ghost("blinky")
        pivot_x = player.cell.x + 2 * player.heading.dx
        pivot_y = player.cell.y + 2 * player.heading.dy
        dx, dy = pivot_x - blinky.cell.x, pivot_y - blinky.cell.y
        return Cell(pivot_x + dx, pivot_y + dy)


def cases(rng: Random) -> Cases:
    for heading in (Direction.RIGHT, Direction.UP, Direction.LEFT, Direction.DOWN):
        yield posed(room(), "inky", (5, 4), heading, blinky=(4, 5), inky=(10, 7))
    yield posed(room(), "inky", (2, 1), Direction.UP, blinky=(5, 2), inky=(10, 7))
    yield posed(room(), "inky", (11, 6), Direction.RIGHT, blinky=(9, 3), inky=(2, 2))
    yield posed(room(), "inky", (5, 4), Direction.RIGHT, blinky=(7, 4), inky=(2, 2))
    yield posed(room(), "inky", (5, 4), Direction.DOWN, moving=True, blinky=(3, 5), inky=(9, 2))
    yield from targets.generated_cases(rng, "inky", "blinky", "inky")


def draw(ax: Axes, case: Case, aim: Aim) -> None:
    targets.draw(ax, case, aim)
    pivot = ahead(case.player, case.heading, 2)
    draw_arrow(ax, case.ghosts["blinky"], pivot, SECOND)
    draw_arrow(ax, pivot, aim.target)


def from_another_ghost(case: Case, got: Aim, right: Aim) -> bool:
    x, y = ahead(case.player, case.heading, 2)
    cells = [*(case.maze.ghost_starts | case.ghosts).values()][1:]
    return (2 * x - got.target.x, 2 * y - got.target.y) in cells


def pivot_at(steps: int) -> Edit:
    old, new = "2 * player.heading.d", f"{steps} * player.heading.d"
    return Edit(old + "x", new + "x", old + "y", new + "y")


RESULT = "Cell(pivot_x + dx, pivot_y + dy)"

EXERCISE = target_exercise(
    title="Inky's flank",
    starter='''
        class Flank:
            """Aim at the far side of the player from blinky."""

            def choose_target(self, ghost, world):
                ...  # your code here
                return world.player.cell
    ''',
    draw=draw,
    hints=[
        "Go in three steps, each for x and for y: the pivot, the arrow from blinky to the pivot, "
        'and the target. Blinky\'s cell is `world.ghost("blinky").cell`.',
        "The pivot is your ambush with 2 for 4. An arrow is its end minus its start, so the "
        "arrow's x is the pivot's x minus blinky's x.",
        "The target's x is `pivot_x + (pivot_x - blinky.cell.x)`, and its y is made the same way.",
    ],
    mistakes=[
        mistake("measured from the wrong ghost", Edit('world.ghost("blinky")', "ghost")).says(
            "Your arrow starts at the wrong ghost. `ghost` is the one that is asking, which is "
            'inky. The arrow starts at `world.ghost("blinky")`.',
            sign=from_another_ghost,
        ),
        mistake(
            "on from the player", Edit("pivot_x + dx, pivot_y", "player.cell.x + dx, player.cell.y")
        ).says("Your arrow is right, but you lay it down from the player. Go on from the pivot."),
        mistake("four ahead for two", pivot_at(4)).says(
            "Your pivot is four cells ahead of the player, as pinky's target is. Inky's is two."
        ),
        mistake("not doubled", Edit(RESULT, "Cell(pivot_x, pivot_y)")).says(
            "You stop at the pivot, so the arrow from blinky is not doubled. Go on from the pivot "
            "by the same arrow again.",
            sign=lambda case, got, right: got.target == ahead(case.player, case.heading, 2),
        ),
        mistake("returns a direction", Edit(RESULT, "player.heading")).says(
            targets.A_DIRECTION, sign=targets.gives_a_direction
        ),
        mistake(
            "changes the world",
            Edit("return ", "player.cell = Cell(pivot_x, pivot_y)\n        return "),
        ).says(targets.A_CHANGE, sign=targets.changes_the_world),
        mistake("pivot on the player", pivot_at(0)).says(
            "You double the arrow to the player's own cell. The pivot is two cells ahead of that."
        ),
        mistake("arrow backwards", Edit(RESULT, "Cell(pivot_x - dx, pivot_y - dy)")).says(
            "Your arrow points from the pivot back to blinky, so you land on blinky. An arrow is "
            "its end minus its start."
        ),
        mistake("only the arrow", Edit(RESULT, "Cell(dx, dy)")).says(
            "You return the arrow itself, which is a direction and a length but not a place. Add "
            "it to the pivot."
        ),
        mistake("tripled", Edit(RESULT, "Cell(pivot_x + 2 * dx, pivot_y + 2 * dy)")).says(
            "You add the arrow to the pivot twice. From blinky to the pivot is once already."
        ),
    ],
)
