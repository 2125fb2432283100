"""A behaviour tree as a still picture."""

from matplotlib.axes import Axes

from chase.decision import reason_of
from chase.guard.outdated import say_if_outdated
from chase.trees import Brain, Node, Situation, Trace
from chase.trees.trace import Thought
from chase.view.drawing.tree_scene import tree_scene
from chase.view.painters.still import paint

PIXELS = 30  # to a unit of the scene


def plot_tree(
    subject: object, me: Situation | None = None, ax: Axes | None = None, *, title: str = ""
) -> Axes:
    """Draw a tree; or, given `me`, one tick of a fresh copy of it, with the active branch lit.

    A ghost or a bot that a tree drives is drawn with its latest choice. So is a `Trace`.
    """
    say_if_outdated(subject, me)
    return paint(tree_scene(_trace_of(subject, me), title), ax, PIXELS)


def _trace_of(subject: object, me: Situation | None) -> Trace:
    if isinstance(subject, Node):
        if me is not None and not isinstance(me, Situation):
            raise TypeError(f'me needs a Situation, as in Situation(world, "blinky"), not {me!r}')
        return Brain(subject).tick(me) if me else Brain(subject).at_rest()
    if me is not None:
        raise TypeError("only a tree can be ticked with `me`; a ghost or a bot has had its tick")
    if isinstance(subject, Trace):
        return subject
    reason = reason_of(subject)
    if reason and isinstance(reason.diagram, Thought):
        return reason.diagram.trace
    wanted = "a tree, a Trace, or a ghost or a bot that a tree has driven"
    raise TypeError(f"plot_tree needs {wanted}, not {subject!r:.60}")
