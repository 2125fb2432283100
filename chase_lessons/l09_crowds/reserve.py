"""Lesson 09: book the cells of a step before taking it."""

from chase import Cell, Maze
from chase.course import Case, Cases, Edit, Wrong, brief, function, mistake
from chase.course.answers import as_bool, as_cell
from chase.course.drawing import MARK, SECOND, draw_cells, draw_target, overlay
from chase.crowd import Crowd
from chase.view.shapes import INK, Circle, Text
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
    said = as_bool(answer(crowd, crowd.walkers[0], case.to))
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
        overlay(ax, [Circle(x, y, 0.3, color), Text(x, y, name[-1], "black", 0.4)])
    draw_target(ax, case.to, INK)
    ax.set_xlabel(f"says {said} for the cross; framed cells are booked", size=9)


ONE_LOOP = ("False\n    for cell in needed:", "False")
LOOKING = Edit(
    *ONE_LOOP, "cell in crowd.reservations", f"crowd.reservations.get(cell) == {OTHER!r}"
)


def half_booked(case: Case, got: Outcome, right: Outcome) -> bool:
    return not got[0] and ME in got[1].values()


def left_booked(case: Case, got: Outcome, right: Outcome) -> bool:
    return half_booked(case, got, right) and not right[0]


EXERCISE = function(
    "Reserving cells",
    reserve,
    equivalents=["chase.crowd_rules:reserve"],
    hints=[
        "Three stages: list the cells that the step needs; refuse if any is booked; book them all.",
        "The cells are `here`, `to`, `(to.x, here.y)` and `(here.x, to.y)`. For a straight step "
        "the last two repeat the first two, which does no harm.",
        "Use two loops. The first does `return False` at a cell that is `in crowd.reservations`. "
        "The second sets `crowd.reservations[cell] = walker.name`. Then `return True`.",
    ],
    mistakes={
        "side cells forgotten | , Cell(to.x, here.y), Cell(here.x, to.y) ->": """
            A diagonal step sweeps the two cells beside it as well. Without them, two walkers can
            cross in an X.""",
        "nothing booked | crowd.reservations[cell] = walker.name -> pass": """
            You write nothing in the book, so the next walker will pick the same cell.""",
        "only the far cell booked | reservations[cell] -> reservations[to]": """
            You book `to` alone. The walker is still standing on `here`, and a diagonal touches two
            more cells.""",
        "only the far cell needed | [here, to, Cell(to.x, here.y), Cell(here.x, to.y)] -> [to]": """
            Only `to` counts for you. The walker is still standing on `here`, and a diagonal touches
            two more cells.""",
        "sides not looked at | if cell in crowd -> if to in crowd": """
            You book side cells that are not free, and so take them from whoever has them.""",
        mistake("booked while looking", LOOKING, left_booked): """
            Your refusal leaves cells booked. Look at them all first; book in a second loop.""",
        mistake("refused by its own booking", Edit(*ONE_LOOP), half_booked): """
            You book a cell and then refuse. Do you meet it again in your list, and take it for
            somebody else's? Look at every cell first, and book in a second loop.""",
        "occupied is not booked | in crowd.reservations: -> == crowd.walkers[1].cell:": """
            You refuse only where another walker stands now. A cell can be empty and booked all the
            same: look in `crowd.reservations`.""",
    },
)
