"""Lesson 08: read a field, to take one step."""

from chase import Cell, Direction, Maze
from chase.course import Case, Cases, Edit, Wrong, brief, function, mistake
from chase.course.answers import as_direction
from chase.course.drawing import SECOND, draw_arrow, draw_cells, draw_field
from chase.fields import Field, distance_field, flee_field
from .._kit import DOWN, LEFT, RIGHT, UP, Any, Axes, Random, picture, small_maze
from ._fields import bare


def downhill(
    field: dict[Cell, float], exits: dict[Direction, Cell], heading: Direction
) -> Direction:
    """The way forward with the lowest number or, in a dead end, the way back."""
    forward = [way for way in exits if way != heading.opposite]
    if not forward:
        return heading.opposite
    return min(forward, key=lambda way: field[exits[way]])


def cases(rng: Random) -> Cases:
    cross = "#####\n##.##\n#...#\n##.##\n#####"
    for text, source, cell, heading in [
        (cross, (3, 2), (2, 2), UP),  # the lowest is to one side
        (cross, (2, 1), (2, 2), UP),  # straight on
        (cross, (1, 2), (2, 2), RIGHT),  # behind
        (cross, (1, 2), (2, 1), UP),  # a dead end
        (cross, (2, 3), (2, 3), DOWN),  # a dead end, on the source
        ("#######\n.......\n#######", (6, 1), (0, 1), LEFT),  # a tunnel
    ]:
        yield seen(maze := Maze.parse(text), distance_field(maze, [source]), Cell(*cell), heading)
    for kind in ("plain", "fleeing", "far"):
        maze = small_maze(rng, 7, 7, tunnels=2)
        field = distance_field(maze, [rng.choice(sorted(maze.floor))])
        if kind == "fleeing":
            field = flee_field(maze, field)
        elif kind == "far":  # for an answer whose "best so far" starts at 100 or so
            field = {cell: cost + 100 for cell, cost in field.items()}
        for cell in sorted(maze.floor):
            yield seen(maze, field, cell, rng.choice(list(maze.exits(cell))).opposite)
    last = seen(maze := Maze.parse(cross), distance_field(maze, [(3, 2)]), Cell(2, 2), UP)
    del last.exits[DOWN]  # as the lesson's route does
    yield Case("On (2, 2), heading up, and `exits` leaves out the way back", size=99, **last.values)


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
    picture(bare(case.maze), ax=ax)
    draw_field(ax, case.field)
    draw_cells(ax, [case.cell], SECOND)
    x, y = case.cell
    draw_arrow(ax, (x + 0.25 * way.dx, y + 0.25 * way.dy), (x + 0.8 * way.dx, y + 0.8 * way.dy))


LOWEST = "min(forward, key=lambda way: field[exits[way]])"


def seen(maze: Maze, field: Field, cell: Cell, heading: Direction) -> Case:
    title, exits = f"On {cell}, the blue cell, heading {heading}", dict(maze.exits(cell))
    return Case(title, maze=maze, cell=cell, field=dict(field), exits=exits, heading=heading)


def as_way(way: Any) -> Direction:
    if isinstance(way, tuple):
        raise Wrong(f"You gave the cell {brief(way)} where a direction belongs.")
    return as_direction(way)


def goes_back(case: Case, got: Direction, right: Direction) -> bool:
    return got is case.heading.opposite


def dead_end(case: Case, got: Any, right: Direction) -> bool:
    return right is case.heading.opposite


BY_WAY = Edit("field[exits[way]]", "field[way]")

EXERCISE = function(
    "One step downhill",
    downhill,
    gives=as_way,
    hints=[
        "First make a list of the ways forward: each key of `exits` but `heading.opposite`.",
        "If that list is empty you are in a dead end, and the way back is the answer.",
        "If not, the number that a way leads to is `field[exits[way]]`, so return `min(forward, "
        "key=lambda way: field[exits[way]])`.",
    ],
    mistakes={
        mistake("turns back | if way != heading.opposite ->", sign=goes_back): """
            You take the way back whenever it is lowest. A ghost takes it only if there is no other,
            even when that means a step uphill.""",
        mistake("stuck in a dead end | not forward -> False", sign=dead_end): """
            You are right everywhere but in a dead end. With no way forward, fall back on
            `heading.opposite`.""",
        "uphill | min( -> max(": "You pick the highest number, which leads away from the source.",
        "the last way, not the lowest | min(forward -> min(forward[-1:]": """
            You take the last way forward, whatever its number. On finding a lower number, remember
            it as well as its way, and compare the next one with it.""",
        "straight on barred | way != heading.opposite -> way != heading": """
            You never go straight on. The way back is `heading.opposite`, and not `heading`.""",
        mistake("a cell for a direction", Edit(LOWEST, f"exits[{LOWEST}]"), "gave the cell"): """
            That is a cell. Return the direction that leads there: its key in `exits`.""",
        mistake("a direction looked up in the field", BY_WAY, "KeyError: Direction."): """
            A direction is looked up in a dict that lacks it. The keys of `field` are cells, so a
            way's number is `field[exits[way]]`, for a way that is in `exits`.""",
    },
)
