"""Lesson 03: a ghost never turns back, unless there is no other way."""

from collections.abc import Iterable

from chase import Cell, Direction, Maze
from chase.course import Case, Edit, Wrong, brief, function, mistake
from chase.course.drawing import draw_arrow, overlay
from chase.grid import ahead
from chase.view.drawing import sprites
from chase.view.shapes import Sprite
from .._kit import DOWN, LEFT, RIGHT, UP, Any, Axes, Random, picture, small_maze


def ways_forward(maze: Maze, cell: Cell, heading: Direction) -> list[Direction]:
    """The ways out of a cell, without the way back unless that is the only one."""
    forward = [way for way in maze.exits(cell) if way != heading.opposite]
    return forward or [heading.opposite]


def generated(rng: Random) -> Iterable[tuple[Maze, Cell, Direction]]:
    for _ in range(12):
        maze = small_maze(rng, 9, 7, tunnels=1)
        cell = rng.choice(sorted(maze.floor))
        yield maze, cell, rng.choice(list(maze.exits(cell))).opposite


def as_ways(ways: Any) -> list[Direction]:
    listed: list[Any] = list(ways) if isinstance(ways, Iterable) else [None]
    if not all(isinstance(way, Direction) for way in listed):
        raise Wrong(f"You gave {brief(ways)} where a list of directions belongs.")
    return listed


def judge(case: Case, got: list[Direction], right: list[Direction]) -> str | None:
    yours, truth = (", ".join(map(str, ways)) or "no way at all" for ways in (got, right))
    return None if got == right else f"You offer it {yours}; it should have {truth}."


def draw(ax: Axes, case: Case, ways: list[Direction]) -> None:
    picture(case.maze.but(dots=(), player_start=None), ax=ax)
    for way in ways:
        draw_arrow(ax, case.cell, ahead(case.cell, way))
    x, y = case.cell
    overlay(ax, [Sprite(x, y, sprites.ghost("blinky", case.heading.value))])
    ax.set_xlabel("it looks the way it is heading; an arrow for each option", size=8)


def is_shuffled(case: Case, got: list[Direction], right: list[Direction]) -> bool:
    return len(got) == len(right) and set(got) == set(right)


CROSSING = Maze.parse("#######\n###.###\n#.....#\n###.#.#\n#######")
ARRIVALS = [(2, 2, RIGHT), (3, 2, RIGHT), (3, 2, UP), (5, 2, RIGHT), (1, 2, LEFT), (5, 3, DOWN)]
REMOVING = Edit("forward = [", "maze.exits(cell).remove(heading.opposite); forward = [")
CALLED = "'Direction' object is not callable"

EXERCISE = function(
    "Never turn back",
    ways_forward,
    cases=[(CROSSING, Cell(x, y), heading) for x, y, heading in ARRIVALS],
    about="A ghost reaches {cell}, heading {heading}",
    gives=as_ways,
    hints=[
        "Start from `list(maze.exits(cell))`. Which of those is the way back?",
        "The way back is `heading.opposite`. Leave it out; then, if nothing is left, return a "
        "list that holds just the way back.",
    ],
    mistakes={
        "stuck in a dead end |  or [heading.opposite] ->": """
            In a dead end the way back is the only way. Without it the ghost stays for good.""",
        "the way back is kept |  if way != heading.opposite ->": """
            The way back is still on offer. It is `heading.opposite`.""",
        "straight on is dropped | way != heading.opposite -> way != heading": """
            You drop `heading`, which is straight on. The way back is `heading.opposite`.""",
        mistake("another order | forward or -> forward[::-1] or", sign=is_shuffled): """
            The right ways, in another order. The order settles ties, so keep that of
            `maze.exits(cell)`. A set has no order.""",
        "walls on offer | in maze.exits(cell) -> in Direction": """
            You offer ways that lead into walls. Start from `maze.exits(cell)`.""",
        mistake("the maze's own exits are changed", REMOVING, sign="mappingproxy"): """
            What `maze.exits(cell)` gives you is the maze's own, and cannot be changed. Make a list
            of its directions first: `list(maze.exits(cell))`.""",
        mistake(
            "opposite is called | != heading.opposite -> != heading.opposite()", sign=CALLED
        ): """
            `heading.opposite` is read with no brackets.""",
    },
)
