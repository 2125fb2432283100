"""Old code is never passed off as new.

Running `class Shy:` again makes a new class. Objects of the old one live on in whatever was built
from them, so a student who has mended `Shy` would still see the old behaviour. Every instrument
therefore asks one question: is each class or function that it holds still the notebook's current
one of that name?
"""

from __future__ import annotations

import dis
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from types import CellType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from chase.grid import Cell

__all__ = ["outdated"]

MOST_OBJECTS = 200_000
PLAIN = {str, int, float, bool, type(None), Cell, ModuleType}
# Whose objects are looked into. The exceptions are large, and run nothing of a student's.
HOLDERS = ("__main__", "chase", "builtins", "collections", "functools", "types")
NO_HOLDERS = ("chase.view", "chase.maze", "chase.replay.history", "chase.world.inputs")

_last_said = (0, "")  # the number of a cell's run, and what was said in it


def outdated(*things: object) -> str:
    """Say which old classes and functions are in `things`, and what to do; "" if there are none."""
    notebook = _notebook()
    held = list(_definitions(things, by_name=True))
    current = {name: list(_definitions(notebook.get(name))) for name in set(map(_name, held))}
    old = [one for one in held if _is_replaced(one, current[_name(one)])]
    if not old:
        return ""
    names, ids = sorted(set(map(_name, old))), set(map(id, old))
    keepers = [
        name
        for name, value in list(notebook.items())
        if name[0] != "_" and name != "Out" and not ids.isdisjoint(map(id, _definitions(value)))
    ]
    cells = f"the cells that set {_listed(keepers)}, and then " if keepers else ""
    return (
        f"This still uses the old {_listed(names)}, from before you last defined "
        f"{'them' if names[1:] else 'it'}. To use your new code, run {cells}this cell again."
    )


def say_if_outdated(*things: object) -> None:
    """Print what `outdated` says: once, even if the cell draws many pictures."""
    global _last_said
    if words := outdated(*things):
        now = len(_notebook().get("_ih", ())), words
        if now != _last_said:
            print(words)
        _last_said = now


def _notebook() -> dict[str, Any]:
    return vars(sys.modules["__main__"])


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _name(definition: type | CodeType) -> str:
    """The notebook's name for it, or for the class or function that it was written in."""
    whole = definition.__qualname__ if isinstance(definition, type) else definition.co_qualname
    return whole.partition(".")[0]


def _is_replaced(definition: type | CodeType, current: list[type | CodeType]) -> bool:
    """`current` is all that its name now stands for, which may wrap it or inherit from it."""
    if isinstance(definition, type) and "<locals>" in definition.__qualname__:
        return False  # each call makes another, so its methods' code has to tell
    namesakes = [other for other in current if _name(other) == _name(definition)]
    return bool(namesakes) and not any(other is definition for other in namesakes)


def _definitions(things: object, by_name: bool = False) -> Iterator[type | CodeType]:
    """The notebook's classes, and its functions' code, wherever they are kept in `things`.

    With `by_name`, a function also keeps the notebook's variables that it reads.
    """
    seen, waiting = dict[int, object](), [things]
    while waiting and len(seen) < MOST_OBJECTS:
        thing = waiting.pop()
        if type(thing) in PLAIN or id(thing) in seen:
            continue
        seen[id(thing)] = thing
        if isinstance(thing, FunctionType):
            waiting += [thing.__closure__, thing.__defaults__, thing.__kwdefaults__, vars(thing)]
            if thing.__globals__ is _notebook():
                codes = list(_codes(thing.__code__))
                yield from codes
                waiting += map(_notebook().get, _names_read(codes) if by_name else ())
        elif isinstance(thing, type):
            if thing.__module__ == "__main__":
                yield thing
                waiting += [*thing.__bases__, *vars(thing).values()]
        else:
            home = str(type(thing).__module__)
            if home.startswith(HOLDERS) and not home.startswith(NO_HOLDERS):
                waiting += [type(thing), *_parts(thing)]


def _parts(thing: Any) -> Iterable[object]:
    match thing:
        case dict():
            return [*thing, *thing.values()]
        case list() | tuple() | set() | frozenset() | deque():
            return thing
        case MethodType():
            return thing.__self__, thing.__func__
        case partial():
            return thing.func, thing.args, thing.keywords
        case property():
            return thing.fget, thing.fset
        case staticmethod() | classmethod():
            return [thing.__func__]
        case CellType():
            return [thing.cell_contents] if thing != CellType() else []
    slots = [name for kind in type(thing).__mro__ for name in vars(kind).get("__slots__", ())]
    return [getattr(thing, "__dict__", None), *(getattr(thing, n, None) for n in slots)]


def _codes(code: CodeType) -> Iterator[CodeType]:
    """A function's code, and that of each function written inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes(constant)


def _names_read(codes: list[CodeType]) -> set[str]:
    """`co_names` would not do: it takes `world.ghost` for the notebook's `ghost`."""
    steps = (step for code in codes for step in dis.get_instructions(code))
    return {step.argval for step in steps if step.opname == "LOAD_GLOBAL"}
