"""The kind for a part of lesson 12's small game: pose a game, call the part, and compare."""

from copy import deepcopy
from types import SimpleNamespace

from chase import Direction, Maze
from chase.course import Case, Wrong, brief, kind
from chase.course.drawing import MARK, SECOND, overlay
from chase.view.shapes import INK, Circle, Text
from .._kit import Any, Axes, picture
from ..l01_mazes.exits import find_exits
from ..l03_enum_ghosts.nearest_way import nearest_way
from ..l03_enum_ghosts.ways_forward import ways_forward

FACTS = (
    *("player", "heading", "wanted", "ghosts", "headings", "dots", "pellets"),
    *("score", "lives", "fright", "ticks", "won", "over"),
)
Facts = dict[str, Any]


class Bench(SimpleNamespace):
    def exits(self, cell: Any) -> Any:
        return find_exits(self.maze, cell)

    def turn(self, cell: Any, heading: Direction, target: Any) -> Direction:
        return nearest_way(self.maze, cell, ways_forward(self.maze, cell, heading), target)


def bench(case: Case, make: type[Bench] = Bench) -> Any:
    """A new game in the case's maze, but for the case's `changes`."""
    maze = case.maze
    game = make(maze=maze, player=maze.player_start, heading=Direction.LEFT, wanted=None)
    game.ghosts = dict(maze.ghost_starts)
    game.headings = dict.fromkeys(game.ghosts, Direction.LEFT)
    game.dots, game.pellets = set(maze.dots), set(maze.pellets)
    vars(game).update(score=0, lives=3, fright=0, ticks=0, won=False, over=False)
    vars(game).update(deepcopy(case.changes))
    return game


def posed(title: str, maze: str | Maze, length: int = 1, **changes: Any) -> Case:
    """A maze of one row needs no walls above and below. `length` is in ticks."""
    if isinstance(maze, str):
        maze = Maze.parse(maze if "\n" in maze else f"{'#' * len(maze)}\n{maze}\n{'#' * len(maze)}")
    return Case(title, maze=maze, length=length, changes=changes)


def facts(game: Any) -> Facts:
    for name in FACTS:
        if not hasattr(game, name):
            raise Wrong(f"The game has no attribute `{name}`.")
    return {name: getattr(game, name) for name in FACTS}


def _run(answer: Any, case: Case) -> Facts:
    answer(game := bench(case))
    return facts(game)


def _judge(case: Case, got: Facts, right: Facts) -> str | None:
    for name in FACTS:
        if got[name] != right[name]:
            return f"`game.{name}` is {brief(got[name])}, but should be {brief(right[name])}."
    return None


def _draw(ax: Axes, case: Case, game: Facts) -> None:
    picture(case.maze.but(dots=(), pellets=(), player_start=None, ghost_starts={}), ax=ax)
    overlay(ax, [Circle(x, y, 0.12, INK) for x, y in game["dots"]])
    overlay(ax, [Circle(x, y, 0.3, INK) for x, y in game["pellets"]])
    overlay(ax, [Circle(game["player"][0], game["player"][1], 0.45, MARK)])
    for name, (x, y) in game["ghosts"].items():
        overlay(ax, [Circle(x, y, 0.33, SECOND), Text(x, y, name[0], "black", 0.45)])
    ax.set_xlabel("score {score}, lives {lives}, fright {fright}".format(**game))


game_part = kind(run=_run, judge=_judge, draw=_draw)
