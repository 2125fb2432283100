"""Lesson 04: the three lines at the centre of the State pattern."""

from collections.abc import Sequence

from chase import Maze, World
from chase.course import Case, Cases, Edit, Wrong, brief, function, mistake
from chase.course.drawing import draw_text
from chase.ghost import Ghost
from chase.states import GhostState
from .._kit import Any, Axes, Random


def change_state(ghost: Ghost, new_state: GhostState) -> None:
    """Take the ghost out of its state, and put it into a new one."""
    ghost.state.exit(ghost)
    ghost.state = new_state
    ghost.state.enter(ghost)


class Witness(GhostState):
    """Writes down each call, and which state the ghost was in. It may hand on as it is entered."""

    def __init__(self, names: Sequence[str], log: list[str]) -> None:
        self.name, *self.onward = names
        self.log = log

    def enter(self, ghost: Ghost) -> None:
        self.write("enter", ghost)
        if self.onward:
            ghost.change_state(Witness(self.onward, self.log))

    def exit(self, ghost: Ghost) -> None:
        self.write("exit", ghost)

    def write(self, call: str, ghost: Ghost) -> None:
        if not isinstance(ghost, Ghost):
            raise Wrong(f"You passed {brief(ghost)} to `{call}`, which needs the ghost.")
        other = "" if ghost.state is self else f" while the ghost is in {ghost.state.name}"
        self.log.append(f"{self.name}.{call}{other}")


def cases(rng: Random) -> Cases:
    yield Case("From chase to frightened", size=1, changes=[["frightened"]])
    yield Case("From chase to a new chase", size=2, changes=[["chase"]])
    title = "From chase to eaten, whose `enter` changes straight on to home"
    yield Case(title, size=3, changes=[["eaten", "home"]])
    names = rng.choices(["scatter", "chase", "frightened", "eaten"], k=4)
    yield Case(f"From chase to {', then '.join(names)}", size=4, changes=[[name] for name in names])


def run(answer: Any, case: Case) -> list[str]:
    class Changing(Ghost):
        def change_state(self, state: GhostState) -> None:
            answer(self, state)

    log: list[str] = []
    ghost = Changing(World(Maze.parse("#######\n#P...b#\n#######")), "blinky")
    ghost.state = Witness(["chase"], log)
    for names in case.changes:
        ghost.change_state(Witness(names, log))
    return [*log, f"the ghost ends in {ghost.state.name}"]


def judge(case: Case, got: list[str], right: list[str]) -> str | None:
    if got == right:
        return None
    return f"What happened: {'; '.join(got)}. What should have: {'; '.join(right)}."


def draw(ax: Axes, case: Case, log: list[str]) -> None:
    draw_text(ax, "\n".join(f"{n}. {line}" for n, line in enumerate(log, 1)))


EXIT, SWAP = "    ghost.state.exit(ghost)\n", "    ghost.state = new_state\n"
ENTER = "    ghost.state.enter(ghost)"
EXIT_LAST = Edit(EXIT, "    old = ghost.state\n", ENTER, ENTER + "; old.exit(ghost)")


def enters_first(case: Case, got: list[str], right: list[str]) -> bool:
    return ".enter" in got[0] and any(".exit" in line for line in got)


EXERCISE = function(
    "Changing state",
    change_state,
    equivalents=["chase.ghost:Ghost.change_state"],
    hints=[
        "Three things happen: an `enter`, an `exit`, and an assignment to `ghost.state`. Which "
        "state gets which call? Both calls take the ghost.",
        "Leave one room before you walk into the next: the old state's `exit`, then the "
        "assignment, then the new state's `enter`.",
    ],
    mistakes={
        mistake("exit and enter in the wrong order", EXIT_LAST, enters_first): """
            You enter the new state before you leave the old. If both use the same thing, such as
            the siren, the old state's `exit` undoes what the new `enter` has just set up.""",
        mistake("the new state exits", Edit(EXIT + SWAP, SWAP + EXIT)): """
            By the time you call `exit`, `ghost.state` is the new state. Call it before you
            assign.""",
        mistake("assigned last", Edit(SWAP + ENTER, "    new_state.enter(ghost)\n" + SWAP)): """
            Assign `ghost.state` before you call `enter`. An `enter` may change state again, and a
            late assignment would undo that.""",
        "no exit |     ghost.state.exit(ghost)\n ->": """
            The old state never gets to tidy up: call its `exit`.""",
        "no enter |     ghost.state.enter(ghost) ->": """
            The new state is never set up: call its `enter`.""",
        "never assigned | ghost.state = new_state\n    ghost.state.enter -> new_state.enter": """
            The ghost is still in its old state. Store the new one in `ghost.state`.""",
    },
)
