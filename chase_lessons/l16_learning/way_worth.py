"""Lesson 16: what a way is worth, when chance has a say in where it leads."""

from chase import Cell
from chase.course import Case, Cases, Edit, Exercise, mistake
from chase.learning import Rink
from .._handing_on import giving
from .._kit import Axes, Random, crashes_with, small_maze
from ._numbers import draw_bars, judge_number, run_number, some_numbers


def worth(outcomes: list[tuple[float, Cell, int]], values: dict[Cell, float]) -> float:
    """The average of reward plus value, with each outcome counted by its chance."""
    total = 0.0
    for chance, to, reward in outcomes:
        total += chance * (reward + values[to])
    return total


def case_of(outcomes: list[tuple[float, Cell, int]], values: dict[Cell, float]) -> Case:
    parts = [
        f"{chance:g} of {to}, with reward {reward} and value {values[to]:g}"
        for chance, to, reward in outcomes
    ]
    title = f"A chance of {'; '.join(parts)}"
    return Case(title, size=len(outcomes), outcomes=outcomes, values=values)


def cases(rng: Random) -> Cases:
    a, b = Cell(2, 1), Cell(1, 1)
    yield case_of([(1, a, -1)], {a: 9, b: 3})
    yield case_of([(0.8, a, -1), (0.2, b, -1)], {a: 9, b: 4})
    yield case_of([(0.9, a, -1), (0.1, b, -101)], {a: 5, b: 0})
    yield case_of([(0.75, a, 9), (0.25, b, -1)], {a: 0, b: 3})
    for _ in range(6):
        rink = Rink(small_maze(rng, ghosts=["blinky"]), rng.choice([0.1, 0.2, 0.4]))
        outcomes = rink.outcomes(rink.start, rng.choice(rink.ways(rink.start)))
        yield case_of(outcomes, some_numbers(rng, rink.cells, -9, 9))


run, judge, hand_on = run_number, judge_number, giving(float)


def draw(ax: Axes, case: Case, total: float) -> None:
    parts = {
        f"{chance:g} × ({reward} + {case.values['values'][to]:g}) at {to}": chance
        * (reward + case.values["values"][to])
        for chance, to, reward in case.outcomes
    }
    draw_bars(ax, parts, {"worth": total}, [run(worth, case)])


TERM = "chance * (reward + values[to])"

EXERCISE = Exercise(
    title="What a way is worth",
    starter='''
        def worth(outcomes, values):
            """The average of reward plus value, with each outcome counted by its chance."""
            ...  # your code here
    ''',
    hints=[
        "Start a total at 0, and loop with `for chance, to, reward in outcomes:`.",
        f"Each outcome adds `{TERM}` to the total. Return it after the loop.",
    ],
    mistakes=[
        mistake("chance left out", Edit("chance * ", "")).says(
            "Every outcome counts in full, however unlikely it is. Multiply each by its chance."
        ),
        mistake("no brackets", Edit(TERM, "chance * reward + values[to]")).says(
            "Only the reward is multiplied by the chance. Put brackets round `reward + values[to]`."
        ),
        mistake("every reward paid", Edit(TERM, "reward + chance * values[to]")).says(
            "A reward comes only if its outcome does, so it is multiplied by the chance as well."
        ),
        mistake("no reward", Edit("reward + ", "")).says(
            "The step's own reward is missing. An outcome brings `reward + values[to]`."
        ),
        mistake("no future", Edit(" + values[to]", "")).says(
            "You count the reward, but not what is still to come from there: add `values[to]`."
        ),
        mistake("the last outcome", Edit("total +=", "total =")).says(
            "Only the last outcome counts. Add each to the total, with `+=`."
        ),
        mistake("the first outcome", Edit("    return total", "        return total")).says(
            "Only the first outcome counts. Is your `return` inside the loop?"
        ),
        mistake("divided too", Edit("return total", "return total / len(outcomes)")).says(
            "The chances add up to 1, so the total is an average already. Do not divide it."
        ),
        mistake("a plain average", Edit(TERM, "(reward + values[to]) / len(outcomes)")).says(
            "You treat the outcomes as equally likely. Multiply each by its own chance instead."
        ),
        mistake("rounded", Edit("return total", "return round(total, 1)")).says(
            "Do not round it. Later sums are made from this one, and the small errors add up."
        ),
        mistake("not added up", lambda outcomes, values: [o[0] for o in outcomes]).says(
            "Add the parts up, and return the one number that they make.",
            sign=crashes_with("You gave `["),
        ),
        mistake("unpacked wrongly", Edit("chance, to, reward", "chance, reward, to")).says(
            "You look up a reward in `values`. The order is `chance, to, reward`.",
            sign=lambda case, got, right: any(
                got.summary == f"KeyError: {reward}" for _, _, reward in case.outcomes
            ),
        ),
    ],
)
