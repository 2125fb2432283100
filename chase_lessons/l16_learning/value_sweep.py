"""Lesson 16: one sweep of value iteration."""

from collections.abc import Callable, Mapping

from chase import Cell, Maze
from chase.course import Case, Cases, Edit, Exercise, Wrong, brief, mistake
from chase.course.drawing import draw_field
from chase.learning import Rink
from .._kit import Any, Axes, Random, crashes_with, picture, small_maze
from . import way_worth
from ._numbers import as_numbers, is_near, some_numbers


def sweep(rink: Rink, values: dict[Cell, float], worth: Callable[..., float]) -> dict[Cell, float]:
    """A new dict, in which each cell has the worth of its best way."""
    new: dict[Cell, float] = {}
    for cell in rink.cells:
        if cell in rink.ends:
            new[cell] = 0
        else:
            new[cell] = max(worth(rink.outcomes(cell, way), values) for way in rink.ways(cell))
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


def run(answer: Any, case: Case) -> dict[Cell, float]:
    given = dict(case.old)
    new = answer(case.rink, given, way_worth.worth)
    if given != case.old:
        raise Wrong("You changed `values` itself.")
    if not isinstance(new, Mapping):
        raise Wrong(f"You gave {brief(new)}, where a dict from cells to numbers belongs.")
    return as_numbers(new)


def judge(case: Case, got: dict[Cell, float], right: dict[Cell, float]) -> str | None:
    for key in got.keys() - right.keys():
        return f"{brief(key)} is not one of `rink.cells`, so it should have no value."
    for cell in right:
        if cell not in got or not is_near(got[cell], right[cell]):
            yours = f"{got[cell]:g}" if cell in got else "no value"
            return f"At `{cell}` you have {yours}; it should be {right[cell]:g}."
    return None


def draw(ax: Axes, case: Case, values: dict[Cell, float]) -> None:
    picture(case.maze.but(dots=(), player_start=None, ghost_starts={}), ax=ax)
    draw_field(ax, values, run(sweep, case))


BEST = "max(worth(rink.outcomes(cell, way), values) for way in rink.ways(cell))"
NEW = "new: dict[Cell, float] = {}"

EXERCISE = Exercise(
    title="One sweep",
    starter='''
        def sweep(rink, values, worth):
            """A new dict, in which each cell has the worth of its best way."""
            new = {}
            ...  # your code here
            return new
    ''',
    hints=[
        "Loop over `rink.cells`. If `cell in rink.ends`, then `new[cell] = 0`.",
        "For any other cell, make a list with `worth(rink.outcomes(cell, way), values)` for each "
        "way in `rink.ways(cell)`. The cell's new value is the `max` of that list.",
    ],
    mistakes=[
        mistake("the lowest", Edit("max(", "min(")).says(
            "You take the lowest way, as on a distance field. These are points: take the highest."
        ),
        mistake("never below zero", Edit(BEST, f"max(0, {BEST})")).says(
            "No value of yours goes below 0. Does your best so far start at 0? Every way may be "
            "worth less than that. Collect the worths in a list, and take its `max`."
        ),
        mistake("never lower than before", Edit(BEST, f"max(values[cell], {BEST})")).says(
            "You keep the old value when it is higher. It was only a guess, so always replace it."
        ),
        mistake("ways added up", Edit("max(", "sum(")).says(
            "You add up the ways, but the player takes only one of them: the best."
        ),
        mistake("the last way", Edit(BEST, f"[{BEST[4:-1]}][-1]")).says(
            "Each way overwrites the one before, so the last wins. Keep the highest."
        ),
        mistake("the ends left out", Edit("new[cell] = 0", "pass")).says(
            "The cells in `rink.ends` need a value too, as the next sweep looks them up. It is 0."
        ),
        mistake("the prize twice", Edit("new[cell] = 0", "new[cell] = rink.ends[cell]")).says(
            "The prize is in the reward of the step that gets there. After it nothing more is to "
            "come, so the cell's own value is 0."
        ),
        mistake("no way from an end", Edit("cell in rink.ends", "False")).says(
            "Where the game ends there are no ways, and so no best one. Give such a cell 0.",
            sign=crashes_with("empty"),
        ),
        mistake("written in the old dict", Edit(NEW, "new = values")).says(
            "Read from `values` and write in `new`, so that every cell sees the same old numbers.",
            sign=crashes_with("changed `values` itself"),
        ),
        mistake(
            "read from the new dict", Edit(NEW, "new = dict(values)", "), values)", "), new)")
        ).says(
            "Later cells see numbers of this very sweep. Give `worth` the old `values`, not `new`."
        ),
        mistake("an end with a start value", Edit("new[cell] = 0", "new[cell] = -999")).says(
            "Where the game ends there are no ways to go through, so your best so far stays as it "
            "began. Give the cells in `rink.ends` 0.",
            sign=lambda case, got, right: (
                "-inf" in got.summary
                if hasattr(got, "summary")
                else all(
                    got[cell] < 0 if cell in case.rink.ends else is_near(got[cell], right[cell])
                    for cell in right
                )
            ),
        ),
        mistake("the way for its worth", Edit(BEST, "rink.ways(cell)[0]")).says(
            "You store the best way. Store what that way is worth.",
            sign=crashes_with("You put `Direction."),
        ),
        mistake("not there yet", Edit("), values)", "), new)")).says(
            "You look up a cell that has no number yet. Give `worth` the old `values`, not `new`.",
            sign=crashes_with("KeyError: ("),
        ),
        mistake(
            "the max of one",
            Edit(BEST, "max(worth(rink.outcomes(cell, rink.ways(cell)[0]), values))"),
        ).says(
            "`max` is given one number, the worth of one way. Collect the worths of all the ways "
            "in a list, and take its `max` after that loop.",
            sign=crashes_with("' object is not iterable"),
        ),
    ],
)
