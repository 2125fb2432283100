"""What the sittings of lesson 03 are given."""

from enum import StrEnum

from chase import CLASSIC, Direction, Game, Maze, Rules, World
from chase.bots import Autopilot, CautiousBot
from chase.ghost import GhostBody
from chase.replay import Timeline

CORRIDOR = Maze.parse("""
    #############
    #P.o.....b..#
    #.####-####.#
    #.###HHH###.#
    #############
""")

_classic = Maze.load("classic")
_starts = {"blinky": (15, 1), "pinky": (7, 1), "inky": (21, 3), "clyde": (1, 3)}
OPEN_FIELD = _classic.but(
    ghost_starts=_starts, pellets=(), dots=_classic.dots - set(_starts.values())
)


class NewMode(StrEnum):
    FROZEN = "frozen"


def run_right(rules: Rules, ticks: int, maze: Maze = CORRIDOR) -> Timeline:
    """A recorded game in which the player only runs to the right."""
    timeline = Timeline(World(maze, rules))
    timeline.steer(Direction.RIGHT)
    timeline.tick(ticks)
    return timeline


def blinky_at(timeline: Timeline, tick: int) -> GhostBody:
    world = timeline.at(tick)
    assert isinstance(world, World)
    return world.ghost("blinky")


def inkys_wait(ghost_class: type) -> Timeline:
    """A pellet is eaten while inky waits in the house."""
    maze = CORRIDOR.but(ghost_starts={"inky": (6, 3)}, dots=CORRIDOR.dots | {(9, 1)})
    return run_right(CLASSIC.but(make_ghost=ghost_class), 480, maze)


def a_bots_level(rules: Rules, seed: int = 0, gives_up: int = 10_000) -> Timeline:
    """A recorded game, to the end of its first level. From tick `gives_up` no key is pressed."""
    game, pilot = Game(_classic, rules, seed=seed), Autopilot(CautiousBot())
    timeline = Timeline(game)
    timeline.start()
    while game.level == 1 and not game.over and game.ticks < 10_000:
        if game.ticks < gives_up and (way := pilot.advise(game.world)):
            timeline.steer(way)
        timeline.tick()
    return timeline
