"""Lesson 02: the three rules of a turn, before there is a player to put them in."""

from chase import Direction, Maze
from chase.course import Case, Cases, Edit, Exercise, Wrong, brief, mistake
from chase.course.drawing import SECOND, draw_arrow, draw_cells
from .._kit import Any, Axes, Random, picture

UP, LEFT, DOWN, RIGHT = Direction


def pick_turn(
    open_ways: list[Direction], wanted: Direction | None, heading: Direction
) -> Direction | None:
    """The direction in which to leave a cell, or None to stand still."""
    if wanted in open_ways:
        return wanted
    if heading in open_ways:
        return heading
    return None


def cases(rng: Random) -> Cases:
    ways = list(Direction)
    picked = [
        ([UP, LEFT, RIGHT], UP, LEFT),
        ([LEFT, RIGHT], UP, LEFT),
        ([DOWN, RIGHT], UP, LEFT),
        ([UP, LEFT, RIGHT], None, LEFT),
        ([UP, RIGHT], None, LEFT),
    ]
    made = [(rng.sample(ways, 2), rng.choice(ways), rng.choice(ways)) for _ in range(8)]
    for open_ways, wanted, heading in [*picked, *made]:
        title = f"Open: {', '.join(map(str, open_ways))}. Wanted: {wanted}. Heading: {heading}"
        yield Case(title, open_ways=open_ways, wanted=wanted, heading=heading)


def run(answer: Any, case: Case) -> Direction | None:
    way = answer(case.open_ways, case.wanted, case.heading)
    if way is None or isinstance(way, Direction):
        return way
    raise Wrong(f"You gave {brief(way)}, where one direction, or `None`, belongs.")


def draw(ax: Axes, case: Case, way: Direction | None) -> None:
    floor = {(1, 1), *((1 + each.dx, 1 + each.dy) for each in case.open_ways)}
    picture(Maze(3, 3, {(x, y) for x in range(3) for y in range(3)} - floor, wraps=False), ax=ax)
    draw_cells(ax, [(1, 1)], SECOND)
    if way:
        draw_arrow(ax, (1, 1), (1 + way.dx, 1 + way.dy))


TURN = "    if wanted in open_ways:\n        return wanted\n"
STRAIGHT = "    if heading in open_ways:\n        return heading\n"
ONE_LOOP = (
    "    for way in open_ways:\n        if way in (wanted, heading):\n            return way\n"
)

EXERCISE = Exercise(
    title="Turn, go straight on, or stop",
    starter='''
        def pick_turn(open_ways, wanted, heading):
            """The direction in which to leave a cell, or None to stand still."""
            ...  # your code here
    ''',
    hints=[
        "Write one `if` for each of the first two rules, in the order of the rules.",
        "`wanted in open_ways` is true if that way is open. It is false if `wanted` is `None`.",
        "Start with `if wanted in open_ways: return wanted`. Do the same for `heading`, and end "
        "with `return None`.",
    ],
    mistakes=[
        mistake("straight on first", Edit(TURN + STRAIGHT, STRAIGHT + TURN)).says(
            "You go straight on although the wanted way is open. Try `wanted` before `heading`."
        ),
        mistake("turns into a wall", Edit("if wanted in open_ways", "if wanted")).says(
            "You take the wanted way even when it is shut. Test that it is in `open_ways`."
        ),
        mistake("stops to wait", Edit("if heading in", "if wanted is None and heading in")).says(
            "You stop when the wanted way is shut. Go straight on, if that is open."
        ),
        mistake("never goes straight on", Edit(STRAIGHT, "")).says(
            "The second rule is missing: if `wanted` is no use, try `heading`."
        ),
        mistake("stops with no key", Edit("if heading in", "if wanted and heading in")).says(
            "You stop when `wanted` is `None`. With no key waiting, the player goes straight on."
        ),
        mistake("never stops", Edit("return None", "return heading")).says(
            "You go straight on into a wall. If `heading` is shut too, return `None`."
        ),
        mistake("whichever is listed first", Edit(TURN + STRAIGHT, ONE_LOOP)).says(
            "You take whichever of `wanted` and `heading` comes first in `open_ways`. Look through "
            "all of it for `wanted` before you try `heading`; `in` does that with no loop."
        ),
    ],
)
