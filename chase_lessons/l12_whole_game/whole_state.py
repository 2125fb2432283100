"""Lesson 12: all that a game has to remember."""

from chase import Direction, Maze
from chase.course import Case, Cases, Wrong
from .._kit import Any, Random, small_maze
from ._bench import Facts, facts, game_part, posed


class State:
    """All that changes while the game is played."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.player = maze.player_start
        self.heading = Direction.LEFT
        self.wanted = None
        self.ticks = 0
        self.won = False
        self.over = False
        # answer: your code here: one line for each other row of the table
        self.ghosts = dict(maze.ghost_starts)
        self.headings = {name: Direction.LEFT for name in self.ghosts}  # noqa: C420
        self.dots = set(maze.dots)
        self.pellets = set(maze.pellets)
        self.score = 0
        self.lives = 3
        self.fright = 0


def cases(rng: Random) -> Cases:
    yield posed("A new game", "#######\n#o.P b#\n#######")
    yield posed("A new game", small_maze(rng, pellets=1, ghosts=["blinky", "inky"]))


def run(answer: Any, case: Case) -> Facts:
    game, other = answer(case.maze), answer(case.maze)
    if getattr(game, "maze", None) != case.maze:
        raise Wrong("`game.maze` is not the maze that the game was given.")
    found = facts(game)
    for name, kind in {"dots": set, "pellets": set, "ghosts": dict, "headings": dict}.items():
        if not isinstance(found[name], kind):
            raise Wrong(f"`game.{name}` is not a `{kind.__name__}` that can be changed.")
        if found[name] is getattr(other, name):
            raise Wrong(f"Two games share one `{name}`, so playing one would change the other.")
    return found


EXERCISE = game_part(
    "The state",
    State,
    hints=[
        "Each row of the table is one line, such as `self.score = 0`.",
        "The maze's own dots can never change, so make a copy that can: `set(maze.dots)`. For the "
        "ghosts it is `dict(maze.ghost_starts)`.",
        "For the headings, begin with an empty dict, and loop over `self.ghosts`, which gives "
        "each name.",
    ],
    mistakes={
        "the maze's own dots | set(maze.dots) -> maze.dots": """
            The maze's own dots can never change. The game needs a copy to eat from:
            `set(maze.dots)`.""",
        "the maze's own starts | dict(maze.ghost_starts) -> maze.ghost_starts": """
            The maze's own starts can never change. The game needs a copy to move its ghosts in:
            `dict(maze.ghost_starts)`.""",
        "one heading for all | headings = -> headings = Direction.LEFT  #": """
            Each ghost goes its own way, so `headings` is a dict, with `Direction.LEFT` for each
            ghost's name.""",
        "no self | self.score = 0 -> score = 0": """
            A name without `self.` is forgotten when `__init__` ends. Is a line missing, or its
            `self.`?""",
    },
)
