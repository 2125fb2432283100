"""Lesson 16: share a surprise out among the weights."""

from chase.course import Case, Cases, Edit, Exercise, Wrong, mistake
from .._kit import Any, Axes, Random
from ._numbers import FEATURES, as_numbers, draw_bars, judge_numbers, some_numbers


def adjust(weights: dict[str, float], features: dict[str, float], gap: float, rate: float) -> None:
    """Move the weight of each feature by the rate, times the gap, times that feature."""
    for name in features:
        weights[name] += rate * gap * features[name]


def case_of(weights: dict[str, float], features: dict[str, float], gap: int, rate: float) -> Case:
    title = (
        f"The weights are `{weights}` and the features are `{features}`, "
        f"with a gap of {gap} and a rate of {rate}"
    )
    return Case(title, size=len(weights), weights=weights, features=features, gap=gap, rate=rate)


def cases(rng: Random) -> Cases:
    yield case_of({"food": 10, "danger": -20}, {"food": 0.5, "danger": 1}, -100, 0.1)
    yield case_of({"food": 10, "danger": -20}, {"danger": 0, "food": 1}, 20, 0.5)
    yield case_of({"mud": 0, "food": 0, "tunnel": 3}, {"food": 1, "mud": 0.25}, 8, 0.5)
    for _ in range(5):
        weights = some_numbers(rng, FEATURES, -50, 50)
        yield case_of(weights, some_numbers(rng, FEATURES, 0, 4, 0.25), rng.randint(-99, 99), 0.01)


def run(answer: Any, case: Case) -> dict[str, float]:
    weights, features = dict(case.weights), dict(case.features)
    answer(weights, features, case.gap, case.rate)
    if features != case.features:
        raise Wrong("You changed `features`, which only say what was seen. Change `weights`.")
    return as_numbers(weights)


def judge(case: Case, got: dict[str, float], right: dict[str, float]) -> str | None:
    return judge_numbers("weights", got, right)


def draw(ax: Axes, case: Case, weights: dict[str, float]) -> None:
    before = {f"{name}, before": weight for name, weight in case.weights.items()}
    after = {f"{name}, after": weight for name, weight in weights.items()}
    draw_bars(ax, before, after, run(adjust, case).values())


CHANGE = "weights[name] += rate * gap * features[name]"

EXERCISE = Exercise(
    title="Adjust the weights",
    starter='''
        def adjust(weights, features, gap, rate):
            """Move the weight of each feature by the rate, times the gap, times that feature."""
            ...  # your code here
    ''',
    hints=[
        "Loop over the names in `features`, and change `weights[name]` for each.",
        f"Inside the loop: `{CHANGE}`.",
    ],
    mistakes=[
        mistake("all blamed alike", Edit(" * features[name]", "")).says(
            "Every weight moves by as much, even one whose feature was 0 and had no part in the "
            "guess. Multiply each change by `features[name]`."
        ),
        mistake("the wrong way", Edit("] +=", "] -=")).says(
            "Your weights move the wrong way. The gap has its sign already, so add the change."
        ),
        mistake("only the change", Edit("] +=", "] =")).says(
            "You replace each weight with its change, and forget all that was learnt. Use `+=`."
        ),
        mistake("no rate", Edit("rate * gap", "gap")).says(
            "The rate is not used, so one surprise moves the weights much too far."
        ),
        mistake("no gap", Edit("rate * gap", "rate")).says(
            "The gap is not used, so your weights grow whether things went well or badly."
        ),
        mistake("times the weight", Edit("* features[name]", "* weights[name]")).says(
            "You multiply by the weight, so a weight of 0 could never move. Use the feature."
        ),
        mistake("the weight taken off", Edit("* gap *", "* (gap - weights[name]) *")).says(
            "You take the weight from `gap`, but that is the target minus the guess already."
        ),
        mistake("over the weights", Edit("in features:", "in weights:")).says(
            "There may be a weight for a feature that this way has not got. Loop over `features`."
        ),
        mistake("the first weight", Edit(CHANGE, CHANGE + "\n        return")).says(
            "Only the first weight moves. Is there a `return` inside your loop?"
        ),
        mistake(
            "nothing written", Edit("    for name", "    weights = dict(weights)\n    for name")
        ).says(
            "`weights` is just as it was. Store each new weight in that very dict, with "
            "`weights[name] += ...`."
        ),
        mistake(
            "nudged towards the gap",
            Edit(
                CHANGE,
                "weights[name] = (weights[name] + rate * (gap - weights[name])) * features[name]",
            ),
        ).says(
            "`nudge` wants a target, and `gap` is a gap already. Add rate times gap times feature."
        ),
    ],
)
