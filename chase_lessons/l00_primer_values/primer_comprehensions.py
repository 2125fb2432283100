"""The primer: a list built in one line."""

from chase.course import Case, Cases, Edit, Exercise, mistake
from .._kit import Random
from .._primer import draw, some_cells


def columns_in_row(cells: list[tuple[int, int]], row: int) -> list[int]:
    """The x of each of the cells whose y is `row`, in their order."""
    return [x for x, y in cells if y == row]


def cases(rng: Random) -> Cases:
    for cells, row in [([(4, 1), (1, 2), (3, 1)], 1), ([(1, 1)], 3), (some_cells(rng, 6), 2)]:
        yield Case(f"For `{cells}` and row {row}", cells=cells, row=row)


EXERCISE = Exercise(
    title="Comprehensions",
    starter='''
        def columns_in_row(cells, row):
            """The x of each of the cells whose y is `row`, in their order."""
            ...  # your code here
    ''',
    draw=draw,
    hints=[
        "The shape is `[WHAT for x, y in cells if TEST]`.",
        "What you keep is `x`, and the test is `y == row`.",
    ],
    mistakes=[
        mistake("whole cells", Edit("[x for", "[(x, y) for")).says(
            "You keep whole cells. What stands before `for` is what goes into the list, and here "
            "that is only `x`."
        ),
        mistake("no test", Edit(" if y == row", "")).says(
            "You keep every cell's x. End the comprehension with an `if`, to keep only those in "
            "the row."
        ),
        mistake("the wrong number tested", Edit("if y ==", "if x ==")).says(
            "You compare the column with `row`. A cell's row is its second number."
        ),
    ],
)
