"""The primer: first in, first out."""

from collections import deque

from chase.course import Case, Cases, Edit, Exercise, mistake
from .._kit import Any, Random
from .._primer import draw


def take_turn(queue: deque[str]) -> str:
    """Move the name at the front of the queue to its back, and return that name."""
    name = queue.popleft()
    queue.append(name)
    return name


def cases(rng: Random) -> Cases:
    names = ["blinky", "pinky", "inky", "clyde"]
    for line in [names[:3], rng.sample(names, 4)]:
        yield Case(f"The name, and the queue afterwards, for `deque({line})`", line=line)


def run(answer: Any, case: Case) -> tuple[Any, list[str]]:
    queue = deque(case.line)
    return answer(queue), list(queue)


EXERCISE = Exercise(
    title="Queues",
    starter='''
        def take_turn(queue):
            """Move the name at the front of the queue to its back, and return that name."""
            ...  # your code here
    ''',
    draw=draw,
    hints=[
        "`queue.popleft()` takes the front one off, and gives it to you. Keep it in a variable.",
        "Then `append` it, and return it.",
    ],
    mistakes=[
        mistake("the wrong end", Edit("popleft()", "pop()")).says(
            "`pop()` takes from the back, where the newest is. The front is `popleft()`."
        ),
        mistake("not put back", Edit("    queue.append(name)\n", "")).says(
            "The name has left the queue for good. `append` it before you return it."
        ),
    ],
)
