"""Lesson 02: right answers that are written differently, and mutants that do no harm."""

from chase import Maze
from chase.actors import Player
from chase.grid import XY, Point


class CountingDown(Player):
    def advance(self, distance: int) -> None:
        while distance >= (to_go := self.length - self.progress):
            distance -= to_go
            self.arrive()
            if not self.set_off():
                return
        self.progress += distance


def by_direction(maze: Maze, origin: XY, target: XY, fraction: float) -> Point:
    ways = [way for way, to in maze.exits(origin).items() if to == target]
    return maze.point_along(origin, ways[0], fraction) if ways else origin


def by_counting(waited: int, tick_length: int) -> list[int]:
    ticks = 0
    while waited >= tick_length:
        ticks, waited = ticks + 1, waited - tick_length
    return [ticks, waited]


OTHER_WAYS = {
    "advance": [CountingDown],
    "between": [by_direction],
    "buffered_turn": [Player],
    "glide": [lambda a, b, f: [p * (1 - f) + q * f for p, q in zip(a, b, strict=True)]],
    "pick_turn": [lambda ways, *wishes: next((way for way in wishes if way in ways), None)],
    "seam_step": [lambda a, b: b - a if abs(b - a) <= 1 else (a - b) / abs(a - b)],
    "ticks_due": [divmod, by_counting],
}

HARMLESS = {
    "buffered_turn": {
        "drop: wanted: ...": "Player has the same default",
        "drop: return None": "a function that ends returns None anyway",
    },
    "pick_turn": {"drop: return None": "a function that ends returns None anyway"},
}
