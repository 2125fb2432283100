"""The primer: a class that is handed over like any value."""

from chase.course import Wrong, brief, function
from chase.states import ChaseState
from .._kit import NAMES, Any


def one_each(names: list[str], kind: type) -> dict[str, object]:
    """A dict that gives each name a new object of the class `kind`."""
    return {name: kind() for name in names}


def classes_in(made: Any) -> dict[str, str]:
    if not isinstance(made, dict):
        raise Wrong(f"You gave {brief(made)}, which is not a dict.")
    if any(isinstance(each, type) for each in made.values()):
        raise Wrong("Your dict holds the class itself, and no object of it.")
    if len(set(map(id, made.values()))) < len(made):
        raise Wrong("The names all share one object.")
    return {name: f"a {type(each).__name__}" for name, each in made.items()}


EXERCISE = function(
    "Classes as values",
    one_each,
    cases=lambda rng: [(NAMES[:2], ChaseState), (rng.sample(NAMES, 3), ChaseState)],
    about="For `{names}` and `ChaseState`",
    run=lambda answer, case: classes_in(answer(case.names, case.kind)),
    hints=[
        "`kind` is a class, so `kind()` makes an object of it.",
        "Loop over the names, and call `kind()` inside the loop, once for each.",
    ],
    mistakes={
        "never called | kind() for -> kind for": """
            `kind` is the class. Call it, as `kind()`, to make an object.""",
        "called once | {name: kind() for name in names} -> dict.fromkeys(names, kind())": """
            `kind()` is called only once. Call it inside the loop, so that each name gets its
            own.""",
    },
)
