"""Lesson 10: a ghost that thinks again in the middle of a step."""

import math
from itertools import pairwise
from statistics import median

from chase.course import Case, Cases, Edit, mistake
from chase.ghost import GhostBody
from .._kit import Random, small_maze
from ._patients import Film, at_random, patient, scenario

REPORTED = """
    ###########
    #.......b.#
    #.#######.#
    #.##P####.#
    #.........#
    ###########
"""
ROUND_THE_BEND = "#########\n#......b#\n#.#######\n#..#P####\n##...####\n#########"
STRAIGHT = "#########\n#P.....b#\n#########"


class Part4(GhostBody):
    """Runs while the player is far away, and walks when they are near."""

    def update(self) -> None:
        player = self.world.player.cell
        self.move(9 if math.dist(self.cell, player) > 4 else 6)


def cases(rng: Random) -> Cases:
    yield scenario("The reported game", REPORTED, 140)
    yield scenario("The way leads away from the player first", ROUND_THE_BEND, 100)
    yield scenario("Straight at the player", STRAIGHT, 45)
    for _ in range(4):
        yield at_random(rng, small_maze(rng, 11, 7, ghosts=["blinky"]), 120)


def rethinking(when: str, then: str = "self.reverse()") -> Edit:
    gain = "gain = math.dist(self.origin, player) - math.dist(self.target_cell, player)"
    return Edit(
        "self.move(",
        f"{gain}\n        if gain < 0 and {when}:\n            {then}\n        self.move(",
    )


def turns(case: Case, got: Film, right: Film) -> bool:
    poses = pairwise(frame.actors["blinky"] for frame in got)
    return any(now.heading is then.heading.opposite and not now.choice for then, now in poses)


def stuck(case: Case, got: Film, right: Film) -> bool:
    return got[-1].actors["blinky"] == got[-9].actors["blinky"]


def one_speed(case: Case, got: Film, right: Film) -> bool:
    """Are the ghost's moves all of one length, but for a few, as in a dead end?"""
    places = [frame.actors["blinky"].position for frame in got]
    strides = [sum(case.maze.gap(a, b)) for a, b in pairwise(places)]
    usual = median(strides)
    return usual > 0 and sum(abs(stride - usual) > 1e-4 for stride in strides) < 5


EXERCISE = patient(
    "Patient 4",
    Part4,
    role="make_ghost",
    starter=rethinking("self.progress > self.length / 3"),
    hints=[
        "`update` runs on every tick, and `move` already chooses a way at each cell. What else in "
        "`update` changes the ghost's direction?",
        "To get round a wall, a ghost has to take some steps that lead away from the player. No "
        "threshold makes it safe to give those up.",
        "Take out the `if` with its `reverse()`, and `gain` with it. Keep the last line.",
    ],
    mistakes={
        mistake("thinks again later", rethinking("self.progress > 0.7 * self.length"), turns): """
            That hides the symptom at best: the ghost still turns round between two cells. Once it
            has set off, it should finish the step.""",
        mistake("stands still", rethinking("self.moving", "return"), stuck): """
            That hides the symptom: the ghost no longer shakes, but it is as stuck as before. It has
            to move on every tick, even away from the player. Is `self.move` always reached?""",
        mistake("one speed | self.move(9 -> super().update()  # (9", sign=one_speed): """
            The shaking has gone, and so has the part's job. It should still run at 9 while the
            player is more than 4 cells away, and walk at 6 otherwise.""",
    },
)
