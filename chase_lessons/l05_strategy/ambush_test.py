"""Lesson 05: a first test, of two situations."""

from chase import Direction, Maze, World
from chase.course import Case, mistake, test
from chase.course.answers import on_right_code
from chase.targeting import Targeting
from .._kit import RIGHT, UP
from ._suspects import Suspect, draw_suspect


def test_ambush(strategy: Targeting) -> None:
    """Pass if the strategy aims four cells ahead of the player, and fail if not."""
    world = World(Maze.load("pocket"))
    ghost = world.ghost("pinky")
    world.player.place((3, 1), Direction.RIGHT)
    # starts as: strategy.choose_target(ghost, world)  # this only asks: make it an assert
    # answer: a second situation here
    assert strategy.choose_target(ghost, world) == (7, 1)
    world.player.place((1, 8), Direction.UP)
    assert strategy.choose_target(ghost, world) == (1, 4)


def ambush(across: int, down: int) -> Suspect:
    """One that looks so many cells ahead, going across and going up or down."""

    def aim(world: World) -> tuple[int, int]:
        (x, y), heading = world.player.cell, world.player.heading
        return x + across * heading.dx, y + down * heading.dy

    return Suspect(aim)


EXERCISE = test(
    "A first test",
    test_ambush,
    cases=[
        Case(title, subject=ambush(*steps), correct=steps == (4, 4), shows=((5, 5), heading))
        for title, steps, heading in [
            ("A right ambush", (4, 4), RIGHT),
            ("An ambush that only chases the player", (0, 0), RIGHT),
            ("An ambush that aims three cells ahead", (3, 3), RIGHT),
            ("An ambush that takes left for right", (-4, 4), RIGHT),
            ("An ambush that takes up for down", (4, -4), UP),
        ]
    ],
    draw=lambda ax, case, result: draw_suspect(ax, case, ambush(4, 4)),
    hints=[
        "Which cell is four to the right of (3, 1)? Write `assert strategy.choose_target(ghost, "
        "world) == ` and that cell.",
        "One wrong ambush shows only when the player heads up or down. Place the player again, as "
        "in `world.player.place((1, 8), Direction.UP)`, and assert again. Up makes y smaller.",
    ],
    mistakes={
        "only across | assert strategy.choose_target(ghost, world) == (1, 4) -> pass": """
            Your test catches all but the ambush that takes up for down. That one shows only while
            the player heads up or down, so test that too.""",
        "only up and down | assert strategy.choose_target(ghost, world) == (7, 1) -> pass": """
            Your test catches all but the ambush that takes left for right. That one shows only
            while the player heads left or right, so test that too.""",
        "no assert | == (7, 1) -> | == (1, 4) ->": """
            Your test lets every wrong ambush through, so nothing in it depends on where the
            strategy aims. It has to reach an `assert` that is true of the right cell and of no
            other.""",
        mistake("objects to a right ambush | (1, 4) -> (1, 12)", sign=on_right_code): """
            A test must pass right code. Work that line out again: up makes y smaller, and the
            player can be placed only on floor.""",
    },
)
