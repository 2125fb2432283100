"""Replays of versions 1 and 2 were played when every strategy stayed with its ghost for good."""

from chase.engine.handing_on import Strategies
from chase.game import Game
from chase.ghost_body import STRATEGIES
from chase.world import World
from chase.world.inputs import Input

KEEP_STRATEGIES = Input(0, "keep strategies")  # loading puts this before such a replay's inputs


class KeptForGood(Strategies):
    def hand_on(self, old: World, new: World, new_game: bool) -> None:
        for ghost in old.ghosts:
            if ghost.name in new.maze.ghost_starts:
                for role in STRATEGIES:
                    setattr(new.ghost(ghost.name), role, getattr(ghost, role))


def keep_strategies(game: Game) -> None:
    game.strategies = KeptForGood(game.world)
