"""The primer: a list built in one line."""

from chase.course import function
from .._kit import some_cells


def columns_in_row(cells: list[tuple[int, int]], row: int) -> list[int]:
    """The x of each of the cells whose y is `row`, in their order."""
    return [x for x, y in cells if y == row]


EXERCISE = function(
    "Comprehensions",
    columns_in_row,
    cases=lambda rng: [([(4, 1), (1, 2), (3, 1)], 1), ([(1, 1)], 3), (some_cells(rng, 6), 2)],
    hints=[
        "The shape is `[WHAT for x, y in cells if TEST]`.",
        "What you keep is `x`, and the test is `y == row`.",
    ],
    mistakes={
        "whole cells | [x for -> [(x, y) for": """
            You keep whole cells. What stands before `for` is what goes into the list, and here that
            is only `x`.""",
        "no test |  if y == row ->": """
            You keep every cell's x. End the comprehension with an `if`, to keep only those in the
            row.""",
        "the wrong number tested | if y == -> if x ==": """
            You compare the column with `row`. A cell's row is its second number.""",
    },
)
