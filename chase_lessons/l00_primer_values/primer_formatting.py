"""The primer: numbers as text."""

from chase.course import Case, Cases, Edit, Exercise, mistake
from .._kit import Random
from .._primer import draw


def survival(name: str, ticks: int) -> str:
    """Such as "ada lasted 1.7 s". There are 60 ticks to a second."""
    return f"{name} lasted {ticks / 60:.1f} s"


def cases(rng: Random) -> Cases:
    for name, ticks in [("ada", 100), ("bot", 120), ("you", rng.randrange(6000, 9000))]:
        yield Case(f"For `{name!r}` and {ticks} ticks", name=name, ticks=ticks)


EXERCISE = Exercise(
    title="Formatting",
    starter='''
        def survival(name, ticks):
            """Such as "ada lasted 1.7 s". There are 60 ticks to a second."""
            ...  # your code here
    ''',
    draw=draw,
    hints=[
        "Return an f-string with two pairs of braces: one for the name, and one for the seconds.",
        "`{ticks / 60:.1f}` gives the seconds, with one digit after the point.",
    ],
    mistakes=[
        mistake("every digit", Edit(":.1f}", "}")).says(
            "The number has all its digits. Put `:.1f` before the closing brace, for one digit "
            "after the point."
        ),
        mistake("whole seconds", Edit("ticks / 60", "ticks // 60")).says(
            "`//` throws away the part after the point. Divide with `/`."
        ),
    ],
)
