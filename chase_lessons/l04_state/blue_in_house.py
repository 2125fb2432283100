"""Lesson 04: a pellet frightens the ghosts in the house too."""

from functools import partial

from chase import states
from chase.course import Cases, Edit, mistake
from chase.ghost import Ghost, Look
from .._kit import Random
from .._scripted import film_state, ghost_exercise, random_scenes, scene


class BlueInHouseState(states.InHouseState):
    """In the house, where a pellet frightens too."""

    name = "in house"
    fright_left = 0

    def on_power_pellet(self, ghost: Ghost) -> None:
        self.fright_left = ghost.rules.fright_ticks

    def update(self, ghost: Ghost) -> None:
        self.fright_left -= 1
        self.is_frightened = self.fright_left > 0
        if self.is_frightened:
            self.look = Look.FLASHING if self.fright_left <= 120 else Look.BLUE
        else:
            self.look = Look.NORMAL
        super().update(ghost)

    def come_out(self, ghost: Ghost) -> None:
        if self.is_frightened:
            frightened = states.FrightenedState()
            ghost.change_state(frightened)
            frightened.ticks_left = self.fright_left
        else:
            super().come_out(ghost)


def cases(rng: Random) -> Cases:
    yield scene("No pellet", 55, "p")
    yield scene("A pellet while it waits", 60, "i", pellets=[10], delay=100)
    yield scene("The fright ends while it waits", 110, "i", pellets=[10], fright=30, delay=50)
    yield scene("A second pellet while it waits", 111, "i", pellets=[10, 30], fright=30)
    yield scene("It comes out blue", 112, "p", pellets=[10], fright=80)
    yield scene("Two ghosts wait", 100, "pi", pellets=[5], fright=40)
    yield scene("It comes out during chase", 56, "p", phases=[5])
    # No phases: `is_frightened` may be set by the pellet or by the next `update`, and the schedule
    # would stop a tick sooner or later.
    yield from random_scenes(rng, phases=0)


START = "self.fright_left = ghost.rules.fright_ticks"
HAND_OVER = "frightened.ticks_left = self.fright_left"

EXERCISE = ghost_exercise(
    title="Blue in the house",
    optional=True,
    starter='''
        class BlueInHouseState(states.InHouseState):
            """In the house, where a pellet frightens too."""

            name = "in house"
            fright_left = 0  # a second timer: `ticks_left` counts the wait

            # Your code here: on_power_pellet, update and come_out.
    ''',
    run=partial(film_state, role="in_house_state", name="in house"),
    hints=[
        "Stay in this state, and only look frightened. `on_power_pellet` sets `self.fright_left`. "
        "Leave `self.ticks_left` alone.",
        "`update` takes 1 off `fright_left`, sets `self.is_frightened` and `self.look` from what "
        "is left, and then calls `super().update(ghost)` so that the wait goes on.",
        "In `come_out`, if frightened: make `frightened = states.FrightenedState()`, change to it, "
        f"and after that set `{HAND_OVER}`. Otherwise `super().come_out(ghost)`.",
    ],
    mistakes=[
        mistake(
            "leaves the house state", Edit(START, "ghost.change_state(states.FrightenedState())")
        ).says(
            "A `FrightenedState` may not use the door and knows nothing of the wait. Stay in this "
            "state until `come_out`, and change only how it looks."
        ),
        mistake(
            "the wait is overwritten",
            Edit(START, START + "\n        self.ticks_left = self.fright_left"),
        ).says(
            "Your pellet changes how long the ghost waits. `ticks_left` belongs to the wait; the "
            "fright needs its own timer."
        ),
        mistake("never comes out", Edit("super().update(ghost)", "pass")).says(
            "Your `update` has replaced the one that counts down the wait. Call "
            "`super().update(ghost)` too."
        ),
        mistake(
            "comes out hunting",
            Edit(
                "if self.is_frightened:\n            frightened",
                "if False:\n            frightened",
            ),
        ).says(
            "Your blue ghost turns deadly at the door. Override `come_out`, to hand over to a "
            "`FrightenedState` while there is time left."
        ),
        mistake("comes out with a full timer", Edit(HAND_OVER, "pass")).says(
            "The fright starts afresh at the door. Set the new state's timer, which is "
            "`ghost.state.ticks_left` and not `self.ticks_left`. Do so after `change_state`, "
            "because `enter` fills it."
        ),
        mistake("stays blue", Edit("self.look = Look.NORMAL", "pass")).says(
            "The time is up, but your ghost still looks frightened. Set `self.look` back to "
            "`Look.NORMAL`."
        ),
        mistake(
            "a second pellet ignored",
            Edit(START, "if self.fright_left <= 0:\n            " + START),
        ).says(
            "A ghost that is blue already gets no more time. Every pellet starts the timer again."
        ),
    ],
)
