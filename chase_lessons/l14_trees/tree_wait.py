"""Lesson 14: a leaf that takes time."""

from chase import World
from chase.course import Case, Cases, Edit, Exercise, Wrong, mistake
from chase.course.drawing import draw_modes
from chase.trees import RUNNING, SUCCESS, Brain, Node, Situation, Status
from .._handing_on import as_class
from .._kit import Any, Axes, Random, crashes_with
from ._paper import CORRIDOR, node_class


class Wait(Node):
    """RUNNING until some seconds of the game have passed, and then SUCCESS."""

    def __init__(self, seconds: float) -> None:
        super().__init__(f"wait {seconds} s")
        self.length = seconds

    def reset(self) -> None:
        self.started: float | None = None

    def tick(self, me: Situation) -> Status:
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


def run(answer: Any, case: Case) -> list[Status | None]:
    node = node_class(answer)(case.seconds)
    brain, world, answers = Brain(node), World(CORRIDOR), []
    if not node.name:
        raise Wrong("Your node has no name. Keep the starter's `super().__init__(...)` line.")
    for time in case.times:
        world.ticks = int(time * 60)
        if time == case.dropped_at:
            brain.tree.reset()
        answers.append(brain.tick(Watched(world)).status)
    return answers


def judge(case: Case, got: list[Status], right: list[Status]) -> str | None:
    for time, yours, model in zip(case.times, got, right, strict=True):
        if yours != model:
            return f"At {time} yours answers `{yours}`; it should answer `{model}`."
    return None


def draw(ax: Axes, case: Case, answers: list[Status]) -> None:
    draw_modes(ax, {"": [status.value for status in answers]}, "the clock, in seconds")
    ax.set_xticks([n + 0.5 for n in range(len(answers))], list(map(str, case.times)))


FIRST = "if self.started is None:"

EXERCISE = Exercise(
    title="A leaf that waits",
    starter='''
        class Wait(Node):
            """RUNNING until some seconds of the game have passed, and then SUCCESS."""

            def __init__(self, seconds):
                super().__init__(f"wait {seconds} s")
                self.length = seconds  # how long to wait

            def reset(self):
                self.started = None  # the time at which this wait began, once it has

            def tick(self, me):
                """Start the wait if it has not begun, and say whether it is over."""
                ...  # your code here
    ''',
    hand_on=as_class,
    hints=[
        "If `self.started is None`, this is the first tick of a wait: set it to `me.seconds`.",
        "The time waited so far is `me.seconds - self.started`. While that is less than "
        "`self.length`, return `RUNNING`.",
        "Otherwise call `self.reset()`, so that the next wait starts afresh, and return `SUCCESS`.",
    ],
    mistakes=[
        mistake("waits only once", Edit("        self.reset()\n", "")).says(
            "Your first wait is right, but the next is over at once, because `self.started` still "
            "holds the old time. Call `self.reset()` before you return `SUCCESS`."
        ),
        mistake("starts every time", Edit(FIRST, "if True:")).says(
            "Your wait never ends. Do you set `self.started` on every tick? Set it only when it is "
            "`None`."
        ),
        mistake("a moment too long", Edit("< self.length", "<= self.length")).says(
            "When exactly `self.length` seconds have passed, the wait is over."
        ),
        mistake("zero is not none", Edit(FIRST, "if not self.started:")).says(
            "A wait that starts at 0 starts again, because `not 0` is true as well as `not None`. "
            "Test `self.started is None`."
        ),
        mistake("since the game began", Edit("me.seconds - self.started", "me.seconds")).says(
            "`me.seconds` is the time since the game began. The time waited is "
            "`me.seconds - self.started`."
        ),
        mistake("fails meanwhile", Edit("return RUNNING", "return Status.FAILURE")).says(
            "A wait that is not over has not failed. It is `RUNNING`."
        ),
        mistake("the wrong way round", Edit("< self.length", ">= self.length")).says(
            "Your wait is over at once. It is `RUNNING` while the time waited is less than "
            "`self.length`, and that time is `me.seconds - self.started`."
        ),
        mistake("always two", Edit("< self.length", "< 2")).says(
            "Your wait always takes 2 seconds. Its length is in `self.length`."
        ),
        mistake("exactly on time", Edit("< self.length", "!= self.length")).says(
            "Your wait ends only if it is ticked at the very moment when its time is up. It is "
            "over at any later time too."
        ),
        mistake(
            "waits in a loop", Edit("if me.seconds", "while me.seconds", "return RUNNING", "pass")
        ).says(
            "The clock stands still during a tick, so a loop cannot wait for it. Return `RUNNING` "
            "at once; you will be ticked again later.",
            sign=crashes_with("again and again"),
        ),
        mistake("never started", Edit(FIRST, "if False:")).says(
            "`self.started` is still `None` when you calculate with it. First set it to "
            "`me.seconds`, if it is `None`.",
            sign=crashes_with("'NoneType'"),
        ),
        mistake("starts at its length", Edit("started = me.seconds", "started = self.length")).says(
            "`self.length` is how long to wait. The wait starts at the time now, `me.seconds`."
        ),
    ],
)
