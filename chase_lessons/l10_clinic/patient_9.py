"""Lesson 10: a ghost that may turn back, and so shakes between two cells."""

import math
from collections.abc import Sequence

from chase import Cell, Direction
from chase.course import Case, Cases, Edit, mistake
from chase.ghost import GhostBody
from .._kit import Random, small_maze
from .._signs import told
from ._patients import Film, at_random, choices, patient, same_game, scenario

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
        maze = small_maze(rng, 11, 7, ghosts=["blinky"])
        yield at_random(rng, maze, 90, make_ghost=Unruled, ghost_speed=15)


RULE = "way != ghost.heading.opposite or len(options) == 1"


def judge(case: Case, got: Film, right: Film) -> str | None:
    for tick, name, choice in choices(got):
        back = got[tick - 1].actors[name].heading.opposite
        if choice.chosen is back and len(choice.options) > 1:
            return f"On tick {tick} {name} turns back at `{choice.cell}`, with another way open."
    return same_game(case, got, right)


PENALTY = Edit(RULE, "True", "], target)", "], target) + 0.5 * (way == ghost.heading.opposite)")


EXERCISE = patient(
    "Patient 9",
    Part9,
    role="routing",
    starter=Edit(f"if {RULE}:\n                ", ""),
    hints=[
        "Blinky steps off the cell that is nearest to the player. From there, which way will "
        "always have the lowest score? Should that way get a score at all?",
        "The way back is `ghost.heading.opposite`. Give it no score, unless it is the only option.",
        "Put the line that gives a score under `if way != ghost.heading.opposite or len(options) "
        "== 1:`.",
    ],
    mistakes={
        mistake("a small penalty", PENALTY, told(judge, "turns back")): """
            Your ghost can still pick the way back while another is open. Making that way a little
            dearer, or scoring in another way, only hides the symptom: give it no score.""",
        mistake("never back |  or len(options) == 1 ->", sign="needs a score"): """
            Your ghost is left with no way to choose from. In a dead end the way back is the only
            option, and then it has to get a score.""",
        "never straight on | heading.opposite -> heading": """
            Your ghost shuns the way straight on. Do you leave out `ghost.heading`? The way back is
            `ghost.heading.opposite`.""",
    },
)
