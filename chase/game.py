"""A whole game: one world after another, with lives and levels."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Self

from chase.engine.copying import copy_of
from chase.engine.handing_on import Strategies
from chase.extras import Event
from chase.game_states import GameState, PlayState, TitleState
from chase.grid import Cell, Direction
from chase.maze import Maze
from chase.maze.playable import check_levels
from chase.rules import CLASSIC, Rules
from chase.world import World
from chase.world.inputs import Inputs, check_direction


class Game:
    """Hands every tick and key to its current state, as a `Ghost` does.

    Given a list of mazes, it has one for each level, and the last repeats.
    """

    def __init__(self, maze: Maze | Iterable[Maze], rules: Rules = CLASSIC, seed: int = 0) -> None:
        if isinstance(rules, Maze):
            raise TypeError("put a game's mazes in one list: Game([first, second], rules)")
        self.mazes = check_levels(maze)
        self.maze, self.rules, self.seed = self.mazes[0], rules, seed  # `maze` is this level's
        self.ticks = 0
        self.lives = rules.lives
        self.inputs = Inputs()
        self.events: list[Event] = []  # those of the last tick
        self.world = World(self.maze, rules, seed)
        self.strategies = Strategies(self.world)
        self.state = rules.title_state()
        self.state.enter(self)

    def change_state(self, state: GameState) -> None:
        if isinstance(state, type):
            raise TypeError("change_state needs a state, not its class: write () after the class")
        self.state.exit(self)
        self.state = state
        state.enter(self)

    def start(self) -> None:
        self.inputs.record(self.ticks, "start")
        self.state.on_start(self)

    def steer(self, direction: Direction) -> None:
        check_direction(direction)
        self.inputs.record(self.ticks, "steer", direction)
        self.state.on_steer(self, direction)

    def press(self, key: str) -> None:
        """Any key that is neither Start nor a direction."""
        self.inputs.record(self.ticks, "press", key)
        self.state.on_key(self, key)

    def click(self, x: float, y: float) -> None:
        self.inputs.record(self.ticks, "click", x, y)
        if isinstance(self.state, PlayState):
            self.world.click(x, y)

    def steer2(self, direction: Direction) -> None:
        self.world.steer2(direction)
        self.inputs.record(self.ticks, "steer2", direction)

    def hold(self, key: str) -> None:
        self.inputs.record(self.ticks, "hold", key)
        self.world.hold(key)

    def release(self, key: str) -> None:
        self.inputs.record(self.ticks, "release", key)
        self.world.release(key)

    def tick(self, n: int = 1) -> None:
        self.strategies.stop_watching()
        for _ in range(n):
            world, ticks, score = self.world, self.world.ticks, self.score
            self.ticks += 1
            self.state.ticks += 1
            self.state.update(self)
            self.events = world.events if world.ticks > ticks else []
            if self.rules.extra_life_at and score < self.rules.extra_life_at <= self.score:
                self.lives += 1
            if world.lives_won:
                self._collect_lives(world)
        self.strategies.watch(self.world)

    def _collect_lives(self, world: World) -> None:
        self.lives, world.lives_won = self.lives + world.lives_won, 0
        if self.lives < 1 and isinstance(self.state, PlayState):  # the last is lost as any is
            self.lives, self.world.caught = 1, True
        self.lives = max(0, self.lives)

    def copy(self) -> Self:
        """A game that plays on exactly as this one would, and leaves this one as it is."""
        return copy_of(self)

    def next_life(self) -> None:
        """Everyone starts afresh, but what is eaten or taken stays so."""
        eaten = (self.maze.dots - self.world.dots) | (self.maze.pellets - self.world.pellets)
        things, bag = self.world.things, self.world.bag
        self._next_world(self.level, self.score, eaten)
        self.world.things, self.world.bag = dict(things), list(bag)

    def next_level(self) -> None:
        self._next_world(self.level + 1, self.score)

    def new_game(self) -> None:
        self.lives = self.rules.lives
        self._next_world(level=1, score=0, new_game=True)

    def _next_world(
        self, level: int, score: int, eaten: Iterable[Cell] = (), new_game: bool = False
    ) -> None:
        old = self.world
        seed = old.random.getrandbits(32)
        if len(self.mazes) > 1:
            self.maze = self.mazes[min(level, len(self.mazes)) - 1]
        self.world = World(self.maze, self.rules, seed, level=level, score=score, eaten=eaten)
        self.world.held = old.held
        self.strategies.hand_on(old, self.world, new_game)

    @property
    def score(self) -> int:
        return self.world.score

    @property
    def level(self) -> int:
        return self.world.level

    @property
    def over(self) -> bool:
        return self.state.is_over

    @property
    def won(self) -> bool:
        return self.over and self.world.cleared

    @property
    def awaits_start(self) -> bool:
        return self.over or not self.ticks or isinstance(self.state, TitleState)

    def __repr__(self) -> str:
        return f"<Game: {self.state.name}, level {self.level}, score {self.score}>"


def world_of(subject: World | Game) -> World:
    return subject.world if isinstance(subject, Game) else subject
