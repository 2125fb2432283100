"""The primer: the cheapest first."""

from heapq import heappop, heappush

from chase.course import Case, Cases, Edit, Exercise, mistake
from .._kit import Random
from .._primer import draw, some_cells


def cheapest_first(costs: dict[tuple[int, int], int]) -> list[tuple[int, int]]:
    """The cells of a dict of costs, from the cheapest to the dearest."""
    heap: list[tuple[int, tuple[int, int]]] = []
    for cell, cost in costs.items():
        heappush(heap, (cost, cell))
    cells = []
    while heap:
        cost, cell = heappop(heap)
        cells.append(cell)
    return cells


def cases(rng: Random) -> Cases:
    made = dict(zip(some_cells(rng, 5), rng.sample(range(20), 5), strict=True))
    for costs in [{(1, 1): 9, (2, 1): 7, (3, 1): 4}, made]:
        yield Case(f"For `{costs}`", costs=costs)


EXERCISE = Exercise(
    title="Heaps",
    starter='''
        def cheapest_first(costs):
            """The cells of a dict of costs, from the cheapest to the dearest."""
            heap = []
            ...  # push a pair for each cell
            cells = []
            ...  # pop until the heap is empty
            return cells, heap  # in the end, return only the cells
    ''',
    draw=draw,
    hints=[
        "Loop with `for cell, cost in costs.items():`, and push `(cost, cell)`, the cost first.",
        "Then, `while heap:`, unpack `heappop(heap)` into a cost and a cell, and append the cell.",
    ],
    mistakes=[
        mistake(
            "the cell first",
            Edit(
                "(heap, (cost, cell))",
                "(heap, (cell, cost))",
                "cost, cell = heappop",
                "cell, cost = heappop",
            ),
        ).says(
            "A heap goes by the first thing in each pair, so the cost has to come first: `(cost, "
            "cell)`."
        ),
        mistake("whole pairs", Edit("cells.append(cell)", "cells.append((cost, cell))")).says(
            "`heappop` gives back the whole pair. Unpack it, and keep only the cell."
        ),
    ],
)
