"""The kind for a branch, which is ticked over leaves whose answers are written down beforehand."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from chase import Maze, World
from chase.course import Case, Cases, Edit, Exercise, Wrong, kind, mistake
from chase.course.answers import as_class
from chase.trees import FAILURE, RUNNING, SUCCESS, Brain, Branch, Node, Situation, Status, Trace
from chase.view import plot_tree
from .._kit import Any, Axes, Random
from .._signs import crash

LETTERS = {"S": SUCCESS, "F": FAILURE, "R": RUNNING}
CORRIDOR = Maze.parse("#####\n#P..#\n#####")


class Scripted(Node):
    """Gives the answer, and the score, that its script has for this tick of the world."""

    def __init__(self, name: str, script: str, scores: Sequence[float] = ()) -> None:
        super().__init__(name)
        self.script, self.scores, self.times_asked = script, scores, 0

    def score(self, me: Situation) -> float:
        return self.scores[me.world.ticks]

    def tick(self, me: Situation) -> Status:
        if not isinstance(me, Situation):
            raise Wrong("A child has to be given the same `me` that you were: `child.tick(me)`.")
        self.times_asked += 1
        if self.times_asked > 100:
            raise Wrong(f"Yours asks {self.name} again and again, and never answers.")
        return LETTERS[self.script[me.world.ticks]]


class Alarmed(Branch):
    """Drops the student's branch on a tick when the alarm goes off."""

    def tick(self, me: Situation) -> Status:
        alarm, branch = self.children
        return SUCCESS if alarm.tick(me) is SUCCESS else branch.tick(me)


@dataclass(frozen=True)
class Round:
    """One tick of the student's branch."""

    asked: str
    status: Status | None
    trace: Trace = field(compare=False)

    def __str__(self) -> str:
        return f"asks {', '.join(self.asked) or 'nobody'} and answers `{self.status}`"


def scripted(title: str, *scripts: Any, alarm: str = "") -> Case:
    """For each child a letter for each tick, or those and its scores. An S sets `alarm` off."""
    children = [(each,) if isinstance(each, str) else each for each in scripts]
    size = sum(len(child[0]) for child in children) + len(alarm) or 99  # no children: show it last
    return Case(title, size=size, children=children, alarm=alarm)


def at_random(rng: Random, letters: str, ticks: int) -> Cases:
    for _ in range(3):
        scripts = ["".join(rng.choices(letters, k=ticks)) for _ in range(4)]
        yield scripted(f"Four children, ticked {ticks} times", *scripts)


def node_class(answer: Any) -> Any:
    if not issubclass(made := as_class(answer), Node):
        raise Wrong("The answer has to be a class. Keep the starter's first line as it came.")
    if made.tick is Node.tick:
        raise Wrong("Your class has no method called `tick`. Look at its spelling and its indent.")
    return made


def _run(answer: Any, case: Case) -> list[Round]:
    """A twin is ticked too, to show up a memory that they share."""
    children = [Scripted(name, *each) for name, each in zip("ABCD", case.children, strict=False)]
    ticks = len(children[0].script) if children else 1
    tree = node_class(answer)("root", children)
    root = Alarmed("root", [Scripted("alarm", case.alarm or "F" * ticks), tree])
    brain, twin, world, rounds = Brain(root), Brain(root), World(CORRIDOR), []
    for tick in range(ticks):
        world.ticks = tick
        trace, other = (each.tick(Situation(world)).children[1] for each in (brain, twin))
        if len(trace.children) != len(tree.children):
            raise Wrong("Your `tick` takes children out of `self.children`. Leave the list whole.")
        if (other.asked, other.status) != (trace.asked, trace.status):
            raise Wrong(
                "Two copies of your node, asked the same, answer differently. Do they share a "
                "memory, in a global or on the class? Keep it on `self`."
            )
        asked = "".join(trace.children[place].name for place in trace.asked)
        rounds.append(Round(asked, trace.status, trace))
    return rounds


def _judge(case: Case, got: list[Round], right: list[Round]) -> str | None:
    for number, (yours, model) in enumerate(zip(got, right, strict=True), 1):
        if yours != model:
            when = f"On tick {number} yours" if len(right) > 1 else "Yours"
            return f"{when} {yours}. A right one {model}."
    return None


def _draw(ax: Axes, case: Case, rounds: list[Round]) -> None:
    """Each tick in turn, from the top down."""
    ax.set_axis_off()
    share = 1 / len(rounds)
    for number, each in enumerate(rounds, 1):
        trace = replace(each.trace, name=f"tick {number}")
        plot_tree(trace, ax=ax.inset_axes((0, 1 - number * share, 1, share)))


