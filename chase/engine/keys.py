"""The names of keys, and the set of those that are held down."""

from __future__ import annotations

import string
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any, Self

from chase.engine.copying import Unchanging
from chase.errors import ContractError

NAMED = ("up", "left", "down", "right", "space", "enter")
KEY_NAMES = (*NAMED, *string.ascii_lowercase, *string.digits)


def checked_keys(keys: Any) -> tuple[str, ...]:
    """What a game gave as `uses_keys`."""
    if isinstance(keys, str) or not isinstance(keys, Iterable):
        raise ContractError(f'uses_keys needs a list, such as ["space"], not {keys!r}')
    names = tuple(sorted(keys) if isinstance(keys, set | frozenset) else keys)
    for key in names:
        if key not in KEY_NAMES:
            advice = f"they are {', '.join(NAMED)}, a to z and 0 to 9"
            for near in get_close_matches(str(key).lower().strip() or "space", KEY_NAMES, 1):
                advice = f"did you mean {near!r}?"
            raise ContractError(f"uses_keys needs the names of keys, and {key!r} is none; {advice}")
    return names


class Held(Unchanging, frozenset[str]):
    """To ask for a key that the game has not named is an error: a phone has no button for it."""

    named: tuple[str, ...]

    def __new__(cls, keys: Iterable[str] = (), named: tuple[str, ...] = ()) -> Self:
        held = super().__new__(cls, keys)
        held.named = named
        return held

    def __contains__(self, key: object) -> bool:
        if key not in self.named:
            checked_keys([key])
            raise ContractError(f"To ask whether {key!r} is held, put it in uses_keys.")
        return super().__contains__(key)

    def changed(self, key: str, down: bool) -> Held:
        return Held(self | {key} if down else self - {key}, self.named)
