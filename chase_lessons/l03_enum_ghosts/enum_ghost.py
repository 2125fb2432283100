"""Lesson 03: a whole ghost in one class, with an enum for its mode."""

import inspect
import re
from collections.abc import Sequence
from enum import StrEnum

from chase import Direction, World
from chase.course import Cases, Edit, mistake
from chase.ghost import GhostBody, Look, Touch
from chase.schedule import Phase
from .._kit import Random
from .._scripted import first_slip, ghost_exercise, random_scenes, scene


class Mode(StrEnum):
    IN_HOUSE = "in house"
    SCATTER = "scatter"
    CHASE = "chase"
    FRIGHTENED = "frightened"
    EATEN = "eaten"


class EnumGhost(GhostBody):
    mode: str = Mode.IN_HOUSE

    def __init__(self, world: World, name: str) -> None:
        super().__init__(world, name)
        self.timer = self.house_ticks
        if not self.is_indoors:
            self.set_mode(self.scheduled_mode())

    def scheduled_mode(self) -> Mode:
        return Mode.SCATTER if self.world.phase == Phase.SCATTER else Mode.CHASE

    def set_mode(self, mode: str) -> None:
        self.mode = mode
        if mode == Mode.FRIGHTENED:
            self.timer = self.rules.fright_ticks
            self.turn_around()
        elif mode == Mode.IN_HOUSE:
            self.timer = 0

    def update(self) -> None:
        self.run_timer()
        self.move(self.speed())

    def run_timer(self) -> None:
        self.timer -= 1
        if self.mode == Mode.FRIGHTENED and self.timer <= 0:
            self.set_mode(self.scheduled_mode())

    def speed(self) -> float:
        if self.mode == Mode.IN_HOUSE:
            return self.rules.house_speed if self.timer < 0 else 0
        if self.mode == Mode.FRIGHTENED:
            return self.rules.frightened_speed
        if self.mode == Mode.EATEN:
            return self.rules.eyes_speed
        return self.rules.ghost_speed

    def choose_from(self, options: Sequence[Direction]) -> Direction | None:
        if self.mode == Mode.IN_HOUSE:
            return self.leave_house(options)
        if self.mode == Mode.SCATTER:
            return self.head_for(self.corner, options)
        if self.mode == Mode.FRIGHTENED:
            return self.flee(options)
        if self.mode == Mode.EATEN:
            return self.go_home(options)
        return self.chase(options)

    def on_arrive(self) -> None:
        if self.mode == Mode.IN_HOUSE and not self.is_indoors:
            self.set_mode(self.scheduled_mode())
        elif self.mode == Mode.EATEN and self.cell == self.home:
            self.set_mode(Mode.IN_HOUSE)

    @property
    def look(self) -> Look:
        if self.mode == Mode.FRIGHTENED:
            return Look.FLASHING if self.timer <= 120 else Look.BLUE
        if self.mode == Mode.EATEN:
            return Look.EYES
        return Look.NORMAL

    @property
    def is_frightened(self) -> bool:
        return self.mode == Mode.FRIGHTENED

    @property
    def may_use_door(self) -> bool:
        return self.mode in (Mode.IN_HOUSE, Mode.EATEN)

    @property
    def may_turn_back(self) -> bool:
        return self.mode == Mode.IN_HOUSE

    def on_phase_change(self) -> None:
        if self.mode in (Mode.SCATTER, Mode.CHASE):
            self.turn_around()
            self.set_mode(self.scheduled_mode())

    def on_power_pellet(self) -> None:
        if self.mode == Mode.FRIGHTENED:
            self.timer = self.rules.fright_ticks
        elif self.mode not in (Mode.IN_HOUSE, Mode.EATEN):
            self.set_mode(Mode.FRIGHTENED)

    def on_touch(self) -> Touch:
        if self.mode == Mode.FRIGHTENED:
            self.set_mode(Mode.EATEN)
            return Touch.GHOST_EATEN
        if self.mode in (Mode.IN_HOUSE, Mode.EATEN):
            return Touch.NOTHING
        return Touch.PLAYER_CAUGHT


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


def cases(rng: Random) -> Cases:
    eaten = [(10, "blinky")]
    yield scene("Scatter turns to chase, and back", 50, phases=[12, 25])
    yield scene("A pellet while it scatters", 30, pellets=[12])
    yield scene("A pellet while it chases", 170, pellets=[12], phases=[5])
    yield scene("A second pellet", 110, pellets=[5, 45], fright=50)
    yield scene("A touch while it scatters", 12, touches=eaten)
    yield scene("A touch while it chases", 13, touches=eaten, phases=[5])
    yield scene("A touch while it is blue", 120, pellets=[5], touches=eaten)
    yield scene("Its eyes are touched", 25, pellets=[5], touches=[*eaten, (15, "blinky")])
    yield scene("A pellet while it is eyes", 40, pellets=[5, 20], touches=eaten)
    yield scene("The phase changes while it is eyes", 40, pellets=[5], touches=eaten, phases=[12])
    yield scene("A touch on its way out of the house", 30, "p", touches=[(20, "pinky")])
    yield scene("A pellet while it waits in the house", 90, "i", pellets=[10], delay=30)
    yield scene("The phase changes while it is in the house", 90, "i", phases=[10], delay=30)
    yield scene("A maze with no house", 80, stage="########\n#P...b.#\n########")
    yield from random_scenes(rng)


