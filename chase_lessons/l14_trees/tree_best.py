"""Lesson 14: a selector that goes by scores."""

from collections.abc import Sequence

from chase.course import Case, Cases, Edit, Exercise, mistake
from chase.trees import FAILURE, Branch, Situation, Status
from .._handing_on import as_class
from .._kit import Any, Random, crashes_with
from ._paper import ASKS_TWICE, NAMES, Round, Scripted, asks_twice, draw, judge, node_class, ticked


class Best(Branch):
    """A selector with no fixed order: it tries the highest score first."""

    def tick(self, me: Situation) -> Status:
        for option in sorted(self.children, key=lambda option: option.score(me), reverse=True):
            status = option.tick(me)
            if status != FAILURE:
                return status
        return FAILURE


class Scored(Scripted):
    def __init__(self, name: str, script: str, scores: Sequence[float]) -> None:
        super().__init__(name, script)
        self.scores = scores

    def score(self, me: Situation) -> float:
        return self.scores[me.world.ticks]


def scored(title: str, *options: tuple[str, Sequence[float]]) -> Case:
    """For each option, its answer and its score on each tick."""
    return Case(title, size=sum(len(script) for script, _ in options), options=options)


def cases(rng: Random) -> Cases:
    yield scored("B has the highest score", ("S", [0.2]), ("S", [0.9]), ("S", [0.5]))
    yield scored("The best one fails", ("S", [0.2]), ("F", [0.9]), ("S", [0.5]))
    yield scored("The best one is running", ("S", [0.2]), ("R", [0.9]))
    yield scored("They all fail", ("F", [0.2]), ("F", [0.9]))
    yield scored("A and B have the same score", ("S", [0.5]), ("S", [0.5]), ("S", [0.1]))
    yield scored("No score is above 0", ("S", [-0.5]), ("S", [0]), ("S", [-0.2]))
    yield scored("The scores change", ("SS", [0.2, 0.7]), ("SS", [0.9, 0.1]))
    yield scored("The scores change to a tie", ("SS", [0.2, 0.5]), ("SS", [0.9, 0.5]))
    for _ in range(3):
        scores = rng.sample(range(1, 10), 4)
        yield scored("Four options", *((rng.choice("SFFR"), [n / 10]) for n in scores))


def run(answer: Any, case: Case) -> list[Round]:
    options = [Scored(name, *option) for name, option in zip(NAMES, case.options, strict=False)]
    return ticked(node_class(answer)("root", options), len(options[0].script))


ORDER = "sorted(self.children, key=lambda option: option.score(me), reverse=True)"
KEY = "lambda option: option.score(me)"
EACH_CHILD = (
    "The score belongs to each child, and the key is a function that is given one child at a "
    "time: `key=lambda child: child.score(me)`."
)

EXERCISE = Exercise(
    title="The best option",
    starter='''
        class Best(Branch):
            """A selector with no fixed order: it tries the highest score first."""

            def tick(self, me):
                """As a selector, but in the order of the scores."""
                ...  # your code here
    ''',
    judge=judge,
    draw=draw,
    hand_on=as_class,
    hints=[
        "Copy the body of your `Selector`. Only the list that it loops over has to change.",
        "`sorted(things, key=..., reverse=True)` gives a new list with the highest first, and "
        "leaves equals in the order that they had.",
        "The key is `lambda option: option.score(me)`.",
    ],
    mistakes=[
        mistake("lowest first", Edit(", reverse=True", "")).says(
            "You try the lowest score first. `sorted` goes upwards unless it has `reverse=True`."
        ),
        mistake("no scores", Edit(ORDER, "self.children")).says(
            "You try the options in the order of the list, as a selector does. `sorted` returns a "
            "new list: loop over that one."
        ),
        mistake("only the best", Edit("reverse=True)", "reverse=True)[:1]")).says(
            "When the best option fails, you give up. Go on to the next best, as a selector would."
        ),
        mistake("last of equals", Edit(", reverse=True)", ")[::-1]")).says(
            "Of two equal scores you try the later first. Turning a sorted list round turns the "
            "equals round too; `reverse=True` does not."
        ),
        mistake("passes over running", Edit("!= FAILURE", "== Status.SUCCESS")).says(
            "You go past an option that is `RUNNING`. Stop for anything that is not `FAILURE`."
        ),
        mistake(
            "sorts its own list",
            Edit(
                f"for option in {ORDER}",
                f"self.children = {ORDER}\n        for option in self.children",
            ),
        ).says(
            "You change the order of `self.children`, so a tie is settled by the scores of an "
            "earlier tick. Leave it alone, and loop over a new list from `sorted`."
        ),
        mistake("asks twice", Edit("return status", "return option.tick(me)")).says(
            ASKS_TWICE, asks_twice
        ),
        mistake("no key", Edit("key=lambda option: option.score(me), ", "")).says(
            "Python cannot tell which of two nodes is the greater. Sort the options with a `key` "
            "that calls `option.score(me)`, and gives the number alone.",
            sign=lambda case, got, right: "not supported between" in got.summary,
        ),
        mistake("nobody's score", Edit(KEY, "score(me)")).says(
            EACH_CHILD, crashes_with("name 'score' is not defined")
        ),
        mistake("its own score", Edit(KEY, "self.score(me)")).says(
            EACH_CHILD, crashes_with("has no score")
        ),
        mistake("me hidden", Edit(KEY, "lambda me: me.score(me)")).says(
            f"Your lambda's `me` is a child, and hides the situation. {EACH_CHILD}",
            sign=crashes_with("has no attribute 'world'"),
        ),
    ],
)
