"""Lesson 16: the worth of a way, from its features and their weights."""

from chase.course import Case, Cases, Edit, Exercise, mistake
from .._handing_on import giving
from .._kit import Axes, Random
from ._numbers import FEATURES, draw_bars, judge_number, run_number, some_numbers


def weigh(weights: dict[str, float], features: dict[str, float]) -> float:
    """Each feature times the weight of the same name, all added up."""
    total = 0.0
    for name in features:
        total += weights[name] * features[name]
    return total


def case_of(weights: dict[str, float], features: dict[str, float]) -> Case:
    title = f"The weights are `{weights}`, and the features are `{features}`"
    return Case(title, size=len(weights), weights=weights, features=features)


def cases(rng: Random) -> Cases:
    yield case_of({"food": 10, "danger": -50}, {"food": 0.5, "danger": 1})
    yield case_of({"food": 10, "danger": -50}, {"danger": 0, "food": 0.25})
    yield case_of({"mud": -4, "food": 10, "tunnel": 3}, {"food": 1, "mud": 1})
    for _ in range(5):
        yield case_of(some_numbers(rng, FEATURES, -50, 50), some_numbers(rng, FEATURES, 0, 4, 0.25))


run, judge, hand_on = run_number, judge_number, giving(float)


def draw(ax: Axes, case: Case, total: float) -> None:
    shares = {
        f"{name}: {case.weights[name]:g} × {number:g}": case.weights[name] * number
        for name, number in case.features.items()
    }
    draw_bars(ax, shares, {"worth": total}, [run(weigh, case)])


LOOP, TERM = "for name in features:", "weights[name] * features[name]"
ZIPPED = "for weight, number in zip(weights.values(), features.values()):"

EXERCISE = Exercise(
    title="Weigh the features",
    starter='''
        def weigh(weights, features):
            """Each feature times the weight of the same name, all added up."""
            ...  # your code here
    ''',
    hints=[
        f"Start a total at 0, and loop over the names with `{LOOP}`.",
        f"Each name adds `{TERM}`. Return the total after the loop.",
    ],
    mistakes=[
        mistake("added, not multiplied", Edit("] * f", "] + f")).says(
            "You add a weight to its feature. Multiply them, so that a feature of 0 has no say."
        ),
        mistake("the last feature", Edit("total +=", "total =")).says(
            "Only the last feature counts. Add each share to the total, with `+=`."
        ),
        mistake("the first feature", Edit("    return total", "        return total")).says(
            "Only the first feature counts. Is your `return` inside the loop?"
        ),
        mistake("paired by place", Edit(LOOP, ZIPPED, TERM, "weight * number")).says(
            "You pair weights and features by their order, which may differ. Pair them by name."
        ),
        mistake("over the weights", Edit(LOOP, "for name in weights:")).says(
            "There may be a weight for a feature that this way has not got. Loop over `features`."
        ),
        mistake("an average", Edit("return total", "return total / len(features)")).says(
            "Add the shares up, and do not divide."
        ),
        mistake("each with each", Edit(TERM, "sum(weights.values()) * features[name]")).says(
            "You multiply every weight by every feature. Use one loop, and the same name in both."
        ),
    ],
)
