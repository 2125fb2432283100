"""Lesson 14: a selector that goes by scores."""

from chase.course import Cases, Edit, mistake
from chase.trees import FAILURE, Branch, Situation, Status
from .._kit import Random
from ._paper import branch, scripted


class Best(Branch):
    """A selector with no fixed order: it tries the highest score first."""

    def tick(self, me: Situation) -> Status:
        """As a selector, but in the order of the scores."""
        for option in sorted(self.children, key=lambda option: option.score(me), reverse=True):
            status = option.tick(me)
            if status != FAILURE:
                return status
        return FAILURE


def cases(rng: Random) -> Cases:
    yield scripted("B has the highest score", ("S", [0.2]), ("S", [0.9]), ("S", [0.5]))
    yield scripted("The best one fails", ("S", [0.2]), ("F", [0.9]), ("S", [0.5]))
    yield scripted("The best one is running", ("S", [0.2]), ("R", [0.9]))
    yield scripted("They all fail", ("F", [0.2]), ("F", [0.9]))
    yield scripted("A and B have the same score", ("S", [0.5]), ("S", [0.5]), ("S", [0.1]))
    yield scripted("No score is above 0", ("S", [-0.5]), ("S", [0]), ("S", [-0.2]))
    yield scripted("The scores change", ("SS", [0.2, 0.7]), ("SS", [0.9, 0.1]))
    yield scripted("The scores change to a tie", ("SS", [0.2, 0.5]), ("SS", [0.9, 0.5]))
    for _ in range(3):
        scores = rng.sample(range(1, 10), 4)
        yield scripted("Four options", *((rng.choice("SFFR"), [n / 10]) for n in scores))


EACH_CHILD = """The score belongs to each child, and the key is a function that is given one child
    at a time: `key=lambda child: child.score(me)`."""


IN_PLACE = Edit("sorted(self.children,", "self.children.sort(", "True)", "True) or self.children")


EXERCISE = branch(
    "The best option",
    Best,
    equivalents=["chase.trees:Best.tick"],
    hints=[
        "Copy the body of your `Selector`. Only the list that it loops over has to change.",
        "`sorted(things, key=..., reverse=True)` gives a new list with the highest first, and "
        "leaves equals in the order that they had.",
        "The key is `lambda option: option.score(me)`.",
    ],
    mistakes={
        "lowest first | , reverse=True ->": """
            You try the lowest score first. `sorted` goes upwards unless it has `reverse=True`.""",
        "no scores | key=lambda option: option.score(me) -> key=lambda option: 0": """
            You try the options in the order of the list, as a selector does. `sorted` returns a new
            list: loop over that one.""",
        "only the best | reverse=True) -> reverse=True)[:1]": """
            When the best option fails, you give up. Go on to the next best.""",
        "last of equals | , reverse=True) -> )[::-1]": """
            Of two equal scores you try the later first. Turning a sorted list round turns the
            equals round too; `reverse=True` does not.""",
        "passes over running | != FAILURE -> == Status.SUCCESS": """
            You go past an option that is `RUNNING`. Stop for anything that is not `FAILURE`.""",
        mistake("sorts its own list", IN_PLACE): """
            A tie is settled by the scores of an earlier tick. Do you change the order of
            `self.children`? Leave it alone, and loop over a new list from `sorted`.""",
        mistake("no key | lambda option: option.score(me) -> None", sign="not supported"): """
            Python cannot tell which of two such things is the greater. Sort the options with a
            `key` that calls `option.score(me)`, and gives the number alone.""",
        mistake("nobody's score | option.score -> score", sign="name 'score' is not"): EACH_CHILD,
        mistake("its own score | option.score -> self.score", sign="has no score"): EACH_CHILD,
        mistake("me hidden | option: option -> me: me", sign="has no attribute 'world'"): """
            A child is used where the situation belongs. Is your lambda's own name `me`? The key is
            given one child at a time: `key=lambda child: child.score(me)`.""",
    },
)
