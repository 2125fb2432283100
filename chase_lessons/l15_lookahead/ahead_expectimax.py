"""Lesson 15: expectimax, for ghosts that move at random."""

from typing import Any

from chase.course import Case, Cases, Edit, mistake
from chase.lookahead import minimax
from .._kit import Random
from ._trees import Searched, deep_search, judge_search, judge_value, paper, search_cases


def expectimax(position: Any, depth: int, evaluate: Any) -> tuple[float, Any]:
    """(value, move) if the ghosts move at random. On a ghost's turn, the move is None."""
    # answer: your code here: begin with a copy of your minimax
    if position.ended or (position.turn == 0 and depth == 0):
        return evaluate(position), None
    if position.turn == 0:
        depth = depth - 1
    moves = position.moves()
    values = []
    for move in moves:
        value, _ = expectimax(position.after(move), depth, evaluate)
        values.append(value)
    if position.turn != 0:
        return sum(values) / len(values), None
    best = max(values)
    return best, moves[values.index(best)]


def cases(rng: Random) -> Cases:
    yield paper("A risk that pays", [[3, 4], [0, 9, 6]])
    yield from search_cases(rng)


def judge(case: Case, got: Searched, right: Searched) -> str | None:
    """Nobody acts on the move of a ghost that does not choose."""
    values = sorted(child.value or 0 for child in right.root.children)
    too_close = len(values) > 1 and 0 < values[-1] - values[-2] < 1e-9  # rounding may settle it
    return (judge_value if case.position.turn or too_close else judge_search)(case, got, right)


MEAN = "sum(values) / len(values)"


def like_minimax(case: Case, got: Searched, right: Searched) -> bool:
    return bool(case.position.turn) or got.value == minimax(*case.values.values())[0]


def no_pair(case: Case, got: Any, right: Searched) -> bool:
    return "non-iterable float" in got.summary or bool(case.position.turn)


EXERCISE = deep_search(
    "Expectimax",
    expectimax,
    equivalents=["chase.lookahead:expectimax"],
    hints=[
        "Copy the body of `minimax`, and change the call inside it to `expectimax`.",
        "Only a ghost's turn is different. There, return `sum(values) / len(values), None`.",
    ],
    mistakes={
        mistake("still the worst", Edit(MEAN, "min(values)"), like_minimax): """
            Your ghosts still take the lowest value. Do you take the mean on their turn? And does
            the call inside say `expectimax`, and no longer `minimax`?""",
        mistake("a move for the mean", Edit(MEAN, f"values.index({MEAN})"), "not in list"): """
            A value is looked for that no move has. A mean belongs to no move: on a ghost's turn,
            return it at once, with `None`.""",
        mistake("the mean alone | len(values), None -> len(values)", sign=no_pair): """
            Every `return` has to give a pair. On a ghost's turn, add `, None` after the mean.""",
        mistake("no such mean | sum(values) -> mean(values)", sign="name 'mean' is not"): """
            Python has no `mean` of its own. The mean is `sum(values) / len(values)`.""",
        "a sum | sum(values) / len(values) -> sum(values)": """
            You add a ghost's values up, but do not divide by how many there are.""",
        "always two | sum(values) / len(values) -> sum(values) / 2": """
            Your mean is right only for two moves, and a ghost may have one, or three. Divide by
            `len(values)`.""",
        "a random player | return best, -> return sum(values) / len(values),": """
            You take the mean on the player's turn too. The player still chooses: the highest.""",
        "only one ghost | turn != 0 -> turn == 1": """
            Your second ghost helps the player. Every turn but 0 is a ghost's.""",
    },
)
