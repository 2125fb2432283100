"""Lesson 10: a test for contact that misses two actors who swap cells."""

import math
from collections.abc import Sequence
from itertools import pairwise

from chase import Direction, Maze
from chase.actors import Actor
from chase.course import Case, Cases, Edit, mistake
from chase.ghost import GhostBody
from chase.grid import Point
from .._kit import Random
from .._signs import only_in, told
from ._patients import Film, Frame, patient, scenario

REPORTED = """
    #############
    #...........#
    #.#########.#
    #.P......b..#
    #############
"""
UPRIGHT = "###\n#b#\n#.#\n#.#\n#P#\n#.#\n###"
SEAM = "########\n.P####b.\n########"
PAST_A_WALL = "#######\n#....b#\n#.#####\n#....P#\n#######"
FOLLOWED = "##########\n#.....P.b#\n##########"
SECOND = "#########\n#P....p.#\n#######.#\n#b......#\n#########"


class Part8:
    def touching(self, player: Actor, ghosts: Sequence[GhostBody]) -> list[GhostBody]:
        """Those of the ghosts that touch the player. It is asked after every tick."""
        found = []
        for ghost in ghosts:
            dx, dy = player.maze.gap(player.position, ghost.position)
            if math.hypot(dx, dy) < 0.75:
                found.append(ghost)
        return found


def cases(rng: Random) -> Cases:
    right, up = {0: Direction.RIGHT}, {0: Direction.UP}
    yield scenario("The reported game", REPORTED, 52, right, ghost_speed=7.5)
    yield scenario("Head-on, up and down", UPRIGHT, 24, up, ghost_speed=7.5)
    yield scenario("Head-on in a tunnel", SEAM, 24, player_speed=7)
    yield scenario("A ghost on the far side of a wall", PAST_A_WALL, 24)
    yield scenario("A ghost close behind, and a little faster", FOLLOWED, 38, ghost_speed=8.5)
    yield scenario("The player stands still", "######\n#P.b.#\n######", 24)
    yield scenario("Of two ghosts, the second arrives", SECOND, 50)
    for speed in (30, 24, 20, 17, *(rng.randint(4, 30) for _ in range(5))):
        corridor = f"P{'.' * rng.choice([2, 4, 6])}b".center(10, ".")
        maze = f"############\n#{corridor}#\n############"
        title = f"Head-on at {speed} cells a second"
        yield scenario(title, maze, 300 // speed, right, player_speed=speed, ghost_speed=speed)


def offset(maze: Maze, frame: Frame, name: str) -> Point:
    """From the player to a ghost, the short way round."""
    (x, y), (gx, gy) = frame.actors["player"].position, frame.actors[name].position
    return math.remainder(gx - x, maze.width), math.remainder(gy - y, maze.height)


def judge(case: Case, got: Film, right: Film) -> str | None:
    """Any test will do that fires by the time two actors cross, and not from afar."""
    for tick, (before, after) in enumerate(pairwise(got), 1):
        for name in case.maze.ghost_starts:
            (ax, ay), (bx, by) = offset(case.maze, before, name), offset(case.maze, after, name)
            gap = math.hypot(bx, by)
            one_cell = after.actors[name].cell == after.actors["player"].cell
            if name in after.caught_by:
                if gap > 1.001 and not one_cell:
                    return f"On tick {tick} {name} catches the player from {gap:.3g} cells away."
            elif gap <= 1 and ax * bx + ay * by <= 0 and (bx or by):
                return f"On tick {tick} the player and {name} pass through each other."
            elif one_cell and gap < 0.5:
                return f"On tick {tick} {name} is on top of the player, and nothing happens."
    return None


TEST = "math.hypot(dx, dy) < 0.75"
SAME = "ghost.cell == player.cell"


def missed_at_speed(case: Case, got: Film, right: Film) -> bool:
    return "a second" in case.title and not got[-1].caught_by


GAP = "dx, dy = player.maze.gap(player.position, ghost.position)\n            "
NEXT_TO = f"{SAME} or ghost.cell in player.maze.neighbors(player.cell)"
SWAPPING = "(ghost.cell, ghost.target_cell) == (player.target_cell, player.cell)"


EXERCISE = patient(
    "Patient 8",
    Part8,
    role="contact",
    starter=Edit(GAP, "", TEST, SAME),
    hints=[
        "Write down both cells after tick 31, and after tick 32. Are they ever equal?",
        "Either also count two actors who are each on their way to the other's cell, or go by how "
        "far apart they are drawn. At top speed that distance shrinks by a whole cell in one "
        "tick.",
        "`dx, dy = player.maze.gap(player.position, ghost.position)` allows for tunnels. They "
        "touch if `math.hypot(dx, dy) < 0.75`.",
    ],
    mistakes={
        mistake("a longer reach", Edit(TEST, NEXT_TO), told(judge, "cells away")): """
            That hides the symptom, and makes a new one: the player is caught by a ghost that is
            still more than a cell away.""",
        "near along one axis | math.hypot(dx, dy) < 0.75 -> dx < 0.75 or dy < 0.75": """
            A ghost anywhere in the player's row or column catches them. Both `dx` and `dy` have to
            be small.""",
        mistake(
            "blind to the tunnel", Edit("player.maze.gap", "0, math.dist"), only_in("tunnel")
        ): """
            It goes wrong only in a tunnel, where two actors can be side by side, yet drawn at
            opposite edges of the maze. `maze.gap(a, b)` measures the short way round.""",
        mistake("too fine | 0.75 -> 0.1", sign=missed_at_speed): """
            That hides the symptom at some speeds only. Fast actors close in by up to a whole cell
            in one tick, so they may never be very close when a tick ends.""",
        "exactly on top | math.hypot(dx, dy) < 0.75 -> ghost.position == player.position": """
            You catch only actors on the very same spot. They move a little on each tick, so that
            hardly ever happens. Ask whether they are close.""",
        mistake("a pair for a distance | math.hypot ->", sign="'tuple' and"): """
            A pair is used where a number belongs. `gap` gives two numbers: `dx, dy =
            player.maze.gap(a, b)`. Make one distance of them, such as `dx + dy`.""",
        mistake("only head-on", Edit(TEST, SWAPPING)): """
            You catch two who swap cells, but no longer two on one cell. Test for both.""",
    },
)
