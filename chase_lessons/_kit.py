"""What nearly every exercise needs, in one import. A model answer must use none of it."""

from collections.abc import Sequence
from random import Random
from typing import Any

from matplotlib.axes import Axes

from chase import Direction, Maze, MazeError, World
from chase.course import Wrong, brief
from chase.course.checks.exercise import crashes_with
from chase.view import picture

__all__ = ["Any", "Axes", "Random", "crashes_with", "picture"]


UP, LEFT, DOWN, RIGHT = Direction
NAMES = ["blinky", "pinky", "inky", "clyde"]


def as_maze(text: Any, playable: bool = False) -> Maze:
    if not isinstance(text, str):
        raise Wrong(f"It is {brief(text)}, but should be the text of a maze.")
    try:
        return World(Maze.parse(text)).maze if playable else Maze.parse(text)
    except MazeError as error:
        verb = "played" if playable else "read"
        raise Wrong(f"It cannot be {verb}: {str(error).splitlines()[0]}.") from None


def as_parent(answer: type) -> type:
    """For classes that the lesson joins into one. Python refuses a parent before its own child."""
    return type(f"Your{answer.__name__}", (answer,), {})


def some_cells(rng: Random, count: int) -> list[tuple[int, int]]:
    return rng.sample([(x, y) for x in range(1, 6) for y in range(1, 4)], count)


def small_maze(
    rng: Random,
    width: int = 7,
    height: int = 5,
    *,
    tunnels: int = 0,
    mud: int = 0,
    pellets: int = 0,
    ghosts: Sequence[str] = (),
) -> Maze:
    """A playable maze with loops and dead ends, and dots on all free floor. Its sides are odd."""
    rooms = [(x, y) for x in range(1, width, 2) for y in range(1, height, 2)]
    floor = set(rooms)
    for x, y in rooms:  # joining each room to the one above or to its left connects them all
        joins = [(x - 1, y)] * (x > 1) + [(x, y - 1)] * (y > 1)
        floor.update(rng.sample(joins, min(len(joins), rng.choice([1, 1, 2]))))
    places = rng.sample(sorted(floor), len(floor))
    mouths = [((0, y), (width - 1, y)) for y in range(1, height, 2)]
    mouths += [((x, 0), (x, height - 1)) for x in range(1, width, 2)]
    for pair in rng.sample(mouths, tunnels):
        floor.update(pair)
    return Maze(
        width,
        height,
        walls={(x, y) for x in range(width) for y in range(height)} - floor,
        player_start=places.pop(),
        ghost_starts={name: places.pop() for name in ghosts},
        mud=[places.pop() for _ in range(mud)],
        pellets=[places.pop() for _ in range(pellets)],
        dots=places,
    )
