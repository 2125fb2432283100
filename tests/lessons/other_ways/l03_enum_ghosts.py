"""Lesson 03: right answers that are written differently, and mutants that do no harm."""

from chase.course import Edit
from chase.ghost import Ghost
from chase.schedule import Schedule
from chase_lessons.l03_enum_ghosts.enum_ghost import SAFE
from chase_lessons.l03_enum_ghosts.nearest_way import DISTANCE

OTHER_WAYS = {
    "enum_ghost": [
        Ghost,
        Edit(
            SAFE,
            "in (Mode.SCATTER, Mode.CHASE)",
            "self.set_mode(Mode.EATEN)",
            "self.mode = 'eaten'",
        ),
    ],
    "frozen_mode": [
        Edit(
            *("self.timer = 30", "self.thaws_on = self.world.ticks + 30"),
            *("self.timer <= 0", "self.world.ticks == self.thaws_on"),
            *("Look.ICE", "Look.HIDDEN"),
        )
    ],
    "nearest_way": [
        Edit(DISTANCE, "(exits[way].x - target.x) ** 2 + (exits[way].y - target.y) ** 2"),
        Edit("min(options", "sorted(options", "target))", "target))[0]"),
    ],
    "phase_at": [
        lambda ticks, seconds: Schedule(seconds).phase_at(ticks),
        Edit(" * 60", "", "ticks < end", "ticks / 60 < end"),
    ],
    "touch_row": [
        Edit(
            *("ghost.set_mode(Mode.EATEN)", "ghost.mode = Mode.EATEN"),
            *("in (Mode.SCATTER, Mode.CHASE)", "not in ['eaten', 'in house']"),
        )
    ],
    "ways_forward": [
        lambda maze, cell, heading: tuple(
            way for way in maze.exits(cell) if way.opposite != heading or len(maze.exits(cell)) == 1
        )
    ],
}

HARMLESS = {
    "enum_ghost": {
        "self.timer = -1": "the timer drops below 0 before the next move either way",
        "if mode != Mode.IN_HOUSE:": "then the timer is cleared one mode earlier, on being eaten",
    },
}
