"""Made-up outcomes, for the exercises that do sums on games."""

from chase import CLASSIC, Maze
from chase.bots import GreedyBot
from chase.course.experiments.matches import Match, Outcome
from chase.grid import to_ticks

LIMIT = 30  # seconds

_MATCH = Match(
    Maze.parse("####\n#P.#\n####"), 0, CLASSIC, GreedyBot(), True, to_ticks(LIMIT), 0, {}, 2
)


def outcome(
    seconds: float, ending: str = "caught", who: str = "red", maze: str = "pocket", seed: int = 0
) -> Outcome:
    deaths = int(ending == "caught")
    return Outcome(who, maze, seed, ending, 0, 1, to_ticks(seconds), deaths, 0, 0, {}, "", _MATCH)
