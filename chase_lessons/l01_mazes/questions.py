"""The predictions of lesson 01."""

from chase import Maze
from chase.course import Note, predict, predict_cell
from .given import TEXT


def row_first() -> None:
    predict_cell(
        "Which cell is `rows[1][4]`?",
        Maze.parse(TEXT),
        answer=(4, 1),
        why="The first index picks the row, which is y. The second picks the column, which is x. "
        "So `rows[y][x]` is the cell `(x, y)`: the two orders are opposite.",
    )


def off_the_edge() -> Note:
    return predict(
        "With `naive_exits`, the player walks left into the gap at (0, 3). What happens next?",
        [
            "It stops at the edge",
            "It comes in on the right",
            "It walks on for ever",
            "An IndexError",
        ],
        answer="It walks on for ever",
        why="(-1, 3) is not in the set of walls, so it counts as floor. So does (-2, 3), and so "
        "on.",
    )
