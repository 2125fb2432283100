"""Where to go: the four personalities. Each names a cell, and knows nothing of the way there."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from chase.engine import workings
from chase.grid import Cell, ahead

if TYPE_CHECKING:
    from chase.ghost_body import GhostBody
    from chase.world import World

__all__ = ["AmbushAhead", "ChasePlayer", "ChaseUntilClose", "FlankWithBlinky", "Targeting"]


class Targeting(Protocol):
    """Any object with this one method is a targeting strategy."""

    def choose_target(self, ghost: GhostBody, world: World) -> Cell: ...


@dataclass(frozen=True)
class ChasePlayer:
    """Blinky: straight for the player."""

    def choose_target(self, ghost: GhostBody, world: World) -> Cell:
        ghost.note(working=workings.direct(world.player.cell))
        return world.player.cell


@dataclass(frozen=True)
class AmbushAhead:
    """Pinky: for where the player is going, even if that is in a wall or off the maze."""

    steps: int = 4

    def choose_target(self, ghost: GhostBody, world: World) -> Cell:
        target = ahead(world.player.cell, world.player.heading, self.steps)
        ghost.note(working=workings.ambush(world.player.cell, self.steps, target))
        return target


@dataclass(frozen=True)
class FlankWithBlinky:
    """Inky: for the far side of the player from blinky, so that the two close in."""

    steps: int = 2

    def choose_target(self, ghost: GhostBody, world: World) -> Cell:
        partner = world.ghost("blinky") if "blinky" in world.maze.ghost_starts else ghost
        pivot = ahead(world.player.cell, world.player.heading, self.steps)
        target = Cell(2 * pivot.x - partner.cell.x, 2 * pivot.y - partner.cell.y)
        ghost.note(working=workings.flank(partner, self.steps, pivot, target))
        return target


@dataclass(frozen=True)
class ChaseUntilClose:
    """Clyde: for the player, but for its own corner when under `close` cells from them."""

    close: float = 8
    manhattan: bool = False  # measure along x plus along y, and not in a straight line

    def choose_target(self, ghost: GhostBody, world: World) -> Cell:
        player = world.player.cell
        if self.manhattan:
            distance: float = abs(ghost.cell.x - player.x) + abs(ghost.cell.y - player.y)
        else:
            distance = math.dist(ghost.cell, player)
        target = ghost.corner if distance < self.close else player
        ghost.note(working=workings.shy(player, distance, self.close, self.manhattan, target))
        return target
