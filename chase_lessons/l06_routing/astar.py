"""Lesson 06: A*."""

import math
from collections.abc import Callable
from functools import partial
from heapq import heappop, heappush

from chase import Cell, Maze, search
from chase.course import Case, Cases, Edit, mistake
from chase.view.instruments.recording import Recording
from .._kit import Random
from . import _searches as searches
from ._searches import can_be_walked, drawn, heap_search
from .estimate import my_estimate

Priority = Callable[[float, float], float]  # from the cost so far, and the estimate of the rest

WEIGHTS = (1.1, 1.2, 1.25, 1.3, 1.4, 1.5, 1.75, 2, 2.5, 3, 4, 5, 10, 100)
OPEN_ROOM = "across an open room"


def my_astar(maze: Maze, start: Cell, goal: Cell) -> list[Cell] | None:
    """The cheapest way, or None if there is no way."""
    # starts as: frontier = []
    # starts as: heappush(frontier, (0, start))
    # starts as: _, cell = heappop(frontier)  # this belongs inside your loop
    # answer
    came_from = {start: start}
    cost_to = {start: 0.0}
    frontier = [(0.0, start)]
    while frontier:
        _, cell = heappop(frontier)
        if cell == goal:
            path = []  # walk_back, written out so that this cell runs by itself
            while cell != start:
                path.append(cell)
                cell = came_from[cell]
            path.reverse()
            return path
        for neighbor in maze.neighbors(cell):
            cost = cost_to[cell] + maze.cost(cell, neighbor)
            if neighbor not in cost_to or cost < cost_to[neighbor]:
                cost_to[neighbor] = cost
                came_from[neighbor] = cell
                heappush(frontier, (cost + maze.estimate(neighbor, goal), neighbor))
    return None


def cases(rng: Random) -> Cases:
    yield from searches.odd_cases()
    yield drawn("with mud on the way", "####### #S~~~G# #.###.# #.....# #######")
    yield drawn("with a little mud on the way", "####### #S.~.G# #.###.# #.....# #######")
    yield drawn("with a tunnel behind the start", "########### ..S......G. ###########", size=40)
    shaft = "#.# #.# #S# #.# #.# #.# #.# #.# #.# #G# #.#"
    yield drawn("with a tunnel above the start", shaft, size=45)
    # In these the first way found to some cell is not the cheapest, however ties are broken.
    yield drawn("with two ways to one cell", "####### #.#.G.# #S~#.## #....## #######")
    yield drawn("with two ways to one cell", "####### ##....# #....S# #G#...# #######", size=50)
    yield drawn("with two ways to one cell", "####### #.#...# #S....# #...#G# #######", size=50)
    yield drawn("with two ways to the goal", "##### ###.# S.#~. #..G# #####", size=80)
    yield drawn("with two ways to the goal", "##### G~S.. #####", size=80)
    yield drawn("with a false start", "######## #...##G# #.#....# #.#....# #S..#..# ########")
    # Even an estimate that is a tenth too high keeps to the upper lane here.
    wall, lane = "#" * 27, "." * 25
    bend = f"{wall}#### {wall}...# {wall}.#.# {wall}.#.#"
    yield drawn("in two lanes", f"{bend} #S{lane}.#G# #.{wall}.# #{lane}....# {wall}####")
    room = f" #{'.' * 15}# " * 4
    yield drawn(OPEN_ROOM, f"{'#' * 17} {room} #.......S......G# {room} {'#' * 17}")


def remark(case: Case, got: Recording, right: Recording) -> str | None:
    if case.title.endswith(OPEN_ROOM) and len(got.cells) > 4 * len(right.cells):
        return (
            f"But it looks at too much: {len(got.cells)} cells to cross an open room, where "
            f"{len(right.cells)} will do. With no estimate it spreads in every direction, as "
            "Dijkstra's algorithm does. Add `maze.estimate(neighbor, goal)` to the priority."
        )
    if case.title.endswith(OPEN_ROOM) and len(got.cells) > 2 * len(right.cells):
        return (
            f"But it looks at {len(got.cells)} cells to cross an open room, where "
            f"{len(right.cells)} will do. Do you estimate from `cell`? Then all its neighbours "
            "seem equally near the goal. Add the whole of `maze.estimate(neighbor, goal)`."
        )
    return None


