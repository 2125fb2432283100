"""The dots or the pellets that are left: a set whose copies go round in the same order."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from copy import copy
from functools import lru_cache
from typing import Any

from chase.grid import Cell, reading_order

Change = tuple[Callable[..., Any], tuple[Any, ...]]  # a method of `set`, and its arguments


def _noted(method: Callable[..., Any], takes_collections: bool = False) -> Any:
    """A method of `set` that also notes each call, so that a copy can repeat it."""

    def change(self: CellSet, *arguments: Any) -> Any:
        if takes_collections:
            arguments = tuple(frozenset(cells) for cells in arguments)
        answer = method(self, *arguments)
        self._changes.append((method, arguments))
        return answer

    return change


class CellSet(set[Cell]):
    """A set of cells.

    The order of a `for` loop over a set depends on all that was ever put in and taken out. It
    settles ties in `min(world.dots, ...)`, so a plain copy would play another game. This one
    is copied by starting as the original did, and going through the same changes.
    """

    def __init__(self, cells: Iterable[Cell] = (), changes: Iterable[Change] = ()) -> None:
        self._start, self._changes = frozenset(cells), list(changes)
        super().__init__(self._start)
        for method, arguments in self._changes:
            method(self, *arguments)

    add, remove, discard = _noted(set.add), _noted(set.remove), _noted(set.discard)
    pop, clear = _noted(set.pop), _noted(set.clear)
    update, __ior__ = _noted(set.update, True), _noted(set.__ior__, True)
    difference_update, __isub__ = _noted(set.difference_update, True), _noted(set.__isub__, True)
    intersection_update = _noted(set.intersection_update, True)
    symmetric_difference_update = _noted(set.symmetric_difference_update, True)
    __iand__, __ixor__ = _noted(set.__iand__, True), _noted(set.__ixor__, True)

    def __reduce__(self) -> tuple[Any, ...]:
        return CellSet, (self._start, self._changes)

    def __deepcopy__(self, memo: object) -> CellSet:
        return copy(self)  # cells never change

    def __repr__(self) -> str:
        return "{" + ", ".join(map(repr, self)) + "}" if self else "set()"


@lru_cache(maxsize=16)
def laid_out(cells: frozenset[Cell]) -> frozenset[Cell]:
    """These cells, put in row by row: equal mazes then play alike, however each was made."""
    return frozenset(sorted(cells, key=reading_order))


def cell_set(name: str) -> Any:
    """An attribute that makes a `CellSet` of whatever cells it is given."""

    def store(world: object, cells: Iterable[Cell]) -> None:
        vars(world)[name] = cells if isinstance(cells, CellSet) else CellSet(cells)

    return property(lambda world: vars(world)[name], store)
