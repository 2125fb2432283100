"""Lesson 07: right answers that are written differently, and mutants that do no harm."""

from chase import CLASSIC, Cell, Direction, Game, World
from chase.arcade import Fruit, SlowTunnels, fruit_cell, tunnel_cells
from chase.extras import Event, ExtraRule, Item
from chase.game_states import GameState, PlayState, ReadyState
from chase.ghost import GhostBody
from chase_lessons.l07_game_states.countdown import CountdownState
from chase_lessons.l07_game_states.pause import PausablePlayState


class ReadyThatKeepsCount(ReadyState):
    def enter(self, game: Game) -> None:
        if game.level > vars(game).get("last_level", 1):
            game.lives = min(5, game.lives + 1)
        vars(game)["last_level"] = game.level


class CountsDownItself(GameState):
    def enter(self, game: Game) -> None:
        self.left, self.banner = 180, "3"

    def update(self, game: Game) -> None:
        self.left -= 1
        self.banner = "3" if self.left > 120 else "2" if self.left > 60 else "1"
        if not self.left:
            game.change_state(game.rules.play_state())

    def on_steer(self, game: Game, direction: Direction) -> None:
        game.world.steer(direction)


class WithADeadline(ExtraRule):
    until = -1

    def on_tick(self, world: World) -> None:
        if any(e.kind == "dot" for e in world.events) and len(world.maze.dots - world.dots) == 70:
            self.until = world.ticks + 600
        if self.items(world) and world.player.cell == fruit_cell(world.maze):
            self.until = -1
            world.score += 100

    def items(self, world: World) -> list[Item]:
        return [Item(fruit_cell(world.maze), "fruit")] if world.ticks <= self.until else []


class GemWithADeadline(ExtraRule):
    until = -1

    def on_event(self, world: World, event: Event) -> None:
        if event.kind == "pellet":
            self.until = world.ticks + 120

    def items(self, world: World) -> list[Item]:
        return [Item(Cell(1, 1))] if world.ticks <= self.until else []


class Interlude(GameState):
    banner = "Back soon"

    def __init__(self, interrupted: GameState) -> None:
        self.interrupted = interrupted

    def on_key(self, game: Game, key: str) -> None:
        if key.lower() == "p":
            game.change_state(self.interrupted)


class PlayThatIsRemembered(PlayState):
    def on_key(self, game: Game, key: str) -> None:
        if key.lower() == "p":
            game.change_state(Interlude(self))


class WithSets(ExtraRule):
    def ghost_speed(self, ghost: GhostBody, speed: float) -> float:
        clear = tunnel_cells(ghost.world.maze).isdisjoint({ghost.cell, ghost.target_cell})
        return speed if clear or ghost.mode == "eaten" or speed < 3.8 else 0.4 * 9.5


OTHER_WAYS = {
    "bonus_life": [CLASSIC.but(ready_state=ReadyThatKeepsCount)],
    "countdown": [CountsDownItself, CountdownState()],
    "fruit": [WithADeadline, Fruit, Fruit()],
    "pause": [PlayThatIsRemembered, PausablePlayState()],
    "pellet_gem": [GemWithADeadline, GemWithADeadline()],
    "rule_owners": [
        {
            "tally": "the Game",
            "tunnel": "extra_rule",
            "dizzy": "A ghost state",
            "fruit": "ExtraRule",
        }
    ],
    "slow_tunnel": [WithSets, SlowTunnels, SlowTunnels()],
}

A_CLOCK = {
    "...ticks_left = 1": "`on_tick` takes the 1 away before anything is drawn",
    "...ticks_left = -1": "below 0 means that time is up, as 0 does",
    "if self.ticks_left >= 0:": "the clock stops at -1, which means that time is up too",
    "if self.ticks_left > -1:": "the clock stops at -1, which means that time is up too",
    "...self.ticks_left > 1...": "it goes one tick sooner, which the check allows",
}

HARMLESS = {
    "fruit": A_CLOCK,
    "pellet_gem": A_CLOCK
    | {
        "self.ticks_left = 119": "the check allows a tick less",
        "self.ticks_left = 121": "the check allows a tick more",
    },
}
