"""For lessons 03 and 04: the finished enum ghost, and a map of where each mode's code lives."""

import ast
import inspect
import math
import textwrap
from collections.abc import Mapping, Sequence
from enum import StrEnum

from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from chase import World
from chase.decision import Decision
from chase.ghost import GhostBody, Look, Touch
from chase.grid import Cell, Direction
from chase.schedule import Phase
from chase.states import GhostState
from chase.view.instruments.plots import new_axes
from chase.view.instruments.timeline_plots import NEW_COLORS, STATE_COLORS

__all__ = ["EnumGhost", "Mode", "modes_by_method", "plot_enum_grid", "plot_state_grid", "record"]


class Mode(StrEnum):
    IN_HOUSE = "in house"
    SCATTER = "scatter"
    CHASE = "chase"
    FRIGHTENED = "frightened"
    EATEN = "eaten"


class EnumGhost(GhostBody):
    mode: str = Mode.IN_HOUSE

    def __init__(self, world: World, name: str) -> None:
        super().__init__(world, name)
        self.timer = self.house_ticks
        if not self.is_indoors:
            self.set_mode(self.scheduled_mode())

    def scheduled_mode(self) -> Mode:
        return Mode.SCATTER if self.world.phase == Phase.SCATTER else Mode.CHASE

    def set_mode(self, mode: str) -> None:
        self.mode = mode
        if mode == Mode.FRIGHTENED:
            self.timer = self.rules.fright_ticks
            self.turn_around()
        elif mode == Mode.IN_HOUSE:
            self.timer = 0

    def update(self) -> None:
        self.run_timer()
        self.move(self.speed())

    def run_timer(self) -> None:
        self.timer -= 1
        if self.mode == Mode.FRIGHTENED and self.timer <= 0:
            self.set_mode(self.scheduled_mode())

    def speed(self) -> float:
        if self.mode == Mode.IN_HOUSE:
            return self.rules.house_speed if self.timer < 0 else 0
        if self.mode == Mode.FRIGHTENED:
            return self.rules.frightened_speed
        if self.mode == Mode.EATEN:
            return self.rules.eyes_speed
        return self.rules.ghost_speed

    def choose_from(self, options: Sequence[Direction]) -> Direction | None:
        if self.mode == Mode.IN_HOUSE:
            return self.leave_house(options)
        if self.mode == Mode.SCATTER:
            return self.head_for(self.corner, options)
        if self.mode == Mode.FRIGHTENED:
            return self.flee(options)
        if self.mode == Mode.EATEN:
            return self.go_home(options)
        return self.chase(options)

    def on_arrive(self) -> None:
        if self.mode == Mode.IN_HOUSE and not self.is_indoors:
            self.set_mode(self.scheduled_mode())
        elif self.mode == Mode.EATEN and self.cell == self.home:
            self.set_mode(Mode.IN_HOUSE)

    @property
    def look(self) -> Look:
        if self.mode == Mode.FRIGHTENED:
            return Look.FLASHING if self.timer <= 120 else Look.BLUE
        if self.mode == Mode.EATEN:
            return Look.EYES
        return Look.NORMAL

    @property
    def is_frightened(self) -> bool:
        return self.mode == Mode.FRIGHTENED

    @property
    def may_use_door(self) -> bool:
        return self.mode in (Mode.IN_HOUSE, Mode.EATEN)

    @property
    def may_turn_back(self) -> bool:
        return self.mode == Mode.IN_HOUSE

    def on_phase_change(self) -> None:
        if self.mode in (Mode.SCATTER, Mode.CHASE):
            self.turn_around()
            self.set_mode(self.scheduled_mode())

    def on_power_pellet(self) -> None:
        if self.mode == Mode.FRIGHTENED:
            self.timer = self.rules.fright_ticks
        elif self.mode not in (Mode.IN_HOUSE, Mode.EATEN):
            self.set_mode(Mode.FRIGHTENED)

    def on_touch(self) -> Touch:
        if self.mode == Mode.FRIGHTENED:
            self.set_mode(Mode.EATEN)
            return Touch.GHOST_EATEN
        if self.mode in (Mode.IN_HOUSE, Mode.EATEN):
            return Touch.NOTHING
        return Touch.PLAYER_CAUGHT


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
