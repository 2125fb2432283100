"""Lesson 10: the predictions, with their answers."""

from chase.course import predict
from chase.course.clinic import contracts

# For each patient: the contracts on offer, the broken one, and why.
PATIENTS = {
    1: (
        ["Keys", "Pace", "Arrival", "One map"],
        "Keys",
        "The two keys that worked were pressed during the last step before the junction. The "
        "third came a cell sooner.",
    ),
    2: (
        ["Keys", "Pace", "Commitment", "Touch"],
        "Pace",
        "Blinky really does reach the player. His footprints are evenly spaced, and the player's "
        "are not.",
    ),
    3: (
        ["Keys", "Arrival", "Fresh aim", "Touch"],
        "Arrival",
        "The key worked at once, and the footprints never get to the pellet. Yet it has gone.",
    ),
    4: (
        ["Pace", "Commitment", "No way back", "Fresh aim"],
        "Commitment",
        "He turns round in the middle of a step, before he has reached the cell that he set off "
        "for.",
    ),
    5: (
        ["No way back", "One map", "Any target", "Fresh aim"],
        "One map",
        "He is still after the player, and he takes the shortest way that he knows of. The player"
        " knows one more.",
    ),
    6: (
        ["Commitment", "One map", "Any target", "Fresh aim"],
        "Any target",
        "Pinky aims four cells ahead of the player, and this player is facing the outer wall.",
    ),
    7: (
        ["Pace", "No way back", "Room", "Touch"],
        "Room",
        "Both trails run on, side by side. Pinky is underneath blinky. Touch is only about a "
        "ghost and the player.",
    ),
    8: (
        ["Pace", "Arrival", "Commitment", "Touch"],
        "Touch",
        "Both keep an even pace, and their trails overlap from end to end. They met, and the game"
        " did not notice.",
    ),
    9: (
        ["Pace", "Commitment", "No way back", "Any target"],
        "No way back",
        "He finishes every step, so Commitment holds. But on reaching a cell he goes back to the "
        "one that he has just left, although the corridor goes on.",
    ),
    10: (
        ["Keys", "Pace", "Fresh aim", "Thrift"],
        "Thrift",
        "Everyone freezes together, and in the rewind view every tick moves them the full "
        "distance. So the ticks are right, but some of them take too long to work out.",
    ),
}


def contract_broken_by(patient: int) -> object:
    offered, broken, why = PATIENTS[patient]
    return predict(
        "Which contract is broken?", contracts(*offered), answer=contracts(broken)[0], why=why
    )
