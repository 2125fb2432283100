"""Lesson 06: right answers that are written differently, and mutants that do no harm."""

from chase import Cell, Direction, Maze, World, search
from chase.ghost import Ghost
from chase.routing import NearestTile, Route, ShortestPath
from chase.search import bfs


def with_no_heap(maze: Maze, start: Cell, goal: Cell) -> tuple[Cell, ...] | None:
    waiting: list[tuple[float, tuple[Cell, ...]]] = [(0, (start,))]
    closed = set()
    while waiting:
        waiting.sort(key=lambda way: -way[0] - maze.estimate(way[1][-1], goal))
        cost, cells = waiting.pop()
        if cells[-1] == goal:
            return cells[1:]
        if cells[-1] not in closed:
            closed.add(cells[-1])
            waiting += [(cost + step, (*cells, to)) for to, step in maze.steps(cells[-1])]
    return None


def ring_by_ring(maze: Maze, start: Cell, goal: Cell) -> list[list[int]] | None:
    ring: dict[Cell, list[list[int]]] = {start: []}
    seen = {start}
    while ring and goal not in ring:
        ring = {
            to: [*path, list(to)]
            for cell, path in ring.items()
            for to in reversed(maze.neighbors(cell))
            if to not in seen
        }
        seen.update(ring)
    return ring.get(goal)


def with_remainders(maze: Maze, a: Cell, b: Cell) -> float:
    sides = zip(a, b, (maze.width, maze.height), strict=True)
    return float(sum(min((p - q) % side, (q - p) % side) for p, q, side in sides))


class FromTheTarget:
    def choose_direction(self, ghost: Ghost, target: Cell, options: list[Direction]) -> Direction:
        if target not in ghost.maze.reachable(ghost.cell):
            return NearestTile().choose_direction(ghost, target, options)
        exits = ghost.maze.exits(ghost.cell)
        return min(options[::-1], key=lambda way: len(bfs(ghost.maze, target, exits[way]) or []))


def by_recursion(came_from: dict[Cell, Cell], start: Cell, goal: Cell) -> tuple[Cell, ...]:
    return () if goal == start else (*by_recursion(came_from, start, came_from[goal]), goal)


def by_the_ghosts(world: World, names: list[str]) -> World:
    route = ShortestPath()
    for ghost in world.ghosts:
        if ghost.name in names:
            ghost.routing = route
    return world


def on_every_cell(route: Route) -> None:
    maze = Maze.load("pocket")
    ghost, target = World(maze).ghost("blinky"), Cell(11, 7)
    for cell in sorted(maze.playground):
        ghost.place(cell)
        left = {way: len(bfs(maze, to, target) or []) for way, to in maze.exits(cell).items()}
        assert left[route.choose_direction(ghost, target, list(left))] == min(left.values())


OTHER_WAYS = {
    "dijkstra": [with_no_heap, search.astar],
    "give_route": [by_the_ghosts],
    "is_better": [lambda cost_to, cell, cost: cost < cost_to.get(cell, float("inf"))],
    "route_test": [on_every_cell],
    "astar": [with_no_heap, search.astar],
    "bfs": [ring_by_ring, search.bfs],
    "estimate": [with_remainders, Maze.estimate],
    "route": [FromTheTarget, ShortestPath],
    "walk_back": [by_recursion],
}

HARMLESS = {
    "dijkstra": {
        "drop: return None": "a function that runs off its end returns None anyway",
        "cost_to = {start: ...}": "the same is added to every cost",
        "frontier = [(..., start)]": "the start is alone on the heap, so this is never compared",
        "...cost <= cost_to[neighbor]:": "it finds another way that is just as cheap",
    },
    "astar": {
        "drop: return None": "a function that runs off its end returns None anyway",
        "cost_to = {start: ...}": "the same is added to every cost",
        "frontier = [(..., start)]": "the start is alone on the heap, so this is never compared",
        "...cost <= cost_to[neighbor]:": "it finds another way that is just as cheap",
        "...cost - maze.estimate...": "an estimate that is too low is safe; it only looks at more",
    },
    "bfs": {"drop: return None": "a function that runs off its end returns None anyway"},
    "route_test": {
        "drop: ...Cell(2, 3)...": "it is the starter's example, on which the routes agree",
        "assert route.choose_direction(ghost, Cell(...": "another target, with the same right way",
    },
    "route": {
        "steps[way] = 2 + len(path)": "the same is added to every option, so the same one wins",
        "steps[way] = 0 + len(path)": "the same is added to every option, so the same one wins",
    },
}
