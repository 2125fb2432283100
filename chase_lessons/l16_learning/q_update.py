"""Lesson 16: the rule of Q-learning."""

from collections.abc import Iterator

from chase import Direction
from chase.course import mistake
from .._kit import DOWN, LEFT, RIGHT, UP, Any, Random
from ._numbers import some_numbers, update

Row = dict[Direction, float]


def q_update(
    row: Row, way: Direction, reward: float, next_row: Row, rate: float, discount: float
) -> None:
    """Nudge `row[way]` towards the reward plus the discounted best of `next_row`."""
    best = max(next_row.values()) if next_row else 0
    target = reward + discount * best
    row[way] += rate * (target - row[way])


def cases(rng: Random) -> Iterator[Any]:
    yield {LEFT: 1, RIGHT: 2}, RIGHT, -1, {LEFT: 3, RIGHT: 9}, 0.5, 1
    yield {LEFT: 1, RIGHT: 2}, RIGHT, -1, {LEFT: 9, RIGHT: 3}, 0.25, 1
    yield {LEFT: 5, RIGHT: 4}, RIGHT, 9, {}, 0.5, 1
    yield {LEFT: 0, RIGHT: 0}, LEFT, -1, {LEFT: -5, RIGHT: -3}, 0.5, 1
    yield {UP: 6, DOWN: 2}, UP, 10, {UP: 20, DOWN: 0}, 0.5, 0.9
    for _ in range(6):
        row, next_row = (some_numbers(rng, Direction, -9, 9) for _ in range(2))
        way, rate = rng.choice(list(row)), rng.randint(1, 9) / 10
        yield row, way, rng.choice([-1, 10]), next_row, rate, 0.8


EXERCISE = update(
    "Learn from one step",
    q_update,
    changes="row",
    hints=[
        "The best number of the next row is `max(next_row.values())`. If that row is empty, use 0.",
        "The target is `reward + discount * best`.",
        "The guess is `row[way]`. Nudge it as in the last exercise, and store it in `row[way]`.",
    ],
    mistakes={
        "no future |  + discount * best ->": """
            Your target is the reward alone. Add what is still to come: the best of `next_row`,
            times the discount.""",
        "no discount | discount * best -> best": """
            The discount makes no difference. Multiply the best of `next_row` by it.""",
        "the reward discounted | reward + discount * best -> discount * (reward + best)": """
            The reward is here already, so it counts in full. Discount only what is to come.""",
        "no reward | reward + discount -> discount": "The reward is missing from your target.",
        mistake("an empty row |  if next_row else 0 ->", sign="empty"): """
            There is nothing to pick from. Where the game has ended, `next_row` is empty: use 0 for
            its best.""",
        "the last step skipped | += rate -> += bool(next_row) * rate": """
            You learn nothing from the step that ends the game, and it is the one with the prize.
            Use 0 for the best of an empty row, and nudge as usual.""",
        "never below zero | max(next_row.values()) -> max(0, *next_row.values())": """
            When all of `next_row` is below 0, you use 0. That is for an empty row only.""",
        mistake("the largest key | next_row.values() -> next_row", sign="'Direction' and 'D"): """
            Two ways are compared, as `max` does with a dict's keys. For its numbers, use
            `max(next_row.values())`.""",
        "the same way again | max(next_row.values()) -> next_row[way]": """
            You look at the same way in the next row. The player may turn there: take the best.""",
        "the wrong row | max(next_row.values()) -> max(row.values())": """
            You take the best of `row`, the cell that was left. What is to come is in
            `next_row`.""",
        "no nudge | row[way] += rate * (target - row[way]) -> row[way] = target": """
            You replace the number with the target, so one unlucky step wipes out all that was
            learnt. Move it only by `rate` times the gap.""",
        "no gap | (target - row[way]) -> target": """
            You add a share of the target. Add a share of the gap, `target - row[way]`.""",
        "only the change | row[way] += -> row[way] =": """
            You store how far the number should move. Add that to `row[way]`, with `+=`.""",
        "nothing written | row[way] += -> return row[way] +": """
            `row` is just as it was. Store the new number in it: `row[way] = ...`.""",
        "no brackets | (target - row[way]) -> reward + discount * best - row[way]": """
            Only the reward is multiplied by the rate. Put brackets round the whole gap.""",
        "away from the target | (target - row[way]) -> (row[way] - target)": """
            Your number moves away from the target. The gap is `target - row[way]`.""",
    },
)
