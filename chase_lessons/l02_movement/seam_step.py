"""Lesson 02: which way a step goes, even if it crosses the seam."""

from chase import Maze
from chase.course import Case, Cases, function, mistake
from chase.course.answers import as_number
from chase.course.drawing import SECOND, draw_arrow, draw_cells
from .._kit import Axes, Random, picture


def seam_step(start: int, end: int) -> int:
    """The step from a column to its neighbour: -1 is left, 1 is right, and 0 is no step."""
    difference = end - start
    if difference > 1:  # from the first column to the last
        return -1
    if difference < -1:  # from the last column to the first
        return 1
    return difference


def cases(rng: Random) -> Cases:
    for width in (11, 3, rng.randint(12, 20)):
        last = width - 1
        for start, end in [(1, 2), (1, 0), (0, 1), (1, 1), (0, last), (last, 0), (last, last - 1)]:
            title = f"From column {start} to column {end}, in a maze {width} wide"
            yield Case(title, size=abs(width - 11), width=width, start=start, end=end)


def draw(ax: Axes, case: Case, step: float) -> None:
    wall = "#" * case.width
    picture(Maze.parse(f"{wall}\n{'_' * case.width}\n{wall}"), ax=ax, margin=1)
    draw_cells(ax, [(case.start, 1), (case.end, 1)], SECOND)
    if step:
        draw_arrow(ax, (case.start, 1), (case.start + step, 1))


def in_other_tunnels(case: Case, got: float, right: float) -> bool:
    return bool(case.width != 11 and abs(case.end - case.start) > 1)


EXERCISE = function(
    "Which way is the step?",
    seam_step,
    optional=True,
    gives=as_number,
    hints=[
        "Work out `end - start`. For an ordinary step, that is the answer already.",
        "A difference above 1, or below -1, can only mean the tunnel. From 0 to 10 it is 10, and "
        "the step is -1. From 10 to 0 it is -10, and the step is 1.",
    ],
    mistakes={
        mistake("the plain difference", lambda start, end: end - start): """
            That is the long way, across the whole maze. The tunnel is one step the other way.""",
        mistake("only the sign", lambda start, end: (end > start) - (end < start)): """
            Your step through the tunnel is 1 long, but points into the maze. To reach the last
            column from the first, the player goes left.""",
        "only one way | difference < -1 -> False": """
            The tunnel works leftwards only. From the last column to the first, the difference is
            large and negative.""",
        "backwards | end - start -> start - end": """
            Every step points the wrong way. Take `start` away from `end`.""",
        mistake("only 11 wide | > 1: -> == 10: | < -1: -> == -10:", sign=in_other_tunnels): """
            Your tunnel works in a maze 11 wide, but not at every width. Any difference above 1, or
            below -1, is the tunnel.""",
    },
)
