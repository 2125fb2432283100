"""Trees on paper: a student's branch over leaves whose answers are written down beforehand."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from matplotlib.axes import Axes

from chase import Maze, World
from chase.course import Case, Wrong
from chase.trees import FAILURE, RUNNING, SUCCESS, Brain, Node, Selector, Situation, Status, Trace
from chase.view import plot_tree
from .._kit import Random

LETTERS = {"S": SUCCESS, "F": FAILURE, "R": RUNNING}
NAMES = "ABCDEF"
CORRIDOR = Maze.parse("#####\n#P..#\n#####")


class Scripted(Node):
    """Gives the answer that its script has for this tick of the world."""

    def __init__(self, name: str, script: str) -> None:
        super().__init__(name)
        self.script, self.times_asked = script, 0

    def tick(self, me: Situation) -> Status:
        if not isinstance(me, Situation):
            raise Wrong("A child has to be given the same `me` that you were: `child.tick(me)`.")
        self.times_asked += 1
        if self.times_asked > 100:
            raise Wrong(f"Yours asks {self.name} again and again, and never answers.")
        return LETTERS[self.script[me.world.ticks]]


@dataclass(frozen=True)
class Round:
    """One tick of the student's branch."""

    asked: str
    status: Status | None
    trace: Trace = field(compare=False)

    def __str__(self) -> str:
        return f"asks {', '.join(self.asked) or 'nobody'} and answers `{self.status}`"


def scripted(title: str, *scripts: str, alarm: str = "") -> Case:
    """A script for each child, with a letter for each tick. At an S, `alarm` takes over."""
    size = sum(map(len, scripts)) + len(alarm) or 99  # no children: show it last
    return Case(title, size=size, scripts=scripts, alarm=alarm)


def at_random(rng: Random, letters: str, ticks: int) -> Case:
    scripts = ["".join(rng.choices(letters, k=ticks)) for _ in range(4)]
    return scripted(f"Four children, ticked {ticks} times", *scripts)


def node_class(answer: Any) -> Any:
    kind = answer if isinstance(answer, type) else type(answer)
    if not issubclass(kind, Node):
        raise Wrong("The answer has to be a class. Keep the starter's first line as it came.")
    if kind.tick is Node.tick:
        raise Wrong("Your class has no method called `tick`. Look at its spelling and its indent.")
    return kind


def ticked(tree: Node, ticks: int, alarm: str = "") -> list[Round]:
    """Tick a branch so many times. A twin is ticked too, to show up a memory that they share."""
    root = Selector("root", [Scripted("alarm", alarm or "F" * ticks), tree])
    brain, twin, world, rounds = Brain(root), Brain(root), World(CORRIDOR), []
    for tick in range(ticks):
        world.ticks = tick
        trace, other = (each.tick(Situation(world)).children[1] for each in (brain, twin))
        if len(trace.children) != len(tree.children):
            raise Wrong("Your `tick` takes children out of `self.children`. Leave the list whole.")
        if (other.asked, other.status) != (trace.asked, trace.status):
            raise Wrong(
                "Two copies of your node, asked the same, answer differently. They share a memory, "
                "in a global or on the class. Keep it on `self`."
            )
        asked = "".join(trace.children[place].name for place in trace.asked)
        rounds.append(Round(asked, trace.status, trace))
    return rounds


def run(answer: Any, case: Case) -> list[Round]:
    children = [Scripted(name, script) for name, script in zip(NAMES, case.scripts, strict=False)]
    ticks = len(case.scripts[0]) if children else 1
    return ticked(node_class(answer)("root", children), ticks, case.alarm)


def judge(case: Case, got: Sequence[Round], right: Sequence[Round]) -> str | None:
    for number, (yours, model) in enumerate(zip(got, right, strict=True)):
        if yours != model:
            when = f"On tick {number + 1} yours" if len(right) > 1 else "Yours"
            return f"{when} {yours}. A right one {model}."
    return None


def draw(ax: Axes, case: Case, rounds: Sequence[Round]) -> None:
    """Each tick in turn, from the top down."""
    ax.set_axis_off()
    share = 1 / len(rounds)
    for number, each in enumerate(rounds, 1):
        trace = replace(each.trace, name=f"tick {number}")
        plot_tree(trace, ax=ax.inset_axes((0, 1 - number * share, 1, share)))


def first_only(case: Case, got: Sequence[Round], right: Sequence[Round]) -> bool:
    return not case.scripts or all(each.asked == "A" for each in got)


def asks_twice(case: Case, got: Sequence[Round], right: Sequence[Round]) -> bool:
    return any(len(set(each.asked)) < len(each.asked) for each in got)


ASKS_TWICE = (
    "You tick a child more than once, and an action that is ticked twice acts twice. Keep its "
    "answer, with `status = child.tick(me)`, and look at `status` from then on."
)
ALWAYS_TRUE = (
    "A status is not `True` or `False`: in an `if`, even `FAILURE` counts as true. Compare it "
    "with `==` or `!=`."
)
