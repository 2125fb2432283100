"""Lesson 15: minimax, to a depth, with the move that it finds."""

from typing import Any

from chase.course import Case, Edit, mistake
from ._trees import Searched, two_sided_search


def minimax(position: Any, depth: int, evaluate: Any) -> tuple[float, Any]:
    """(value, move) for whoever is to move, if both sides play their best."""
    if position.ended or (position.turn == 0 and depth == 0):
        return evaluate(position), None
    if position.turn == 0:
        depth = depth - 1
    moves = position.moves()
    values = []
    for move in moves:
        value, _ = minimax(position.after(move), depth, evaluate)
        values.append(value)
    best = max(values) if position.turn == 0 else min(values)
    return best, moves[values.index(best)]


WRITTEN = Edit("return evaluate(", "from chase.lookahead import written\n        return written(")


def by_written(case: Case, got: Any, right: Searched) -> bool:
    return "written" in got.report or "only an ending" in got.summary


EXERCISE = two_sided_search(
    "Minimax",
    minimax,
    equivalents=["chase.lookahead:minimax", "chase.lookahead:alphabeta"],
    hints=[
        "Begin with the stop: if the position has ended, or it is the player's turn and `depth` "
        "is 0, return `evaluate(position), None`.",
        "If it is the player's turn, take 1 from `depth`. Then, for each move, `value, _ = "
        "minimax(position.after(move), depth, evaluate)`, and list the values.",
        "`best` is the `max` of the values on turn 0, and else their `min`. The first move that "
        "gets it is `moves[values.index(best)]`. Return both.",
    ],
    mistakes={
        mistake("written for evaluate", WRITTEN, by_written): """
            `written` is only for a paper tree's endings. Wherever your search stops, call
            `evaluate(position)`.""",
    },
)
