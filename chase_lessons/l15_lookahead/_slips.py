"""The mistakes that the searches invite. Their model answers begin with the same lines."""

from chase.course import Case, Edit, mistake
from .._kit import Any
from .._signs import Sign, crash, only_in

NEVER_STOPS = "Your search goes on and on, and was stopped."
ROUND_NUMBERS = (0, -1, 99, 100, 999, 1000, -99, -100, -999, -1000)


def _misses_an_end(case: Case, got: Any, right: Any) -> bool:
    """Does the search leave out an ending, and fail or give the value that it began with?"""
    if hasattr(got, "summary"):
        return "empty" in got.summary or "by zero" in got.summary
    return any(node.position.ended and not node.evaluated for node in got.root.walk())


def _pair_for_value(case: Case, got: Any, right: Any) -> bool:
    return ("TypeError" in got.summary and "tuple" in got.summary) or "`((" in got.summary


def _value_for_pair(case: Case, got: Any, right: Any) -> bool:
    signs = [
        "non-iterable float",
        "non-iterable int",
        "'float' object is not s",
        "'int' object is not s",
    ]
    return crash(*signs, *["where a pair"] * (case.depth == 0))(case, got, right)


def _later_tie(case: Case, got: Any, right: Any) -> bool:
    return got.value == right.value and got.move is not None and has_ties(case, got, right)


def is_round(case: Case, got: Any, right: Any) -> bool:
    return got.value in ROUND_NUMBERS


has_ties: Sign = only_in("A tie", "Every move", "The ghost begins", "In a maze")
_swapped = crash("`('", "`(Direction", "'str' and", "and 'str'", "'Direction'")
_uneven = only_in("Two ghosts", "No ghost")

STOP, COUNT = "(position.turn == 0 and depth == 0)", "if position.turn == 0:\n        depth ="
LOOP, MOVE = "in moves:", "moves[values.index(best)]"
IN_THE_LOOP = Edit("depth - 1", "depth", LOOP, f"{LOOP}\n        depth -= position.turn == 0")
OVERWRITTEN = Edit("(position.after(move)", "(position := position.after(move)")
LAST = "moves[::-1][values[::-1].index(best)]"
FROM_ZERO = Edit("max(values)", "max(values + [0])", MOVE, f"{MOVE} if best in values else None")

ANY_SEARCH = {
    mistake("every move counted", Edit(STOP, "depth == 0", COUNT, "depth =")): """
        Your search uses up `depth` on the ghosts' moves too. It counts the player's alone.""",
    f"stops before the ghosts | {STOP} -> depth == 0": """
        You stop right after the player's last move, so no ghost gets to answer it. Stop at depth 0
        only when it is the player's turn again.""",
    mistake("depth never falls | depth - 1 -> depth", sign=NEVER_STOPS): """
        Your search does not stop at the depth. The next call has to get `position.after(move)`
        and, on the player's turn only, `depth - 1`.""",
    f"the ghosts counted too | {COUNT} -> depth =": """
        Your search uses up `depth` on a ghost's turn too. Hand it down unchanged there.""",
    mistake("each move counted", IN_THE_LOOP): """
        Each later move is searched less deeply than the one before. Do you lower `depth` inside
        the loop? Lower it once, above the loop.""",
    mistake("no end | position.ended or ->", sign=_misses_an_end): """
        A game can end before the depth is used up, and then it has no moves to try. Return
        `evaluate(position), None` if `position.ended`, too.""",
    mistake("position overwritten", OVERWRITTEN, "is no move here"): """
        Every move has to be tried from the same position. Do you write
        `position = position.after(move)`? Give the next position a name of its own.""",
    mistake(f"move first | best, {MOVE} -> {MOVE}, best", sign=_swapped): """
        A move stands where a value belongs. Is a pair the wrong way round? It is `value, move`.""",
    mistake("a pair for a value | value, _ = -> value =", sign=_pair_for_value): """
        A pair is used where a number belongs. The call for the next position gives
        `(value, move)`, so unpack it: `value, _ = ...`.""",
    mistake("a value for a pair | (position), None -> (position)", sign=_value_for_pair): """
        Every `return` has to give a pair, since the call above unpacks one. Where the search stops
        there is no move, so return `evaluate(position), None`.""",
    f"the reply's move | value, _ = -> value, move = | {MOVE} -> move": """
        Your values are right, but not the move that gets the best of them. Keep your own loop's
        move: the one that comes back from the next call is a reply.""",
    mistake(f"the last of equals | {MOVE} -> {LAST}", sign=_later_tie): """
        Of two moves with the same value you take the later. The first has to win: replace the best
        so far only with one that is strictly better.""",
    f"no move when all is lost | {MOVE} -> {MOVE} if best > float('-inf') else None": """
        When every move is worth `-inf` you give no move, as none is better than `-inf`. Take the
        first move whatever its value.""",
    mistake("begins at zero", FROM_ZERO, is_round): """
        Is that the number that your best so far begins at? A real value can lie beyond it. Begin
        with the first move's value, or collect the values in a list.""",
}

TWO_SIDED = {
    "a friendly ghost | min(values) -> max(values)": """
        You take the highest value on a ghost's turn too. A ghost wants the lowest.""",
    "sides swapped | == 0 else -> != 0 else": """
        You have the sides the wrong way round. Turn 0 is the player's, who wants the highest.""",
    mistake("only one ghost | == 0 else -> != 1 else", sign=_uneven): """
        It goes wrong only where the two sides do not take turns. Every turn but 0 is a ghost's, so
        ask `position.turn == 0`.""",
    f"no move for a ghost | {MOVE} -> None if position.turn else {MOVE}": """
        On a ghost's turn you give no move. Return the one with the lowest value, so that the
        search can play either side.""",
}
