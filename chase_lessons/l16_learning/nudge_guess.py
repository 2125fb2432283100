"""Lesson 16: move a guess part of the way towards what was seen."""

from collections.abc import Iterator

from .._kit import Any, Random
from ._numbers import number


def nudge(guess: float, target: float, rate: float) -> float:
    """The guess, moved towards the target by the share `rate` of the gap between them."""
    return guess + rate * (target - guess)


def cases(rng: Random) -> Iterator[Any]:
    yield from [(4, 12, 0.25), (10, 0, 0.1), (0, -8, 0.5), (3, 7, 1), (3, 7, 0), (5, 5, 0.5)]
    for _ in range(5):
        yield rng.randint(-20, 20), rng.randint(-20, 20), rng.randint(1, 9) / 10


EXERCISE = number(
    "Nudge a guess",
    nudge,
    parts=lambda guess, target, rate: {"guess": guess, "target": target},
    hints=[
        "The gap is `target - guess`. It is below 0 when the guess is too high.",
        "Return the guess plus `rate` times the gap.",
    ],
    mistakes={
        "away from the target | (target - guess) -> (guess - target)": """
            Your guess moves away from the target. The gap is `target - guess`, in that order.""",
        "only the change | guess + rate -> rate": """
            That is how far the guess should move. Add it to the guess.""",
        "no gap | (target - guess) -> target": """
            You add a share of the target, so even a right guess would move. Add a share of the gap,
            `target - guess`.""",
        "no brackets | (target - guess) -> target - guess": """
            Are brackets missing? `*` is done before `-`: `rate * (target - guess)`.""",
        "always up | (target - guess) -> abs(target - guess)": """
            Your guess goes up even when the target is below it. Let the gap keep its sign.""",
        "from the wrong end | rate *  -> (1 - rate) * ": """
            You have the rate the wrong way round. At 0 the guess should stay as it is.""",
    },
)
