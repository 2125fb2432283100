"""Lesson 15: back the values of a paper tree up to its top."""

from chase.course import Case, Cases, mistake
from chase.course.answers import as_number
from chase.lookahead import PaperTree, written
from .._kit import Any, Random
from ._slips import NEVER_STOPS, is_round
from ._trees import Searched, any_search, grown, judge_value, recorded


def tree_value(tree: PaperTree) -> float:
    """The number that the game ends on, if both sides play their best."""
    if tree.ended:
        return written(tree)
    values = [tree_value(tree.after(move)) for move in tree.moves()]
    return max(values) if tree.turn == 0 else min(values)


def cases(rng: Random) -> Cases:
    def case(title: str, branches: Any, ghosts: int = 1) -> Case:
        tree = PaperTree(branches, ghosts)
        size = abs(len(str(tree)) - 16)
        return Case(f"{title}: {tree}", size=size, position=tree, depth=0, evaluate=written)

    yield case("One move each", [[4, 8], [9, 1]])
    yield case("The player alone", [3, 7, 5])
    yield case("The game is over already", 6)
    yield case("Below zero", [[-2004, -2008], [-2003, -2001]])
    yield case("Large numbers", [[2001, 2003], [2008, 2004]])
    yield case("Two ghosts", [[[6, 9], [8, 2]], [[4, 5], [7, 3]]], ghosts=2)
    for levels in (3, 4):
        yield case("A deeper tree", grown(rng, levels))


def run(answer: Any, case: Case) -> Searched:
    return recorded(lambda tree, depth, evaluate: (as_number(answer(tree)), None), case)


EXERCISE = any_search(
    "The value of a tree",
    tree_value,
    judge=judge_value,
    equivalents=["chase.lookahead:minimax", "chase.lookahead:alphabeta"],
    hints=[
        "It has the shape of `highest`. As there, an ending's value is `written(tree)`.",
        "Make a list with `tree_value(tree.after(move))` for each of `tree.moves()`.",
        "Return the `max` of that list if `tree.turn == 0`, and otherwise its `min`.",
    ],
    mistakes={
        "a friendly ghost | max(values) if tree.turn == 0 else min(values) -> max(values)": """
            You take the highest on the ghost's turn too, and the ghost wants the lowest. Do you
            look at `tree.turn`? And does the call inside say `tree_value`, and not `highest`?""",
        "a gloomy player | max(values) if tree.turn == 0 else min(values) -> min(values)": """
            You take the lowest on the player's turn too. On turn 0, take the highest.""",
        "sides swapped | == 0 -> != 0": """
            The sides are the wrong way round. Turn 0 is the player's, who wants the highest.""",
        "only one ghost | == 0 -> != 1": """
            Your second ghost helps the player. Every turn but 0 is a ghost's.""",
        mistake("one row only | [tree_value( -> [written(", sign="only an ending has a number"): """
            You ask for the number of a position that is still a choice. Call `tree_value` on it:
            that works for a choice and for an ending.""",
        mistake("no stop | tree.ended -> False", sign="empty"): """
            There is nothing to pick from. An ending has no moves, so deal with it first: `if
            tree.ended`, return `written(tree)`.""",
        mistake("the same tree again | tree.after(move) -> tree", sign=NEVER_STOPS): """
            Do you call yourself with the very same tree? `after` does not change a tree: it returns
            the next one, so pass `tree.after(move)`.""",
        mistake("begins at zero | max(values) -> max(values + [0])", sign=is_round): """
            Is that the number that your best so far begins at? A real value can lie beyond it.
            Collect the values in a list, and use `max` and `min`.""",
        "the first move only | in tree.moves()] -> in tree.moves()[:1]]": """
            You answer after the first move. Is your `return` inside the loop?""",
        "a tree for a number | return written(tree) -> return tree": """
            You give a tree. At an ending, return its number: `written(tree)`.""",
    },
)
