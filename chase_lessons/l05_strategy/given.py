"""What the sittings of lesson 05 are given."""

from typing import Any

from chase import Cell, Maze, Rules, World
from chase.course.experiments import run_games
from chase.ghost import GhostBody
from chase.replay import Timeline
from ..l00_start.given import HUNT

classic, pocket = Maze.load("classic"), Maze.load("pocket")
ONE_LIFE: dict[str, Any] = {"one_life": True, "slips": 0.02, "workers": 1, "quiet": True}


class Direct:
    def choose_target(self, ghost: GhostBody, world: World) -> Cell:
        return world.player.cell


ALIKE = HUNT.but(pinky=Direct(), inky=Direct(), clyde=Direct())


def four_ghosts_alike() -> World:
    """They are in a line behind the player already."""
    world = World(classic, ALIKE)
    for ghost, x in zip(world.ghosts, [15, 17, 19, 21], strict=True):
        ghost.place((x, 17))
    world.player.place((11, 17))
    world.tick()
    return world


def mazes_without_pellets() -> dict[str, Maze]:
    names = ["classic", "plaza", "crossroads", "pinwheel", "rings", "islands"]
    return {name: Maze.load(name).but(pellets=()) for name in names}


def a_bots_life(rules: Rules, maze: str) -> Timeline:
    return run_games({"team": rules}, maze, seeds=1, max_seconds=30, **ONE_LIFE)[0].timeline()
