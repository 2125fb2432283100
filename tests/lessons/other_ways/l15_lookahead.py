"""Lesson 15: right answers that are written differently, and mutants that do no harm."""

import math

from chase import lookahead
from chase.course import Edit


def by_closeness(position):
    if position.ended:
        return 1e6 if position.cleared else -1e6
    return position.score + 1 / position.distance_to(position.dots | position.pellets)


def best_so_far(position, evaluate):
    best, chosen = -math.inf, None
    for move in position.moves():
        if (value := evaluate(position.after(move))) > best:
            best, chosen = value, move
    return [best, chosen]


def with_a_sign(tree):
    if not tree.moves():
        return lookahead.written(tree)
    sign = -1 if tree.turn else 1
    return sign * max(sign * with_a_sign(tree.after(move)) for move in tree.moves())


def counting_rounds(position, depth, evaluate):
    """The depth falls when the turn comes back to the player."""
    if position.ended or depth == 0:
        return evaluate(position), None
    pairs = []
    for move in position.moves():
        later = position.after(move)
        pairs.append((counting_rounds(later, depth - (later.turn == 0), evaluate)[0], move))
    return (min if position.turn else max)(pairs, key=lambda pair: pair[0])


def handing_up_bounds(position, depth, evaluate, low=-math.inf, high=math.inf):
    if position.ended or (position.turn, depth) == (0, 0):
        return evaluate(position), None
    chosen = position.moves()[0]
    for move in position.moves():
        left = depth - (position.turn == 0)
        value, _ = handing_up_bounds(position.after(move), left, evaluate, low, high)
        if position.turn == 0 and value > low:
            low, chosen = value, move
        if position.turn != 0 and value < high:
            high, chosen = value, move
        if low >= high:
            break
    return (high if position.turn else low), chosen


OTHER_WAYS = {
    "ahead_evaluate": [by_closeness],
    "ahead_one_step": [best_so_far],
    "ahead_tree_value": [with_a_sign],
    "ahead_minimax": [counting_rounds, lookahead.minimax],
    "ahead_pruned": [{1, 9, 12, 13}],
    "ahead_alphabeta": [handing_up_bounds, Edit(">= beta", "> beta"), lookahead.alphabeta],
    "ahead_expectimax": [
        Edit("sum(values) / len(values), None", "sum(v / len(values) for v in values), move"),
        lookahead.expectimax,
    ],
    "ahead_last_dot": [
        Edit("[bite for bite in [1, 2, 3] if bite <= self.dots]", "range(1, min(3, self.dots) + 1)")
    ],
}

HARMLESS = {
    "ahead_evaluate": {"return position.score ...": "only the order of the values matters"},
    "ahead_alphabeta": {"if alpha > beta:": "it prunes less where values tie, and gets a remark"},
    "ahead_last_dot": {
        "def __init__(...": "the starter gives this line",
        "drop: return f'{self.dots} left'": "the starter gives this line",
    },
}
