"""Lesson 13: right answers that are written differently, and mutants that do no harm."""

from chase.course import Edit

OTHER_WAYS = {
    "own_levels": [Edit("[first, second]", "(first, second)")],
    "own_state": [Edit("== 0", "<= 0")],
    "own_item": [
        Edit("world.score += 100", 'world.announce(Event("coin", self.cell, points=100))')
    ],
}

HARMLESS = {}
