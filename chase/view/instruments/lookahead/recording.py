"""Run a search under a guard, keep what it did, and plot that."""

from dataclasses import dataclass
from typing import Any

from matplotlib.axes import Axes

from chase.errors import bad_answer
from chase.game import Game
from chase.guard import FAILURES, Guard, describe
from chase.guard.outdated import say_if_outdated
from chase.lookahead import Position
from chase.lookahead.bot import short
from chase.lookahead.recording import Node, Recorder, is_number
from chase.lookahead.searches import Evaluate, Search, check_depth
from chase.view.drawing.lookahead_tree import PIXELS, TreeLayout
from chase.view.instruments.recording import counted
from chase.view.painters.still import paint
from chase.world import World

SECONDS, WIDTH = 15, 860


@dataclass(frozen=True, repr=False)
class Lookahead:
    """What one search did."""

    root: Node
    steps: list[Node]  # where it was: at each node when that was made, and again for its value
    value: float | None = None
    move: Any = None
    error: str = ""  # why it gave no answer, with the line at fault
    printed: str = ""

    @property
    def positions(self) -> int:
        """How many it made."""
        return sum(1 for _ in self.root.walk()) - 1

    @property
    def evaluated(self) -> int:
        return sum(node.evaluated for node in self.root.walk())

    @property
    def pruned(self) -> int:
        """How many moves it skipped. All that lay below them is not counted."""
        return sum(len(node.skipped) for node in self.root.walk())

    def __str__(self) -> str:
        work = counted(self.positions, "position")
        work += f", {self.evaluated:,} evaluated" if self.evaluated else ""
        work += f", {counted(self.pruned, 'move')} pruned" if self.pruned else ""
        if self.value is None:
            return f"no answer; {work}"
        move = "" if self.move is None else f", move {self.move}"
        return f"value {short(self.value)}{move}; {work}"

    def __repr__(self) -> str:
        return f"<{self}>"


def record_lookahead(search: Search, position: Any, depth: int, evaluate: Evaluate) -> Lookahead:
    """Run `search(position, depth, evaluate)` once. If it fails, the recording says so."""
    if not (callable(search) and callable(evaluate)):
        raise TypeError("pass the functions themselves, as in (minimax, position, 2, evaluate)")
    if isinstance(position, World | Game):
        position = Position.of(position)
    if lacks := [
        name for name in ("turn", "moves", "after", "ended") if not hasattr(position, name)
    ]:
        raise TypeError(f"{position!r:.60} is no position: it has no {', '.join(lacks)}")
    check_depth(depth)
    say_if_outdated(search, position, evaluate)
    recorder, guard = Recorder(position), Guard(SECONDS)
    try:
        answer = guard.run(recorder.run, search, depth, evaluate)
        if not (isinstance(answer, tuple | list) and len(answer) == 2 and is_number(answer[0])):
            raise bad_answer(search, answer, "a pair, (value, move)")
    except FAILURES as error:
        return Lookahead(recorder.root, recorder.steps, None, None, describe(error), guard.printed)
    return Lookahead(recorder.root, recorder.steps, answer[0], answer[1], "", guard.printed)


def plot_lookahead(
    search: Search,
    position: Any,
    depth: int,
    evaluate: Evaluate,
    ax: Axes | None = None,
    *,
    answers: bool = True,
) -> Axes:
    """The top of the tree that a search made. With `answers=False`, it is left to be filled in."""
    recording = record_lookahead(search, position, depth, evaluate)
    if recording.printed or recording.error:
        print((recording.printed + recording.error).rstrip())
    scene = TreeLayout(recording.root, WIDTH).scene(answers=answers)
    return paint(scene, ax, min(1.4 * PIXELS, WIDTH / scene.box.width))  # a small one is enlarged
