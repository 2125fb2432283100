"""Which strategies the ghosts get in a game's next world."""

from contextlib import suppress
from copy import deepcopy
from operator import attrgetter

from chase.ghost_body import STRATEGIES, GhostBody
from chase.world import World

strategies_of = attrgetter(*STRATEGIES)


class Strategies:
    """A strategy and its memory last for a game, unless the next ghost picks one of its own.

    One that is handed to a ghost from outside, between ticks, stays whatever the ghost picks, and
    begins each new game as it was when it was handed over.
    """

    def __init__(self, world: World) -> None:
        self.handed: dict[tuple[str, str], object] = {}  # by the ghost's name, and the role
        self.watch(world)

    def watch(self, world: World) -> None:
        """From now until `stop_watching`, a change of strategy comes from outside."""
        self.watched: list[tuple[GhostBody, tuple[object, ...]]]
        self.watched = [(ghost, strategies_of(ghost)) for ghost in world.ghosts]

    def stop_watching(self) -> None:
        for ghost, before in self.watched:
            for role, old in zip(STRATEGIES, before, strict=True):
                if (new := getattr(ghost, role)) is not old:
                    self.handed[ghost.name, role] = _copy(new, ghost.world)
        self.watched = []

    def hand_on(self, old: World, new: World, new_game: bool) -> None:
        is_between_ticks = bool(self.watched)
        self.stop_watching()
        if new_game:
            given = {key: _copy(strategy, old) for key, strategy in self.handed.items()}
        else:
            given = {(g.name, role): getattr(g, role) for g in old.ghosts for role in STRATEGIES}
        for ghost in new.ghosts:
            for role, issued in ghost.issued.items():
                key, has_picked = (ghost.name, role), getattr(ghost, role) is not issued
                if key in given and (key in self.handed or not has_picked):
                    setattr(ghost, role, given[key])
        if is_between_ticks:
            self.watch(new)


def _copy(strategy: object, world: World) -> object:
    with suppress(TypeError):  # one that holds a generator cannot be copied, but it can play
        return deepcopy(strategy, {id(part): part for part in (world, world.player, *world.ghosts)})
    return strategy
