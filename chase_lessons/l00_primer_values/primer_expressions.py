"""The primer: a choice inside an expression, and None."""

from chase.course import function
from .._kit import some_cells


def steps_or_far(path: list[tuple[int, int]] | None) -> int:
    """The length of a path, or 999 if the path is None."""
    return 999 if path is None else len(path)


EXERCISE = function(
    "Small expressions",
    steps_or_far,
    cases=lambda rng: [[(2, 1), (3, 1)], None, [], some_cells(rng, rng.randint(3, 5))],
    hints=[
        "The shape is `return A if TEST else B`.",
        "An empty list counts as false, just as `None` does. So the test has to be `path is None`.",
    ],
    mistakes={
        "empty taken for None | 999 if path is None -> 999 if not path": """
            An empty list counts as false, just as `None` does, but it is a path of 0 steps. Ask
            `path is None`.""",
        "None forgotten | 999 if path is None else  ->": """
            `None` has no length. Ask whether `path is None` before you call `len`.""",
    },
)
