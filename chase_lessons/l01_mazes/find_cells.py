"""Lesson 01: from characters to cells."""

from chase import Cell, Maze
from chase.course import Case, Cases, brief, function
from chase.course.answers import as_cells
from .._kit import Random, small_maze


def find_cells(rows: list[str], symbol: str) -> list[tuple[int, int]]:
    """The (x, y) of every `symbol` in the rows, in any order."""
    found = []
    # answer
    for y, row in enumerate(rows):
        for x, character in enumerate(row):
            if character == symbol:
                found.append((x, y))
    # end
    return found


def cases(rng: Random) -> Cases:
    picked = ["######\n#..P.#\n######", "#######\n#o.P..#\n#.###.#\n#.###.#\n#..o..#\n#######"]
    for maze in [*map(Maze.parse, picked), small_maze(rng, 9, 7, tunnels=1, pellets=3)]:
        for symbol in "P.o#b":
            rows = str(maze).splitlines()
            yield Case(f"Looking for every `{symbol}` here", maze=maze, rows=rows, symbol=symbol)


def judge(case: Case, got: list[Cell], right: list[Cell]) -> str | None:
    if extra := sorted(set(got) - set(right)):
        return f"You found one at {brief(extra[0])}, where there is none."
    if missed := sorted(set(right) - set(got)):
        return f"You found {len(set(got))} of {len(right)}, and missed {brief(missed[0])}."
    return "You list a cell more than once." if got != right else None


EXERCISE = function(
    "Find a symbol",
    find_cells,
    run=lambda answer, case: sorted(as_cells(answer(case.rows, case.symbol))),
    hints=[
        "You need two loops: one over the rows, and inside it one over a row's characters.",
        "`for y, row in enumerate(rows):` gives you each row with its number. `enumerate` works "
        "on a string too.",
        "In the inner loop, `if character == symbol:` append `(x, y)`, with both brackets: "
        "`found.append((x, y))`.",
    ],
    mistakes={
        "as wide as high | enumerate(row) -> enumerate(row[: len(rows)])": """
            You miss the right of a wide maze. `len(rows)` is the height; x goes up to the length of
            one row.""",
        "x and y swapped | append((x, y)) -> append((y, x))": """
            Your cells are `(row, column)`. A cell is `(x, y)`, with the column first, even though
            the character is at `rows[y][x]`.""",
        "one a row | append((x, y)) -> append((x, y))\n                break": """
            You find only the first in each row. `index` and `find` stop at the first match, so look
            at every character in turn.""",
        "x found by index | append((x, -> append((row.index(character),": """
            Every match in a row gets the x of the first one. `row.index(character)` always finds
            the first; let `enumerate` count for you.""",
        "y found by index | append((x, y)) -> append((x, rows.index(row)))": """
            Two rows that look the same get the same y. `rows.index(row)` finds the first of them;
            let `enumerate` count for you.""",
        "counted from one | append((x, y)) -> append((x + 1, y + 1))": """
            Every cell is one too far right and one too far down. Counting starts at 0.""",
        "returns too early |     return found ->         return found": """
            You find nothing below the top row. The search has to go through every row before it
            returns.""",
        'always the player | == symbol -> == "P"': """
            You find the `P`, whatever you are asked for. Compare with `symbol`, not with `"P"`.""",
    },
)
