"""Lesson 16: share a surprise out among the weights."""

from collections.abc import Iterator

from chase.course import Edit, mistake
from .._kit import Any, Random
from ._numbers import FEATURES, some_numbers, update


def adjust(weights: dict[str, float], features: dict[str, float], gap: float, rate: float) -> None:
    """Move the weight of each feature by the rate, times the gap, times that feature."""
    for name in features:
        weights[name] += rate * gap * features[name]


def cases(rng: Random) -> Iterator[Any]:
    yield {"food": 10, "danger": -20}, {"food": 0.5, "danger": 1}, -100, 0.1
    yield {"food": 10, "danger": -20}, {"danger": 0, "food": 1}, 20, 0.5
    yield {"mud": 0, "food": 0, "tunnel": 3}, {"food": 1, "mud": 0.25}, 8, 0.5
    for _ in range(5):
        weights = some_numbers(rng, FEATURES, -50, 50)
        yield weights, some_numbers(rng, FEATURES, 0, 4, 0.25), rng.randint(-99, 99), 0.01


NUDGED = "weights[name] + rate * (gap - weights[name])"


EXERCISE = update(
    "Adjust the weights",
    adjust,
    changes="weights",
    hints=[
        "Loop over the names in `features`, and change `weights[name]` for each.",
        "Inside the loop: `weights[name] += rate * gap * features[name]`.",
    ],
    mistakes={
        "all blamed alike |  * features[name] ->": """
            Every weight moves by as much, even one whose feature was 0 and had no part in the
            guess. Multiply each change by `features[name]`.""",
        "the wrong way | ] += -> ] -=": """
            Your weights move the wrong way. The gap has its sign already, so add the change.""",
        "only the change | ] += -> ] =": """
            You replace each weight with its change, and forget all that was learnt. Use `+=`.""",
        "no rate | rate * gap -> gap": """
            The rate makes no difference, so one surprise moves the weights much too far.""",
        "no gap | rate * gap -> rate": """
            The gap makes no difference, so your weights grow whether things went well or badly.""",
        "times the weight | * features[name] -> * weights[name]": """
            Each change goes by the weight, so a weight of 0 could never move. Use the feature.""",
        "the weight taken off | * gap * -> * (gap - weights[name]) *": """
            The weights move as if each were taken from `gap`, which is the target minus the guess
            already.""",
        "over the weights | in features: -> in weights:": """
            There may be a weight for a feature that this way has not got. Loop over `features`.""",
        "the first weight | features[name] -> features[name]; return": """
            Only the first weight moves. Is there a `return` inside your loop?""",
        "nothing written | weights[name] += -> dict(weights)[name] +=": """
            `weights` is just as it was. Store each new weight in that very dict, with
            `weights[name] += ...`.""",
        mistake("nudged towards the gap", Edit("+= rate * gap", f"= ({NUDGED})")): """
            `nudge` wants a target, and `gap` is a gap already. Add rate times gap times
            feature.""",
    },
)
