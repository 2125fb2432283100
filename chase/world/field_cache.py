"""A world's cache of fields: when each is built, when it is thrown away, and how often."""

from __future__ import annotations

from collections import Counter
from copy import copy
from typing import Self

from chase.engine.atlas import atlas_of, room_for_fields
from chase.fields import Field
from chase.grid import Cell, Point
from chase.maze import Maze


class FieldCache:
    """The fields of one world. Each is built when it is first read, and kept while it is true.

    `builds` counts the fields that it needed: "player", "flee" and "target" (any other cell).
    To build one, it asks the maze's atlas, which spares a search that an earlier world has done.
    """

    def __init__(self, maze: Maze, player_cell: Cell) -> None:
        self.maze = maze
        self.builds: Counter[str] = Counter()
        self.cache_hits = 0
        self.player_cell = player_cell
        self._to_player: Field | None = None
        self._flee: Field | None = None
        self._cache: dict[tuple[Point, bool], Field] = {}  # the least recently read comes first
        self._room = room_for_fields(maze)

    def player_moved(self, cell: Cell, rebuild: bool) -> None:
        """The player has committed to a cell. If it is a new one, its fields are out of date."""
        if cell != self.player_cell:
            self.player_cell, self._to_player, self._flee = cell, None, None
        if rebuild:
            self.to_player  # noqa: B018 (reading it builds it)

    def drop_flee(self) -> None:
        self._flee = None

    @property
    def to_player(self) -> Field:
        """The one field that all who chase the player share."""
        if self._to_player is None:
            self.builds["player"] += 1
            self._to_player = atlas_of(self.maze).to(self.player_cell, False).copy()
        return self._to_player

    @property
    def flee(self) -> Field:
        """The one field that all who run from the player share."""
        if self._flee is None:
            self.to_player  # noqa: B018 (it is made from this one, so this one counts as needed)
            self.builds["flee"] += 1
            self._flee = atlas_of(self.maze).away_from(self.player_cell).copy()
        return self._flee

    def to(self, target: Point, doors: bool = False) -> Field:
        """The field for any target. One out of reach is moved to the nearest cell within it."""
        if target == self.player_cell and not doors:
            return self.to_player
        field = self._cache.pop((target, doors), None)
        if field is not None:
            self.cache_hits += 1
        elif (cell := atlas_of(self.maze).nearest(target, doors)) != target:
            field = self.to(cell, doors)
            if cell == self.player_cell and not doors:
                return field
        else:
            self.builds["target"] += 1
            field = atlas_of(self.maze).to(cell, doors).copy()
        self._cache[target, doors] = field
        if len(self._cache) > self._room:
            del self._cache[next(iter(self._cache))]
        return field

    def __deepcopy__(self, memo: object) -> Self:
        """A copy leaves the cache behind: it can be built again, and rewinding keeps many."""
        twin = copy(self)
        twin.builds, twin._cache = self.builds.copy(), {}
        return twin
