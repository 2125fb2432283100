"""For lessons 03 and 04: the finished enum ghost, and a map of where each mode's code lives."""

import ast
import inspect
import math
import textwrap
from collections.abc import Mapping, Sequence

from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from chase.decision import Decision
from chase.ghost import GhostBody
from chase.grid import Cell, Direction
from chase.states import GhostState
from chase.view.instruments.plots import new_axes
from chase.view.instruments.timeline_plots import NEW_COLORS, STATE_COLORS
from chase_lessons.l03_enum_ghosts.enum_ghost import EnumGhost, Mode

__all__ = ["EnumGhost", "Mode", "modes_by_method", "plot_enum_grid", "plot_state_grid", "record"]


def record(ghost: GhostBody, options: Sequence[Direction], target: Cell, way: Direction) -> None:
    """Write down a choice that a ghost made by its own turn rule, for the view's "why?"."""
    decision, exits = Decision.unexplained(ghost, way), ghost.maze.exits(ghost.cell)
    left_out = {other: "way back" for other in exits if other not in options}
    decision.options, decision.held_back = tuple(options), {**decision.held_back, **left_out}
    decision.target, decision.measure = target, "straight-line distance to the target"
    decision.scores = {option: math.dist(exits[option], target) for option in options}
    ghost.last_decision = decision


def modes_by_method(ghost_class: type) -> dict[str, list[str]]:
    """Each method of an enum ghost that names a mode, as in `Mode.EATEN`, and those it names."""
    found: dict[str, list[str]] = {}
    for name, member in _members(ghost_class, GhostBody):
        function = getattr(member, "fget", member)
        # From Python 3.14, a class's annotations are a function too, and it is no method.
        if inspect.isfunction(function) and not name.startswith("__annotate"):
            for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(function)))):
                match node:
                    case ast.Attribute(ast.Name(enum), mode) if enum.endswith("Mode"):
                        found.setdefault(name, []).append(mode.lower().replace("_", " "))
    return {name: list(dict.fromkeys(modes)) for name, modes in found.items()}


def plot_enum_grid(ghost_class: type, ax: Axes | None = None) -> Axes:
    """Methods by modes, read from the class's source. Each row is one piece of code."""
    rows = modes_by_method(ghost_class)
    columns = list(dict.fromkeys([*map(str, Mode), *(m for row in rows.values() for m in row)]))
    ax = _grid(rows, columns, ax, f"{ghost_class.__name__}: each frame is one method")
    for y in range(len(rows)):
        _frame(ax, -0.45, y - 0.4, len(columns) - 0.1, 0.8)
    return ax


def plot_state_grid(*states: type[GhostState], ax: Axes | None = None) -> Axes:
    """The same for state classes: what each has that `GhostState` did not give it."""
    own = {state.name: dict(_members(state, GhostState)) for state in states}
    protocol = [name for name in vars(GhostState) if name != "name" and name[0] != "_"]
    rows = {name: [mode for mode in own if name in own[mode]] for name in protocol}
    rows = {name: modes for name, modes in rows.items() if modes}
    ax = _grid(rows, list(own), ax, "States: each frame is one class")
    for x in range(len(own)):
        _frame(ax, x - 0.42, -0.45, 0.84, len(rows) - 0.1)
    return ax


def _members(kind: type, base: type) -> list[tuple[str, object]]:
    """All that a class and its parents define, from just below `base` down."""
    parents = kind.__mro__[: kind.__mro__.index(base)]
    return [member for parent in reversed(parents) for member in vars(parent).items()]


def _grid(rows: Mapping[str, list[str]], columns: list[str], ax: Axes | None, title: str) -> Axes:
    ax = ax or new_axes(600, 380)
    for y, modes in enumerate(rows.values()):
        for mode in modes:
            color = STATE_COLORS.get(mode, NEW_COLORS[0])
            ax.plot(columns.index(mode), y, "o", color=color, ms=11, markeredgecolor="#303030")
    ax.set_xticks(range(len(columns)), columns, size=9)
    ax.set_yticks(range(len(rows)), list(rows), family="monospace", size=9)
    ax.set(xlim=(-0.5, len(columns) - 0.5), ylim=(len(rows) - 0.5, -0.5))
    ax.set_title(title, fontsize=11)
    ax.tick_params(length=0, labeltop=True, labelbottom=False)
    ax.spines[:].set_visible(False)
    return ax


def _frame(ax: Axes, left: float, top: float, width: float, height: float) -> None:
    ax.add_patch(Rectangle((left, top), width, height, facecolor="#88888820", edgecolor="#888888"))
