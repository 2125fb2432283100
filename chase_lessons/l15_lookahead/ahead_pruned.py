"""Lesson 15: prune a paper tree by hand."""

from collections.abc import Iterable

from chase.course import Case, Cases, Exercise, Wrong, brief, mistake
from chase.lookahead import PaperTree, minimax, written
from .._kit import Any, Axes, Random
from ._trees import draw_tree, recorded

never_seen = [9, 1, 12, 13]

BRANCHES = [[6, 4, 8], [3, 9, 1], [10, 7, 11], [14, 5, 12], [2, 13]]


def cases(rng: Random) -> Cases:
    yield Case(f"The tree {BRANCHES}")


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
    root = recorded(minimax, PaperTree(BRANCHES), 1, written).root
    for node in root.walk():
        if node.value in numbers:
            node.value = None  # rubbed out, as the student says that it is never seen
    draw_tree(ax, root, answers=False)


EXERCISE = Exercise(
    title="Pruning by hand",
    starter="never_seen = []  # your answer here: the numbers that need not be looked at",
    reveal=False,
    hints=[
        "Go from left to right, and keep a note of the best that the player is sure of so far. "
        "After branch A it is 4.",
        "In each later branch, stop at the first number that is no higher than your note. That "
        "number has been seen. Those after it have not.",
        "A branch that is never cut short may raise your note. Branch C does.",
    ],
    mistakes=[
        mistake("the note is never raised", [9, 1, 13]).says(
            "You compare with 4 all the way. After C the player is sure of more than that."
        ),
        mistake("the cause is pruned too", [3, 9, 1, 5, 12, 2, 13]).says(
            "The low number that ends a branch has been looked at: that is how you know to stop.",
            sign=lambda case, got, right: right < got <= right | {3, 5, 2},
        ),
        mistake("hindsight", [8, 9, 1, 11, 12, 13]).says(
            "You leave out numbers after a branch's lowest. But the search cannot know that no "
            "lower one is to come. It stops only when the branch is no better than an earlier one.",
            sign=lambda case, got, right: bool(got & {8, 11}) and not got & {6, 4},
        ),
        mistake("one branch only", [9, 1]).says(
            "Branch B is right. Carry on in the same way through C, D and E."
        ),
        mistake("those that are seen", [6, 4, 8, 3, 10, 7, 11, 14, 5, 2]).says(
            "Those are the numbers that are looked at. List the others."
        ),
    ],
)
