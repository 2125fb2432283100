"""A misspelt hook or art key would just do nothing. So look for them before a game is played."""

from __future__ import annotations

import sys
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
SYNONYMS = (  # one word of each is ours, and the others are what people try
    ("background", "floor"),
    ("life", "lives"),
    ("ghost", "enemy"),
    ("player", "pacman"),
    ("press", "on_key", "on_press", "on_key_down"),
    ("click", "on_click", "on_mouse_down"),
    ("tick", "on_tick", "update"),
)
# These may be dressed before they are in the game, as lesson 13 does with the last two.
TO_COME = (*GHOST_NAMES, "fruit", "coin", "panting")
UNKNOWN = (
    "Take it out, or first add the state, item or maze letter of that name. If a rule puts the "
    "name together as it runs, give its class the line kinds = {!r}. The names here are: {}."
)
BASES = (ExtraRule, GhostState, GameState, Player, GhostBody)


def check_spelling(game: Any) -> None:
    """Raise for a key that names nothing, or an unused method that looks like a hook."""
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
    cast = ["player", "player2", *(name for maze in mazes for name in maze.ghost_starts)]
    tables = {
        "art": (rules.art, [*PARTS_DRAWN, *cast, *things, *_names(GhostState)]),
        "sounds": (rules.sounds, [*EVENTS, "fruit", "life", *things, *_names(GameState)]),
        "names": (rules.names, cast),
        "locks": ([*rules.locks, *rules.locks.values()] if rules.locks else (), things),
    }
    renamed = {shown: name for name, shown in (rules.names or {}).items()}
    for rule, (keys, known) in tables.items():
        given = list(keys or ())
        if unknown := [k for k in given if k not in (*known, *TO_COME) and repr(k) not in words]:
            key, advice = unknown[0], UNKNOWN.format(unknown, ", ".join(dict.fromkeys(known)))
            if (near := renamed.get(key) or _nearest(str(key), known)) and near not in given:
                advice = f"Did you mean {near!r}?"
            raise ContractError(f"{rule} has {key!r}, which names nothing in this game. {advice}")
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
        others = [*method.__globals__.values(), *vars(sys.modules["__main__"]).values()]
        if (
            (near or name.startswith("on_"))
            and name not in _names_used([kind, *others])
            and "getattr" not in _names_used([kind])
        ):
            meant = near or " or ".join(hook for hook in hooks if hook.startswith("on_")) or "tick"
            why = f"The game never calls {kind.__name__}.{name}. Did you mean {meant}?"
            raise ContractError(f"{why} If not, start its name with _.", method)


def _nearest(name: str, known: Collection[str]) -> str:
    likely = [word for words in SYNONYMS if name in words for word in words if word in known]
    likely += get_close_matches(name.lower(), known, 1, cutoff=0.8)
    likely += [word for word in known if sorted(word) == sorted(name)]  # letters swapped
    return likely[0] if likely else ""


def _names(base: type[Any]) -> Iterator[str]:
    for kind in base.__subclasses__():
        yield from (kind.name, *_names(kind))


def _is_theirs(thing: object) -> bool:
    home = str(thing.__module__).partition(".")[0]
    return home != "chase" and home not in sys.stdlib_module_names


def _students(kind: type) -> list[type]:
    return list(filter(_is_theirs, kind.__mro__))


def _names_used(things: Iterable[object]) -> set[str]:
    codes = (code for function in _functions(things) for code in _within(function.__code__))
    return {name for code in codes for name in code.co_names}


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
            function = part.fget if isinstance(part, property) else part
            if isinstance(function, staticmethod | classmethod):
                function = function.__func__
            if isinstance(function, FunctionType) and _is_theirs(function):
                yield function


def _within(code: CodeType) -> Iterator[CodeType]:
    yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _within(inner)
