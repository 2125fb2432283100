"""Lesson 04: move the eaten mode out into a class."""

from collections.abc import Sequence
from functools import partial

from chase import Direction, arcade, states  # noqa: F401 (an answer may use `states`)
from chase.course import Cases, Edit, mistake
from chase.ghost import Ghost, Look
from chase.states import GhostState
from .._kit import Random, crashes_with
from .._scripted import (
    film_state,
    ghost_exercise,
    judge_usual_cast,
    random_scenes,
    remark_on_role,
    scene,
)


class EatenState(GhostState):
    """Only a pair of eyes, hurrying home."""

    look = Look.EYES
    may_use_door = True

    def speed(self, ghost: Ghost) -> float:
        return ghost.rules.eyes_speed

    def choose_direction(self, ghost: Ghost, options: Sequence[Direction]) -> Direction | None:
        return ghost.go_home(options)

    def on_arrive(self, ghost: Ghost) -> None:
        if ghost.cell == ghost.home:
            ghost.change_state(ghost.rules.in_house_state())


def cases(rng: Random) -> Cases:
    eaten = [(10, "blinky")]
    yield scene("It is eaten, and goes home", 60, pellets=[5], touches=eaten)
    yield scene("A pellet on the way home", 61, pellets=[5, 20], touches=eaten)
    yield scene("A touch on the way home", 62, pellets=[5], touches=[*eaten, (15, "blinky")])
    yield scene("A new phase on the way home", 63, pellets=[5], touches=eaten, phases=[12])
    yield scene("Its home is deep in the house", 140, "p", pellets=[60], touches=[(70, "pinky")])
    title = "It gets home, under rules in which a pellet works in the house"
    yield scene(title, 150, pellets=[5, 40], touches=eaten, in_house_state=arcade.BlueInHouseState)
    yield from random_scenes(rng)


SPEED = "    def speed("
FRIGHTEN = """    def on_power_pellet(self, ghost):
        ghost.change_state(ghost.rules.frightened_state())

"""

EXERCISE = ghost_exercise(
    title="Eaten, as a class",
    starter='''
        class EatenState(GhostState):
            """Only a pair of eyes, hurrying home."""

            look = Look.EYES
            # Your code here: one more attribute, and three methods.
    ''',
    run=partial(film_state, role="eaten_state", name="eaten"),
    judge=judge_usual_cast,
    remark=partial(remark_on_role, role="in_house_state"),
    hints=[
        "Copy each `Mode.EATEN` branch into a method of its own, without its test of the mode. "
        "Where the old code says `self`, the state says `ghost`.",
        "You need `may_use_door = True`, `speed(self, ghost)`, "
        "`choose_direction(self, ghost, options)` and `on_arrive(self, ghost)`.",
        "In `on_arrive`: `if ghost.cell == ghost.home:` then "
        "`ghost.change_state(ghost.rules.in_house_state())`.",
    ],
    mistakes=[
        mistake("locked out", Edit("may_use_door = True", "may_use_door = False")).says(
            "Your eyes circle outside the house. They need `may_use_door = True`."
        ),
        mistake("revived at the door", Edit("ghost.cell == ghost.home", "ghost.is_indoors")).says(
            "Your eyes revive as soon as they are indoors. They should go on to `ghost.home`."
        ),
        mistake("eyes frightened", Edit(SPEED, FRIGHTEN + SPEED)).says(
            "A pellet turns your eyes blue again. They ignore pellets, and a `GhostState` ignores "
            "whatever you leave out: write no `on_power_pellet`."
        ),
        mistake(
            "never revives", Edit("ghost.change_state(ghost.rules.in_house_state())", "pass")
        ).says(
            "Your eyes get home and stay eyes. Nothing else will end this state: it has to change "
            "the ghost's state itself, in `on_arrive`."
        ),
        mistake("revives too soon", Edit("ghost.cell == ghost.home", "True")).says(
            "Your eyes revive on the first cell that they reach. `on_arrive` is called on every "
            "cell, so compare `ghost.cell` with `ghost.home`."
        ),
        mistake("no hurry", Edit("eyes_speed", "ghost_speed")).says(
            "Your eyes go at a hunter's speed. `speed` should return `ghost.rules.eyes_speed`."
        ),
        mistake("stands still", Edit("return ghost.go_home(options)", "return None")).says(
            "Your eyes stop on the next cell, as they do when `choose_direction` returns `None`. "
            "Is it spelt so, and does it `return ghost.go_home(options)`?"
        ),
        mistake("self for the ghost", Edit("ghost.rules.eyes_speed", "self.rules.eyes_speed")).says(
            "`self` is now the state. The rules, the cell and the ways of moving belong to "
            "`ghost`.",
            sign=crashes_with("'EatenState' object has no attribute"),
        ),
        mistake("no ghost argument", Edit("speed(self, ghost: Ghost)", "speed(self)")).says(
            "Every method of a state is handed the ghost, straight after `self`.",
            sign=crashes_with("were given"),
        ),
    ],
)
