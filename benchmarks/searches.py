"""Fields and searches, beside networkx on a graph that is built beforehand."""

from collections.abc import Callable, Iterator
from random import Random

import networkx as nx

from benchmarks.timing import Row, seconds
from chase import Cell, Maze
from chase.fields import distance_field
from chase.generate import generate_maze
from chase.search import astar, bfs

FLOOR = 1
Job = Callable[[Cell, Cell], object]


def rows() -> Iterator[Row]:
    sizes = [(Maze.load("grand"), 200), (generate_maze(0, 101, 101), 20)]
    for maze, count in [*sizes, (generate_maze(0, 511, 511), 6)]:
        bare = maze.but(dots=(), pellets=(), mud=())
        free = sorted(bare.playground - {bare.player_start, *bare.ghost_starts.values()})
        muddy = bare.but(mud=Random(0).sample(free, len(free) // 5))
        for each in (bare, muddy):
            yield from _compare(each, count)


def _compare(maze: Maze, count: int) -> Iterator[Row]:
    cells, random = sorted(maze.playground), Random(1)
    trips = [(random.choice(cells), random.choice(cells)) for _ in range(count)]
    graph = nx.Graph()
    graph.add_weighted_edges_from((a, b, cost) for a in cells for b, cost in maze.steps(a))

    # networkx gets its quickest call for each job: it need not weigh edges where there is no mud.
    lengths = nx.single_source_dijkstra_path_length
    if not maze.mud:
        lengths = nx.single_source_shortest_path_length
    jobs: dict[str, list[Job]] = {
        "distance_field": [lambda a, b: distance_field(maze, [a]), lambda a, b: lengths(graph, a)],
        "bfs": [
            lambda a, b: bfs(maze, a, b),
            lambda a, b: from_one_end(graph, a, b),
        ],
        "astar": [
            lambda a, b: astar(maze, a, b),
            lambda a, b: nx.astar_path(graph, a, b, maze.estimate),
        ],
    }
    for name, rivals in jobs.items():
        times = seconds(*(lambda job=job: [job(*trip) for trip in trips] for job in rivals))
        work = f"`{name}`, {maze.width} × {maze.height}{', mud' if maze.mud else ''}"
        ours, peer = [f"{1000 * time / count:.3g} ms" for time in times]
        ratio = times[1] / times[0]
        yield Row(work, ours, peer, ratio, f"≥ {FLOOR}", ratio >= FLOOR)


def from_one_end(graph: nx.Graph, start: Cell, goal: Cell) -> list[Cell]:
    """networkx's breadth-first search, stopped at the goal: it has no one call for that."""
    came_from = {}
    for before, cell in nx.bfs_edges(graph, start) if start != goal else ():
        came_from[cell] = before
        if cell == goal:
            break
    path = [goal]
    while path[-1] != start:
        path.append(came_from[path[-1]])
    return path[::-1]