def _first_only(case: Case, got: list[Round], right: list[Round]) -> bool:
    return not case.children or all(each.asked == "A" for each in got)


def _asks_twice(case: Case, got: list[Round], right: list[Round]) -> bool:
    return any(len(set(each.asked)) < len(each.asked) for each in got)


def _asks_all(case: Case, got: list[Round], right: list[Round]) -> bool:
    same_answers = [each.status for each in got] == [each.status for each in right]
    return same_answers and all(len(each.asked) == len(case.children) for each in got)


def _asks_none(case: Case, got: Any, right: list[Round]) -> bool:
    return "returned <" in got.summary if hasattr(got, "summary") else not got[0].asked


_says_yes_or_no = crash("returned True", "returned False")
ASKS_TWICE = {
    mistake("asks twice | status =  -> for _ in range(2): status = ", sign=_asks_twice): """
        You tick a child more than once, and an action that is ticked twice acts twice. Keep its
        answer, with `status = child.tick(me)`, and look at `status` from then on."""
}
branch = kind(run=_run, judge=_judge, draw=_draw, hand_on=as_class, mistakes=ASKS_TWICE)


def going_on(title: str, answer: type, *, after: Status, **given: Any) -> Exercise:
    """A sequence or a selector. Each is the other with SUCCESS and FAILURE changed round."""
    go, stop = ("SUCCESS", "FAILURE") if after is SUCCESS else ("FAILURE", "SUCCESS")
    this, other = ("sequence", "selector") if after is SUCCESS else ("selector", "sequence")
    g, s = go[0], stop[0]

    def cases(rng: Random) -> Cases:
        yield scripted(f"Both children answer `{go}`", g, g)
        yield scripted(f"A answers `{stop}`", s, g)
        yield scripted(f"B answers `{stop}`", g, s, g)
        yield scripted("B answers `RUNNING`", g, "R", g)
        yield scripted("The answers change between two ticks", g + s, "R" + g)
        yield scripted("No children at all")
        yield from at_random(rng, g * 3 + s + "R", 2)

    hints = [
        "Loop over `self.children`. Ask each one once, with `status = child.tick(me)`.",
        f"Inside the loop, if `status` is anything but `{go}`, return it at once.",
        f"After the loop, and not inside it, return `{go}`.",
    ]
    every = Edit(
        "child in self.children",
        "status in [c.tick(me) for c in self.children]",
        "status = child.tick(me)",
        "pass",
    )
    mistakes = given.pop("mistakes") | {
        mistake(f"first child only | status != {go} -> True", sign=_first_only): f"""
            You return after the first child, whatever it says. After a `{go}` the loop has to go
            on, so `return {go}` belongs after the loop. Or do you test `if status:`? Even
            `FAILURE` counts as true there, so compare it with `!=`.""",
        f"passes over running | != {go} -> == Status.{stop}": f"""
            You stop only for `{stop}`, and go straight past a child that is `RUNNING`. Stop for
            anything that is not `{go}`, and return that child's own answer.""",
        f"running is lost | return status -> return Status.{stop}": f"""
            You stop in the right place, but always with `{stop}`. Return the child's own answer,
            which may be `RUNNING`.""",
        mistake("asks them all", every, _asks_all): """
            You ask every child, even when the answer is settled. The later ones may be actions,
            which must not happen then. Return from inside the loop.""",
        f"the other branch | for child -> {go} = Status.{stop}\n        for child": f"""
            That is a {other}: it goes on after a `{stop}`. A {this} goes on after a `{go}`.""",
        f"nothing at the end | return {go} -> return None": f"""
            When all the children answer `{go}`, you give nothing. Return `{go}` after the loop.""",
        f"wrong at the end | return {go} -> return Status.{stop}": f"""
            If the loop gets to its end, no child has stopped it, and the answer is `{go}`.""",
        f"the last answer | return {go} -> return status": f"""
            With no children there is no last answer. After the loop, return `{go}` itself.""",
        mistake(f"true or false | return {go} -> return True", sign=_says_yes_or_no): """
            A node answers `SUCCESS` or `FAILURE`, and not `True` or `False`.""",
        mistake("no me | child.tick(me) -> child.tick()", sign="argument: 'me'"): """
            A child needs the situation too. Hand it on, with `child.tick(me)`.""",
        mistake("the child itself | child.tick(me) -> child", sign=_asks_none): """
            A child is a node, and not an answer. Get its answer with `child.tick(me)`.""",
    }
    return branch(title, answer, cases=cases, hints=hints, mistakes=mistakes, **given)
