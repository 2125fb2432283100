"""Lesson 12: contact, and lives."""

from typing import Any

from chase.course import Case, Cases, Wrong
from .._kit import Random
from ._bench import Facts, bench, facts, game_part, posed


def meet(game: Any) -> None:
    """Settle what happens to any ghost that is on the player's cell."""
    for name in game.ghosts:
        if game.ghosts[name] == game.player:
            # starts as: print(name, "is here")  # your code goes here, in place of this line
            if game.fright > 0:
                game.score += 200
                game.ghosts[name] = game.maze.ghost_starts[name]
            else:
                game.lives -= 1
                game.over = game.lives == 0
                game.player = game.maze.player_start
                game.ghosts = dict(game.maze.ghost_starts)


def cases(rng: Random) -> Cases:
    hall, at = "#########\n#P....bi#\n#########", (3, 1)
    one, both = {"blinky": (5, 1), "inky": at}, {"blinky": at, "inky": at}
    yield posed("Nobody on the player's cell", hall, player=at)
    yield posed("Inky on the player's cell", hall, player=at, ghosts=one)
    yield posed("Both ghosts on the player's cell", hall, player=at, ghosts=both)
    yield posed("Caught with 2 lives", hall, player=at, ghosts=one, lives=2)
    yield posed("Caught with 1 life", hall, player=at, ghosts=one, lives=1)
    yield posed("Inky met with 1 tick of fright left", hall, player=at, ghosts=one, fright=1)
    fright, score = rng.randint(2, 360), 10 * rng.randint(1, 9)
    yield posed("Both met in a fright", hall, player=at, ghosts=both, fright=fright, score=score)


def run(answer: Any, case: Case) -> Facts:
    answer(game := bench(case))
    if not isinstance(game.ghosts, dict):
        raise Wrong("`game.ghosts` is no longer a dict that can be changed.")
    if game.over:  # nobody minds where they stand by then
        game.player, game.ghosts = case.maze.player_start, dict(case.maze.ghost_starts)
    return facts(game)


EXERCISE = game_part(
    "Contact and lives",
    meet,
    hints=[
        "Inside the `if`, ask whether `game.fright > 0`. Each answer is one row of the table.",
        "One ghost's start is `game.maze.ghost_starts[name]`. To send them all back, make a new "
        "copy: `game.ghosts = dict(game.maze.ghost_starts)`.",
        "After taking a life, set `game.over` to True if `game.lives` has reached 0.",
    ],
    mistakes={
        "the maze's own starts | = dict( -> = (": """
            Are those the maze's own starts? They can never change. Make a copy with `dict(...)`, as
            `State` does.""",
        "only one sent back | ghosts = dict( -> ghosts[name] = ( | starts) -> starts[name])": """
            When a life is lost, every ghost goes back to its start, and not only the one that
            caught the player.""",
        "never over |                 game.over = game.lives == 0\n ->": """
            The last life has gone, and the game goes on. With 0 lives, set `game.over`.""",
        "over at once | game.lives == 0 -> True": """
            The game is over after the first catch. It should go on while there are lives left.""",
        "the ghost stays | game.ghosts[name] = game.maze.ghost_starts[name] -> pass": """
            An eaten ghost has to go back to its start. Otherwise it is eaten again and again.""",
    },
)
