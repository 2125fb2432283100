"""Rules and strategies as plain JSON. A file only names classes; it never holds code.

A tuple is an array, and the like of {"set": [...]} or {"cell": [3, 5]} is that kind of value.
A class is {"ours": NAME} or {"yours": NAME}, and an object of it adds "with": {attributes}.
"""

from __future__ import annotations

import base64
import math
from collections.abc import Iterable
from contextlib import suppress
from copy import deepcopy
from dataclasses import is_dataclass
from typing import Any

from chase import actors, arcade, contact, game_states, ghost, routing, states, targeting
from chase.engine.food import CellSet
from chase.engine.keys import Held
from chase.errors import ReplayError
from chase.grid import Cell, Direction
from chase.maze import Maze
from chase.pictures import Image, Picture, Stamp
from chase.rules import Level
from chase.schedule import Phase, Schedule
from chase.sounds import Sound
from chase.view import shapes  # a game's art is among its rules

_MODULES = (actors, contact, game_states, ghost, routing, shapes, states, targeting)
_OURS = [getattr(module, name) for module in _MODULES for name in module.__all__]
_OURS += [arcade.BlueInHouseState, arcade.FrozenState, arcade.Fruit, arcade.SlowTunnels]
_OURS += [Image, Picture, Stamp, Sound]  # whole, so that a replay needs none of their files
OURS = {cls.__name__: cls for cls in [*_OURS, Level, Schedule] if isinstance(cls, type)}

_COLLECTIONS: dict[str, type] = {"list": list, "set": set, "frozenset": frozenset}


class Encoder:
    """Turns values into JSON, and keeps the student's classes that it meets in `yours`."""

    def __init__(self) -> None:
        self.yours: dict[str, Any] = {}
        self.needs_version_4 = False

    def encode(self, value: Any) -> Any:
        kind = type(value)
        if value is None or kind in (bool, int, str) or (kind is float and math.isfinite(value)):
            return value
        if kind in (Direction, Phase):
            return {kind.__name__.lower(): value.name.lower()}
        if kind is Cell:
            return {"cell": list(value)}
        if kind is tuple:
            return [self.encode(item) for item in value]
        self.needs_version_4 |= kind in (bytes, Maze, Picture, Sound)
        if kind is bytes:
            return {"bytes": base64.b64encode(value).decode("ascii")}
        if kind is Maze:
            return {"maze": str(value)}
        if kind in (CellSet, Held):
            return {"set": self.encode(tuple(value))}
        if kind in _COLLECTIONS.values():
            return {kind.__name__: self.encode(tuple(value))}
        if kind is dict:
            return {"dict": self.encode(tuple(value.items()))}
        if hasattr(value, "__qualname__"):  # a class or a function
            return self._name(value)
        if OURS.get(kind.__name__) is kind:
            fields = {name: getattr(value, name) for name in value.__dataclass_fields__}
            return self._name(kind) | {"with": {k: self.encode(v) for k, v in fields.items()}}
        if kind.__module__.partition(".")[0] in ("builtins", "collections", "random", "numpy"):
            raise ReplayError(f"a replay cannot hold the {kind.__name__} {value!r}")
        state = None  # if its attributes are not plain data, it is made afresh on loading
        with suppress(ReplayError, RecursionError, TypeError):
            state = {name: self.encode(item) for name, item in vars(value).items()}
        return self._name(kind) | {"with": state}

    def _name(self, maker: Any) -> dict[str, Any]:
        if maker in OURS.values():
            return {"ours": maker.__name__}
        if self.yours.setdefault(maker.__name__, maker) is not maker:
            advice = "write each with `def`" if maker.__name__ == "<lambda>" else "rename one"
            raise ReplayError(f"two different things are called {maker.__name__}; {advice}")
        return {"yours": maker.__name__}


class Decoder:
    """Turns JSON back into values, using only our classes and those that it was handed."""

    def __init__(self, classes: Iterable[Any]) -> None:
        self.yours = {getattr(c, "__name__", type(c).__name__): c for c in classes}

    def decode(self, data: Any) -> Any:
        match data:
            case None | bool() | int() | float() | str():
                return data
            case list():
                return tuple(map(self.decode, data))
            case {"direction": str(name)}:
                return Direction[name.upper()]
            case {"phase": str(name)}:
                return Phase[name.upper()]
            case {"cell": [int(x), int(y)]}:
                return Cell(x, y)
            case {"bytes": str(text)}:
                return base64.b64decode(text)
            case {"maze": str(text)}:
                return Maze.parse(text)
            case {"dict": list(pairs)}:
                return dict(self.decode(pairs))
            case {"ours": str(name), "with": dict(fields)} if is_dataclass(OURS[name]):
                return OURS[name](**{key: self.decode(value) for key, value in fields.items()})
            case {"ours": str(name)} if "with" not in data:
                return OURS[name]
            case {"yours": str(name), "with": None | dict() as state}:
                return self._rebuild(self.yours[name], state)
            case {"yours": str(name)}:
                return self.yours[name]
        ((kind, items),) = data.items()
        return _COLLECTIONS[kind](self.decode(items))

    def _rebuild(self, given: Any, state: dict[str, Any] | None) -> Any:
        if not isinstance(given, type):
            return deepcopy(given)  # the caller made the object for us
        if state is None:
            return given()
        made: Any = object.__new__(given)
        vars(made).update({name: self.decode(value) for name, value in state.items()})
        return made
