"""Lesson 15: prune a paper tree by hand."""

from collections.abc import Iterable

from chase.course import Case, Wrong, brief, mistake, value
from chase.lookahead import PaperTree, minimax, written
from .._kit import Any, Axes
from ._trees import draw_search, recorded

never_seen = [9, 1, 12, 13]

BRANCHES = [[6, 4, 8], [3, 9, 1], [10, 7, 11], [14, 5, 12], [2, 13]]


def run(answer: Any, case: Case) -> frozenset[int]:
    numbers: list[Any] = list(answer) if isinstance(answer, Iterable) else [None]
    if not all(isinstance(number, int) for number in numbers):
        raise Wrong(f"You gave {brief(answer)} where a list of the tree's numbers belongs.")
    return frozenset(numbers)


def judge(case: Case, got: frozenset[int], right: frozenset[int]) -> str | None:
    for letter, branch in zip("ABCDE", BRANCHES, strict=True):
        if got.intersection(branch) != right.intersection(branch):
            return f"The first branch that is not right is {letter}."
    return None if got == right else f"{brief(min(got - right))} is not in the tree."


def draw(ax: Axes, case: Case, numbers: frozenset[int]) -> None:
    searched = recorded(minimax, Case("", position=PaperTree(BRANCHES), depth=1, evaluate=written))
    for node in searched.root.walk():
        if node.value in numbers:
            node.value = None  # rubbed out, as the student says that it is never seen
    draw_search(ax, case, searched, answers=False)


def with_causes(case: Case, got: frozenset[int], right: frozenset[int]) -> bool:
    return right < got <= right | {3, 5, 2}


def with_hindsight(case: Case, got: frozenset[int], right: frozenset[int]) -> bool:
    return bool(got & {8, 11}) and not got & {6, 4}


EXERCISE = value(
    "Pruning by hand",
    "never_seen",
    starter="never_seen = []  # your answer here: the numbers that need not be looked at",
    cases=[Case(f"The tree {BRANCHES}")],
    hints=[
        "Go from left to right, and keep a note of the best that the player is sure of so far. "
        "After branch A it is 4.",
        "In each later branch, stop at the first number that is no higher than your note. That "
        "number has been seen. Those after it have not.",
        "A branch that is never cut short may raise your note. Branch C does.",
    ],
    mistakes={
        mistake("the note is never raised", [9, 1, 13]): """
            Those are the numbers if the note stays at 4. After C the player is sure of more than
            that.""",
        mistake("the cause is pruned too", [3, 9, 1, 5, 12, 2, 13], with_causes): """
            The low number that ends a branch has been looked at: that is how you know to stop.""",
        mistake("hindsight", [8, 9, 1, 11, 12, 13], with_hindsight): """
            You leave out numbers after a branch's lowest. But the search cannot know that no lower
            one is to come. It stops only when the branch is no better than an earlier one.""",
        mistake("one branch only", [9, 1]): """
            Branch B is right. Carry on in the same way through C, D and E.""",
        mistake("those that are seen", [6, 4, 8, 3, 10, 7, 11, 14, 5, 2]): """
            Those are the numbers that are looked at. List the others.""",
    },
)
