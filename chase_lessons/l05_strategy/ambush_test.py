"""Lesson 05: a first test, of two situations."""

from chase import Cell, Direction, Maze, World
from chase.course import Case, Cases, Edit, Exercise, mistake
from chase.course.answers import judge_test, run_test
from chase.course.drawing import SECOND, draw_cells
from chase.ghost import GhostBody
from chase.targeting import Targeting
from .._kit import Axes, Random, picture
from ._targets import room


def test_ambush(strategy: Targeting) -> None:
    """Pass if the strategy aims four cells ahead of the player, and fail if not."""
    world = World(Maze.load("pocket"))
    ghost = world.ghost("pinky")
    world.player.place((3, 1), Direction.RIGHT)
    assert strategy.choose_target(ghost, world) == (7, 1)
    world.player.place((1, 8), Direction.UP)
    assert strategy.choose_target(ghost, world) == (1, 4)


class Suspect:
    """An ambush that looks so many cells ahead, going across and going up or down."""

    def __init__(self, across: int, down: int) -> None:
        self._across, self._down = across, down

    def choose_target(self, ghost: GhostBody, world: World) -> Cell:
        (x, y), heading = world.player.cell, world.player.heading
        return Cell(x + self._across * heading.dx, y + self._down * heading.dy)


def cases(rng: Random) -> Cases:
    yield Case("A right ambush", subject=Suspect(4, 4), correct=True, heading=Direction.RIGHT)
    for does, across, down, heading in [
        ("only chases the player", 0, 0, Direction.RIGHT),
        ("aims three cells ahead", 3, 3, Direction.RIGHT),
        ("takes left for right", -4, 4, Direction.RIGHT),
        ("takes up for down", 4, -4, Direction.UP),
    ]:
        subject = Suspect(across, down)
        yield Case(f"An ambush that {does}", subject=subject, correct=False, heading=heading)


def draw(ax: Axes, case: Case, result: str) -> None:
    world = World(room(11, 11))
    ghost = world.ghosts.pop(0)
    world.player.place((5, 5), case.heading)
    world.ghosts.clear()
    world.dots.clear()
    picture(world, ax=ax)
    draw_cells(ax, [Suspect(4, 4).choose_target(ghost, world)], SECOND, "✓")
    if not case.correct:
        draw_cells(ax, [case.subject.choose_target(ghost, world)], label="✗")


FIRST, LAST = (f"assert strategy.choose_target(ghost, world) == {c}" for c in [(7, 1), (1, 4)])

EXERCISE = Exercise(
    title="A first test",
    starter='''
        def test_ambush(strategy):
            """Pass if the strategy aims four cells ahead of the player, and fail if not."""
            world = World(Maze.load("pocket"))
            ghost = world.ghost("pinky")
            world.player.place((3, 1), Direction.RIGHT)
            strategy.choose_target(ghost, world)  # this only asks: make it an assert
            ...  # a second situation here
    ''',
    run=run_test,
    judge=judge_test,
    reveal=False,
    hints=[
        "Which cell is four to the right of (3, 1)? Write `assert strategy.choose_target(ghost, "
        "world) == ` and that cell.",
        "One wrong ambush shows only when the player heads up or down. Place the player again, as "
        "in `world.player.place((1, 8), Direction.UP)`, and assert again. Up makes y smaller.",
    ],
    mistakes=[
        mistake("only across", Edit(LAST, "pass")).says(
            "Your test is sound so far, but it asks only while the player heads left or right. "
            "Place the player again, heading up or down, and add a second `assert`."
        ),
        mistake("only up and down", Edit(FIRST, "pass")).says(
            "Your test asks only while the player heads up or down. Each `place` needs an "
            "`assert` of its own, before the player is placed again."
        ),
        mistake("no assert", Edit(FIRST, "pass", LAST, "pass")).says(
            "Your test lets every wrong ambush through. A comparison by itself, a `print` or a "
            "`return` fails nothing: begin the line with `assert`."
        ),
        mistake("objects to a right ambush", Edit("(1, 4)", "(1, 12)")).says(
            "A test must pass right code. Work that line out again: up makes y smaller, and the "
            "player can be placed only on floor.",
            sign=lambda case, got, right: case.correct,
        ),
    ],
)
