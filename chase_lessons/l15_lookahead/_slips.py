"""The mistakes that all three searches invite. Their model answers begin with the same lines."""

from chase.course import Case, Edit, Mistake, mistake
from .._kit import Any
from ._trees import NEVER_STOPS, Searched, a_pair_for_a_number

STOP = "position.ended or (position.turn == 0 and depth == 0)"
COUNT = "    if position.turn == 0:\n        depth = depth - 1\n"
LOOP = "    for move in moves:\n"
ROUND_NUMBERS = (0, -1, 99, 100, 999, 1000, -99, -100, -999, -1000)


def misses_an_ending(case: Case, got: Any, right: Searched) -> bool:
    """Does the search leave out an ending, and fail or give the value that it began with?"""
    if not isinstance(got, Searched):
        return "empty" in got.summary or "by zero" in got.summary
    return any(node.position.ended and not node.evaluated for node in got.root.walk())


def common_mistakes() -> list[Mistake]:
    return [
        mistake(
            "every move counted",
            Edit(STOP, "position.ended or depth == 0", COUNT, "    depth = depth - 1\n"),
        ).says(
            "You take 1 from `depth` for the ghosts' moves too. It counts the player's moves alone."
        ),
        mistake("stops before the ghosts", Edit(STOP, "position.ended or depth == 0")).says(
            "You stop right after the player's last move, so no ghost gets to answer it. Stop at "
            "depth 0 only when it is the player's turn again."
        ),
        mistake("depth never falls", Edit(COUNT, "")).says(
            "Your search does not stop at the depth. The next call has to get "
            "`position.after(move)` and, on the player's turn only, `depth - 1`.",
            sign=lambda case, got, right: got.summary == NEVER_STOPS,
        ),
        mistake("the ghosts counted too", Edit(COUNT, "    depth = depth - 1\n")).says(
            "You take 1 from `depth` on a ghost's turn too. Hand it down unchanged there."
        ),
        mistake(
            "each move counted",
            Edit(COUNT, "", LOOP, LOOP + "        depth -= position.turn == 0\n"),
        ).says(
            "You lower `depth` inside the loop, so each later move gets less of it than the one "
            "before. Lower it once, above the loop."
        ),
        mistake("no end", Edit(STOP, "position.turn == 0 and depth == 0")).says(
            "A game can end before the depth is used up, and then it has no moves to try. Return "
            "`evaluate(position), None` if `position.ended`, too.",
            sign=misses_an_ending,
        ),
        mistake(
            "position overwritten",
            Edit(
                LOOP,
                LOOP + "        position = position.after(move)\n",
                "(position.after(move),",
                "(position,",
            ),
        ).says(
            "Every move has to be tried from the same position. Do you write "
            "`position = position.after(move)`? Give the next position a name of its own.",
            sign=lambda case, got, right: "is no move here" in got.summary,
        ),
        mistake(
            "move first", Edit("best, moves[values.index(best)]", "moves[values.index(best)], best")
        ).says(
            "You have the pair the wrong way round: `return value, move`.",
            sign=lambda case, got, right: any(
                sign in got.summary
                for sign in ("`('", "`(Direction", "'str' and", "and 'str'", "'Direction'")
            ),
        ),
        mistake("a pair for a value", Edit("value, _ = ", "value = ")).says(
            "The call for the next position gives a pair, `(value, move)`, and you use the whole "
            "pair as a number. Unpack it: `value, _ = ...`.",
            sign=a_pair_for_a_number,
        ),
        mistake("a value for a pair", Edit("evaluate(position), None", "evaluate(position)")).says(
            "Every `return` has to give a pair, since the call above unpacks one. Where the search "
            "stops there is no move, so return `evaluate(position), None`.",
            sign=lambda case, got, right: (
                "unpack non-iterable float" in got.summary
                or "unpack non-iterable int" in got.summary
                or "'float' object is not subscriptable" in got.summary
                or "'int' object is not subscriptable" in got.summary
                or (case.depth == 0 and "where a pair" in got.summary)
            ),
        ),
        mistake(
            "the reply's move",
            Edit("value, _ = ", "value, move = ", "moves[values.index(best)]", "move"),
        ).says(
            "Your values are right, but you do not return the move that gets the best of them. "
            "Keep your own loop's move: the one that comes back from the next call is a reply.",
        ),
        mistake(
            "the last of equals",
            Edit("moves[values.index(best)]", "moves[len(values) - 1 - values[::-1].index(best)]"),
        ).says(
            "Of two moves with the same value you take the later. The first has to win: replace "
            "the best so far only with one that is strictly better.",
            sign=lambda case, got, right: (
                got.value == right.value
                and got.move is not None
                and case.title.startswith(("A tie", "Every move", "The ghost", "In a maze"))
            ),
        ),
        mistake(
            "no move when all is lost",
            Edit(
                "moves[values.index(best)]",
                "moves[values.index(best)] if best > float('-inf') else None",
            ),
        ).says(
            "When every move is worth `-inf`, none is better than the `-inf` that you began with, "
            "so you have no move. Take the first move whatever its value.",
        ),
        mistake(
            "begins at zero",
            Edit(
                "max(values)",
                "max(values + [0])",
                "moves[values.index(best)]",
                "moves[values.index(best)] if best in values else None",
            ),
        ).says(
            "Your best so far begins at a number, and a real value can lie beyond that. Begin with "
            "the first move's value, or collect the values in a list.",
            sign=lambda case, got, right: got.value in ROUND_NUMBERS,
        ),
    ]


def two_sided_mistakes() -> list[Mistake]:
    pick = "max(values) if position.turn == 0 else min(values)"
    return [
        mistake("a friendly ghost", Edit(pick, "max(values)")).says(
            "You take the highest value on a ghost's turn too. A ghost wants the lowest."
        ),
        mistake(
            "sides swapped", Edit(pick, "min(values) if position.turn == 0 else max(values)")
        ).says(
            "You have the sides the wrong way round. Turn 0 is the player's, who wants the highest."
        ),
        mistake(
            "only one ghost", Edit(pick, "min(values) if position.turn == 1 else max(values)")
        ).says(
            "Your second ghost helps the player. Every turn but 0 is a ghost's, so ask "
            "`position.turn == 0`, and do not count on the sides taking turns.",
            sign=lambda case, got, right: case.title.startswith(("Two ghosts", "No ghost")),
        ),
        mistake(
            "no move for a ghost",
            Edit(
                "moves[values.index(best)]", "None if position.turn else moves[values.index(best)]"
            ),
        ).says(
            "On a ghost's turn you give no move. Return the one with the lowest value, so that the "
            "search can play either side."
        ),
    ]
