"""Lesson 10: a route that works out neighbours for itself, and so knows of no tunnel."""

import math
from collections.abc import Sequence

from chase import Cell, Direction
from chase.course import Cases
from chase.ghost import GhostBody
from chase.grid import ahead  # noqa: F401 (the starter uses it)
from .._kit import Random, small_maze
from ._patients import at_random, patient, scenario, shortest_ways

REPORTED = """
    ###############
    ###.........###
    ###.#######.###
    ....P...b#.....
    ###############
"""
AT_THE_MOUTH = "#########\n#.......#\n..#####..\nb.#####P.\n#########"
UP_AND_OVER = "#.#####\n#..b###\n#.#####\n#.#####\n#.#####\n#.#####\n#P#####\n#.#####"
LONG_TUNNEL = "#############\n####P########\n####.########\n......b......\n#############"


class Part5:
    def choose_direction(
        self, ghost: GhostBody, target: Cell, options: Sequence[Direction]
    ) -> Direction:
        steps: dict[Cell, float] = {target: 0}
        queue = [target]
        for cell in queue:
            for beside in ghost.maze.neighbors(cell):
                if beside not in steps:
                    steps[beside] = steps[cell] + 1
                    queue.append(beside)
        exits = ghost.maze.exits(ghost.cell)
        scores = {way: steps.get(exits[way], math.inf) for way in options}
        return ghost.choose_lowest(scores, "steps to the target")


def cases(rng: Random) -> Cases:
    yield scenario("The reported game", REPORTED, 96)
    yield scenario("Blinky starts in a tunnel's mouth", AT_THE_MOUTH, 30)
    yield scenario("A tunnel from top to bottom", UP_AND_OVER, 45)
    yield scenario("The tunnel is the long way", LONG_TUNNEL, 45)
    for _ in range(5):
        maze = small_maze(rng, 11, 9, tunnels=3, ghosts=["blinky"])
        yield at_random(rng, maze, 80, ghost_speed=20)


EXERCISE = patient(
    "Patient 5",
    Part5,
    starter="""
        class Part5:
            def choose_direction(self, ghost, target, options):
                steps, queue = {target: 0}, [target]
                for cell in queue:
                    for way in Direction:
                        beside = ahead(cell, way)
                        if not ghost.maze.is_wall(beside) and beside not in steps:
                            steps[beside] = steps[cell] + 1
                            queue.append(beside)
                scores = {way: steps.get(ahead(ghost.cell, way), math.inf) for way in options}
                return ghost.choose_lowest(scores, "steps to the target")
    """,
    role="routing",
    judge=shortest_ways,
    hints=[
        "What is `ahead((0, 3), Direction.LEFT)`? Where does the player really get to from there?",
        "The part works out a neighbour for itself in two places. The maze can tell it: "
        "`maze.exits(cell)` is a dict from each open direction to the cell that it leads to.",
        "Search with `for beside in ghost.maze.neighbors(cell):`, and score each way by "
        "`ghost.maze.exits(ghost.cell)[way]`.",
    ],
    mistakes={
        "only the search | exits[way] -> ahead(ghost.cell, way)": """
            Your search goes through the tunnel, but in its mouth the ghost does not take the way
            through. The part came with the same mistake in two places.""",
        "only the scores | not in steps -> not in steps and math.dist(beside, cell) == 1": """
            Your search still stops at the edge of the maze, so it counts the long way round.""",
        "only sideways | not in steps -> not in steps and abs(beside.y - cell.y) <= 1": """
            That hides the symptom in this maze, but a tunnel can also run from top to bottom. Do
            not teach the part about tunnels: let it ask the maze.""",
    },
)
