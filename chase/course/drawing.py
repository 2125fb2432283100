"""Draw a failed case, and the marks that an exercise's `draw` puts on a `picture`.

Coordinates are cells, with the centre of cell (3, 4) at the point (3, 4).
"""

from __future__ import annotations

import math
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import TYPE_CHECKING, Any
from zlib import crc32

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox
from PIL import Image, ImageChops, ImageOps

from chase.course.checks.exercise import Case, Crash, Exercise
from chase.grid import Point
from chase.guard import FAILURES, Guard
from chase.view import shapes as s
from chase.view.instruments.timeline_plots import STATE_COLORS
from chase.view.painters.still import paint, with_palette

if TYPE_CHECKING:
    from chase.course.checks.trials import Trial

__all__ = [
    "MARK",
    "MODE_COLORS",
    "SECOND",
    "THIRD",
    "draw_arrow",
    "draw_cells",
    "draw_field",
    "draw_modes",
    "draw_path",
    "draw_target",
    "draw_text",
    "draw_trail",
    "overlay",
    "take_in",
]

MARK, SECOND, THIRD = "#ffb000", "#56b4e9", "#f0a3d8"  # told apart with any colour vision

PANEL = 3.1, 2.5  # inches
MODE_COLORS = STATE_COLORS | {"frightened": SECOND, "eaten": s.INK, "game over": s.FAINT}


def draw_failure(exercise: Exercise, trial: Trial) -> bytes | None:
    """The student's result beside a right one, as a PNG. After a crash, the right one alone."""
    if exercise.draw is None:
        return None
    right = {"A right answer": trial.right} if exercise.reveal else {}
    if not isinstance(trial.got, Crash):
        with suppress(*FAILURES):  # a result can be so wrong that it cannot be drawn
            panels = {"Yours": trial.got, **right}
            return Guard(10).run(_side_by_side, exercise.draw, trial.case, panels)
    return _side_by_side(exercise.draw, trial.case, right) if right else None


def _side_by_side(
    draw: Callable[[Axes, Case, Any], object], case: Case, panels: Mapping[str, Any]
) -> bytes:
    # Every place is fixed, with room to spare. To work them out would treble a check's time.
    figure = new_figure(3.8 * len(panels) + 2, 3.8)
    figure.set_layout_engine(None)
    for place, (title, result) in enumerate(panels.items()):
        inches = Bbox.from_bounds(2.2 + 3.8 * place, 0.8, *PANEL)
        ax = figure.add_axes(inches.transformed(figure.dpi_scale_trans - figure.transFigure).bounds)
        draw(ax, case, result)
        ax.set_title(title, y=1, color=s.INK, size=12, weight="bold")
        for text in (ax.xaxis.label, ax.yaxis.label):
            text.set_color(s.INK)
        ax.tick_params(colors=s.INK)
        if place and _rows(ax) == _rows(figure.axes[0]):  # long ones would run into the first panel
            ax.tick_params(labelleft=False)
    mazes = [ax for ax in figure.axes if ax.get_aspect() == 1]
    xs, ys = [x for ax in mazes for x in ax.get_xlim()], [y for ax in mazes for y in ax.get_ylim()]
    for ax in mazes:  # one view for both, so that only what differs looks different
        _number(ax, s.Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)))
    return as_png(figure)


def _rows(ax: Axes) -> object:
    return ax.get_ylim(), ax.yaxis.get_major_formatter().format_ticks(list(ax.get_yticks()))


def _number(ax: Axes, box: s.Box) -> None:
    """Show a box of cells with x above and y beside it: as shapes, since ticks are slow to draw."""
    size = max(box.width / PANEL[0], box.height / PANEL[1]) / 8  # an eighth of an inch, in cells
    step = next((n for n in (1, 2, 5) if n > 1.4 * size), 10)
    xs = [x for x in range(math.ceil(box.left), math.ceil(box.right)) if x % step == 0]
    ys = [y for y in range(math.ceil(box.top), math.ceil(box.bottom)) if y % step == 0]
    ax.set(xlim=(box.left - 2.2 * size, box.right), ylim=(box.bottom, box.top - 1.6 * size))
    overlay(ax, [s.Text(x, box.top - 0.8 * size, str(x), s.FAINT, size) for x in xs])
    overlay(ax, [s.Text(box.left - 0.3 * size, y, str(y), s.FAINT, size, "right") for y in ys])


def new_figure(width: float, height: float) -> Figure:
    """A dark figure that pyplot does not know of, so a notebook does not show it by itself."""
    return Figure(figsize=(width, height), dpi=200, facecolor=s.BACKGROUND, layout="constrained")


def as_png(figure: Figure, trim: bool = True) -> bytes:
    """A figure at twice the size it is shown at, with a palette to keep notebooks small."""
    canvas = FigureCanvasAgg(figure)
    canvas.draw()
    image = Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB")
    if trim:
        ink = ImageChops.difference(image, Image.new("RGB", image.size, s.BACKGROUND))
        image = ImageOps.expand(image.crop(ink.getbbox()), 20, s.BACKGROUND)
    return with_palette(image)


def overlay(ax: Axes, shapes: Sequence[s.Shape]) -> None:
    """Add any of `chase.view.shapes` to a picture."""
    (left, right), (bottom, top) = ax.get_xlim(), ax.get_ylim()
    paint(s.Scene(s.Box(left, top, right - left, bottom - top), [shapes]), ax)


