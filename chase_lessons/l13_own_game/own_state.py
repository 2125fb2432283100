"""Lesson 13: a ghost state of one's own."""

from chase import CLASSIC, Maze, World
from chase.course import Case, Cases, Edit, Exercise, mistake
from chase.course.drawing import draw_modes
from chase.ghost import Ghost
from chase.states import HuntingState
from .._kit import Any, Axes, Random


class PantingState(HuntingState):
    """Out of breath: stands still for 60 ticks, and then goes back to the schedule."""

    def enter(self, ghost: Ghost) -> None:
        self.ticks_left = 60

    def update(self, ghost: Ghost) -> None:
        self.ticks_left -= 1
        if self.ticks_left == 0:
            ghost.change_state(ghost.scheduled_state())

    def speed(self, ghost: Ghost) -> float:
        return 0


def cases(rng: Random) -> Cases:
    for ticks in (3, 430 + rng.randrange(30)):
        yield Case(f"Blinky starts to pant on tick {ticks}", ticks=ticks)


def run(answer: Any, case: Case) -> list[str]:
    world = World(Maze.load("pocket"), CLASSIC.but(contact=NoContact()))
    world.tick(case.ticks)
    blinky: Any = world.ghost("blinky")
    blinky.change_state(state := answer())
    seen = []
    for _ in range(70):
        before = blinky.position
        world.tick()
        doing = "panting" if blinky.position == before else "panting, on the move"
        seen.append(doing if blinky.state is state else blinky.mode)
    return seen


class NoContact:
    def touching(self, player: Any, ghosts: Any) -> list[Any]:
        return []


def judge(case: Case, got: list[str], right: list[str]) -> str | None:
    for tick, (yours, model) in enumerate(zip(got, right, strict=True), 1):
        if yours != model:
            return f"After {tick} ticks it is `{yours}`, but should be `{model}`."
    return None


def draw(ax: Axes, case: Case, seen: list[str]) -> None:
    draw_modes(ax, {"blinky": seen})


EXERCISE = Exercise(
    title="A new state",
    starter='''
        class PantingState(HuntingState):
            """Out of breath: stands still for 60 ticks, and then goes back to the schedule."""

            ...  # your code here: enter, update and speed
    ''',
    hints=[
        "`enter(self, ghost)` sets `self.ticks_left` to 60, and `update(self, ghost)` takes 1 "
        "from it.",
        "When that reaches 0, call `ghost.change_state(ghost.scheduled_state())`.",
        "`speed(self, ghost)` returns 0. Without it, the ghost would finish the step that it is "
        "on.",
    ],
    mistakes=[
        mistake("it slides on", Edit("return 0", "return 7")).says(
            "The ghost finishes the step that it was on. Give the state a `speed` method that "
            "returns 0."
        ),
        mistake("no end", Edit("self.ticks_left -= 1", "pass")).says(
            "It pants for ever. In `update`, count the ticks down, and call "
            "`ghost.change_state(...)` when they reach 0. By itself, `ghost.scheduled_state()` "
            "only makes a state, and changes nothing."
        ),
        mistake("always chase", Edit("ghost.scheduled_state()", "ghost.rules.chase_state()")).says(
            "It comes back to chase, though the schedule says scatter. `ghost.scheduled_state()` "
            "gives whichever is due."
        ),
    ],
)
