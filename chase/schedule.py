"""When ghosts scatter, and when they chase."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import accumulate

from chase.engine.settings import check_number, keep_as_tuple
from chase.grid import to_ticks

__all__ = ["Phase", "Schedule"]


class Phase(Enum):
    SCATTER = "scatter"
    CHASE = "chase"


@dataclass(frozen=True)
class Schedule:
    """Phases that take turns, each for so many seconds.

    After the last, the schedule starts again if it `repeats`. If not, the next phase lasts for
    good, so `Schedule((), first=Phase.CHASE)` is always chase.
    """

    seconds: tuple[float, ...]
    first: Phase = Phase.SCATTER
    repeats: bool = False

    def __post_init__(self) -> None:
        for seconds in keep_as_tuple(self, "seconds"):
            check_number("seconds", seconds)
            if not 0 < seconds < 1e9 or to_ticks(seconds) == 0:
                raise ValueError(f"each phase must last at least one tick, unlike {self.seconds}")
        if not isinstance(self.first, Phase):
            raise TypeError(f"first needs Phase.SCATTER or Phase.CHASE, not {self.first!r}")

    @cached_property
    def ends(self) -> list[int]:
        """The tick on which each phase ends."""
        return list(accumulate(map(to_ticks, self.seconds)))

    def phase_at(self, ticks: int) -> Phase:
        """The phase once the schedule has run for this many ticks."""
        if self.repeats and self.seconds:
            ticks %= self.ends[-1]
        phases_over = bisect_right(self.ends, ticks)  # how many of the ends are now, or past
        if phases_over % 2 == 0:
            return self.first
        return Phase.CHASE if self.first is Phase.SCATTER else Phase.SCATTER
