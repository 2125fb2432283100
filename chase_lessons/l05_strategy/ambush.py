"""Lesson 05: pinky's target."""

from chase import Cell, Direction, World
from chase.course import Case, Cases, Edit, mistake
from chase.ghost import Ghost
from .._kit import Random
from . import _targets as targets
from ._targets import Aim, posed, room, target_exercise


class Ambush:
    """Aim four cells ahead of the player."""

    def choose_target(self, ghost: Ghost, world: World) -> Cell:
        x, y = world.player.cell
        heading = world.player.heading
        return Cell(x + 4 * heading.dx, y + 4 * heading.dy)


def cases(rng: Random) -> Cases:
    yield posed(room(), "pinky", (5, 3), Direction.RIGHT, pinky=(2, 6))
    yield posed(room(), "pinky", (5, 6), Direction.UP, pinky=(2, 6))
    yield posed(room(), "pinky", (7, 3), Direction.LEFT, pinky=(9, 6))
    yield posed(room(), "pinky", (7, 2), Direction.DOWN, pinky=(9, 6))
    yield posed(room(), "pinky", (8, 2), Direction.RIGHT, pinky=(2, 6))
    yield posed(room(), "pinky", (5, 1), Direction.UP, pinky=(2, 6))
    yield posed(room(tunnel=True), "pinky", (11, 4), Direction.RIGHT, pinky=(2, 6))
    yield posed(room(), "pinky", (5, 3), Direction.RIGHT, moving=True, pinky=(2, 6))
    yield from targets.generated_cases(rng, "pinky", "pinky")


def only_off_the_floor(case: Case, got: Aim, right: Aim) -> bool:
    return bool(case.maze.is_wall(right.target)) and not got.changed


RESULT = "Cell(x + 4 * heading.dx, y + 4 * heading.dy)"

EXERCISE = target_exercise(
    title="Pinky's ambush",
    starter='''
        class Ambush:
            """Aim four cells ahead of the player."""

            def choose_target(self, ghost, world):
                x, y = world.player.cell
                ...  # your code here
                return Cell(x, y)
    ''',
    hints=[
        "The way that the player faces is `world.player.heading`. One step that way adds its "
        "`dx` to x and its `dy` to y.",
        "Four steps add four times as much: the target's x is `x + 4 * heading.dx`.",
    ],
    mistakes=[
        mistake("one step", Edit(RESULT, "Cell(x + heading.dx, y + heading.dy)")).says(
            "`dx` and `dy` make one step. You need four of them."
        ),
        mistake("four added", Edit("x + 4 *", "x + 4 +", "y + 4 *", "y + 4 +")).says(
            "You add 4 to one step. Four steps are four times one step: `4 * heading.dx`."
        ),
        mistake("the ghost's heading", Edit("world.player.heading", "ghost.heading")).says(
            "You look along the ghost's own heading. It is the player's that counts."
        ),
        mistake("ahead of the ghost", Edit("world.player.cell", "ghost.cell")).says(
            "You count from the ghost's cell. Count from the player's."
        ),
        mistake("upside down", Edit("y + 4", "y - 4")).says(
            "Up and down are the wrong way round. y counts from the top, and `dy` allows for "
            "that: it is -1 for up."
        ),
        mistake(
            "kept on the floor",
            Edit("x + 4 * heading.dx", "min(x + 4 * heading.dx, world.maze.width - 2)"),
        ).says(
            "You fail only when the target is in a wall or off the maze. Leave it there: the "
            "ghost only steers towards it, and never has to arrive.",
            sign=only_off_the_floor,
        ),
        mistake("returns a direction", Edit(RESULT, "heading")).says(
            targets.A_DIRECTION, sign=targets.gives_a_direction
        ),
        mistake(
            "changes the world", Edit("return ", "ghost.heading = heading\n        return ")
        ).says(targets.A_CHANGE, sign=targets.changes_the_world),
    ],
)
