"""Lesson 08: one cell passes its number on."""

from collections.abc import Iterator

from chase import Cell, Maze
from chase.course import mistake
from .._kit import Any, Random, small_maze
from ._fields import field_maker


def relax(maze: Maze, field: dict[Cell, float], cell: Cell) -> None:
    """Offer each neighbour a way through `cell`, and write the better offers in `field`."""
    for neighbor in maze.neighbors(cell):
        offer = field[cell] + maze.cost(cell, neighbor)
        if neighbor not in field or offer < field[neighbor]:
            field[neighbor] = offer


def cases(rng: Random) -> Iterator[Any]:
    for row, numbers in [
        ("#...#", {2: 4}),
        ("#...#", {1: 3, 2: 4, 3: 9}),
        ("#..~#", {1: 9, 2: 4, 3: 9}),
        ("#.~~#", {1: 5, 2: 4, 3: 6}),
        ("#...#", {1: 0, 2: 1}),
    ]:
        field = {Cell(x, 1): number for x, number in numbers.items()}
        yield Maze.parse(f"#####\n{row}\n#####"), field, Cell(2, 1)
    for _ in range(8):
        maze = small_maze(rng, tunnels=2, mud=3)
        cells = rng.sample(sorted(maze.floor), 8)
        yield maze, {cell: rng.randrange(12) for cell in cells}, cells[0]


EXERCISE = field_maker(
    "Pass a number on",
    relax,
    changes="field",
    about="Relaxing from {cell}, in the field `{field}`",
    hints=[
        "Loop over `maze.neighbors(cell)`. The offer is `field[cell] + maze.cost(cell, neighbor)`.",
        "Set `field[neighbor] = offer`, but only `if neighbor not in field or offer < "
        "field[neighbor]`.",
    ],
    mistakes={
        "never lowered | or offer < field[neighbor] ->": """
            A neighbour that has a number keeps it, even when your offer is lower. Replace it.""",
        "always overwritten | offer < field[neighbor] -> True": """
            You overwrite a number that was lower than your offer. Keep the lower of the two.""",
        "new cells left out | not in field or -> in field and": """
            A neighbour that has no number yet takes any offer.""",
        mistake("a new cell looked up | neighbor not in field or  ->", sign="KeyError"): """
            A neighbour that has no number yet is not in the dict. Do you ask `neighbor not in
            field` before you look it up?""",
        "mud ignored | maze.cost(cell, neighbor) -> 1": """
            A step in mud costs more than 1. Add `maze.cost(cell, neighbor)`.""",
        "only the step counted | field[cell] +  ->": """
            The offer is for the whole way: the number of `cell`, plus the step.""",
        "nothing written | field[neighbor] = offer -> pass": """
            `field` is just as it was. Write in that very dict: `field[neighbor] = offer`.""",
    },
)
