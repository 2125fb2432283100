"""Lesson 14: a sequence that keeps its place."""

from chase.course import Cases, Edit, Exercise, mistake
from chase.trees import FAILURE, RUNNING, SUCCESS, Branch, Situation, Status
from .._handing_on import as_class
from .._kit import Random, crashes_with
from ._paper import ASKS_TWICE, asks_twice, at_random, draw, judge, run, scripted


class Routine(Branch):
    """A sequence that keeps its place: it carries on from the child that was running."""

    def reset(self) -> None:
        self.place = 0

    def tick(self, me: Situation) -> Status:
        while self.place < len(self.children):
            status = self.children[self.place].tick(me)
            if status == RUNNING:
                return RUNNING
            if status == FAILURE:
                self.reset()
                return FAILURE
            self.place += 1
        self.reset()
        return SUCCESS


def cases(rng: Random) -> Cases:
    yield scripted("Both children succeed at once", "S", "S")
    yield scripted("A fails", "F", "S")
    yield scripted("B is running, and then succeeds", "SF", "RS")
    yield scripted("It finishes, and is ticked again", "SS", "SS")
    yield scripted("B fails, and it is ticked again", "SS", "FS")
    yield scripted("B runs, and then fails", "SSS", "RFS")
    yield scripted("B runs, and then succeeds, and all begins again", "SSS", "RSS")
    yield scripted("B runs, and then C does", "SSS", "RSS", "SRS")
    yield scripted("It is dropped on tick 2, and so is reset", "SSS", "RRR", alarm="FSF")
    for _ in range(3):
        yield at_random(rng, "SSSSRRF", 4)


AFTER_FAILURE, AT_END = "self.reset()\n                return", "self.reset()\n        return"

EXERCISE = Exercise(
    title="A sequence that keeps its place",
    starter='''
        class Routine(Branch):
            """A sequence that keeps its place: it carries on from the child that was running."""

            def reset(self):
                self.place = 0  # which child to ask next

            def tick(self, me):
                """As a sequence, but starting from `self.place`."""
                ...  # your code here
    ''',
    run=run,
    judge=judge,
    draw=draw,
    hand_on=as_class,
    hints=[
        "Loop with `while self.place < len(self.children):`, and tick `self.children[self.place]`.",
        "On `RUNNING`, return it and leave `self.place` alone. On `SUCCESS`, add 1 to "
        "`self.place`, and let the loop go on.",
        "There are two ways to finish: a child fails, or the loop ends. Call `self.reset()` before "
        "you return from either.",
    ],
    mistakes=[
        mistake(
            "forgets its place", Edit("        while", "        self.reset()\n        while")
        ).says(
            "You begin at the first child on every tick, as a `Sequence` does. Begin at "
            "`self.place`, and keep it up to date as children succeed."
        ),
        mistake("stuck after a failure", Edit(AFTER_FAILURE, "return")).says(
            "After a failure you carry on from the child that failed. A routine that has failed is "
            "over: call `self.reset()` before you return `FAILURE`."
        ),
        mistake("runs only once", Edit(AT_END, "return")).says(
            "Once your routine has succeeded, it does not begin again at the first child. Call "
            "`self.reset()` before you return `SUCCESS`."
        ),
        mistake("never reset", Edit(AFTER_FAILURE, "return", AT_END, "return")).says(
            "Your routine never goes back to its first child. Call `self.reset()` whenever it "
            "finishes, with `SUCCESS` or with `FAILURE`."
        ),
        mistake(
            "moves on too soon", Edit("return RUNNING", "self.place += 1; return RUNNING")
        ).says("A child that is `RUNNING` has to be asked again. Add 1 only after a `SUCCESS`."),
        mistake(
            "one child a tick",
            Edit(
                "self.place += 1",
                "self.place += 1\n            if self.place < len(self.children): return RUNNING",
            ),
        ).says(
            "You ask only one child on each tick. After a `SUCCESS`, go straight on to the next "
            "child, in a loop.",
            sign=lambda case, got, right: all(len(each.asked) <= 1 for each in got),
        ),
        mistake("waits in the loop", Edit("return RUNNING", "continue")).says(
            "The game cannot go on while your `tick` does, so a running child never finishes in "
            "there. Return `RUNNING` at once; you will be ticked again later.",
            sign=crashes_with("again and again"),
        ),
        mistake("past the end", Edit("self.place < len", "self.place <= len")).says(
            "`self.place` has gone past the last child. Go on only while it is less than "
            "`len(self.children)`, and reset it at the end.",
            sign=crashes_with("IndexError"),
        ),
        mistake(
            "asks twice", Edit("status == FAILURE", "self.children[self.place].tick(me) == FAILURE")
        ).says(ASKS_TWICE, asks_twice),
        mistake("the number ticked", Edit("self.children[self.place]", "self.place")).says(
            "`self.place` is only a number. The child is `self.children[self.place]`.",
            sign=crashes_with("'int' object has no attribute 'tick'"),
        ),
    ],
)
