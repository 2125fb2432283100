"""A crowd of walkers after one player. Nothing here is random: the same keys, the same chase."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import combinations
from typing import TYPE_CHECKING, cast

from chase import walkers
from chase.actors import Actor, Player
from chase.crowd_rules import CrowdRule, ignore_others
from chase.engine.answers import MAX_SPEED
from chase.engine.guide import Guide, Search
from chase.errors import MazeError, bad_answer
from chase.grid import TICKS_PER_SECOND, XY, Cell, Direction, Point
from chase.maze.checks import MAX_GHOSTS
from chase.maze.maze import MUD_COST, Maze
from chase.walkers import Walker, cell_of

if TYPE_CHECKING:
    from chase.world import World

__all__ = ["Crowd"]

PLAYER_RADIUS = 0.4
MAX_RADIUS = 0.45  # a walker has to fit in a cell, with a little to spare


class Crowd:
    """Walkers who chase a player through a maze whose doors are open and whose tunnels are shut.

    They start on `starts`, or else where the maze's ghosts do. `slide`, `neighbors`,
    `next_steps` and `rule` are functions that can be replaced by your own. With `straight`,
    walkers ignore the cells and head directly for the player. With `game`, there are dots to
    eat and a touch ends it.

    slide(maze, position, step, radius)    where the step ends
    neighbors(maze, cell)                  the cells one step away
    next_steps(maze, goal, neighbors)      {cell: the next cell towards the goal}
    rule(crowd, walker, to)                whether the walker may set off
    """

    things = ()  # a player asks its world for locked doors, and a crowd has none

    def __init__(
        self,
        maze: Maze,
        starts: Iterable[XY] | None = None,
        *,
        slide: walkers.Slide = walkers.slide,
        neighbors: walkers.Neighbors = walkers.eight_neighbors,
        next_steps: Search = walkers.next_steps,
        rule: CrowdRule = ignore_others,
        straight: bool = False,
        game: bool = False,
        radius: float = 0.35,
        speed: float = 3,
        player_speed: float = 6,
    ) -> None:
        self.maze = maze.but(wraps=False, diagonals=False, doors=(), house=())
        given = maze.ghost_starts.values() if starts is None else starts
        self.starts = [Cell(*cell) for cell in given]
        self.slide, self.neighbors, self.next_steps, self.rule = slide, neighbors, next_steps, rule
        self.straight, self.game = straight, game
        self.radius, self.speed, self.player_speed = radius, speed, player_speed
        self._check_settings()
        self.restart()

    def restart(self) -> None:
        """Put everyone back on their start. Call it after changing a setting, such as `rule`."""
        self.ticks = 0
        self.overlap_ticks = 0  # each tick adds the number of pairs that overlap in it
        self.caught = False
        food = (self.maze.dots | self.maze.pellets) & self.maze.playground
        self.dots = set(food) if self.game else set()
        self.player = Quarry(self)
        self.walkers = [
            Walker(f"walker {number}", cell, self.radius)
            for number, cell in enumerate(self.starts, 1)
        ]
        self.guide = Guide(self.maze, self.neighbors, self.next_steps)
        self.reservations: dict[Cell, str] = {}
        if not self.straight:
            self.guide.lead_to(self.player.cell)
            for walker in self.walkers:  # first, so that nobody books a cell where another stands
                self._may_go(walker, walker.cell)

    @property
    def cleared(self) -> bool:
        return self.game and not self.dots

    @property
    def over(self) -> bool:
        return self.caught or self.cleared

    @property
    def overlaps(self) -> list[tuple[Walker, Walker]]:
        """Each pair of walkers whose bodies overlap now."""
        pairs = combinations(self.walkers, 2)
        return [(a, b) for a, b in pairs if math.dist(a.position, b.position) < a.radius + b.radius]

    def steer(self, direction: Direction) -> None:
        self.player.steer(direction)

    def tick(self, count: int = 1) -> None:
        """The player moves; then each walker in turn chooses and moves."""
        for _ in range(count):
            if self.over:
                return
            self.player.move(self.player_speed)
            if not self.straight:
                self.guide.lead_to(cell_of(self.player.position))
            for walker in self.walkers:
                if self.straight:
                    walker.aim = self.player.position
                elif walker.inside_cell:
                    self._choose(walker)
                self._walk(walker)
            self.ticks += 1
            self.overlap_ticks += len(self.overlaps)
            if self.game and not self.cleared:
                self.caught = any(self._touches(walker) for walker in self.walkers)

    def _choose(self, walker: Walker) -> None:
        """Give up its old bookings, and aim at the best cell that the rule allows."""
        here = walker.cell
        for cell in [cell for cell, name in self.reservations.items() if name == walker.name]:
            del self.reservations[cell]
        walker.lost = here not in self.guide.steps
        choices = [*self.guide.choices(here), here]
        for to in choices:
            if self._may_go(walker, to):
                walker.aim = to
                return
        walker.aim = here

    def _may_go(self, walker: Walker, to: Cell) -> bool:
        answer = self.rule(self, walker, to)
        if answer not in (True, False):
            raise bad_answer(self.rule, answer, "True or False")
        return answer

    def _walk(self, walker: Walker) -> None:
        speed = self.speed / MUD_COST if walker.cell in self.maze.mud else self.speed
        step = walker.step(speed / TICKS_PER_SECOND)
        answer = self.slide(self.maze, walker.position, step, walker.radius)
        position = _as_point(answer)
        if position is None:
            raise bad_answer(self.slide, answer, "a position: two numbers, (x, y)")
        walker.move_to(position)

    def _touches(self, walker: Walker) -> bool:
        return math.dist(walker.position, self.player.position) < walker.radius + PLAYER_RADIUS

    def _check_settings(self) -> None:
        if self.maze.player_start is None:
            raise MazeError("the maze has no P, so the player has nowhere to start")
        if self.game and not (self.maze.dots | self.maze.pellets) & self.maze.playground:
            raise MazeError("a game needs a dot (.) that the player can reach")
        if len(self.starts) > MAX_GHOSTS:
            raise ValueError(f"there are {len(self.starts)} walkers; the limit is {MAX_GHOSTS}")
        for cell in self.starts:
            if self.maze.is_wall(cell):
                raise ValueError(f"a walker cannot start on {cell}: that is not a floor cell")
            if self.starts.count(cell) > 1:
                raise ValueError(f"two walkers cannot both start on {cell}")
        if not 0 < self.radius <= MAX_RADIUS:
            raise ValueError(f"the radius is {self.radius}; it must be above 0, up to {MAX_RADIUS}")
        for speed in (self.speed, self.player_speed):
            if not 0 < speed <= MAX_SPEED:
                raise ValueError(f"a speed is {speed}; it must be above 0, up to {MAX_SPEED}")
        if self.straight and self.rule is not ignore_others:
            raise ValueError("walkers that go straight choose no cells, so they can follow no rule")

    def __repr__(self) -> str:
        return f"<Crowd of {len(self.walkers)} at tick {self.ticks}>"


class Quarry(Player):
    """The usual player, on its rails and with its buffered turn, but at rest until steered."""

    def __init__(self, crowd: Crowd) -> None:
        assert crowd.maze.player_start
        # Of a world, moving needs only the maze. The methods that need more are replaced below.
        super().__init__(cast("World", crowd), crowd.maze.player_start)
        self.crowd = crowd
        self.resting = True

    def steer(self, direction: Direction) -> None:
        self.resting = False
        super().steer(direction)

    def place(self, cell: XY, heading: Direction | None = None) -> None:
        Actor.place(self, cell, heading)
        self.resting, self.wanted = True, None

    def choose_direction(self) -> Direction | None:
        return None if self.resting else super().choose_direction()

    def on_arrive(self) -> None:
        self.crowd.dots.discard(self.cell)


def _as_point(answer: Point) -> Point | None:
    try:
        x, y = answer
        return (float(x), float(y)) if math.isfinite(x) and math.isfinite(y) else None
    except (TypeError, ValueError):
        return None
