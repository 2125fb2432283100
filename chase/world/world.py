"""The world: one life on one level."""

from __future__ import annotations

from collections.abc import Iterable
from copy import deepcopy
from random import Random
from typing import Self

from chase.actors import Player
from chase.engine.answers import author
from chase.engine.copying import copy_of
from chase.engine.food import CellSet, cell_set, laid_out
from chase.engine.keys import Held
from chase.errors import bad_answer
from chase.extras import Event, Item
from chase.ghost_body import GhostBody, Touch
from chase.grid import XY, Cell, Direction
from chase.maze import Maze
from chase.maze.playable import check_playable
from chase.rules import CLASSIC, Rules
from chase.schedule import Phase
from chase.world.field_cache import FieldCache
from chase.world.house import house_of
from chase.world.inputs import Inputs, check_direction
from chase.world.second import PLAYER_2, SecondEater, second_player


class World:
    """A maze with a player and ghosts in it. The same seed and inputs give the same game.

    A `Game` passes `level`, `score` and what is already `eaten` to carry on from a lost life.
    """

    dots: set[Cell] = cell_set("dots")  # those that are left
    pellets: set[Cell] = cell_set("pellets")

    def __init__(
        self,
        maze: Maze,
        rules: Rules = CLASSIC,
        seed: int = 0,
        *,
        level: int = 1,
        score: int = 0,
        eaten: Iterable[XY] = (),
    ) -> None:
        start = check_playable(maze)
        self.maze, self.rules = maze, rules.on_level(level)
        self.seed, self.level = seed, level
        self.random = Random(seed)
        self.ticks, self.score = 0, score
        self.caught = self.cleared = False
        eaten = set(eaten)
        self.dots = CellSet(laid_out(maze.dots) - eaten)
        self.pellets = CellSet(laid_out(maze.pellets) - eaten)
        self.things = dict(maze.things)  # the kind of each that is left, by its cell
        self.bag: list[str] = []  # the kinds that have been taken
        self.held = Held((), self.rules.uses_keys)
        self.lives_won = 0  # until a `Game` collects them
        self.ghosts_eaten = 0  # since the last pellet
        self.schedule_ticks = 0
        self.phase = self._checked(self.rules.schedule.phase_at(0))
        self.inputs = Inputs()
        self.events: list[Event] = []  # those of the last tick
        self.house = house_of(maze)
        self.fields = FieldCache(maze, start)
        self.extras = deepcopy(self.rules.extras)
        self.player = self.rules.make_player(self, start)
        self.second = second_player(self)
        self.ghosts: list[GhostBody] = []
        for name in maze.ghost_starts:
            self.ghosts.append(self.rules.make_ghost(self, name))

    def steer(self, direction: Direction) -> None:
        """Ask for a direction. The player takes it as soon as it can."""
        check_direction(direction)
        if not self.ended:
            self.inputs.record(self.ticks, "steer", direction)
            self.player.steer(direction)

    def steer2(self, direction: Direction) -> None:
        """The same, for the second player."""
        check_direction(direction)
        if self.second and not self.ended:
            self.inputs.record(self.ticks, "steer2", direction)
            self.second.steer(direction)

    def press(self, key: str) -> None:
        self._tell_extras("press", "on_key", key, key)

    def click(self, x: float, y: float) -> None:
        self._tell_extras("click", "on_click", Cell(round(x), round(y)), x, y)

    def _tell_extras(self, action: str, hook: str, news: object, *arguments: object) -> None:
        if not self.ended:
            self.inputs.record(self.ticks, action, *arguments)
            for rule in self.extras:
                if callable(getattr(rule, hook, None)):
                    getattr(rule, hook)(self, news)

    def hold(self, key: str) -> None:
        self.inputs.record(self.ticks, "hold", key)
        self.held = self.held.changed(key, down=True)

    def release(self, key: str) -> None:
        self.inputs.record(self.ticks, "release", key)
        self.held = self.held.changed(key, down=False)

    def tick(self, n: int = 1) -> None:
        """Let n sixtieths of a second pass. Once the world has ended, nothing happens."""
        for _ in range(n):
            if self.caught or self.cleared:
                return
            self.ticks += 1
            self.events = []
            self.player.update()
            if self.cleared:
                return
            self._run_schedule()
            for ghost in self.ghosts:
                ghost.update()
            self.settle_contacts()
            if self.second:
                self.second.update()
            for rule in self.extras:
                rule.on_tick(self)

    def copy(self) -> Self:
        """A world that plays on exactly as this one would, and leaves this one as it is."""
        return copy_of(self)

    def announce(self, event: Event) -> None:
        """Score an event's points, and tell the extra rules of it."""
        self.score += event.points
        self.events.append(event)
        for rule in self.extras:
            rule.on_event(self, event)

    def player_arrived(self, cell: Cell) -> None:
        """The player has committed to a cell, and eats what lies there."""
        self.fields.player_moved(cell, rebuild=self.rules.shared_field)
        who = PLAYER_2 if self.player.name == PLAYER_2 else "player"
        self.announce(Event("arrive", cell, who))
        if cell in self.things and self.lets_in(cell):
            if key := self.key_for(cell):
                self.bag.remove(key)
            self.bag.append(self.things.pop(cell))
            self.announce(Event(self.bag[-1], cell, who))
        if cell in self.dots:
            self.dots.remove(cell)
            self.announce(Event("dot", cell, who, self.rules.dot_points))
        elif cell in self.pellets:
            self.pellets.remove(cell)
            self.ghosts_eaten = 0
            for ghost in self.ghosts:
                ghost.on_power_pellet()
            self.announce(Event("pellet", cell, who, self.rules.pellet_points))
        if not (self.dots or self.pellets):
            self.cleared = True
            self.announce(Event("cleared", cell, who))

    def key_for(self, cell: Cell) -> str | None:
        """The kind of thing that opens this cell, if it is locked."""
        return (self.rules.locks or {}).get(self.things.get(cell, ""))

    def lets_in(self, cell: Cell) -> bool:
        """May a player go there, with what is in the bag?"""
        key = self.key_for(cell)
        return key is None or key in self.bag

    def _has_no_lives(self, count: int = 0) -> None:
        raise AttributeError("a world is one life, and the Game counts them: use add_lives(1)")

    lives = property(_has_no_lives, _has_no_lives)

    def add_lives(self, count: int = 1) -> None:
        """Give the game more lives or, with a number below 0, fewer."""
        self.lives_won += count

    def _run_schedule(self) -> None:
        for ghost in self.ghosts:
            if ghost.is_frightened:
                return  # the schedule stands still
        self.fields.drop_flee()
        self.schedule_ticks += 1
        phase = self.rules.schedule.phase_at(self.schedule_ticks)
        if phase is not self.phase:
            self.phase = self._checked(phase)
            for ghost in self.ghosts:
                ghost.on_phase_change()
            self.announce(Event("phase", self.player.cell, phase.value))

    def _checked(self, phase: Phase) -> Phase:
        if not isinstance(phase, Phase):
            raise bad_answer(self.rules.schedule.phase_at, phase, "Phase.SCATTER or Phase.CHASE")
        return phase

    def settle_contacts(self) -> None:
        # Every touch counts, even after a fatal one, so the ghosts' order makes no difference.
        for ghost in self.rules.contact.touching(self.player, self.ghosts):
            cell, asked = ghost.cell, author(ghost, "on_touch")  # a touch may change both
            touch = ghost.on_touch()
            if touch is Touch.GHOST_EATEN:
                points = self.next_ghost_points
                self.ghosts_eaten += 1
                self.announce(Event("ghost eaten", cell, ghost.name, points))
            elif touch is Touch.PLAYER_CAUGHT:
                self.caught = True
                self.announce(Event("caught", cell, ghost.name))
            elif touch is not Touch.NOTHING:
                raise bad_answer(asked, touch, "a Touch, such as Touch.NOTHING")

    def ghost(self, name: str) -> GhostBody:
        for ghost in self.ghosts:
            if ghost.name == name:
                return ghost
        raise KeyError(f"no ghost here is called {name!r}; there are {[*self.maze.ghost_starts]}")

    @property
    def players(self) -> list[Player]:
        """The player, and the second eater if there is one."""
        second = self.second
        if not isinstance(second, SecondEater):
            return [self.player]
        return [second.first if self.player is second.eater else self.player, second.eater]

    @property
    def ended(self) -> bool:
        return self.caught or self.cleared

    @property
    def next_ghost_points(self) -> int:
        """What the next ghost to be eaten is worth."""
        points = self.rules.ghost_points
        return points[min(self.ghosts_eaten, len(points) - 1)]

    @property
    def items(self) -> list[Item]:
        """What the extra rules want drawn."""
        return [item for rule in self.extras for item in rule.items(self)]

    @property
    def reservations(self) -> dict[Cell, str]:
        """Which ghost holds which cell, under rules with reservation."""
        if not self.rules.reservation:
            return {}
        return {holder.target_cell: holder.name for holder in self.ghosts}

    def __repr__(self) -> str:
        ending = ", caught" if self.caught else ", cleared" if self.cleared else ""
        return f"<World at tick {self.ticks}, score {self.score}{ending}>"
