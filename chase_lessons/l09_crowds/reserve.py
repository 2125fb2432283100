"""Lesson 09: book the cells of a step before taking it."""

from chase import Cell, Maze
from chase.course import Case, Cases, Edit, Exercise, Wrong, brief, mistake
from chase.course.answers import as_cell
from chase.course.drawing import MARK, SECOND, draw_arrow, draw_cells, overlay
from chase.crowd import Crowd
from chase.view import shapes as s
from chase.walkers import Walker
from .._kit import Any, Axes, Random
from ._rooms import draw_room

Outcome = tuple[bool, dict[Cell, Any]]
ME, OTHER = "walker 1", "walker 2"


def reserve(crowd: Crowd, walker: Walker, to: Cell) -> bool:
    """Book every cell that the step touches and say True, or book none and say False."""
    here = walker.cell
    needed = [here, to, Cell(to.x, here.y), Cell(here.x, to.y)]
    for cell in needed:
        if cell in crowd.reservations:
            return False
    for cell in needed:
        crowd.reservations[cell] = walker.name
    return True


def cases(rng: Random) -> Cases:
    picked = [
        ("A free cell", (3, 2), [(1, 1)]),
        ("A cell that the other has booked, and not yet reached", (3, 2), [(3, 1), (3, 2)]),
        ("A cell where the other stands", (2, 1), [(2, 1)]),
        ("A free diagonal", (3, 1), [(1, 2)]),
        ("A diagonal past the other", (3, 3), [(3, 2)]),
        ("A diagonal past the other", (3, 3), [(2, 3)]),
        ("A diagonal to a booked cell", (1, 3), [(1, 3)]),
        ("Staying put", (2, 2), [(2, 1)]),
    ]
    for title, to, held in picked:
        yield _case(title, Maze.parse("#####\n#P  #\n#   #\n#   #\n#####"), (2, 2), to, held)
    maze = Maze.parse("########\n#P     #\n#      #\n#      #\n#      #\n########")
    for _ in range(40):
        here = rng.choice(sorted(maze.floor))
        to = rng.choice([here, *maze.with_diagonals().neighbors(here)])
        held = [*rng.sample(sorted(maze.floor - {here}), 5)]
        yield _case("Scattered bookings", maze, here, to, held)


def _case(title: str, maze: Maze, here: Any, to: Any, held: list[Any]) -> Case:
    """The other walker has booked the cells in `held`, and stands on the first."""
    here, to = Cell(*here), Cell(*to)
    return Case(f"{title}: {ME}, on {here}, asks for {to}", maze=maze, here=here, to=to, held=held)


def run(answer: Any, case: Case) -> Outcome:
    crowd = Crowd(case.maze, [case.here, case.held[0]], straight=True)
    crowd.reservations = {Cell(*cell): OTHER for cell in case.held}
    said = answer(crowd, crowd.walkers[0], case.to)
    if said not in (True, False):
        missing = " Is a `return` missing?" if said is None else ""
        raise Wrong(f"You gave {brief(said)}, not `True` or `False`.{missing}")
    if [walker.position for walker in crowd.walkers] != crowd.starts:
        raise Wrong("You moved a walker. A rule only answers; the crowd does the walking.")
    if any(isinstance(name, Walker) for name in crowd.reservations.values()):
        raise Wrong("You booked a cell with the walker itself. Write its name: `walker.name`.")
    return said, {as_cell(cell): name for cell, name in crowd.reservations.items()}


def judge(case: Case, got: Outcome, right: Outcome) -> str | None:
    (said, book), (allowed, right_book) = got, right
    if said != allowed:
        why = "every cell of the step is free" if allowed else f"{OTHER} holds a cell of the step"
        return f"You say `{said}`, but {why}."
    for cell in sorted({*book, *right_book}):
        if book.get(cell) != right_book.get(cell):
            yours, truth = (
                f"booked for {brief(b[cell])}" if cell in b else "free" for b in (book, right_book)
            )
            return f"Afterwards `{cell}` is {yours}; it should be {truth}."
    return None


def draw(ax: Axes, case: Case, outcome: Outcome) -> None:
    said, book = outcome
    draw_room(ax, case.maze)
    for name, color, (x, y) in ((ME, MARK, case.here), (OTHER, SECOND, case.held[0])):
        draw_cells(ax, [cell for cell in book if book[cell] == name], color)
        overlay(ax, [s.Circle(x, y, 0.3, color), s.Text(x, y, name[-1], s.BACKGROUND, 0.4)])
    if case.to != case.here:
        (x, y), (to_x, to_y) = case.here, case.to
        draw_arrow(ax, (x + 0.35 * (to_x - x), y + 0.35 * (to_y - y)), case.to, s.INK)
    ax.set_xlabel(f"says {said}; framed cells are booked", size=9)


SIDES = ", Cell(to.x, here.y), Cell(here.x, to.y)"
BOOK = "crowd.reservations[cell] = walker.name"

EXERCISE = Exercise(
    title="Reserving cells",
    starter='''
        def reserve(crowd, walker, to):
            """Book every cell that the step touches and say True, or book none and say False."""
            ...  # your code here
    ''',
    hints=[
        "Three stages: list the cells that the step needs; refuse if any is booked; book them all.",
        "The cells are `here`, `to`, `(to.x, here.y)` and `(here.x, to.y)`. For a straight step "
        "the last two repeat the first two, which does no harm.",
        "Use two loops. The first does `return False` at a cell that is `in crowd.reservations`. "
        "The second sets `crowd.reservations[cell] = walker.name`. Then `return True`.",
    ],
    mistakes=[
        mistake("side cells forgotten", Edit(SIDES, "")).says(
            "A diagonal step sweeps the two cells beside it as well. Without them, two walkers "
            "can cross in an X."
        ),
        mistake("nothing booked", Edit(BOOK, "pass")).says(
            "You look in the book, but never write in it, so the next walker will pick the same "
            "cell."
        ),
        mistake(
            "only the far cell booked", Edit(BOOK, "crowd.reservations[to] = walker.name")
        ).says(
            "You book `to` alone. The walker is still standing on `here`, and a diagonal touches "
            "two more cells."
        ),
        mistake("only the far cell needed", Edit(f"[here, to{SIDES}]", "[to]")).says(
            "You think of `to` alone. The walker is still standing on `here`, and a diagonal "
            "touches two more cells."
        ),
        mistake("sides not looked at", Edit("if cell in crowd", "if to in crowd")).says(
            "You book the side cells without looking, and so take them from whoever has them."
        ),
        mistake(
            "booked while looking",
            Edit(
                *(
                    "if cell in crowd.reservations:",
                    "if crowd.reservations.get(cell) == 'walker 2':",
                ),
                *("False\n    for cell in needed:", "False"),
            ),
        ).says(
            "You book cells before you know that all are free, so a refusal leaves some booked. "
            "Look at every cell first, and book in a second loop.",
            sign=lambda case, got, right: not got[0] and not right[0] and ME in got[1].values(),
        ),
        mistake("refused by its own booking", Edit("False\n    for cell in needed:", "False")).says(
            "You book a cell, meet it again in your list, and take it for somebody else's. Look "
            "at every cell first, and book in a second loop.",
            sign=lambda case, got, right: not got[0] and ME in got[1].values(),
        ),
        mistake(
            "occupied is not booked",
            Edit("in crowd.reservations:", "in [w.cell for w in crowd.walkers if w != walker]:"),
        ).says(
            "You ask where the others stand now. A cell can be empty and booked all the same: "
            "look in `crowd.reservations`."
        ),
    ],
)
