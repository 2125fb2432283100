"""Lesson 16: right answers that are written differently, and mutants that do no harm."""

import numpy as np


def in_one_sum(outcomes, values):
    return sum(o[0] * o[2] + o[0] * values[o[1]] for o in reversed(outcomes))


def from_a_copy(rink, values, worth):
    new = values.copy()
    for x, y in rink.cells:
        worths = sorted(worth(rink.outcomes((x, y), way), values) for way in rink.ways((x, y)))
        if worths:
            new[x, y] = worths[-1]
    return new


def blended(row, way, reward, next_row, rate, discount):
    target = reward + discount * max(next_row.values(), default=0)
    row[way] = (1 - rate) * row[way] + rate * target
    return row


def ties_by_lot(row, epsilon, dice):
    best = [way for way in row if row[way] == max(row.values())]
    return dice.choice(best if dice.uniform(0, 1) >= epsilon else list(row))


def by_weights(row, epsilon, dice):
    best = sorted(row, key=row.get)[-1]
    chances = [epsilon / len(row) + (1 - epsilon) * (way is best) for way in row]
    return dice.choices(list(row), chances)[0]


def all_at_once(weights, features, gap, rate):
    weights.update({name: w + features.get(name, 0) * gap * rate for name, w in weights.items()})
    return weights


OTHER_WAYS = {
    "way_worth": [in_one_sum],
    "value_sweep": [from_a_copy],
    "nudge_guess": [lambda guess, target, rate: (1 - rate) * guess + rate * target],
    "q_update": [blended],
    "explore_or_exploit": [ties_by_lot, by_weights],
    "closeness": [lambda field, cell: 1 / (field.get(cell, float("inf")) + 1)],
    "weigh_features": [lambda w, f: np.dot([w[name] for name in f], list(f.values()))],
    "adjust_weights": [all_at_once],
}

HARMLESS = {
    "explore_or_exploit": {"if dice.random() <= epsilon:": "the dice all but never give epsilon"},
}
