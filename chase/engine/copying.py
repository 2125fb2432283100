"""Copying a world or a game. The copy has its own of all that can change."""

from copy import copy, deepcopy
from typing import Any, Self, TypeVar

from chase.errors import ReplayError

T = TypeVar("T")


class Unchanging:
    """What never changes once it is made, such as a maze, is shared by all the copies."""

    def __deepcopy__(self, memo: object) -> Self:
        return self


def copy_of(subject: T, into: T | None = None, inputs: bool = True) -> T:
    """A copy that plays on as the original would. It can take over the object `into`."""
    original: Any = subject
    world = getattr(original, "world", original)
    twin = into or object.__new__(type(subject))
    ready_made: dict[int, Any] = {id(subject): twin, id(world.random): copy(world.random)}
    for keys in (original.inputs, world.inputs):
        ready_made[id(keys)] = type(keys)(keys if inputs else ())
    try:
        twin.__dict__ = deepcopy(subject.__dict__, ready_made)
    except TypeError as error:
        why = "Keep plain data on `self`, not a generator, an open file or a module"
        raise ReplayError(f"this game cannot be copied to rewind it: {error}. {why}") from error
    return twin
