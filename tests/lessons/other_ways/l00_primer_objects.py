"""The primer: right answers that are written differently, and mutants that do no harm."""

from chase import Direction
from chase.course import Edit

OTHER_WAYS = {
    "primer_enums": [lambda heading: set(Direction) - {heading, heading.opposite}],
    "primer_self": [Edit("max(self.ticks_left - 1, 0)", "self.ticks_left - (self.ticks_left > 0)")],
    "primer_super": [
        Edit("super().choose_target(ghost, world)", "ChasePlayer.choose_target(self, ghost, world)")
    ],
    "primer_classes": [lambda names, kind: dict(zip(names, [kind() for _ in names], strict=True))],
    "primer_decorators": [Edit("self.ticks / 60", "float(self.ticks) / 60")],
    "primer_deque": [lambda queue: queue.rotate(-1) or queue[-1]],
    "primer_heap": [lambda costs: sorted(costs, key=costs.get)],
}

HARMLESS = {}
