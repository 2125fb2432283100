"""What a picture is made of. Both painters, live and still, draw these and nothing else.

Everything is measured in cells: the centre of cell (3, 4) is the point (3, 4), and y grows
downwards. A colour is "#rrggbb", or "#rrggbbaa" to let what is beneath show through.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from numbers import Real
from typing import Any, Literal, NamedTuple

from chase.pictures import Stamp

__all__ = ["Circle", "Lines", "Polygon", "Rect", "Text"]

Point = tuple[float, float]

BACKGROUND = "#0b0d1f"
INK = "#f2f4ff"
FAINT = "#9aa3cf"
LARGEST_CELL = 44  # page pixels
_LENGTHS = {"x", "y", "width", "height", "radius", "size", "line", "points", "paths", "cells"}


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def grown(self, margin: float) -> Box:
        left, top, width, height = self
        return Box(left - margin, top - margin, width + 2 * margin, height + 2 * margin)


@dataclass(frozen=True)
class Circle:
    """Filled, or an outline if it is given a `line` width."""

    x: float
    y: float
    radius: float
    color: str
    line: float = 0


@dataclass(frozen=True)
class Rect:
    """From its top left corner. Filled, or an outline if it is given a `line` width."""

    x: float
    y: float
    width: float
    height: float
    color: str
    line: float = 0


@dataclass(frozen=True)
class Polygon:
    points: Sequence[Point]
    color: str


@dataclass(frozen=True)
class Lines:
    """Any number of paths, each through two points or more."""

    paths: Sequence[Sequence[Point]]
    color: str
    line: float = 0.1
    dashed: bool = False


@dataclass(frozen=True)
class Dots:
    """Many equal discs at once."""

    points: Sequence[Point]
    radius: float
    color: str


@dataclass(frozen=True)
class Tiles:
    """Many squares at once, centred on `cells`, in one colour or in one each."""

    cells: Sequence[Point]
    colors: str | Sequence[str]
    size: float = 1


@dataclass(frozen=True)
class Text:
    """One line, with its middle at height `y`. A letter is about 0.6 of `size` wide."""

    x: float
    y: float
    text: str
    color: str = INK
    size: float = 0.6
    align: Literal["left", "center", "right"] = "center"


@dataclass(frozen=True)
class Sprite:
    """Art that is drawn again and again. It is hashable, and lies within a cell of (0, 0)."""

    x: float
    y: float
    art: tuple[Shape, ...]


@dataclass(frozen=True)
class Group:
    """Shapes cut off at the edges of `clip`, if there is one, and then moved by (x, y)."""

    shapes: Sequence[Shape]
    x: float = 0
    y: float = 0
    clip: Box | None = None


Shape = Circle | Rect | Polygon | Lines | Dots | Tiles | Text | Stamp | Sprite | Group


@dataclass(frozen=True)
class Scene:
    """A whole picture, as layers from the back to the front.

    The live painter sends a layer again only when it or one behind it has changed, so what
    changes least goes first.
    """

    box: Box
    layers: Sequence[Sequence[Shape]]


def cell_size(box: Box, width: float, height: float) -> float:
    """The page pixels to a cell at which `box` fits: whole canvas pixels, so tiles abut."""
    fits = min(LARGEST_CELL, width / box.width, height / box.height)
    return math.floor(fits) if fits > 12 else math.floor(fits * 2) / 2 or fits


def equal_share(box: Box, boxes: Sequence[Box]) -> tuple[float, Box]:
    """How far to zoom a box to fill a frame that would hold any of `boxes`; and that frame."""
    width, height = max(other.width for other in boxes), max(other.height for other in boxes)
    zoom = min(width / box.width, height / box.height)
    return zoom, Box(
        zoom * box.left - (width - zoom * box.width) / 2, zoom * box.top, width, height
    )


def of_one_size(scenes: Sequence[Scene]) -> list[Scene]:
    """The scenes in frames of the same size, the smaller ones enlarged."""
    boxes, framed = [scene.box for scene in scenes], []
    for scene in scenes:
        zoom, frame = equal_share(scene.box, boxes)
        layers = scene.layers
        if zoom != 1:
            layers = [[zoomed(shape, zoom) for shape in layer] for layer in layers]
        framed.append(Scene(frame, layers))
    return framed


def zoomed(shape: Shape, zoom: float) -> Shape:
    """A shape that is `zoom` times as large, and as far from (0, 0)."""

    def times(lengths: Any) -> Any:
        return zoom * lengths if isinstance(lengths, Real) else tuple(map(times, lengths))

    if isinstance(shape, Sprite):  # its art would outgrow a sprite's cell
        shape = Group(shape.art, shape.x, shape.y)
    changes = {name: times(value) for name, value in vars(shape).items() if name in _LENGTHS}
    if isinstance(shape, Group):
        changes["shapes"] = tuple(zoomed(part, zoom) for part in shape.shapes)
        changes["clip"] = shape.clip and Box(*times(shape.clip))
    return replace(shape, **changes)


def recolored(shapes: Iterable[Any], colors: Mapping[str, str]) -> tuple[Shape, ...]:
    """The shapes, with a new colour for each old one that `colors` names."""
    return tuple(
        replace(shape, color=colors[shape.color])
        if getattr(shape, "color", "") in colors
        else shape
        for shape in shapes
    )


def side_by_side(scenes: Sequence[Scene], gap: float = 1) -> Scene:
    """One scene that shows several in a row. The first keeps its coordinates."""
    first = scenes[0].box
    layers: list[list[Shape]] = [[] for _ in range(max(len(scene.layers) for scene in scenes))]
    left = first.left
    for scene in scenes:
        box = scene.box
        for layer, shapes in zip(layers, scene.layers, strict=False):
            layer.append(Group(shapes, left - box.left, first.top - box.top, box))
        left += box.width + gap
    height = max(scene.box.height for scene in scenes)
    return Scene(Box(first.left, first.top, left - gap - first.left, height), layers)


def arc(x: float, y: float, radius: float, start: float, end: float) -> tuple[Point, ...]:
    """Points along a circle, between two angles in degrees, clockwise from the right."""
    steps = max(2, round(abs(end - start) / 10))
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return tuple((x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles)


def arrow(start: Point, end: Point, color: str, line: float = 0.1, head: float = 0.25) -> Lines:
    angle = math.atan2(start[1] - end[1], start[0] - end[0])
    left, right = (
        (end[0] + head * math.cos(angle + turn), end[1] + head * math.sin(angle + turn))
        for turn in (-0.6, 0.6)
    )
    return Lines(((start, end), (left, end, right)), color, line)


def cross(x: float, y: float, color: str, reach: float = 0.25, line: float = 0.1) -> Lines:
    down = ((x - reach, y - reach), (x + reach, y + reach))
    up = ((x - reach, y + reach), (x + reach, y - reach))
    return Lines((down, up), color, line)


def square(cell: Point, color: str, size: float = 1, line: float = 0) -> Rect:
    """A square centred on a cell."""
    return Rect(cell[0] - size / 2, cell[1] - size / 2, size, size, color, line)


def label(x: float, y: float, text: str, color: str = INK, size: float = 0.6) -> Group:
    """Text on a dark plate, so that it can be read over anything."""
    width, height = size * (0.61 * len(text) + 0.5), size * 1.25
    plate = Rect(x - width / 2, y - height / 2, width, height, BACKGROUND + "d9")
    return Group((plate, Text(x, y, text, color, size)))
