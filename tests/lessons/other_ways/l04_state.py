"""Lesson 04: right answers that are written differently, and mutants that do no harm."""

from chase import arcade, states
from chase.course import Edit
from chase.ghost import Ghost
from chase_lessons.l04_state.frightened_state import timer_on

OTHER_WAYS = {
    "blue_in_house": [arcade.BlueInHouseState],
    "change_state": [Ghost.change_state],
    "eyes_state": [
        states.EatenState,
        states.EatenState(),
        Edit("ghost.rules.in_house_state()", "states.InHouseState()"),
    ],
    "frightened_state": [
        states.FrightenedState,
        timer_on("ghost"),
        Edit("ghost.rules.eaten_state()", "states.EatenState()"),
    ],
    "frozen_state": [
        arcade.FrozenState,
        Edit("= 30", "= 0", "-= 1", "+= 1", "<= 0", "== 30", "str(ghost", "(ghost"),
    ],
    "sleeping_state": [
        Edit('caption = "z"', "def enter(self, ghost): self.caption = 'z'"),
        Edit("ghost.scheduled_state()", "ghost.rules.chase_state()"),
    ],
    "mend_test": [
        Edit('"eaten" in modes', 'blue_ghost.mode == "eaten"'),
        Edit("blue_ghost.update()", "blue_ghost.world.tick()"),
    ],
}

HARMLESS = {
    "blue_in_house": {
        "drop: name = ...": "the check knows the state by its class",
        "fright_left = ...": "`update` counts it down to 0 or less before it is read",
    },
    "frightened_state": {
        "drop: look = Look.BLUE": "`update` sets it before the ghost is next drawn"
    },
    "mend_test": {"for _ in range(...):": "no ghost here thaws within a tick of the second"},
}
