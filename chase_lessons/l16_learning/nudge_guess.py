"""Lesson 16: move a guess part of the way towards what was seen."""

from chase.course import Case, Cases, Edit, Exercise, mistake
from .._handing_on import giving
from .._kit import Axes, Random
from ._numbers import draw_bars, judge_number, run_number


def nudge(guess: float, target: float, rate: float) -> float:
    """The guess, moved towards the target by the share `rate` of the gap between them."""
    return guess + rate * (target - guess)


def case_of(guess: float, target: float, rate: float) -> Case:
    title = f"A guess of {guess}, a target of {target} and a rate of {rate}"
    return Case(title, guess=guess, target=target, rate=rate)


def cases(rng: Random) -> Cases:
    yield from (case_of(4, 12, 0.25), case_of(10, 0, 0.1), case_of(0, -8, 0.5))
    yield from (case_of(3, 7, 1), case_of(3, 7, 0), case_of(5, 5, 0.5))
    for _ in range(5):
        yield case_of(rng.randint(-20, 20), rng.randint(-20, 20), rng.randint(1, 9) / 10)


run, judge, hand_on = run_number, judge_number, giving(float)


def draw(ax: Axes, case: Case, new: float) -> None:
    draw_bars(ax, {"guess": case.guess, "target": case.target}, {"new guess": new})


GAP = "(target - guess)"

EXERCISE = Exercise(
    title="Nudge a guess",
    starter='''
        def nudge(guess, target, rate):
            """The guess, moved towards the target by the share `rate` of the gap between them."""
            ...  # your code here
    ''',
    hints=[
        "The gap is `target - guess`. It is below 0 when the guess is too high.",
        "Return the guess plus `rate` times the gap.",
    ],
    mistakes=[
        mistake("away from the target", Edit(GAP, "(guess - target)")).says(
            "Your guess moves away from the target. The gap is `target - guess`, in that order."
        ),
        mistake("only the change", Edit("guess + rate", "rate")).says(
            "That is how far the guess should move. Add it to the guess."
        ),
        mistake("no gap", Edit(GAP, "target")).says(
            "You add a share of the target, so even a right guess would move. Add a share of the "
            "gap, `target - guess`."
        ),
        mistake("no brackets", Edit(GAP, "target - guess")).says(
            "`*` is done before `-`, so the gap needs brackets: `rate * (target - guess)`."
        ),
        mistake("always up", Edit(GAP, "abs" + GAP)).says(
            "Your guess goes up even when the target is below it. Let the gap keep its sign."
        ),
        mistake("from the wrong end", Edit("rate * ", "(1 - rate) * ")).says(
            "You have the rate the wrong way round. At 0 the guess should stay as it is."
        ),
    ],
)
