"""Lesson 16: the worth of a way, from its features and their weights."""

from collections.abc import Iterator

from .._kit import Any, Random
from ._numbers import FEATURES, Numbers, number, some_numbers


def weigh(weights: dict[str, float], features: dict[str, float]) -> float:
    """Each feature times the weight of the same name, all added up."""
    total = 0.0
    for name in features:
        total += weights[name] * features[name]
    return total


def cases(rng: Random) -> Iterator[Any]:
    yield {"food": 10, "danger": -50}, {"food": 0.5, "danger": 1}
    yield {"food": 10, "danger": -50}, {"danger": 0, "food": 0.25}
    yield {"mud": -4, "food": 10, "tunnel": 3}, {"food": 1, "mud": 1}
    for _ in range(5):
        yield some_numbers(rng, FEATURES, -50, 50), some_numbers(rng, FEATURES, 0, 4, 0.25)


def parts(weights: Numbers, features: Numbers) -> Numbers:
    return {f"{name}: {weights[name]:g} × {n:g}": weights[name] * n for name, n in features.items()}


EXERCISE = number(
    "Weigh the features",
    weigh,
    parts=parts,
    hints=[
        "Start a total at 0, and loop over the names with `for name in features:`.",
        "Each name adds `weights[name] * features[name]`. Return the total after the loop.",
    ],
    mistakes={
        "added, not multiplied | ] * f -> ] + f": """
            You add a weight to its feature. Multiply them, so that a feature of 0 has no say.""",
        "the last feature | total += -> total =": """
            Only the last feature counts. Add each share to the total, with `+=`.""",
        "the first feature |     return total ->         return total": """
            Only the first feature counts. Is your `return` inside the loop?""",
        "paired by place | weights[name] -> [*weights.values()][[*features].index(name)]": """
            You pair weights and features by their order, which may differ. Pair them by name.""",
        "over the weights | for name in features: -> for name in weights:": """
            There may be a weight for a feature that this way has not got. Loop over `features`.""",
        "an average | return total -> return total / len(features)": """
            Add the shares up, and do not divide.""",
        "each with each | weights[name] -> sum(weights.values())": """
            Every weight is multiplied by every feature. Use one loop, and one name for both.""",
    },
)
