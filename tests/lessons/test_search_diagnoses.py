"""A mistake in a search or a target is named in whatever style the student wrote it."""

import heapq
import itertools
import math

import networkx as nx
import pytest

from chase import Direction
from chase.course import check
from chase.grid import ahead


def with_paths(
    take=0, remember=True, around=None, finish=lambda path: path[1:], no_way=None, order=1
):
    """A breadth-first search that queues whole paths, and marks a cell as it takes it."""

    def search(maze, start, goal):
        paths, seen = [[start]], set()
        while paths:
            path = paths.pop(take)
            if path[-1] == goal:
                return finish(path)
            if path[-1] not in seen:
                seen.update(path[-1:] * remember)
                cells = around(maze, path[-1]) if around else maze.neighbors(path[-1])
                paths += [[*path, cell] for cell in cells[::order]]
        return no_way

    return search


def by_hand(maze, cell):
    x, y = cell
    return [c for c in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] if not maze.is_wall(c)]


def parents_overwritten(maze, start, goal):
    queue, parent = [start], {start: None}
    while queue:
        cell = queue.pop(0)
        if cell == goal:
            return with_paths()(maze, start, goal)
        for neighbor in maze.neighbors(cell):
            parent[neighbor] = cell
            queue.append(neighbor)
    return None


def recursive(maze, start, goal, seen=None):
    seen = seen or {start}
    if start == goal:
        return []
    for cell in maze.neighbors(start):
        if cell not in seen:
            seen.add(cell)
            if (rest := recursive(maze, cell, goal, seen)) is not None:
                return [cell, *rest]
    return None


def with_networkx(maze, start, goal):
    graph = nx.Graph((cell, to) for cell in maze.reachable(start) for to in maze.neighbors(cell))
    return nx.shortest_path(graph, start, goal)[1:] if goal in graph else None


@pytest.mark.parametrize("search", [with_paths(), with_paths(order=-1), with_networkx])
def test_any_shortest_path_passes(search):
    assert check("bfs", search)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mistake", "search"),
    [
        ("a stack for a queue", with_paths(take=-1)),
        ("a stack for a queue", with_paths(take=-1, order=-1)),
        ("a stack for a queue", recursive),
        ("nothing marked visited", with_paths(remember=False)),
        ("nothing marked visited", parents_overwritten),
        ("path reversed", with_paths(finish=lambda path: path[:0:-1], order=-1)),
        ("path reversed", with_paths(finish=lambda path: path[-2::-1], order=-1)),
        ("start included", with_paths(finish=lambda path: path, order=-1)),
        ("goal left out", with_paths(finish=lambda path: path[1:-1], order=-1)),
        ("x and y swapped", with_paths(finish=lambda path: [c[::-1] for c in path[1:]], order=-1)),
        ("x and y swapped", lambda maze, start, goal: with_paths()(maze, start[::-1], goal[::-1])),
        ("tunnel ignored", with_paths(around=by_hand)),
        ("no way", with_paths(no_way=[])),
        ("no way", lambda maze, start, goal: list(with_paths()(maze, start, goal))),
        ("start is goal", with_paths(finish=lambda path: path[1:] or path)),
        (None, lambda maze, start, goal: None),
        (None, lambda maze, start, goal: []),
        (None, lambda maze, start, goal: [goal]),
        (None, with_paths(finish=lambda path: path[1:] if len(path) < 60 else None)),
    ],
)
def test_a_wrong_breadth_first_search_is_named_only_for_what_it_does(mistake, search):
    result = check("bfs", search)
    assert (result.status, result.mistake) == ("failed", mistake), result.message


TIES = {
    "by cell": lambda count, cost: 0,
    "oldest": lambda count, cost: count,
    "newest": lambda count, cost: -count,
    "furthest": lambda count, cost: -cost,
    "nearest": lambda count, cost: cost,
}


def best_first(tie, priority=None, step=None, updates=True, stops_early=False):
    """An A* with a closed set, that queues whole paths."""
    priority = priority or (lambda maze, cost, a, b: cost + maze.estimate(a, b))

    def search(maze, start, goal):
        count, heap = itertools.count(), [(0, 0, start, 0, [])]
        closed, queued = set(), {start}
        while heap:
            _, _, cell, so_far, path = heapq.heappop(heap)
            if cell == goal:
                return path
            if cell in closed:
                continue
            closed.add(cell)
            for to, real in maze.steps(cell):
                if stops_early and to == goal:
                    return [*path, to]
                if updates or to not in queued:
                    queued.add(to)
                    cost = so_far + (step or real)
                    rank = priority(maze, cost, to, goal), tie(next(count), cost)
                    heapq.heappush(heap, (*rank, to, cost, [*path, to]))
        return None

    return search


