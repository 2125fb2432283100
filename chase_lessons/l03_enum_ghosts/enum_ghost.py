"""Lesson 03: a whole ghost in one class, with an enum for its mode."""

import inspect
import re

from chase.course import Case, Edit, mistake
from chase.course.modes import EnumGhost
from .._scripted import EATEN, Film, first_slip, scene, whole_ghost


def starter() -> str:
    """The model answer without its annotations, and with the three events left blank."""
    given = inspect.getsource(EnumGhost).partition("    def on_phase_change")[0]
    given = re.sub(r" -> [^:]+|: (str|World|Sequence\[Direction\])", "", given)
    events = {
        "on_phase_change": "The schedule has gone from scatter to chase, or back.",
        "on_power_pellet": "The player has eaten a power pellet.",
        "on_touch": "The player and this ghost are touching. Return a Touch.",
    }
    blank = '    def {}(self):\n        """{}"""\n        ...  # your code here\n'
    return given + "\n".join(blank.format(*event) for event in events.items())


AGAIN = "self.timer = self.rules.fright_ticks\n        elif self.mode not"
PELLET = "def on_power_pellet(self) -> None:"
PHASE = "self.turn_around()\n            self.set_mode(self.scheduled_mode())"


def on_any_pellet(line: str) -> Edit:
    return Edit(PELLET, f"{PELLET}\n        {line}")


def on_new_phase(mode: str) -> Edit:
    return Edit(PHASE, f"self.turn_around(); self.set_mode({mode})")


def is_a_method(case: Case, got: Film, right: Film) -> bool:
    return "bound method" in first_slip(got, right)[1].mode


SAFE = "not in (Mode.IN_HOUSE, Mode.EATEN)"

EXERCISE = whole_ghost(
    "A whole enum ghost",
    EnumGhost,
    starter=starter(),
    cases=[
        scene("Scatter turns to chase, and back", 50, phases=[12, 25]),
        scene("A pellet while it scatters", 30, pellets=[12]),
        scene("A pellet while it chases", 170, pellets=[12], phases=[5]),
        scene("A second pellet", 110, pellets=[5, 45], fright=50),
        scene("A touch while it scatters", 12, touches=EATEN),
        scene("A touch while it chases", 13, touches=EATEN, phases=[5]),
        scene("A touch while it is blue", 120, pellets=[5], touches=EATEN),
        scene("Its eyes are touched", 25, pellets=[5], touches=[*EATEN, (15, "blinky")]),
        scene("A pellet while it is eyes", 40, pellets=[5, 20], touches=EATEN),
        scene("The phase changes while it is eyes", 40, pellets=[5], touches=EATEN, phases=[12]),
        scene("A touch on its way out of the house", 30, "p", touches=[(20, "pinky")]),
        scene("A pellet while it waits in the house", 90, "i", pellets=[10], delay=30),
        scene("The phase changes while it is in the house", 90, "i", phases=[10], delay=30),
        scene("A maze with no house", 80, stage="########\n#P...b.#\n########"),
    ],
    hints=[
        "Each method is one row of the table of modes. Go along it, and write an `if` for each "
        "thing that is not ignored. Change mode with `self.set_mode(...)`, never `self.mode = `.",
        "`set_mode(Mode.FRIGHTENED)` starts the timer and turns the ghost round. A ghost that is "
        "frightened already needs only `self.timer = self.rules.fright_ticks`.",
        "`on_touch` returns something in every mode. Frightened: `self.set_mode(Mode.EATEN)`, then "
        "`return Touch.GHOST_EATEN`. Scatter and chase: `Touch.PLAYER_CAUGHT`. Else "
        "`Touch.NOTHING`.",
    ],
    mistakes={
        mistake("a second pellet ignored", Edit(AGAIN, "pass\n        elif self.mode not")): """
            A ghost that is blue already gets no more time. Start its timer again.""",
        mistake("a second pellet turns it round", Edit(AGAIN, f"self.turn_around(); {AGAIN}")): """
            `set_mode(Mode.FRIGHTENED)` also turns the ghost round. If it is frightened already,
            only start its timer again.""",
        "eyes frightened | not in (Mode.IN_HOUSE, Mode.EATEN) -> != Mode.IN_HOUSE": """
            A pellet turns your eyes blue again. An eaten ghost ignores pellets.""",
        "frightened in the house | not in (Mode.IN_HOUSE, Mode.EATEN) -> != Mode.EATEN": """
            A frightened ghost may not use the door, so yours is shut in. In the house a ghost
            ignores pellets.""",
        mistake("a pellet frightens every mode", Edit(f"elif self.mode {SAFE}:", "else:")): """
            A pellet must not change the mode of eyes, nor of a ghost in the house.""",
        mistake("the house's timer overwritten", on_any_pellet(AGAIN.splitlines()[0])): """
            In the house, `self.timer` counts the wait, and your pellet sets it. Touch the timer
            only when the ghost is frightened.""",
        "set_mode is bypassed | self.set_mode(Mode.FRIGHTENED) -> self.mode = Mode.FRIGHTENED": """
            A pellet starts no timer and turns nobody round. `set_mode(Mode.FRIGHTENED)` does both,
            and assigning to `self.mode` does neither.""",
        "no turning round | self.turn_around()\n            self.set_mode -> self.set_mode": """
            When the phase changes, a hunting ghost calls `self.turn_around()` too.""",
        mistake("always back to chase", on_new_phase("Mode.CHASE")): """
            A phase change can go either way. `self.scheduled_mode()` says which mode is due.""",
        mistake(
            "scheduled_mode is not called", on_new_phase("self.scheduled_mode"), is_a_method
        ): """
            The mode has become the method itself. Call it: `self.scheduled_mode()`.""",
        "the schedule interrupts | if self.mode in (Mode.SCATTER, Mode.CHASE): -> if True:": """
            Only scatter and chase follow the schedule; the other modes carry on. Test for them with
            `self.mode in (Mode.SCATTER, Mode.CHASE)`.""",
        "deadly eyes | if self.mode in (Mode.IN_HOUSE, Mode.EATEN): -> if False:": """
            Only scatter and chase catch the player. Eyes, and ghosts in the house, return
            `Touch.NOTHING`.""",
        "eaten but still blue | self.set_mode(Mode.EATEN) -> pass": """
            Returning `Touch.GHOST_EATEN` scores the points, but the ghost must change its own mode.
            Otherwise it is eaten again on every tick.""",
        mistake(
            "a test that is always true", on_any_pellet("return self.set_mode('frightened')")
        ): """
            A pellet makes every mode take fright. Mind that `== Mode.SCATTER or Mode.CHASE` is
            always true; the test for either is `self.mode in (Mode.SCATTER, Mode.CHASE)`.""",
    },
)
