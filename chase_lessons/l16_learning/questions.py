"""Lesson 16: the predictions, with their answers."""

from chase import Direction
from chase.course import predict
from chase.learning import Rink, practise
from .._kit import Any
from .given import classic, corridor, rink


def which_way_on_ice(values: Any) -> object:
    from_start = rink.row(values, rink.start)
    past, around = "4 steps, past the ghost", "8 steps, round the top"
    return predict(
        "One step in five slips. Which way from the start is worth more?",
        [past, around],
        answer=around if from_start[Direction.UP] > from_start[Direction.RIGHT] else past,
        why="Four more steps cost about 5 points. One chance in ten of losing 100 costs about 10.",
    )


def good_news_after_one_episode(any_way: Any, my_update: Any) -> object:
    first = practise(corridor, any_way, my_update, episodes=1).table
    return predict(
        "The corridor's table starts as five zeros. How many are above 0 after the first episode?",
        [0, 1, 3, 5],
        answer=sum(number > 0 for row in first.values() for number in row.values()),
        why="Only the last step saw the prize. The earlier ones looked at rows with no "
        "good news yet.",
    )


def score_with_no_exploring(fork: Rink, my_update: Any) -> object:
    def best_way(row: Any, epsilon: float, dice: Any) -> Any:
        return max(row, key=row.get)

    stuck = practise(fork, best_way, my_update, episodes=200)
    return predict(
        "A learner always takes its best way, and tries left first. What does it score "
        "in episode 200?",
        ["9, from the dot", "47, from the pellet"],
        answer="9, from the dot" if stuck.scores[-1] == 9 else "47, from the pellet",
        why="After one episode, left is above 0. Right stays at 0, since it is never tried.",
    )


def patterns_of_dots() -> object:
    digits = len(str(2 ** len(classic.dots)))
    return predict(
        f"Each of its {len(classic.dots)} dots is there or eaten. How many patterns is that?",
        ["a few hundred", "about thirty thousand", "a few million", "a number with over 50 digits"],
        answer="a number with over 50 digits",
        why=f"Each dot doubles the count, which ends with {digits} digits. "
        "Not all can come up in play, but then we have not even counted where everyone stands.",
    )


def highest_weight(training: Any) -> object:
    return predict(
        "A dot gives 10 points, and a blue ghost 200 or more. Which weight ends up the highest?",
        ["food", "blue", "danger"],
        answer=max(["food", "blue", "danger"], key=training.weights.get),
        why="A blue ghost is seldom near, but when one is, many points tend to follow.",
    )
