"""Lesson 12: one tick, in the right order."""

from typing import Any

from chase import Direction
from chase.course import Case, Cases, Edit, Exercise, mistake
from .._kit import Random
from . import _bench
from ._bench import Facts, bench, facts, posed
from .whole_eat import eat
from .whole_ghosts import move_ghosts
from .whole_meet import meet
from .whole_move import move_player


def one_tick(game: Any) -> None:
    """Let a sixtieth of a second pass."""
    game.ticks += 1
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


class Parts(_bench.Bench):
    move_player, eat, move_ghosts, meet = move_player, eat, move_ghosts, meet


def story(title: str, row: str, length: int, **changes: Any) -> Case:
    wall = "#" * len(row)
    case = posed(title, f"{wall}\n{row}\n{wall}", **changes)
    case.values["length"] = length
    return case


def cases(rng: Random) -> Cases:
    right = {"blinky": Direction.RIGHT}
    yield story("Seven ticks pass", "#...P  b#", 7)
    yield story("Eight ticks pass", "#...P  b#", 8)
    yield story("Twelve ticks pass", "#...P  b#", 12)
    yield story("The player steps on to blinky", "#. bP   #", 8)
    yield story("Blinky steps on to the player", "#Pb    .#", 12)
    yield story(
        "They are face to face, and both step on tick 24", "#. bP   #", 1, ticks=23, headings=right
    )
    yield story(
        "The player steps on to a pellet with blinky on it",
        "#. oP  b#",
        8,
        ghosts={"blinky": (3, 1)},
    )
    yield story(
        "The player steps on to the last dot, with blinky on it",
        "#  .P  b#",
        8,
        ghosts={"blinky": (3, 1)},
    )
    yield story(
        "The last dot is eaten on tick 24, and blinky is beside it",
        "# b.P   #",
        1,
        ticks=23,
        headings=right,
    )
    yield story("Five ticks pass, of 100 ticks of fright", "#...P  b#", 5, fright=100)
    yield story("Seven ticks pass, of 3 ticks of fright", "#...P  b#", 7, fright=3)
    length = rng.randint(33, 47)
    yield story(f"{length} ticks pass", "#.......P     b#", length)


def run(answer: Any, case: Case) -> Facts:
    game = bench(case, Parts)
    for _ in range(case.length):
        answer(game)
    if game.fright == 359:  # counting down last is as good as counting down first
        game.fright = 360
    if game.won:  # nobody minds where the ghosts stand by then
        game.ghosts, game.headings = {}, {}
    return facts(game)


EXERCISE = Exercise(
    title="One tick",
    starter='''
        def one_tick(game):
            """Let a sixtieth of a second pass."""
            game.ticks += 1
            ...  # your code here
    ''',
    judge=_bench.judge,
    draw=_bench.draw,
    hints=[
        "The player's turn comes `if game.ticks % 8 == 0:`, and the ghosts' `if game.ticks % 12 "
        "== 0:`. On tick 24 both come.",
        "Call `game.meet()` twice: once after the player has moved and eaten, and once after the "
        "ghosts have moved.",
        "In the player's turn: move, eat, `return` if `game.won`, and then meet.",
    ],
    mistakes=[
        mistake(
            "one look, at the end",
            Edit(
                "        game.meet()\n    if game.ticks % 12",
                "    if game.ticks % 12",
                "        game.move_ghosts()\n        game.meet()",
                "        game.move_ghosts()\n    if not game.won:\n        game.meet()",
            ),
        ).says(
            "They swapped cells, and passed through each other. Call `game.meet()` after the "
            "player's step too, before the ghosts have moved."
        ),
        mistake(
            "no look after the ghosts",
            Edit("game.move_ghosts()\n        game.meet()", "game.move_ghosts()"),
        ).says(
            "A ghost walked on to the player, and nothing happened. Call `game.meet()` after the "
            "ghosts' step."
        ),
        mistake(
            "meeting before eating",
            Edit("game.move_player()\n", "game.move_player()\n        game.meet()\n"),
        ).says(
            "The player is caught before eating what lies there. Eat first, so that a pellet or "
            "the last dot counts."
        ),
        mistake(
            "caught after winning", Edit("        if game.won:\n            return\n", "")
        ).says(
            "The game was won, and then a life was lost. After `game.eat()`, `return` if "
            "`game.won`."
        ),
        mistake(
            "ghosts skip tick 24", Edit("    if game.ticks % 12", "    elif game.ticks % 12")
        ).says(
            "On tick 24 both the player and the ghosts step. Use two separate `if`s, and no `elif`."
        ),
        mistake("fright below zero", Edit("if game.fright > 0", "if True")).says(
            "`game.fright` goes on down, below 0. Count it down only while it is above 0."
        ),
        mistake(
            "fright for ever", Edit("    if game.fright > 0:\n        game.fright -= 1\n", "")
        ).says("Nothing counts `game.fright` down, so a pellet lasts for ever."),
    ],
)
