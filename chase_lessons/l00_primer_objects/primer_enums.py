"""The primer: the members of an enum."""

from chase import Direction
from chase.course import function


def sideways(heading: Direction) -> list[Direction]:
    """The directions that are neither `heading` nor its opposite."""
    return [way for way in Direction if way != heading and way != heading.opposite]


EXERCISE = function(
    "Enums",
    sideways,
    run=lambda answer, case: set(answer(case.heading)),
    cases=lambda rng: rng.sample(list(Direction), 4),
    about="For `Direction.{heading.name}`",
    hints=[
        "Loop with `for way in Direction:`, and gather those that pass in a list.",
        "A way passes if `way != heading and way != heading.opposite`.",
    ],
    mistakes={
        "or for and | heading and way -> heading or way": """
            You keep all four. Every way differs from one of the two, so a way has to pass both
            tests: `and`, and not `or`.""",
        "the way back kept |  and way != heading.opposite ->": """
            The way back is still there. It is `heading.opposite`.""",
    },
)
