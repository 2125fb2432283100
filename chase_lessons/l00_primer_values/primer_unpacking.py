"""The primer: giving each part of a tuple a name."""

from chase.course import function
from .._kit import some_cells


def steps_apart(pair: tuple[tuple[int, int], tuple[int, int]]) -> int:
    """The columns between two cells, plus the rows between them."""
    first, second = pair
    x1, y1 = first
    x2, y2 = second
    return abs(x1 - x2) + abs(y1 - y2)


EXERCISE = function(
    "Unpacking",
    steps_apart,
    cases=lambda rng: [((5, 2), (1, 1)), ((1, 1), (4, 3)), tuple(some_cells(rng, 2))],
    hints=[
        "`pair` holds two cells, so begin with `first, second = pair`.",
        "Unpack each cell in its turn: `x1, y1 = first`. `abs(x1 - x2)` is the columns between "
        "them.",
    ],
    mistakes={
        "no abs | abs(x1 - x2) + abs(y1 - y2) -> x1 - x2 + y1 - y2": """
            A difference can be below zero, but a distance cannot. Put `abs(...)` round each
            difference.""",
        "x against y | x1 - x2 -> x1 - y1 | y1 - y2 -> x2 - y2": """
            You compare a cell's x with its own y. Compare the first cell's x with the second cell's
            x.""",
    },
)
