"""Lesson 10: a ghost that may turn back, and so shakes between two cells."""

import math
from collections.abc import Sequence

from chase import Cell, Direction
from chase.course import Case, Cases, Edit, mistake
from chase.ghost import GhostBody
from .._kit import Random, crashes_with, small_maze
from ._patients import (
    NO_CONTACT,
    Fitting,
    Frame,
    choices,
    patient_exercise,
    random_keys,
    same_game,
    scenario,
)

REPORTED = """
    ###########
    #.......b.#
    #.#######.#
    #.#######.#
    #.##P####.#
    #.........#
    ###########
"""
DEAD_END = "#######\n#..b..#\n#####.#\n#P....#\n#######"
FORK = "#######\n#....b#\n#.#.###\n#.#P###\n#######"


class Unruled(GhostBody):
    """Offers its route every open way."""

    may_turn_back = True


class Part9:
    """Heads for the target as the crow flies."""

    def choose_direction(
        self, ghost: GhostBody, target: Cell, options: Sequence[Direction]
    ) -> Direction:
        exits = ghost.maze.exits(ghost.cell)
        scores = {}
        for way in options:
            if way != ghost.heading.opposite or len(options) == 1:
                scores[way] = math.dist(exits[way], target)
        return ghost.choose_lowest(scores, "straight-line distance to the target")


def cases(rng: Random) -> Cases:
    yield scenario("The reported game", REPORTED, 180, make_ghost=Unruled)
    yield scenario("Blinky sets off away from the player", DEAD_END, 50, make_ghost=Unruled)
    yield scenario("A side turning", FORK, 40, make_ghost=Unruled)
    for _ in range(5):
        maze, keys = small_maze(rng, 11, 7, ghosts=["blinky"]), random_keys(rng, 90)
        changes = {"make_ghost": Unruled, "ghost_speed": 15, "contact": NO_CONTACT}
        yield scenario("Keys at random", maze, 90, keys, **changes)


def judge(case: Case, got: list[Frame], right: list[Frame]) -> str | None:
    return turning_back(got) or same_game(case, got, right)


def turning_back(frames: list[Frame]) -> str | None:
    for tick, name, choice in choices(frames):
        back = frames[tick - 1].actors[name].heading.opposite
        if choice.chosen is back and len(choice.options) > 1:
            return f"On tick {tick} {name} turns back at `{choice.cell}`, with another way open."
    return None


RULE = "way != ghost.heading.opposite or len(options) == 1"
SCORE = "math.dist(exits[way], target)"

EXERCISE = patient_exercise(
    title="Patient 9",
    starter='''
        class Part9:
            """Heads for the target as the crow flies."""

            def choose_direction(self, ghost, target, options):
                exits = ghost.maze.exits(ghost.cell)
                scores = {}
                for way in options:
                    scores[way] = math.dist(exits[way], target)
                return ghost.choose_lowest(scores, "straight-line distance to the target")
    ''',
    run=Fitting("routing"),
    judge=judge,
    hints=[
        "Blinky steps off the cell that is nearest to the player. From there, which way will "
        "always have the lowest score? Should that way get a score at all?",
        "The way back is `ghost.heading.opposite`. Give it no score, unless it is the only option.",
        f"Put the line that gives a score under `if {RULE}:`.",
    ],
    mistakes=[
        mistake(
            "a small penalty",
            Edit(RULE, "True", SCORE, f"{SCORE} + 0.5 * (way == ghost.heading.opposite)"),
        ).says(
            "Your ghost can still pick the way back while another is open. Making that way a "
            "little dearer, or scoring in another way, only hides the symptom: give it no score.",
            sign=lambda case, got, right: turning_back(got) is not None,
        ),
        mistake("never back", Edit(" or len(options) == 1", "")).says(
            "Your ghost is left with no way to choose from. In a dead end the way back is the "
            "only option, and then it has to get a score.",
            sign=crashes_with("needs a score"),
        ),
        mistake("never straight on", Edit("heading.opposite", "heading")).says(
            "You leave out `ghost.heading`, which is straight on. The way back is "
            "`ghost.heading.opposite`."
        ),
    ],
)
