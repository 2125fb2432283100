"""Lesson 03: the schedule that says when ghosts scatter and when they chase."""

from chase.course import Case, Cases, Wrong, brief, function
from chase.course.drawing import draw_modes
from chase.schedule import Phase
from .._kit import Any, Random


def phase_at(ticks: int, seconds: list[int]) -> Phase:
    """The phase after so many ticks. `seconds` says how long each lasts, scatter first."""
    phase, end = Phase.SCATTER, 0
    for length in seconds:
        end += length * 60
        if ticks < end:
            break
        phase = Phase.CHASE if phase == Phase.SCATTER else Phase.SCATTER
    return phase


def cases(rng: Random) -> Cases:
    drawn = [[rng.randint(1, 4) for _ in range(count)] for count in (4, 5)]
    for seconds in [[1, 2, 1], [2, 3], [5], [1, 1, 1, 2], [7, 20, 7, 20, 5, 20, 5], *drawn]:
        yield Case(f"The schedule {seconds}", size=sum(seconds), seconds=seconds)


def run(answer: Any, case: Case) -> list[str]:
    phases = []
    for tick in range(60 * (sum(case.seconds) + case.seconds[0] + 1)):
        phase = answer(tick, list(case.seconds))
        if not isinstance(phase, Phase):
            wanted = "`Phase.SCATTER` or `Phase.CHASE`"
            raise Wrong(f"For tick {tick} you gave {brief(phase)}, where {wanted} belongs.")
        phases.append(phase.value)
    return phases


def judge(case: Case, got: list[str], right: list[str]) -> str | None:
    for tick, (yours, truth) in enumerate(zip(got, right, strict=True)):
        if yours != truth:
            return f"For tick {tick} you say {yours}, but it should be {truth}."
    return None


EXERCISE = function(
    "The schedule",
    phase_at,
    draw=lambda ax, case, phases: draw_modes(ax, {"phase": phases}),
    equivalents=["chase.schedule:Schedule.phase_at"],
    hints=[
        "On paper: with `[1, 2, 1]` the phases end on ticks 60, 180 and 240. Where do those "
        "numbers come from?",
        "Walk through `seconds` with two variables: the phase, and the tick on which it ends.",
        "Each time round, add `length * 60` to the end. If `ticks < end`, return the phase; "
        "otherwise swap it for the other. After the loop, return the phase that you are left with.",
    ],
    mistakes={
        "lengths as times | end += -> end =": """
            Each number is how long a phase lasts, not when it ends. Add them up as you go.""",
        "seconds as ticks |  * 60 ->": """
            Your phases are over in a flash. The list is in seconds, and a second is 60 ticks.""",
        "a tick late | ticks < end -> ticks <= end": """
            Every change comes one tick late. A phase of 60 ticks holds ticks 0 to 59.""",
        "starts again | for length -> ticks %= 60 * sum(seconds)\n    for length": """
            Your schedule starts again when the list runs out. The next phase lasts for good.""",
        "always ends in chase | return phase -> return Phase.CHASE | break -> return phase": """
            What lasts for good is whichever phase comes next. After an even number of phases that
            is scatter.""",
        "nothing at the end | return phase -> return None | break -> return phase": """
            Your function returns nothing once the list has run out. It needs a `return` after the
            loop.""",
        "chase first | = Phase.SCATTER, 0 -> = Phase.CHASE, 0": """
            Your phases are the wrong way round. The first is scatter.""",
    },
)
