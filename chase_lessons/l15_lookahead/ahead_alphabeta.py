"""Lesson 15: alpha-beta, which is minimax without the moves that cannot matter."""

import math
from typing import Any

from chase.course import Case, Cases
from .._kit import Random
from ._slips import has_ties
from ._trees import Searched, judge_search, paper, search_cases, two_sided_search


def alphabeta(
    position: Any, depth: int, evaluate: Any, alpha: float = -math.inf, beta: float = math.inf
) -> tuple[float, Any]:
    """The same (value, move) as minimax, without trying moves that cannot matter."""
    # answer: your code here: begin with a copy of your minimax
    if position.ended or (position.turn == 0 and depth == 0):
        return evaluate(position), None
    if position.turn == 0:
        depth = depth - 1
    moves = position.moves()
    values = []
    for move in moves:
        value, _ = alphabeta(position.after(move), depth, evaluate, alpha, beta)
        values.append(value)
        if position.turn == 0:
            alpha = max(alpha, value)
        else:
            beta = min(beta, value)
        if alpha >= beta:
            break
    best = max(values) if position.turn == 0 else min(values)
    return best, moves[values.index(best)]


def cases(rng: Random) -> Cases:
    yield paper("The ghost finds a 2", [[5, 8], [2, 9]])
    yield paper("The player finds an 8", [[[4, 1], [8, 6]]], depth=2)
    yield paper("A promise from far above", [5, [[[2, 9], 7]]], depth=2)
    yield paper("The second ghost finds a 3", [[[6, 7], [9, 8]], [[10, 3, 1], [2, 4]]], ghosts=2)
    yield paper("The ghost keeps its 3 in mind", [[3, 7, [5, 9]]], depth=2)
    yield paper("A tie that is only a bound", [[4, 6], [4, 1]])
    yield from search_cases(rng)


def judge(case: Case, got: Searched, right: Searched) -> str | None:
    """Where two values are equal, it is fair to prune and fair not to."""
    needless = sorted(got.evaluated - right.evaluated, key=str)
    if (problem := judge_search(case, got, right)) or not needless or has_ties(case, got, right):
        return problem
    where = ", ".join(needless[0])
    return f"Your answer is right, but you evaluate the position after {where}. It cannot matter."


def remark(case: Case, got: Searched, right: Searched) -> str | None:
    if got.evaluated - right.evaluated:
        return "You could prune when `alpha` only equals `beta`, too: a later equal never wins."
    return None


EXERCISE = two_sided_search(
    "Alpha-beta",
    alphabeta,
    equivalents=["chase.lookahead:alphabeta"],
    hints=[
        "Copy the body of `minimax`. Change the call inside it to `alphabeta`, and hand `alpha` "
        "and `beta` down.",
        "In the loop, once you have kept the value: on the player's turn `alpha = max(alpha, "
        "value)`, and on a ghost's `beta = min(beta, value)`.",
        "Then, still in the loop: `if alpha >= beta: break`. What follows the loop stays as it is.",
    ],
    mistakes={
        "never prunes | alpha >= beta -> False": """
            You try every move, as minimax does. Three things are needed: the call inside says
            `alphabeta` and is handed `alpha` and `beta`; the loop raises `alpha` with `max` and
            lowers `beta` with `min`; and it ends with `break` once `alpha >= beta`.""",
        "only ghosts prune | >= beta -> >= beta and position.turn": """
            You prune on a ghost's turn, but never on the player's. Do the same on both.""",
        "only the player prunes | >= beta -> >= beta and not position.turn": """
            You prune on the player's turn, but never on a ghost's. Do the same on both.""",
        "prunes too soon | alpha >= beta -> alpha <= beta": """
            You stop after the first move. Prune only once `alpha >= beta`.""",
        "alpha forgotten | max(alpha, value) -> value": """
            You prune as if `alpha` were the latest value, even a lower one. It may only rise.""",
        "beta forgotten | min(beta, value) -> value": """
            You prune as if `beta` were the latest value, even a higher one. It may only fall.""",
        "handed down crosswise | evaluate, alpha, beta) -> evaluate, beta, alpha)": """
            You prune as if `alpha` and `beta` were handed down in each other's places.""",
        "the last value lost | break -> values.pop(); break": """
            The value that makes you prune is lost. Keep it before you leave the loop.""",
        "nothing handed on by a ghost | alpha, beta) -> *[alpha, beta] * (position.turn == 0))": """
            You prune as if a ghost's turn handed no `alpha` and `beta` down. Does that call still
            say `minimax`, or leave the two out?""",
        "notes overwritten | max(alpha, value) -> value | min(beta, value) -> value": """
            Alpha only ever rises, and beta only ever falls. Use `max` and `min`.""",
    },
)
