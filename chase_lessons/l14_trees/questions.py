"""Lesson 14: the predictions, with their answers."""

from chase.course import predict


def arrows_with_a_fourth_state() -> object:
    return predict(
        "That is 6 arrows. Now add a fourth state, above all the others: spread out when another "
        "ghost is close. Any state can lead to it, and it can lead to any. How many "
        "arrows are there?",
        [7, 8, 9, 12],
        answer=12,
        why="Three more lead in and three more lead out, and all three old states must be edited.",
    )


def with_the_children_swapped() -> object:
    return predict(
        "Swap the selector's two children. The player is 3 steps away, and there is a pellet. "
        "What does blinky do?",
        ["It chases the player", "It goes to the pellet", "It stands still"],
        answer="It goes to the pellet",
        why="`guard pellet` succeeds whenever there is a pellet, so `hunt` is not even asked.",
    )


def sentry_that_says_running() -> object:
    return predict(
        "Put `walk_home` in the place of `step_back`, in the same tree. Does the sentry get home?",
        ["Yes", "No, it shakes as before", "No, it stands still"],
        answer="No, it shakes as before",
        why="Your sequence starts at its first child on every tick, and at 3 steps `too "
        "far?` says no.",
    )


def when_fear_wins() -> object:
    return predict(
        "No ghost is blue, and a hunter comes closer, step by step. At how many "
        "steps does this bot "
        "stop eating, and run?",
        [6, 5, 4, 3, 1],
        answer=4,
        why="At 5 steps fear is 0.17, which is less than hunger's 0.25. At 4 steps it is 0.33.",
    )