def manhattan(a: Cell, b: Cell) -> float:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def looks_by(
    case: Case, got: Recording, priority: Priority, updates: bool = True, blind: bool = True
) -> bool:
    """Could this priority have given the order in which it looked, with ties broken any way?

    Several estimates are tried; with `blind`, also those that know nothing of tunnels.
    """

    def fits(estimate: Callable[[Cell, Cell], float]) -> bool:
        cost_to, done = {case.start: 0.0}, set[Cell]()
        for cell in got.asked:
            if cell not in done:
                waiting = cost_to.keys() - done
                ranks = {c: priority(cost_to[c], estimate(c, case.goal)) for c in waiting}
                if ranks.get(cell, math.inf) > min(ranks.values()) + 1e-9:
                    return False
                done.add(cell)
            for to, step in case.maze.steps(cell):
                if to not in cost_to or (updates and cost_to[cell] + step < cost_to[to]):
                    cost_to[to] = cost_to[cell] + step
        # Had it been wrong about the costs, or the way back, the priority would not be to blame.
        return not updates or got.cost == cost_to.get(case.goal)

    estimates = [case.maze.estimate, partial(my_estimate, case.maze)]
    estimates += [manhattan, math.dist] if blind else []
    return bool(got.asked) and can_be_walked(case, got) and any(map(fits, estimates))


def blind_to_tunnels(case: Case, got: Recording, right: Recording) -> bool:
    """Such an estimate is still safe along a way with no tunnel, so it does no worse than that."""
    overland = search.astar(case.maze.but(wraps=False), case.start, case.goal)
    most = math.inf if overland is None else search.path_cost(case.maze, case.start, overland)
    return can_be_walked(case, got) and (got.cost or 0) <= most


def never_updates(case: Case, got: Recording, right: Recording) -> bool:
    """Is each cell of its path reached from the first of its neighbours to be looked at?"""
    path = got.path or []
    firsts = [next(c for c in got.asked if cell in case.maze.neighbors(c)) for cell in path]
    priorities: list[Priority] = [lambda cost, rest: cost + rest, lambda cost, rest: cost]
    in_order = any(looks_by(case, got, each, updates=False, blind=False) for each in priorities)
    return in_order and firsts == [case.start, *path[:-1]]


def is_greedy(case: Case, got: Recording, right: Recording) -> bool:
    return looks_by(case, got, lambda cost, rest: rest, updates=False)


def overestimates(case: Case, got: Recording, right: Recording) -> bool:
    def weighted(weight: float) -> Priority:
        return lambda cost, rest: cost + weight * rest

    priorities = [*map(weighted, WEIGHTS), lambda cost, rest: cost + rest**2]
    return any(looks_by(case, got, priority) for priority in priorities)


ESTIMATE = "maze.estimate(neighbor, goal)"
OVERLAND = "abs(neighbor[0] - goal[0]) + abs(neighbor[1] - goal[1])"
UNORDERED = Edit("_, cell", "*_, cell", "goal), neighbor", "goal), object(), neighbor")

EXERCISE = heap_search(
    "A*",
    my_astar,
    hints=[
        "Begin with a copy of the body of `my_dijkstra`. Only the priority that you push changes.",
        "For each neighbour work out `cost = cost_to[cell] + maze.cost(cell, neighbor)`. It "
        "counts `if neighbor not in cost_to or cost < cost_to[neighbor]`.",
        "Then set `cost_to[neighbor]` to the plain `cost`, set `came_from[neighbor]`, and "
        f"`heappush(frontier, (cost + {ESTIMATE}, neighbor))`.",
    ],
    mistakes={
        **searches.heap_slips(never_updates),
        mistake("estimate blind to the tunnel", Edit(ESTIMATE, OVERLAND), blind_to_tunnels): """
            Your estimate does not allow for the tunnel. Cells by its mouth seem further from the
            goal than they are, so the search finishes before it tries them.""",
        mistake("greedy | cost + maze.estimate -> maze.estimate", sign=is_greedy): """
            Your search is greedy: it takes whichever cell seems nearest the goal, whatever it cost
            to get there. The priority is the cost so far plus the estimate. (A huge overestimate
            drowns the cost, and has the same effect.)""",
        mistake("overestimate | maze.estimate -> 2 * maze.estimate", sign=overestimates): """
            Your search looks at cells as if its estimate were more than the real cost. That makes
            the best way look bad, so it is never tried. Do not scale or square the estimate.""",
        mistake("crash on heap ties", UNORDERED, sign="TypeError: '<' not supported between"): """
            When two priorities tie, the heap compares the next thing in each entry, and yours
            cannot be compared. Push `(priority, cell)`, or put a running count second.""",
        "priority taken for cost | _, cell -> priority, cell | cost_to[cell] -> priority": """
            What comes off the heap is a priority, which has an estimate in it, so your estimates
            pile up. The cost so far is `cost_to[cell]`.""",
    },
)
