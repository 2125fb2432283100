"""Lesson 12: the player's step."""

from typing import Any

from chase import Direction
from chase.course import Case, Cases, Edit, Exercise, mistake
from .._kit import Random, small_maze
from . import _bench
from ._bench import Facts, bench, facts, posed

UP, LEFT, DOWN, RIGHT = Direction


def move_player(game: Any) -> None:
    """Turn the wanted way if it is open. Then take one step, unless a wall is ahead."""
    exits = game.exits(game.player)
    if game.wanted in exits:
        game.heading = game.wanted
    if game.heading in exits:
        game.player = exits[game.heading]


def cases(rng: Random) -> Cases:
    tee = "#####\n##.##\n#.P.#\n#####"
    yield posed("Heading left, with no key pressed", tee)
    yield posed("Heading left, and wanting up", tee, wanted=UP)
    yield posed("Heading left, and wanting down, into a wall", tee, wanted=DOWN)
    yield posed("Heading down, into a wall", tee, heading=DOWN)
    yield posed("Heading left, at a tunnel's mouth", "######\nP.....\n######")
    for _ in range(4):
        heading, wanted = rng.choices([*Direction], k=2)
        title = f"Heading {heading}, and wanting {wanted}"
        yield posed(title, small_maze(rng), heading=heading, wanted=wanted)


def run(answer: Any, case: Case) -> Facts:
    answer(game := bench(case))
    if game.wanted is None and game.heading is case.changes.get("wanted"):
        game.wanted = game.heading  # a key that has been used may be forgotten
    return facts(game)


EXERCISE = Exercise(
    title="The player's step",
    starter='''
        def move_player(game):
            """Turn the wanted way if it is open. Then take one step, unless a wall is ahead."""
            exits = game.exits(game.player)
            print(exits)  # your code goes here, in place of this line
    ''',
    judge=_bench.judge,
    draw=_bench.draw,
    hints=[
        "`exits` is a dict from each open direction to its cell, so `game.wanted in exits` asks "
        "whether the wanted way is open.",
        "There are two separate `if`s. The first may change `game.heading`. The second sets "
        "`game.player = exits[game.heading]`.",
    ],
    mistakes=[
        mistake(
            "turns into walls", Edit("if game.wanted in exits", "if game.wanted is not None")
        ).says(
            "You turn even when the wanted way is a wall, so an early key stops the player dead. "
            "Turn only if `game.wanted in exits`."
        ),
        mistake("a turn costs the step", Edit("    if game.heading", "    elif game.heading")).says(
            "After a turn the player should step too. Make the second test an `if` of its own, "
            "and not an `elif` or an `else`."
        ),
        mistake("no look ahead", Edit("if game.heading in exits", "if True")).says(
            "With a wall ahead, `game.heading` is not in `exits`. Ask before you step."
        ),
        mistake(
            "the key forgotten",
            Edit("    if game.heading in", "    game.wanted = None\n    if game.heading in"),
        ).says(
            "A key that cannot be used yet has to wait for its corner, as in lesson 02. Leave "
            "`game.wanted` as it is."
        ),
    ],
)
