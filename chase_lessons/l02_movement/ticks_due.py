"""Lesson 02: from real time to whole ticks."""

from chase.course import Case, Wrong, brief, function, mistake
from chase.course.drawing import MARK, SECOND
from chase.view.shapes import BACKGROUND, FAINT
from .._kit import Any, Axes


def ticks_due(waited: int, tick_length: int) -> tuple[int, int]:
    """How many whole ticks fit into the time waited, and how much time is left over."""
    ticks = waited // tick_length
    return ticks, waited - ticks * tick_length


def run(answer: Any, case: Case) -> tuple[float, float]:
    match result := answer(case.waited, case.tick_length):
        case [float() as ticks, int() | float()] if ticks == case.waited // case.tick_length:
            raise Wrong(f"You give `{ticks}` ticks, a float, and `world.tick` takes only an `int`.")
        case [int() | float() as ticks, int() | float() as left_over]:
            return ticks, left_over
    raise Wrong(f"You gave {brief(result)}, but should return two numbers: `ticks, left_over`.")


def draw(ax: Axes, case: Case, result: tuple[float, float]) -> None:
    ticks, left_over = result
    length, used = case.tick_length, ticks * case.tick_length
    ax.barh(1, case.waited, color=FAINT)
    for n in range(min(50, int(ticks) + 1)):
        ax.barh(0, min(length, used - n * length), left=n * length, color=MARK, ec=BACKGROUND, lw=2)
    ax.barh(0, left_over, left=used, height=0.4, color=SECOND)
    ax.set_yticks([1, 0], ["waited", f"{ticks:g} ticks,\n{left_over:g} left"])
    ax.set(facecolor=BACKGROUND, xlabel="milliseconds", xlim=(0, case.waited + length))


def is_unrounded(case: Case, got: tuple[float, float], right: tuple[int, int]) -> bool:
    return bool(got[0] == case.waited / case.tick_length != right[0])


def rounds_up(case: Case, got: tuple[float, float], right: tuple[int, int]) -> bool:
    return bool(got[0] == round(case.waited / case.tick_length) > right[0])


EXERCISE = function(
    "Whole ticks",
    ticks_due,
    cases=[(50, 20), (35, 20), (40, 20), (15, 20), (0, 20)],
    generated=lambda rng: [(rng.randint(0, 150), rng.randint(10, 30)) for _ in range(8)],
    about="Having waited {waited} ms, with ticks of {tick_length} ms",
    hints=[
        "It is division with a remainder. To return two things, write `return ticks, left_over`.",
        "`50 // 20` is 2, and `50 % 20` is 10.",
    ],
    mistakes={
        mistake("a fraction of a tick", lambda a, b: (a / b, a % b), is_unrounded): """
            A tick is run whole or not at all. `/` keeps the fraction, and `//` drops it.""",
        mistake(
            "rounded | waited // tick_length -> round(waited / tick_length)", sign=rounds_up
        ): """
            You round to the nearest tick, so the game runs a tick before its time has come. Always
            round down.""",
        "the rest thrown away | waited - ticks * tick_length -> 0": """
            The time left over is lost, so the game would run slow. Hand it back, to count towards
            the next frame.""",
        "the time still to wait | waited - ticks * -> -waited + (ticks + 1) *": """
            You give the time until the next tick. What is left over is the time since the last.""",
        "one tick at most | waited // tick_length -> min(1, waited // tick_length)": """
            You never run more than one tick, so a slow computer could not catch up.""",
        mistake("the pair swapped", lambda waited, length: divmod(waited, length)[::-1]): """
            Both numbers are right, but the ticks come first.""",
        mistake("a float for a count | ticks, -> float(ticks),", sign="ticks, a float"): """
            Python does not count with `2.0`. `/` always gives a float; `//` keeps ints as ints.""",
    },
)
