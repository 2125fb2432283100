"""The primer: a class that is handed over like any value."""

from chase.course import Case, Cases, Edit, Exercise, Wrong, brief, mistake
from chase.states import ChaseState
from .._kit import Any, Random
from .._primer import draw


def one_each(names: list[str], kind: type) -> dict[str, object]:
    """A dict that gives each name a new object of the class `kind`."""
    return {name: kind() for name in names}


def cases(rng: Random) -> Cases:
    for names in [["blinky", "pinky"], rng.sample(["blinky", "pinky", "inky", "clyde"], 3)]:
        yield Case(f"For `{names}` and `ChaseState`", names=names)


def run(answer: Any, case: Case) -> dict[str, str]:
    made = answer(case.names, ChaseState)
    if not isinstance(made, dict):
        raise Wrong(f"You gave {brief(made)}, which is not a dict.")
    if any(isinstance(each, type) for each in made.values()):
        raise Wrong("Your dict holds the class itself, and no object of it.")
    if len(set(map(id, made.values()))) < len(made):
        raise Wrong("The names all share one object.")
    return {name: f"a {type(each).__name__}" for name, each in made.items()}


EXERCISE = Exercise(
    title="Classes as values",
    starter='''
        def one_each(names, kind):
            """A dict that gives each name a new object of the class `kind`."""
            ...  # your code here
    ''',
    draw=draw,
    hints=[
        "`kind` is a class, so `kind()` makes an object of it.",
        "Loop over the names, and call `kind()` inside the loop, once for each.",
    ],
    mistakes=[
        mistake("never called", Edit("kind() for", "kind for")).says(
            "`kind` is the class. Call it, as `kind()`, to make an object."
        ),
        mistake(
            "called once", Edit("{name: kind() for name in names}", "dict.fromkeys(names, kind())")
        ).says(
            "`kind()` is called only once. Call it inside the loop, so that each name gets its own."
        ),
    ],
)
