"""The walls, the background and the food, as a game's art has them."""

from collections.abc import Set
from functools import lru_cache

from chase.grid import Cell
from chase.maze import Maze
from chase.pictures import Stamp
from chase.view.drawing.art import art_for, placed
from chase.view.drawing.sprites import DOT, Art
from chase.view.drawing.walls import WALL, WALL_EDGE, floor_shapes, maze_box, maze_shapes
from chase.view.shapes import BACKGROUND, Dots, Group, Polygon, Rect, Shape, Tiles, recolored
from chase.world import World

SIZES = {"dot": 0.55, "pellet": 0.95}  # of a picture, in cells


def scenery(world: World) -> tuple[Shape, ...]:
    """All that never moves."""
    if not world.rules.art:
        return maze_shapes(world.maze)
    wall, background = (art_for(world, name, world) for name in ("wall", "background"))
    return _scenery(world.maze, wall, background)


def food(world: World, kind: str, cells: Set[Cell], radius: float) -> tuple[Shape, ...]:
    """The dots or the pellets."""
    art = art_for(world, kind, world, size=SIZES[kind])
    if art is None or isinstance(art, str):
        return (Dots(sorted(cells), radius, art or DOT),)
    return _on_each(frozenset(cells), art)


@lru_cache(maxsize=16)
def _on_each(cells: frozenset[Cell], art: Art) -> tuple[Shape, ...]:
    return tuple(placed(art, x, y) for x, y in sorted(cells))


@lru_cache(maxsize=8)
def _scenery(maze: Maze, wall: str | Art | None, background: str | Art | None) -> Art:
    box, back = maze_box(maze), background or BACKGROUND
    if isinstance(back, str):
        shapes: list[Shape] = [Rect(*box, back)]
    else:
        shapes = [Group([_covering(maze, shape) for shape in back], clip=box.grown(-0.03))]
    if isinstance(wall, tuple):
        return (*shapes, *floor_shapes(maze, 0), *_on_each(maze.walls, wall))
    if not isinstance(back, str):  # a rounded wall is made by painting over its holes
        return (*shapes, *floor_shapes(maze, 0), Tiles(sorted(maze.walls), wall or WALL_EDGE))
    colors = {BACKGROUND: back, WALL: wall or WALL, WALL_EDGE: wall or WALL_EDGE}
    for shape in recolored(maze_shapes(maze), colors):
        shapes.append(shape)
        if wall and isinstance(shape, Polygon) and shape.color == wall:
            shapes.append(Polygon(shape.points, "#00000099"))  # darker than its edge
    return tuple(shapes)


def _covering(maze: Maze, shape: Shape) -> Shape:
    """A picture grows to cover the maze. Other shapes are in the maze's own cells."""
    if not isinstance(shape, Stamp):
        return shape
    zoom = max(maze.width / shape.width, maze.height / shape.height)
    middle = (maze.width - 1) / 2, (maze.height - 1) / 2
    size = zoom * shape.width, zoom * shape.height
    return Stamp(*middle, *size, 0, False, shape.picture, shape.frame)
