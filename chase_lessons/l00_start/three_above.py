"""Lesson 00: a first exercise, of one line."""

from chase import Maze
from chase.course import Case, Cases, function
from chase.course.answers import as_cell
from .._kit import Random
from .next_cell import draw, judge


def three_above(cell: tuple[int, int]) -> tuple[int, int]:
    """The cell three rows above this one."""
    x, y = cell
    # answer: your code goes here, in place of the three dots
    return (x, y - 3)


def cases(rng: Random) -> Cases:
    room = Maze.parse("########\n" + "#      #\n" * 7 + "########")
    for cell in [(5, 4), (2, 7), (rng.randint(1, 6), rng.randint(4, 7)), (3, 1)]:
        yield Case(f"Above {cell}", maze=room, cell=cell)


EXERCISE = function(
    "Move the target",
    three_above,
    gives=as_cell,
    judge=judge,
    draw=draw,
    hints=[
        "Return a pair, such as `return (x, y)`, with one of its two numbers changed.",
        "The top row is row 0. So three rows higher up, `y` is 3 less.",
    ],
    mistakes={
        "y counted upwards | y - 3 -> y + 3": """
            That is three rows below. Rows are counted from the top, like lines of text, so going
            up makes y smaller.""",
        "x for y | x, y - 3 -> x - 3, y": """
            That is three columns to the left. A cell is `(x, y)`, and the row is `y`.""",
        "one row | y - 3 -> y - 1": "That is one row up. Go three.",
    },
)
