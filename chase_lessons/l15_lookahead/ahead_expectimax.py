"""Lesson 15: expectimax, for ghosts that move at random."""

from typing import Any

from chase.course import Case, Cases, Edit, Exercise, mistake
from chase.lookahead import minimax
from .._kit import Random, crashes_with
from ._slips import common_mistakes
from ._trees import (
    Searched,
    draw_search,
    judge_search,
    judge_value,
    paper,
    run_search,
    search_cases,
)


def expectimax(position: Any, depth: int, evaluate: Any) -> tuple[float, Any]:
    """(value, move) if the ghosts move at random. On a ghost's turn, the move is None."""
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

EXERCISE = Exercise(
    title="Expectimax",
    starter='''
        def expectimax(position, depth, evaluate):
            """(value, move) if the ghosts move at random. On a ghost's turn, the move is None."""
            ...  # your code here: begin with a copy of your minimax
    ''',
    run=run_search,
    draw=draw_search,
    hints=[
        "Copy the body of `minimax`, and change the call inside it to `expectimax`.",
        f"Only a ghost's turn is different. There, return `{MEAN}, None`.",
    ],
    mistakes=[
        mistake("still the worst", Edit(MEAN, "min(values)")).says(
            "Your ghosts still take the lowest value. Do you take the mean on their turn? And does "
            "the call inside say `expectimax`, and no longer `minimax`?",
            sign=lambda case, got, right: (
                bool(case.position.turn)
                or got.value == minimax(case.position, case.depth, case.evaluate)[0]
            ),
        ),
        mistake(
            "a move for the mean", Edit(f"{MEAN}, None", f"{MEAN}, moves[values.index({MEAN})]")
        ).says(
            "A mean belongs to no move. On a ghost's turn, return it at once, with `None`.",
            sign=crashes_with("is not in list"),
        ),
        mistake("the mean alone", Edit(f"{MEAN}, None", MEAN)).says(
            "Every `return` has to give a pair. On a ghost's turn, add `, None` after the mean.",
            sign=lambda case, got, right: (
                "non-iterable float" in got.summary or bool(case.position.turn)
            ),
        ),
        mistake("no such mean", Edit(MEAN, "mean(values)")).says(
            f"Python has no `mean` of its own. The mean is `{MEAN}`.",
            sign=crashes_with("name 'mean' is not defined"),
        ),
        mistake("a sum", Edit(MEAN, "sum(values)")).says(
            "You add a ghost's values up, but do not divide by how many there are."
        ),
        mistake("always two", Edit(MEAN, "sum(values) / 2")).says(
            "You divide by 2, but a ghost may have one move, or three. Divide by `len(values)`."
        ),
        mistake("a random player", Edit("return best,", f"return {MEAN},")).says(
            "You take the mean on the player's turn too. The player still chooses: the highest."
        ),
        mistake("only one ghost", Edit("turn != 0", "turn == 1")).says(
            "Your second ghost helps the player. Every turn but 0 is a ghost's."
        ),
        *common_mistakes(),
    ],
)
