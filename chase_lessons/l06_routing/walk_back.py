"""Lesson 06: from where each cell was reached from, to a path."""

from chase import Cell
from chase.course import Case, Cases, function
from chase.course.drawing import SECOND, draw_cells
from .._kit import Any, Axes, Random, picture, small_maze
from ._searches import as_path, between, drawn


def walk_back(came_from: dict[Cell, Cell], start: Cell, goal: Cell) -> list[Cell]:
    """The cells after start, up to goal, in the order in which you would walk them."""
    path = []
    cell = goal
    # answer, starts as: return path, cell  # in the end, return only the path
    while cell != start:
        path.append(cell)
        cell = came_from[cell]
    path.reverse()
    return path


def cases(rng: Random) -> Cases:
    yield drawn("round a corner", "###### #.S..# #.##.# #.#G.# ######")
    yield drawn("which is next door", "###### #.GS.# ######", size=40)
    yield drawn("which is the same cell", "###### #.S..# ######", size=40)
    for _ in range(6):
        maze = small_maze(rng, 9, 7)
        start, goal = rng.sample(sorted(maze.floor), 2)
        yield between(maze, start, goal, "in a larger maze")


def flooded(case: Case) -> dict[Cell, Cell]:
    came_from, frontier = {case.start: case.start}, [case.start]
    for cell in frontier:  # it grows as it is read
        new = [to for to in case.maze.neighbors(cell) if to not in came_from]
        came_from |= dict.fromkeys(new, cell)
        frontier += new
    return came_from


def run(answer: Any, case: Case) -> list[Cell]:
    return as_path(answer(flooded(case), case.start, case.goal))


def draw(ax: Axes, case: Case, path: list[Cell]) -> None:
    picture(case.maze, ax=ax)
    for number, cell in enumerate(path[:99], 1):
        draw_cells(ax, [cell], label=str(number))
    draw_cells(ax, {case.start} - set(path), SECOND, "S")
    draw_cells(ax, {case.goal} - {case.start, *path}, SECOND, "G")


EXERCISE = function(
    "Walk back from the goal",
    walk_back,
    hints=[
        "`cell = came_from[cell]` takes you one step nearer the start. Do that until you are on "
        "it.",
        "`while cell != start:` append `cell`, and then step back. The list that you get runs "
        "from the goal, so `path.reverse()` before you return it.",
    ],
    mistakes={
        "path reversed |     path.reverse()\n ->": """
            The cells are right, but in reverse order: you collected the goal first.""",
        "start included | return path -> return [start, *path]": """
            A path holds only the cells after the start: you are standing on that one already.""",
        "one cell behind | path.append(cell) -> path.append(came_from[cell])": """
            You step back before you append, so you miss the goal and take in the start.""",
        "returns what reverse returns | return path -> return path.reverse()": """
            You give `None`. The function has to end with `return path`. Mind that `path.reverse()`
            turns the list round where it is, and itself returns `None`.""",
        "the starter's return | return path -> return path, cell": """
            Change the last line to `return path`.""",
    },
)
