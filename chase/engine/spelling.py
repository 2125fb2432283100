"""A misspelt hook or art key would just do nothing. So look for them before a game is played."""

from __future__ import annotations

import warnings
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from types import CodeType, FunctionType
from typing import Any

from chase.actors import Player
from chase.errors import ContractError
from chase.extras import EVENTS, PARTS_DRAWN, ExtraRule
from chase.game import Game
from chase.game_states import GameState
from chase.ghost_body import GhostBody
from chase.maze.checks import GHOST_NAMES
from chase.states import GhostState
from chase.world import World

OWN_HOOKS = ("tick", "shapes", "steer", "steer2", "press", "click")
OTHER_WORDS = {  # what people call a thing, and what we do
    **{"floor": "background", "lives": "life", "enemy": "ghost", "pacman": "player"},
    **{"on_key": "press", "on_press": "press", "on_click": "click", "use_keys": "uses_keys"},
    **{"press": "on_key", "click": "on_click", "tick": "on_tick", "update": "on_tick"},
}
BASES = (ExtraRule, GhostState, GameState, Player, GhostBody)


def check_spelling(game: Any) -> None:
    """Raise for a name that is nearly one of ours, and that nothing in the game uses."""
    if not isinstance(game, World | Game):
        return _check_hooks(type(game), OWN_HOOKS)
    rules = game.rules
    parts = [*rules.extras, *(part for part in vars(rules).values() if isinstance(part, type))]
    for kind in (part if isinstance(part, type) else type(part) for part in parts):
        for base in (base for base in BASES if issubclass(kind, base)):
            _check_hooks(kind, [name for name in dir(base) if not name.startswith("_")])
    if rules.art or rules.sounds or rules.names or rules.locks or rules.second_player:
        _check_keys(game, " ".join(word for part in parts for word in _words_of(part)))


def _check_keys(game: World | Game, words: str) -> None:
    rules, mazes = game.rules, getattr(game, "mazes", [game.maze])
    things = [kind for maze in mazes for kind in maze.letters.values()]
    cast = ["player", "player2", *GHOST_NAMES]
    tables = {
        "art": (rules.art, [*PARTS_DRAWN, *cast, "fruit", *things, *_names(GhostState)]),
        "sounds": (rules.sounds, [*EVENTS, "fruit", "life", *things, *_names(GameState)]),
        "names": (rules.names, cast),
        "locks": ([*rules.locks, *rules.locks.values()] if rules.locks else (), things),
    }
    for rule, (keys, known) in tables.items():
        for key in keys or ():
            if key in known or repr(key) in words:
                continue
            near = _nearest(str(key), known)
            if near and near not in keys:
                raise ContractError(
                    f"{rule} has {key!r}, which names nothing. Did you mean {near!r}?"
                )
            # It may be for a state or an item that has yet to be written.
            warnings.warn(f"{rule} has {key!r}, but nothing here is called that.", stacklevel=4)
    role = rules.second_player
    if role in GHOST_NAMES and not all(role in maze.ghost_starts for maze in mazes):
        raise ContractError(f"second_player is {role!r}, so each maze needs that ghost.")


def _check_hooks(kind: type, hooks: Collection[str]) -> None:
    """A method that any of the student's code calls is a helper, whatever its name."""
    own = {name: part for cls in _students(kind) for name, part in vars(cls).items()}
    missing = [hook for hook in hooks if hook not in own]
    for name, method in own.items():
        if not isinstance(method, FunctionType) or name in hooks or name.startswith("_"):
            continue
        near = _nearest(name, missing)
        if near and not _names_used(method.__globals__, kind) & {name, "getattr"}:
            why = f"The game never calls {kind.__name__}.{name}. Did you mean {near}?"
            raise ContractError(f"{why} If not, start its name with _.", method)


def _nearest(name: str, known: Collection[str]) -> str:
    if OTHER_WORDS.get(name) in known:
        return OTHER_WORDS[name]
    alike = (other for other in known if sorted(other) == sorted(name))  # letters swapped
    return next(iter([*get_close_matches(name.lower(), known, 1, cutoff=0.8), *alike]), "")


def _names(base: type[Any]) -> Iterator[str]:
    for kind in base.__subclasses__():
        yield from (kind.name, *_names(kind))


def _students(kind: type) -> list[type]:
    return [cls for cls in kind.__mro__[:-1] if not cls.__module__.startswith("chase.")]


def _names_used(module: dict[str, Any], kind: type) -> set[str]:
    functions = _functions([*module.values(), kind])
    return {name for f in functions for code in _within(f.__code__) for name in code.co_names}


def _words_of(part: Any) -> Iterator[str]:
    """The text in a part's code and data, among which are the kinds of its items and events."""
    kind = part if isinstance(part, type) else type(part)
    values = [*getattr(part, "__dict__", {}).values(), *vars(kind).values()]
    for function in (waiting := list(_functions([kind]))):
        for code in _within(function.__code__):
            used = [function.__globals__.get(name) for name in code.co_names]
            values += [code.co_consts, function.__defaults__, *used]
            waiting += [other for other in _functions(used) if other not in waiting]
    return (repr(value) for value in values if isinstance(value, str | tuple | list | dict | set))


def _functions(things: Iterable[object]) -> Iterator[FunctionType]:
    """The student's functions among these, and the methods of their classes."""
    for thing in things:
        parts = [thing]
        if isinstance(thing, type):
            parts = [part for cls in _students(thing) for part in vars(cls).values()]
        for part in parts:
            function = getattr(part, "fget", part) if isinstance(part, property) else part
            function = (
                function.__func__ if isinstance(function, staticmethod | classmethod) else function
            )
            if isinstance(function, FunctionType) and not str(function.__module__).startswith(
                "chase."
            ):
                yield function


def _within(code: CodeType) -> Iterator[CodeType]:
    yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _within(inner)
