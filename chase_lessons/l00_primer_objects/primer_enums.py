"""The primer: the members of an enum."""

from chase import Direction
from chase.course import Case, Cases, Edit, Exercise, mistake
from .._kit import Random
from .._primer import draw


def sideways(heading: Direction) -> list[Direction]:
    """The directions that are neither `heading` nor its opposite."""
    return [way for way in Direction if way != heading and way != heading.opposite]


def cases(rng: Random) -> Cases:
    for heading in rng.sample(list(Direction), 4):
        yield Case(f"For `Direction.{heading.name}`", heading=heading)


EXERCISE = Exercise(
    title="Enums",
    starter='''
        def sideways(heading):
            """The directions that are neither `heading` nor its opposite."""
            ...  # your code here
    ''',
    run=lambda answer, case: set(answer(case.heading)),
    draw=draw,
    hints=[
        "Loop with `for way in Direction:`, and gather those that pass in a list.",
        "A way passes if `way != heading and way != heading.opposite`.",
    ],
    mistakes=[
        mistake("or for and", Edit("heading and way", "heading or way")).says(
            "You keep all four. Every way differs from one of the two, so join the two tests with "
            "`and`, and not `or`."
        ),
        mistake("the way back kept", Edit(" and way != heading.opposite", "")).says(
            "The way back is still there. It is `heading.opposite`."
        ),
    ],
)
