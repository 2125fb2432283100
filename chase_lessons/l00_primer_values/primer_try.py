"""The primer: carrying on after an error."""

from chase.course import function


def read_lives(text: str) -> int:
    """The whole number that the text holds, or 3 if it holds none."""
    try:
        return int(text)
    except ValueError:
        return 3


EXERCISE = function(
    "Exceptions",
    read_lives,
    cases=lambda rng: ["5", "five", "", " 7 ", str(rng.randrange(10, 99))],
    hints=[
        'Run `int("five")` in a new cell. The last line of the error begins with its name.',
        "Put `return int(text)` under `try:`, and `return 3` under `except ValueError:`.",
    ],
    mistakes={
        "not caught | except ValueError -> except KeyError": """
            `int` raises a `ValueError` here, and nothing catches it. Call it under `try:`, and
            follow that with `except ValueError:`.""",
        "still text | return int(text) -> int(text)\n        return text": """
            You return the text as it came. Return the number that `int(text)` makes of it.""",
    },
)
