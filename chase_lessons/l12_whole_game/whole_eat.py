"""Lesson 12: eating, and winning."""

from typing import Any

from chase.course import Cases, Edit, Exercise, mistake
from .._kit import Random, small_maze
from . import _bench
from ._bench import posed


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


EXERCISE = Exercise(
    title="Eating and winning",
    starter='''
        def eat(game):
            """Eat whatever lies on the player's cell. With nothing left, the game is won."""
            ...  # your code here
    ''',
    run=_bench.run,
    judge=_bench.judge,
    draw=_bench.draw,
    hints=[
        "Ask `if game.player in game.dots:`. If so, take that cell out with "
        "`game.dots.remove(game.player)`, and add to the score.",
        "Do the same for a pellet, and set `game.fright`. Last of all, see whether both sets are "
        "empty.",
    ],
    mistakes=[
        mistake("eaten for ever", Edit("        game.dots.remove(game.player)\n", "")).says(
            "The dot is scored, but it is still there. Take it out of `game.dots`."
        ),
        mistake("won with pellets left", Edit(" and not game.pellets", "")).says(
            "The game is won while pellets are left. Both sets have to be empty."
        ),
        mistake("won with either gone", Edit("dots and not", "dots or not")).says(
            "The game is won as soon as one of the two sets is empty. Join the tests with `and`."
        ),
        mistake("never won", Edit("not game.dots and", "game.dots == {} and")).says(
            "The game is never won. After eating, set `game.won = True` if both sets are empty. "
            "Ask `len(game.dots) == 0`: an empty set is not equal to `{}`, `[]` or `0`."
        ),
        mistake("fright adds up", Edit("fright = 360", "fright += 360")).says(
            "A second pellet starts the six seconds again. It does not add to what is left."
        ),
        mistake("the score replaced", Edit("score += 10", "score = 10")).says(
            "The points have to be added to the score so far: `game.score += 10`."
        ),
    ],
)
