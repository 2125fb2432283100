"""The primer: a function that takes any number of arguments."""

from chase.course import Case, Cases, Edit, Exercise, mistake
from .._kit import Random
from .._primer import draw, some_cells


def columns(*cells: tuple[int, int]) -> list[int]:
    """The x of each cell, however many cells are given."""
    xs = []
    for x, _ in cells:
        xs.append(x)
    return xs


def cases(rng: Random) -> Cases:
    for cells in [[(1, 2), (5, 3)], [(4, 1)], [], some_cells(rng, 4)]:
        yield Case(f"For `columns({str(cells)[1:-1]})`", cells=cells)


EXERCISE = Exercise(
    title="Stars",
    starter='''
        def columns(cell):  # change this line too
            """The x of each cell, however many cells are given."""
            ...  # your code here
    ''',
    run=lambda answer, case: list(answer(*case.cells)),
    draw=draw,
    hints=[
        "A star in the `def` line gathers all the arguments into one tuple: `def "
        "columns(*cells):`.",
        "Begin with an empty list, loop with `for x, y in cells:`, and append each `x`.",
    ],
    mistakes=[
        mistake("no star", Edit("*cells", "cells")).says(
            "Your function takes exactly one argument. Put a star before its name, and it takes "
            "any number."
        ),
        mistake("the rows", Edit("for x, _ in", "for _, x in")).says(
            "Those are the rows. A cell is `(x, y)`, so the column is its first number."
        ),
    ],
)
