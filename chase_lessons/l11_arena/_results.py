"""Made-up outcomes, for the exercises that do sums on games."""

from dataclasses import replace
from functools import cache

from chase import CLASSIC, Maze
from chase.course.experiments import Outcome, run_games

LIMIT = 30  # seconds


@cache
def _played() -> Outcome:
    maze = Maze.parse("####\n#.P#\n####")
    return run_games(
        {"red": CLASSIC}, maze, 1, one_life=True, max_seconds=LIMIT, workers=1, quiet=True
    )[0]


def outcome(
    seconds: float, ending: str = "caught", who: str = "red", maze: str = "pocket", seed: int = 0
) -> Outcome:
    game = replace(_played(), contestant=who, maze=maze, seed=seed, ending=ending)
    return replace(game, ticks=round(60 * seconds), deaths=int(ending == "caught"))
