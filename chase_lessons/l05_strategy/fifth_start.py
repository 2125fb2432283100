"""Lesson 05: give the fifth ghost a start in the maze."""

from chase import Maze, MazeError, World
from chase.course import Case, Cases, Edit, Exercise, Wrong, brief, mistake
from .._kit import Any, Axes, Random, crashes_with, picture

five_text = """
#######################
#.....#.........#.....#
#o###.#.#######.#.###o#
#.....................#
#.#.###.###.###.###.#.#
#.#.......#.#.......#.#
#.###.###.#.#.###.###.#
#.....#    b    #.....#
#####.# ###-### #.#####
_    .  #GipcH#  .    _
#####.# ####### #.#####
#.....#         #.....#
#.###.###.###.###.###.#
#...#......#......#...#
###.#.##.#####.##.#.###
#.....#....P....#.....#
#o#####.###.###.#####o#
#.....................#
#######################
"""

BEFORE = five_text.replace("G", "H")


def cases(rng: Random) -> Cases:
    yield Case("Your maze", maze=Maze.parse(BEFORE))


def run(answer: Any, case: Case) -> Maze:
    if not isinstance(answer, str):
        raise Wrong(f"It is {brief(answer)}, but should be the text of a maze.")
    try:
        return World(Maze.parse(answer)).maze
    except MazeError as error:
        raise Wrong(f"It cannot be played: {str(error).splitlines()[0]}.") from None


def judge(case: Case, got: Maze, right: Maze) -> str | None:
    if len(got.ghost_starts) != 5:
        return f"It has {len(got.ghost_starts)} ghosts, and should have 5."
    return None if got.walls == right.walls else "Leave the walls as they were."


def draw(ax: Axes, case: Case, maze: Maze) -> None:
    picture(maze, ax=ax)


EXERCISE = Exercise(
    title="A start for the fifth ghost",
    name="five_text",
    starter=f'five_text = """{BEFORE}"""',
    reveal=False,
    hints=[
        "The ghosts' house is in the middle row: `#HipcH#`. Each `H` is a free cell in it.",
        "Change one `H` to a `G`. The row must stay as long as it was.",
    ],
    mistakes=[
        mistake("in another ghost's place", Edit("GipcH", "HipGH")).says(
            "A `G` needs a free cell. In the place of another ghost's letter it is only given that "
            "ghost's name, and adds nobody."
        ),
        mistake("squeezed in", Edit("GipcH", "HGipcH")).says(
            "One symbol is one cell. Type the `G` in place of a symbol, and not between two.",
            sign=crashes_with("row"),
        ),
        mistake("another symbol", Edit("GipcH", "5ipcH")).says(
            "Only the first four ghosts have a symbol of their own. Any further one is a `G`.",
            sign=crashes_with("symbol"),
        ),
        mistake("too many", Edit("GipcH", "GipcG")).says("Each `G` is a ghost. You need just one."),
    ],
)
