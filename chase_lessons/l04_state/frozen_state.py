"""Lesson 04: the frozen mode again, this time as one new class."""

from chase import states
from chase.course import Edit, mistake
from chase.ghost import Ghost, Look
from chase.states import GhostState
from .._scripted import frozen_scenes, scene, state


class FrozenState(GhostState):
    """Just eaten: stands for half a second, showing what it was worth."""

    # starts as: # Your code here.
    look = Look.ICE

    def enter(self, ghost: Ghost) -> None:
        self.ticks_left = 30
        self.caption = str(ghost.world.next_ghost_points)

    def update(self, ghost: Ghost) -> None:
        self.ticks_left -= 1
        if self.ticks_left <= 0:
            ghost.change_state(states.EatenState())

    def speed(self, ghost: Ghost) -> float:
        return 0


BOTH = [(60, "blinky"), (70, "pinky")]
SHARED = ".ticks_left = -> .__class__.ticks_left = | .ticks_left -= -> .__class__.ticks_left -="
CAPTION = "self.caption = str(ghost.world.next_ghost_points)"
COUNT = "self.ticks_left -= 1"

EXERCISE = state(
    "A sixth state",
    FrozenState,
    role="eaten_state",
    mode="frozen",
    equivalents=["chase.arcade:FrozenState"],
    cases=[
        *frozen_scenes(),
        scene("Two ghosts are eaten, one after the other", 110, "bp", pellets=[55], touches=BOTH),
    ],
    hints=[
        "It is a smaller `FrightenedState`: a `look`, an `enter`, an `update` and a `speed`. It "
        "ignores every event, so write nothing for those.",
        f"In `enter`, set `self.ticks_left = 30` and `{CAPTION}`.",
        "In `update`, take 1 off the timer, and at 0 call "
        "`ghost.change_state(states.EatenState())`. `speed` returns 0.",
    ],
    mistakes={
        "freezes again | states.EatenState() -> ghost.rules.eaten_state()": """
            Your ghost never thaws. Does `update` hand over? If it asks for
            `ghost.rules.eaten_state()`, it gets a new `FrozenState`, for that is who plays the role
            now. Name `states.EatenState()` itself.""",
        "slides on | return 0 -> return ghost.rules.ghost_speed": """
            Your frozen ghost slides on to the next cell. Its `speed` should be 0.""",
        f"a timer shared by all ghosts | {SHARED}": """
            One frozen ghost keeps time, but two do not: they share one timer. Keep it on `self`,
            not on the class or in a global.""",
        "always 200 | ghost.world.next_ghost_points -> 200": """
            The second ghost is worth more than the first. Ask `ghost.world.next_ghost_points`.""",
        mistake("the next ghost's points", Edit(COUNT, f"{COUNT}\n        {CAPTION}")): """
            By the time `update` runs, `next_ghost_points` is the price of the next ghost. Read it
            once, in `enter`.""",
        "no points shown | self.caption = str(ghost.world.next_ghost_points) -> pass": """
            The points are missing. Put them in `self.caption`, in `enter`.""",
        "a tick late | <= 0 -> < 0": """
            Your ghost thaws one tick late. Count down first, and stop when you reach 0.""",
        "always back to chase | states.EatenState() -> states.ChaseState()": """
            Your ghost goes straight back to the hunt. It has been eaten, so its eyes must go home
            first: `states.EatenState()`.""",
    },
)
