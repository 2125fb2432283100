"""Moving on rails: from the centre of one cell to the centre of the next."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from chase.engine.answers import MAX_SPEED
from chase.errors import bad_answer
from chase.grid import TICKS_PER_SECOND, XY, Cell, Direction, Point

if TYPE_CHECKING:
    from chase.rules import Rules
    from chase.world import World

__all__ = ["STEP", "Actor", "Player"]

# Progress is a whole number, so that it never drifts. A step over plain floor is STEP long,
# which makes a speed of 7.5 cells a second exactly 7,500 a tick.
PER_TICK = 1000
STEP = PER_TICK * TICKS_PER_SECOND


@lru_cache(maxsize=64)
def stride(speed: float) -> int:
    """How much progress a tick makes at a speed. Any speed but 0 makes some."""
    return (round(speed * PER_TICK) or 1) if speed else 0


class Actor:
    """Something that moves. The rules look at `cell`; only drawing and contact need `position`.

    On its way, an actor is `progress` out of `length` along the edge from `origin` to
    `target_cell`. `origin` is `cell` too, unless the actor has turned round on the edge.
    """

    name = "actor"
    cell: Cell
    origin: Cell
    target_cell: Cell
    progress: int
    length: int

    def __init__(self, world: World, cell: XY, heading: Direction = Direction.LEFT) -> None:
        self.world = world
        self.maze = world.maze
        self.heading = heading
        self._stop_on(Cell(*cell))

    @property
    def rules(self) -> Rules:
        return self.world.rules

    @property
    def may_use_door(self) -> bool:
        return False

    @property
    def moving(self) -> bool:
        return self.origin != self.target_cell

    @property
    def position(self) -> Point:
        """Where to draw the actor, in cells."""
        return self.maze.point_along(self.origin, self.heading, self.progress / self.length)

    def place(self, cell: XY, heading: Direction | None = None) -> None:
        """Put the actor on a cell, at rest. It chooses its way on the next tick."""
        if self.maze.is_wall(cell):
            raise ValueError(f"cannot place {self.name} on {tuple(cell)}: that is a wall")
        self._stop_on(Cell(*cell))
        self.heading = heading or self.heading

    def move(self, speed: float) -> None:
        """Move for one tick, at a speed in cells a second."""
        if speed and (self.origin != self.target_cell or self.set_off()):
            self.advance(stride(speed))

    def advance(self, distance: int) -> None:
        """Go further along the edge. What is left over on arrival carries into the next step."""
        self.progress += distance
        if self.progress >= self.length:
            left_over = self.progress - self.length
            self.arrive()
            if self.set_off():
                self.progress = left_over

    def arrive(self) -> None:
        """Commit to the target cell."""
        self._stop_on(self.target_cell)
        self.on_arrive()

    def set_off(self) -> bool:
        """Choose a way and start along it. False if the actor stays where it is."""
        direction = self.choose_direction()
        if direction is None:
            return False
        exits = self.maze.exits(self.cell, self.may_use_door)
        if not isinstance(direction, Direction) or direction not in exits:
            wanted = f"None or a direction that is open at {self.cell}: {list(exits)}"
            raise bad_answer(self.choose_direction, direction, wanted)
        self.heading, self.target_cell = direction, exits[direction]
        self.length = int(STEP * self.maze.cost(self.cell, self.target_cell))
        return True

    def reverse(self) -> None:
        """Turn round on the spot. `cell` stays: the far end was never reached."""
        self.heading = self.heading.opposite
        if self.moving:
            self.origin, self.target_cell = self.target_cell, self.origin
            self.progress = self.length - self.progress

    def choose_direction(self) -> Direction | None:
        """Which way to go from `cell`, or None to stay."""
        raise NotImplementedError

    def on_arrive(self) -> None:
        """Called on reaching a cell, before the next way is chosen."""

    def _stop_on(self, cell: Cell) -> None:
        self.cell = self.origin = self.target_cell = cell
        self.progress, self.length = 0, STEP

    def __hash__(self) -> int:
        return 0  # not its address, which would give a set of ghosts a new order in every run

    def __repr__(self) -> str:
        return f"<{self.name} at {self.cell}, heading {self.heading}>"


class Player(Actor):
    """The one who eats the dots, and remembers a turn until it can be taken."""

    name = "player"
    wanted: Direction | None = None
    _speed, _speed_until = 0.0, -1.0  # what `set_speed` gave, and up to which tick

    def steer(self, direction: Direction) -> None:
        """Ask for a direction. Only turning round needs no junction."""
        self.wanted = direction
        turning_round = direction is self.heading.opposite
        if turning_round and (self.moving or direction in self.maze.exits(self.cell)):
            self.reverse()

    def place(self, cell: XY, heading: Direction | None = None) -> None:
        super().place(cell, heading)
        self.world.fields.player_moved(self.cell, rebuild=self.rules.shared_field)

    def set_speed(self, speed: float, seconds: float = math.inf) -> None:
        """Go at so many cells a second, for a time or for the rest of this life."""
        if not 0 <= speed <= MAX_SPEED:
            raise ValueError(f"the speed is {speed}; it must be 0 to {MAX_SPEED} cells a second")
        self._speed, self._speed_until = speed, self.world.ticks + seconds * TICKS_PER_SECOND

    @property
    def speed(self) -> float:
        """In cells a second. To give it a value is to call `set_speed`."""
        world = self.world
        return self._speed if world.ticks <= self._speed_until else world.rules.player_speed

    @speed.setter
    def speed(self, speed: float) -> None:
        self.set_speed(speed)

    def update(self) -> None:
        self.move(self.speed)

    def choose_direction(self) -> Direction | None:
        exits: Mapping[Direction, Cell] = self.maze.exits(self.cell)
        if self.world.things:
            exits = {way: cell for way, cell in exits.items() if self.world.lets_in(cell)}
        if self.wanted in exits:
            turn, self.wanted = self.wanted, None
            return turn
        return self.heading if self.heading in exits else None

    def on_arrive(self) -> None:
        self.world.player_arrived(self.cell)
