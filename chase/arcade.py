"""The `ARCADE` rule set, built only from the ways in that a notebook has too.

It follows the cabinet's tables of speeds and times, but not frame for frame.

It leaves out blinky's late burst of speed; leaving the house by counts of dots; the player's pause
on a dot, and cut corners; the four junctions with no turn up; the sideways slip of targets when the
player faces up; touching by tiles; the second fruit; and the intermissions.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from chase.extras import Event, ExtraRule, Item
from chase.ghost import Ghost, GhostBody, Look
from chase.grid import Cell, reading_order, to_ticks
from chase.maze import Maze
from chase.rules import CLASSIC, FIELD, Level
from chase.schedule import Schedule
from chase.states import FLASH_TICKS, EatenState, FrightenedState, GhostState, InHouseState
from chase.world import World

__all__ = ["ARCADE", "fruit_cell", "tunnel_cells"]

T = TypeVar("T")

FULL_SPEED = 9.5  # cells a second
FRIGHT_SECONDS = (6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0)
FRUIT_POINTS = (100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, 5000)
TUNNEL_PERCENT = (40, 45, 45, 45, 50)


class FrozenState(GhostState):
    """Just eaten: stands for half a second, showing what it was worth."""

    look = Look.HIDDEN

    def enter(self, ghost: Ghost) -> None:
        self.ticks_left = to_ticks(0.5)
        self.caption = str(ghost.world.next_ghost_points)

    def update(self, ghost: Ghost) -> None:
        self.ticks_left -= 1
        if self.ticks_left <= 0:
            ghost.change_state(EatenState())

    def speed(self, ghost: Ghost) -> float:
        return 0


class BlueInHouseState(InHouseState):
    """In the house, where a pellet frightens too. It comes out with the time that is left."""

    name = "in house"
    fright_left = 0

    def on_power_pellet(self, ghost: Ghost) -> None:
        self._be_frightened_for(ghost.rules.fright_ticks)

    def update(self, ghost: Ghost) -> None:
        if self.is_frightened:
            self._be_frightened_for(self.fright_left - 1)
        super().update(ghost)

    def come_out(self, ghost: Ghost) -> None:
        if not self.is_frightened:
            return super().come_out(ghost)
        heading, state = ghost.heading, ghost.rules.frightened_state()
        ghost.change_state(state)
        ghost.heading = heading  # the fright is not new, so it does not turn round
        if isinstance(state, FrightenedState):
            state.ticks_left, state.look = self.fright_left, self.look

    def _be_frightened_for(self, ticks: int) -> None:
        self.fright_left, self.is_frightened = ticks, ticks > 0
        self.look = Look.NORMAL
        if self.is_frightened:
            self.look = Look.BLUE if ticks > FLASH_TICKS else Look.FLASHING


@dataclass
class Fruit(ExtraRule):
    """After so many dots, fruit lies below the house for a while."""

    after_dots: int = 70
    seconds: float = 10
    ticks_left: int = 0

    def on_event(self, world: World, event: Event) -> None:
        if event.kind == "dot" and len(world.maze.dots) - len(world.dots) == self.after_dots:
            self.ticks_left = to_ticks(self.seconds)
        elif event.kind == "arrive" and self.ticks_left and event.cell == fruit_cell(world.maze):
            self.ticks_left = 0
            world.announce(Event("fruit", event.cell, points=_on_level(FRUIT_POINTS, world.level)))

    def on_tick(self, world: World) -> None:
        self.ticks_left = max(0, self.ticks_left - 1)

    def items(self, world: World) -> Sequence[Item]:
        return [Item(fruit_cell(world.maze))] if self.ticks_left else []


@dataclass
class SlowTunnels(ExtraRule):
    """Ghosts crawl through tunnels, though eyes do not."""

    def ghost_speed(self, ghost: GhostBody, speed: float) -> float:
        tunnel = tunnel_cells(ghost.maze)
        if ghost.look is Look.EYES or not (ghost.origin in tunnel or ghost.target_cell in tunnel):
            return speed
        return min(speed, _speed(_on_level(TUNNEL_PERCENT, ghost.world.level)))


@lru_cache(maxsize=16)
def fruit_cell(maze: Maze) -> Cell:
    """The first cell of the player's below the middle of the house, or else their start."""
    assert maze.player_start
    if not maze.house:
        return maze.player_start
    middle = (min(x for x, _ in maze.house) + max(x for x, _ in maze.house)) // 2
    bottom = max(y for _, y in maze.house)
    below = [cell for cell in maze.playground if cell.x == middle and cell.y > bottom]
    return min(below, key=reading_order, default=maze.player_start)


@lru_cache(maxsize=16)
def tunnel_cells(maze: Maze) -> frozenset[Cell]:
    """The cells of every tunnel: from each edge up to, but without, the first junction."""
    cells: set[Cell] = set()
    frontier = [mouth for mouths in maze.tunnels for mouth in mouths]
    while frontier:
        cell = frontier.pop()
        if cell not in cells and len(maze.exits(cell)) <= 2:
            cells.add(cell)
            frontier.extend(maze.exits(cell).values())
    return frozenset(cells)


def _on_level(table: Sequence[T], level: int) -> T:
    """A level's entry in a table whose last entry holds for good."""
    return table[min(level, len(table)) - 1]


def _speed(percent: int) -> float:
    return FULL_SPEED * percent / 100


def _level(level: int) -> Level:
    seconds: tuple[float, ...]
    if level == 1:
        percents, seconds = (80, 75, 50), (7, 20, 7, 20, 5, 20, 5)
    elif level <= 4:
        percents, seconds = (90, 85, 55), (7, 20, 7, 20, 5, 1033, 1 / 60)
    else:
        percents, seconds = (100 if level <= 20 else 90, 95, 60), (5, 20, 5, 20, 5, 1037, 1 / 60)
    player, ghost, frightened = map(_speed, percents)
    return Level(player, ghost, frightened, _on_level(FRIGHT_SECONDS, level), Schedule(seconds))


ARCADE = CLASSIC.but(
    **vars(_level(1)),
    later_levels=[_level(level) for level in range(2, 22)],
    eaten_state=FrozenState,
    in_house_state=BlueInHouseState,
    extras=[Fruit(), SlowTunnels()],
    extra_life_at=10_000,
)

RULE_SETS = {"CLASSIC": CLASSIC, "FIELD": FIELD, "ARCADE": ARCADE}
