"""Lesson 15: try each move, and keep the best."""

from typing import Any

from chase.course import Case, Cases, mistake
from chase.lookahead import PaperTree, written
from .._kit import Random
from ._trees import Searched, any_search, points, position_in, recorded


def one_step(position: Any, evaluate: Any) -> tuple[float, Any]:
    """(value, move) for the first move that leads to the highest value."""
    moves = position.moves()
    values = [evaluate(position.after(move)) for move in moves]
    best = max(values)
    return best, moves[values.index(best)]


def cases(rng: Random) -> Cases:
    for row in ("#. P.#", "#.P .#"):
        title = f"In the corridor `{row}`, with an `evaluate` that likes points"
        yield Case(title, size=1, position=position_in(row), depth=1, evaluate=points)
    for values in ([3, 8, 5], [7, 2, 7], [-2005, -2002], rng.sample(range(50), 4)):
        title = f"Moves A, B and so on lead to the values {values}"
        yield Case(title, size=len(values), position=PaperTree(values), depth=1, evaluate=written)


def run(answer: Any, case: Case) -> Searched:
    return recorded(lambda position, depth, evaluate: answer(position, evaluate), case)


def too_high(case: Case, got: Searched, right: Searched) -> bool:
    return right.value < got.value <= 0


EXERCISE = any_search(
    "One step ahead",
    one_step,
    hints=[
        "The value of one move is `evaluate(position.after(move))`. List the values of all of "
        "`position.moves()`.",
        "`best = max(values)`, and `values.index(best)` is its place. Return `best, "
        "moves[values.index(best)]`.",
    ],
    mistakes={
        "the lowest | max( -> min(": """
            You take the lowest value. A ghost's scores were distances; here higher is better.""",
        "no move made | position.after(move) -> position": """
            You evaluate the position as it is now. `after` does not change a position: it returns
            the next one, and that is the one to evaluate.""",
        "the last of equals | values.index -> ::-1][values[::-1].index": """
            Of two moves with the same value you take the later. The first has to win: replace the
            best so far only with one that is strictly better.""",
        "the last move | moves[values.index(best)] -> moves[-1]": """
            The value is the best, but the move is just the last one tried. Keep the move that goes
            with the best value.""",
        "a place for a move | moves[values.index(best)] -> values.index(best)": """
            That is the move's place in the list. Return the move itself, `moves[place]`.""",
        "move first | best, moves[values.index(best)] -> moves[values.index(best)], best": """
            You have the pair the wrong way round: `return value, move`.""",
        mistake("begins at zero | return best -> return max(best, 0)", sign=too_high): """
            No move has that value. Does your best so far begin at a number? Every value can be
            lower than that, so begin with the first move's, or collect them in a list.""",
        "a move for a position | position.after(move) -> move": """
            `evaluate` takes a position, and not a move. Give it `position.after(move)`.""",
    },
)
