"""Lesson 15: back the values of a paper tree up to its top."""

from chase.course import Case, Cases, Edit, Exercise, Wrong, brief, mistake
from chase.lookahead import PaperTree, written
from chase.lookahead.recording import Recorder, TooManyPositions, is_number
from .._kit import Any, Random
from ._trees import MOST_POSITIONS, Searched, draw_search, grown, judge_value

FOR_EVER = "Your function calls itself again and again, and never comes to an ending."


def tree_value(tree: PaperTree) -> float:
    """The number that the game ends on, if both sides play their best."""
    if tree.ended:
        return written(tree)
    values = [tree_value(tree.after(move)) for move in tree.moves()]
    return max(values) if tree.turn == 0 else min(values)


def cases(rng: Random) -> Cases:
    def case(title: str, branches: Any, ghosts: int = 1) -> Case:
        tree = PaperTree(branches, ghosts)
        return Case(f"{title}: {tree}", size=abs(len(str(tree)) - 16), tree=tree)

    yield case("One move each", [[4, 8], [9, 1]])
    yield case("The player alone", [3, 7, 5])
    yield case("The game is over already", 6)
    yield case("Below zero", [[-2004, -2008], [-2003, -2001]])
    yield case("Large numbers", [[2001, 2003], [2008, 2004]])
    yield case("Two ghosts", [[[6, 9], [8, 2]], [[4, 5], [7, 3]]], ghosts=2)
    for levels in (3, 4):
        yield case("A deeper tree", grown(rng, levels))


def run(answer: Any, case: Case) -> Searched:
    def search(tree: Any, depth: int, evaluate: Any) -> Any:
        return answer(tree)

    recorder = Recorder(case.tree, MOST_POSITIONS)
    try:
        value = recorder.run(search, 0, written)
    except TooManyPositions:
        raise Wrong(FOR_EVER) from None
    if not is_number(value):
        missing = " Is a `return` missing?" * (value is None)
        raise Wrong(f"You gave {brief(value)} where a number belongs.{missing}")
    return Searched(value, None, frozenset(), recorder.root)


PICK = "max(values) if tree.turn == 0 else min(values)"

EXERCISE = Exercise(
    title="The value of a tree",
    starter='''
        def tree_value(tree):
            """The number that the game ends on, if both sides play their best."""
            ...  # your code here
    ''',
    judge=judge_value,
    draw=draw_search,
    hints=[
        "It has the shape of `highest`. As there, an ending's value is `written(tree)`.",
        "Make a list with `tree_value(tree.after(move))` for each of `tree.moves()`.",
        "Return the `max` of that list if `tree.turn == 0`, and otherwise its `min`.",
    ],
    mistakes=[
        mistake("a friendly ghost", Edit(PICK, "max(values)")).says(
            "You take the highest on the ghost's turn too, and the ghost wants the lowest. Do you "
            "look at `tree.turn`? And does the call inside say `tree_value`, and not `highest`?"
        ),
        mistake("a gloomy player", Edit(PICK, "min(values)")).says(
            "You take the lowest on the player's turn too. On turn 0, take the highest."
        ),
        mistake("sides swapped", Edit("== 0", "!= 0")).says(
            "You have the sides the wrong way round. Turn 0 is the player's, who wants the highest."
        ),
        mistake("only one ghost", Edit("== 0", "!= 1")).says(
            "Your second ghost helps the player. Every turn but 0 is a ghost's."
        ),
        mistake("one row only", Edit("[tree_value(", "[written(")).says(
            "You ask for the number of a position that is still a choice. Call `tree_value` on it: "
            "that works for a choice and for an ending.",
            sign=lambda case, got, right: "only an ending has a number" in got.summary,
        ),
        mistake("no stop", Edit("if tree.ended", "if False")).says(
            "An ending has no moves, so there is nothing to pick from. Deal with it first: "
            "`if tree.ended`, return `written(tree)`.",
            sign=lambda case, got, right: "empty" in got.summary,
        ),
        mistake("the same tree again", Edit("tree.after(move)", "tree")).says(
            "You call yourself with the very same tree, for ever. `after` does not change a tree: "
            "it returns the next one, so pass `tree.after(move)`.",
            sign=lambda case, got, right: got.summary == FOR_EVER,
        ),
        mistake("begins at zero", Edit("max(values)", "max(values + [0])")).says(
            "Your best so far begins at a number, and a real value can lie beyond that. Collect "
            "the values in a list, and use `max` and `min`.",
            sign=lambda case, got, right: got.value in (0, -1, 99, 100, 999, 1000, -999, -1000),
        ),
        mistake("the first move only", Edit("in tree.moves()]", "in tree.moves()[:1]]")).says(
            "You answer after the first move. Is your `return` inside the loop?"
        ),
        mistake("a tree for a number", Edit("return written(tree)", "return tree")).says(
            "At an ending you return the tree itself. Return its number, `written(tree)`."
        ),
    ],
)
