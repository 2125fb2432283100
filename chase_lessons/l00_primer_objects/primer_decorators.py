"""The primer: a method that reads like an attribute."""

from chase.course import Case, Wrong, exercise
from .._kit import Any


class Clock:
    """Counts ticks, and can tell them in seconds."""

    def __init__(self) -> None:
        self.ticks = 0

    # answer: your property here
    @property
    def seconds(self) -> float:
        return self.ticks / 60


def run(answer: Any, case: Case) -> Any:
    clock = answer()
    clock.ticks += case.ticks
    if callable(clock.seconds):
        raise Wrong("It is a method, and not a number.")
    return clock.seconds


EXERCISE = exercise(
    "Decorators",
    Clock,
    case=lambda ticks: Case(f"`clock.seconds`, after {ticks} ticks", ticks=ticks),
    cases=lambda rng: [90, 0, 15 * rng.randint(9, 99)],
    hints=[
        "Write a method `seconds(self)` that returns `self.ticks / 60`.",
        "Put `@property` on the line above its `def`, with the same indentation.",
    ],
    mistakes={
        "no decorator |     @property\n ->": """
            Without `@property` on the line above its `def`, it has to be called with brackets.""",
        "whole seconds | / 60 -> // 60": """
            `//` throws away the part after the point. Divide with `/`.""",
    },
)
