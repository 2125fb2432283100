"""Lesson 06: is a newly found way worth keeping?"""

from chase import Cell
from chase.course import Case, Cases, Edit, Exercise, Wrong, brief, mistake
from chase.course.drawing import draw_text
from .._kit import Any, Axes, Random, crashes_with


def is_better(cost_to: dict[Cell, float], cell: Cell, cost: float) -> bool:
    """True if `cell` has no cost yet, or if `cost` is less than the one that it has."""
    if cell not in cost_to:
        return True
    return cost < cost_to[cell]


def cases(rng: Random) -> Cases:
    picked = [(0, 3), (0, 5), (0, 4), (4, 2), (2, 2), (4, 5000)]
    for x, cost in picked + [(rng.randrange(5), rng.randrange(7)) for _ in range(8)]:
        cost_to = {Cell(2, 1): 0, Cell(1, 1): 2, Cell(0, 1): 4}
        title = f"`cost_to` is `{cost_to}`, and a way to {(x, 1)} costs {cost}"
        yield Case(title, cost_to=cost_to, cell=Cell(x, 1), cost=cost)


def run(answer: Any, case: Case) -> bool:
    cost_to = dict(case.cost_to)
    said = answer(cost_to, case.cell, case.cost)
    if cost_to != case.cost_to:
        raise Wrong("You changed `cost_to`. Only answer the question: the search does the writing.")
    if said not in (True, False):
        raise Wrong(f"You gave {brief(said)}, not `True` or `False`. Is a `return` missing?")
    return bool(said)


def draw(ax: Axes, case: Case, said: bool) -> None:
    known = case.cost_to.get(case.cell, "none yet")
    draw_text(ax, f"cell: {case.cell}\nits cost: {known}\nnew cost: {case.cost}\nbetter: {said}")


EXERCISE = Exercise(
    title="Is this way better?",
    starter='''
        def is_better(cost_to, cell, cost):
            """True if `cell` has no cost yet, or if `cost` is less than the one that it has."""
            ...  # your code here
    ''',
    hints=[
        "There are two questions. Ask first whether the cell is `not in cost_to`.",
        "If it is not there, return `True`. Otherwise compare `cost` with `cost_to[cell]`.",
    ],
    mistakes=[
        mistake("only new cells", Edit("cost < cost_to[cell]", "False")).says(
            "You turn down every cell that has a cost already, as BFS does. A cheaper way counts."
        ),
        mistake("as good is not better", Edit("cost <", "cost <=")).says(
            "A way that costs the same is no better, and would only make more work. Use `<`."
        ),
        mistake("dearer for cheaper", Edit("cost <", "cost >")).says(
            "Your comparison is the wrong way round. The new cost has to be the lower one."
        ),
        mistake("new cells refused", Edit("return True", "return False")).says(
            "Any way is better than none, so a cell that has no cost yet gets `True`."
        ),
        mistake("a new cell looked up", Edit("cell not in cost_to", "False")).says(
            "A new cell is not in the dict, so `cost_to[cell]` fails. Ask `cell not in cost_to` "
            "before you look it up.",
            sign=crashes_with("KeyError"),
        ),
    ],
)
