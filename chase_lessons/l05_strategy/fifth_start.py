"""Lesson 05: give the fifth ghost a start in the maze."""

from chase import Maze
from chase.course import Case, mistake, value
from .._kit import as_maze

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


def judge(case: Case, got: Maze, right: Maze) -> str | None:
    if len(got.ghost_starts) != 5:
        return f"It has {len(got.ghost_starts)} ghosts, and should have 5."
    return None if got.walls == right.walls else "Leave the walls as they were."


EXERCISE = value(
    "A start for the fifth ghost",
    "five_text",
    starter=f'five_text = """{BEFORE}"""',
    gives=lambda text: as_maze(text, playable=True),
    hints=[
        "The ghosts' house is in the middle row: `#HipcH#`. Each `H` is a free cell in it.",
        "Change one `H` to a `G`. The row must stay as long as it was.",
    ],
    mistakes={
        "in another ghost's place | GipcH -> HipGH": """
            A `G` needs a free cell. In the place of another ghost's letter it is only given that
            ghost's name, and adds nobody.""",
        mistake("squeezed in | GipcH -> HGipcH", sign="row"): """
            One symbol is one cell. Type the `G` in place of a symbol, and not between two.""",
        mistake("another symbol | GipcH -> 5ipcH", sign="symbol"): """
            Only the first four ghosts have a symbol of their own. Any further one is a `G`.""",
        "too many | GipcH -> GipcG": "Each `G` is a ghost. You need just one.",
    },
)
