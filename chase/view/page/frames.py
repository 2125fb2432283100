"""A scene as JSON for painter.js: a shape is its kind, and then its fields in order."""

import base64
import json
import math
from typing import Any

from chase.errors import ContractError
from chase.pictures import Image, Stamp
from chase.view.shapes import Scene, Sprite

MOST_SPRITES = 2000


class Frames:
    """What the page has already, be it a layer, a sprite's art or an image, is not sent again."""

    def __init__(self) -> None:
        self._layers: list[object] = []
        self._sprites: dict[object, int] = {}
        self._images: set[str] = set()

    def next(self, scene: Scene) -> str:
        if len(self._sprites) > MOST_SPRITES:
            self._layers, self._sprites = [], {}
        layers: list[object] = [(scene.box, tuple(layer)) for layer in scene.layers]
        old = self._layers if len(self._layers) == len(layers) else [None] * len(layers)
        changed = [None if a == b else c for a, b, c in zip(old, layers, scene.layers, strict=True)]
        self._layers = layers
        return json.dumps([scene.box, changed], default=self._plain, separators=(",", ":"))

    def _plain(self, shape: Any) -> object:
        if isinstance(shape, Sprite):
            art = None if shape.art in self._sprites else shape.art
            number = self._sprites.setdefault(shape.art, len(self._sprites))
            return ["Sprite", shape.x, shape.y, number, art]
        if isinstance(shape, Stamp):
            image = shape.image
            place = shape.x, shape.y, shape.width, shape.height, shape.angle
            _check(shape, sum(place))
            return ["Stamp", *place, shape.flip, image.key, self._if_new(image)]
        if not hasattr(shape, "__dataclass_fields__"):
            return str(shape)
        values = vars(shape).values()
        _check(shape, sum([value for value in values if isinstance(value, float)]))
        return [type(shape).__name__, *values]

    def _if_new(self, image: Image) -> dict[str, Any] | None:
        if image.key in self._images:
            return None
        self._images.add(image.key)
        png = base64.b64encode(image.png or b"").decode("ascii")
        return {"png": png, "rows": image.rows, "colors": image.colors, "emoji": image.emoji}


def _check(shape: object, total: float) -> None:
    if not math.isfinite(total):
        raise ContractError(f"{shape} has a number that cannot be drawn.")
