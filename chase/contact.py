"""When do the player and a ghost touch? Each rule set picks one answer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from chase.actors import Actor
    from chase.ghost_body import GhostBody

__all__ = ["ByCell", "ByDistance", "Contact"]


class Contact(Protocol):
    def touching(self, player: Actor, ghosts: Sequence[GhostBody]) -> list[GhostBody]:
        """Those of the ghosts that touch the player now."""


@dataclass(frozen=True)
class ByDistance:
    """Their drawn positions are under `cells` apart, through a tunnel too."""

    cells: float = 0.75

    def touching(self, player: Actor, ghosts: Sequence[GhostBody]) -> list[GhostBody]:
        # Each is within a step of its cell, so a ghost many rows away needs no measuring.
        y, height, far = player.cell.y, player.maze.height, ceil(self.cells) + 2
        found = []
        for ghost in ghosts:
            if far <= (ghost.cell.y - y) % height <= height - far:  # the % is for tunnels
                continue
            if _squared_distance(player, ghost) < self.cells**2:
                found.append(ghost)
        return found


@dataclass(frozen=True)
class ByCell:
    """They are on one cell, or have met on the edge between their two cells."""

    def touching(self, player: Actor, ghosts: Sequence[GhostBody]) -> list[GhostBody]:
        ends = (player.origin, player.target_cell)
        found = []
        for ghost in ghosts:
            on_one_edge = ghost.origin in ends and ghost.target_cell in ends
            if ghost.cell == player.cell or (on_one_edge and _have_met(player, ghost)):
                found.append(ghost)
        return found


def _squared_distance(a: Actor, b: Actor) -> float:
    dx, dy = a.maze.gap(a.position, b.position)
    return round(dx * dx + dy * dy, 9)  # so that exactly 0.75 is never "under 0.75" by a hair


def _have_met(a: Actor, b: Actor) -> bool:
    """Coming from the two ends of one edge, have they covered all of it between them?"""
    covered = sum(a.maze.gap(a.position, a.cell)) + sum(b.maze.gap(b.position, b.cell))
    return round(covered, 9) >= 1
