"""What a tree is told when it has to choose, and where it writes its choice."""

from __future__ import annotations

import math
from collections.abc import Iterable
from numbers import Real
from typing import Any

from chase.engine.atlas import atlas_of
from chase.ghost_body import GhostBody, Look
from chase.grid import DIRECTIONS, TICKS_PER_SECOND, XY, Cell, Direction
from chase.trees.nodes import FAILURE, SUCCESS, Status
from chase.world import World

Places = XY | Iterable[XY]  # one cell, or any number of them


class Situation:
    """One choice by a ghost or, with no `ghost`, by the player. Every node gets it as `me`.

    The choice is `way`. The last one set in a tick counts, even if its branch then fails. With None
    a ghost stands, and the player carries on.
    """

    def __init__(
        self,
        world: World,
        ghost: GhostBody | str | None = None,
        cell: XY | None = None,
        options: Iterable[Direction] | None = None,
    ) -> None:
        self.world = world
        self.ghost = world.ghost(ghost) if isinstance(ghost, str) else ghost
        self.cell = Cell(*(cell or (self.ghost or world.player).cell))
        self.options = list(world.maze.exits(self.cell) if options is None else options)
        self.way: Direction | None = None  # the choice. With none, a ghost stands still
        self.target: Cell | None = None  # where that way leads, for "why?"
        self.costs: dict[Direction, float] = {}  # how it was picked: the lowest
        self.notes: list[str] = []  # what has been measured and chosen, for "why?"

    # What there is to see

    @property
    def seconds(self) -> float:
        """The game's clock, which starts at 0 with each life."""
        return self.world.ticks / TICKS_PER_SECOND

    @property
    def player(self) -> Cell:
        return self.world.player.cell if self.ghost else self.cell

    @property
    def pellets(self) -> set[Cell]:
        # A bot is asked a step early, so what lies on its cell is as good as eaten.
        return self.world.pellets - {self.player}

    @property
    def food(self) -> set[Cell]:
        """The dots and the pellets."""
        return (self.world.dots | self.world.pellets) - {self.player}

    @property
    def hunters(self) -> list[Cell]:
        """The cells of the ghosts that are neither blue nor eaten. A ghost leaves itself out."""
        others = [g for g in self._others() if g.look not in (Look.EYES, Look.HIDDEN)]
        return [ghost.cell for ghost in others if not ghost.is_frightened]

    @property
    def prey(self) -> list[Cell]:
        """The cells of the blue ghosts."""
        return [ghost.cell for ghost in self._others() if ghost.is_frightened]

    def _others(self) -> list[GhostBody]:
        return [ghost for ghost in self.world.ghosts if ghost is not self.ghost]

    def steps_to(self, places: Places, start: XY | None = None) -> float:
        """How far the nearest of these cells is, along the corridors: `inf` if there is none."""
        steps, _ = self._nearest(Cell(*(start or self.cell)), _cells(places))
        self.notes.append("none" if steps == math.inf else f"{steps:g} step{'s' * (steps != 1)}")
        return steps

    # What there is to do

    def go_towards(self, places: Places) -> Status:
        """Choose a way to the nearest of these cells, or none if it is here. Fails if none is."""
        cells = _cells(places)
        if self.cell in cells:
            self.way, self.target, self.costs = None, None, {}
            self.notes.append("is there")
            return SUCCESS
        costs, targets = {}, {}
        for way, cell in self._next_cells().items():
            steps, targets[way] = self._nearest(cell, cells)
            costs[way] = self.world.maze.cost(self.cell, cell) + steps
        return self._take_lowest(costs, targets)

    def go_away_from(self, places: Places) -> Status:
        """Choose the way that ends furthest from the nearest of these cells. Fails if none is."""
        cells, costs = _cells(places), {}
        for way, cell in self._next_cells().items():
            costs[way] = -self._nearest(cell, cells)[0]
        return self._take_lowest(costs, {})

    def _next_cells(self) -> dict[Direction, Cell]:
        exits = self.world.maze.exits(self.cell, doors=True)
        return {way: exits[way] for way in DIRECTIONS if way in self.options}

    def _take_lowest(self, costs: dict[Direction, float], targets: dict[Direction, Any]) -> Status:
        if not any(map(math.isfinite, costs.values())):
            self.notes.append("none")
            return FAILURE
        self.way = min(costs, key=lambda way: costs[way])  # ties go up, left, down, right
        self.target, self.costs = targets.get(self.way), costs
        self.notes.append(str(self.way))
        return SUCCESS

    def _nearest(self, start: Cell, cells: list[Cell]) -> tuple[float, Cell | None]:
        field = atlas_of(self.world.maze).to(start, False)
        in_reach = [(field[cell], cell) for cell in cells if cell in field]
        return min(in_reach) if in_reach else (math.inf, None)


def _cells(places: Any) -> list[Cell]:
    given = list(places) if isinstance(places, Iterable) else [places]
    if given and isinstance(given[0], Real):
        given = [places]
    for place in given:
        if not (isinstance(place, tuple | list) and len(place) == 2):
            advice = ". Use its .cell" if hasattr(place, "cell") else ""
            raise TypeError(f"this needs a cell, or some cells, not {place!r:.60}{advice}")
    return [place if isinstance(place, Cell) else Cell(*place) for place in given]
