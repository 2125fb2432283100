"""Lesson 02: the three rules of a turn, before there is a player to put them in."""

from chase import Direction, Maze
from chase.course import Case, Cases, Edit, function, mistake
from chase.course.answers import as_direction
from chase.course.drawing import SECOND, draw_arrow, draw_cells
from .._kit import DOWN, LEFT, RIGHT, UP, Axes, Random, picture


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
    for open_ways, wanted, heading in [
        *[(some, UP, LEFT) for some in ([UP, LEFT, RIGHT], [LEFT, RIGHT], [DOWN, RIGHT])],
        *[(some, None, LEFT) for some in ([UP, LEFT, RIGHT], [UP, RIGHT])],
        *[(rng.sample(ways, 2), rng.choice(ways), rng.choice(ways)) for _ in range(8)],
    ]:
        title = f"Open: {', '.join(map(str, open_ways))}. Wanted: {wanted}. Heading: {heading}"
        yield Case(title, open_ways=open_ways, wanted=wanted, heading=heading)


def draw(ax: Axes, case: Case, way: Direction | None) -> None:
    floor = {(1, 1), *((1 + each.dx, 1 + each.dy) for each in case.open_ways)}
    picture(Maze(3, 3, {(x, y) for x in range(3) for y in range(3)} - floor, wraps=False), ax=ax)
    draw_cells(ax, [(1, 1)], SECOND)
    if way:
        draw_arrow(ax, (1, 1), (1 + way.dx, 1 + way.dy))


FIRST_LISTED = "next(way for way in open_ways if way in (wanted, heading))"

EXERCISE = function(
    "Turn, go straight on, or stop",
    pick_turn,
    gives=lambda way: None if way is None else as_direction(way),
    hints=[
        "Write one `if` for each of the first two rules, in the order of the rules.",
        "`wanted in open_ways` is true if that way is open. It is false if `wanted` is `None`.",
        "Start with `if wanted in open_ways: return wanted`. Do the same for `heading`, and end "
        "with `return None`.",
    ],
    mistakes={
        "straight on first | if wanted -> if heading not in open_ways and wanted": """
            You go straight on although the wanted way is open. Try `wanted` before `heading`.""",
        "turns into a wall | if wanted in open_ways -> if wanted": """
            You take the wanted way even when it is shut. Test that it is in `open_ways`.""",
        "stops to wait | if heading in -> if wanted is None and heading in": """
            You stop when the wanted way is shut. Go straight on, if that is open.""",
        "never goes straight on | heading in open_ways -> False": """
            You never go straight on. That is the second rule: if `wanted` is no use, try
            `heading`.""",
        "stops with no key | if heading in -> if wanted and heading in": """
            You stop when `wanted` is `None`. With no key waiting, the player goes straight on.""",
        "never stops | return None -> return heading": """
            You go straight on into a wall. If `heading` is shut too, return `None`.""",
        mistake("whichever is listed first", Edit("return wanted", f"return {FIRST_LISTED}")): """
            You take whichever of `wanted` and `heading` comes first in `open_ways`. Look through
            all of it for `wanted` before you try `heading`; `in` does that with no loop.""",
    },
)
