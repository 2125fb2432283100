"""Lesson 01: dig a tunnel where it is needed."""

from chase import Cell, Maze
from chase.course import Case, mistake, value
from chase.course.drawing import SECOND, draw_cells, draw_path
from chase.search import bfs
from .._kit import Axes, as_maze, picture

MOST_STEPS = 7

tunnel_text = """
#########.###
#.....#.P...#
#.###.#####.#
#...#.....#.#
###.#####.#.#
#...........#
#.#####.#####
#b........o.#
#########.###
"""

BEFORE = tunnel_text.replace("#########.###", "#############")
START, PELLET = Cell(8, 1), Cell(10, 7)


def dug(maze: Maze) -> set[Cell]:
    return set(Maze.parse(BEFORE).walls - maze.walls)


def on_border(maze: Maze) -> list[bool]:
    """For each wall that was taken away, whether it was part of the border."""
    return [x in (0, maze.width - 1) or y in (0, maze.height - 1) for x, y in dug(maze)]


def judge(case: Case, got: Maze, right: Maze) -> str | None:
    kept = (got.width, got.height, got.player_start, got.pellets)
    if kept != (right.width, right.height, START, frozenset([PELLET])):
        return "Keep its size, and leave `P` and `o` where they were."
    if len(dug(got)) > 2:
        return f"You took away {len(dug(got))} walls, and may take only two."
    path = bfs(got, START, PELLET)
    if path is None or len(path) > MOST_STEPS:
        way = "cannot be reached" if path is None else f"is {len(path)} steps away"
        return f"The pellet {way}; it should be {MOST_STEPS} steps or fewer."
    return None


def draw(ax: Axes, case: Case, maze: Maze) -> None:
    picture(maze, ax=ax)
    draw_cells(ax, dug(maze), SECOND)
    draw_path(ax, [START, *(bfs(maze, START, PELLET) or [])])


def opened(*cells: tuple[int, int]) -> str:
    maze = Maze.parse(BEFORE)
    return str(maze.but(walls=maze.walls - set(cells)))


def out_of_line(case: Case, got: Maze, right: Maze) -> bool:
    return not got.tunnels and on_border(got) == [True, True]


def is_a_tunnel(case: Case, got: Maze, right: Maze) -> bool:
    return bool(got.tunnels) and len(dug(got)) == 2


EXERCISE = value(
    "A maze with a new tunnel",
    "tunnel_text",
    starter=f'tunnel_text = """{BEFORE}"""',
    gives=as_maze,
    hints=[
        "The player is near the top, and the pellet is near the bottom. What if the top row were "
        "next to the bottom row?",
        "A tunnel needs both ends: change a `#` to a `.` in the first row, and again in the same "
        "column of the last row. Choose a column near both `P` and `o`.",
    ],
    mistakes={
        mistake("one end only", opened((9, 8)), lambda _, got, __: on_border(got) == [True]): """
            An opening that faces a wall is only a dead end. Open the opposite border too.""",
        mistake("ends not in line", opened((8, 0), (10, 8)), out_of_line): """
            Your two openings do not face each other. They must share a column, or a row.""",
        mistake("in the wrong place", opened((0, 5), (12, 5)), is_a_tunnel): """
            That is a real tunnel, but not where it helps. Bring its ends closer to `P` and `o`.""",
        mistake("dug inside", opened((10, 6)), lambda _, got, __: {*on_border(got)} == {False}): """
            No hole in the middle is enough: even with no walls at all, the pellet is 8 steps away.
            You need a way that leaves the picture.""",
    },
)
