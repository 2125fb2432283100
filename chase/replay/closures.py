"""A deep copy in which `lambda: self.score` reads the copy's score, and not the original's."""

import gc
from collections import deque
from collections.abc import Iterator
from copy import deepcopy
from types import CellType, FunctionType, ModuleType
from typing import Any, TypeVar

T = TypeVar("T")


def copy_with_closures(thing: T, ready_made: dict[int, Any] | None = None) -> T:
    """`deepcopy` shares every function. Here one that holds a part of `thing` is made anew."""
    copies = dict(ready_made or {})
    twin = deepcopy(thing, copies)
    stale = [f for f in _functions_in(thing) if any(id(held) in copies for held in _held_by(f))]
    if not stale:
        return twin

    copies = dict(ready_made or {})
    for old in stale:
        cells = tuple(CellType() for _ in old.__closure__ or ())
        copies[id(old)] = FunctionType(old.__code__, old.__globals__, closure=cells)
    given = {*copies, id(copies)}  # under its own id, `deepcopy` keeps the originals
    twin = deepcopy(thing, copies)
    functions = {id(old): copies[id(old)] for old in stale}
    for key in copies.keys() - given:
        _put_in(copies[key], functions)
    for old in stale:
        new = copies[id(old)]
        new.__defaults__ = tuple(copies.get(id(held), held) for held in old.__defaults__ or ())
        new.__kwdefaults__ = old.__kwdefaults__
        for before, cell in zip(old.__closure__ or (), new.__closure__ or (), strict=True):
            for held in gc.get_referents(before):  # its value, if it has one yet
                cell.cell_contents = copies.get(id(held), held)
    return twin


def _put_in(holder: object, functions: dict[int, Any]) -> None:
    """Since Python 3.14, `deepcopy` shares a function even if it was handed a copy of it."""

    def renewed(part: Any) -> Any:
        if type(part) is tuple:
            return tuple(map(renewed, part))
        return functions.get(id(part), part)

    if isinstance(holder, list | deque):
        for place, part in enumerate(list(holder)):
            holder[place] = renewed(part)
    for table in (holder, getattr(holder, "__dict__", None)):
        if isinstance(table, dict):
            for name, part in list(table.items()):
                table[name] = renewed(part)


def _held_by(function: FunctionType) -> list[object]:
    return [*gc.get_referents(*function.__closure__ or ()), *(function.__defaults__ or ())]


def _functions_in(thing: object) -> Iterator[FunctionType]:
    seen, waiting = set(), [thing]
    while waiting:
        part = waiting.pop()
        if id(part) not in seen:
            seen.add(id(part))
            if isinstance(part, FunctionType):
                yield part
            elif not isinstance(part, type | ModuleType) and not hasattr(part, "__deepcopy__"):
                waiting += gc.get_referents(part)
