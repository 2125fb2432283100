"""Lesson 14: the branch that goes on for as long as its children succeed."""

from chase.trees import SUCCESS, Branch, Situation, Status
from ._paper import going_on


class Sequence(Branch):
    """This, and then this: it goes on for as long as its children succeed."""

    def tick(self, me: Situation) -> Status:
        """The first answer that is not SUCCESS, or else SUCCESS."""
        for child in self.children:
            status = child.tick(me)
            if status != SUCCESS:
                return status
        return SUCCESS


EXERCISE = going_on(
    "The sequence",
    Sequence,
    after=SUCCESS,
    equivalents=["chase.trees:Sequence.tick"],
    mistakes={
        "status as a truth | status != SUCCESS -> not status": """
            You never stop early. A status is not `True` or `False`: in an `if`, even `FAILURE`
            counts as true. Compare it with `==` or `!=`.""",
    },
)
