"""The primer: carrying on after an error."""

from chase.course import Case, Cases, Edit, Exercise, mistake
from .._kit import Random
from .._primer import draw


def read_lives(text: str) -> int:
    """The whole number that the text holds, or 3 if it holds none."""
    try:
        return int(text)
    except ValueError:
        return 3


def cases(rng: Random) -> Cases:
    for text in ["5", "five", "", " 7 ", str(rng.randrange(10, 99))]:
        yield Case(f"For `{text!r}`", text=text)


EXERCISE = Exercise(
    title="Exceptions",
    starter='''
        def read_lives(text):
            """The whole number that the text holds, or 3 if it holds none."""
            ...  # your code here
    ''',
    draw=draw,
    hints=[
        'Run `int("five")` in a new cell. The last line of the error begins with its name.',
        "Put `return int(text)` under `try:`, and `return 3` under `except ValueError:`.",
    ],
    mistakes=[
        mistake("not caught", Edit("except ValueError", "except KeyError")).says(
            "`int` raises a `ValueError` here, and nothing catches it. Call it under `try:`, and "
            "follow that with `except ValueError:`."
        ),
        mistake("still text", Edit("return int(text)", "int(text)\n        return text")).says(
            "You return the text as it came. Return the number that `int(text)` makes of it."
        ),
    ],
)
