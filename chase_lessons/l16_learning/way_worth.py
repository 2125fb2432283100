"""Lesson 16: what a way is worth, when chance has a say in where it leads."""

from collections.abc import Iterator

from chase import Cell
from chase.course import Case, Edit, mistake
from chase.learning import Rink
from .._kit import Any, Random, small_maze
from ._numbers import Numbers, number, some_numbers


def worth(outcomes: list[tuple[float, Cell, int]], values: dict[Cell, float]) -> float:
    """The average of reward plus value, with each outcome counted by its chance."""
    total = 0.0
    for chance, to, reward in outcomes:
        total += chance * (reward + values[to])
    return total


def cases(rng: Random) -> Iterator[Any]:
    a, b = Cell(2, 1), Cell(1, 1)
    yield [(1, a, -1)], {a: 9, b: 3}
    yield [(0.8, a, -1), (0.2, b, -1)], {a: 9, b: 4}
    yield [(0.9, a, -1), (0.1, b, -101)], {a: 5, b: 0}
    yield [(0.75, a, 9), (0.25, b, -1)], {a: 0, b: 3}
    for _ in range(6):
        rink = Rink(small_maze(rng, ghosts=["blinky"]), rng.choice([0.1, 0.2, 0.4]))
        outcomes = rink.outcomes(rink.start, rng.choice(rink.ways(rink.start)))
        yield outcomes, some_numbers(rng, rink.cells, -9, 9)


TERM = "chance * (reward + values[to])"


def parts(outcomes: Any, values: Any) -> Numbers:
    return {
        f"{p:g} × ({r} + {values[to]:g}) at {to}": p * (r + values[to]) for p, to, r in outcomes
    }


def reward_as_key(case: Case, got: Any, right: float) -> bool:
    return any(got.summary == f"KeyError: {reward}" for _, _, reward in case.outcomes)


EXERCISE = number(
    "What a way is worth",
    worth,
    parts=parts,
    hints=[
        "Start a total at 0, and loop with `for chance, to, reward in outcomes:`.",
        "Each outcome adds `chance * (reward + values[to])` to the total. Return it after the "
        "loop.",
    ],
    mistakes={
        "chance left out | chance *  ->": """
            Every outcome counts in full, however unlikely it is. Multiply each by its chance.""",
        "no brackets | chance * (reward + values[to]) -> chance * reward + values[to]": """
            Only the reward is multiplied by the chance. Put brackets round `reward +
            values[to]`.""",
        "every reward paid | chance * (reward + values[to]) -> reward + chance * values[to]": """
            A reward comes only if its outcome does, so it is multiplied by the chance as well.""",
        "no reward | reward +  ->": """
            The step's own reward is missing. An outcome brings `reward + values[to]`.""",
        "no future |  + values[to] ->": """
            You count the reward, but not what is still to come from there: add `values[to]`.""",
        "the last outcome | total += -> total =": """
            Only the last outcome counts. Add each to the total, with `+=`.""",
        "the first outcome |     return total ->         return total": """
            Only the first outcome counts. Is your `return` inside the loop?""",
        "divided too | return total -> return total / len(outcomes)": """
            The chances add up to 1, so the total is an average already. Do not divide it.""",
        mistake("a plain average", Edit(TERM, "(reward + values[to]) / len(outcomes)")): """
            You treat the outcomes as equally likely. Multiply each by its own chance instead.""",
        "rounded | return total -> return round(total, 1)": """
            Your number is rounded. Later sums are made from it, and the small errors add up.""",
        mistake("not added up | return total -> return [total]", sign="You gave `["): """
            Add the parts up, and return the one number that they make.""",
        mistake("unpacked wrongly | to, reward -> reward, to", sign=reward_as_key): """
            A reward is looked up, as if it were a cell. The order is `chance, to, reward`.""",
    },
)
