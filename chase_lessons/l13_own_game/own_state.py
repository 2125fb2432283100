"""Lesson 13: a ghost state of one's own."""

from chase import CLASSIC, Maze, World
from chase.contact import ByDistance
from chase.course import Case, Cases
from chase.ghost import Ghost
from chase.states import HuntingState
from .._kit import Any, Random
from ._stories import Story, story


class PantingState(HuntingState):
    """Out of breath: stands still for 60 ticks, and then goes back to the schedule."""

    # answer: your code here: enter, update and speed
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


def run(answer: Any, case: Case) -> Story:
    world = World(Maze.load("pocket"), CLASSIC.but(contact=ByDistance(0)))
    world.tick(case.ticks)
    blinky: Any = world.ghost("blinky")
    blinky.change_state(state := answer())
    seen = []
    for _ in range(70):
        before = blinky.position
        world.tick()
        doing = "panting" if blinky.position == before else "panting, on the move"
        seen.append(doing if blinky.state is state else blinky.mode)
    return {"blinky": seen}


EXERCISE = story(
    "A new state",
    PantingState,
    hints=[
        "`enter(self, ghost)` sets `self.ticks_left` to 60, and `update(self, ghost)` takes 1 "
        "from it.",
        "When that reaches 0, call `ghost.change_state(ghost.scheduled_state())`.",
        "`speed(self, ghost)` returns 0. Without it, the ghost would finish the step that it is "
        "on.",
    ],
    mistakes={
        "it slides on | return 0 -> return 7": """
            The ghost finishes the step that it was on. Give the state a `speed` that returns 0.""",
        "no end | self.ticks_left -= 1 -> pass": """
            It pants for ever. In `update`, count the ticks down, and call `ghost.change_state(...)`
            when they reach 0. By itself, `ghost.scheduled_state()` only makes a state, and changes
            nothing.""",
        "always chase | ghost.scheduled_state() -> ghost.rules.chase_state()": """
            It comes back to chase, though the schedule says scatter. `ghost.scheduled_state()`
            gives whichever is due.""",
    },
)
