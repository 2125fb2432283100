"""The primer: a choice inside an expression, and None."""

from chase.course import Case, Cases, Edit, Exercise, mistake
from .._kit import Random
from .._primer import draw, some_cells


def steps_or_far(path: list[tuple[int, int]] | None) -> int:
    """The length of a path, or 999 if the path is None."""
    return 999 if path is None else len(path)


def cases(rng: Random) -> Cases:
    for path in [[(2, 1), (3, 1)], None, [], some_cells(rng, rng.randint(3, 5))]:
        yield Case(f"For `{path}`", path=path)


EXERCISE = Exercise(
    title="Small expressions",
    starter='''
        def steps_or_far(path):
            """The length of a path, or 999 if the path is None."""
            ...  # your code here
    ''',
    draw=draw,
    hints=[
        "The shape is `return A if TEST else B`.",
        "An empty list counts as false, just as `None` does. So the test has to be `path is None`.",
    ],
    mistakes=[
        mistake("empty taken for None", Edit("999 if path is None", "999 if not path")).says(
            "An empty list counts as false, just as `None` does, but it is a path of 0 steps. Ask "
            "`path is None`."
        ),
        mistake("None forgotten", Edit("999 if path is None else ", "")).says(
            "`None` has no length. Ask whether `path is None` before you call `len`."
        ),
    ],
)
