"""A game's own art: `rules.art` gives a colour, a picture or shapes for whatever it names."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from chase.actors import Player
from chase.engine.colors import checked_color
from chase.errors import ContractError, bad_answer
from chase.extras import Item
from chase.ghost_body import GhostBody
from chase.pictures import Picture, Stamp, as_art
from chase.rules import Rules
from chase.view.drawing import sprites
from chase.view.drawing.sprites import Art
from chase.view.shapes import Group, Lines, Point, Polygon, Shape, Sprite, Text, recolored
from chase.world import World
from chase.world.second import PLAYER_2

WANTED = 'a list of shapes, such as [Circle(0, 0, 0.4, "red")]'
ART = f'a colour such as "orange" or "#ff8800", a picture, or {WANTED}'
POINTS = (
    "Polygon needs a list of points, such as [(0, 0), (2, 0), (1, 1)], and Lines needs a list of "
    "such lists, even for one line: [[(0, 0), (2, 0)]]."
)
ACTOR = 1.25  # how large an actor's picture is, in cells
GREEN = "#6fe06a"


def shown_name(rules: Rules, name: str) -> str:
    """What the game calls a ghost or a player."""
    return (rules.names or {}).get(name, name)


def player_art(player: Player, usual: Art, facing: Point | None = None) -> Art:
    name = PLAYER_2 if player.name == PLAYER_2 else "player"
    own = art_for(player.world, name, player, facing or player.heading.value, ACTOR)
    own = GREEN if own is None and name == PLAYER_2 else own
    if isinstance(own, str):
        return recolored(usual, {sprites.YELLOW: own})
    return usual if own is None else own


def ghost_art(names: Iterable[str], ghost: GhostBody, facing: Point, stride: int) -> Art | None:
    """The art of the first of these names that has any."""
    for name in names:
        own = art_for(ghost.world, name, ghost, facing, ACTOR)
        if own is not None:
            return sprites.ghost(ghost.name, facing, stride, own) if isinstance(own, str) else own
    return None


def item_art(world: World, item: Item) -> Art:
    own = art_for(world, item.kind, item)
    usual, color = (sprites.FRUIT, "#ff3355") if item.kind == "fruit" else (sprites.GEM, "#7ef0c0")
    if item.kind in (world.rules.locks or ()):
        usual, color = sprites.LOCK, "#9a6238"
    if own is None:
        return () if item.text and item.kind != "fruit" else usual
    return recolored(usual, {color: own}) if isinstance(own, str) else own


def art_for(
    world: World, name: str, thing: object, facing: Point = (1, 0), size: float = 1
) -> str | Art | None:
    """A colour, shapes round (0, 0), or None if `name` has no art. A function gets `thing`."""
    art = (world.rules.art or {}).get(name)
    maker, art = (art, art(thing)) if callable(art) else (None, art)
    if art is None and not maker:
        return None
    art = as_art(art)
    if isinstance(art, str):
        return checked_color(art, maker)
    if isinstance(art, Picture):
        art = art.at(0, 0, facing, size * art.size)
    return animated(as_shapes(art, maker, f"art[{name!r}]"), world.ticks)


def animated(shapes: Art, ticks: int) -> Art:
    """With each picture at the frame that is due."""
    return tuple(shape.at_tick(ticks) if isinstance(shape, Stamp) else shape for shape in shapes)


def placed(art: Art, x: float, y: float) -> Shape:
    """A picture may be larger than a sprite can be, and is quick to paint as it is."""
    return Group(art, x, y) if art and isinstance(art[0], Stamp) else Sprite(x, y, art)


def as_shapes(answer: Any, maker: Any = None, name: str = "") -> Art:
    """What a student gave as shapes: checked, and made unchangeable so that it can be compared."""
    shapes = list(answer) if isinstance(answer, Iterable) else [answer]
    for shape in shapes:
        if isinstance(shape, Stamp):  # it has no colour, and there may be hundreds
            continue
        if isinstance(shape, Picture):
            raise ContractError("A picture needs a place: write picture.at(x, y).", maker)
        if not isinstance(shape, Shape):
            if maker is None:
                raise ContractError(f"{name} holds {shape!r}; it needs {ART}.")
            raise bad_answer(maker, [shape] if isinstance(answer, list) else answer, WANTED)
        checked_color(getattr(shape, "color", "black"), maker)
    return tuple(_frozen(shape, maker) for shape in shapes)


def _frozen(shape: Shape, maker: Any) -> Shape:
    if isinstance(shape, Text):
        return replace(shape, text=str(shape.text))  # as `print` would show a number
    try:
        if isinstance(shape, Polygon):
            return replace(shape, points=_points(shape.points))
        if isinstance(shape, Lines):
            return replace(shape, paths=tuple(map(_points, shape.paths)))
    except (TypeError, ValueError) as error:
        raise ContractError(f"{shape!r:.80} cannot be drawn. {POINTS}", maker) from error
    return shape


def _points(pairs: Iterable[Point]) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in pairs)
