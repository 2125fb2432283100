"""The live painter: scenes on an ipycanvas canvas, in one small message a frame.

Each layer has a canvas of its own, which starts as a copy of the one behind it, and only the
front one is shown. So walls are sent once, dots when one is eaten, and actors every frame.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from ipycanvas import Canvas, hold_canvas
from matplotlib.colors import to_rgba_array

from chase.pictures import Image, Stamp
from chase.view import shapes as s
from chase.view.painters.images import rendered
from chase.view.shapes import Box, Point, Scene, Shape, cell_size

SHEET = 9  # sprites along a side of the sprite sheet
MOST_IMAGES = 100  # each is kept on a canvas of its own
EMOJI_SIDE = 128  # pixels
EMOJI_FONT = f"{0.85 * EMOJI_SIDE}px Apple Color Emoji,Segoe UI Emoji,Noto Color Emoji,sans-serif"
FAR = 30_000  # pixels: out of sight, yet a number that every browser draws


class _Canvas(Canvas):
    """Its styles are plain attributes. As traits they are checked: a third of a busy frame."""

    fill_style = stroke_style = font = text_align = text_baseline = line_cap = line_join = ""
    line_width = 1.0


class Screen:
    """Shows scenes on `canvas`, at most `width` by `height` pixels of the page."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.canvas = _Canvas(width=1, height=1)
        self.density = 2  # canvas pixels to a page pixel: 2 is sharp on a dense screen
        self.box = Box(0, 0, 1, 1)
        self.scale = 1.0
        self._behind: list[Canvas] = []
        self._sheet = _Canvas(width=1, height=1)
        self._slots: dict[tuple[Shape, ...], int] = {}
        self._images: dict[tuple[Image, int], Canvas] = {}
        self._spare: list[Canvas] = []
        self._shown: Sequence[Sequence[Shape]] = ()

    def forget(self) -> None:
        """Send everything with the next scene: the page has been loaded anew."""
        self._shown = ()
        self._slots.clear()
        self._spare += self._images.values()
        self._images.clear()

    def show(self, scene: Scene) -> bool:
        """Paint what has changed, and say whether anything had."""
        self._fit(scene)
        layers = [tuple(layer) for layer in scene.layers]
        same = 0
        while same < len(self._shown) and layers[same] == self._shown[same]:
            same += 1
        if same == len(layers):
            return False
        # A page that was reloaded knows no current canvas, so each message has to name one.
        self.canvas._canvas_manager._current_canvas = None
        failure = None
        with hold_canvas():
            try:
                for depth in range(same, len(layers)):
                    self._paint_layer(depth, layers[depth])
            except Exception as error:  # raised in here, it would leave all drawing held
                failure = error
        if failure:
            self.forget()
            raise failure
        self._shown = layers
        return True

    @property
    def canvases(self) -> list[Canvas]:
        """The one that is shown, and those that it is copied from."""
        return [self.canvas, self._sheet, *self._behind, *self._images.values(), *self._spare]

    def empty(self) -> None:
        """Give the browser its memory back at once."""
        for canvas in self.canvases:
            canvas.width = canvas.height = 1
        self.forget()

    def _fit(self, scene: Scene) -> None:
        cell = cell_size(scene.box, self.width, self.height)
        density = self.density if cell > 12 else 2
        scale = cell * density
        if (scene.box, scale, len(scene.layers)) == (self.box, self.scale, len(self._shown)):
            return
        self.forget()
        self.box, self.scale = scene.box, scale
        width, height = (math.ceil(side * scale) for side in scene.box[2:])
        while len(self._behind) < len(scene.layers) - 1:
            self._behind.append(_Canvas(width=width, height=height))
        self._stack = [*self._behind[: len(scene.layers) - 1], self.canvas]
        for canvas in self._stack:
            canvas.width, canvas.height = width, height
        self.canvas.layout.width = f"{width / density}px"
        self._sheet.width = self._sheet.height = SHEET * self._slot_size

    def _paint_layer(self, depth: int, shapes: Sequence[Shape]) -> None:
        canvas = self._stack[depth]
        if depth:
            canvas.draw_image(self._stack[depth - 1])
        else:
            canvas.fill_style = s.BACKGROUND
            canvas.fill_rect(0, 0, canvas.width, canvas.height)
        _Pen(self, canvas, (-self.box.left, -self.box.top)).paint(shapes)

    @property
    def _slot_size(self) -> int:
        return 2 * math.ceil(self.scale) + 2

    def _stamp(self, canvas: Canvas, art: tuple[Shape, ...], x: int, y: int) -> None:
        """Copy `art` from the sprite sheet, painting it there first if it is new."""
        size = self._slot_size
        fresh = art not in self._slots
        if fresh:
            full = len(self._slots) == SHEET * SHEET
            slot = self._slots.pop(next(iter(self._slots))) if full else len(self._slots)
            self._slots[art] = slot
        top, left = (size * index for index in divmod(self._slots[art], SHEET))
        if fresh:
            self._sheet.clear_rect(left, top, size, size)
            centre = ((left + size / 2) / self.scale, (top + size / 2) / self.scale)
            _Pen(self, self._sheet, centre).paint(art)
        x, y = x - size // 2, y - size // 2
        _clip(canvas, x, y, size, size)
        canvas.draw_image(self._sheet, x - left, y - top)
        canvas.restore()

    def _canvas_of(self, image: Image, wide: float) -> Canvas:
        """The image, sent once. It is enlarged here, for a browser would blur pixel art."""
        zoom = 1
        while not image.emoji and zoom * image.width < min(wide, 1024):
            zoom *= 2
        if (image, zoom) not in self._images:
            if len(self._images) == MOST_IMAGES:
                self._spare.append(self._images.pop(next(iter(self._images))))
            side = EMOJI_SIDE if image.emoji else zoom
            width, height = side * image.width, side * image.height
            canvas = self._spare.pop() if self._spare else _Canvas(width=width, height=height)
            self._images[image, zoom] = canvas
            canvas.width, canvas.height = width, height
            canvas.clear_rect(0, 0, width, height)
            if image.emoji:
                canvas.font, canvas.fill_style = EMOJI_FONT, s.INK
                canvas.text_align, canvas.text_baseline = "center", "middle"
                canvas.fill_text(image.emoji, side / 2, 0.54 * side)
            else:
                canvas.put_image_data(np.array(rendered(image, width, height, 0, False)))
        return self._images[image, zoom]


