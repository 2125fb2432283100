"""Lesson 15: try each move, and keep the best."""

from typing import Any

from chase.course import Case, Cases, Edit, Exercise, mistake
from chase.lookahead import PaperTree, written
from .._kit import Random
from ._trees import Searched, draw_search, judge_search, points, position_in, recorded


def one_step(position: Any, evaluate: Any) -> tuple[float, Any]:
    """(value, move) for the first move that leads to the highest value."""
    moves = position.moves()
    values = [evaluate(position.after(move)) for move in moves]
    best = max(values)
    return best, moves[values.index(best)]


def cases(rng: Random) -> Cases:
    for row in ("#. P.#", "#.P .#"):
        title = f"In the corridor `{row}`, with an `evaluate` that likes points"
        yield Case(title, size=1, position=position_in(row), evaluate=points)
    for values in ([3, 8, 5], [7, 2, 7], [-2005, -2002], rng.sample(range(50), 4)):
        title = f"Moves A, B and so on lead to the values {values}"
        yield Case(title, size=len(values), position=PaperTree(values), evaluate=written)


def run(answer: Any, case: Case) -> Searched:
    def search(position: Any, depth: int, evaluate: Any) -> Any:
        return answer(position, evaluate)

    return recorded(search, case.position, 1, case.evaluate)


MOVE = "moves[values.index(best)]"

EXERCISE = Exercise(
    title="One step ahead",
    starter='''
        def one_step(position, evaluate):
            """(value, move) for the first move that leads to the highest value."""
            ...  # your code here
    ''',
    judge=judge_search,
    draw=draw_search,
    hints=[
        "The value of one move is `evaluate(position.after(move))`. List the values of "
        "all of `position.moves()`.",
        f"`best = max(values)`, and `values.index(best)` is its place. Return `best, {MOVE}`.",
    ],
    mistakes=[
        mistake("the lowest", Edit("max(", "min(")).says(
            "You take the lowest value. A ghost's scores were distances, but here higher is better."
        ),
        mistake("no move made", Edit("position.after(move)", "position")).says(
            "You evaluate the position as it is now. `after` does not change a position: it "
            "returns the next one, and that is the one to evaluate."
        ),
        mistake("the last of equals", Edit(MOVE, "moves[::-1][values[::-1].index(best)]")).says(
            "Of two moves with the same value you take the later. The first has to win: replace "
            "the best so far only with one that is strictly better."
        ),
        mistake("the last move", Edit(MOVE, "moves[-1]")).says(
            "The value is the best, but the move is just the last one tried. Keep the move that "
            "goes with the best value."
        ),
        mistake("a place for a move", Edit(MOVE, "values.index(best)")).says(
            "That is the move's place in the list. Return the move itself, `moves[place]`."
        ),
        mistake("move first", Edit(f"best, {MOVE}", f"{MOVE}, best")).says(
            "You have the pair the wrong way round: `return value, move`."
        ),
        mistake(
            "begins at zero",
            Edit("    return", "    if best < 0:\n        return 0, None\n    return"),
        ).says(
            "Your best so far begins at a number, and every value can be lower than that. Begin "
            "with the first move's value, or collect the values in a list.",
            sign=lambda case, got, right: right.value < got.value <= 0,
        ),
        mistake("a move for a position", Edit("position.after(move)", "move")).says(
            "`evaluate` takes a position, and not a move. Give it `position.after(move)`."
        ),
    ],
)
