"""Lesson 11: one point of a survival curve."""

from chase.course import Case, Cases
from chase.course.drawing import MARK, SECOND
from chase.course.experiments import Outcome
from chase.view.shapes import BACKGROUND, INK
from .._kit import Axes, Random
from ..l16_learning._numbers import number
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


def draw(ax: Axes, case: Case, share: float) -> None:
    for y, game in enumerate(case.games):
        ax.barh(y, game.seconds, 0.6, color=MARK if game.deaths else SECOND)
        ax.text(game.seconds + 0.5, y, game.ending, color=INK, va="center", size=9)
    ax.axvline(case.seconds, color=INK, ls="--")
    ax.set(facecolor=BACKGROUND, xlim=(0, LIMIT + 8), yticks=[])
    ax.set_xlabel(f"seconds; free at the dashed line: {share:.3g}")


EXERCISE = number(
    "A survival curve",
    still_free,
    draw=draw,
    hints=[
        "Count the games in which the player is free, and divide by `len(games)`.",
        'A player is free in two cases: `game.ending` is not `"caught"`, or the catch came later, '
        "so that `game.seconds > seconds`.",
    ],
    mistakes={
        'every ending is a catch | game.ending != "caught" or  ->': """
            A game also ends when the maze is cleared, or the time is up. That player was never
            caught: look at `game.ending`.""",
        'cleared is caught | != "caught" -> == "capped"': """
            A player who cleared the maze got away for good, however early the game ended.""",
        'capped is caught | != "caught" -> == "cleared"': """
            A capped game was stopped by the clock, with the player still free.""",
        "the very moment | > seconds -> >= seconds": """
            A player who is caught at exactly this time is no longer free.""",
        "the time is ignored |  or game.seconds > seconds ->": """
            A player who will be caught later is still free now. Compare `game.seconds` too.""",
        "the caught share | return free -> return 1 - free": """
            That is the share who are caught. The curve shows the others.""",
        "a count |  / len(games) ->": """
            That is how many are free. Divide it by the number of games.""",
    },
)
