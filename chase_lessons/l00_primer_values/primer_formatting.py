"""The primer: numbers as text."""

from chase.course import function


def survival(name: str, ticks: int) -> str:
    """Such as "ada lasted 1.7 s". There are 60 ticks to a second."""
    return f"{name} lasted {ticks / 60:.1f} s"


EXERCISE = function(
    "Formatting",
    survival,
    cases=lambda rng: [("ada", 100), ("bot", 120), ("you", rng.randrange(6000, 9000))],
    hints=[
        "Return an f-string with two pairs of braces: one for the name, and one for the seconds.",
        "`{ticks / 60:.1f}` gives the seconds, with one digit after the point.",
    ],
    mistakes={
        "every digit | :.1f} -> }": """
            The number has all its digits. Put `:.1f` before the closing brace, for one digit after
            the point.""",
        "whole seconds | ticks / 60 -> ticks // 60": """
            `//` throws away the part after the point. Divide with `/`.""",
    },
)
