"""Lesson 01: from text to a `Maze`."""

from chase import Maze
from chase.course import Case, Cases, Edit, Wrong, brief, function, mistake
from chase.course.drawing import draw_cells
from .._kit import NAMES, Any, Axes, Random, picture, small_maze


def cells_with(rows: list[str], symbol: str) -> list[tuple[int, int]]:
    """The same as your `find_cells`, so that this answer stands by itself."""
    found = []
    for y, row in enumerate(rows):
        for x, character in enumerate(row):
            if character == symbol:
                found.append((x, y))
    return found


def parse_maze(text: str) -> Maze:
    """The Maze that `text` shows."""
    rows = text.splitlines()
    ghost_starts = {}
    for name in ["blinky", "pinky", "inky", "clyde"]:
        for cell in cells_with(rows, name[0]):  # a missing ghost has no cells, so it is left out
            ghost_starts[name] = cell
    return Maze(
        width=len(rows[0]),
        height=len(rows),
        walls=cells_with(rows, "#"),
        dots=cells_with(rows, "."),
        pellets=cells_with(rows, "o"),
        doors=cells_with(rows, "-"),
        player_start=cells_with(rows, "P")[0],
        ghost_starts=ghost_starts,
    )


PICKED = {
    "A square maze": "#####\n#..P#\n#.###\n#..o#\n#####",
    "A wide maze, whose text ends with a line break": "#######\n#P...b#\n#.#.#.#\n#######\n",
    "A maze with spaces and a tunnel": "#######\n  .P.  \n#.# #o#\n#######",
    "A maze with a ghost house": "#########\n#.P...b.#\n#.##-##.#\n#.#pic#o#\n#########",
}


def cases(rng: Random) -> Cases:
    texts = list(PICKED.items())
    for ghosts in (NAMES, NAMES[2:]):
        maze = small_maze(rng, 11, 7, tunnels=2, pellets=2, ghosts=ghosts)
        texts.append(("A generated maze", str(maze)))
    for title, text in texts:
        yield Case(title, maze=Maze.parse(text), text=text)


def run(answer: Any, case: Case) -> Maze:
    maze = answer(case.text)
    if not isinstance(maze, Maze):
        raise Wrong(f"You gave {brief(maze)}, but should end with `return Maze(...)`.")
    return maze


def places(maze: Maze) -> dict[str, set[Any]]:
    starts = {"the player's start": maze.player_start}
    starts |= {f"{name}'s start": maze.ghost_starts.get(name) for name in NAMES}
    things = {"a wall": maze.walls, "a dot": maze.dots, "a pellet": maze.pellets}
    things |= {"a door": maze.doors, "mud": maze.mud}
    return {k: set(v) for k, v in things.items()} | {k: {v} - {None} for k, v in starts.items()}


def judge(case: Case, got: Maze, right: Maze) -> str | None:
    if (got.width, got.height) != (right.width, right.height):
        size = f"{got.width} wide and {got.height} high"
        return f"Yours is {size}, but the text is {right.width} wide and {right.height} high."
    for thing, cells in places(right).items():
        if missed := cells - places(got)[thing]:
            return f"The text has {thing} at {brief(min(missed))}, and your maze does not."
        if extra := places(got)[thing] - cells:
            return f"Your maze has {thing} at {brief(min(extra))}, and the text does not."
    return None


def draw(ax: Axes, case: Case, maze: Maze) -> None:
    picture(maze, ax=ax)
    for thing, cells in places(maze).items():
        draw_cells(ax, cells ^ places(case.maze)[thing])


def is_turned(case: Case, got: Any, right: Maze) -> bool:
    return f"is {right.height} wide and {right.width} high" in got.summary


TURNED = Edit("width=len(rows[0])", "width=len(rows)", "height=len(rows)", "height=len(rows[0])")

EXERCISE = function(
    "A parser",
    parse_maze,
    starter='''
        def parse_maze(text):
            """The Maze that `text` shows."""
            ...  # your code here: cut the text into rows, and find the ghosts
            return Maze(
                width=...,
                height=...,
                walls=...,
                dots=...,
                pellets=...,
                doors=...,
                player_start=...,  # one cell, not a list
                ghost_starts=...,  # {"blinky": cell, ...}, for those that are there
            )
    ''',
    equivalents=["chase.maze:Maze.parse"],
    hints=[
        "`text.splitlines()` gives you the rows. The height is how many there are, and the width "
        "is the length of one.",
        'Your `find_cells` does the rest: `walls=find(rows, "#")`. It returns a list, so '
        "the player's start is item `[0]` of one.",
        'For the ghosts: `for name in ["blinky", "pinky", "inky", "clyde"]:` and inside that, '
        "`for cell in find(rows, name[0]): ghost_starts[name] = cell`.",
    ],
    mistakes={
        "x and y swapped | append((x, y)) -> append((y, x))": """
            Your maze is flipped along its diagonal: somewhere a cell is `(y, x)`. The column comes
            first.""",
        mistake("width and height swapped", TURNED, is_turned): """
            Width and height are swapped. `len(rows)` counts rows, so it is the height.""",
        'an empty last row | text.splitlines() -> text.split("\\n")': """
            There is an empty row at the bottom. `split("\\n")` leaves one after a final line break;
            `splitlines()` does not.""",
        "split at spaces | text.splitlines() -> text.split()": """
            `split()` cuts at spaces as well as at line breaks, and a space here is a cell of bare
            floor. Use `splitlines()`.""",
        "rows stripped | enumerate(row) -> enumerate(row.strip())": """
            The tunnel's row has slid to the left. `strip()` takes away the spaces at its start, but
            they are cells too.""",
        "no ghosts | =ghost_starts, -> ={},": """
            Your maze has no ghosts. Fill `ghost_starts` with a cell for each of `b`, `p`, `i` and
            `c` that is in the text.""",
        "every ghost expected | cells_with(rows, name[0]): -> [cells_with(rows, name[0])[0]]:": """
            A maze need not have all four ghosts. Add a ghost only if its letter was found.""",
        "letters for names | ghost_starts[name] -> ghost_starts[name[0]]": """
            The keys of `ghost_starts` are whole names, such as `"blinky"`, and not letters.""",
        'no door | cells_with(rows, "-") -> []': """
            The door of the ghost house, `-`, is missing. Without it the player could walk in.""",
        mistake('a list for a cell | "P")[0] -> "P")', sign="Cell.__new__() missing"): """
            A start is one cell, but `find_cells` gives a list of them. Take its item `[0]`, for the
            player and for each ghost.""",
        mistake('a blank is left | cells_with(rows, "-") -> ...', sign="ellipsis"): """
            One of the `...` in `Maze(...)` is still there. Each needs a value.""",
        'the text for the rows | enumerate(rows) -> enumerate("\\n".join(rows))': """
            You search `text`, so each character counts as a row. Search the list of rows.""",
    },
)
