"""Lesson 06: is a newly found way worth keeping?"""

from chase import Cell
from chase.course import Case, function, mistake
from chase.course.answers import as_bool
from chase.course.drawing import draw_text
from .._kit import Axes, Random


def is_better(cost_to: dict[Cell, float], cell: Cell, cost: float) -> bool:
    """True if `cell` has no cost yet, or if `cost` is less than the one that it has."""
    if cell not in cost_to:
        return True
    return cost < cost_to[cell]


def cases(rng: Random) -> list[tuple[dict[Cell, float], Cell, float]]:
    ways = [(0, 3), (0, 5), (0, 4), (4, 2), (2, 2), (4, 5000)]
    ways += [(rng.randrange(5), rng.randrange(7)) for _ in range(8)]
    return [({Cell(2, 1): 0, Cell(1, 1): 2, Cell(0, 1): 4}, Cell(x, 1), cost) for x, cost in ways]


def draw(ax: Axes, case: Case, said: bool) -> None:
    known = case.cost_to.get(case.cell, "none yet")
    draw_text(ax, f"cell: {case.cell}\nits cost: {known}\nnew cost: {case.cost}\nbetter: {said}")


EXERCISE = function(
    "Is this way better?",
    is_better,
    about="`cost_to` is `{cost_to}`, and a way to {cell} costs {cost}",
    gives=as_bool,
    hints=[
        "There are two questions. Ask first whether the cell is `not in cost_to`.",
        "If it is not there, return `True`. Otherwise compare `cost` with `cost_to[cell]`.",
    ],
    mistakes={
        "only new cells | cost < cost_to[cell] -> False": """
            You turn down every cell that has a cost already, as BFS does. A cheaper way counts.""",
        "as good is not better | cost < -> cost <=": """
            A way that costs the same is no better, and would only make more work. Use `<`.""",
        "dearer for cheaper | cost < -> cost >": """
            Your comparison is the wrong way round. The new cost has to be the lower one.""",
        "new cells refused | return True -> return False": """
            Any way is better than none, so a cell that has no cost yet gets `True`.""",
        mistake("a new cell looked up | cell not in cost_to -> False", sign="KeyError"): """
            A new cell is not in the dict, so `cost_to[cell]` fails. Ask `cell not in cost_to`
            before you look it up.""",
    },
)
