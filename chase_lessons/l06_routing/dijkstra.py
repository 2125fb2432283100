"""Lesson 06: Dijkstra's algorithm."""

from heapq import heappop, heappush

from chase import Cell, Maze
from chase.course import Case, Cases
from chase.view.instruments.recording import Recording
from .._kit import Random
from . import _searches as searches
from ._searches import drawn, heap_search
from .astar import looks_by


def my_dijkstra(maze: Maze, start: Cell, goal: Cell) -> list[Cell] | None:
    """The cheapest way, or None if there is no way."""
    came_from = {start: start}
    # starts as: cost_to = {start: 0}
    # starts as: frontier = [(0, start)]  # a heap of (cost, cell) pairs
    # answer
    # starts as: return came_from, cost_to, frontier  # in the end, return a path or None instead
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
                heappush(frontier, (cost, neighbor))
    return None


def cases(rng: Random) -> Cases:
    yield from searches.odd_cases()
    yield drawn("with mud on the way", "####### #S~~~G# #.###.# #.....# #######")
    yield drawn("with a little mud on the way", "####### #S.~.G# #.###.# #.....# #######")
    # Whichever way a tie is broken, in one of these the dearer way to the goal is found first.
    yield drawn("with two ways to the goal", "##### G~S.. #####", size=80)
    yield drawn("with two ways to the goal", "##### ..S~G #####", size=80)


def never_updates(case: Case, got: Recording, right: Recording) -> bool:
    return looks_by(case, got, lambda cost, rest: cost, updates=False, blind=False)


PUSH = "heappush(frontier, (cost, neighbor))"

EXERCISE = heap_search(
    "Dijkstra's algorithm",
    my_dijkstra,
    hints=[
        "Copy the loop of `my_bfs`. The next cell now comes from `_, cell = heappop(frontier)`.",
        "For each neighbour work out `cost = cost_to[cell] + maze.cost(cell, neighbor)`, and ask "
        "`is_better(cost_to, neighbor, cost)`.",
        f"If it is better, set `cost_to[neighbor]` and `came_from[neighbor]`, and `{PUSH}`.",
    ],
    mistakes={
        "appended to the heap | heappush(frontier,  -> frontier.append(": """
            `frontier.append` puts a pair at the end, so `heappop` no longer finds the cheapest. A
            heap stays in order only if you add to it with `heappush(frontier, (cost,
            neighbor))`.""",
        **searches.heap_slips(never_updates),
        "only the last step counted | cost_to[cell] + maze -> maze": """
            Your cost is that of one step. Add what it cost to get this far: `cost_to[cell]`.""",
        "ranked by the last step | (cost, neighbor)) -> (cost - cost_to[cell], neighbor))": """
            You push the cost of one step. Push the cost of the whole way from the start.""",
        "the heap used as a list | heappop(frontier) -> frontier.pop()": """
            `frontier.pop()` takes the last entry. `heappop(frontier)` takes the cheapest.""",
        "cell before cost | (cost, neighbor)) -> (neighbor, cost))": """
            A heap sorts its pairs by their first part, so push `(cost, neighbor)`.""",
    },
)
