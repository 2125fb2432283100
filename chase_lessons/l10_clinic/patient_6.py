"""Lesson 10: a route that builds a field from a target that no one can stand on."""

import math
from collections.abc import Sequence

from chase import Cell, Direction
from chase.course import Cases, Edit, mistake
from chase.fields import distance_field
from chase.ghost import GhostBody
from .._kit import Random, small_maze
from .._signs import only_in
from ._patients import at_random, patient, scenario, shortest_ways

REPORTED = """
    #############
    #..p..#.....#
    #.###.#.###.#
    #...........#
    #######.###.#
    #######.P...#
    #############
"""
WALLED_IN = """
    ###########
    #.......p.#
    #.#####.###
    #.#####...#
    #.#######.#
    #.### #.#P#
    #.#####.#.#
    #.........#
    ###########
"""
BEHIND = "#########\n#.....p.#\n#.###.###\n#.###.P.#\n#########"


class Part6:
    def choose_direction(
        self, ghost: GhostBody, target: Cell, options: Sequence[Direction]
    ) -> Direction:
        goal = min(ghost.maze.playground, key=lambda cell: math.dist(cell, target))
        field = distance_field(ghost.maze, [goal])
        exits = ghost.maze.exits(ghost.cell)
        scores = {way: field.get(exits[way], math.inf) for way in options}
        return ghost.choose_lowest(scores, "steps to the target")


def cases(rng: Random) -> Cases:
    yield scenario("The reported game", REPORTED, 180, {0: Direction.RIGHT})
    yield scenario("The target is floor, but walled in", WALLED_IN, 40)
    yield scenario("The target is far from the player", BEHIND, 40, player_speed=0.5)
    for _ in range(5):
        maze = small_maze(rng, 11, 9, tunnels=1, ghosts=["pinky", "inky"])
        yield at_random(rng, maze, 70, ghost_speed=20)


GOAL = "min(ghost.maze.playground, key=lambda cell: math.dist(cell, target))"

INSIDE = "min(max(target.x, 1), ghost.maze.width - 2), min(max(target.y, 1), ghost.maze.height - 2)"


CROW = "math.dist(exits[way], target)"


EXERCISE = patient(
    "Patient 6",
    Part6,
    role="routing",
    judge=shortest_ways,
    starter=Edit(f"goal = {GOAL}\n        ", "", "[goal]", "[target]"),
    hints=[
        "The field of a cell that is not floor is empty. Pinky is allowed to aim at one, so it is "
        "the route that has to cope.",
        "Before building the field, swap the target for the cell of `ghost.maze.playground` that "
        "is nearest to it in a straight line. A target that is in reach is its own nearest cell.",
        "`goal = min(ghost.maze.playground, key=lambda cell: math.dist(cell, target))`",
    ],
    mistakes={
        "the player instead | [goal] -> [goal if goal == target else ghost.world.player.cell]": """
            That hides the symptom: pinky moves, but near any wall it turns into a second blinky.
            Stay as near as you can to the target that it asked for.""",
        "always the player | [goal] -> [ghost.world.player.cell]": """
            That hides the symptom by ignoring `target`: every ghost is now a second blinky. Use the
            cell in reach that is nearest to the target.""",
        "a distance for a cell | [goal] -> [math.dist(goal, target)]": """
            The ghost moves as if its field were empty, with no source in reach. Did you keep the
            smallest distance? You need the cell that has it: `min(cells, key=...)`.""",
        mistake("floor out of reach | playground -> floor", sign=only_in("walled in")): """
            A target can be floor and still be out of reach, like the ghost house. Go by
            `maze.playground`, not by `maze.floor` or `is_wall`.""",
        mistake("only pulled onto the maze", Edit(GOAL, INSIDE)): """
            That hides the symptom for a target off the maze. One in a wall inside the maze has an
            empty field just the same.""",
        mistake("a straight line instead", Edit("[goal]", "[target]", "math.inf", CROW)): """
            With a target out of reach, the ghost goes by straight-line distance, which is blind to
            walls. Keep the field, and build it from the nearest cell in reach.""",
    },
)
