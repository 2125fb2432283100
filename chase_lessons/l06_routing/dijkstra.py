"""Lesson 06: Dijkstra's algorithm."""

from heapq import heappop, heappush

from chase import Cell, Maze
from chase.course import Case, Cases, Edit, mistake
from chase.view.instruments.recording import Recording
from .._kit import Random
from . import _searches as searches
from ._searches import drawn, search_exercise
from .astar import judge, looks_by


def my_dijkstra(maze: Maze, start: Cell, goal: Cell) -> list[Cell] | None:
    """The cheapest way, or None if there is no way."""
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
                heappush(frontier, (cost, neighbor))
    return None


def cases(rng: Random) -> Cases:
    yield from searches.odd_cases()
    yield drawn("with mud on the way", "####### #S~~~G# #.###.# #.....# #######")
    yield drawn("with a little mud on the way", "####### #S.~.G# #.###.# #.....# #######")
    # Whichever way a tie is broken, in one of these the dearer way to the goal is found first.
    yield drawn("with two ways to the goal", "##### G~S.. #####", size=80)
    yield drawn("with two ways to the goal", "##### ..S~G #####", size=80)
    yield from searches.generated_cases(rng, mud=14)


def never_updates(case: Case, got: Recording, right: Recording) -> bool:
    return looks_by(case, got, lambda cost, rest: cost, updates=False, blind=False)


PUSH = "heappush(frontier, (cost, neighbor))"

EXERCISE = search_exercise(
    title="Dijkstra's algorithm",
    starter='''
        def my_dijkstra(maze, start, goal):
            """The cheapest way, or None if there is no way."""
            came_from = {start: start}
            cost_to = {start: 0}
            frontier = [(0, start)]  # a heap of (cost, cell) pairs
            ...  # your code here
            return came_from, cost_to, frontier  # in the end, return a path or None instead
    ''',
    judge=judge,
    hints=[
        "Copy the loop of `my_bfs`. The next cell now comes from `_, cell = heappop(frontier)`.",
        "For each neighbour work out `cost = cost_to[cell] + maze.cost(cell, neighbor)`, and ask "
        "`is_better(cost_to, neighbor, cost)`.",
        f"If it is better, set `cost_to[neighbor]` and `came_from[neighbor]`, and `{PUSH}`.",
    ],
    mistakes=[
        mistake("appended to the heap", Edit("heappush(frontier, ", "frontier.append(")).says(
            "`frontier.append` puts a pair at the end, so `heappop` no longer finds the cheapest. "
            f"A heap stays in order only if you add to it with `{PUSH}`."
        ),
        mistake("cheaper way never updated", Edit(" or cost < cost_to[neighbor]", "")).says(
            "You keep the first way that you find to each cell, but a cheaper one can turn up "
            "later. When it does, update the cell's cost and where it came from, and push it "
            "again. The goal too: stop only when it comes off the heap.",
            sign=never_updates,
        ),
        mistake("mud ignored", Edit("maze.cost(cell, neighbor)", "1")).says(
            "Your path has the fewest steps, but it wades through mud. Add up "
            "`maze.cost(cell, neighbor)`, and take the cheapest cell first, with `heappop`.",
            sign=searches.right_in(lambda maze: [maze.but(mud=())], by_cost=True),
        ),
        mistake("only the last step counted", Edit("cost_to[cell] + maze", "maze")).says(
            "Your cost is that of one step. Add what it cost to get this far: `cost_to[cell]`."
        ),
        mistake(
            "ranked by the last step",
            Edit("(cost, neighbor))", "(cost - cost_to[cell], neighbor))"),
        ).says("You push the cost of one step. Push the cost of the whole way from the start."),
        mistake("the heap used as a list", Edit("heappop(frontier)", "frontier.pop()")).says(
            "`frontier.pop()` takes the last entry. `heappop(frontier)` takes the cheapest."
        ),
        mistake("cell before cost", Edit("(cost, neighbor))", "(neighbor, cost))")).says(
            "A heap sorts its pairs by their first part, so push `(cost, neighbor)`."
        ),
        mistake("every neighbour pushed", Edit("    heappush(", "heappush(")).says(
            "Two neighbours keep pushing each other. Push a cell only if it is new, or if you "
            "have just found a cheaper way to it.",
            sign=searches.goes_round,
        ),
        mistake("a pair taken for a cell", Edit("_, cell =", "cell =")).says(
            "`heappop` gives back the whole pair that you pushed. Unpack it: "
            "`_, cell = heappop(frontier)`."
        ),
        searches.never_pops("heappop(frontier)"),
        *searches.slips(by_cost=True),
    ],
)