def _clip(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    canvas.save()
    canvas.begin_path()
    canvas.rect(x, y, width, height)
    canvas.clip()


class _Pen:
    """Turns shapes into canvas commands.

    Every number is checked on the way: a single NaN or negative radius would blank all the
    canvases on the page until it is reloaded.
    """

    def __init__(self, screen: Screen, canvas: Canvas, offset: Point) -> None:
        self.screen, self.canvas, self.offset = screen, canvas, offset
        self.style: dict[str, object] = {}

    def paint(self, shapes: Sequence[Shape]) -> None:
        for shape in shapes:
            self._draw(shape)

    def _draw(self, shape: Shape) -> None:
        canvas = self.canvas
        match shape:
            case s.Text(x, y, text, color, size, align):
                self._write_in(color, size, align)
                canvas.fill_text(str(text), *self._at(x, y))
            case s.Sprite(x, y, art):
                self.screen._stamp(canvas, art, *self._at(x, y))
            case Stamp():
                self._picture(shape)
            case s.Circle(x, y, radius, color, line):
                self._ink(color, line)
                draw = canvas.stroke_circle if line else canvas.fill_circle
                draw(*self._at(x, y), self._length(radius))
            case s.Rect(x, y, width, height, color, line):
                self._ink(color, line)
                draw = canvas.stroke_rect if line else canvas.fill_rect
                draw(*self._box(Box(x, y, width, height)))
            case s.Polygon(points, color) if len(points) > 2:
                self._ink(color)
                canvas.fill_polygon(self._points(points))
            case s.Lines():
                self._lines(shape)
            case s.Dots(points, radius, color) if len(points):
                self._ink(color)
                xs, ys = self._points(points).round().astype(np.int16).T
                canvas.fill_circles(xs, ys, self._length(radius))
            case s.Tiles() if len(shape.cells):
                self._tiles(shape)
            case s.Group():
                self._group(shape)

    def _picture(self, stamp: Stamp) -> None:
        x, y, width, height = stamp.x, stamp.y, stamp.width, stamp.height
        left, top, wide, high = self._box(Box(x - width / 2, y - height / 2, width, height))
        if wide <= 0 or high <= 0:
            return
        canvas, source = self.canvas, self.screen._canvas_of(stamp.image, self._length(width))
        if not (stamp.angle or stamp.flip):
            canvas.draw_image(source, left, top, wide, high)
            return
        turn, side = math.radians(stamp.angle), -1 if stamp.flip else 1
        cos, sin = round(math.cos(turn), 3), round(math.sin(turn), 3)
        canvas.set_transform(side * cos, side * sin, -sin, cos, *self._at(x, y))
        canvas.draw_image(source, -wide / 2, -high / 2, wide, high)
        canvas.reset_transform()

    def _lines(self, lines: s.Lines) -> None:
        paths = [path for path in lines.paths if len(path) > 1]
        if not paths:
            return
        points = self._points([point for path in paths for point in path])
        self._ink(lines.color, lines.line)
        self._set(line_cap="round", line_join="round")
        if lines.dashed:
            self.canvas.set_line_dash([self._length(lines.line * 2.5)])
        if len(points) == 2:
            self.canvas.stroke_line(*(round(value) for value in points.ravel().tolist()))
        else:
            self.canvas.stroke_line_segments(points, [len(path) for path in paths])
        if lines.dashed:
            self.canvas.set_line_dash([])

    def _tiles(self, tiles: s.Tiles) -> None:
        size = self._length(tiles.size)
        xs, ys = np.floor(self._points(tiles.cells) - size / 2 + 0.501).astype(np.int16).T
        if isinstance(tiles.colors, str):
            self._ink(tiles.colors)
            self.canvas.fill_rects(xs, ys, size)
        else:
            colors = to_rgba_array(list(tiles.colors))
            rgb, alpha = (colors[:, :3] * 255).round().astype(np.uint8), colors[:, 3]
            self.canvas.fill_styled_rects(xs, ys, size, size, rgb, alpha.astype(np.float32))

    def _group(self, group: s.Group) -> None:
        pen = _Pen(self.screen, self.canvas, (self.offset[0] + group.x, self.offset[1] + group.y))
        if group.clip is None:
            pen.style = self.style
            pen.paint(group.shapes)
            return
        _clip(self.canvas, *pen._box(group.clip))
        try:
            pen.paint(group.shapes)
        finally:
            self.canvas.restore()

    def _ink(self, color: str, line: float = 0) -> None:
        if line:
            self._set(stroke_style=str(color), line_width=self._length(line))
        else:
            self._set(fill_style=str(color))

    def _write_in(self, color: str, size: float, align: str) -> None:
        self._ink(color)
        if self.style.get("lettering") != (size, align):  # a field has hundreds of numbers alike
            font = f"bold {self._length(size)}px DejaVu Sans Mono,Menlo,Consolas,monospace"
            self._set(font=font, text_align=str(align), text_baseline="middle")
            self.style["lettering"] = (size, align)

    def _set(self, **style: str | float) -> None:
        for name, value in style.items():
            if self.style.get(name) != value:
                setattr(self.canvas, name, value)
                self.style[name] = value

    def _pixels(self, cells: float) -> float:
        if not math.isfinite(cells):
            raise ValueError(f"{cells} is not a place or a size that can be drawn")
        return max(-FAR, min(FAR, float(cells) * self.screen.scale))

    def _length(self, cells: float) -> float:
        return round(max(0, self._pixels(cells)), 1)

    def _at(self, x: float, y: float) -> tuple[int, int]:
        return round(self._pixels(x + self.offset[0])), round(self._pixels(y + self.offset[1]))

    def _box(self, box: Box) -> tuple[int, int, int, int]:
        (left, top), (right, bottom) = self._at(box.left, box.top), self._at(box.right, box.bottom)
        return left, top, right - left, bottom - top

    def _points(self, points: Sequence[Point]) -> Any:
        pixels = (np.array(points, dtype=float) + self.offset) * self.screen.scale
        if not np.isfinite(pixels).all():
            raise ValueError("a point that is not a number cannot be drawn")
        return pixels.clip(-FAR, FAR).astype(np.float32)
