"""Lesson 12: one tick, in the right order."""

from typing import Any

from chase import Direction
from chase.course import Case, Cases
from .._kit import Random
from ._bench import Bench, Facts, bench, facts, game_part, posed
from .whole_eat import eat
from .whole_ghosts import move_ghosts
from .whole_meet import meet
from .whole_move import move_player


def one_tick(game: Any) -> None:
    """Let a sixtieth of a second pass."""
    game.ticks += 1
    # answer
    if game.fright > 0:
        game.fright -= 1
    if game.ticks % 8 == 0:
        game.move_player()
        game.eat()
        if game.won:
            return
        game.meet()
    if game.ticks % 12 == 0:
        game.move_ghosts()
        game.meet()


class Parts(Bench):
    move_player, eat, move_ghosts, meet = move_player, eat, move_ghosts, meet


def cases(rng: Random) -> Cases:
    late: dict[str, Any] = {"ticks": 23, "headings": {"blinky": Direction.RIGHT}}
    ahead = {"blinky": (3, 1)}
    yield posed("Seven ticks pass", "#...P  b#", 7)
    yield posed("Eight ticks pass", "#...P  b#", 8)
    yield posed("Twelve ticks pass", "#...P  b#", 12)
    yield posed("The player steps on to blinky", "#. bP   #", 8)
    yield posed("Blinky steps on to the player", "#Pb    .#", 12)
    yield posed("They are face to face, and both step on tick 24", "#. bP   #", **late)
    yield posed("The player steps on to a pellet with blinky on it", "#. oP  b#", 8, ghosts=ahead)
    yield posed("The player steps on to the last dot, and blinky", "#  .P  b#", 8, ghosts=ahead)
    yield posed("The last dot is eaten on tick 24, and blinky is beside it", "# b.P   #", **late)
    yield posed("Five ticks pass, of 100 ticks of fright", "#...P  b#", 5, fright=100)
    yield posed("Seven ticks pass, of 3 ticks of fright", "#...P  b#", 7, fright=3)
    length = rng.randint(33, 47)
    yield posed(f"{length} ticks pass", "#.......P     b#", length)


def run(answer: Any, case: Case) -> Facts:
    game = bench(case, Parts)
    for _ in range(case.length):
        answer(game)
    if game.fright == 359:  # counting down last is as good as counting down first
        game.fright = 360
    if game.won:  # nobody minds where the ghosts stand by then
        game.ghosts, game.headings = {}, {}
    return facts(game)


EXERCISE = game_part(
    "One tick",
    one_tick,
    hints=[
        "The player's turn comes `if game.ticks % 8 == 0:`, and the ghosts' `if game.ticks % 12 "
        "== 0:`. On tick 24 both come.",
        "Call `game.meet()` twice: once after the player has moved and eaten, and once after the "
        "ghosts have moved.",
        "In the player's turn: move, eat, `return` if `game.won`, and then meet.",
    ],
    mistakes={
        "one look, at the end | meet()\n    if -> ticks % 12 and game.meet()\n    if": """
            They swapped cells, and passed through each other. Call `game.meet()` after the player's
            step too, before the ghosts have moved.""",
        "no look after the ghosts | game.move_ghosts() -> return game.move_ghosts()": """
            A ghost walked on to the player, and nothing happened. Call `game.meet()` after the
            ghosts' step.""",
        "meeting before eating | game.eat() -> game.meet(); game.eat()": """
            The player is caught before eating what lies there. Eat first, so that a pellet or the
            last dot counts.""",
        "caught after winning | if game.won: -> if False:": """
            The game was won, and then a life was lost. After `game.eat()`, `return` if
            `game.won`.""",
        "ghosts skip tick 24 | if game.ticks % 12 -> elif game.ticks % 12": """
            On tick 24 both the player and the ghosts step. Use two `if`s, and no `elif`.""",
        "fright below zero | if game.fright > 0 -> if True": """
            `game.fright` goes on down, below 0. Count it down only while it is above 0.""",
        "fright for ever | game.fright -= 1 -> pass": """
            `game.fright` never goes down, so a pellet lasts for ever.""",
    },
)
