"""Lesson 15: a number for how good a position is. Only the order of the numbers is judged."""

import math

from chase.course import Case, Cases, Edit, function, mistake
from chase.course.answers import as_number
from chase.course.drawing import SECOND, draw_cells
from chase.lookahead import Position
from chase.view.shapes import INK
from .._kit import Any, Axes, Random, picture
from .._signs import only_in
from ._trees import position_in


def evaluate(position: Position) -> float:
    """How good this position is for the player: the higher, the better."""
    # answer: your code here: so far it knows nothing but the score
    # starts as: return position.score
    if position.caught:
        return position.score - 1000
    if position.cleared:
        return position.score + 1000
    return position.score - position.distance_to(position.food) / 10


def pair(title: str, row: str, better: str, worse: str, score: int = 0) -> Case:
    """Two positions in a corridor, where < and > are everyone's moves in order."""
    both = {}
    for name, moves in {"better": better, "worse": worse}.items():
        both[name] = position_in(row, score)
        for sign in moves:
            both[name] = both[name].after(both[name].moves()[0 if sign == "<" else -1])
    return Case(title, size=len(row), **both)


def cases(rng: Random) -> Cases:
    free, nearer, eating = (
        "Free is better than caught",
        "Nearer to a dot is better",
        "Eating is better",
    )
    clearing, hall = "Clearing the maze is best of all", "#.        P.....      b#"
    yield pair(free, "#.  P b#", "<<", "><")
    yield pair(f"{free}, even after a pellet's worth of dots", hall, "<<" * 6, "><" * 6)
    yield pair(f"{eating} than not eating", "#. P..#", ">", "<")
    yield pair(nearer, "#  P   .#", ">", "<")
    yield pair("Nearer to a pellet is better", "#o  P    .#", "<", ">")
    yield pair(f"{eating}, though the next dot is then far off", f"#.P{' ' * 30}.#", "<", ">")
    yield pair(clearing, "# P.#", ">", "<")
    yield pair(f"{clearing}, even late in a game", "#  P.#", ">", "<", 2500)
    for _ in range(3):
        row, score = "#  P" + " " * rng.randrange(2, 9) + ".#", rng.randrange(3000)
        yield pair(nearer, row, ">", "<", score)
        yield pair(free, "#.   P.b#", "<<", "><", score)
        yield pair(clearing, "#  P.#", ">", "<", score)


def run(answer: Any, case: Case) -> tuple[float, float]:
    return float(as_number(answer(case.better))), float(as_number(answer(case.worse)))


def judge(case: Case, got: tuple[float, float], right: tuple[float, float]) -> str | None:
    told = f"You give the better position {got[0]:g}, and the worse one {got[1]:g}."
    if not all(map(math.isfinite, got)):
        return f"{told} Each has to be finite."
    return None if got[0] > got[1] else told


def draw(ax: Axes, case: Case, values: tuple[float, float]) -> None:
    ax.set_axis_off()
    for row, (name, at) in enumerate(case.values.items()):
        part = ax.inset_axes((0, 0.55 - row / 2, 1, 0.4))
        food = {"dots": at.dots, "pellets": at.pellets}
        picture(at.maze.but(**food, player_start=None, ghost_starts={}), ax=part)
        draw_cells(part, [at.player], label="P")
        draw_cells(part, at.hunters, SECOND, "b")
        part.set_xlabel(f"{name}: {values[row]:g}", color=INK)


def seen(title: str, test: Any) -> Any:
    """The sign of failing only in cases with that title, with two values that pass the test."""
    return lambda case, got, right: title in case.title and test(*got)


def endless(case: Case, got: Any, right: Any) -> bool:
    return bool(
        case.better.cleared and got[0] == math.inf or case.worse.caught and got[1] == -math.inf
    )


def unbounded(case: Case, got: Any, right: Any) -> bool:
    return not math.isfinite(got[1]) and not case.worse.ended


fearless = seen("Free", lambda better, worse: math.isfinite(worse))
dreads_winning = seen("Clearing", lambda better, worse: better < 0)
prize_too_small = seen("Clearing", lambda better, worse: better > 0)
HUNTERS = Edit("/ 10", "/ 10 + position.distance_to(position.hunters)")


EXERCISE = function(
    "An evaluation function",
    evaluate,
    hints=[
        "Deal with the two endings first, each with an `if` and a `return` of its own: the score "
        "less 1000 if `position.caught`, and the score plus 1000 if `position.cleared`.",
        "Otherwise take off a little for each step of `position.distance_to(position.food)`.",
        "A dot is worth 10, and the next may be 30 steps off. So a step has to cost well under a "
        "third of a point: divide the distance by 10.",
    ],
    mistakes={
        mistake("no fear | - 1000 ->", sign=fearless): """
            Being caught costs too little. It has to outweigh any dots: take 1000 off.""",
        "no pull | / 10 -> * 0": """
            Two positions with the same score get the same value, so nothing draws the bot to food
            that it cannot reach at once. Take a little off for the distance.""",
        "pushed away | / 10 -> / -10": "Further from food counts as better. Subtract the distance.",
        mistake("afraid to eat | / 10 ->", sign=only_in("far off")): """
            Eating this dot gains 10 points, but the nearest food is then far away. If that costs
            more, your bot will stand beside the dot for ever. Make a step cost less.""",
        "dots only | position.food -> position.dots": """
            A pellet does not draw your bot, and pellets have to be eaten too. Measure to
            `position.food`.""",
        mistake("nothing left | position.cleared -> False", sign=dreads_winning): """
            Winning looks terrible to you. In a cleared maze there is no food, so the distance to it
            is infinite: deal with `position.cleared` before you measure.""",
        mistake("infinite | - 1000 -> - float('inf')", sign=endless): """
            Use a large number such as 1000, and not infinity. Later you will take means, and the
            smallest risk of minus infinity would outweigh everything.""",
        mistake("no hunter to measure", HUNTERS, unbounded): """
            The distance to something that is not there, such as a hunter, is infinite. Put a cap on
            it: `min(5, position.distance_to(position.hunters))`.""",
        mistake("a win with no score | position.score + 1000 -> 1000", sign=prize_too_small): """
            Late in a game, the score alone beats your prize for a cleared maze. Add the prize to
            `position.score`.""",
    },
)
