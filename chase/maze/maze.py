"""The maze: what lies where, and what is next to what."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from functools import cached_property, partial
from itertools import product
from types import MappingProxyType
from typing import Any

from chase.engine.copying import Unchanging
from chase.grid import XY, Cell, Direction, Point
from chase.maze.checks import check_places, check_size, in_moving_order
from chase.maze.files import read_file
from chase.maze.links import Links
from chase.maze.text import from_text, to_text

MUD_COST = 3
SQRT2 = math.sqrt(2)

Step = tuple[Cell, float]  # a neighbour, and what it costs to go there


@dataclass(frozen=True)
class Maze(Unchanging):
    """A maze, made of plain data. It never changes: a `World` keeps track of what is eaten.

    Only this class knows about tunnels. Everything that moves or searches asks it for
    `exits`, `neighbors` or `steps`. Those are worked out once, and so is each `cached_property`.
    """

    width: int
    height: int
    walls: frozenset[Cell]
    dots: frozenset[Cell]
    pellets: frozenset[Cell]
    player_start: Cell | None
    ghost_starts: Mapping[str, Cell]
    mud: frozenset[Cell]
    doors: frozenset[Cell]
    marked_house: frozenset[Cell]  # `house` is this, and whatever lies behind a door
    wraps: bool  # may facing open edges form tunnels?
    diagonals: bool
    letters: Mapping[str, str]  # the maze's own, and the kind of thing that each stands for
    things: Mapping[Cell, str]  # the kind of each, by its cell

    def __init__(
        self,
        width: int,
        height: int,
        walls: Iterable[XY] = (),
        dots: Iterable[XY] = (),
        pellets: Iterable[XY] = (),
        player_start: XY | None = None,
        ghost_starts: Mapping[str, XY] | None = None,
        *,
        mud: Iterable[XY] = (),
        doors: Iterable[XY] = (),
        house: Iterable[XY] = (),
        wraps: bool = True,
        diagonals: bool = False,
        letters: Mapping[str, str] | None = None,
        things: Mapping[XY, str] | None = None,
    ) -> None:
        """Cells may come as any pairs in any collection. They are kept as frozen sets."""
        check_size(width, height)
        vars(self).update(  # frozen: `self.width = width` would be refused, even here
            width=width,
            height=height,
            walls=_cells(walls),
            dots=_cells(dots),
            pellets=_cells(pellets),
            player_start=None if player_start is None else Cell(*player_start),
            ghost_starts=MappingProxyType(in_moving_order(ghost_starts or {})),
            mud=_cells(mud),
            doors=_cells(doors),
            marked_house=_cells(house),
            wraps=wraps,
            diagonals=diagonals,
            letters=MappingProxyType(dict(sorted((letters or {}).items()))),
            things=MappingProxyType({Cell(*at): it for at, it in sorted((things or {}).items())}),
        )
        check_places(self)

    # Text

    @staticmethod
    def load(name_or_path: str | os.PathLike[str], legend: Mapping[str, str] | None = None) -> Maze:
        """A bundled maze by its name, or the maze in a text file or a Moving AI `.map`."""
        return Maze.parse(read_file(name_or_path), legend)

    @staticmethod
    def parse(text: str, legend: Mapping[str, str] | None = None) -> Maze:
        """The maze drawn in `text`. A `legend` such as {"X": "#"} maps other symbols to ours."""
        return Maze(**from_text(text, legend or {}))

    def __str__(self) -> str:
        return to_text(self)

    # What lies where

    def is_wall(self, cell: XY) -> bool:
        """Is this a wall? Everything off the maze is."""
        return cell not in self.floor

    @cached_property
    def floor(self) -> frozenset[Cell]:
        """Every cell that is not a wall."""
        everywhere = (Cell(x, y) for x, y in product(range(self.width), range(self.height)))
        return frozenset(cell for cell in everywhere if cell not in self.walls)

    @cached_property
    def playground(self) -> frozenset[Cell]:
        """The cells that the player can walk to."""
        return self.reachable(self.player_start) if self.player_start else frozenset()

    @cached_property
    def house(self) -> frozenset[Cell]:
        """The ghost house: what is marked as such, and all else that lies behind a door."""
        if not (self.doors and self.player_start):
            return self.marked_house
        behind = self.reachable(self.player_start, doors=True) - self.playground - self.doors
        return self.marked_house | behind

    # What is next to what

    def exits(self, cell: XY, doors: bool = False) -> Mapping[Direction, Cell]:
        """Each open direction from a cell, and where it leads. Doors are shut unless asked for."""
        return self._links[doors].exits(cell)

    def neighbors(self, cell: XY, doors: bool = False) -> tuple[Cell, ...]:
        """The cells one step away: up, left, down, right, then any diagonals."""
        return self._links[doors].graph.get(cell, ())

    def steps(self, cell: XY, doors: bool = False) -> tuple[Step, ...]:
        """Each neighbour, together with the cost of going there."""
        return self._links[doors].weighted_graph.get(cell, ())

    def graph(self, doors: bool = False) -> Mapping[Cell, tuple[Cell, ...]]:
        """Every cell's `neighbors` in one table, which saves a search a call for each cell."""
        return self._links[doors].graph

    def weighted_graph(self, doors: bool = False) -> Mapping[Cell, tuple[Step, ...]]:
        """Every cell's `steps` in one table."""
        return self._links[doors].weighted_graph

    @cached_property
    def _links(self) -> dict[bool, Links]:
        return {doors: Links(self, doors) for doors in (False, True)}

    def cost(self, a: XY, b: XY) -> float:
        """The cost of a step between neighbours: the mean of the two cells' costs."""
        cost = 1
        if self.mud:
            leaving = MUD_COST if a in self.mud else 1
            entering = MUD_COST if b in self.mud else 1
            cost = (leaving + entering) // 2
        is_diagonal = a[0] != b[0] and a[1] != b[1]
        return cost * SQRT2 if is_diagonal else cost

    def reachable(self, start: XY, doors: bool = False) -> frozenset[Cell]:
        """Every cell that can be walked to from `start`, itself included."""
        seen = {Cell(*start)}
        frontier = list(seen)
        while frontier:
            for cell in self.neighbors(frontier.pop(), doors):
                if cell not in seen:
                    seen.add(cell)
                    frontier.append(cell)
        return frozenset(seen)

    # Tunnels and distances

    @cached_property
    def tunnels(self) -> tuple[tuple[Cell, Cell], ...]:
        """The two mouths of each tunnel: left and right, or top and bottom."""
        mouths = [(Cell(0, y), Direction.LEFT) for y in range(self.height)]
        mouths += [(Cell(x, 0), Direction.UP) for x in range(self.width)]
        ends = [(cell, self._links[True].beside(cell, way.dx, way.dy)) for cell, way in mouths]
        return tuple((near, far) for near, far in ends if far)

    @cached_property
    def _periods(self) -> XY:
        """After how many cells x, and y, come round again: 0 if no tunnel goes that way."""
        return (
            self.width if any(a.x != b.x for a, b in self.tunnels) else 0,
            self.height if any(a.y != b.y for a, b in self.tunnels) else 0,
        )

    def gap(self, a: Point, b: Point) -> Point:
        """How far apart two places are along x and along y, by a tunnel if that is shorter."""
        width, height = self._periods
        dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
        if width and dx > width / 2:
            dx = min(dx % width, -dx % width)  # % because a target may lie outside the maze
        if height and dy > height / 2:
            dy = min(dy % height, -dy % height)
        return dx, dy

    def estimate(self, a: Point, b: Point) -> float:
        """The cost from a to b if there were no walls or mud, so never more than the real one."""
        dx, dy = self.gap(a, b)
        return max(dx, dy) + (SQRT2 - 1) * min(dx, dy) if self.diagonals else dx + dy

    def point_along(self, cell: XY, direction: Direction, fraction: float) -> Point:
        """The place part of a step from a cell. It jumps sides half way through a tunnel."""
        x, y = cell[0] + direction.dx * fraction, cell[1] + direction.dy * fraction
        if not -0.5 <= x < self.width - 0.5:
            x -= direction.dx * self.width
        if not -0.5 <= y < self.height - 0.5:
            y -= direction.dy * self.height
        return x, y

    # A maze is a value

    def but(self, **changes: Any) -> Maze:
        """A maze like this one, but for some of the constructor's arguments."""
        changes.setdefault("house", self.marked_house)  # the rest of it follows from the doors
        return Maze(**self._arguments() | changes)

    def with_diagonals(self) -> Maze:
        """The same maze, with eight directions."""
        return self.but(diagonals=True)

    def _arguments(self) -> dict[str, Any]:
        """What the constructor needs to make this maze again."""
        arguments = {field.name: getattr(self, field.name) for field in fields(Maze)}
        del arguments["marked_house"]
        tables = {name: dict(arguments[name]) for name in ("ghost_starts", "letters", "things")}
        return arguments | tables | {"house": self.house}

    @cached_property
    def _contents(self) -> str:
        """All of the maze as one text, which is quick to compare: caches do so on every tick."""
        values = self._arguments().values()
        return repr([sorted(value) if isinstance(value, frozenset) else value for value in values])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Maze) and self._contents == other._contents

    def __hash__(self) -> int:
        return hash((self.width, self.height, self.walls))

    def __repr__(self) -> str:
        return f"<Maze {self.width} x {self.height}>"

    def __reduce__(self) -> tuple[Any, ...]:
        """For pickle: the arguments are stored, and not all that was worked out from them."""
        return partial(Maze, **self._arguments()), ()


def _cells(pairs: Iterable[XY]) -> frozenset[Cell]:
    return frozenset(Cell(x, y) for x, y in pairs)
