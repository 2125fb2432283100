"""Lesson 03: a ghost never turns back, unless there is no other way."""

from collections.abc import Iterable

from chase import Cell, Direction, Maze
from chase.course import Case, Cases, Edit, Exercise, Wrong, brief, mistake
from chase.course.drawing import draw_arrow, overlay
from chase.grid import ahead
from chase.view.drawing import sprites
from chase.view.shapes import Sprite
from .._handing_on import giving
from .._kit import Any, Axes, Random, crashes_with, picture, small_maze

UP, LEFT, DOWN, RIGHT = Direction


def ways_forward(maze: Maze, cell: Cell, heading: Direction) -> list[Direction]:
    """The ways out of a cell, without the way back unless that is the only one."""
    forward = [way for way in maze.exits(cell) if way != heading.opposite]
    return forward or [heading.opposite]


def arrival(maze: Maze, cell: Cell, heading: Direction) -> Case:
    title = f"A ghost reaches {cell}, heading {heading}"
    return Case(title, maze=maze, cell=cell, heading=heading)


def cases(rng: Random) -> Cases:
    for cell, heading in [
        (Cell(2, 2), RIGHT),
        (Cell(3, 2), RIGHT),
        (Cell(3, 2), UP),
        (Cell(5, 2), RIGHT),
        (Cell(1, 2), LEFT),
        (Cell(5, 3), DOWN),
    ]:
        yield arrival(Maze.parse("#######\n###.###\n#.....#\n###.#.#\n#######"), cell, heading)
    for _ in range(12):
        maze = small_maze(rng, 9, 7, tunnels=1)
        cell = rng.choice(sorted(maze.floor))
        yield arrival(maze, cell, rng.choice(list(maze.exits(cell))).opposite)


def run(answer: Any, case: Case) -> list[Direction]:
    ways = answer(*case.values.values())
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


EXERCISE = Exercise(
    title="Never turn back",
    starter='''
        def ways_forward(maze, cell, heading):
            """The ways out of a cell, without the way back unless that is the only one."""
            ...  # your code here
    ''',
    hand_on=giving(list),
    hints=[
        "Start from `list(maze.exits(cell))`. Which of those is the way back?",
        "The way back is `heading.opposite`. Leave it out; then, if nothing is left, return a "
        "list that holds just the way back.",
    ],
    mistakes=[
        mistake("stuck in a dead end", Edit(" or [heading.opposite]", "")).says(
            "In a dead end the way back is the only way. Without it the ghost stays for good."
        ),
        mistake("the way back is kept", Edit(" if way != heading.opposite", "")).says(
            "The way back is still on offer. It is `heading.opposite`."
        ),
        mistake("straight on is dropped", Edit("way != heading.opposite", "way != heading")).says(
            "You drop `heading`, which is straight on. The way back is `heading.opposite`."
        ),
        mistake("another order", Edit("forward or", "forward[::-1] or")).says(
            "The right ways, in another order. The order settles ties, so keep that of "
            "`maze.exits(cell)`. A set has no order.",
            sign=lambda case, got, right: len(got) == len(right) and set(got) == set(right),
        ),
        mistake("walls on offer", Edit("in maze.exits(cell)", "in Direction")).says(
            "You offer ways that lead into walls. Start from `maze.exits(cell)`."
        ),
        mistake(
            "the maze's own exits are changed",
            Edit(
                "    forward = [", "    maze.exits(cell).remove(heading.opposite)\n    forward = ["
            ),
        ).says(
            "What `maze.exits(cell)` gives you is the maze's own, and cannot be changed. Make a "
            "list of its directions first: `list(maze.exits(cell))`.",
            sign=crashes_with("mappingproxy"),
        ),
        mistake(
            "opposite is called", Edit("way != heading.opposite", "way != heading.opposite()")
        ).says(
            "`heading.opposite` is read with no brackets.",
            sign=crashes_with("'Direction' object is not callable"),
        ),
    ],
)
