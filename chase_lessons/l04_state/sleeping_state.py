"""Lesson 04: a first small state, which asks for its successors by their roles."""

from chase import states
from chase.course import mistake
from chase.ghost import Ghost
from chase.states import GhostState
from .._scripted import scene, state


class SleepingState(GhostState):
    """Harmless and still, until a new phase or a pellet wakes it."""

    # starts as: # Your code here: one attribute, and two methods.
    caption = "z"

    def on_phase_change(self, ghost: Ghost) -> None:
        ghost.change_state(ghost.scheduled_state())

    def on_power_pellet(self, ghost: Ghost) -> None:
        ghost.change_state(ghost.rules.frightened_state())


class PanicState(states.FrightenedState):
    """Another class in the role of frightened."""


RECAST = "A pellet, under rules in which `PanicState` plays the role of frightened"
ROLE = "ghost.rules.frightened_state()"

EXERCISE = state(
    "A sleeping state",
    SleepingState,
    role="scatter_state",
    mode="sleeping",
    cases=[
        scene("It is touched in its sleep", 10, touches=[(5, "blinky")]),
        scene("The phase changes", 20, phases=[10]),
        scene("A pellet", 21, pellets=[10]),
        scene(RECAST, 22, pellets=[10], frightened_state=PanicState),
    ],
    hints=[
        'The attribute is a line of its own in the class: `caption = "z"`. The methods are '
        "`on_phase_change(self, ghost)` and `on_power_pellet(self, ghost)`.",
        "Each method is one line, `ghost.change_state(...)`. In the brackets goes "
        f"`ghost.scheduled_state()` for the one, and `{ROLE}` for the other.",
    ],
    mistakes={
        f"names the class | {ROLE} -> FrightenedState() | import GhostState -> import *": """
            You name the class of the next state, so yours takes no notice when the rules give that
            role to another class. Ask for `ghost.rules.frightened_state()`.""",
        'no caption | "z" -> ""': 'Put `caption = "z"` in the class, outside any method.',
        "sleeps through the phase | def on_phase_change -> def other": """
            A new phase does not wake your ghost. Is the method spelt `on_phase_change`, and does it
            hand the new state to `ghost.change_state(...)`?""",
        "sleeps through a pellet | def on_power_pellet -> def other": """
            A pellet does not wake your ghost. Is the method spelt `on_power_pellet`, and does it
            hand the new state to `ghost.change_state(...)`?""",
        "turns round | scheduled_state()) -> scheduled_state()); ghost.turn_around()": """
            A hunter turns round at a new phase, but a sleeper only wakes.""",
        mistake("no brackets | frightened_state() -> frightened_state", sign="not its class"): """
            Without brackets the role is a class. Call it, to make a state:
            `ghost.rules.frightened_state()`.""",
    },
)
