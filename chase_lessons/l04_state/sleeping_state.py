"""Lesson 04: a first small state, which asks for its successors by their roles."""

from functools import partial

from chase import states
from chase.course import Cases, Edit, mistake
from chase.ghost import Ghost
from chase.states import GhostState
from .._kit import Random, crashes_with
from .._scripted import film_state, ghost_exercise, random_scenes, scene


class SleepingState(GhostState):
    """Harmless and still, until a new phase or a pellet wakes it."""

    caption = "z"

    def on_phase_change(self, ghost: Ghost) -> None:
        ghost.change_state(ghost.scheduled_state())

    def on_power_pellet(self, ghost: Ghost) -> None:
        ghost.change_state(ghost.rules.frightened_state())


class PanicState(states.FrightenedState):
    """Another class in the role of frightened."""


def cases(rng: Random) -> Cases:
    yield scene("It is touched in its sleep", 10, touches=[(5, "blinky")])
    yield scene("The phase changes", 20, phases=[10])
    yield scene("A pellet", 21, pellets=[10])
    title = "A pellet, under rules in which `PanicState` plays the role of frightened"
    yield scene(title, 22, pellets=[10], frightened_state=PanicState)
    yield from random_scenes(rng)


ROLE = "ghost.rules.frightened_state()"

EXERCISE = ghost_exercise(
    title="A sleeping state",
    starter='''
        class SleepingState(GhostState):
            """Harmless and still, until a new phase or a pellet wakes it."""

            # Your code here: one attribute, and two methods.
    ''',
    run=partial(film_state, role="scatter_state", name="sleeping"),
    hints=[
        'The attribute is a line of its own in the class: `caption = "z"`. The methods are '
        "`on_phase_change(self, ghost)` and `on_power_pellet(self, ghost)`.",
        "Each method is one line, `ghost.change_state(...)`. In the brackets goes "
        f"`ghost.scheduled_state()` for the one, and `{ROLE}` for the other.",
    ],
    mistakes=[
        mistake(
            "names the class",
            Edit(ROLE, "FrightenedState()", "import GhostState", "import *"),
        ).says(
            "You name the class of the next state, so yours takes no notice when the rules give "
            f"that role to another class. Ask for `{ROLE}`."
        ),
        mistake("no caption", Edit('"z"', '""')).says(
            'Put `caption = "z"` in the class, outside any method.'
        ),
        mistake("sleeps through the phase", Edit("def on_phase_change", "def other")).says(
            "A new phase does not wake your ghost. Is the method spelt `on_phase_change`, and does "
            "it hand the new state to `ghost.change_state(...)`?"
        ),
        mistake("sleeps through a pellet", Edit("def on_power_pellet", "def other")).says(
            "A pellet does not wake your ghost. Is the method spelt `on_power_pellet`, and does it "
            "hand the new state to `ghost.change_state(...)`?"
        ),
        mistake(
            "turns round",
            Edit(
                "ghost.change_state(ghost.sch", "ghost.turn_around(); ghost.change_state(ghost.sch"
            ),
        ).says("A hunter turns round at a new phase, but a sleeper only wakes."),
        mistake("no brackets", Edit(ROLE, "ghost.rules.frightened_state")).says(
            f"Without brackets the role is a class. Call it, to make a state: `{ROLE}`.",
            sign=crashes_with("not its class"),
        ),
    ],
)
