"""How to get there: given a target and some options, a route picks one."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from chase.grid import Cell, Direction
from chase.search import astar, path_cost

if TYPE_CHECKING:
    from chase.ghost_body import GhostBody

__all__ = ["FleeField", "FollowField", "NearestTile", "RandomTurn", "Route", "ShortestPath"]

Options = Sequence[Direction]


class Route(Protocol):
    """Any object with this one method is a route."""

    def choose_direction(self, ghost: GhostBody, target: Cell, options: Options) -> Direction: ...


@dataclass(frozen=True)
class NearestTile:
    """The option whose next cell is nearest in a straight line. Blind to walls and tunnels."""

    def choose_direction(self, ghost: GhostBody, target: Cell, options: Options) -> Direction:
        exits = ghost.maze.exits(ghost.cell, doors=True)
        scores = {way: math.dist(exits[way], target) for way in options}
        return ghost.choose_lowest(scores, "straight-line distance to the target")


@dataclass(frozen=True)
class ShortestPath:
    """The option with the cheapest whole way, by one A* search for each."""

    def choose_direction(self, ghost: GhostBody, target: Cell, options: Options) -> Direction:
        exits = ghost.maze.exits(ghost.cell, doors=True)
        scores = dict.fromkeys(options, math.inf)
        if not ghost.maze.is_wall(target):
            for way in options:
                path = astar(ghost.maze, exits[way], target, ghost.may_use_door)
                if path is not None:
                    scores[way] = path_cost(ghost.maze, ghost.cell, [exits[way], *path])
        if min(scores.values()) == math.inf:
            return NearestTile().choose_direction(ghost, target, options)
        return ghost.choose_lowest(scores, "cost of the shortest way to the target")


@dataclass(frozen=True)
class FollowField:
    """Downhill on the target's distance field, which all ghosts with that target share."""

    def choose_direction(self, ghost: GhostBody, target: Cell, options: Options) -> Direction:
        field = ghost.world.fields.to((target[0], target[1]), ghost.may_use_door)
        return ghost.choose_downhill(field, options, "cost to the target on its field")


@dataclass(frozen=True)
class RandomTurn:
    """Any option. It draws on the world's generator, so the same seed makes the same turns."""

    def choose_direction(self, ghost: GhostBody, target: Cell, options: Options) -> Direction:
        way = ghost.world.random.choice(options)
        ghost.note(drawn=way, scores={}, measure="picked at random")
        return way


@dataclass(frozen=True)
class FleeField:
    """Downhill on the flee field: away from the player, and out of pockets."""

    def choose_direction(self, ghost: GhostBody, target: Cell, options: Options) -> Direction:
        field = ghost.world.fields.flee
        exits = ghost.maze.exits(ghost.cell, doors=True)
        # Rounded, so that the last bit of a float never settles a tie.
        scores = {way: round(field.get(exits[way], math.inf), 6) for way in options}
        return ghost.choose_lowest(scores, "height on the flee field")
