"""Lesson 14: a first condition."""

from chase.course import Case, Cases, Wrong, brief, function, mistake
from chase.course.drawing import draw_cells
from chase.trees import Situation, Status
from .._kit import Any, Axes, Random, picture, small_maze
from ._scenes import scene


def player_near(me: Situation) -> bool:
    """Is the player 5 steps away, or fewer?"""
    return me.steps_to(me.player) <= 5


def cases(rng: Random) -> Cases:
    yield scene("The player is 2 steps away", "P.b", "blinky")
    yield scene("The player is 5 steps away", "P....b", "blinky")
    yield scene("The player is 6 steps away", "P.....b", "blinky")
    yield scene("Behind a wall", "######\n#P...#\n####.#\n#b...#\n######", "blinky")
    for _ in range(4):
        yield scene("A small maze", small_maze(rng, 9, 5, ghosts=["blinky"]), "blinky")


def run(answer: Any, case: Case) -> bool:
    given = answer(Situation(case.world, case.who))
    if not isinstance(given, bool):
        what = "a status" if isinstance(given, Status) else brief(given)
        raise Wrong(f"You gave {what} where `True` or `False` belongs.")
    return given


def draw(ax: Axes, case: Case, is_near: bool) -> None:
    picture(case.world, ax=ax)
    draw_cells(ax, [case.world.player.cell], label="near" if is_near else "far")


EXERCISE = function(
    "A condition",
    player_near,
    hints=[
        "`me.player` is the player's cell, and `me.steps_to(cell)` is the number of steps to one.",
        "A comparison such as `steps <= 5` is already `True` or `False`, so you can return it.",
    ],
    mistakes={
        "five is far | <= 5 -> < 5": "Exactly 5 steps counts as near too.",
        "the wrong way round | <= 5 -> > 5": """
            You answer whether the player is far. Turn the comparison round.""",
        "five or more | <= 5 -> >= 5": """
            You answer whether it is 5 steps or more. Near is 5 steps or fewer.""",
        "only five | <= 5 -> == 5": "Fewer than 5 steps is near as well.",
        "the steps |  <= 5 ->": """
            You return the number of steps. Compare it with 5, and return what that gives.""",
        mistake("a status", lambda me: Status.SUCCESS, sign="a status"): """
            The function only says `True` or `False`. The `Condition` round it makes the status.""",
        "no answer when far | <= 5 -> <= 5 or None": """
            When the player is far, your function gives `None`. Return `False` there.""",
        "its own cell | me.player -> me.cell": """
            You always say near. Do you measure to `me.cell`, where the ghost itself is? Use
            `me.player`.""",
        "through walls | me.steps_to( -> me.world.maze.estimate(me.cell, ": """
            You measure through the walls. `me.steps_to` counts along the corridors.""",
    },
)
