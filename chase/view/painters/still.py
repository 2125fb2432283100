"""The still painter: the same scenes in matplotlib, for plots and for the saved notebook."""

import io
import textwrap
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D, Bbox, Transform
from PIL import Image

from chase.pictures import Stamp
from chase.view import shapes as s
from chase.view.painters.images import rendered
from chase.view.shapes import Point, Scene, Shape, cell_size

DPI = 100
MOST_PIXELS = 8000  # along a picture's side
FONT = FontProperties(family="DejaVu Sans Mono", weight="bold")
LETTER = 0.602  # the width of every letter of FONT, for a size of 1
CIRCLE = Path.unit_circle()
SQUARE = Path.unit_rectangle().transformed(Affine2D().translate(-0.5, -0.5))


def paint(scene: Scene, ax: Axes | None = None, pixels: float = 0) -> Axes:
    """Draw a scene on `ax`, or on a new figure of so many `pixels` to a cell.

    The axes' coordinates are the scene's.
    """
    box = scene.box
    if ax is None:
        from matplotlib import pyplot  # here, since importing it picks a backend

        cell = (pixels or cell_size(box, 620, 440)) / DPI
        ax = pyplot.figure(figsize=(box.width * cell, box.height * cell)).add_axes((0, 0, 1, 1))
    ax.set(xlim=(box.left, box.right), ylim=(box.bottom, box.top), aspect="equal")
    ax.set(xticks=[], yticks=[], facecolor=s.BACKGROUND)
    ax.spines[:].set_visible(False)
    ax.add_artist(_Shapes([shape for layer in scene.layers for shape in layer]))
    return ax


def png(
    scene: Scene,
    width: float = 620,
    height: float = 440,
    note: str = "",
    beside: Sequence[tuple[Scene, float, float]] = (),
    palette: bool = True,
) -> bytes:
    """A scene as a PNG, within `width` by `height` pixels, with a small `note` beneath.

    Any scenes `beside` it come with a width and a height of their own.
    """
    panes = [(pane[0], *_inches(*pane)) for pane in ((scene, width, height), *beside)]
    wide, high = sum(pane[1] for pane in panes), max(pane[2] for pane in panes)
    lines = textwrap.wrap(note, max(12, int(wide * 15)))
    foot = 0.15 * len(lines) + 0.08 * bool(lines)
    figure = Figure(figsize=(wide, high + foot), dpi=DPI, facecolor=s.BACKGROUND)
    left = 0.0
    for pane, across, down in panes:
        share = down / (high + foot)
        paint(pane, figure.add_axes((left / wide, 1 - share, across / wide, share)))
        left += across
    middle = foot / 2 / (high + foot)
    figure.text(0.5, middle, "\n".join(lines), color=s.FAINT, size=8, ha="center", va="center")
    full = io.BytesIO()
    figure.savefig(full, format="png", dpi=DPI, facecolor=s.BACKGROUND)
    figure.clear()  # or its megabyte of pixels waits for a full garbage collection
    return with_palette(Image.open(full)) if palette else full.getvalue()


def with_palette(image: Image.Image) -> bytes:
    """A PNG of 256 colours, which is a third of the size: notebooks keep many of these."""
    small = io.BytesIO()
    image.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE).save(small, "png")
    return small.getvalue()


def _inches(scene: Scene, width: float, height: float) -> tuple[float, float]:
    cell = cell_size(scene.box, width, height) / DPI
    return scene.box.width * cell, scene.box.height * cell


class _Shapes(Artist):
    """Draws when the figure does: only then is it known how large a cell is, and so a line."""

    zorder = 0.5

    def __init__(self, shapes: Sequence[Shape]) -> None:
        super().__init__()
        self.shapes = shapes

    def draw(self, renderer: Any) -> None:
        assert isinstance(self.axes, Axes)
        _draw(renderer, self.shapes, Affine2D(self.axes.transData.get_matrix()), self.axes.bbox)


