"""Lesson 06: a route that steers a ghost by a search."""

import math
from collections.abc import Callable

from chase import Cell, Direction, Maze, World
from chase.course import Case, Cases, exercise, mistake
from chase.course.answers import as_class, as_direction, fresh
from chase.course.drawing import SECOND, draw_arrow, draw_path, draw_target
from chase.ghost import Ghost
from chase.grid import ahead
from chase.routing import NearestTile
from chase.search import bfs
from .._kit import Any, Axes, Random, picture, small_maze
from ._searches import drawn


class SearchRoute:
    """Take the option from which the way to the target is shortest."""

    def __init__(self, search: Callable[[Maze, Cell, Cell], list[Cell] | None] = bfs) -> None:
        self.search = search

    def choose_direction(self, ghost: Ghost, target: Cell, options: list[Direction]) -> Direction:
        # answer, starts as: return NearestTile().choose_direction(ghost, target, options)
        steps: dict[Direction, float] = {}
        for way in options:
            path = self.search(ghost.maze, ghost.maze.exits(ghost.cell)[way], target)
            if path is not None:
                steps[way] = 1 + len(path)
        if not steps:
            return NearestTile().choose_direction(ghost, target, options)
        return ghost.choose_lowest(steps, "steps to the target")


def at_junction(maze: Maze, cell: Cell, target: Cell, back: Direction | None = None) -> Case:
    options = tuple(way for way in maze.exits(cell) if way is not back)
    player, dot = sorted(maze.reachable(cell) - {cell})[:2]
    maze = maze.but(player_start=player, dots=[dot], ghost_starts={"blinky": cell})
    offered = " and ".join(map(str, options))
    title = f"A ghost on {cell} aims at {target}, and its options are {offered}"
    return Case(title, maze=maze, cell=cell, target=target, options=options, back=back)


def cases(rng: Random) -> Cases:
    for rows, back in [
        ("######## #...G..# #.####.# #....S.# #.###### ########", None),
        ("####### #G#...# #.#.#.# #.#S#.# #.#.#.# #...#.# #######", None),
        ("####### #..G..# #####.# #..S..# #######", None),
        ("####### #..SG.# #.###.# #.....# #######", None),
        ("####### #.GS..# #.#.#.# #.....# #######", Direction.LEFT),
        ("######### S......G. #########", None),
        ("####### #.....# #.##X.# #..S..# ###.### #######", None),
        ("####### #...#G# #.S.### #...### #######", None),
    ]:
        case = drawn("", rows)
        yield at_junction(case.maze, case.start, case.goal, back)
    yield at_junction(Maze.parse("#####\n#...#\n#####"), Cell(2, 1), Cell(6, -1))
    for _ in range(16):
        maze = small_maze(rng, 11, 9, tunnels=rng.randrange(3))
        cell = rng.choice([cell for cell in sorted(maze.floor) if len(maze.exits(cell)) > 2])
        target = Cell(rng.randrange(11), rng.randrange(9))
        yield at_junction(maze, cell, target, rng.choice([*maze.exits(cell)]))


def run(answer: Any, case: Case) -> Direction:
    ghost = World(case.maze).ghost("blinky")
    ghost.place(case.cell, case.back.opposite if case.back else case.options[0])
    route = fresh(answer, "choose_direction")
    return as_direction(route.choose_direction(ghost, case.target, case.options))


def hand_on(answer: Any) -> type:
    """The lesson gives the route another `search`, which a frozen dataclass would refuse."""
    return type("YourSearchRoute", (as_class(answer),), {"__setattr__": object.__setattr__})


def way_by(case: Case, way: Direction) -> list[Cell] | None:
    """The shortest path that begins with a step this way."""
    first = case.maze.exits(case.cell)[way]
    rest = bfs(case.maze, first, case.target)
    return None if rest is None else [first, *rest]


def judge(case: Case, got: Direction, right: Direction) -> str | None:
    if got not in case.options:
        return f"You chose {got}, which is not on offer."
    yours, best = way_by(case, got), way_by(case, right)
    if yours and best:
        message = f"You chose {got}, which takes {len(yours)} steps; {right} takes {len(best)}."
        return message if len(yours) > len(best) else None
    gaps = [math.dist(case.maze.exits(case.cell)[way], case.target) for way in (got, right)]
    message = f"There is no way there. You chose {got}, but {right} is nearer in a straight line."
    return message if gaps[0] > gaps[1] else None


def draw(ax: Axes, case: Case, way: Direction) -> None:
    picture(case.maze.but(player_start=None, dots=()), ax=ax)
    draw_target(ax, case.target)
    if way in case.options:
        draw_path(ax, way_by(case, way) or [], SECOND)
    draw_arrow(ax, case.cell, ahead(case.cell, way))


def next_door(case: Case, got: Direction, right: Direction) -> bool:
    return way_by(case, right) == [case.target]


def with_no_way(case: Case, got: Direction, right: Direction) -> bool:
    return way_by(case, right) is None


def turns_back(case: Case, got: Direction, right: Direction) -> bool:
    return got is case.back


EXERCISE = exercise(
    "A route that searches",
    SearchRoute,
    optional=True,
    equivalents=["chase.routing:ShortestPath"],
    hints=[
        "Search once for each option, starting from the cell that it leads to: "
        "`ghost.maze.exits(ghost.cell)[way]`.",
        "Fill a dict, `steps[way] = 1 + len(path)`, but only `if path is not None`. An empty path "
        "is the best there is: that option lands on the target.",
        'If the dict has anything in it, `return ghost.choose_lowest(steps, "steps to the '
        'target")`. If not, the last line of the starter takes over.',
    ],
    mistakes={
        mistake("straight line", NearestTile): """
            You choose as `NearestTile` does, even where a search would find a way.""",
        mistake("an empty path taken for no way | path is not None -> path", sign=next_door): """
            You fail when the target is next door. The path from there is `[]`, and `if path:`
            treats that like `None`. Write `if path is not None:`.""",
        mistake("no fallback | path is not None -> True", sign=with_no_way): """
            You fail only when there is no way to the target, which may well be in a wall. Then the
            search gives `None`, and `NearestTile` should choose.""",
        mistake(
            "the way back | in options -> in ghost.maze.exits(ghost.cell)", sign=turns_back
        ): """
            The shortest way starts behind the ghost, and a ghost may not turn back. Choose only
            among `options`.""",
        "searched from the ghost | ghost.maze.exits(ghost.cell)[way] -> ghost.cell": """
            You always take the first option, as if all scored the same. Each search has to start
            on the cell that its option leads to.""",
        "tunnel ignored | ghost.maze.exits(ghost.cell)[way] -> ahead(ghost.cell, way)": """
            Adding `dx` and `dy` steps off the maze at a tunnel. `ghost.maze.exits(ghost.cell)`
            knows where each way really leads.""",
        "a path for a score | 1 + len(path) -> path": """
            You score each option with the path itself, and lists are compared cell by cell. The
            score is its length: `len(path)`.""",
    },
)
