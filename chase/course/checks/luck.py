"""An answer may roll dice. In a check they fall the same way every time."""

import random
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest.mock import patch

import numpy as np


@contextmanager
def seeded(seed: int | str) -> Iterator[None]:
    """Meanwhile `random` and `numpy.random` follow from the seed. Afterwards they are as before."""
    sow, seeds = random.Random.seed, random.Random(f"luck {seed}")

    def sow_from_ours(dice: random.Random, a: Any = None, version: int = 2) -> None:
        sow(dice, seeds.getrandbits(64) if a is None else a, version)

    with ExitStack() as undo:
        undo.callback(random.setstate, random.getstate())
        undo.callback(np.random.set_state, np.random.get_state())
        # With no seed of its own, a new `Random()` would take one from the operating system.
        undo.enter_context(patch.object(random.Random, "seed", sow_from_ours))
        random.seed(seeds.getrandbits(64))
        np.random.seed(seeds.getrandbits(32))
        yield
