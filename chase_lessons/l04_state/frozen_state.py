"""Lesson 04: the frozen mode again, this time as one new class."""

from functools import partial

from chase import states
from chase.course import Cases, Edit, mistake
from chase.ghost import Ghost, Look
from chase.states import GhostState
from .._kit import Random
from .._scripted import film_state, ghost_exercise, random_scenes, scene


class FrozenState(GhostState):
    """Just eaten: stands for half a second, showing what it was worth."""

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


def cases(rng: Random) -> Cases:
    eaten, both = [(10, "blinky")], [(60, "blinky"), (70, "pinky")]
    yield scene("It is eaten", 55, pellets=[5], touches=eaten)
    yield scene("It is touched while frozen", 56, pellets=[5], touches=[*eaten, (20, "blinky")])
    yield scene("A pellet while it is frozen", 60, pellets=[5, 25], touches=eaten)
    yield scene("The phase changes while it is frozen", 60, pellets=[5], touches=eaten, phases=[20])
    yield scene("Two ghosts are eaten, one after the other", 110, "bp", pellets=[55], touches=both)
    yield from random_scenes(rng)


CAPTION = "self.caption = str(ghost.world.next_ghost_points)"
COUNT = "self.ticks_left -= 1"

EXERCISE = ghost_exercise(
    title="A sixth state",
    starter='''
        class FrozenState(GhostState):
            """Just eaten: stands for half a second, showing what it was worth."""

            # Your code here.
    ''',
    run=partial(film_state, role="eaten_state", name="frozen"),
    hints=[
        "It is a smaller `FrightenedState`: a `look`, an `enter`, an `update` and a `speed`. It "
        "ignores every event, so write nothing for those.",
        f"In `enter`, set `self.ticks_left = 30` and `{CAPTION}`.",
        "In `update`, take 1 off the timer, and at 0 call "
        "`ghost.change_state(states.EatenState())`. `speed` returns 0.",
    ],
    mistakes=[
        mistake("freezes again", Edit("states.EatenState()", "ghost.rules.eaten_state()")).says(
            "Your ghost never thaws. Does `update` hand over? If it asks for "
            "`ghost.rules.eaten_state()`, it gets a new `FrozenState`, for that is who plays the "
            "role now. Name `states.EatenState()` itself."
        ),
        mistake("slides on", Edit("return 0", "return ghost.rules.ghost_speed")).says(
            "Your frozen ghost slides on to the next cell. Its `speed` should be 0."
        ),
        mistake(
            "a timer shared by all ghosts",
            Edit(
                *("self.ticks_left = 30", "type(self).ticks_left = 30"),
                *(COUNT, "type(self).ticks_left -= 1"),
            ),
        ).says(
            "One frozen ghost keeps time, but two do not: they share one timer. Keep it on "
            "`self`, not on the class or in a global."
        ),
        mistake("always 200", Edit("ghost.world.next_ghost_points", "200")).says(
            "The second ghost is worth more than the first. Ask `ghost.world.next_ghost_points`."
        ),
        mistake("the next ghost's points", Edit(COUNT, f"{COUNT}\n        {CAPTION}")).says(
            "By the time `update` runs, `next_ghost_points` is the price of the next ghost. Read "
            "it once, in `enter`."
        ),
        mistake("no points shown", Edit(CAPTION, "pass")).says(
            "The points are missing. Put them in `self.caption`, in `enter`."
        ),
        mistake("a tick late", Edit("<= 0", "< 0")).says(
            "Your ghost thaws one tick late. Count down first, and stop when you reach 0."
        ),
        mistake("always back to chase", Edit("states.EatenState()", "states.ChaseState()")).says(
            "Your ghost goes straight back to the hunt. It has been eaten, so its eyes must go "
            "home first: `states.EatenState()`."
        ),
    ],
)
