"""The way in for a rule that the world has never heard of, such as fruit."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from chase.grid import Cell

if TYPE_CHECKING:
    from chase.ghost_body import GhostBody
    from chase.world import World

__all__ = ["Event", "ExtraRule", "Item"]

EVENTS = ("arrive", "dot", "pellet", "phase", "ghost eaten", "caught", "cleared")
PARTS_DRAWN = ("ghost", "wall", "dot", "pellet", "background", "life", "title")  # keys of `art`


class Event(NamedTuple):
    """Something that happened in a world.

    The world's own kinds are `EVENTS`, where "arrive" is the player on any cell, and the kind of
    each of the maze's things as it is taken. An extra rule may announce others.
    """

    kind: str
    cell: Cell
    who: str = "player"
    points: int = 0


class Item(NamedTuple):
    """Something for the view to draw on a cell: a "fruit", or just its `text`."""

    cell: Cell
    kind: str = "fruit"
    text: str = ""


class ExtraRule:
    """Subclass this and put one in `rules.extras`. Each world works on a fresh copy of it."""

    def on_tick(self, world: World) -> None:
        """A tick is ending: everyone has moved, and contacts are settled."""

    def on_event(self, world: World, event: Event) -> None:
        """Something has just happened."""

    def on_key(self, world: World, key: str) -> None:
        """A key has been pressed, such as "space"."""

    def on_click(self, world: World, cell: Cell) -> None:
        """A cell has been clicked or tapped."""

    def ghost_speed(self, ghost: GhostBody, speed: float) -> float:
        """The speed that a ghost gets on this tick, when it asks for `speed`."""
        return speed

    def items(self, world: World) -> Sequence[Item]:
        """What to draw now."""
        return ()
