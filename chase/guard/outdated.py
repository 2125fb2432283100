"""Finding parts that were made from a class or function which the notebook has since changed.

Running `class Shy:` again makes a new class. Objects of the old one live on in whatever was built
from them, so a student who has mended `Shy` would still see the old behaviour.
"""

from __future__ import annotations

import dis
import gc
import inspect
import re
import sys
from collections.abc import Iterator
from types import CodeType, FunctionType
from typing import Any

from chase.guard.lineage import cells_to_run

MOST_OBJECTS = 200_000
HOLDERS = ("__main__", "chase", "chase_lessons", "builtins", "collections", "functools", "types")
NO_HOLDERS = (
    "chase.view",
    "chase.maze",
    "chase.grid",
    "chase.world.field_cache",
    "chase.world.inputs",
)


def outdated(*things: object, cell: int | None = None) -> str:
    """Say what in `things` is out of date and which cells to run again; "" if nothing is.

    `cell` is the number of the cell that uses them, if it is not the one that is running.
    """
    sources = _notebook().get("_ih", [""])
    cell = running_cell() if cell is None else cell
    _, constants = cells_to_run(sources, cell, holds_old=lambda name: False)
    changed = sorted(_changed_in(things, through_globals=True) | constants)
    if not changed:
        return ""
    cells, _ = cells_to_run(sources, cell, _holds_old)  # only now: it searches each variable
    steps = [f"cell [{number}], which sets {_listed(names)}, " for number, names in cells.items()]
    cure = f"{'then '.join(steps)}and then this cell" if steps else "this cell"
    if not running_cell():  # with no record of the cells, only this much is known
        cure = "the code that made it"
    return (
        f"This still uses the old {_listed(changed)}, from before you changed "
        f"{'them' if changed[1:] else 'it'}. To use your new code, run again {cure}."
    )


def running_cell() -> int:
    """The number in brackets beside the latest cell, or 0 outside a notebook."""
    return len(_notebook().get("_ih", [""])) - 1


def _notebook() -> dict[str, Any]:
    return vars(sys.modules["__main__"])


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _holds_old(name: str) -> bool:
    return bool(_changed_in(_notebook().get(name)))


def _changed_in(things: object, through_globals: bool = False) -> set[str]:
    """The names of the notebook's changed classes and functions whose old selves are in there."""
    seen: set[int] = set()
    changed, waiting = set(), [things]
    while waiting and len(seen) < MOST_OBJECTS:
        thing = waiting.pop()
        if id(thing) in seen or not (gc.is_tracked(thing) or _is_students(type(thing))):
            continue
        seen.add(id(thing))
        if not isinstance(thing, type | FunctionType):
            home = str(type(thing).__module__)
            if home.startswith(HOLDERS) and not home.startswith(NO_HOLDERS):
                waiting += [] if inspect.ismodule(thing) else gc.get_referents(thing)
        elif _is_students(thing):
            if _is_old(thing):
                changed.add(thing.__qualname__.partition(".")[0])
            waiting += _used_by(thing, through_globals)
    return changed


def _is_students(maker: type | FunctionType) -> bool:
    return maker.__module__ == "__main__"


def _used_by(maker: type | FunctionType, through_globals: bool) -> list[object]:
    if isinstance(maker, type):
        return [*maker.__bases__, *vars(maker).values()]
    used = [maker.__closure__, maker.__defaults__, maker.__kwdefaults__, vars(maker)]
    if not through_globals:
        return [*used]
    steps = [step for code in _codes(maker.__code__) for step in dis.get_instructions(code)]
    return [*used, *(_notebook().get(s.argval) for s in steps if s.opname == "LOAD_GLOBAL")]


def _is_old(maker: type | FunctionType) -> bool:
    name, _, inside = maker.__qualname__.partition(".")
    new = _notebook().get(name)
    if new is maker or getattr(new, "__qualname__", None) != name or new.__module__ != "__main__":
        return False
    if not inside:
        return bool(_gist(new) != _gist(maker))  # running a cell again unchanged does no harm
    if isinstance(maker, FunctionType) and isinstance(new, FunctionType):  # `new` makes functions
        return _gist(maker.__code__) not in map(_gist, _codes(new.__code__))
    return False


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes(constant)


def _gist(thing: Any, whole: bool = True) -> Any:
    """What a definition does, without where and when it was written."""
    if isinstance(thing, type) and whole:
        members = {
            name: _gist(member, whole=False)
            for name, member in vars(thing).items()
            if callable(member) or not name.startswith("__")
        }
        return [base.__name__ for base in thing.__bases__], members
    for inner in ("__wrapped__", "fget", "func"):  # decorators and properties
        if callable(wrapped := getattr(thing, inner, None)):
            return _gist(wrapped, whole=False)
    if isinstance(thing, FunctionType):
        defaults = (thing.__defaults__, thing.__kwdefaults__)
        return _gist(thing.__code__), _gist(defaults)
    if isinstance(thing, CodeType):
        return thing.co_code, thing.co_names, [_gist(constant) for constant in thing.co_consts]
    return re.sub(r" at 0x\w+", "", repr(thing))