def draw_cells(ax: Axes, cells: Iterable[Point], color: str = MARK, label: str = "") -> None:
    """Frame some cells, and write a letter or two in each. The view grows to take them in."""
    cells = list(cells)
    overlay(ax, [s.square(cell, color + "55", 0.86) for cell in cells])
    overlay(ax, [s.square(cell, color, 0.86, line=0.07) for cell in cells])
    overlay(ax, [s.Text(x, y, label, size=min(0.6, 1.3 / max(1, len(label)))) for x, y in cells])
    take_in(ax, cells)


def draw_target(ax: Axes, cell: Point, color: str = MARK) -> None:
    """A cross in a ring, even off the maze."""
    x, y = cell
    overlay(ax, [s.Circle(x, y, 0.45, color, line=0.1), s.cross(x, y, color)])
    take_in(ax, [cell])


def draw_arrow(ax: Axes, start: Point, end: Point, color: str = MARK) -> None:
    overlay(ax, [s.arrow(start, end, color)])


def draw_path(ax: Axes, cells: Sequence[Point], color: str = MARK) -> None:
    """An arrow for each step. A leap, as through a tunnel, is a thin dashed line."""
    steps = [s.arrow(a, b, color, head=0.2) for a, b in pairwise(cells) if 0 < math.dist(a, b) < 2]
    leaps = [(a, b) for a, b in pairwise(cells) if math.dist(a, b) >= 2]
    overlay(ax, [s.Lines(leaps, color, 0.04, dashed=True), *steps, s.Dots(cells[:1], 0.16, color)])
    take_in(ax, cells)


def draw_trail(ax: Axes, positions: Sequence[Point], color: str = MARK) -> None:
    """Where an actor was, tick by tick: a dot for each, and a ring where it ended."""
    steps = [(a, b) for a, b in pairwise(positions) if 0 < math.dist(a, b) < 1.5]
    end = [s.Circle(x, y, 0.36, color, line=0.08) for x, y in positions[-1:]]
    overlay(ax, [s.Lines(steps, color, 0.04), s.Dots(positions, 0.07, color), *end])
    take_in(ax, positions)


def draw_field(ax: Axes, field: Mapping[Any, float], right: Mapping[Any, float] = {}) -> None:
    """Each cell's value on a heat map. Cells that differ from `right`, if given, are framed."""
    finite = [value for value in (right or field).values() if math.isfinite(value)] or [0]
    low, span = min(finite), max(finite) - min(finite) or 1
    shares = [min(1, (value - low) / span) for value in field.values()]
    heat = [to_hex(colormaps["viridis"](0.65 * share)) for share in shares]
    texts = {cell: f"{round(value, 1):zg}" for cell, value in field.items()}
    numbers = [s.Text(x, y, t, size=min(0.55, 1.4 / len(t))) for (x, y), t in texts.items()]
    cells = [*field, *right] if right else []
    wrong = {c for c in cells if not abs(field.get(c, math.nan) - right.get(c, math.nan)) < 1e-6}
    frames = [s.square(cell, MARK, 0.9, line=0.08) for cell in wrong]
    overlay(ax, [s.Tiles(list(field), heat, 0.94), *numbers, *frames])


def draw_text(ax: Axes, text: str) -> None:
    """A panel of text, for a result that has no place on a maze."""
    lines = [part for line in text.splitlines() for part in textwrap.wrap(line, 40) or [""]]
    ax.set_axis_off()
    shown = "\n".join(lines[:14] + ["..."] * (len(lines) > 14))
    ax.text(0.02, 0.98, shown, color=s.INK, family="monospace", va="top", parse_math=False)


def draw_modes(ax: Axes, rows: Mapping[str, Sequence[object]], unit: str = "tick") -> None:
    """A labelled band for each row, from its value at every tick, such as a ghost's mode."""
    for y, values in enumerate(rows.values()):
        starts = [n for n, value in enumerate(values) if n == 0 or value != values[n - 1]]
        for start, end in pairwise([*starts, len(values)]):
            name = str(values[start])
            # From the name alone, so that a mode has one colour in both panels.
            color = MODE_COLORS.get(name) or to_hex(colormaps["Set3"](crc32(name.encode()) % 12))
            ax.barh(y, end - start, 0.8, start, color=color, edgecolor=s.BACKGROUND)
            narrow = end - start < len(values) * len(name) / 36
            place = ((start + end) / 2, y, name)
            ax.text(*place, ha="center", va="center", size=8, rotation=90 * narrow, color="black")
    ax.set(facecolor=s.BACKGROUND, xlabel=unit, ylim=(len(rows) - 0.5, -0.5))
    ax.set_yticks(range(len(rows)), list(rows))


def take_in(ax: Axes, points: Iterable[Point], most: float = 12) -> None:
    """Widen the view to show these points, by no more than `most` cells on any side."""
    (left, right), (bottom, top) = ax.get_xlim(), ax.get_ylim()
    for x, y in points:
        if left - most < x < right + most and top - most < y < bottom + most:
            (x0, x1), (y1, y0) = ax.get_xlim(), ax.get_ylim()
            ax.set_xlim(min(x0, x - 0.5), max(x1, x + 0.5))
            ax.set_ylim(max(y1, y + 0.5), min(y0, y - 0.5))
