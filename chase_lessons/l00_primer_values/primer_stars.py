"""The primer: a function that takes any number of arguments."""

from chase.course import function
from .._kit import some_cells


def columns(*cells: tuple[int, int]) -> list[int]:
    """The x of each cell, however many cells are given."""
    xs = []
    for x, _ in cells:
        xs.append(x)
    return xs


EXERCISE = function(
    "Stars",
    columns,
    starter='''
        def columns(cell):  # change this line too
            """The x of each cell, however many cells are given."""
            ...  # your code here
    ''',
    run=lambda answer, case: list(answer(*case.cells)),
    cases=lambda rng: [[(1, 2), (5, 3)], [(4, 1)], [], some_cells(rng, 4)],
    about="Given each of `{cells}` as an argument",
    hints=[
        "A star in the `def` line gathers all the arguments into one tuple: `def "
        "columns(*cells):`.",
        "Begin with an empty list, loop with `for x, y in cells:`, and append each `x`.",
    ],
    mistakes={
        "no star | *cells -> cells": """
            Your function takes exactly one argument. Put a star before its name, and it takes any
            number.""",
        "the rows | for x, _ in -> for _, x in": """
            Those are the rows. A cell is `(x, y)`, so the column is its first number.""",
    },
)
