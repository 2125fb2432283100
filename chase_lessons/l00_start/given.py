"""What the sittings of lesson 00 are given."""

from chase import CLASSIC
from chase.schedule import Phase, Schedule

HUNT = CLASSIC.but(schedule=Schedule((), first=Phase.CHASE), house_seconds=0.5)  # no scatter
