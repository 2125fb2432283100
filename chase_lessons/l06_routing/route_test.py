"""Lesson 06: a test that tells a route that searches from routes that do not."""

import math
from collections.abc import Callable, Sequence

from chase import Cell, Direction, Maze, World
from chase.course import Case, Edit, mistake, test
from chase.course.answers import on_right_code
from chase.course.drawing import draw_text
from chase.ghost import Ghost
from chase.routing import Route
from chase.search import bfs
from .._kit import Axes


def test_route(route: Route) -> None:
    """Pass if the route takes the shortest way, and fail if it does not."""
    maze = Maze.parse("""
        ###########
        #...P.....#
        ##.###.##.#
        #....b....#
        ###########
    """)
    ghost = World(maze).ghost("blinky")  # on (5, 3)
    options = [Direction.LEFT, Direction.RIGHT]
    assert route.choose_direction(ghost, Cell(2, 3), options) == Direction.LEFT
    # answer: more situations here
    assert route.choose_direction(ghost, Cell(4, 1), options) == Direction.RIGHT

    ghost = World(Maze.parse("#######\n.b...P.\n#######")).ghost("blinky")
    assert route.choose_direction(ghost, Cell(5, 1), options) == Direction.LEFT


class Suspect:
    """A route, right or wrong. All are of this one class, so only what they do tells."""

    def __init__(self, score: Callable[[Maze, Cell, Cell], float], order: int = 1) -> None:
        self._score, self._order = score, order

    def choose_direction(
        self, ghost: Ghost, target: Cell, options: Sequence[Direction]
    ) -> Direction:
        exits = ghost.maze.exits(ghost.cell)
        ways = [way for way in Direction if way in options][:: self._order]
        return min(ways, key=lambda way: self._score(ghost.maze, exits[way], Cell(*target)))


def steps(maze: Maze, cell: Cell, target: Cell) -> float:
    path = bfs(maze, cell, target)
    return len(maze.floor) + math.dist(cell, target) if path is None else len(path)


def overland(maze: Maze, cell: Cell, target: Cell) -> float:
    return steps(maze.but(wraps=False), cell, target)


def draw(ax: Axes, case: Case, result: str) -> None:
    draw_text(ax, f"{case.title}\n\n{result} your test.\n\nWhere would it go the long way round?")


FORK = "    assert route.choose_direction(ghost, Cell(4, 1), options) == Direction.RIGHT\n"
TUNNEL = "    assert route.choose_direction(ghost, Cell(5, 1), options) == Direction.LEFT"

EXERCISE = test(
    "A test that tells two routes apart",
    test_route,
    cases=[
        ("A route that searches", Suspect(steps), True),
        ("A route that searches, and of two equal ways takes the other", Suspect(steps, -1), True),
        ("A route that goes by the straight line", Suspect(lambda _, a, b: math.dist(a, b)), False),
        ("A route that knows of tunnels, but not of walls", Suspect(Maze.estimate), False),
        ("A route that takes the first of up, left, down, right", Suspect(lambda *_: 0), False),
        ("A route that takes the last of up, left, down, right", Suspect(lambda *_: 0, -1), False),
        ("A route that searches, but never through a tunnel", Suspect(overland), False),
    ],
    hints=[
        "A greedy route goes wrong where the way that looks nearer is longer. You saw such a "
        "target in the lesson's first game.",
        "Copy the `assert` line, with the target `Cell(4, 1)` and the direction that takes 5 "
        "steps to it.",
        "For the tunnel, make a second maze whose middle row is `.b...P.`, between two rows of "
        "wall, and a new ghost in it. Which way is `Cell(5, 1)` nearer?",
    ],
    mistakes={
        mistake("no wall in the way", Edit(FORK, "")): """
            A route that ignores walls passes your test. Add a target that is behind a wall.""",
        mistake("the routes always agree", Edit(FORK, "", TUNNEL, "")): """
            A greedy route gives the same answers as a search in all your situations. Add a target
            for which the way that looks nearer is the longer one.""",
        mistake("no tunnel", Edit(TUNNEL, "")): """
            Your test tells greedy from searching. Now add a maze in which the shortest way leads
            through a tunnel.""",
        mistake("objects to a right route | Cell(4, 1) -> Cell(1, 3)", sign=on_right_code): """
            A test must pass right code. Is `ghost` in the maze that you mean? A new maze needs a
            `P`, a dot, and a new ghost from `World(maze)`. If it is, count the steps again: each
            option must be open, and the way that you expect must be the shortest, with no tie.""",
    },
)
