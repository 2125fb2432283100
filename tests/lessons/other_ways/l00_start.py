"""Lesson 00: right answers that are written differently, and mutants that do no harm."""


def with_a_table(cell: tuple[int, int], direction: str) -> list[int]:
    dx, dy = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}[direction]
    return [cell[0] + dx, cell[1] + dy]


OTHER_WAYS = {
    "next_cell": [with_a_table],
    "three_above": [lambda cell: [cell[0], cell[1] - 3]],
}

HARMLESS = {}
