"""Lesson 12: eating, and winning."""

from typing import Any

from chase.course import Cases
from .._kit import Random, small_maze
from ._bench import game_part, posed


def eat(game: Any) -> None:
    """Eat whatever lies on the player's cell. With nothing left, the game is won."""
    if game.player in game.dots:
        game.dots.remove(game.player)
        game.score += 10
    if game.player in game.pellets:
        game.pellets.remove(game.player)
        game.score += 50
        game.fright = 360
    if not game.dots and not game.pellets:
        game.won = True


def cases(rng: Random) -> Cases:
    hall = "#######\n#o.P.o#\n#######"
    yield posed("On bare floor", hall)
    yield posed("On a dot, with 30 points", hall, player=(2, 1), score=30)
    yield posed("On a pellet, with 30 points", hall, player=(1, 1), score=30)
    yield posed("On a pellet, with 100 ticks of fright left", hall, player=(1, 1), fright=100)
    yield posed("On the last dot, with pellets left", hall, player=(2, 1), dots={(2, 1)})
    yield posed("On the last pellet, with dots left", hall, player=(1, 1), pellets={(1, 1)})
    yield posed("On the last dot of all", "#####\n#.P #\n#####", player=(1, 1))
    yield posed("On the last pellet of all", "#####\n#oP #\n#####", player=(1, 1))
    maze = small_maze(rng, pellets=1)
    yield posed("On a dot", maze, player=rng.choice(sorted(maze.dots)))


EXERCISE = game_part(
    "Eating and winning",
    eat,
    hints=[
        "Ask `if game.player in game.dots:`. If so, take that cell out with "
        "`game.dots.remove(game.player)`, and add to the score.",
        "Do the same for a pellet, and set `game.fright`. Last of all, see whether both sets are "
        "empty.",
    ],
    mistakes={
        "eaten for ever |         game.dots.remove(game.player)\n ->": """
            The dot is scored, but it is still there. Take it out of `game.dots`.""",
        "won with pellets left |  and not game.pellets ->": """
            The game is won while pellets are left. Both sets have to be empty.""",
        "won with either gone | dots and not -> dots or not": """
            The game is won as soon as one of the two sets is empty. It takes both: join the tests
            with `and`.""",
        "never won | not game.dots and -> game.dots == {} and": """
            The game is never won. After eating, set `game.won = True` if both sets are empty. Ask
            `len(game.dots) == 0`: an empty set is not equal to `{}`, `[]` or `0`.""",
        "fright adds up | fright = 360 -> fright += 360": """
            A second pellet starts the six seconds again. It does not add to what is left.""",
        "the score replaced | score += 10 -> score = 10": """
            The points have to be added to the score so far: `game.score += 10`.""",
    },
)
