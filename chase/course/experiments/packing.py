"""Pack what a notebook defines, so that a worker process, which cannot import it, can use it."""

import io
import random
import sys
from collections.abc import Callable
from functools import _lru_cache_wrapper, cached_property, lru_cache
from typing import Any

import cloudpickle


def pack(thing: object) -> bytes:
    """Bytes for `pickle.loads`. A cached function goes with an empty cache."""
    packed = io.BytesIO()
    _Pickler(packed).dump(thing)
    return packed.getvalue()


class _Pickler(cloudpickle.Pickler):
    def reducer_override(self, thing: Any) -> Any:
        if isinstance(thing, _lru_cache_wrapper) and not _can_be_imported(thing):
            return _cached, (thing.__wrapped__, thing.cache_parameters())
        if isinstance(thing, cached_property):  # it holds a lock
            return cached_property, (thing.func,), {"attrname": thing.attrname}
        if thing is _dice():  # `from random import choice` must not take a copy of the dice along
            return _dice, ()
        return super().reducer_override(thing)


def _dice() -> random.Random:
    """The generator behind the functions of the `random` module, in this process."""
    return random.choice.__self__  # type: ignore[attr-defined,no-any-return]


def _can_be_imported(function: Any) -> bool:
    home, name = function.__module__, getattr(function, "__qualname__", "")
    return home != "__main__" and getattr(sys.modules.get(home), name, None) is function


def _cached(function: Callable[..., Any], parameters: dict[str, Any]) -> Any:
    return lru_cache(**parameters)(function)
