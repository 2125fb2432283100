"""Lesson 04: a test that `FrozenState` broke. Mend it without blunting it."""

from chase import CLASSIC, Maze, World, states
from chase.arcade import FrozenState
from chase.course import Case, Cases, Edit, Exercise, mistake
from chase.course.answers import run_test
from chase.course.drawing import draw_modes
from chase.ghost import Ghost, GhostBody, Touch
from .._kit import Any, Axes, Random


def test_an_eaten_ghost(blue_ghost: GhostBody) -> None:
    """It scores once, does no harm, and is on its way home within a second."""
    assert blue_ghost.on_touch() == Touch.GHOST_EATEN
    assert blue_ghost.on_touch() == Touch.NOTHING
    modes = []
    for _ in range(60):
        blue_ghost.update()
        modes.append(blue_ghost.mode)
    assert "eaten" in modes


class FrozenFor(FrozenState):
    name = "frozen"

    def __init__(self, ticks: int, touch: Touch = Touch.NOTHING) -> None:
        self.ticks, self.touch = ticks, touch

    def enter(self, ghost: Ghost) -> None:
        self.ticks_left = self.ticks

    def on_touch(self, ghost: Ghost) -> Touch:
        return self.touch


class Worthless(states.FrightenedState):
    name = "frightened"

    def on_touch(self, ghost: Ghost) -> Touch:
        super().on_touch(ghost)
        return Touch.NOTHING


def blue_ghost(**changes: Any) -> GhostBody:
    """A frightened ghost, more than a second's flight from its home and from the player."""
    maze = Maze.parse(f"{'#' * 45}\n#b{'.' * 41}P#\n{'#' * 45}")
    ghost = World(maze, CLASSIC.but(**changes)).ghost("blinky")
    ghost.place((22, 1))
    ghost.on_power_pellet()
    return ghost


def cases(rng: Random) -> Cases:
    ghosts: list[tuple[str, bool, dict[str, Any]]] = [
        ("A right ghost, which is eyes at once", True, {}),
        ("A right ghost, frozen for half a second", True, {"eaten_state": FrozenState}),
        ("A right ghost, frozen for 50 ticks", True, {"eaten_state": lambda: FrozenFor(50)}),
        ("A ghost that never thaws", False, {"eaten_state": lambda: FrozenFor(10**9)}),
        ("A ghost that thaws after 3 seconds", False, {"eaten_state": lambda: FrozenFor(180)}),
        ("A ghost that scores no points", False, {"frightened_state": Worthless}),
        (
            "A ghost that catches the player while frozen",
            False,
            {"eaten_state": lambda: FrozenFor(30, Touch.PLAYER_CAUGHT)},
        ),
        (
            "A ghost that can be eaten again while frozen",
            False,
            {"eaten_state": lambda: FrozenFor(30, Touch.GHOST_EATEN)},
        ),
    ]
    for title, correct, changes in ghosts:
        yield Case(title, subject=blue_ghost(**changes), correct=correct, changes=changes)


def judge(case: Case, got: str, right: str) -> str | None:
    return None if got == right else "Your test lets it through."


def draw(ax: Axes, case: Case, verdict: str) -> None:
    ghost = blue_ghost(**case.changes)
    first, second = ghost.on_touch(), ghost.on_touch()
    modes = []
    for _ in range(70):
        modes.append(ghost.mode)
        ghost.update()
    draw_modes(ax, {"mode": modes}, f"tick\ntwo touches: {first.name}, {second.name}")
    ax.set_ylabel(f"the test {verdict}")


EXERCISE = Exercise(
    title="Mend the test",
    starter='''
        def test_an_eaten_ghost(blue_ghost):
            """It scores once, does no harm, and is on its way home within a second."""
            assert blue_ghost.on_touch() == Touch.GHOST_EATEN
            assert blue_ghost.mode == "eaten"
    ''',
    run=run_test,
    hints=[
        "The docstring makes three promises. The first `assert` covers one. The second demands "
        "more than was promised: eyes at once.",
        "Touch the ghost a second time, straight away. What should `on_touch()` return now?",
        "Call `blue_ghost.update()` 60 times in a loop, and only then assert that its `mode` is "
        '`"eaten"`.',
    ],
    mistakes=[
        mistake(
            "the failing line is deleted",
            Edit(
                'assert "eaten" in modes',
                "pass",
                "assert blue_ghost.on_touch() == Touch.NOTHING",
                "pass",
            ),
        ).says(
            "Deleting the line that fails makes a test pass, and makes it blind. It should still "
            "see the ghost set off for home."
        ),
        mistake("never waits for the eyes", Edit('assert "eaten" in modes', "pass")).says(
            "Your test would not notice a ghost that stays frozen. Let a second pass, then look at "
            "its mode."
        ),
        mistake(
            "no second touch", Edit("assert blue_ghost.on_touch() == Touch.NOTHING", "pass")
        ).says(
            "Your test never asks whether the ghost is harmless. Touch it again, straight away."
        ),
        mistake(
            "tied to the new design",
            Edit("    modes = []", '    assert blue_ghost.mode == "frozen"\n    modes = []'),
        ).says(
            "Now your test insists on a frozen state, which is no more promised than its absence "
            "was. Test what both designs must do.",
            sign=lambda case, got, right: case.correct and not case.changes,
        ),
        mistake("too impatient", Edit("range(60)", "range(31)")).says(
            "The promise is a second, which is 60 ticks. Your test gives up sooner. Look at the "
            "mode after the loop of updates, and not inside it.",
            sign=lambda case, got, right: case.correct and bool(case.changes),
        ),
        mistake("may score twice", Edit("== Touch.NOTHING", "!= Touch.PLAYER_CAUGHT")).says(
            "It scores only once. A second touch must come to `Touch.NOTHING`, and nothing else."
        ),
    ],
)
