"""Lesson 11: the predictions, with their answers."""

from chase.course import predict
from chase.course.league import League


def games_for_half_the_width() -> object:
    return predict(
        "You want that interval half as wide. How many games do you need in place of 40?",
        [20, 80, 160, 400],
        answer=40 * 2**2,
        why="The width is divided by the square root of the number of games, and the "
        "square root of "
        "4 is 2. Certainty is expensive.",
    )


def most_near_misses(thrills: League) -> object:
    return predict(
        "Which of these gives the bot the most near misses in a life?",
        ["sleepy", "classic", "turbo"],
        answer=next(name for name in thrills.means if name != "mine"),
        why="A near miss needs ghosts that get close, and a player who can still get away.",
    )
