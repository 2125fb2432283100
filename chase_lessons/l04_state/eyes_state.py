"""Lesson 04: move the eaten mode out into a class."""

from collections.abc import Sequence

from chase import Direction, arcade, states  # noqa: F401 (an answer may use `states`)
from chase.course import mistake
from chase.ghost import Ghost, Look
from chase.states import GhostState
from .._scripted import EATEN, scene, state


class EatenState(GhostState):
    """Only a pair of eyes, hurrying home."""

    look = Look.EYES
    # starts as: # Your code here: one more attribute, and three methods.
    may_use_door = True

    def speed(self, ghost: Ghost) -> float:
        return ghost.rules.eyes_speed

    def choose_direction(self, ghost: Ghost, options: Sequence[Direction]) -> Direction | None:
        return ghost.go_home(options)

    def on_arrive(self, ghost: Ghost) -> None:
        if ghost.cell == ghost.home:
            ghost.change_state(ghost.rules.in_house_state())


RECAST = "It gets home, under rules in which a pellet works in the house"
NO_SUCH_NAME = "'EatenState' object has no attribute"
FRIGHTEN = "def on_power_pellet(self, ghost): ghost.change_state(ghost.rules.frightened_state())"

EXERCISE = state(
    "Eaten, as a class",
    EatenState,
    role="eaten_state",
    mode="eaten",
    then="in_house_state",
    equivalents=["chase.states:EatenState"],
    cases=[
        scene("It is EATEN, and goes home", 60, pellets=[5], touches=EATEN),
        scene("A pellet on the way home", 61, pellets=[5, 20], touches=EATEN),
        scene("A touch on the way home", 62, pellets=[5], touches=[*EATEN, (15, "blinky")]),
        scene("A new phase on the way home", 63, pellets=[5], touches=EATEN, phases=[12]),
        scene("Its home is deep in the house", 140, "p", pellets=[60], touches=[(70, "pinky")]),
        scene(RECAST, 150, pellets=[5, 40], touches=EATEN, in_house_state=arcade.BlueInHouseState),
    ],
    hints=[
        "Copy each `Mode.EATEN` branch into a method of its own, without its test of the mode. "
        "Where the old code says `self`, the state says `ghost`.",
        "You need `may_use_door = True`, `speed(self, ghost)`, "
        "`choose_direction(self, ghost, options)` and `on_arrive(self, ghost)`.",
        "In `on_arrive`: `if ghost.cell == ghost.home:` then "
        "`ghost.change_state(ghost.rules.in_house_state())`.",
    ],
    mistakes={
        "locked out | may_use_door = True -> may_use_door = False": """
            Your eyes circle outside the house. They need `may_use_door = True`.""",
        "revived at the door | ghost.cell == ghost.home -> ghost.is_indoors": """
            Your eyes revive as soon as they are indoors. They should go on to `ghost.home`.""",
        f"eyes frightened | def speed -> {FRIGHTEN}\n    def speed": """
            A pellet turns your eyes blue again. They ignore pellets, and a `GhostState` ignores
            whatever you leave out: write no `on_power_pellet`.""",
        "never revives | ghost.change_state(ghost.rules.in_house_state()) -> pass": """
            Your eyes get home and stay eyes. Nothing else will end this state: it has to change the
            ghost's state itself, in `on_arrive`.""",
        "revives too soon | ghost.cell == ghost.home -> True": """
            Your eyes revive on the first cell that they reach. `on_arrive` is called on every cell,
            so compare `ghost.cell` with `ghost.home`.""",
        "no hurry | eyes_speed -> ghost_speed": """
            Your eyes go at a hunter's speed. `speed` should return `ghost.rules.eyes_speed`.""",
        "stands still | return ghost.go_home(options) -> return None": """
            Your eyes stop on the next cell, as they do when `choose_direction` returns `None`. Is
            it spelt so, and does it `return ghost.go_home(options)`?""",
        mistake("self for the ghost | ghost.rules.eyes -> self.rules.eyes", sign=NO_SUCH_NAME): """
            `self` is now the state. The rules, the cell and the ways of moving belong to
            `ghost`.""",
        mistake(
            "no ghost argument | speed(self, ghost: Ghost -> speed(self", sign="were given"
        ): """
            Every method of a state is handed the ghost, straight after `self`.""",
    },
)
