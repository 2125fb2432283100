"""Lesson 14: a sequence that keeps its place."""

from chase.course import Case, Cases, Edit, mistake
from chase.trees import FAILURE, RUNNING, SUCCESS, Branch, Situation, Status
from .._kit import Random
from ._paper import Round, at_random, branch, scripted


class Routine(Branch):
    """A sequence that keeps its place: it carries on from the child that was running."""

    def reset(self) -> None:
        self.place = 0  # which child to ask next

    def tick(self, me: Situation) -> Status:
        """As a sequence, but starting from `self.place`."""
        # answer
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
    yield from at_random(rng, "SSSSRRF", 4)


AFTER_FAILURE, AT_END = "self.reset()\n                return", "self.reset()\n        return"


def one_each(case: Case, got: list[Round], right: list[Round]) -> bool:
    return all(len(each.asked) <= 1 for each in got)


PAUSE = "+= 1\n            if self.place < len(self.children): return RUNNING"


EXERCISE = branch(
    "A sequence that keeps its place",
    Routine,
    equivalents=["chase.trees:Routine.tick"],
    hints=[
        "Loop with `while self.place < len(self.children):`, and tick `self.children[self.place]`.",
        "On `RUNNING`, return it and leave `self.place` alone. On `SUCCESS`, add 1 to "
        "`self.place`, and let the loop go on.",
        "There are two ways to finish: a child fails, or the loop ends. Call `self.reset()` "
        "before you return from either.",
    ],
    mistakes={
        "forgets its place | while self -> self.reset()\n        while self": """
            You begin at the first child on every tick, as a `Sequence` does. Begin at `self.place`,
            and keep it up to date as children succeed.""",
        "stuck after a failure | self.reset()\n                return -> return": """
            After a failure you carry on from the child that failed. A routine that has failed is
            over: call `self.reset()` before you return `FAILURE`.""",
        "runs only once | self.reset()\n        return -> return": """
            Once your routine has succeeded, it does not begin again at the first child. Call
            `self.reset()` before you return `SUCCESS`.""",
        mistake("never reset", Edit(AFTER_FAILURE, "return", AT_END, "return")): """
            Your routine never goes back to its first child. Call `self.reset()` whenever it
            finishes, with `SUCCESS` or with `FAILURE`.""",
        "moves on too soon | return RUNNING -> self.place += 1; return RUNNING": """
            A child that is `RUNNING` has to be asked again. Add 1 only after a `SUCCESS`.""",
        mistake("one child a tick", Edit("+= 1", PAUSE), one_each): """
            You ask only one child on each tick. After a `SUCCESS`, go straight on to the next
            child, in a loop.""",
        mistake("waits in the loop | return RUNNING -> continue", sign="again and again"): """
            The game cannot go on while your `tick` does, so a child never changes its answer in
            there. On `RUNNING`, return at once; you will be ticked again later.""",
        mistake("past the end | self.place < len -> self.place <= len", sign="IndexError"): """
            Has `self.place` gone past the last child? Go on only while it is less than
            `len(self.children)`, and reset it at the end.""",
        mistake("the number ticked | children[self.place] -> place", sign="attribute 'tick'"): """
            A number is ticked. `self.place` is only a number: the child is
            `self.children[self.place]`.""",
    },
)
