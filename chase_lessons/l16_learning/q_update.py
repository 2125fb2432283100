"""Lesson 16: the rule of Q-learning."""

from chase import Direction
from chase.course import Case, Cases, Edit, Exercise, Wrong, mistake
from .._kit import Any, Axes, Random, crashes_with
from ._numbers import as_numbers, draw_bars, judge_numbers, some_numbers

UP, LEFT, DOWN, RIGHT = Direction


def q_update(
    row: dict[Direction, float],
    way: Direction,
    reward: float,
    next_row: dict[Direction, float],
    rate: float,
    discount: float,
) -> None:
    """Nudge `row[way]` towards the reward plus the discounted best of `next_row`."""
    best = max(next_row.values()) if next_row else 0
    target = reward + discount * best
    row[way] += rate * (target - row[way])


def case_of(
    row: Any, way: Direction, reward: int, next_row: Any, rate: float, discount: float
) -> Case:
    numbers = ", ".join(f"{number:g}" for number in next_row.values())
    onwards = f"a row with {numbers}" if next_row else "an empty row"
    title = (
        f"Going {way}, which had {row[way]:g}, gave {reward} and led to {onwards}. "
        f"The rate is {rate} and the discount is {discount}"
    )
    terms = (rate, discount)
    return Case(title, row=row, way=way, reward=reward, next_row=next_row, terms=terms)


def cases(rng: Random) -> Cases:
    yield case_of({LEFT: 1, RIGHT: 2}, RIGHT, -1, {LEFT: 3, RIGHT: 9}, 0.5, 1)
    yield case_of({LEFT: 1, RIGHT: 2}, RIGHT, -1, {LEFT: 9, RIGHT: 3}, 0.25, 1)
    yield case_of({LEFT: 5, RIGHT: 4}, RIGHT, 9, {}, 0.5, 1)
    yield case_of({LEFT: 0, RIGHT: 0}, LEFT, -1, {LEFT: -5, RIGHT: -3}, 0.5, 1)
    yield case_of({UP: 6, DOWN: 2}, UP, 10, {UP: 20, DOWN: 0}, 0.5, 0.9)
    for _ in range(6):
        row, next_row = (some_numbers(rng, Direction, -9, 9) for _ in range(2))
        way, rate = rng.choice(list(row)), rng.randint(1, 9) / 10
        yield case_of(row, way, rng.choice([-1, 10]), next_row, rate, 0.8)


def run(answer: Any, case: Case) -> dict[Direction, float]:
    row, next_row = dict(case.row), dict(case.next_row)
    answer(row, case.way, case.reward, next_row, *case.terms)
    if next_row != case.next_row:
        raise Wrong("You changed `next_row`. Only read it: the step teaches you about `row[way]`.")
    return as_numbers(row)


def judge(case: Case, got: dict[Any, float], right: dict[Any, float]) -> str | None:
    return judge_numbers("row", got, right)


def draw(ax: Axes, case: Case, row: dict[Direction, float]) -> None:
    before = {f"{way}, before": number for way, number in case.row.items()}
    after = {f"{way}, after": number for way, number in row.items()}
    draw_bars(ax, before, after, run(q_update, case).values())


BEST, NUDGE = "max(next_row.values())", "row[way] += rate * (target - row[way])"

EXERCISE = Exercise(
    title="Learn from one step",
    starter='''
        def q_update(row, way, reward, next_row, rate, discount):
            """Nudge `row[way]` towards the reward plus the discounted best of `next_row`."""
            ...  # your code here
    ''',
    hints=[
        f"The best number of the next row is `{BEST}`. If that row is empty, use 0.",
        "The target is `reward + discount * best`.",
        "The guess is `row[way]`. Nudge it as in the last exercise, and store it in `row[way]`.",
    ],
    mistakes=[
        mistake("no future", Edit(" + discount * best", "")).says(
            "Your target is the reward alone. Add what is still to come: the best of `next_row`, "
            "times the discount."
        ),
        mistake("no discount", Edit("discount * best", "best")).says(
            "The discount is not used. Multiply the best of `next_row` by it."
        ),
        mistake(
            "the reward discounted", Edit("reward + discount * best", "discount * (reward + best)")
        ).says(
            "The reward is here already, so it counts in full. Discount only what is still to come."
        ),
        mistake("no reward", Edit("reward + discount", "discount")).says(
            "The reward is missing from your target."
        ),
        mistake("an empty row", Edit(" if next_row else 0", "")).says(
            "Where the game has ended, `next_row` is empty and has no `max`. Use 0 for its best.",
            sign=crashes_with("empty"),
        ),
        mistake(
            "the last step skipped",
            Edit("    best =", "    if not next_row:\n        return\n    best ="),
        ).says(
            "You learn nothing from the step that ends the game, and it is the one with the prize. "
            "Use 0 for the best of an empty row, and nudge as usual."
        ),
        mistake("never below zero", Edit(BEST, "max(0, *next_row.values())")).says(
            "When every number of `next_row` is below 0, you use 0. That is for an empty row only."
        ),
        mistake("the largest key", Edit(BEST, "max(next_row)")).says(
            f"`max` of a dict compares its keys, which are ways. For its numbers, use `{BEST}`.",
            sign=crashes_with("instances of 'Direction' and 'Direction'"),
        ),
        mistake("the same way again", Edit(BEST, "next_row[way]")).says(
            "You look at the same way in the next row. The player may turn there: take the best."
        ),
        mistake("the wrong row", Edit(BEST, "max(row.values())")).says(
            "You take the best of `row`, the cell that was left. What is to come is in `next_row`."
        ),
        mistake("no nudge", Edit(NUDGE, "row[way] = target")).says(
            "You replace the number with the target, so one unlucky step wipes out all that was "
            "learnt. Move it only by `rate` times the gap."
        ),
        mistake("no gap", Edit("(target - row[way])", "target")).says(
            "You add a share of the target. Add a share of the gap, `target - row[way]`."
        ),
        mistake("only the change", Edit("row[way] +=", "row[way] =")).says(
            "You store how far the number should move. Add that to `row[way]`, with `+=`."
        ),
        mistake("nothing written", Edit("row[way] +=", "return row[way] +")).says(
            "`row` is just as it was. Store the new number in it: `row[way] = ...`."
        ),
        mistake(
            "no brackets", Edit("(target - row[way])", "reward + discount * best - row[way]")
        ).says("Only the reward is multiplied by the rate. Put brackets round the whole gap."),
        mistake("away from the target", Edit("(target - row[way])", "(row[way] - target)")).says(
            "Your number moves away from the target. The gap is `target - row[way]`, in that order."
        ),
    ],
)
