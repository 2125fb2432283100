"""The predictions of lesson 00."""

from chase import Maze, World
from chase.course import Note, predict, predict_cell


def pinky_target() -> None:
    moment = World(Maze.load("classic"))
    moment.tick(483)
    decision = moment.ghost("pinky").last_decision
    assert decision and decision.target
    predict_cell(
        "It is tick 483, and Pinky, the pink ghost, is hunting. Guess: which cell is its target?",
        moment,
        answer=decision.target,
        why="Not the player! Pinky aims four cells in front of the player, to cut "
        "them off, and does not care that there is a wall in the way.",
    )


def first_try() -> Note:
    return predict(
        "Will `first_try` pass its check?",
        ["Yes", "No: left and right are wrong", "No: up and down are wrong"],
        answer="No: up and down are wrong",
        why="Rows are counted from the top, so going up makes y smaller. Run the next cell to see "
        "it.",
    )
