"""What any maze must keep to: its size, its ghosts' names, and one thing to a cell."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from chase.errors import MazeError
from chase.grid import XY, Cell, reading_order

if TYPE_CHECKING:
    from chase.maze.maze import Maze

MAX_BYTES = 4 * 1024 * 1024
MAX_SIDE = 1024
MAX_GHOSTS = 64
GHOST_NAMES = ("blinky", "pinky", "inky", "clyde", *(f"ghost{n}" for n in range(5, MAX_GHOSTS + 1)))


def check_length(length: int) -> None:
    if length > MAX_BYTES:
        raise MazeError("the maze's file is larger than the limit of 4 MB")


def check_size(width: int, height: int) -> None:
    """Refuse a maze that is too large, before any work is spent on it."""
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        limit = f"the limit is 1 to {MAX_SIDE:,} cells each way"
        raise MazeError(f"the maze is {width:,} x {height:,} cells; {limit}")


def name_ghosts(named: Mapping[str, XY], further: Iterable[XY]) -> dict[str, XY]:
    """Give each further ghost, in reading order, the first name that is still free."""
    cells = sorted(further, key=reading_order)
    if len(named) + len(cells) > MAX_GHOSTS:
        raise MazeError(f"the maze has {len(named) + len(cells)} ghosts; the limit is {MAX_GHOSTS}")
    free = [name for name in GHOST_NAMES if name not in named]
    return {**named, **dict(zip(free, cells, strict=False))}


def in_moving_order(starts: Mapping[str, XY]) -> dict[str, Cell]:
    """The ghosts' starts, blinky first. Their names must be those that a text would give them."""
    named = {name: starts[name] for name in GHOST_NAMES[:4] if name in starts}
    further = {name: cell for name, cell in starts.items() if name not in named}
    if name_ghosts(named, further.values()) != starts:
        raise MazeError(
            "ghosts are called blinky, pinky, inky and clyde, and after those ghost5, ghost6, ... "
            f"in reading order; {', '.join(map(repr, further))} does not fit"
        )
    return {name: Cell(*starts[name]) for name in GHOST_NAMES if name in starts}


def check_places(maze: Maze) -> None:
    """Each thing is on the maze and has a cell to itself, as in a maze's text."""
    things: dict[str, Iterable[Cell]] = {
        "a wall": maze.walls,
        "a dot": maze.dots,
        "a pellet": maze.pellets,
        "mud": maze.mud,
        "a door": maze.doors,
        "a thing": maze.things,
        "the player": [maze.player_start] if maze.player_start else [],
        **{name: [cell] for name, cell in maze.ghost_starts.items()},
    }
    for kind in set(maze.things.values()) - set(maze.letters.values()):
        raise MazeError(f'the maze has no letter for {kind!r}: add letters={{"K": {kind!r}}}')
    in_house = maze.dots | maze.pellets | maze.mud | {*maze.ghost_starts.values(), *maze.things}
    things["house floor"] = maze.marked_house - in_house
    columns, rows = range(maze.width), range(maze.height)
    taken: dict[Cell, str] = {}
    for thing, cells in things.items():
        for cell in cells:
            if cell.x not in columns or cell.y not in rows:
                size = f"{maze.width} wide and {maze.height} high"
                raise MazeError(f"{thing} at {cell} is outside the maze, which is {size}")
            if taken.setdefault(cell, thing) != thing:
                raise MazeError(f"{cell} holds both {taken[cell]} and {thing}")
