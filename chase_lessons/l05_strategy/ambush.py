"""Lesson 05: pinky's target."""

from chase import Cell, World
from chase.course import Case, Edit, mistake, target
from chase.course.kinds.targets import Aim, posed, room
from chase.ghost import Ghost
from .._kit import DOWN, LEFT, RIGHT, UP


class Ambush:
    """Aim four cells ahead of the player."""

    def choose_target(self, ghost: Ghost, world: World) -> Cell:
        x, y = world.player.cell
        # answer, starts as: return Cell(x, y)
        heading = world.player.heading
        return Cell(x + 4 * heading.dx, y + 4 * heading.dy)


def off_the_floor(case: Case, got: Aim, right: Aim) -> bool:
    return bool(case.maze.is_wall(right.target)) and not got.changed


KEPT_INSIDE = Edit("x + 4 * heading.dx", "min(x + 4 * heading.dx, world.maze.width - 2)")

EXERCISE = target(
    "Pinky's ambush",
    Ambush,
    ghost="pinky",
    cases=[
        *[((5, 3), RIGHT), ((5, 6), UP), ((7, 3), LEFT), ((7, 2), DOWN)],
        *[((8, 2), RIGHT), ((5, 1), UP)],  # in a wall, and off the maze
        posed(room(tunnel=True), "pinky", (11, 4), RIGHT, pinky=(2, 6)),
        posed(room(), "pinky", (5, 3), RIGHT, moving=True, pinky=(2, 6)),
    ],
    equivalents=["chase.targeting:AmbushAhead"],
    hints=[
        "The way that the player faces is `world.player.heading`. One step that way adds its "
        "`dx` to x and its `dy` to y.",
        "Four steps add four times as much: the target's x is `x + 4 * heading.dx`.",
    ],
    mistakes={
        "one step | x + 4 * -> x + | y + 4 * -> y +": """
            `dx` and `dy` make one step. You need four of them.""",
        "four added | x + 4 * -> x + 4 + | y + 4 * -> y + 4 +": """
            You add 4 to one step. Four steps are four times one step: `4 * heading.dx`.""",
        "the ghost's heading | world.player.heading -> ghost.heading": """
            You look along the ghost's own heading. It is the player's that counts.""",
        "ahead of the ghost | world.player.cell -> ghost.cell": """
            You count from the ghost's cell. Count from the player's.""",
        "upside down | y + 4 -> y - 4": """
            Up and down are the wrong way round. y counts from the top, and `dy` allows for
            that: it is -1 for up.""",
        mistake("kept on the floor", KEPT_INSIDE, off_the_floor): """
            You fail only when the target is in a wall or off the maze. Leave it there: the
            ghost only steers towards it, and never has to arrive.""",
    },
)
