"""Lesson 15: minimax, to a depth, with the move that it finds."""

from typing import Any

from chase.course import Edit, Exercise, mistake
from ._slips import common_mistakes, two_sided_mistakes
from ._trees import draw_search, judge_search, run_search, search_cases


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


EXERCISE = Exercise(
    title="Minimax",
    starter='''
        def minimax(position, depth, evaluate):
            """(value, move) for whoever is to move, if both sides play their best."""
            ...  # your code here
    ''',
    cases=search_cases,
    run=run_search,
    judge=judge_search,
    draw=draw_search,
    hints=[
        "Begin with the stop: if the position has ended, or it is the player's turn and `depth` "
        "is 0, return `evaluate(position), None`.",
        "If it is the player's turn, take 1 from `depth`. Then, for each move, "
        "`value, _ = minimax(position.after(move), depth, evaluate)`, and list the values.",
        "`best` is the `max` of the values on turn 0, and else their `min`. The first move that "
        "gets it is `moves[values.index(best)]`. Return both.",
    ],
    mistakes=[
        mistake(
            "written for evaluate",
            Edit(
                "return evaluate(", "from chase.lookahead import written\n        return written("
            ),
        ).says(
            "`written` is only for a paper tree's endings. Wherever your search stops, call "
            "`evaluate(position)`.",
            sign=lambda case, got, right: (
                "written" in got.report or "only an ending" in got.summary
            ),
        ),
        *two_sided_mistakes(),
        *common_mistakes(),
    ],
)
