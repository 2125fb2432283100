"""The primer: taking one set from another."""

from chase.course import Case, Cases, Edit, Exercise, Wrong, mistake
from .._kit import Any, Random
from .._primer import draw, some_cells


def dots_left(dots: set[tuple[int, int]], path: list[tuple[int, int]]) -> set[tuple[int, int]]:
    """A new set, of the dots that the path does not cross."""
    return dots - set(path)


def cases(rng: Random) -> Cases:
    picked = ([(1, 1), (2, 1), (3, 1)], [(3, 2), (3, 1), (3, 2)])
    for dots, path in [picked, (some_cells(rng, 6), some_cells(rng, 6))]:
        yield Case(f"With the path `{path}`", dots=set(dots), path=list(path))


def run(answer: Any, case: Case) -> Any:
    dots = set(case.dots)
    left = answer(dots, case.path)
    if dots != case.dots:
        raise Wrong("You changed the set `dots` itself, and whoever gave it to you still needs it.")
    return left


EXERCISE = Exercise(
    title="Sets",
    starter='''
        def dots_left(dots, path):
            """A new set, of the dots that the path does not cross."""
            ...  # your code here
    ''',
    draw=draw,
    hints=[
        "`a - b` is a new set, of what is in `a` and not in `b`. Both have to be sets.",
        "`path` is a list. `set(path)` makes a set of it.",
    ],
    mistakes=[
        mistake("a list taken from a set", Edit("set(path)", "path")).says(
            "`-` needs a set on both sides, and `path` is a list. `set(path)` makes a set of it."
        ),
        mistake("the eaten ones", Edit("dots - set", "dots & set")).says(
            "Those are the dots that the path does cross. `&` keeps what is in both; `-` takes "
            "away."
        ),
        mistake("the wrong way round", Edit("dots - set(path)", "set(path) - dots")).says(
            "That is the path without the dots. Start from `dots`, and take the path away."
        ),
    ],
)
