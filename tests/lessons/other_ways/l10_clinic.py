"""Lesson 10: right answers that are written differently, and mutants that do no harm."""

from chase import Cell, Maze
from chase.actors import Player
from chase.contact import ByCell, ByDistance
from chase.course import Edit
from chase.fields import distance_field
from chase.routing import FollowField, ShortestPath
from chase_lessons.l10_clinic.patient_8 import SAME, TEST


class Borrowing:
    def build(self, maze: Maze, source: Cell) -> dict[Cell, float]:
        return distance_field(maze, [source])


OTHER_WAYS = {
    "patient_1": [Player],
    "patient_2": [Player],
    "patient_3": [Player],
    "patient_4": [
        Edit(
            "9 if math.dist(self.cell, player) > 4 else 6",
            "6 + 3 * (math.dist(player, self.cell) > 4)",
        )
    ],
    "patient_5": [FollowField, ShortestPath()],
    "patient_6": [FollowField],
    "patient_7": [
        Edit(
            "[ghost.target_cell for ghost in self.world.ghosts if ghost is not self]",
            "{cell for ghost in self.world.ghosts for cell in (ghost.cell, ghost.target_cell)}",
        )
    ],
    "patient_8": [
        ByCell,
        ByDistance(0.6),
        Edit(
            TEST, f"{SAME} or (ghost.cell, ghost.target_cell) == (player.target_cell, player.cell)"
        ),
    ],
    "patient_9": [
        Edit(
            *("way != ghost.heading.opposite or len(options) == 1", "True"),
            *("exits[way], target)", "exits[way], target) + 999 * (way.opposite is ghost.heading)"),
        )
    ],
    "patient_10": [
        Edit("        links = self.shape(maze)\n", "", "links[cell]", "maze.neighbors(cell)"),
        Edit("links[cell]", "[maze.exits(cell)[w] for w in maze.exits(cell)]"),
        Borrowing,
    ],
}

HARMLESS = {
    "patient_1": {
        "drop: self.wanted = None": "a key that has been used is the same as the heading",
        "drop: return None": "a function that ends returns None anyway",
    },
    "patient_5": {
        "steps: ...": "every score moves by the same amount",
        "steps[beside] = steps[cell] + 2": "every score doubles, so their order stays",
    },
    "patient_8": {
        "if math.hypot(dx, dy) <= 0.75:": "any reach from half a cell to a whole one is right"
    },
}
