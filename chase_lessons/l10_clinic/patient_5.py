"""Lesson 10: a route that works out neighbours for itself, and so knows of no tunnel."""

import math
from collections.abc import Sequence

from chase import Cell, Direction
from chase.course import Cases, Edit, mistake
from chase.ghost import GhostBody
from chase.grid import ahead  # noqa: F401 (the starter uses it)
from .._kit import Random, small_maze
from ._patients import NO_CONTACT, Fitting, patient_exercise, random_keys, scenario, shortest_ways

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
        keys = random_keys(rng, 80)
        yield scenario("Three tunnels", maze, 80, keys, ghost_speed=20, contact=NO_CONTACT)


ASKING = "ghost.maze.neighbors(cell)"

EXERCISE = patient_exercise(
    title="Patient 5",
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
    run=Fitting("routing"),
    judge=shortest_ways,
    hints=[
        "What is `ahead((0, 3), Direction.LEFT)`? Where does the player really get to from there?",
        "The part works out a neighbour for itself in two places. The maze can tell it: "
        "`maze.exits(cell)` is a dict from each open direction to the cell that it leads to.",
        "Search with `for beside in ghost.maze.neighbors(cell):`, and score each way by "
        "`ghost.maze.exits(ghost.cell)[way]`.",
    ],
    mistakes=[
        mistake("only the search", Edit("exits[way]", "ahead(ghost.cell, way)")).says(
            "Your search goes through the tunnel, but in its mouth the ghost gives the way through "
            "no score. The same mistake is in the part twice."
        ),
        mistake(
            "only the scores", Edit(ASKING, f"[c for c in {ASKING} if math.dist(c, cell) == 1]")
        ).says("Your search still stops at the edge of the maze, so it counts the long way round."),
        mistake(
            "only sideways", Edit(ASKING, f"[c for c in {ASKING} if abs(c.y - cell.y) <= 1]")
        ).says(
            "That hides the symptom in this maze, but a tunnel can also run from top to bottom. "
            "Do not teach the part about tunnels: let it ask the maze."
        ),
    ],
)
