"""Lesson 14: a leaf that takes time."""

from chase import World
from chase.course import Case, Cases, Wrong, mistake
from chase.course.answers import as_class
from chase.trees import RUNNING, SUCCESS, Brain, Node, Situation, Status
from .._kit import Any, Random
from ..l13_own_game._stories import Story, story
from ._paper import CORRIDOR, node_class


class Wait(Node):
    """RUNNING until some seconds of the game have passed, and then SUCCESS."""

    def __init__(self, seconds: float) -> None:
        super().__init__(f"wait {seconds} s")
        self.length = seconds  # how long to wait

    def reset(self) -> None:
        self.started: float | None = None  # the time at which this wait began, once it has

    def tick(self, me: Situation) -> Status:
        """Start the wait if it has not begun, and say whether it is over."""
        # answer
        if self.started is None:
            self.started = me.seconds
        if me.seconds - self.started < self.length:
            return RUNNING
        self.reset()
        return SUCCESS


def asked_at(seconds: float, *times: float, dropped_at: float | None = None) -> Case:
    title = f"`Wait({seconds})` is ticked when the clock says {', '.join(map(str, times))}"
    if dropped_at:
        title += f", and is reset just before {dropped_at}"
    return Case(title, size=len(times), seconds=seconds, times=times, dropped_at=dropped_at)


def cases(rng: Random) -> Cases:
    yield asked_at(2, 10, 11, 12)
    yield asked_at(1, 0, 0.5, 1)
    yield asked_at(2, 10, 10.25, 10.5, 13)
    yield asked_at(1, 3, 4.5, 5, 5.5, 6.5)
    yield asked_at(2, 1, 2, 6, 7, 8.5, dropped_at=6)
    for _ in range(3):
        yield asked_at(rng.choice([1, 1.5]), *(n / 4 for n in sorted(rng.sample(range(1, 20), 6))))


class Watched(Situation):
    """Stops a loop that waits for the clock, which would take seconds to be stopped otherwise."""

    looks = 0

    @property
    def seconds(self) -> float:
        self.looks += 1
        if self.looks > 100:
            raise Wrong("Yours reads the clock again and again, and never answers.")
        return super().seconds


def run(answer: Any, case: Case) -> Story:
    node = node_class(answer)(case.seconds)
    brain, world, answers = Brain(node), World(CORRIDOR), []
    if not node.name:
        raise Wrong("Your node has no name. Keep the starter's `super().__init__(...)` line.")
    for time in case.times:
        world.ticks = int(time * 60)
        if time == case.dropped_at:
            brain.tree.reset()
        answers.append(str(brain.tick(Watched(world)).status))
    return {"the answer": answers}


EXERCISE = story(
    "A leaf that waits",
    Wait,
    hand_on=as_class,
    equivalents=["chase.trees:Wait.tick"],
    hints=[
        "If `self.started is None`, this is the first tick of a wait: set it to `me.seconds`.",
        "The time waited so far is `me.seconds - self.started`. While that is less than "
        "`self.length`, return `RUNNING`.",
        "Otherwise call `self.reset()`, so that the next wait starts afresh, and return `SUCCESS`.",
    ],
    mistakes={
        "waits only once |         self.reset()\n ->": """
            Your first wait is right, but the next is over at once. Does `self.started` still hold
            the old time? Call `self.reset()` before you return `SUCCESS`.""",
        "starts every time | if self.started is None: -> if True:": """
            Your wait never ends. Is `self.started` set on every tick? Set it only if `None`.""",
        "a moment too long | < self.length -> <= self.length": """
            When exactly `self.length` seconds have passed, the wait is over.""",
        "zero is not none | if self.started is None: -> if not self.started:": """
            A wait that starts at 0 starts again. `not 0` is true as well as `not None`, so test
            `self.started is None`.""",
        "since the game began | me.seconds - self.started -> me.seconds": """
            Your wait counts from the start of the game, as `me.seconds` does. The time waited is
            `me.seconds - self.started`.""",
        "fails meanwhile | return RUNNING -> return Status.FAILURE": """
            A wait that is not over has not failed. It is `RUNNING`.""",
        "the wrong way round | < self.length -> >= self.length": """
            Your wait is over at once. It is `RUNNING` while the time waited is less than
            `self.length`, and that time is `me.seconds - self.started`.""",
        "always two | < self.length -> < 2": """
            Your wait always takes 2 seconds. Its length is in `self.length`.""",
        "exactly on time | < self.length -> != self.length": """
            Your wait ends only if it is ticked at the very moment when its time is up. It is over
            at any later time too.""",
        mistake(
            "waits in a loop | if me -> while me | return RUNNING -> pass", sign="reads the"
        ): """
            The clock stands still during a tick, so a loop cannot wait for it. Return `RUNNING` at
            once; you will be ticked again later.""",
        mistake("never started | self.started is None -> False", sign="'NoneType'"): """
            You calculate with `None`. Is it `self.started`? First set that to `me.seconds`, if it
            is `None`.""",
        "starts at its length | started = me.seconds -> started = self.length": """
            `self.length` is how long to wait. The wait starts at the time now, `me.seconds`.""",
    },
)
