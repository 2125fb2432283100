"""Lesson 11: right answers that are written differently, and mutants that do no harm."""

import math
from collections.abc import Iterator
from itertools import product

from chase import CLASSIC, Cell, Direction, World
from chase.bots import CautiousBot
from chase.course.experiments import Outcome
from chase.course.league import seconds_free
from chase.fields import distance_field
from chase.ghost_body import GhostBody
from chase.grid import ahead


class OriginalFour:
    def choose_target(self, ghost: GhostBody, world: World) -> Cell:
        return CLASSIC.targeting_for(ghost.name).choose_target(ghost, world)


class NearestHunts:
    def choose_target(self, ghost: GhostBody, world: World) -> tuple[int, int]:
        player = world.player
        nearest = min(world.ghosts, key=lambda other: math.dist(other.cell, player.cell))
        x, y = ahead(player.cell, player.heading, 0 if ghost is nearest else 3)
        return x, y


def two_loops(ours: list[Outcome], theirs: list[Outcome]) -> Iterator[float]:
    for b, a in product(theirs, ours):
        if a.maze == b.maze and a.seed == b.seed:
            yield seconds_free(a) - seconds_free(b)


class Wary:
    def choose_direction(self, world: World, cell: Cell) -> Direction | None:
        maze, exits = world.maze, world.maze.exits(cell)
        food = distance_field(maze, world.dots)
        hunters = [ghost.cell for ghost in world.ghosts if not ghost.is_frightened]
        safe = [way for way in exits if all(maze.estimate(exits[way], h) > 3 for h in hunters)]
        if safe:
            return min(safe[::-1], key=lambda way: food[exits[way]])
        return max(exits, key=lambda way: distance_field(maze, hunters)[exits[way]])


def count_the_caught(games: list[Outcome], seconds: float) -> float:
    return 1 - sum(game.deaths for game in games if game.seconds <= seconds) / len(games)


def each_hunter(world: World, cell: Cell) -> Iterator[Direction]:
    for way, to in world.maze.exits(cell).items():
        steps = distance_field(world.maze, [to])
        if all(ghost.is_frightened or steps[ghost.cell] >= 4 for ghost in world.ghosts):
            yield way


OTHER_WAYS = {
    "ghost_team": [OriginalFour, NearestHunts],
    "paired_gaps": [two_loops],
    "player_bot": [Wary, CautiousBot],
    "safe_ways": [each_hunter],
    "still_free": [count_the_caught],
}

HARMLESS = {
    "safe_ways": {
        "return [way for way in exits if to_hunter.get(...) > 3]": "any far number will do"
    },
    "ghost_team": {
        "if ghost.name not in sides...": "another fair design: blinky still goes in",
        "return ahead(player, sides[ghost.name], ...)": "a wider or tighter net is fair too",
    },
    "player_bot": {"safe = [way for way in exits if ... > 4]": "a shyer bot is fair too"},
}
