"""Lesson 16: one sweep of value iteration."""

from collections.abc import Callable, Mapping
from functools import partial

from chase import Cell, Maze
from chase.course import Case, Cases, Edit, Wrong, function, mistake
from chase.course.drawing import draw_field
from chase.learning import Rink
from .._kit import Any, Axes, Random, picture, small_maze
from . import way_worth
from ._numbers import Numbers, as_numbers, judge_numbers, some_numbers


def sweep(rink: Rink, values: dict[Cell, float], worth: Callable[..., float]) -> dict[Cell, float]:
    """A new dict, in which each cell has the worth of its best way."""
    new: dict[Cell, float] = {}
    # answer
    for cell in rink.cells:
        if cell in rink.ends:
            new[cell] = 0
        else:
            new[cell] = max(worth(rink.outcomes(cell, way), values) for way in rink.ways(cell))
    # end
    return new


def case_of(title: str, maze: Maze, slip: float, old: Mapping[Any, float]) -> Case:
    rink = Rink(maze, slip)
    values = {cell: 0 if cell in rink.ends else old.get(cell, 0) for cell in rink.cells}
    ends = " and ".join(f"{prize:+} on {cell}" for cell, prize in rink.ends.items())
    return Case(f"{title}, with slip {slip} and {ends}", maze=maze, rink=rink, old=values)


def cases(rng: Random) -> Cases:
    yield case_of("The first sweep from zeros", Maze.parse("######\n#.  P#\n######"), 0, {})
    second = {(1, 1): -1, (2, 1): -1, (3, 1): 9}
    yield case_of("A second sweep", Maze.parse("######\n#P  .#\n######"), 0, second)
    beside = Maze.parse("######\n#P  .#\n###b##\n######")
    yield case_of("A sweep from zeros, beside a ghost", beside, 0.2, {})
    for _ in range(4):
        maze = small_maze(rng, ghosts=["blinky"])
        maze = maze.but(dots=[min(maze.dots)])
        yield case_of("Values at random", maze, 0.2, some_numbers(rng, sorted(maze.floor), -9, 9))


def run(answer: Any, case: Case) -> Numbers:
    given = dict(case.old)
    new = answer(case.rink, given, way_worth.worth)
    if given != case.old:
        raise Wrong("You changed `values` itself.")
    return as_numbers(new)


def draw(ax: Axes, case: Case, values: dict[Cell, float]) -> None:
    picture(case.maze.but(dots=(), player_start=None, ghost_starts={}), ax=ax)
    draw_field(ax, values, run(sweep, case))


BEST = "max(worth(rink.outcomes(cell, way), values) for way in rink.ways(cell))"


def low_ends(case: Case, got: Any, right: Numbers) -> bool:
    if hasattr(got, "summary"):
        return "-inf" in got.summary
    return all(got[c] < 0 if c in case.rink.ends else abs(got[c] - right[c]) < 1e-6 for c in right)


EXERCISE = function(
    "One sweep",
    sweep,
    judge=partial(judge_numbers, "new"),
    hints=[
        "Loop over `rink.cells`. If `cell in rink.ends`, then `new[cell] = 0`.",
        "For any other cell, make a list with `worth(rink.outcomes(cell, way), values)` for each "
        "way in `rink.ways(cell)`. The cell's new value is the `max` of that list.",
    ],
    mistakes={
        "the lowest | max( -> min(": """
            You take the lowest way, as on a distance field. These are points: take the highest.""",
        "never below zero | max(worth -> max(0, *(worth | ways(cell)) -> ways(cell)))": """
            No value of yours goes below 0. Does your best so far start at 0? Every way may be worth
            less than that. Collect the worths in a list, and take its `max`.""",
        mistake("never lower than before", Edit(BEST, f"max(values[cell], {BEST})")): """
            You keep the old value when it is higher. It was only a guess, so always replace it.""",
        "ways added up | max( -> sum(": """
            You add up the ways, but the player takes only one of them: the best.""",
        "the last way | ways(cell) -> ways(cell)[-1:]": """
            Each cell gets the worth of its last way. Keep the highest.""",
        "the ends left out | new[cell] = 0 -> pass": """
            The cells in `rink.ends` need a value too, as the next sweep looks them up. It is 0.""",
        "the prize twice | new[cell] = 0 -> new[cell] = rink.ends[cell]": """
            The prize is in the reward of the step that gets there. After it nothing more is to
            come, so the cell's own value is 0.""",
        mistake("no way from an end | cell in rink.ends -> False", sign="empty"): """
            There is nothing to pick from. Where the game ends there are no ways: give 0.""",
        mistake("written in the old dict | = {} -> = values", sign="changed `values` itself"): """
            Read from `values` and write in `new`, so that every cell sees the same old numbers.""",
        "read from the new dict | = {} -> = dict(values) | ), values) -> ), new)": """
            Later cells see numbers of this very sweep. Give `worth` the old `values`.""",
        mistake("an end with a start value | [cell] = 0 -> [cell] = -999", sign=low_ends): """
            Where the game ends there are no ways to go through, so a best so far stays as it began.
            Give the cells in `rink.ends` 0.""",
        mistake("the way for its worth", Edit(BEST, "rink.ways(cell)[0]"), "gave `Direction."): """
            You store a way. Store what the best way is worth.""",
        mistake("not there yet | ), values) -> ), new)", sign="KeyError: ("): """
            A cell is looked up that has no number. Does `worth` get `new`? Give it the old
            `values`.""",
        mistake("the max of one", Edit(BEST, f"max({BEST})"), "' object is not iterable"): """
            One thing stands where a list belongs. Is `max` given the worth of one way? Collect the
            worths of all the ways in a list, and take its `max` after that loop.""",
    },
)
