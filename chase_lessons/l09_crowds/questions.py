"""Lesson 09: the predictions, with their answers."""

from chase.course import predict, predict_cell
from chase.crowd import Crowd
from .._kit import Any
from .given import bay


def where_the_walker_ends(sliding: Any) -> None:
    later = Crowd(bay, straight=True, slide=sliding)
    later.tick(600)
    predict_cell(
        "This walker slides, and always heads straight for the player. Where is it "
        "after ten seconds?",
        Crowd(bay, straight=True),
        answer=later.walkers[0].cell,
        why="It slides until it is level with the player. Then all of its step goes into the wall.",
    )


def next_step_when_walled_in(came_from: Any) -> object:
    return predict(
        "The walker on (1, 1) is walled in. What does `came_from[(1, 1)]` give?",
        ["None", "(1, 1)", "The cell nearest to the player", "A KeyError"],
        answer="(1, 1)" if (1, 1) in came_from else "A KeyError",
        why="The search never got there, so it wrote nothing down. Ask `cell in came_from` first.",
    )


def two_at_a_corridor(pair: Crowd) -> object:
    pair.tick(40)
    return predict(
        "Two walkers flank the mouth of a corridor. Both follow `wait_if_occupied`. What happens?",
        ["One goes, and the other waits", "Both wait for ever", "Both go, and they overlap"],
        answer="Both go, and they overlap" if pair.overlaps else "One goes, and the other waits",
        why="When they look, the cell is empty. Walking there takes time, and nothing shows that "
        "somebody is on the way.",
    )
