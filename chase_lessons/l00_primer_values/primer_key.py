"""The primer: the least of some things, by a measure."""

from chase.course import function
from .._kit import some_cells


def nearest_column(cells: list[tuple[int, int]], x: int) -> tuple[int, int]:
    """The cell whose column is nearest to x. Of two that are as near, the first."""
    return min(cells, key=lambda cell: abs(cell[0] - x))


EXERCISE = function(
    "Keys and lambda",
    nearest_column,
    cases=[([(1, 3), (5, 1), (3, 3)], 5), ([(4, 1), (2, 3), (1, 1)], 3)],
    generated=lambda rng: [(some_cells(rng, 4), 4)],
    hints=[
        "The shape is `min(cells, key=lambda cell: ...)`. The dots are how far that cell is from "
        "column `x`.",
        "A cell's column is `cell[0]`, so it is `abs(cell[0] - x)` away.",
    ],
    mistakes={
        "no abs | abs(cell[0] - x) -> cell[0] - x": """
            That is always the cell furthest to the left. A distance is never below zero: give
            `min` a `key` with `abs(...)` round the difference.""",
        "the distance | cells, key=lambda cell: -> | - x)) -> - x) for cell in cells)": """
            That is the least distance, and not the cell that has it. Give `min` the cells
            themselves, and the distance as its `key`.""",
    },
)
