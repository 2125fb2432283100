"""Lesson 15: the predictions, with their answers."""

from chase import Direction, lookahead
from chase.course import predict
from chase.lookahead import Position, written
from .._kit import Any
from .given import paper, plain


def best_move_on_paper() -> object:
    return predict(
        "You are the player. Which move do you pick?",
        ["A", "B", "C"],
        answer=lookahead.minimax(paper, 1, written)[1],
        why="The ghost will leave you 4 after A, 1 after B, and 5 after C. The 20 is only bait.",
    )


def can_b_be_made_better() -> object:
    return predict(
        "You may change the 9 and the 6 to any numbers. Can you make B the better move?",
        ["yes, by making both very high", "yes, by making both very low", "no"],
        answer="no",
        why="The ghost can always take the 2. Higher numbers it ignores, and lower "
        "ones make B worse.",
    )


def minimax_in_the_trap(trapped: Position) -> object:
    return predict(
        "What does minimax do here, at depth 2?",
        ["It runs right, and hopes that pinky turns away", "It goes left, straight into blinky"],
        answer={
            Direction.RIGHT: "It runs right, and hopes that pinky turns away",
            Direction.LEFT: "It goes left, straight into blinky",
        }[lookahead.minimax(trapped, 2, plain)[1]],
        why="It is sure that pinky will turn towards it. If it is caught either way, "
        "it may as well "
        "have the dot.",
    )


def best_move_against_a_coin() -> object:
    return predict(
        "The ghost now tosses a coin. Which move is best?",
        ["A", "B", "C"],
        answer=lookahead.expectimax(paper, 1, written)[1],
        why="The means are 5, 10.5 and 6. Against a coin, the bait is worth going for.",
    )


def the_losing_row(Row: Any, who_won: Any) -> object:
    return predict(
        "You move first, against a perfect rival. With which of these rows are you bound to lose?",
        [6, 7, 8, 9],
        answer=next(n for n in [6, 7, 8, 9] if lookahead.alphabeta(Row(n), n, who_won)[0] < 0),
        why="Whatever you eat, the rival makes it up to 4. That leaves you 4 dots, and then none.",
    )
