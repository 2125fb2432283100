"""Lesson 10: a ghost that thinks again in the middle of a step."""

import math
from itertools import pairwise
from statistics import median

from chase.course import Case, Cases, Edit, mistake
from chase.ghost import GhostBody
from .._kit import Random, small_maze
from ._patients import NO_CONTACT, Fitting, Frame, patient_exercise, random_keys, scenario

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
        maze = small_maze(rng, 11, 7, ghosts=["blinky"])
        yield scenario("Keys at random", maze, 120, random_keys(rng, 120), contact=NO_CONTACT)


def thinking_again(when: str, then: str) -> Edit:
    away = "math.dist(self.target_cell, player) > math.dist(self.origin, player)"
    return Edit(
        "        self.move(",
        f"        if {away} and {when}:\n            {then}\n        self.move(",
    )


def one_speed(case: Case, got: list[Frame], right: list[Frame]) -> bool:
    """Are the ghost's moves all of one length, but for a few, as in a dead end?"""
    places = [frame.actors["blinky"].position for frame in got]
    strides = [sum(case.maze.gap(a, b)) for a, b in pairwise(places)]
    usual = median(strides)
    return usual > 0 and sum(abs(stride - usual) > 1e-4 for stride in strides) < 5


EXERCISE = patient_exercise(
    title="Patient 4",
    starter='''
        class Part4(GhostBody):
            """Runs while the player is far away, and walks when they are near."""

            def update(self):
                player = self.world.player.cell
                gain = math.dist(self.origin, player) - math.dist(self.target_cell, player)
                if gain < 0 and self.progress > self.length / 3:
                    self.reverse()
                self.move(9 if math.dist(self.cell, player) > 4 else 6)
    ''',
    run=Fitting("make_ghost"),
    hints=[
        "`update` runs on every tick, and `move` already chooses a way at each cell. What else in "
        "`update` changes the ghost's direction?",
        "To get round a wall, a ghost has to take some steps that lead away from the player. No "
        "threshold makes it safe to give those up.",
        "Take out the `if` with its `reverse()`, and `gain` with it. Keep the last line.",
    ],
    mistakes=[
        mistake(
            "thinks again later",
            thinking_again("self.progress > self.length * 0.7", "self.reverse()"),
        ).says(
            "That hides the symptom at best: the ghost still turns round between two cells. Once "
            "it has set off, it should finish the step.",
            sign=lambda case, got, right: any(
                now.heading is then.heading.opposite and now.choice is None
                for then, now in pairwise(frame.actors["blinky"] for frame in got)
            ),
        ),
        mistake("stands still", thinking_again("self.moving", "return")).says(
            "That hides the symptom: the ghost no longer shakes, but it is as stuck as before. It "
            "has to move on every tick, even away from the player. Is `self.move` always reached?",
            sign=lambda case, got, right: got[-1].actors["blinky"] == got[-9].actors["blinky"],
        ),
        mistake(
            "one speed",
            Edit("self.move(9 if math.dist(self.cell, player) > 4 else 6)", "super().update()"),
        ).says(
            "The shaking has gone, and so has the part's job. It should still run at 9 while the "
            "player is more than 4 cells away, and walk at 6 otherwise.",
            sign=one_speed,
        ),
    ],
)
