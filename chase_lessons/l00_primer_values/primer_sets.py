"""The primer: taking one set from another."""

from chase.course import function
from .._kit import some_cells


def dots_left(dots: set[tuple[int, int]], path: list[tuple[int, int]]) -> set[tuple[int, int]]:
    """A new set, of the dots that the path does not cross."""
    return dots - set(path)


EXERCISE = function(
    "Sets",
    dots_left,
    cases=[({(1, 1), (2, 1), (3, 1)}, [(3, 2), (3, 1), (3, 2)])],
    generated=lambda rng: [(set(some_cells(rng, 6)), some_cells(rng, 6))],
    hints=[
        "`a - b` is a new set, of what is in `a` and not in `b`. Both have to be sets.",
        "`path` is a list. `set(path)` makes a set of it.",
    ],
    mistakes={
        "a list taken from a set | set(path) -> path": """
            `-` needs a set on both sides, and `path` is a list. `set(path)` makes a set of it.""",
        "the eaten ones | dots - set -> dots & set": """
            Those are the dots that the path does cross. `&` keeps what is in both; `-` takes
            away.""",
        "the wrong way round | dots - set(path) -> set(path) - dots": """
            That is the path without the dots. Start from `dots`, and take the path away.""",
    },
)