@pytest.fixture(params=TIES)
def tie(request):
    return TIES[request.param]


def test_astar_passes_however_it_breaks_ties(tie):
    result = check("astar", best_first(tie))
    assert result.passed
    assert not result.diagnosis


@pytest.mark.slow
def test_astar_with_no_estimate_passes_but_is_told_that_it_looks_at_too_much(tie):
    result = check("astar", best_first(tie, lambda maze, cost, a, b: cost))
    assert result.passed
    assert "looks at too much" in result.message


def test_astar_that_estimates_from_the_cell_before_passes_but_is_told_so():
    def search(maze, start, goal):
        heap, closed = [(0, start, 0, [])], set()
        while heap:
            _, cell, cost, path = heapq.heappop(heap)
            if cell == goal:
                return path
            if cell not in closed:
                closed.add(cell)
                rest = maze.estimate(cell, goal)
                for to, step in maze.steps(cell):
                    heapq.heappush(heap, (cost + step + rest, to, cost + step, [*path, to]))
        return None

    result = check("astar", search)
    assert result.passed, result.message
    assert "Do you estimate from `cell`?" in result.message


def manhattan(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mistake", "change"),
    [
        ("greedy", {"priority": lambda maze, cost, a, b: maze.estimate(a, b)}),
        ("greedy", {"priority": lambda maze, cost, a, b: manhattan(a, b), "updates": False}),
        ("overestimate", {"priority": lambda maze, cost, a, b: cost + 1.1 * maze.estimate(a, b)}),
        ("overestimate", {"priority": lambda maze, cost, a, b: cost + 3 * manhattan(a, b)}),
        ("overestimate", {"priority": lambda maze, cost, a, b: cost + math.dist(a, b) ** 2}),
        (
            "estimate blind to the tunnel",
            {"priority": lambda _, cost, a, b: cost + manhattan(a, b)},
        ),
        (
            "estimate blind to the tunnel",
            {"priority": lambda _, cost, a, b: cost + math.dist(a, b)},
        ),
        ("cheaper way never updated", {"updates": False}),
        ("cheaper way never updated", {"stops_early": True}),
        ("mud ignored", {"step": 1}),
    ],
)
def test_a_wrong_astar_is_named_however_it_breaks_ties(tie, mistake, change):
    result = check("astar", best_first(tie, **change))
    assert (result.status, result.mistake) == ("failed", mistake), result.message


def test_an_overestimate_that_drowns_the_cost_is_told_so():
    search = best_first(TIES["oldest"], lambda maze, cost, a, b: cost + 10 * maze.estimate(a, b))
    assert "overestimate" in check("astar", search).message


def test_a_heap_of_things_with_no_order_is_named():
    result = check("astar", best_first(lambda count, cost: object()))
    assert result.mistake == "crash on heap ties"


def flank(partner="blinky", meddle=lambda world: None, finish=lambda target: target):
    class Flank:
        def choose_target(self, ghost, world):
            x, y = ahead(world.player.cell, world.player.heading, 2)
            other = world.ghost(partner).cell
            meddle(world)
            return finish((2 * x - other.x, 2 * y - other.y))

    return Flank


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mistake", "strategy"),
    [
        ("measured from the wrong ghost", flank("pinky")),
        ("measured from the wrong ghost", flank("clyde")),
        ("returns a direction", flank(finish=lambda target: Direction.UP)),
        ("returns a direction", flank(finish=lambda target: (1, 0))),
        ("changes the world", flank(meddle=lambda world: world.dots.clear())),
        ("changes the world", flank(meddle=lambda world: world.random.random())),
        ("changes the world", flank(meddle=lambda world: world.ghost("blinky").place((1, 1)))),
        (None, flank(finish=lambda target: (max(0, target[0]), max(0, target[1])))),
    ],
)
def test_a_wrong_flank_is_named_only_for_what_it_does(mistake, strategy):
    result = check("flank", strategy)
    assert (result.status, result.mistake) == ("failed", mistake), result.message
