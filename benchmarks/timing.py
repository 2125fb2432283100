"""Timing two things side by side."""

import gc
import time
from collections.abc import Callable
from typing import NamedTuple


class Row(NamedTuple):
    """One line of the table."""

    work: str
    ours: str
    peer: str
    ratio: float
    floor: str
    met: bool

    def __str__(self) -> str:
        verdict = "met" if self.met else "**missed**"
        cells = [self.work, self.ours, self.peer, f"{self.ratio:.2f}", self.floor, verdict]
        return f"| {' | '.join(cells)} |"


def seconds(*jobs: Callable[[], object], rounds: int = 5) -> list[float]:
    """Each job's best CPU time. They take turns, so that a busy spell hits them all alike."""
    best = [float("inf")] * len(jobs)
    for _ in range(rounds):
        for index, job in enumerate(jobs):
            gc.collect()
            started = time.process_time()
            job()
            best[index] = min(best[index], time.process_time() - started)
    return best
