"""The maze itself: walls as rounded outlines, with mud and the door of the house."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

from chase.maze import Maze
from chase.view.shapes import BACKGROUND, Box, Dots, Lines, Point, Polygon, Shape, Tiles

WALL = "#161c52"
WALL_EDGE = "#4f6bff"
DOOR = "#ffb8de"
MUD, MUD_SPECK = "#4a3320", "#80603c"
INSET = 0.24  # walls are drawn thinner than they are, which leaves room for large sprites
MOST_OUTLINED = 130 * 130  # cells; past this an outline would be thinner than a pixel


def maze_box(maze: Maze) -> Box:
    return Box(-0.5, -0.5, maze.width, maze.height)


@lru_cache(maxsize=8)
def maze_shapes(maze: Maze, inset: float = INSET) -> tuple[Shape, ...]:
    """All that never changes. With an `inset` of 0, walls fill their cells."""
    if maze.width * maze.height > MOST_OUTLINED:
        return Tiles(sorted(maze.mud), MUD), Tiles(list(maze.walls), WALL_EDGE)
    shapes: list[Shape] = []
    # The largest first, so that a hole is painted over its wall, and an island over the hole.
    loops = sorted(_outlines(maze.walls), key=lambda loop: -abs(_area(loop)))
    curves = [_rounded(loop, inset) for loop in loops]
    for loop, curve in zip(loops, curves, strict=True):
        shapes.append(Polygon(curve, WALL if _area(loop) > 0 else BACKGROUND))
    shapes += floor_shapes(maze, inset)
    shapes.append(Lines([(*curve, curve[0]) for curve in curves], WALL_EDGE, 0.11))
    return tuple(shapes)


def floor_shapes(maze: Maze, inset: float) -> tuple[Shape, ...]:
    mud = sorted(maze.mud)
    specks = [(x + dx, y + dy) for x, y in mud for dx, dy in ((-0.28, -0.25), (0.27, 0.28))]
    doors = [_door(maze, x, y, 0.5 + inset) for x, y in maze.doors]
    return Tiles(mud, MUD), Dots(specks, 0.07, MUD_SPECK), Lines(doors, DOOR, 0.16)


def _door(maze: Maze, x: int, y: int, reach: float) -> tuple[Point, Point]:
    shut = maze.walls | maze.doors
    if (x - 1, y) in shut and (x + 1, y) in shut:
        return (x - reach, y), (x + reach, y)
    return (x, y - reach), (x, y + reach)


def _outlines(cells: Iterable[tuple[int, int]]) -> Iterator[list[Point]]:
    """The corners of each border between wall and floor, walked with the wall on the right."""
    walls = set(cells)
    # An edge is a wall cell and the way along it. The open side is on the left, at (dy, -dx).
    ways = ((1, 0), (0, 1), (-1, 0), (0, -1))
    edges = {(x, y, dx, dy) for x, y in walls for dx, dy in ways if (x + dy, y - dx) not in walls}
    for x, y, dx, dy in sorted(edges):
        corners: list[Point] = []
        while (x, y, dx, dy) in edges:
            edges.remove((x, y, dx, dy))
            end = (x + (dx + dy) / 2, y + (dy - dx) / 2)
            if (x + dx, y + dy) not in walls:
                corners.append(end)
                dx, dy = -dy, dx
            elif (x + dx + dy, y + dy - dx) in walls:
                corners.append(end)
                x, y, dx, dy = x + dx + dy, y + dy - dx, dy, -dx
            else:
                x, y = x + dx, y + dy
        if corners:
            yield corners


def _area(loop: list[Point]) -> float:
    """Positive around a block of wall, negative around a hole in one."""
    pairs = zip(loop, loop[1:] + loop[:1], strict=True)
    return sum(ax * by - bx * ay for (ax, ay), (bx, by) in pairs) / 2


def _rounded(loop: list[Point], inset: float) -> tuple[Point, ...]:
    """The outline moved into the wall by `inset`, with a quarter circle at each corner."""
    points: list[Point] = []
    for index, (x, y) in enumerate(loop):
        ax, ay = _way(loop[index - 1], (x, y))
        bx, by = _way((x, y), loop[(index + 1) % len(loop)])
        x, y = x - inset * (ay + by), y + inset * (ax + bx)
        radius = inset + 0.02
        for step in range(5):
            back = radius * (1 - math.sin(step * math.pi / 8))
            on = radius * (1 - math.cos(step * math.pi / 8))
            points.append((x - back * ax + on * bx, y - back * ay + on * by))
    return tuple(points)


def _way(a: Point, b: Point) -> Point:
    length = math.dist(a, b)
    return (b[0] - a[0]) / length, (b[1] - a[1]) / length
