"""Lesson 12: a test for a whole game."""

from collections.abc import Iterator
from typing import Any

from chase import Direction, Maze
from chase.course import Case, test
from chase.course.drawing import draw_text
from .._kit import Axes, Random
from .whole_meet import meet
from .whole_state import State
from .whole_tick import Parts, one_tick


def test_catching(MyGame: Any) -> None:
    """Pass if a catch costs one life, whoever steps on to whom."""
    game = MyGame(Maze.parse("#######\n#. bP #\n#######"))
    # answer: tick until the player has stepped on to blinky, and assert
    # starts as: print(game.lives)  # then take this line out, and make a second game
    for _ in range(8):
        game.tick()
    assert game.lives == 2

    game = MyGame(Maze.parse("#######\n#Pb  .#\n#######"))
    for _ in range(12):
        game.tick()
    assert game.lives == 2


def suspect(fault: str) -> type:
    class Suspect(Parts):
        def __init__(self, maze: Maze) -> None:
            super().__init__(**vars(State(maze)))

        def steer(self, direction: Direction) -> None:
            self.wanted = direction

        def tick(self) -> None:
            one_tick(self)

        def move_player(self) -> None:
            super().move_player()
            self._mover = "player"

        def move_ghosts(self) -> None:
            super().move_ghosts()
            self._mover = "ghosts"

        def meet(self) -> None:
            lives = self.lives
            if fault != self._mover:
                meet(self)
            if fault == "dear":
                self.lives -= lives - self.lives

    return Suspect


def cases(rng: Random) -> Iterator[tuple[str, type, bool]]:
    yield "A right game", suspect(""), True
    yield (
        "A game that does not notice when the player steps on to a ghost",
        suspect("player"),
        False,
    )
    yield "A game that is late to notice a ghost's step on to the player", suspect("ghosts"), False
    yield "A game that takes two lives for one catch", suspect("dear"), False


def draw(ax: Axes, case: Case, verdict: str) -> None:
    draw_text(ax, f"{case.title}:\n\nthe test {verdict}")


EXERCISE = test(
    "A test for your game",
    test_catching,
    reveal=True,
    hints=[
        "The player steps on tick 8. So call `game.tick()` eight times, and then `assert "
        "game.lives == 2`.",
        "For the second game, put the player against the left wall with blinky beside it, as in "
        '`"#Pb  .#"`. Blinky steps on tick 12.',
    ],
    mistakes={
        "only the player's step | range(12): -> range(12):\n        return": """
            Your test misses a ghost that has just stepped on to the player. Make a second game for
            that, and look straight after tick 12.""",
        "any loss will do | == 2\n\n -> < 3\n\n | lives == 2 -> lives < 3": """
            Your test is content with any loss. Say exactly how many lives should be left.""",
        "too soon | range(8) -> range(7)": """
            Your test fails a right game. Has anybody moved yet? The player steps on tick 8, and the
            ghosts on tick 12.""",
    },
)
