"""The primer: first in, first out."""

from collections import deque

from chase.course import function
from .._kit import NAMES


def take_turn(queue: deque[str]) -> str:
    """Move the name at the front of the queue to its back, and return that name."""
    name = queue.popleft()
    queue.append(name)
    return name


EXERCISE = function(
    "Queues",
    take_turn,
    cases=lambda rng: [deque(NAMES[:3]), deque(rng.sample(NAMES, 4))],
    about="The name, and the queue afterwards, for `{queue}`",
    run=lambda answer, case: (answer(case.queue), list(case.queue)),
    hints=[
        "`queue.popleft()` takes the front one off, and gives it to you. Keep it in a variable.",
        "Then `append` it, and return it.",
    ],
    mistakes={
        "the wrong end | popleft() -> pop()": """
            `pop()` takes from the back, where the newest is. The front is `popleft()`.""",
        "not put back |     queue.append(name)\n ->": """
            The name has left the queue for good. `append` it before you return it.""",
    },
)
