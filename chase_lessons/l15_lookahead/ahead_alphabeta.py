"""Lesson 15: alpha-beta, which is minimax without the moves that cannot matter."""

import math
from typing import Any

from chase.course import Case, Cases, Edit, Exercise, mistake
from .._kit import Random
from ._slips import common_mistakes, two_sided_mistakes
from ._trees import Searched, draw_search, judge_search, paper, run_search, search_cases


def alphabeta(
    position: Any, depth: int, evaluate: Any, alpha: float = -math.inf, beta: float = math.inf
) -> tuple[float, Any]:
    """The same (value, move) as minimax, without trying moves that cannot matter."""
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


def has_ties(case: Case) -> bool:
    """Where two values are equal, it is fair to prune and fair not to."""
    return case.title.startswith(("A tie", "Every move", "The ghost begins", "In a maze"))


def judge(case: Case, got: Searched, right: Searched) -> str | None:
    if problem := judge_search(case, got, right):
        return problem
    needless = sorted(got.evaluated - right.evaluated, key=str)
    if needless and not has_ties(case):
        where = ", ".join(needless[0])
        return (
            f"Your answer is right, but you evaluate the position after {where}. It cannot matter."
        )
    return None


def remark(case: Case, got: Searched, right: Searched) -> str | None:
    if got.evaluated - right.evaluated:
        return "You could prune when `alpha` only equals `beta`, too: a later equal never wins."
    return None


CUT = "        if alpha >= beta:\n            break\n"
DOWN = "evaluate, alpha, beta)"

EXERCISE = Exercise(
    title="Alpha-beta",
    starter='''
        def alphabeta(position, depth, evaluate, alpha=-math.inf, beta=math.inf):
            """The same (value, move) as minimax, without trying moves that cannot matter."""
            ...  # your code here: begin with a copy of your minimax
    ''',
    run=run_search,
    draw=draw_search,
    hints=[
        "Copy the body of `minimax`. Change the call inside it to `alphabeta`, and hand `alpha` "
        "and `beta` down.",
        "In the loop, once you have kept the value: on the player's turn `alpha = max(alpha, "
        "value)`, and on a ghost's `beta = min(beta, value)`.",
        "Then, still in the loop: `if alpha >= beta: break`. What follows the loop stays as it is.",
    ],
    mistakes=[
        mistake("never prunes", Edit(CUT, "")).says(
            "You try every move, as minimax does. Three things are needed: the call inside says "
            "`alphabeta` and is handed `alpha` and `beta`; the loop raises `alpha` with `max` and "
            "lowers `beta` with `min`; and it ends with `break` once `alpha >= beta`."
        ),
        mistake(
            "only ghosts prune", Edit("if alpha >= beta", "if alpha >= beta and position.turn")
        ).says(
            "You prune on a ghost's turn, but never on the player's. The same test belongs on both."
        ),
        mistake(
            "only the player prunes",
            Edit("if alpha >= beta", "if alpha >= beta and not position.turn"),
        ).says(
            "You prune on the player's turn, but never on a ghost's. The same test belongs on both."
        ),
        mistake("prunes too soon", Edit("alpha >= beta", "alpha <= beta")).says(
            "You stop after the first move. Prune when `alpha` has caught up with `beta`: "
            "`alpha >= beta`."
        ),
        mistake("alpha forgotten", Edit("max(alpha, value)", "value")).says(
            "You set `alpha` to the latest value, even when that is lower. It may only rise."
        ),
        mistake("beta forgotten", Edit("min(beta, value)", "value")).says(
            "You set `beta` to the latest value, even when that is higher. It may only fall."
        ),
        mistake("handed down crosswise", Edit(DOWN, "evaluate, beta, alpha)")).says(
            "You hand `alpha` and `beta` down in each other's places."
        ),
        mistake(
            "the last value lost",
            Edit("        values.append(value)\n", "", CUT, CUT + "        values.append(value)\n"),
        ).says(
            "You leave the loop before you have kept the value that made you leave. Keep it first."
        ),
        mistake(
            "nothing handed on by a ghost",
            Edit(DOWN, "evaluate, *([] if position.turn else [alpha, beta]))"),
        ).says(
            "On a ghost's turn, `alpha` and `beta` do not reach the next call. Does that call "
            "still say `minimax`, or leave the two out?",
        ),
        mistake(
            "notes overwritten", Edit("max(alpha, value)", "value", "min(beta, value)", "value")
        ).says("Alpha only ever rises, and beta only ever falls. Use `max` and `min`."),
        *two_sided_mistakes(),
        *common_mistakes(),
    ],
)
