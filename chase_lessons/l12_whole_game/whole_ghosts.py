"""Lesson 12: the ghosts' step."""

from typing import Any

from chase import Direction, Maze
from chase.course import Cases, Edit, Exercise, mistake
from .._kit import Random
from . import _bench
from ._bench import posed


def move_ghosts(game: Any) -> None:
    """Each ghost turns towards its target, and takes one step."""
    px, py = game.player
    for name in game.ghosts:
        x, y = game.ghosts[name]
        target = (px, py)
        if game.fright > 0:
            target = (2 * x - px, 2 * y - py)
        way = game.turn((x, y), game.headings[name], target)
        game.headings[name] = way
        game.ghosts[name] = game.exits((x, y))[way]


def cases(rng: Random) -> Cases:
    tee = "#####\n#P..#\n#.#.#\n#b..#\n#.###\n#####"
    yield posed("Hunting", tee)
    yield posed("With 1 tick of fright left", tee, fright=1)
    room = Maze.parse("#########\n" + "#.......#\n" * 5 + "#########")
    for fright in [0, 0, *[200] * 14]:
        player, *cells = rng.sample(sorted(room.dots), 4)
        ghosts = dict(zip(["blinky", "pinky", "inky"], cells, strict=True))
        maze = room.but(dots=(), player_start=player, ghost_starts=ghosts)
        headings = {name: rng.choice([*Direction]) for name in ghosts}
        title = "Three frightened ghosts" if fright else "Three hunting ghosts"
        yield posed(title, maze, fright=fright, headings=headings)


EXERCISE = Exercise(
    title="The ghosts' step",
    starter='''
        def move_ghosts(game):
            """Each ghost turns towards its target, and takes one step."""
            px, py = game.player
            for name in game.ghosts:
                x, y = game.ghosts[name]
                ...  # your code here
    ''',
    run=_bench.run,
    judge=_bench.judge,
    draw=_bench.draw,
    hints=[
        "First choose `target`: the player's cell, or the mirrored one if `game.fright > 0`.",
        "Then `way = game.turn((x, y), game.headings[name], target)`.",
        "Store two things: the way in `game.headings[name]`, and `game.exits((x, y))[way]` in "
        "`game.ghosts[name]`.",
    ],
    mistakes=[
        mistake("the heading not kept", Edit("        game.headings[name] = way\n", "")).says(
            "The ghost steps, but does not remember which way it went, so next time it cannot "
            "tell which way is back. Store the way in `game.headings[name]`."
        ),
        mistake("the player's heading", Edit("game.headings[name], ", "game.heading, ")).says(
            "Give `turn` the ghost's own heading, `game.headings[name]`, and not the player's."
        ),
        mistake("never afraid", Edit("game.fright > 0", "False")).says(
            "Your ghosts hunt even while `game.fright` is above 0. Then the target is `(2 * x - "
            "px, 2 * y - py)`."
        ),
        mistake("no step", Edit("        game.ghosts[name] = game.exits((x, y))[way]", "")).says(
            "The ghost turns, but stays where it was. Store its new cell in `game.ghosts[name]`."
        ),
        mistake("only the first", Edit("(x, y))[way]", "(x, y))[way]\n        return")).says(
            "Only the first ghost moves. A `return` inside the loop ends it, and this function "
            "needs no `return`."
        ),
    ],
)
