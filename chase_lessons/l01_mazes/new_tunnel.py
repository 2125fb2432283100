"""Lesson 01: dig a tunnel where it is needed."""

from chase import Cell, Maze, MazeError
from chase.course import Case, Cases, Edit, Exercise, Wrong, brief, mistake
from chase.course.drawing import SECOND, draw_cells, draw_path
from chase.search import bfs
from .._kit import Any, Axes, Random, picture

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


def cases(rng: Random) -> Cases:
    yield Case("Your maze", maze=Maze.parse(BEFORE))


def run(answer: Any, case: Case) -> Maze:
    if not isinstance(answer, str):
        raise Wrong(f"It is {brief(answer)}, but should be the text of a maze.")
    try:
        return Maze.parse(answer)
    except MazeError as error:
        raise Wrong(f"It cannot be read: {str(error).splitlines()[0]}.") from None


def dug(case: Case, maze: Maze) -> set[Cell]:
    return set(case.maze.walls - maze.walls)


def on_border(maze: Maze, cell: Cell) -> bool:
    return cell.x in (0, maze.width - 1) or cell.y in (0, maze.height - 1)


def judge(case: Case, got: Maze, right: Maze) -> str | None:
    kept = (got.width, got.height, got.player_start, got.pellets)
    if kept != (right.width, right.height, START, frozenset([PELLET])):
        return "Keep its size, and leave `P` and `o` where they were."
    if len(dug(case, got)) > 2:
        return f"You took away {len(dug(case, got))} walls, and may take only two."
    path = bfs(got, START, PELLET)
    if path is None or len(path) > MOST_STEPS:
        way = "cannot be reached" if path is None else f"is {len(path)} steps away"
        return f"The pellet {way}; it should be {MOST_STEPS} steps or fewer."
    return None


def draw(ax: Axes, case: Case, maze: Maze) -> None:
    picture(maze, ax=ax)
    draw_cells(ax, dug(case, maze), SECOND)
    draw_path(ax, [START, *(bfs(maze, START, PELLET) or [])])


def opened(*cells: tuple[int, int]) -> str:
    maze = Maze.parse(BEFORE)
    return str(maze.but(walls=maze.walls - set(cells)))


EXERCISE = Exercise(
    title="A maze with a new tunnel",
    name="tunnel_text",
    starter=f'tunnel_text = """{BEFORE}"""',
    reveal=False,
    hints=[
        "The player is near the top, and the pellet is near the bottom. What if the top row were "
        "next to the bottom row?",
        "A tunnel needs both ends: change a `#` to a `.` in the first row, and again in the same "
        "column of the last row. Choose a column near both `P` and `o`.",
    ],
    mistakes=[
        mistake("one end only", Edit("#########.###\n#.....#.P", "#############\n#.....#.P")).says(
            "An opening that faces a wall is only a dead end. Open the opposite border too.",
            sign=lambda case, got, right: [on_border(got, c) for c in dug(case, got)] == [True],
        ),
        mistake("ends not in line", opened((8, 0), (10, 8))).says(
            "Your two openings do not face each other. They must share a column, or a row.",
            sign=lambda case, got, right: (
                not got.tunnels and [on_border(got, c) for c in dug(case, got)] == [True, True]
            ),
        ),
        mistake("in the wrong place", opened((0, 5), (12, 5))).says(
            "That is a real tunnel, but not where it helps. Bring its ends closer to `P` and `o`.",
            sign=lambda case, got, right: bool(got.tunnels) and len(dug(case, got)) == 2,
        ),
        mistake("dug inside", opened((10, 6))).says(
            "No hole in the middle is enough: even with no walls at all, the pellet is 8 steps "
            "away. You need a way that leaves the picture.",
            sign=lambda case, got, right: {on_border(got, c) for c in dug(case, got)} == {False},
        ),
    ],
)
