"""Lesson 04: a pellet frightens the ghosts in the house too."""

from functools import partial

from chase import states
from chase.ghost import Ghost, Look
from .._scripted import random_scenes, scene, state


class BlueInHouseState(states.InHouseState):
    """In the house, where a pellet frightens too."""

    name = "in house"
    fright_left = 0  # a second timer: `ticks_left` counts the wait

    # starts as: # Your code here: on_power_pellet, update and come_out.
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


START = "self.fright_left = ghost.rules.fright_ticks"
HAND_OVER = "frightened.ticks_left = self.fright_left"

EXERCISE = state(
    "Blue in the house",
    BlueInHouseState,
    optional=True,
    role="in_house_state",
    mode="in house",
    equivalents=["chase.arcade:BlueInHouseState"],
    cases=[
        scene("No pellet", 55, "p"),
        scene("A pellet while it waits", 60, "i", pellets=[10], delay=100),
        scene("The fright ends while it waits", 110, "i", pellets=[10], fright=30, delay=50),
        scene("A second pellet while it waits", 111, "i", pellets=[10, 30], fright=30),
        scene("It comes out blue", 112, "p", pellets=[10], fright=80),
        scene("Two ghosts wait", 100, "pi", pellets=[5], fright=40),
        scene("It comes out during chase", 56, "p", phases=[5]),
    ],
    # No phases: `is_frightened` may be set by the pellet or by the next `update`, and the schedule
    # would stop a tick sooner or later.
    generated=partial(random_scenes, phases=0),
    hints=[
        "Stay in this state, and only look frightened. `on_power_pellet` sets `self.fright_left`. "
        "Leave `self.ticks_left` alone.",
        "`update` takes 1 off `fright_left`, sets `self.is_frightened` and `self.look` from what "
        "is left, and then calls `super().update(ghost)` so that the wait goes on.",
        "In `come_out`, if frightened: make `frightened = states.FrightenedState()`, change to it, "
        f"and after that set `{HAND_OVER}`. Otherwise `super().come_out(ghost)`.",
    ],
    mistakes={
        f"leaves the house state | {START} -> ghost.change_state(states.FrightenedState())": """
            A `FrightenedState` may not use the door and knows nothing of the wait. Stay in this
            state until `come_out`, and change only how it looks.""",
        "the wait is overwritten | = ghost.rules -> = self.ticks_left = ghost.rules": """
            Your pellet changes how long the ghost waits. `ticks_left` belongs to the wait; the
            fright needs its own timer.""",
        "never comes out | super().update(ghost) -> pass": """
            The wait never ends. It is the parent's `update` that counts it down, so yours has to
            reach `super().update(ghost)`.""",
        "comes out hunting | self.is_frightened:\n            fri -> False:\n            fri": """
            Your blue ghost turns deadly at the door. Override `come_out`, to hand over to a
            `FrightenedState` while there is time left.""",
        "comes out with a full timer | frightened.ticks_left = self.fright_left -> pass": """
            The fright starts afresh at the door. Set the new state's timer, which is
            `ghost.state.ticks_left` and not `self.ticks_left`. Do so after `change_state`, because
            `enter` fills it.""",
        "stays blue | self.look = Look.NORMAL -> pass": """
            The time is up, but your ghost still looks frightened. Set `self.look` back to
            `Look.NORMAL`.""",
        f"a second pellet ignored | {START} -> if self.fright_left <= 0: {START}": """
            A ghost that is blue already gets no more time. Every pellet starts the timer again.""",
    },
)
