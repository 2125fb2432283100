"""Lesson 08: what several sittings need."""

from collections import deque
from functools import cache
from itertools import accumulate
from statistics import fmean

from chase import FIELD, Cell, Direction, Maze
from chase.schedule import Phase, Schedule
from chase.search import astar
from chase.view import record_search
from .._kit import NAMES, Any, Random

pocket, classic = Maze.load("pocket"), Maze.load("classic")
HUNT = FIELD.but(schedule=Schedule((), first=Phase.CHASE), **dict.fromkeys(NAMES, FIELD.blinky))


def count_steps(maze: Maze, source: Any) -> dict[Cell, int]:
    field = {source: 0}
    frontier = deque([source])  # cells that have a number, and have not passed it on yet
    while frontier:
        cell = frontier.popleft()
        for neighbor in maze.neighbors(cell):
            if neighbor not in field:
                field[neighbor] = field[cell] + 1
                frontier.append(neighbor)
    return field


class Downhill:
    def __init__(self, get_field: Any, step_down: Any) -> None:
        self.get_field = get_field
        self.step_down = step_down

    def choose_direction(self, ghost: Any, target: Cell, options: list[Direction]) -> Any:
        field = self.get_field(ghost.maze, target)
        exits = {}
        scores = {}
        for way in options:
            exits[way] = ghost.maze.exits(ghost.cell)[way]
            scores[way] = field.get(exits[way])
        way = self.step_down(field, exits, ghost.heading)
        ghost.note(scores=scores, measure="height on your field")  # for "why?" in Rewind
        return way


class Contact:
    """Asks `rule(player, ghost)` about each ghost, after every tick."""

    def __init__(self, rule: Any) -> None:
        self.rule = rule

    def touching(self, player: Any, ghosts: Any) -> list[Any]:
        return [ghost for ghost in ghosts if self.rule(player, ghost)]


@cache
def looks_by_crowd() -> dict[int, float]:
    """For 1 to 64 hunters, the cells that their A* searches look at: the mean of 30 trials."""
    random, cells = Random(8), sorted(classic.playground)
    trials = []
    for source in random.sample(cells, 30):
        searches = [record_search(astar, classic, at, source) for at in random.sample(cells, 64)]
        trials.append(accumulate(len(search.cells) for search in searches))
    return dict(enumerate(map(fmean, zip(*trials, strict=True)), 1))
