"""Lesson 14: the branch that goes on for as long as its children fail."""

from chase.course import Cases, Edit, Exercise, mistake
from chase.trees import FAILURE, Branch, Situation, Status
from .._handing_on import as_class
from .._kit import Random, crashes_with
from ._paper import (
    ALWAYS_TRUE,
    ASKS_TWICE,
    asks_twice,
    at_random,
    draw,
    first_only,
    judge,
    run,
    scripted,
)


class Selector(Branch):
    """This, or else this: it goes on for as long as its children fail."""

    def tick(self, me: Situation) -> Status:
        for child in self.children:
            status = child.tick(me)
            if status != FAILURE:
                return status
        return FAILURE


def cases(rng: Random) -> Cases:
    yield scripted("Both children fail", "F", "F")
    yield scripted("A answers `SUCCESS`", "S", "F")
    yield scripted("B answers `SUCCESS`", "F", "S", "F")
    yield scripted("B answers `RUNNING`", "F", "R", "F")
    yield scripted("The answers change between two ticks", "FS", "RF")
    yield scripted("No children at all")
    for _ in range(3):
        yield at_random(rng, "FFFSR", 2)


TEST, STOP, END = "status != FAILURE", "return status", "        return FAILURE"

EXERCISE = Exercise(
    title="The selector",
    starter='''
        class Selector(Branch):
            """This, or else this: it goes on for as long as its children fail."""

            def tick(self, me):
                """The first answer that is not FAILURE, or else FAILURE."""
                ...  # your code here
    ''',
    run=run,
    judge=judge,
    draw=draw,
    hand_on=as_class,
    hints=[
        "Loop over `self.children`. Ask each one once, with `status = child.tick(me)`.",
        "Inside the loop, if `status` is anything but `FAILURE`, return it at once.",
        "After the loop, and not inside it, return `FAILURE`.",
    ],
    mistakes=[
        mistake("first child only", Edit(TEST, "True")).says(
            "You return after the first child, whatever it says. After a `FAILURE` the loop has to "
            "go on, so `return FAILURE` belongs after the loop, not inside it. Or do you test "
            "`if status:`? Even `FAILURE` counts as true there, so compare it with `!=`.",
            sign=first_only,
        ),
        mistake("passes over running", Edit(TEST, "status == Status.SUCCESS")).says(
            "You stop only for `SUCCESS`, and go straight past a child that is `RUNNING`. "
            "Stop for anything that is not `FAILURE`, and return that child's own answer."
        ),
        mistake("running is lost", Edit(STOP, "return Status.SUCCESS")).says(
            "You stop in the right place, but always with `SUCCESS`. "
            "Return the child's own answer, which may be `RUNNING`."
        ),
        mistake("asks twice", Edit(STOP, "return child.tick(me)")).says(ASKS_TWICE, asks_twice),
        mistake(
            "asks them all",
            Edit(
                "child in self.children:\n            status = child.tick(me)",
                "status in [child.tick(me) for child in self.children]:",
            ),
        ).says(
            "You ask every child, even when the answer is settled. The later ones may be actions, "
            "which must not happen then. Return from inside the loop.",
            sign=lambda case, got, right: (
                all(len(r.asked) == len(case.scripts) for r in got)
                and [r.status for r in got] == [r.status for r in right]
            ),
        ),
        mistake(
            "the other branch",
            Edit(TEST, "status != Status.SUCCESS", END, "        return Status.SUCCESS"),
        ).says(
            "That is a sequence: it goes on after a `SUCCESS`. "
            "A selector goes on after a `FAILURE`."
        ),
        mistake("status as a truth", Edit(TEST, "status", STOP, "return Status.SUCCESS")).says(
            f"You take the first child's answer for a success, whatever it is. {ALWAYS_TRUE}"
        ),
        mistake("nothing at the end", Edit(END, "        return None")).says(
            "When all the children fail, your loop ends and nothing is returned. "
            "Return `FAILURE` there."
        ),
        mistake("wrong at the end", Edit(END, "        return Status.SUCCESS")).says(
            "If the loop gets to its end, no child has stopped it, and the answer is `FAILURE`."
        ),
        mistake("the last answer", Edit(END, "        return status")).says(
            "With no children the loop never runs, so there is no last answer. After the loop, "
            "return `FAILURE` itself."
        ),
        mistake("true or false", Edit(END, "        return True")).says(
            "A node answers `SUCCESS` or `FAILURE`, and not `True` or `False`.",
            sign=lambda case, got, right: (
                "returned True" in got.summary or "returned False" in got.summary
            ),
        ),
        mistake("no me", Edit("child.tick(me)", "child.tick()")).says(
            "A child needs the situation too. Hand it on, with `child.tick(me)`.",
            sign=crashes_with("argument: 'me'"),
        ),
        mistake("the child itself", Edit("child.tick(me)", "child")).says(
            "A child is a node, and not an answer. Get its answer with `child.tick(me)`.",
            sign=lambda case, got, right: (
                crashes_with("returned <")(case, got, right)
                if hasattr(got, "summary")
                else not got[0].asked
            ),
        ),
    ],
)
