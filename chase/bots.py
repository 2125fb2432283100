"""Players that need no keyboard. A bot answers one question: which way from this cell?"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import chain
from typing import NamedTuple, Protocol

from chase.actors import STEP
from chase.decision import Reason, reason_of
from chase.errors import bad_answer
from chase.fields import Field
from chase.ghost_body import Look
from chase.grid import TICKS_PER_SECOND, Cell, Direction
from chase.maze.maze import MUD_COST, Maze
from chase.world import World

__all__ = ["Autopilot", "Bot", "CautiousBot", "GreedyBot"]


class Bot(Protocol):
    def choose_direction(self, world: World, cell: Cell) -> Direction | None:
        """Which way to go from `cell`, where the player is or is about to be. None: carry on."""


class Choice(NamedTuple):
    """What a bot answered for a cell, and the reason that it gave."""

    cell: Cell
    direction: Direction | None
    reason: Reason


class Autopilot:
    """Puts a bot's choices into key presses. Before each tick, steer as it `advise`s."""

    def __init__(self, bot: Bot) -> None:
        if isinstance(bot, type):
            raise TypeError(f"a bot is an object, not its class: write {bot.__name__}()")
        self.bot = bot
        self.choice: Choice | None = None  # the latest, if the bot gives reasons
        self._asked: tuple[World, Cell] | None = None
        self._turn_back: Direction | None = None

    def advise(self, world: World) -> Direction | None:
        """The key to press now, if any."""
        player = world.player
        if world.ended:
            return None
        if not player.moving:
            self._asked = self._turn_back = None
            direction = self.ask(world, player.cell)
            return None if direction is player.wanted else direction
        if self._asked == (world, player.target_cell):
            return None
        if self._turn_back and self._asked == (world, player.cell):
            direction, self._turn_back = self._turn_back, None
            return direction

        # Ask a cell early, so that the turn is waiting when the player gets there. But turning
        # round acts at once, so that key is held back until the cell has been reached.
        self._asked, self._turn_back = (world, player.target_cell), None
        direction = self.ask(world, player.target_cell)
        if direction is player.heading.opposite:
            self._turn_back = direction
            return None
        return None if direction is player.heading and not player.wanted else direction

    def ask(self, world: World, cell: Cell) -> Direction | None:
        """The bot's choice at a cell, checked."""
        direction = self.bot.choose_direction(world, cell)
        if direction is not None and not isinstance(direction, Direction):
            raise bad_answer(self.bot.choose_direction, direction, "a Direction or None")
        reason = reason_of(self.bot)
        self.choice = Choice(cell, direction, reason) if reason else None
        return direction


@dataclass(frozen=True)
class GreedyBot:
    """Goes for the nearest thing to eat, and never looks at a ghost."""

    def choose_direction(self, world: World, cell: Cell) -> Direction | None:
        locked, keys = _locks_and_keys(world)
        for place, _, way in _spread(world.maze, cell, [*world.maze.exits(cell)], {cell, *locked}):
            if place in world.dots or place in world.pellets or place in keys:
                return way
        return None


@dataclass(frozen=True)
class CautiousBot:
    """Goes for the nearest thing to eat, but only by a way from which it could still escape.

    To escape is to reach a pellet, or a cell that no ghost can get to within `horizon` steps,
    while staying `margin` steps ahead of every ghost.
    """

    horizon: float = 10
    margin: float = 1

    def choose_direction(self, world: World, cell: Cell) -> Direction | None:
        maze, horizon = world.maze, self.horizon - _seconds_overdue(world)
        danger = _danger(world, horizon)
        locked, keys = _locks_and_keys(world)
        refuges = world.pellets if world.rules.fright_seconds > 2 else set()

        def is_safe(place: Cell, cost: float) -> bool:
            slow_to_leave = MUD_COST - 1 if place in maze.mud else 0
            return cost + slow_to_leave + self.margin < danger.get(place, math.inf)

        def steps_to_live(way: Direction) -> float:
            best = danger.get(maze.exits(cell)[way], horizon) - horizon  # if even that is unsafe
            for place, _, _ in _spread(maze, cell, [way], locked, is_safe):
                if place not in danger or place in refuges:
                    return math.inf
                best = max(best, danger[place])
            return best

        lives = {
            way: steps_to_live(way) for way, to in maze.exits(cell).items() if to not in locked
        }
        ways = [way for way in lives if lives[way] == max(lives.values())]
        prey = {ghost.cell for ghost in world.ghosts if ghost.look is Look.BLUE} | keys
        if len(ways) > 1:
            for place, _, way in _spread(maze, cell, ways, {cell, *locked}, is_safe):
                if place in world.dots or place in world.pellets or place in prey:
                    return way
        onwards = [way for way in ways if way is not world.player.heading.opposite] or ways
        return onwards[0] if onwards else None


def _locks_and_keys(world: World) -> tuple[set[Cell], set[Cell]]:
    """The cells that the player cannot enter yet, and those where a key lies."""
    keys = (world.rules.locks or {}).values()
    return (
        {cell for cell in world.things if not world.lets_in(cell)},
        {cell for cell, kind in world.things.items() if kind in keys},
    )


def _seconds_overdue(world: World) -> float:
    """How long this life has gone on past half a minute, plus half a second for each dot eaten.

    The cautious bot looks that many steps less far ahead, so that no stand-off lasts for ever.
    """
    eaten = len(world.maze.dots) - len(world.dots)
    return max(0, world.ticks / TICKS_PER_SECOND - 30 - eaten / 2)


def _danger(world: World, horizon: float) -> Field:
    """How soon a ghost could be on each cell, in the player's steps, up to the horizon."""
    danger: Field = {}
    pace = world.rules.player_speed / world.rules.ghost_speed
    for ghost in world.ghosts:
        is_waiting = ghost.is_indoors and not ghost.moving
        if is_waiting or ghost.look in (Look.BLUE, Look.EYES, Look.HIDDEN):
            continue
        edge = {ghost.origin, ghost.target_cell}  # a ghost does not turn back along it
        ways = list(world.maze.exits(ghost.target_cell, ghost.is_indoors))
        beyond = _spread(world.maze, ghost.target_cell, ways, edge, doors=ghost.is_indoors)
        to_go = (ghost.length - ghost.progress) / STEP if ghost.moving else 0
        for place, cost, _ in chain([(end, 0, None) for end in edge], beyond):
            steps = (to_go + cost) * pace - 1  # a bot is asked one step early
            if steps >= horizon:
                break
            danger[place] = min(steps, danger.get(place, math.inf))
    return danger


def _spread(
    maze: Maze,
    start: Cell,
    ways: Sequence[Direction],
    barred: set[Cell],
    is_safe: Callable[[Cell, float], bool] = lambda cell, cost: True,
    doors: bool = False,
) -> Iterator[tuple[Cell, float, Direction]]:
    """Each cell that lies along these ways, nearest first, with its cost and the way to it."""
    exits, seen = maze.exits(start, doors), set(barred)
    frontier = sorted((maze.cost(start, exits[way]), n, exits[way]) for n, way in enumerate(ways))
    while frontier:
        cost, n, cell = heappop(frontier)
        if cell not in seen and is_safe(cell, cost):
            seen.add(cell)
            yield cell, cost, ways[n]
            for neighbor, step in maze.steps(cell, doors):
                if neighbor not in seen:
                    heappush(frontier, (cost + step, n, neighbor))
