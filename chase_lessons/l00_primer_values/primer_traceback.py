"""The primer: mending a function from its error."""

from chase.course import Edit, function


def count_dots(rows: list[str]) -> int:
    """How many dots there are in some rows of text."""
    total = 0
    for y in range(len(rows)):
        total = total + rows[y].count(".")
    return total


EXERCISE = function(
    "Tracebacks",
    count_dots,
    cases=lambda rng: [["#..#", "#.P#"], ["".join(rng.choices("#.", k=5)) for _ in range(3)]],
    starter=Edit("len(rows))", "len(rows) + 1)", ".count", ".cuont"),
    hints=[
        "There are two faults, and Python reports one at a time. Read the last line of the error "
        "first.",
        "One is a misspelt word. For the other: two rows are numbered 0 and 1, so how far should "
        "`y` go?",
    ],
    mistakes={
        "one row too many | len(rows)) -> len(rows) + 1)": """
            That is the second fault. Two rows are `rows[0]` and `rows[1]`, and the loop goes on to
            `rows[2]`.""",
        "the first row left out | range(len -> range(1, len": """
            You leave out the first row, which is `rows[0]`.""",
    },
)
