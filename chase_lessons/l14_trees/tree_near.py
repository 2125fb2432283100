"""Lesson 14: a first condition."""

from chase.course import Case, Cases, Edit, Exercise, Wrong, brief, mistake
from chase.course.drawing import draw_cells
from chase.trees import Situation, Status
from .._kit import Any, Axes, Random, crashes_with, picture, small_maze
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
    if isinstance(given, Status):
        raise Wrong("You gave a status where `True` or `False` belongs.")
    if not isinstance(given, bool):
        raise Wrong(f"You gave {brief(given)} where `True` or `False` belongs.")
    return given


def draw(ax: Axes, case: Case, is_near: bool) -> None:
    picture(case.world, ax=ax)
    draw_cells(ax, [case.world.player.cell], label="near" if is_near else "far")


TEST = "me.steps_to(me.player) <= 5"

EXERCISE = Exercise(
    title="A condition",
    starter='''
        def player_near(me):
            """Is the player 5 steps away, or fewer?"""
            ...  # your code here
    ''',
    hints=[
        "`me.player` is the player's cell, and `me.steps_to(cell)` is the number of steps to one.",
        "A comparison such as `steps <= 5` is already `True` or `False`, so you can return it.",
    ],
    mistakes=[
        mistake("five is far", Edit("<= 5", "< 5")).says("Exactly 5 steps counts as near too."),
        mistake("the wrong way round", Edit("<= 5", "> 5")).says(
            "You answer whether the player is far. Turn the comparison round."
        ),
        mistake("five or more", Edit("<= 5", ">= 5")).says(
            "You ask for 5 steps or more. Near is 5 steps or fewer."
        ),
        mistake("only five", Edit("<= 5", "== 5")).says("Fewer than 5 steps is near as well."),
        mistake("the steps", Edit(" <= 5", "")).says(
            "You return the number of steps. Compare it with 5, and return what that gives."
        ),
        mistake("a status", lambda me: Status.SUCCESS).says(
            "The function only says `True` or `False`. The `Condition` round it makes the status.",
            sign=crashes_with("a status"),
        ),
        mistake("no answer when far", Edit(TEST, f"{TEST} or None")).says(
            "When the player is far, your function ends with no `return`. Return `False` there."
        ),
        mistake("its own cell", Edit("me.player", "me.cell")).says(
            "`me.cell` is where the ghost itself is, which is always 0 steps away. Use `me.player`."
        ),
        mistake("through walls", Edit("me.steps_to(", "me.world.maze.estimate(me.cell, ")).says(
            "You measure through the walls. `me.steps_to` counts along the corridors."
        ),
    ],
)
