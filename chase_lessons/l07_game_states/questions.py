"""The predictions of lesson 07."""

from chase.course import Note, predict


def lives_left() -> Note:
    return predict(
        "How many `lives` are left when the dying is over?",
        [2, 0, -165],
        answer=-165,
        why="`dying` stays true, so a life goes on every one of the 168 ticks.",
    )


def next_life() -> Note:
    return predict(
        "The player is caught. What does the next life's world take over from this one?",
        ["Nothing", "The score", "The score and the eaten dots", "Those, and the ghosts' states"],
        answer="The score and the eaten dots",
        why="Actors, their states and the schedule all start afresh. Eaten dots stay eaten.",
    )


def pause_anywhere() -> Note:
    return predict(
        "The first of 3 lives has just been lost. You pause during the dying, and go back. "
        "Lives left?",
        [3, 2, 1],
        answer=1,
        why="`change_state` calls `enter`, and `DyingState.enter` takes a life. Again.",
    )


def fruit_clock() -> Note:
    return predict(
        "The fruit has 600 ticks left. You pause, and go back to play. How many has it now?",
        [600, 599, 0],
        answer=0,
        why="`game.rules.play_state()` makes a new state. The clock was in the old one.",
    )
