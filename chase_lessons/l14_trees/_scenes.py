"""The kind for a whole tree, which is asked for one choice on a small maze."""

from dataclasses import dataclass, field

from chase import Direction, Maze, World
from chase.course import Case, Wrong, brief, kind
from chase.course.drawing import draw_arrow, draw_cells
from chase.guard.meddling import only_looking
from chase.trees import SUCCESS, Brain, Node, Selector, Sequence, Situation
from .._kit import Any, Axes, picture


@dataclass(frozen=True)
class Move:
    way: Direction | None
    as_good: list[Direction | None] = field(compare=False)  # with the ways that tie with it
    path: str = field(compare=False)
    overruled: bool = field(compare=False)  # an action was ticked before a condition that said no

    def __str__(self) -> str:
        return f"goes {self.way}" if self.way else "chooses no way"


def scene(title: str, maze: Maze | str, who: str | None = None, blue: str = "") -> Case:
    """A maze of one row may be given without its walls."""
    if isinstance(maze, str):
        wall = "#" * (len(maze) + 2)
        maze = Maze.parse(maze if "\n" in maze else f"{wall}\n#{maze}#\n{wall}")
    world = World(maze)
    if blue:
        world.ghost(blue).on_power_pellet()
    return Case(title, size=maze.width * maze.height, world=world, who=who, cell=world.player.cell)


def _run(answer: Any, case: Case) -> Move:
    tree = answer(Sequence, Selector)
    if not isinstance(tree, Node):
        raise Wrong(f"You gave {brief(tree)} where a tree belongs. Return its top node.")
    me = Situation(case.world, case.who)
    trace = only_looking(case.world, "Your tree", Brain(tree).tick, me)
    ties = [way for way in me.costs if me.costs[way] == min(me.costs.values())]
    path = " → ".join(node.name for node in trace.path)
    acted = [not leaf.is_question and leaf.status is SUCCESS for leaf in trace.leaves_asked()]
    return Move(me.way, [me.way, *ties], path, any(acted[:-1]))


def _remark(case: Case, got: Move, right: Move) -> str | None:
    if not got.overruled:
        return None
    return (
        "Sometimes one of your actions chooses a way, and the tree then goes on to other leaves. "
        "That works here, but a sequence that fails does not undo its actions. Put its conditions "
        "first, and its action last."
    )


def _judge(case: Case, got: Move, right: Move) -> str | None:
    if got.way in right.as_good:
        return None
    return f"Your tree {got}, by the path {got.path}. A right one {right}."


def _draw(ax: Axes, case: Case, move: Move) -> None:
    picture(case.world, ax=ax)
    x, y = Situation(case.world, case.who).cell
    if move.way:
        draw_arrow(ax, (x, y), (x + 1.3 * move.way.dx, y + 1.3 * move.way.dy))
    else:
        draw_cells(ax, [(x, y)])


whole_tree = kind(run=_run, judge=_judge, remark=_remark, draw=_draw)
