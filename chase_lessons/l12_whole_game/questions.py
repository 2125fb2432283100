"""Lesson 12: the predictions, with their answers."""

from chase import Direction
from chase.course import predict
from .._kit import Any


def what_to_write_down() -> object:
    return predict(
        "You stop in mid-game. Which of these do you not need to write down?",
        ["Which dots are left", "Which way each ghost is going", "How many dots are left"],
        answer="How many dots are left",
        why="You can count them from the set. Keep each fact once, and two copies can "
        "never disagree.",
    )


def lives_after_the_meeting(game: Any) -> object:
    game.steer(Direction.RIGHT)
    for _ in range(24):
        game.tick()
    return predict(
        "How many of its 3 lives has the player after tick 24?",
        [3, 2, 1],
        answer=game.lives,
        why="On tick 24 they are side by side, and both step. Nobody looks until "
        "they have swapped.",
    )
