"""Lesson 08: one cell passes its number on."""

from chase import Cell, Maze
from chase.course import Case, Cases, Edit, Exercise, mistake
from chase.fields import Field
from .._kit import Any, Axes, Random, crashes_with, small_maze
from ._fields import as_field, draw_against, judge_field


def relax(maze: Maze, field: dict[Cell, float], cell: Cell) -> None:
    """Offer each neighbour a way through `cell`, and write the better offers in `field`."""
    for neighbor in maze.neighbors(cell):
        offer = field[cell] + maze.cost(cell, neighbor)
        if neighbor not in field or offer < field[neighbor]:
            field[neighbor] = offer


def case_of(maze: Maze, field: Field, cell: Cell) -> Case:
    return Case(f"Relaxing from {cell}, which has {field[cell]}", maze=maze, field=field, cell=cell)


def cases(rng: Random) -> Cases:
    for row, numbers in [
        ("#...#", {2: 4}),
        ("#...#", {1: 3, 2: 4, 3: 9}),
        ("#..~#", {1: 9, 2: 4, 3: 9}),
        ("#.~~#", {1: 5, 2: 4, 3: 6}),
        ("#...#", {1: 0, 2: 1}),
    ]:
        field: Field = {Cell(x, 1): number for x, number in numbers.items()}
        yield case_of(Maze.parse(f"#####\n{row}\n#####"), field, Cell(2, 1))
    for _ in range(8):
        maze = small_maze(rng, tunnels=2, mud=3)
        cells = rng.sample(sorted(maze.floor), 8)
        yield case_of(maze, {cell: rng.randrange(12) for cell in cells}, cells[0])


def run(answer: Any, case: Case) -> Field:
    field = dict(case.field)
    answer(case.maze, field, case.cell)
    return as_field(field)


def judge(case: Case, got: Field, right: Field) -> str | None:
    for cell in sorted((got.keys() - right.keys()) & case.maze.floor):
        return f"`{cell}` is no neighbour of `{case.cell}`, so it should get no number yet."
    return judge_field(case, got, right)


def draw(ax: Axes, case: Case, field: Field) -> None:
    draw_against(ax, case.maze, field, run(relax, case))


TEST = "neighbor not in field or offer < field[neighbor]"

EXERCISE = Exercise(
    title="Pass a number on",
    starter='''
        def relax(maze, field, cell):
            """Offer each neighbour a way through `cell`, and write the better offers in `field`."""
            ...  # your code here
    ''',
    hints=[
        "Loop over `maze.neighbors(cell)`. The offer is `field[cell] + maze.cost(cell, neighbor)`.",
        f"Set `field[neighbor] = offer`, but only `if {TEST}`.",
    ],
    mistakes=[
        mistake("never lowered", Edit(TEST, "neighbor not in field")).says(
            "A neighbour that has a number keeps it, even when your offer is lower. Replace it."
        ),
        mistake("always overwritten", Edit(TEST, "True")).says(
            "You overwrite a number that was lower than your offer. Keep the lower of the two."
        ),
        mistake("new cells left out", Edit("not in field or", "in field and")).says(
            "A neighbour that has no number yet takes any offer."
        ),
        mistake("a new cell looked up", Edit("neighbor not in field or ", "")).says(
            "A new neighbour is not in the dict yet. Ask `neighbor not in field` first.",
            sign=crashes_with("KeyError"),
        ),
        mistake("mud ignored", Edit("maze.cost(cell, neighbor)", "1")).says(
            "A step in mud costs more than 1. Add `maze.cost(cell, neighbor)`."
        ),
        mistake("only the step counted", Edit("field[cell] + ", "")).says(
            "The offer is for the whole way: the number of `cell`, plus the step."
        ),
        mistake("nothing written", Edit("field[neighbor] = offer", "pass")).says(
            "`field` is just as it was. Write in that very dict, not in a copy: "
            "`field[neighbor] = offer`."
        ),
    ],
)
