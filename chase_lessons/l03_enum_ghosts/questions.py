"""The predictions of lesson 03."""

from chase import Cell, Maze, World
from chase.course import Note, modes, predict, predict_cell


def hasty_ghost() -> Note:
    return predict(
        "No other method has heard of the new mode. You eat a `HastyGhost`. What does it do?",
        ["It raises an error", "It stands still for good", "It hunts on, at full speed"],
        answer="It hunts on, at full speed",
        why='Each method ends with a case for "all the rest", written when that meant the hunters.',
    )


def eager_ghost(hook: Maze, cells: list[Cell]) -> None:
    predict_cell(
        "The player stands still, and the eager ghost starts on (5, 1). Where will it be "
        "after five seconds?",
        World(hook),
        answer=set(cells[-2:]),
        why="It steps left. From there the best step is back to the right, and so on for ever.",
    )


def frightened_methods() -> Note:
    found = modes.modes_by_method(modes.EnumGhost)
    count = sum("frightened" in named for named in found.values())
    return predict(
        "How many methods of the class name `Mode.FRIGHTENED`?",
        [2, 5, count, 12],
        answer=count,
        why="And the answer to question 3 is in none of them. It is in `may_use_door`, which says "
        "it by leaving frightened out, so not even a search would find it.",
    )


def tidy_up() -> Note:
    return predict(
        "That line is about being frightened. What does it break?",
        ["Nothing", "Ghosts leave the house at the wrong time", "Blue ghosts stay blue for longer"],
        answer="Ghosts leave the house at the wrong time",
        why="In the house, the same `self.timer` counts the wait.",
    )
