"""What nearly every exercise needs, in one import. A model answer must use none of it."""

from collections.abc import Sequence
from random import Random
from typing import Any

from matplotlib.axes import Axes

from chase import Maze
from chase.course.checks.exercise import crashes_with
from chase.view import picture

__all__ = ["Any", "Axes", "Random", "crashes_with", "picture", "small_maze", "some_cells"]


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
