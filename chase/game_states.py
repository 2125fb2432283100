"""The states of a whole game: the ghosts' pattern again, one level up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chase.engine.naming import Named
from chase.grid import Direction, to_ticks

if TYPE_CHECKING:
    from chase.game import Game

__all__ = [
    "DyingState",
    "GameOverState",
    "GameState",
    "PlayState",
    "ReadyState",
    "TitleState",
    "WonState",
]

READY_TICKS = to_ticks(2)
DYING_TICKS = to_ticks(2.8)


class GameState(Named):
    """What every game state can be asked. This one lets time stand still, and ignores keys."""

    banner = ""  # shown across the maze
    is_over = False
    ticks = 0  # how long the game has been in this state; `Game` counts them

    def enter(self, game: Game) -> None:
        """The game has just changed to this state."""

    def exit(self, game: Game) -> None:
        """The game is about to change to another."""

    def update(self, game: Game) -> None:
        """A tick has passed."""

    def on_start(self, game: Game) -> None:
        """Start was pressed."""

    def on_steer(self, game: Game, direction: Direction) -> None:
        """A direction was pressed."""

    def on_key(self, game: Game, key: str) -> None:
        """Some other key was pressed, such as "p"."""


class TitleState(GameState):
    """Waits for someone to press Start."""

    banner = "CHASE"

    def on_start(self, game: Game) -> None:
        game.change_state(game.rules.ready_state())


class ReadyState(GameState):
    """Two seconds to find the player, and to choose a first turn."""

    banner = "READY!"

    def update(self, game: Game) -> None:
        if self.ticks >= READY_TICKS:
            game.change_state(game.rules.play_state())

    def on_steer(self, game: Game, direction: Direction) -> None:
        game.world.steer(direction)


class PlayState(GameState):
    """The only state in which the world ticks."""

    def update(self, game: Game) -> None:
        game.world.tick()
        if game.world.caught:
            game.change_state(game.rules.dying_state())
        elif game.world.cleared and game.level == game.rules.last_level:
            game.change_state(game.rules.won_state())
        elif game.world.cleared:
            game.next_level()
            game.change_state(game.rules.ready_state())

    def on_steer(self, game: Game, direction: Direction) -> None:
        game.world.steer(direction)

    def on_key(self, game: Game, key: str) -> None:
        game.world.press(key)


class DyingState(GameState):
    """A life is lost, and there is time to see how."""

    def enter(self, game: Game) -> None:
        game.lives -= 1

    def update(self, game: Game) -> None:
        if self.ticks < DYING_TICKS:
            return
        if game.lives > 0:
            game.next_life()
            game.change_state(game.rules.ready_state())
        else:
            game.change_state(game.rules.game_over_state())


class GameOverState(GameState):
    """Shows the score until someone presses Start."""

    banner = "GAME OVER"
    is_over = True

    def on_start(self, game: Game) -> None:
        game.new_game()
        game.change_state(game.rules.ready_state())


class WonState(GameOverState):
    """The last level has been cleared, in a game that has one."""

    banner = "YOU WIN!"
