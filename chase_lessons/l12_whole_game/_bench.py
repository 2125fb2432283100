"""The small game of lesson 12, posed for a check: its state, and the methods that parts call."""

from copy import deepcopy
from types import SimpleNamespace

from chase import Direction, Maze
from chase.course import Case, Wrong, brief
from chase.course.drawing import overlay
from chase.view.drawing.sprites import DOT, YELLOW, ghost_color
from chase.view.shapes import Circle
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


def bench(case: Case, kind: type[Bench] = Bench) -> Any:
    """A new game in the case's maze, but for the case's `changes`."""
    maze = case.maze
    game = kind(maze=maze, player=maze.player_start, heading=Direction.LEFT, wanted=None)
    game.ghosts = dict(maze.ghost_starts)
    game.headings = dict.fromkeys(game.ghosts, Direction.LEFT)
    game.dots, game.pellets = set(maze.dots), set(maze.pellets)
    vars(game).update(score=0, lives=3, fright=0, ticks=0, won=False, over=False)
    vars(game).update(deepcopy(case.changes))
    return game


def posed(title: str, maze: str | Maze, **changes: Any) -> Case:
    return Case(title, maze=Maze.parse(maze) if isinstance(maze, str) else maze, changes=changes)


def facts(game: Any) -> Facts:
    for name in FACTS:
        if not hasattr(game, name):
            raise Wrong(f"The game has no attribute `{name}`.")
    return {name: getattr(game, name) for name in FACTS}


def run(answer: Any, case: Case) -> Facts:
    answer(game := bench(case))
    return facts(game)


def judge(case: Case, got: Facts, right: Facts) -> str | None:
    for name in FACTS:
        if got[name] != right[name]:
            return f"`game.{name}` is {brief(got[name])}, but should be {brief(right[name])}."
    return None


def draw(ax: Axes, case: Case, game: Facts) -> None:
    picture(case.maze.but(dots=(), pellets=(), player_start=None, ghost_starts={}), ax=ax)
    discs = [(cell, 0.12, DOT) for cell in game["dots"]]
    discs += [(cell, 0.3, DOT) for cell in game["pellets"]]
    discs += [(game["player"], 0.45, YELLOW)]
    discs += [(cell, 0.33, ghost_color(name)) for name, cell in game["ghosts"].items()]
    overlay(ax, [Circle(x, y, radius, color) for (x, y), radius, color in discs])
    ax.set_xlabel("score {score}, lives {lives}, fright {fright}".format(**game))
