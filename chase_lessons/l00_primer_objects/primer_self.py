"""The primer: an object that remembers."""

from chase.course import Case, Cases, Edit, Exercise, mistake
from .._kit import Any, Random
from .._primer import draw


class Countdown:
    """Counts some ticks down, and stops at 0."""

    def __init__(self, ticks: int) -> None:
        self.ticks_left = ticks

    def tick(self) -> None:
        self.ticks_left = max(self.ticks_left - 1, 0)


def cases(rng: Random) -> Cases:
    for ticks in [2, rng.randint(5, 9)]:
        yield Case(
            f"The `ticks_left` of `Countdown({ticks})`, new and after each tick", ticks=ticks
        )


def run(answer: Any, case: Case) -> list[int]:
    countdown = answer(case.ticks)
    answer(99)  # another one must make no difference
    seen = [countdown.ticks_left]
    for _ in range(3):
        countdown.tick()
        seen.append(countdown.ticks_left)
    return seen


EXERCISE = Exercise(
    title="Objects",
    starter='''
        class Countdown:
            """Counts some ticks down, and stops at 0."""

            def __init__(self, ticks):
                """Keep the number on self, as ticks_left."""
                ...  # your code here

            def tick(self):
                """Make it one less, but never less than 0."""
                ...  # your code here
    ''',
    draw=draw,
    hints=[
        "`__init__` needs one line: `self.ticks_left = ticks`.",
        "In `tick`: if `self.ticks_left` is above 0, take 1 from it.",
    ],
    mistakes=[
        mistake("below zero", Edit("max(self.ticks_left - 1, 0)", "self.ticks_left - 1")).says(
            "It goes on below 0. Take one off only while there is one to take."
        ),
        mistake("a local variable", Edit("self.ticks_left = max", "ticks_left = max")).says(
            "The number never changes. A name without `self.` is forgotten when the method ends, "
            "so assign to `self.ticks_left`."
        ),
    ],
)
