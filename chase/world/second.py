"""A second player, who is another eater or one of the ghosts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from chase.actors import Player
from chase.ghost_body import GhostBody
from chase.grid import Direction

if TYPE_CHECKING:
    from chase.world import World

PLAYER_2 = "player2"


class SecondEater:
    """It starts back to back with the first, and they share the score and the lives."""

    def __init__(self, world: World) -> None:
        self.world, self.first = world, world.player
        self.eater = world.rules.make_player(world, world.player.cell)
        self.eater.name, self.eater.heading = PLAYER_2, world.player.heading.opposite

    def steer(self, direction: Direction) -> None:
        self.eater.steer(direction)

    def update(self) -> None:
        with self._as_the_player(self.eater):
            self.eater.update()
            if not self.world.cleared:
                self.world.settle_contacts()

    def choose_for(self, ghost: GhostBody, options: Sequence[Direction]) -> Direction | None:
        """Each ghost minds whichever of the two is nearer."""
        both = self.world.players
        nearer = min(both, key=lambda player: ghost.maze.estimate(player.cell, ghost.cell))
        with self._as_the_player(nearer):
            return ghost.choose_from(options)

    @contextmanager
    def _as_the_player(self, player: Player) -> Iterator[None]:
        """Meanwhile it is `world.player`, so that whatever is written for one works for two."""
        world = self.world
        self.first, world.player = world.player, player
        world.fields.player_moved(player.cell, rebuild=False)
        try:
            yield
        finally:
            world.player = self.first
            world.fields.player_moved(self.first.cell, rebuild=False)


class SecondGhost:
    """It is steered as the player is, but finds its own way home, and out of the house."""

    def __init__(self, world: World, name: str) -> None:
        self.world, self.name = world, name
        self.wanted: Direction | None = None

    def steer(self, direction: Direction) -> None:
        self.wanted = direction
        for ghost in self.world.ghosts:
            turning_round = self._steers(ghost) and direction is ghost.heading.opposite
            if turning_round and self.world.reservations.get(ghost.origin) in (None, self.name):
                ghost.reverse()

    def update(self) -> None:
        """It moves when the other ghosts do."""

    def choose_for(self, ghost: GhostBody, options: Sequence[Direction]) -> Direction | None:
        if not self._steers(ghost):
            return ghost.choose_from(options)
        ghost.note(measure="as the second player steered")
        if self.wanted in options:
            turn, self.wanted = self.wanted, None
            return turn
        return ghost.heading if ghost.heading in options else None

    def _steers(self, ghost: GhostBody) -> bool:
        return ghost.name == self.name and not ghost.may_use_door


def second_player(world: World) -> SecondEater | SecondGhost | None:
    role = world.rules.second_player
    if role is None:
        return None
    return SecondEater(world) if role == "eater" else SecondGhost(world, role)
