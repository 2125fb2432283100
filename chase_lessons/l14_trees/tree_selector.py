"""Lesson 14: the branch that goes on for as long as its children fail."""

from chase.trees import FAILURE, Branch, Situation, Status
from ._paper import going_on


class Selector(Branch):
    """This, or else this: it goes on for as long as its children fail."""

    def tick(self, me: Situation) -> Status:
        """The first answer that is not FAILURE, or else FAILURE."""
        for child in self.children:
            status = child.tick(me)
            if status != FAILURE:
                return status
        return FAILURE


EXERCISE = going_on(
    "The selector",
    Selector,
    after=FAILURE,
    equivalents=["chase.trees:Selector.tick"],
    mistakes={
        "status as a truth | != FAILURE -> | return status -> return Status.SUCCESS": """
            You take the first child's answer for a success, whatever it is. A status is not `True`
            or `False`: in an `if`, even `FAILURE` counts as true. Compare it with `==` or `!=`.""",
    },
)
