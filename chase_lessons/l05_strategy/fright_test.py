"""Lesson 05: a test for a state, judged by the wrong states that it catches."""

from chase import Direction, Maze, World
from chase.course import Case, Cases, mistake, test
from chase.course.answers import on_right_code
from chase.course.drawing import draw_modes
from chase.ghost import Ghost, Touch
from chase.states import ChaseState, FrightenedState, GhostState
from .._kit import Any, Axes, Random


def test_fright(State: type[GhostState]) -> None:
    """Pass if the class keeps all five promises of the frightened state."""
    blinky = World(Maze.load("pocket")).ghost("blinky")
    blinky.place((5, 1), Direction.RIGHT)
    blinky.change_state(State())  # type: ignore[attr-defined]
    assert blinky.heading == Direction.LEFT  # promise 1
    for _ in range(359):  # promises 2 and 3
        blinky.update()
    assert blinky.mode == "frightened"
    blinky.update()
    assert blinky.mode == "scatter"
    blinky.change_state(State())  # type: ignore[attr-defined]
    blinky.update()
    blinky.on_power_pellet()  # promise 4
    for _ in range(359):
        blinky.update()
    assert blinky.mode == "frightened"
    blinky.update()
    assert blinky.mode == "scatter"
    blinky.change_state(State())  # type: ignore[attr-defined]
    assert blinky.on_touch() == Touch.GHOST_EATEN  # promise 5
    assert blinky.mode == "eaten"


def suspect(fault: str) -> type[GhostState]:
    """A frightened state with one fault, or none. All look alike, so only what they do tells."""

    class Suspect(FrightenedState):
        name = "frightened"

        def enter(self, ghost: Ghost) -> None:
            super().enter(ghost)
            self.ticks_left += {"early": -1, "late": 1}.get(fault, 0)
            if fault == "no turn":
                ghost.turn_around()  # a second turn undoes the first

        def update(self, ghost: Ghost) -> None:
            if fault != "endless":
                super().update(ghost)
            if fault == "chase" and ghost.state is not self:
                ghost.change_state(ChaseState())

        def on_power_pellet(self, ghost: Ghost) -> None:
            if fault == "adds":
                self.ticks_left += ghost.rules.fright_ticks
            elif fault != "deaf":
                super().on_power_pellet(ghost)

        def on_touch(self, ghost: Ghost) -> Touch:
            touch = Touch.GHOST_EATEN if fault == "stays" else super().on_touch(ghost)
            return Touch.PLAYER_CAUGHT if fault == "bites" else touch

    return Suspect


def cases(rng: Random) -> Cases:
    yield Case("A right state", subject=suspect(""), correct=True, event="")
    for fault, does, event in [
        ("no turn", "does not turn the ghost round", "turn"),
        ("endless", "never ends", ""),
        ("early", "ends one tick early", "close up"),
        ("late", "ends one tick late", "close up"),
        ("chase", "always goes back to chase, though the schedule says scatter", ""),
        ("deaf", "ignores a second pellet", "pellet"),
        ("adds", "adds a second pellet's time to what is left", "pellet"),
        ("stays", "is still frightened after a touch", "touch"),
        ("bites", "answers a touch with `Touch.PLAYER_CAUGHT`", "touch"),
    ]:
        yield Case(f"A state that {does}", subject=suspect(fault), correct=False, event=event)


def story(state: type[GhostState], event: str) -> list[str]:
    """What there is to see of a frightened ghost, before and after an event or tick by tick."""
    ghost: Any = World(Maze.load("pocket")).ghost("blinky")
    ghost.change_state(state())
    if event == "turn":
        return ["heading left", f"heading {ghost.heading}"]
    if event == "touch":
        return [ghost.mode, ghost.on_touch().name, ghost.mode]
    modes = []
    for tick in range(780 if event == "pellet" else 480):
        if event == "pellet" and tick == 180:
            ghost.on_power_pellet()
        modes.append(ghost.mode)
        ghost.update()
    return modes


def draw(ax: Axes, case: Case, result: str) -> None:
    rows = {"let through": story(case.subject, case.event), "right": story(suspect(""), case.event)}
    units = {
        "turn": "before entering, and after",
        "touch": "before the touch, its answer, and after",
        "pellet": "tick (a second pellet comes at 180)",
        "close up": "ticks after tick 356",
    }
    if case.event == "close up":
        rows = {name: modes[356:364] for name, modes in rows.items()}
    draw_modes(ax, rows, units.get(case.event, "tick"))
    if case.event in ("turn", "touch"):
        ax.set_xticks([])


LOOP = "promises 2 and 3\n        blinky.update()\n    "

EXERCISE = test(
    "Test a state",
    test_fright,
    optional=True,
    starter='''
        def test_fright(State):
            """Pass if the class keeps all five promises of the frightened state."""
            world = World(Maze.load("pocket"))
            blinky = world.ghost("blinky")
            blinky.place((5, 1), Direction.RIGHT)
            blinky.change_state(State())
            assert blinky.heading == Direction.LEFT
            ...  # promises 2 to 5 here
    ''',
    hints=[
        "Take one promise at a time, and begin each with `blinky.change_state(State())`. To let "
        "time pass, call `blinky.update()` in a loop.",
        'Pin a time down from both sides: after 359 updates `blinky.mode` is `"frightened"`, and '
        'after one more it is `"scatter"`.',
        "For the second pellet, let some ticks pass, call `blinky.on_power_pellet()`, and pin down "
        "360 more. For the touch, test both what `blinky.on_touch()` returns and the mode after.",
    ],
    mistakes={
        f"only one side of the boundary | {LOOP}assert -> {LOOP}_ =": """
            You test that the fright is over in time, but not that it lasts until then. Look at the
            mode one tick before the end, too.""",
        "no time before the second pellet | blinky.update()\n    blinky.on_p -> blinky.on_p": """
            A second pellet shows nothing while the timer is still full. Let some ticks pass, give
            the pellet, and then test that the fright outlasts its first 360 ticks.""",
        mistake("objects to a right state | .LEFT -> .RIGHT", sign=on_right_code): """
            A test must pass right code. Is the ghost still frightened at that line? The 360th
            `blinky.update()` ends a fright, and so does a touch: begin the next promise with
            `blinky.change_state(State())`. Keep clear of `world.tick()`, which moves the player
            too.""",
    },
)
