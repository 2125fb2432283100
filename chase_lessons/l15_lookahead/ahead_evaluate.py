"""Lesson 15: a number for how good a position is. Only the order of the numbers is judged."""

import math

from chase import CLASSIC, Maze, World
from chase.course import Case, Cases, Edit, Exercise, Wrong, brief, mistake
from chase.lookahead import Position
from chase.lookahead.bot import short
from chase.lookahead.recording import is_number
from chase.view.drawing.lookahead_scene import position_scene
from chase.view.painters.still import paint
from chase.view.shapes import Box, Group, Scene, Shape, Text
from .._kit import Any, Axes, Random


def evaluate(position: Position) -> float:
    """How good this position is for the player: the higher, the better."""
    if position.caught:
        return position.score - 1000
    if position.cleared:
        return position.score + 1000
    return position.score - position.distance_to(position.food) / 10


def after(row: str, moves: str, score: int = 0) -> Position:
    """A corridor after some turns, where < and > are everyone's moves in order."""
    wall = "#" * len(row)
    position = Position.of(World(Maze.parse(f"{wall}\n{row}\n{wall}"), CLASSIC, score=score))
    for sign in moves:
        position = position.after(position.moves()[0 if sign == "<" else -1])
    return position


def pair(title: str, row: str, better: str, worse: str, score: int = 0) -> Case:
    return Case(
        title, size=len(row), better=after(row, better, score), worse=after(row, worse, score)
    )


def cases(rng: Random) -> Cases:
    yield pair("Free is better than caught", "#.  P b#", "<<", "><")
    yield pair(
        "Free is better than caught, even after a pellet's worth of dots",
        "#.        P.....      b#",
        "<<" * 6,
        "><" * 6,
    )
    yield pair("Eating is better than not eating", "#. P..#", ">", "<")
    yield pair("Nearer to a dot is better", "#  P   .#", ">", "<")
    yield pair("Nearer to a pellet is better", "#o  P    .#", "<", ">")
    yield pair(
        "Eating is better, though the next dot is then far off", "#.P" + " " * 30 + ".#", "<", ">"
    )
    yield pair("Clearing the maze is best of all", "# P.#", ">", "<")
    yield pair("Clearing the maze is best of all, even late in a game", "#  P.#", ">", "<", 2500)
    for _ in range(3):
        row, score = "#  P" + " " * rng.randrange(2, 9) + ".#", rng.randrange(3000)
        yield pair("Nearer to a dot is better", row, ">", "<", score)
        yield pair("Free is better than caught", "#.   P.b#", "<<", "><", score)
        yield pair("Clearing the maze is best of all", "#  P.#", ">", "<", score)


def run(answer: Any, case: Case) -> tuple[float, float]:
    values = answer(case.better), answer(case.worse)
    for value in values:
        if not is_number(value):
            missing = " Is a `return` missing?" * (value is None)
            raise Wrong(f"You gave {brief(value)} where a number belongs.{missing}")
    return values


def judge(case: Case, got: tuple[float, float], right: tuple[float, float]) -> str | None:
    if not all(map(math.isfinite, got)):
        return f"You give the values {short(got[0])} and {short(got[1])}. Each has to be finite."
    if got[0] > got[1]:
        return None
    return f"You give the better position {short(got[0])}, and the worse one {short(got[1])}."


def draw(ax: Axes, case: Case, values: tuple[float, float]) -> None:
    wide = case.better.maze.width
    shapes: list[Shape] = []
    size = max(0.6, wide / 22)
    for row, name in enumerate(("better", "worse")):
        top = row * (3.5 + 2 * size)
        scene = position_scene(getattr(case, name), most=wide)
        shapes.append(Group([shape for layer in scene.layers for shape in layer], 0, top))
        shapes.append(
            Text(-0.3, top - 0.5 - size, f"{name}: {short(values[row])}", size=size, align="left")
        )
    box = Box(-0.5, -0.5 - 2 * size, max(wide, 7), 7 + 4 * size)
    paint(Scene(box, [shapes]), ax)
    ax.set_aspect("auto")  # two mazes, so their cells cannot be numbered
    ax.set_box_aspect(box.height / box.width)


PULL = " - position.distance_to(position.food) / 10"

EXERCISE = Exercise(
    title="An evaluation function",
    starter='''
        def evaluate(position):
            """How good this position is for the player: the higher, the better."""
            ...  # your code here: so far it knows nothing but the score
            return position.score
    ''',
    hints=[
        "Deal with the two endings first, each with an `if` and a `return` of its own: the score "
        "less 1000 if `position.caught`, and the score plus 1000 if `position.cleared`.",
        "Otherwise take off a little for each step of `position.distance_to(position.food)`.",
        "A dot is worth 10, and the next may be 30 steps off. So a step has to cost well under a "
        "third of a point: divide the distance by 10.",
    ],
    mistakes=[
        mistake("no fear", Edit("position.score - 1000", "position.score")).says(
            "Being caught costs too little. It has to outweigh any dots on the way: take 1000 off.",
            sign=lambda case, got, right: case.title.startswith("Free") and math.isfinite(got[1]),
        ),
        mistake("no pull", Edit(PULL, "")).says(
            "Two positions with the same score get the same value, so nothing draws the bot to "
            "food that it cannot reach at once. Take a little off for the distance."
        ),
        mistake("pushed away", Edit(PULL, PULL.replace("-", "+"))).says(
            "You add the distance, so further from food counts as better. Subtract it."
        ),
        mistake("afraid to eat", Edit("food) / 10", "food)")).says(
            "Eating this dot gains 10 points, but the nearest food is then far away, and that "
            "costs you more. Your bot would stand beside the dot for ever. Make a step cost less.",
            sign=lambda case, got, right: "far off" in case.title,
        ),
        mistake("dots only", Edit("position.food", "position.dots")).says(
            "You measure to the dots alone, and pellets have to be eaten too. Use `position.food`."
        ),
        mistake("nothing left", Edit("if position.cleared", "if False")).says(
            "In a cleared maze there is no food, so the distance to it is infinite, and winning "
            "looks terrible. Deal with `position.cleared` before you measure.",
            sign=lambda case, got, right: case.title.startswith("Clearing") and got[0] < 0,
        ),
        mistake("infinite", Edit("position.score - 1000", "float('-inf')")).says(
            "Use a large number such as 1000, and not infinity. Later you will take means, and "
            "the smallest risk of minus infinity would outweigh everything.",
            sign=lambda case, got, right: (
                (case.better.cleared and got[0] == math.inf)
                or (case.worse.caught and got[1] == -math.inf)
            ),
        ),
        mistake(
            "no hunter to measure", Edit(PULL, PULL + " + position.distance_to(position.hunters)")
        ).says(
            "The distance to something that is not there, such as a hunter, is infinite. Put a cap "
            "on it: `min(5, position.distance_to(position.hunters))`.",
            sign=lambda case, got, right: not math.isfinite(got[1]) and not case.worse.ended,
        ),
        mistake("a win with no score", Edit("position.score + 1000", "1000")).says(
            "You give a cleared maze a fixed value, and the score can be higher than that. Add "
            "the prize to `position.score`.",
            sign=lambda case, got, right: case.title.startswith("Clearing") and got[0] > 0,
        ),
    ],
)
