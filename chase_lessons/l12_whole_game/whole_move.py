"""Lesson 12: the player's step."""

from typing import Any

from chase import Direction
from chase.course import Case, Cases
from .._kit import DOWN, UP, Random, small_maze
from ._bench import Facts, bench, facts, game_part, posed


def move_player(game: Any) -> None:
    """Turn the wanted way if it is open. Then take one step, unless a wall is ahead."""
    exits = game.exits(game.player)
    # starts as: print(exits)  # your code goes here, in place of this line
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


EXERCISE = game_part(
    "The player's step",
    move_player,
    hints=[
        "`exits` is a dict from each open direction to its cell, so `game.wanted in exits` asks "
        "whether the wanted way is open.",
        "There are two separate `if`s. The first may change `game.heading`. The second sets "
        "`game.player = exits[game.heading]`.",
    ],
    mistakes={
        "turns into walls | game.wanted in exits -> game.wanted is not None": """
            You turn even when the wanted way is a wall, so an early key stops the player dead. Turn
            only if `game.wanted in exits`.""",
        "a turn costs the step |     if game.heading ->     elif game.heading": """
            After a turn the player should step too. The second test has to be an `if` of its own,
            and not an `elif` or an `else`.""",
        "no look ahead | if game.heading in exits -> if True": """
            With a wall ahead, `game.heading` is not in `exits`. Ask before you step.""",
        "the key forgotten | if game.heading in -> game.wanted = None\n    if game.heading in": """
            A key that cannot be used yet has to wait for its corner, as in lesson 02. Leave
            `game.wanted` as it is.""",
    },
)
