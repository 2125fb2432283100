"""The primer: giving each part of a tuple a name."""

from chase.course import Case, Cases, Edit, Exercise, mistake
from .._kit import Random
from .._primer import draw, some_cells


def steps_apart(pair: tuple[tuple[int, int], tuple[int, int]]) -> int:
    """The columns between two cells, plus the rows between them."""
    first, second = pair
    x1, y1 = first
    x2, y2 = second
    return abs(x1 - x2) + abs(y1 - y2)


def cases(rng: Random) -> Cases:
    for a, b in [((5, 2), (1, 1)), ((1, 1), (4, 3)), some_cells(rng, 2)]:
        yield Case(f"For `({a}, {b})`", pair=(a, b))


EXERCISE = Exercise(
    title="Unpacking",
    starter='''
        def steps_apart(pair):
            """The columns between two cells, plus the rows between them."""
            ...  # your code here
    ''',
    draw=draw,
    hints=[
        "`pair` holds two cells, so begin with `first, second = pair`.",
        "Unpack each cell in its turn: `x1, y1 = first`. `abs(x1 - x2)` is the columns between "
        "them.",
    ],
    mistakes=[
        mistake("no abs", Edit("abs(x1 - x2) + abs(y1 - y2)", "x1 - x2 + y1 - y2")).says(
            "A difference can be below zero, but a distance cannot. Put `abs(...)` round each "
            "difference."
        ),
        mistake(
            "x against y", Edit("abs(x1 - x2) + abs(y1 - y2)", "abs(x1 - y1) + abs(x2 - y2)")
        ).says(
            "You compare a cell's x with its own y. Compare the first cell's x with the second "
            "cell's x."
        ),
    ],
)