def _draw(renderer: Any, shapes: Sequence[Shape], place: Transform, clip: Bbox) -> None:
    points_a_cell = abs(place.get_matrix()[0, 0]) / renderer.points_to_pixels(1)
    for shape in shapes:
        if isinstance(shape, s.Sprite):
            _draw(renderer, shape.art, Affine2D().translate(shape.x, shape.y) + place, clip)
        elif isinstance(shape, Stamp):
            _stamp(renderer, shape, place, clip)
        elif isinstance(shape, s.Group):
            moved = Affine2D().translate(shape.x, shape.y) + place
            inner: Bbox | None = clip
            if box := shape.clip:
                inner = Bbox.intersection(clip, Bbox.from_bounds(*box).transformed(moved))
            if inner is not None:
                _draw(renderer, shape.shapes, moved, inner)
        else:
            line = getattr(shape, "line", 0) * points_a_cell
            pen = renderer.new_gc()
            pen.set_clip_rectangle(clip)
            pen.set_linewidth(line)
            pen.set_capstyle("round")
            pen.set_joinstyle("round")
            pen.set_snap(isinstance(shape, s.Tiles))
            if isinstance(shape, s.Lines) and shape.dashed:
                pen.set_dashes(0, [2.5 * line, 2.5 * line])
            for path, color in _paths(shape):
                pen.set_foreground(color)
                renderer.draw_path(pen, path, place, None if line else to_rgba(color))
            pen.restore()


def _stamp(renderer: Any, stamp: Stamp, place: Transform, clip: Bbox) -> None:
    x, y, width, height = stamp.x, stamp.y, stamp.width, stamp.height
    box = Bbox.from_bounds(x - width / 2, y - height / 2, width, height).transformed(place)
    left, bottom, right, top = map(round, (box.xmin, box.ymin, box.xmax, box.ymax))  # tiles abut
    if not (0 < right - left < MOST_PIXELS and 0 < top - bottom < MOST_PIXELS):
        return
    image = rendered(stamp.image, right - left, top - bottom, stamp.angle, stamp.flip)
    pen = renderer.new_gc()
    pen.set_clip_rectangle(clip)
    corner = (left + right - image.width) // 2, (bottom + top - image.height) // 2
    renderer.draw_image(pen, *corner, np.array(image)[::-1])
    pen.restore()


def _paths(shape: Shape) -> Iterator[tuple[Path, str]]:
    match shape:
        case s.Circle(x, y, radius, color):
            yield _copies(CIRCLE, [(x, y)], radius), color
        case s.Rect(x, y, width, height, color):
            stretch = Affine2D().scale(width, height).translate(x, y)
            yield Path.unit_rectangle().transformed(stretch), color
        case s.Polygon(points, color) if len(points) > 2:
            yield Path([*points, points[0]], closed=True), color
        case s.Lines(paths, color):
            yield from ((Path(path), color) for path in paths if len(path) > 1)
        case s.Dots(points, radius, color) if len(points):
            yield _copies(CIRCLE, points, radius), color
        case s.Tiles(cells, colors, size):
            batches: dict[str, list[Point]] = {}
            for index, cell in enumerate(cells):
                color = colors if isinstance(colors, str) else colors[index]
                batches.setdefault(color, []).append(cell)
            for color, batch in batches.items():
                for start in range(0, len(batch), 5000):  # Agg refuses a path that is too long
                    yield _copies(SQUARE, batch[start : start + 5000], size), color
        case s.Text(x, y, text, color, size, align) if text.strip():
            share = {"left": 0, "center": 0.5, "right": 1}[align]
            place = Affine2D().translate(-share * LETTER * len(text), -0.36).scale(size, -size)
            yield _letters(text).transformed(place.translate(x, y)), color


def _copies(path: Path, points: Sequence[Point], size: float) -> Path:
    vertices = np.asarray(path.vertices) * size + np.array(points, dtype=float)[:, None]
    return Path(vertices.reshape(-1, 2), np.tile(np.asarray(path.codes), len(points)))


@lru_cache(maxsize=512)
def _letters(text: str) -> Path:
    return TextPath((0, 0), text.replace("$", r"\$"), size=1, prop=FONT)
