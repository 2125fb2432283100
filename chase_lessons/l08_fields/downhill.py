"""Lesson 08: read a field, to take one step."""

import re

from chase import Cell, Direction, Maze
from chase.course import Case, Cases, Edit, Exercise, Wrong, brief, mistake
from chase.course.drawing import SECOND, draw_arrow, draw_cells
from chase.fields import Field, distance_field, flee_field
from .._kit import Any, Axes, Random, small_maze
from ._fields import draw_against

UP, LEFT, DOWN, RIGHT = Direction


def downhill(
    field: dict[Cell, float], exits: dict[Direction, Cell], heading: Direction
) -> Direction:
    """The way forward with the lowest number or, in a dead end, the way back."""
    forward = [way for way in exits if way != heading.opposite]
    if not forward:
        return heading.opposite
    return min(forward, key=lambda way: field[exits[way]])


def cases(rng: Random) -> Cases:
    def case(maze: Maze, field: Field, cell: Cell, heading: Direction) -> Case:
        title = f"On {cell}, the blue cell, heading {heading}"
        return Case(title, maze=maze, field=field, cell=cell, heading=heading, unlisted=None)

    cross = "#####\n##.##\n#...#\n##.##\n#####"
    for text, source, cell, heading in [
        (cross, (3, 2), (2, 2), UP),  # the lowest is to one side
        (cross, (2, 1), (2, 2), UP),  # straight on
        (cross, (1, 2), (2, 2), RIGHT),  # behind
        (cross, (1, 2), (2, 1), UP),  # a dead end
        (cross, (2, 3), (2, 3), DOWN),  # a dead end, on the source
        ("#######\n.......\n#######", (6, 1), (0, 1), LEFT),  # a tunnel
    ]:
        maze = Maze.parse(text)
        yield case(maze, distance_field(maze, [source]), Cell(*cell), heading)
    for kind in ("plain", "fleeing", "far"):
        maze = small_maze(rng, 7, 7, tunnels=2)
        field = distance_field(maze, [rng.choice(sorted(maze.floor))])
        if kind == "fleeing":
            field = flee_field(maze, field)
        elif kind == "far":  # for an answer whose "best so far" starts at 100 or so
            field = {cell: cost + 100 for cell, cost in field.items()}
        for cell in sorted(maze.floor):
            yield case(maze, field, cell, rng.choice(list(maze.exits(cell))).opposite)
    maze, title = Maze.parse(cross), "On (2, 2), heading up, and `exits` leaves out the way back"
    values = case(maze, distance_field(maze, [(3, 2)]), Cell(2, 2), UP).values
    yield Case(title, size=99, **values | {"unlisted": DOWN})  # as the lesson's route does


def run(answer: Any, case: Case) -> Direction:
    field = dict(case.field)
    exits = {way: to for way, to in case.maze.exits(case.cell).items() if way != case.unlisted}
    way = answer(field, exits, case.heading)
    if field != case.field:
        raise Wrong("You changed the field, which all the other hunters read too.")
    if not isinstance(way, Direction):
        raise Wrong(f"You gave {brief(way)} where a direction belongs, such as `Direction.UP`.")
    return way


def judge(case: Case, got: Direction, right: Direction) -> str | None:
    exits = case.maze.exits(case.cell)
    if got not in exits:
        return f"You go {got}, into a wall."
    if got is case.heading.opposite and got is not right:
        return f"You go {got}, which is the way back, although there is a way forward."
    yours, lowest = case.field[exits[got]], case.field[exits[right]]
    if yours > lowest + 1e-9:
        return f"You go {got}, to {yours:g}, but {right} leads to {lowest:g}."
    return None


def draw(ax: Axes, case: Case, way: Direction) -> None:
    draw_against(ax, case.maze, case.field, case.field)
    draw_cells(ax, [case.cell], SECOND)
    x, y = case.cell
    draw_arrow(ax, (x + 0.25 * way.dx, y + 0.25 * way.dy), (x + 0.8 * way.dx, y + 0.8 * way.dy))


def gives_a_cell(case: Case, got: Any, right: Direction) -> bool:
    return bool(re.match(r"You gave `(Cell)?\([^A-Z`]*\)`", got.summary))


LOWEST = "min(forward, key=lambda way: field[exits[way]])"

EXERCISE = Exercise(
    title="One step downhill",
    starter='''
        def downhill(field, exits, heading):
            """The way forward with the lowest number or, in a dead end, the way back."""
            ...  # your code here
    ''',
    hints=[
        "First make a list of the ways forward: each key of `exits` but `heading.opposite`.",
        "If that list is empty you are in a dead end, and the way back is the answer.",
        f"If not, the number that a way leads to is `field[exits[way]]`, so return `{LOWEST}`.",
    ],
    mistakes=[
        mistake("turns back", Edit(" if way != heading.opposite", "")).says(
            "You take the way back whenever it is lowest. A ghost takes it only if there is no "
            "other, even when that means a step uphill.",
            sign=lambda case, got, right: got is case.heading.opposite,
        ),
        mistake("stuck in a dead end", Edit("if not forward", "if False")).says(
            "You are right everywhere but in a dead end. With no way forward, fall back on "
            "`heading.opposite`.",
            sign=lambda case, got, right: right is case.heading.opposite,
        ),
        mistake("uphill", Edit("min(", "max(")).says(
            "You pick the highest number, which leads away from the source."
        ),
        mistake("the last way, not the lowest", Edit(LOWEST, "forward[-1]")).says(
            "You take the last way forward, whatever its number. When your loop finds a lower "
            "number, remember that number as well as its way, and compare the next one with it."
        ),
        mistake("straight on barred", Edit("way != heading.opposite", "way != heading")).says(
            "You leave out `heading`, which is straight on. The way back is `heading.opposite`."
        ),
        mistake("a cell for a direction", Edit(LOWEST, f"exits[{LOWEST}]")).says(
            "That is the cell to go to. Return the direction that leads there: its key in `exits`.",
            sign=gives_a_cell,
        ),
        mistake("a direction looked up in the field", Edit("field[exits[way]]", "field[way]")).says(
            "The keys of `field` are cells, not directions. `exits[way]` is the cell that a way "
            "leads to, so its number is `field[exits[way]]`.",
            sign=lambda case, got, right: got.summary.startswith("KeyError: Direction."),
        ),
    ],
)