AGAIN = "            self.timer = self.rules.fright_ticks\n        elif self.mode not in"
SAFE = "not in (Mode.IN_HOUSE, Mode.EATEN)"
HARMLESS = "if self.mode in (Mode.IN_HOUSE, Mode.EATEN):"

EXERCISE = ghost_exercise(
    title="A whole enum ghost",
    name="EnumGhost",
    starter=starter(),
    hints=[
        "Each method is one row of the table of modes. Go along it, and write an `if` for each "
        "thing that is not ignored. Change mode with `self.set_mode(...)`, never `self.mode = `.",
        "`set_mode(Mode.FRIGHTENED)` starts the timer and turns the ghost round. A ghost that is "
        "frightened already needs only `self.timer = self.rules.fright_ticks`.",
        "`on_touch` returns something in every mode. Frightened: `self.set_mode(Mode.EATEN)`, then "
        "`return Touch.GHOST_EATEN`. Scatter and chase: `Touch.PLAYER_CAUGHT`. Else "
        "`Touch.NOTHING`.",
    ],
    mistakes=[
        mistake(
            "a second pellet ignored",
            Edit(AGAIN, "            pass\n        elif self.mode not in"),
        ).says("A ghost that is blue already gets no more time. Start its timer again."),
        mistake(
            "a second pellet turns it round",
            Edit(
                AGAIN, "            self.set_mode(Mode.FRIGHTENED)\n        elif self.mode not in"
            ),
        ).says(
            "`set_mode(Mode.FRIGHTENED)` also turns the ghost round. If it is frightened already, "
            "only start its timer again."
        ),
        mistake("eyes frightened", Edit(SAFE, "!= Mode.IN_HOUSE")).says(
            "A pellet turns your eyes blue again. An eaten ghost ignores pellets."
        ),
        mistake("frightened in the house", Edit(SAFE, "!= Mode.EATEN")).says(
            "A frightened ghost may not use the door, so yours is shut in. In the house a ghost "
            "ignores pellets."
        ),
        mistake("a pellet frightens every mode", Edit(f"elif self.mode {SAFE}:", "else:")).says(
            "A pellet must not change the mode of eyes, nor of a ghost in the house."
        ),
        mistake(
            "the house's timer overwritten",
            Edit(
                "def on_power_pellet(self) -> None:",
                "def on_power_pellet(self):\n        self.timer = self.rules.fright_ticks",
            ),
        ).says(
            "In the house, `self.timer` counts the wait, and your pellet sets it. Touch the timer "
            "only when the ghost is frightened."
        ),
        mistake(
            "set_mode is bypassed",
            Edit("self.set_mode(Mode.FRIGHTENED)", "self.mode = Mode.FRIGHTENED"),
        ).says(
            "Did you write `self.mode = Mode.FRIGHTENED`? That starts no timer and turns nobody "
            "round. Call `set_mode`."
        ),
        mistake(
            "no turning round",
            Edit("self.turn_around()\n            self.set_mode", "self.set_mode"),
        ).says("When the phase changes, a hunting ghost calls `self.turn_around()` too."),
        mistake(
            "always back to chase",
            Edit(
                "self.turn_around()\n            self.set_mode(self.scheduled_mode())",
                "self.turn_around()\n            self.set_mode(Mode.CHASE)",
            ),
        ).says("A phase change can go either way. `self.scheduled_mode()` says which mode is due."),
        mistake(
            "scheduled_mode is not called",
            Edit(
                "self.turn_around()\n            self.set_mode(self.scheduled_mode())",
                "self.turn_around()\n            self.set_mode(self.scheduled_mode)",
            ),
        ).says(
            "The mode has become the method itself. Call it: `self.scheduled_mode()`.",
            sign=lambda case, got, right: "bound method" in first_slip(got, right)[1].mode,
        ),
        mistake(
            "the schedule interrupts",
            Edit("if self.mode in (Mode.SCATTER, Mode.CHASE):", "if True:"),
        ).says(
            "Only scatter and chase follow the schedule; the other modes carry on. Test for them "
            "with `self.mode in (Mode.SCATTER, Mode.CHASE)`."
        ),
        mistake("deadly eyes", Edit(HARMLESS, "if False:")).says(
            "Only scatter and chase catch the player. Eyes, and ghosts in the house, return "
            "`Touch.NOTHING`."
        ),
        mistake("eaten but still blue", Edit("self.set_mode(Mode.EATEN)", "pass")).says(
            "Returning `Touch.GHOST_EATEN` scores the points, but the ghost must change its own "
            "mode. Otherwise it is eaten again on every tick."
        ),
        mistake(
            "a test that is always true",
            Edit(
                "def on_power_pellet(self) -> None:",
                "def on_power_pellet(self):\n        return self.set_mode(Mode.FRIGHTENED)",
            ),
        ).says(
            "A pellet makes every mode take fright. Did you write `== Mode.SCATTER or Mode.CHASE`? "
            "That is always true. Write `self.mode in (Mode.SCATTER, Mode.CHASE)`."
        ),
    ],
)
