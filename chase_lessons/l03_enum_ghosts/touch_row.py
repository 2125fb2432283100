"""Lesson 03: one row of the table of modes, before the whole ghost."""

from chase import CLASSIC, Maze, World
from chase.course import Case, Cases, Wrong, brief, function, mistake, modes
from chase.course.drawing import draw_text
from chase.course.modes import Mode
from chase.ghost import Touch
from .._kit import Any, Axes, Random
from .._scripted import STAGE


def answer_touch(ghost: modes.EnumGhost) -> Touch:
    """What comes of a touch. A frightened ghost also changes its mode."""
    if ghost.mode == Mode.FRIGHTENED:
        ghost.set_mode(Mode.EATEN)
        return Touch.GHOST_EATEN
    if ghost.mode in (Mode.SCATTER, Mode.CHASE):
        return Touch.PLAYER_CAUGHT
    return Touch.NOTHING


class Unfinished(modes.EnumGhost):
    def on_touch(self) -> Touch:
        raise Wrong("The ghost's `on_touch` is what you are writing, so you cannot call it.")


def cases(rng: Random) -> Cases:
    for mode in Mode:
        name = rng.choice(["blinky", "pinky", "inky"])
        yield Case(f"A touch while {name} is in `Mode.{mode.name}`", name=name, mode=mode)


def run(answer: Any, case: Case) -> tuple[str, str]:
    ghost = Unfinished(World(Maze.parse(STAGE), CLASSIC), case.name)
    ghost.set_mode(case.mode)
    touch = answer(ghost)
    if not isinstance(touch, Touch):
        raise Wrong(f"You gave {brief(touch)} where a `Touch` belongs.")
    return f"Touch.{touch.name}", str(ghost.mode)


def judge(case: Case, got: tuple[str, str], right: tuple[str, str]) -> str | None:
    if got[0] != right[0]:
        return f"You gave `{got[0]}`; it should be `{right[0]}`."
    return None if got == right else f'Its mode is then "{got[1]}", but should be "{right[1]}".'


def draw(ax: Axes, case: Case, result: tuple[str, str]) -> None:
    draw_text(ax, f"mode before: {case.mode}\nreturns:     {result[0]}\nmode after:  {result[1]}")


HUNTING, CHANGE = "ghost.mode in (Mode.SCATTER, Mode.CHASE)", "ghost.set_mode(Mode.EATEN)"

EXERCISE = function(
    "One row of the table",
    answer_touch,
    hints=[
        "The row has three different answers, so you need three `return`s. Begin with "
        "`if ghost.mode == Mode.FRIGHTENED:`.",
        "In that branch, call `ghost.set_mode(Mode.EATEN)` before you return. To test for either "
        "hunter, write `ghost.mode in (Mode.SCATTER, Mode.CHASE)`.",
    ],
    mistakes={
        "eaten but still blue | ghost.set_mode(Mode.EATEN) -> pass": """
            The ghost stays frightened, and could be eaten again. Call `ghost.set_mode(Mode.EATEN)`,
            and do so before the `return`: nothing after a `return` is run.""",
        "all the rest catch | ghost.mode in (Mode.SCATTER, Mode.CHASE) -> True": """
            Eyes, and ghosts in the house, catch the player too. If you wrote `== Mode.SCATTER or
            Mode.CHASE`, that is always true. Write `ghost.mode in (Mode.SCATTER, Mode.CHASE)`.""",
        mistake("every mode catches", lambda ghost: Touch.PLAYER_CAUGHT): """
            Every mode catches the player. If you wrote `== Mode.SCATTER or Mode.CHASE`, that is
            always true. Write `ghost.mode in (Mode.SCATTER, Mode.CHASE)`.""",
        "harmless scatter | in (Mode.SCATTER, Mode.CHASE) -> == Mode.CHASE": """
            A scattering ghost is as deadly as a chasing one.""",
        "deadly in the house | in (Mode.SCATTER, Mode.CHASE) -> != Mode.EATEN": """
            A ghost in the house is harmless. Only scatter and chase catch the player.""",
        "deadly eyes | ghost.mode in (Mode.SCATTER, Mode.CHASE) -> ghost.mode != Mode.IN_HOUSE": """
            An eaten ghost is harmless. Only scatter and chase catch the player.""",
        mistake("no return for the rest |     return Touch.NOTHING ->", sign="You gave `None`"): """
            Every mode needs a `return`. Even when nothing happens, return `Touch.NOTHING`.""",
    },
)
