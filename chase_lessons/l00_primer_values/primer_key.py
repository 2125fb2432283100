"""The primer: the least of some things, by a measure."""

from chase.course import Case, Cases, Edit, Exercise, mistake
from .._kit import Random
from .._primer import draw, some_cells


def nearest_column(cells: list[tuple[int, int]], x: int) -> tuple[int, int]:
    """The cell whose column is nearest to x. Of two that are as near, the first."""
    return min(cells, key=lambda cell: abs(cell[0] - x))


def cases(rng: Random) -> Cases:
    picked = [([(1, 3), (5, 1), (3, 3)], 5), ([(4, 1), (2, 3), (1, 1)], 3)]
    for cells, x in [*picked, (some_cells(rng, 4), 4)]:
        yield Case(f"For `{cells}` and x = {x}", cells=cells, x=x)


EXERCISE = Exercise(
    title="Keys and lambda",
    starter='''
        def nearest_column(cells, x):
            """The cell whose column is nearest to x. Of two that are as near, the first."""
            ...  # your code here
    ''',
    draw=draw,
    hints=[
        "The shape is `min(cells, key=lambda cell: ...)`. The dots are how far that cell is from "
        "column `x`.",
        "A cell's column is `cell[0]`, so it is `abs(cell[0] - x)` away.",
    ],
    mistakes=[
        mistake("no abs", Edit("abs(cell[0] - x)", "cell[0] - x")).says(
            "That is always the cell furthest to the left. Put `abs(...)` round the difference, "
            "and give it to `min` as its `key`."
        ),
        mistake(
            "the distance",
            Edit("cells, key=lambda cell: abs(cell[0] - x)", "abs(cell[0] - x) for cell in cells"),
        ).says(
            "That is the least distance, and not the cell that has it. Give `min` the cells "
            "themselves, and the distance as its `key`."
        ),
    ],
)
