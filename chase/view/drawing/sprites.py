"""The player, the ghosts and fruit, each as art around the point (0, 0)."""

import math
from functools import lru_cache

from chase.view.shapes import BACKGROUND, INK, Circle, Lines, Point, Polygon, Shape, Text, arc

Art = tuple[Shape, ...]

RADIUS = 0.62
YELLOW = "#ffd933"
DOT = "#ffe0b8"
BLUE = "#3347f5"
ICE = "#bfefff"
GHOST_COLORS = {"blinky": "#ff4a4a", "pinky": "#ffa3e0", "inky": "#3de0f0", "clyde": "#ffab40"}
MORE_COLORS = ("#6fe06a", "#b58cff", "#d9d9a0", "#3fc9a5")


def ghost_color(name: str) -> str:
    return GHOST_COLORS.get(name) or MORE_COLORS[sum(map(ord, name)) % len(MORE_COLORS)]


def wedge(x: float, y: float, radius: float, angle: float, gape: float) -> Polygon:
    """A plain player of any size, facing `angle` degrees."""
    return Polygon(((x, y), *arc(x, y, radius, angle + gape, angle + 360 - gape)), YELLOW)


@lru_cache(maxsize=256)
def player(facing: Point, gape: float) -> Art:
    """A disc whose mouth opens `gape` degrees to either side of the way it faces."""
    angle = math.degrees(math.atan2(facing[1], facing[0]))
    throat = (-0.15 * facing[0], -0.15 * facing[1]) if gape < 90 else (0, 0)
    return (Polygon((throat, *arc(0, 0, RADIUS, angle + gape, angle + 360 - gape)), YELLOW),)


def dying(part: float) -> Art:
    """The player folding away and going out in sparks, as `part` runs from 0 to 1."""
    if part < 0.75:
        return player((0, -1), 20 + 13 * int(16 * part))
    if part >= 1:
        return ()
    reach = 0.35 + 0.15 * int(16 * (part - 0.75))
    inner, outer = (arc(0, 0, radius, 0, 360)[:-1:4] for radius in (reach - 0.22, reach))
    return (Lines(tuple(zip(inner, outer, strict=True)), YELLOW, 0.1),)


@lru_cache(maxsize=512)
def ghost(name: str, facing: Point, stride: int = 0, color: str | None = None) -> Art:
    color = color or ghost_color(name)
    return (*_body(name, color, stride), *eyes(facing), *_face(name))


@lru_cache(maxsize=256)
def frightened(name: str, stride: int = 0, pale: bool = False) -> Art:
    skin, face = (INK, "#e02f44") if pale else (BLUE, "#ffe3d1")
    mouth = tuple((-0.39 + 0.13 * step, 0.26 - 0.12 * (step % 2)) for step in range(7))
    stare = (Circle(x, -0.16, 0.1, face) for x in (-0.2, 0.2))
    return (*_body(name, skin, stride), *stare, Lines((mouth,), face, 0.07))


@lru_cache(maxsize=256)
def frozen(name: str, facing: Point) -> Art:
    block = ((-0.72, -0.72), (0.72, -0.72), (0.72, 0.72), (-0.72, 0.72))
    glints = (((-0.55, -0.25), (-0.25, -0.55)), ((0.3, 0.55), (0.55, 0.3)))
    edges = Lines(((*block, block[0]), *glints), INK, 0.07)
    return (*ghost(name, facing, 0, "#7fb8d9"), Polygon(block, ICE + "55"), edges)


@lru_cache(maxsize=16)
def eyes(facing: Point) -> Art:
    dx, dy = facing
    whites = [Circle(x + 0.06 * dx, -0.13 + 0.06 * dy, 0.2, "#ffffff") for x in (-0.24, 0.24)]
    pupils = [Circle(eye.x + 0.09 * dx, eye.y + 0.09 * dy, 0.11, "#16208c") for eye in whites]
    return (*whites, *pupils)


def _body(name: str, color: str, stride: int) -> Art:
    """A dome with a rippling hem. Each ghost's hat tells it from the rest without colour."""
    hem = (
        (RADIUS * (1 - step / 12), 0.52 + 0.1 * math.cos(math.pi * (step / 4 + stride)))
        for step in range(25)
    )
    body = Polygon((*arc(0, -0.02, RADIUS, 180, 360), *hem), color)
    match name:
        case "blinky":  # horns
            horns = (((s * 0.55, -0.28), (s * 0.62, -0.92), (s * 0.16, -0.58)) for s in (-1, 1))
            return (body, *(Polygon(horn, color) for horn in horns))
        case "pinky":  # a bow
            loops = (((0, -0.68), (s * 0.44, -0.94), (s * 0.44, -0.48)) for s in (-1, 1))
            return (body, *(Polygon(loop, INK) for loop in loops), Circle(0, -0.68, 0.11, color))
        case "inky":  # an aerial
            return (body, Lines((((0, -0.6), (0, -0.8)),), color), Circle(0, -0.84, 0.14, color))
        case "clyde":  # a cap
            peak = Lines((((-0.5, -0.47), (0.82, -0.47)),), INK, 0.13)
            return (body, Polygon(arc(0, -0.45, 0.46, 180, 360), INK), peak)
    return (body,)


def _face(name: str) -> Art:
    """A ghost with no hat wears its number, or its initial."""
    if name in GHOST_COLORS:
        return ()
    badge = name.removeprefix("ghost")
    return (Text(0, 0.29, badge[:2] if badge.isdigit() else name[:1].upper(), BACKGROUND, 0.45),)


FRUIT: Art = (
    Lines((((-0.24, 0.1), (-0.02, -0.32), (0.36, -0.52), (0.2, -0.2), (0.25, 0.2)),), "#7ed957"),
    Circle(-0.26, 0.2, 0.28, "#ff3355"),
    Circle(0.26, 0.32, 0.28, "#ff3355"),
    Circle(-0.34, 0.12, 0.07, INK),
    Circle(0.18, 0.24, 0.07, INK),
)
GEM: Art = (Polygon(((0, -0.45), (0.38, 0), (0, 0.45), (-0.38, 0)), "#7ef0c0"),)
LOCK: Art = (
    Polygon(((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)), "#9a6238"),
    Circle(0, -0.1, 0.14, BACKGROUND),
    Polygon(((0, -0.15), (0.13, 0.28), (-0.13, 0.28)), BACKGROUND),
)
