"""Pictures as plain data: a PNG, pixel art written as text, or an emoji."""

from __future__ import annotations

import hashlib
import math
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from numbers import Real
from typing import Any

from chase.engine.colors import checked_color
from chase.engine.copying import Unchanging
from chase.engine.media import is_file_name, read_png
from chase.errors import MediaError
from chase.grid import Direction, Point, to_ticks

__all__ = ["Picture"]

PALETTE = {
    **{"r": "#f0434f", "o": "#ff9d3b", "y": "#ffe14d", "g": "#4fd06a", "c": "#5fe0f0"},
    **{"b": "#4a78f0", "v": "#a672f0", "p": "#ffa3c8", "n": "#9a6238", "s": "#9aa3b8"},
    **{"k": "#14141c", "w": "#ffffff", "#": "#ffffff"},
}
CLEAR = ". "
MOST_ROWS = 128
FACINGS = ("flip", "turn", "still")


@dataclass(frozen=True, repr=False)
class Image(Unchanging):
    """One frame, so many pixels large. It has `png`, or `rows` and `colors`, or `emoji`."""

    width: int
    height: int
    png: bytes = b""
    rows: tuple[str, ...] = ()
    colors: tuple[tuple[str, str], ...] = ()
    emoji: str = ""

    @cached_property
    def key(self) -> str:
        """A short name that only an equal image has."""
        parts = repr((self.png, self.rows, self.colors, self.emoji))
        return hashlib.sha256(parts.encode()).hexdigest()[:12]

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"<image {self.emoji or self.key}>"


@dataclass(frozen=True, repr=False)
class Picture(Unchanging):
    """Made from "cat.png", an emoji, or rows of letters. A list of those is an animation.

    `colors` says what the letters stand for, beyond those of `PALETTE`. `size` is its longer
    side, in cells, and each frame lasts `beat` seconds. Draw it looking right: `facing` says
    whether it is to "flip", to "turn" or to keep "still" when it heads another way.
    """

    frames: Any
    colors: Mapping[str, str] | None = field(default=None, compare=False)
    size: float = 1
    facing: str = "flip"
    beat: float = 0.15

    def __post_init__(self) -> None:
        given = self.frames if isinstance(self.frames, list | tuple) else [self.frames]
        if self.facing not in FACINGS:
            raise MediaError(f"facing is {self.facing!r}; it must be one of {FACINGS}.")
        if not given:
            raise MediaError("A picture needs a frame.")
        for name, number, unit in ("size", self.size, "cells"), ("beat", self.beat, "seconds"):
            if not (isinstance(number, Real) and 0 < number < math.inf):
                raise MediaError(f"{name} is {number!r}; it needs one number above 0, in {unit}.")
        if not isinstance(self.colors, Mapping | None):
            raise MediaError('colors needs a dict, such as {"x": "teal"}. Put frames in one list.')
        colors = PALETTE | dict(self.colors or {})
        object.__setattr__(self, "frames", tuple(_image(frame, colors) for frame in given))

    def at(
        self, x: float, y: float, heading: Direction | Point | None = None, size: float = 0
    ) -> Stamp:
        """A shape, with its middle at (x, y). `heading` is a `Direction`, or any (dx, dy)."""
        if isinstance(heading, str | int | float):
            raise MediaError(f"A heading is like Direction.LEFT or (-1, 0), not {heading!r}.")
        dx, dy = heading.value if isinstance(heading, Direction) else heading or (1, 0)
        flip, angle = dx < 0 and self.facing != "still", 0
        if self.facing == "turn":  # heading left it is mirrored too, so it is never upside down
            angle = round(math.degrees(math.atan2(dy, dx)) + 180 * flip) % 360
        first = self.frames[0]
        pixel = (size or self.size) / max(first.width, first.height)
        return Stamp(x, y, pixel * first.width, pixel * first.height, angle, flip, self)

    def frame_at(self, ticks: int) -> int:
        return ticks // max(1, to_ticks(self.beat)) % len(self.frames)

    def __repr__(self) -> str:
        return f"<Picture {' '.join(image.emoji or image.key for image in self.frames)}>"


@dataclass(frozen=True)
class Stamp:
    """A picture round (x, y): mirrored if `flip`, and then turned clockwise by `angle` degrees."""

    x: float
    y: float
    width: float
    height: float
    angle: float
    flip: bool
    picture: Picture
    frame: int = 0

    @property
    def image(self) -> Image:
        image: Image = self.picture.frames[self.frame]
        return image

    def at_tick(self, ticks: int) -> Stamp:
        """Showing the frame that is due."""
        if len(self.picture.frames) == 1:
            return self
        place = self.x, self.y, self.width, self.height, self.angle, self.flip
        return Stamp(*place, self.picture, self.picture.frame_at(ticks))


def as_art(given: Any) -> Any:
    """A picture's text, or a list of such frames, becomes the picture. All else stays as it is."""
    frames = given if isinstance(given, list | tuple) else [given]
    return Picture(frames) if frames and all(map(is_picture_text, frames)) else given


def is_picture_text(text: object) -> bool:
    """Is this a file's name, rows or an emoji, and so no colour?"""
    if not isinstance(text, str):
        return False
    is_emoji = not (text.isascii() or re.search("[A-Za-z]", text))
    return "\n" in text or is_emoji or is_file_name(text)


def _image(source: object, colors: Mapping[str, str]) -> Image:
    if isinstance(source, Image):
        return source
    text = os.fspath(source) if isinstance(source, os.PathLike) else source
    if not (isinstance(text, str) and is_picture_text(text)):
        wanted = 'a file\'s name such as "cat.png", an emoji, or several rows of letters'
        raise MediaError(f"A picture is made from {wanted}, and not from {source!r:.40}.")
    if "\n" in text:
        return _pixel_art(text, colors)
    if is_file_name(text):
        data, width, height = read_png(text)
        return Image(width, height, png=data)
    return Image(1, 1, emoji=text.strip())


def _pixel_art(text: str, colors: Mapping[str, str]) -> Image:
    lines = [line.rstrip() for line in text.splitlines() if line.strip()]
    indent = min((len(line) - len(line.lstrip()) for line in lines), default=0)
    width = max(map(len, lines), default=0) - indent
    rows = tuple(line[indent:].ljust(width, ".") for line in lines)
    if not 0 < max(width, len(rows)) <= MOST_ROWS:
        raise MediaError(f"Pixel art has from 1 to {MOST_ROWS} rows, and as many columns.")
    used = []
    for letter in sorted(set("".join(rows)) - set(CLEAR)):
        if letter not in colors:
            advice = f'Add colors={{{letter!r}: "teal"}}, or use one of {" ".join(PALETTE)}'
            raise MediaError(f"The picture's letter {letter!r} has no colour. {advice}.")
        used.append((letter, checked_color(colors[letter], None)))
    return Image(width, len(rows), rows=rows, colors=tuple(used))
