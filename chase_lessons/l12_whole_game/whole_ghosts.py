"""Lesson 12: the ghosts' step."""

from typing import Any

from chase import Direction, Maze
from chase.course import Cases
from .._kit import Random
from ._bench import game_part, posed


def move_ghosts(game: Any) -> None:
    """Each ghost turns towards its target, and takes one step."""
    px, py = game.player
    for name in game.ghosts:
        x, y = game.ghosts[name]
        # answer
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


EXERCISE = game_part(
    "The ghosts' step",
    move_ghosts,
    hints=[
        "First choose `target`: the player's cell, or the mirrored one if `game.fright > 0`.",
        "Then `way = game.turn((x, y), game.headings[name], target)`.",
        "Store two things: the way in `game.headings[name]`, and `game.exits((x, y))[way]` in "
        "`game.ghosts[name]`.",
    ],
    mistakes={
        "the heading not kept |         game.headings[name] = way\n ->": """
            The ghost steps, but does not remember which way it went, so next time it cannot tell
            which way is back. Store the way in `game.headings[name]`.""",
        "the player's heading | game.headings[name],  -> game.heading, ": """
            Your ghosts turn as if they had the player's heading. Give `turn` the ghost's own,
            `game.headings[name]`.""",
        "never afraid | game.fright > 0 -> False": """
            Your ghosts hunt even while `game.fright` is above 0. Then the target is `(2 * x - px, 2
            * y - py)`.""",
        "no step | game.ghosts[name] = -> _ =": """
            The ghost turns, but stays where it was. Store its new cell in `game.ghosts[name]`.""",
        "only the first | (x, y))[way] -> (x, y))[way]\n        return": """
            Only the first ghost moves. Is there a `return` inside the loop? None is needed.""",
    },
)
