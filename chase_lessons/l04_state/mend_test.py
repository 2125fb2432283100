"""Lesson 04: a test that `FrozenState` broke. Mend it without blunting it."""

from collections.abc import Callable
from functools import partial

from chase import CLASSIC, Maze, World, states
from chase.arcade import FrozenState
from chase.course import Case, Cases, mistake, test
from chase.course.drawing import draw_modes
from chase.ghost import Ghost, GhostBody, Touch
from .._kit import Any, Axes, Random


def test_an_eaten_ghost(blue_ghost: GhostBody) -> None:
    """It scores once, does no harm, and is on its way home within a second."""
    assert blue_ghost.on_touch() == Touch.GHOST_EATEN
    # starts as: assert blue_ghost.mode == "eaten"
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
    def ghost(title: str, *frozen: Any, **changes: Any) -> Case:
        changes |= {"eaten_state": partial(FrozenFor, *frozen)} if frozen else {}
        correct = title.startswith("A right")
        return Case(title, subject=blue_ghost(**changes), correct=correct, changes=changes)

    yield ghost("A right ghost, which is eyes at once")
    yield ghost("A right ghost, frozen for half a second", eaten_state=FrozenState)
    yield ghost("A right ghost, frozen for 50 ticks", 50)
    yield ghost("A ghost that never thaws", 10**9)
    yield ghost("A ghost that thaws after 3 seconds", 180)
    yield ghost("A ghost that scores no points", frightened_state=Worthless)
    yield ghost("A ghost that catches the player while frozen", 30, Touch.PLAYER_CAUGHT)
    yield ghost("A ghost that can be eaten again while frozen", 30, Touch.GHOST_EATEN)


def objects(frozen: bool) -> Callable[[Case, Any, Any], bool]:
    """The sign of a test that fails only the right ghosts that freeze, or only the other."""
    return lambda case, got, right: case.correct and bool(case.changes) == frozen


def draw(ax: Axes, case: Case, verdict: str) -> None:
    ghost = blue_ghost(**case.changes)
    first, second = ghost.on_touch(), ghost.on_touch()
    modes = []
    for _ in range(70):
        modes.append(ghost.mode)
        ghost.update()
    draw_modes(ax, {"mode": modes}, f"tick\ntwo touches: {first.name}, {second.name}")
    ax.set_ylabel(f"the test {verdict}")


FROZEN = "assert blue_ghost.mode == 'frozen'"

EXERCISE = test(
    "Mend the test",
    test_an_eaten_ghost,
    judge=lambda case, got, right: None if got == right else "Your test lets it through.",
    reveal=True,
    hints=[
        "The docstring makes three promises. The first `assert` covers one. The second demands "
        "more than was promised: eyes at once.",
        "Touch the ghost a second time, straight away. What should `on_touch()` return now?",
        "Call `blue_ghost.update()` 60 times in a loop, and only then assert that its `mode` is "
        '`"eaten"`.',
    ],
    mistakes={
        "the failing line is deleted | == Touch.NOTHING -> | in modes ->": """
            Your test sees nothing that happens after the first touch. It should still see the
            ghost do no harm, and set off for home.""",
        'never waits for the eyes | assert "eaten" in modes -> pass': """
            Your test would not notice a ghost that stays frozen. Let a second pass, then look at
            its mode.""",
        "no second touch | assert blue_ghost.on_touch() == Touch.NOTHING -> pass": """
            Your test lets through a ghost that is not harmless. Touch it again, straight away, and
            test what comes of that.""",
        mistake(f"tied to the new design | modes = -> {FROZEN}; modes =", sign=objects(False)): """
            Now your test insists on a frozen state, which is no more promised than its absence was.
            Test what both designs must do.""",
        mistake("too impatient | range(60) -> range(31)", sign=objects(True)): """
            The promise is a second, which is 60 ticks. Your test gives up sooner. Look at the mode
            after the loop of updates, and not inside it.""",
        "may score twice | == Touch.NOTHING -> != Touch.PLAYER_CAUGHT": """
            It scores only once. A second touch must come to `Touch.NOTHING`, and nothing else.""",
    },
)
