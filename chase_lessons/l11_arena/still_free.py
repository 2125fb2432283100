"""Lesson 11: one point of a survival curve."""

from numbers import Real
from typing import SupportsFloat, cast

from chase.course import Case, Cases, Edit, Exercise, Wrong, brief, mistake
from chase.course.drawing import MARK, SECOND
from chase.course.experiments import Outcome
from chase.view.shapes import BACKGROUND, INK
from .._handing_on import giving
from .._kit import Any, Axes, Random
from ._results import LIMIT, outcome


def still_free(games: list[Outcome], seconds: float) -> float:
    """The share of the players, from 0 to 1, who are not yet caught at this time."""
    free = 0
    for game in games:
        if game.ending != "caught" or game.seconds > seconds:
            free += 1
    return free / len(games)


def at(seconds: float, *games: Outcome) -> Case:
    told = ", ".join(f"{game.ending} at {game.seconds:g}" for game in games)
    title = f"At {seconds:g} seconds, of these games: {told}"
    return Case(title, size=len(games), games=list(games), seconds=seconds)


def cases(rng: Random) -> Cases:
    yield at(10, outcome(5), outcome(15), outcome(20))
    yield at(20, outcome(5), outcome(15, "cleared"), outcome(25))
    yield at(10, outcome(10), outcome(15), outcome(20))
    yield at(LIMIT, outcome(5), outcome(LIMIT, "capped"), outcome(LIMIT, "capped"))
    yield at(0, outcome(5), outcome(8), outcome(9), outcome(12))
    for _ in range(8):
        endings = rng.choices(["caught", "cleared", "capped"], [4, 1, 1], k=rng.randrange(4, 8))
        games = [outcome(LIMIT if e == "capped" else rng.randrange(2, 60) / 2, e) for e in endings]
        yield at(rng.randrange(LIMIT), *games)


def run(answer: Any, case: Case) -> float:
    share = answer(case.games, case.seconds)
    if not isinstance(share, Real):
        raise Wrong(f"You gave {brief(share)} where a number from 0 to 1 belongs.")
    return round(float(cast(SupportsFloat, share)), 9)


def judge(case: Case, got: float, right: float) -> str | None:
    free = f"{round(right * len(case.games))} of the {len(case.games)} players"
    return None if got == right else f"You gave {got:g}, but the share is {right:g}: {free}."


def draw(ax: Axes, case: Case, share: float) -> None:
    for y, game in enumerate(case.games):
        ax.barh(y, game.seconds, 0.6, color=MARK if game.deaths else SECOND)
        ax.text(game.seconds + 0.5, y, game.ending, color=INK, va="center", size=9)
    ax.axvline(case.seconds, color=INK, ls="--")
    ax.set(facecolor=BACKGROUND, xlim=(0, LIMIT + 8), yticks=[])
    ax.set_xlabel(f"seconds; free at the dashed line: {share:.3g}")


EXERCISE = Exercise(
    title="A survival curve",
    starter='''
        def still_free(games, seconds):
            """The share of the players, from 0 to 1, who are not yet caught at this time."""
            ...  # your code here
    ''',
    hand_on=giving(float),
    hints=[
        "Count the games in which the player is free, and divide by `len(games)`.",
        'A player is free in two cases: `game.ending` is not `"caught"`, or the catch came later, '
        "so that `game.seconds > seconds`.",
    ],
    mistakes=[
        mistake("every ending is a catch", Edit('game.ending != "caught" or ', "")).says(
            "A game also ends when the maze is cleared, or the time is up. That player was never "
            "caught: look at `game.ending`."
        ),
        mistake("cleared is caught", Edit('!= "caught"', '== "capped"')).says(
            "A player who cleared the maze got away for good, however early the game ended."
        ),
        mistake("capped is caught", Edit('!= "caught"', '== "cleared"')).says(
            "A capped game was stopped by the clock, with the player still free."
        ),
        mistake("the very moment", Edit("> seconds", ">= seconds")).says(
            "A player who is caught at exactly this time is no longer free."
        ),
        mistake("the time is ignored", Edit(" or game.seconds > seconds", "")).says(
            "A player who will be caught later is still free now. Compare `game.seconds` too."
        ),
        mistake("the caught share", Edit("return free", "return 1 - free")).says(
            "That is the share who are caught. The curve shows the others."
        ),
        mistake("a count", Edit(" / len(games)", "")).says(
            "That is how many are free. Divide it by the number of games."
        ),
    ],
)
