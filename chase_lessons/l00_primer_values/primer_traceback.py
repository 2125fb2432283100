"""The primer: mending a function from its error."""

from chase.course import Case, Cases, Edit, Exercise, mistake
from .._kit import Random
from .._primer import draw


def count_dots(rows: list[str]) -> int:
    """How many dots there are in some rows of text."""
    total = 0
    for y in range(len(rows)):
        total = total + rows[y].count(".")
    return total


def cases(rng: Random) -> Cases:
    for rows in [["#..#", "#.P#"], ["".join(rng.choices("#.", k=5)) for _ in range(3)]]:
        yield Case(f"For `{rows}`", rows=rows)


EXERCISE = Exercise(
    title="Tracebacks",
    starter='''
        def count_dots(rows):
            """How many dots there are in some rows of text."""
            total = 0
            for y in range(len(rows) + 1):
                total = total + rows[y].cuont(".")
            return total
    ''',
    draw=draw,
    hints=[
        "There are two faults, and Python reports one at a time. Read the last line of the error "
        "first.",
        "One is a misspelt word. For the other: two rows are numbered 0 and 1, so how far should "
        "`y` go?",
    ],
    mistakes=[
        mistake("one row too many", Edit("len(rows))", "len(rows) + 1)")).says(
            "That is the second fault. Two rows are `rows[0]` and `rows[1]`, and the loop goes on "
            "to `rows[2]`."
        ),
        mistake("the first row left out", Edit("range(len", "range(1, len")).says(
            "You leave out the first row, which is `rows[0]`."
        ),
    ],
)
