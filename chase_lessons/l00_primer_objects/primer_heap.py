"""The primer: the cheapest first."""

from heapq import heappop, heappush

from chase.course import function
from .._kit import some_cells


def cheapest_first(costs: dict[tuple[int, int], int]) -> list[tuple[int, int]]:
    """The cells of a dict of costs, from the cheapest to the dearest."""
    heap: list[tuple[int, tuple[int, int]]] = []
    # answer: push a pair for each cell
    for cell, cost in costs.items():
        heappush(heap, (cost, cell))
    # end
    cells = []
    # answer: pop until the heap is empty
    # starts as: return cells, heap  # in the end, return only the cells
    while heap:
        cost, cell = heappop(heap)
        cells.append(cell)
    return cells


EXERCISE = function(
    "Heaps",
    cheapest_first,
    cases=[{(1, 1): 9, (2, 1): 7, (3, 1): 4}],
    generated=lambda rng: [dict(zip(some_cells(rng, 5), rng.sample(range(20), 5), strict=True))],
    hints=[
        "Loop with `for cell, cost in costs.items():`, and push `(cost, cell)`, the cost first.",
        "Then, `while heap:`, unpack `heappop(heap)` into a cost and a cell, and append the cell.",
    ],
    mistakes={
        "the cell first | (cost, cell) -> (cell, cost) | cost, cell = -> cell, cost =": """
            A heap goes by the first thing in each pair, so the cost has to come first: `(cost,
            cell)`.""",
        "whole pairs | cells.append(cell) -> cells.append((cost, cell))": """
            `heappop` gives back the whole pair. Unpack it, and keep only the cell.""",
    },
)
