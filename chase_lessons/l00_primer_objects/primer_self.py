"""The primer: an object that remembers."""

from chase.course import Case, exercise
from .._kit import Any


class Countdown:
    """Counts some ticks down, and stops at 0."""

    def __init__(self, ticks: int) -> None:
        """Keep the number on self, as ticks_left."""
        self.ticks_left = ticks

    def tick(self) -> None:
        """Make it one less, but never less than 0."""
        self.ticks_left = max(self.ticks_left - 1, 0)


def run(answer: Any, case: Case) -> list[int]:
    countdown = answer(case.ticks)
    answer(99)  # another one must make no difference
    seen = [countdown.ticks_left]
    for _ in range(3):
        countdown.tick()
        seen.append(countdown.ticks_left)
    return seen


EXERCISE = exercise(
    "Objects",
    Countdown,
    case=lambda ticks: Case(
        f"`Countdown({ticks}).ticks_left`, new and after each tick", ticks=ticks
    ),
    cases=lambda rng: [2, rng.randint(5, 9)],
    hints=[
        "`__init__` needs one line: `self.ticks_left = ticks`.",
        "In `tick`: if `self.ticks_left` is above 0, take 1 from it.",
    ],
    mistakes={
        "below zero | max(self.ticks_left - 1, 0) -> self.ticks_left - 1": """
            It goes on below 0. Take one off only while there is one to take.""",
        "a local variable | self.ticks_left = max -> ticks_left = max": """
            The number never changes. `tick` has to assign to `self.ticks_left`: a name without
            `self.` is forgotten when the method ends.""",
    },
)
