"""The primer: a method that reads like an attribute."""

from chase.course import Case, Cases, Edit, Exercise, Wrong, mistake
from .._kit import Any, Random
from .._primer import draw


class Clock:
    """Counts ticks, and can tell them in seconds."""

    def __init__(self) -> None:
        self.ticks = 0

    @property
    def seconds(self) -> float:
        return self.ticks / 60


def cases(rng: Random) -> Cases:
    for ticks in [90, 0, 15 * rng.randint(9, 99)]:
        yield Case(f"`clock.seconds`, after {ticks} ticks", ticks=ticks)


def run(answer: Any, case: Case) -> Any:
    clock = answer()
    clock.ticks += case.ticks
    if callable(clock.seconds):
        raise Wrong("It is a method, and not a number.")
    return clock.seconds


EXERCISE = Exercise(
    title="Decorators",
    starter='''
        class Clock:
            """Counts ticks, and can tell them in seconds."""

            def __init__(self):
                self.ticks = 0

            ...  # your property here
    ''',
    draw=draw,
    hints=[
        "Write a method `seconds(self)` that returns `self.ticks / 60`.",
        "Put `@property` on the line above its `def`, with the same indentation.",
    ],
    mistakes=[
        mistake("no decorator", Edit("    @property\n", "")).says(
            "Without `@property` on the line above its `def`, it has to be called with brackets."
        ),
        mistake("whole seconds", Edit("/ 60", "// 60")).says(
            "`//` throws away the part after the point. Divide with `/`."
        ),
    ],
)
