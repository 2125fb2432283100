"""Lesson 15: another game, told to the searches in four names."""

from typing import Any

from chase.course import Case, Cases, Edit, Exercise, Wrong, brief, mistake
from chase.course.drawing import draw_text
from .._kit import Axes, Random


class LastDot:
    """Two players take turns to eat 1, 2 or 3 dots. Whoever eats the last one wins."""

    def __init__(self, dots: int, turn: int = 0) -> None:
        self.dots = dots
        self.turn = turn
        self.ended = dots == 0

    def moves(self) -> list[int]:
        return [bite for bite in [1, 2, 3] if bite <= self.dots]

    def after(self, move: int) -> "LastDot":
        return LastDot(self.dots - move, 1 - self.turn)

    def __repr__(self) -> str:
        return f"{self.dots} left"


def cases(rng: Random) -> Cases:
    for dots, turn in [(2, 0), (1, 1), (3, 1), (5, 0), (rng.randrange(6, 30), rng.randrange(2))]:
        yield Case(f"`LastDot({dots}, {turn})`", size=dots, dots=dots, turn=turn)


def run(answer: Any, case: Case) -> dict[Any, tuple[int, int, bool]]:
    game = answer(case.dots, case.turn)
    moves = game.moves()
    if not isinstance(moves, list | tuple | range):
        raise Wrong(f"`moves()` gave {brief(moves)} where a list of numbers belongs.")
    found = {}
    for move in list(moves)[:9]:
        later = game.after(move)
        if (game.dots, game.turn) != (case.dots, case.turn):
            raise Wrong("`after` changed the position that it was asked about.")
        if not hasattr(later, "after"):
            raise Wrong(f"`after({move})` gave {brief(later)} where a new `LastDot` belongs.")
        found[move] = later.dots, later.turn, bool(later.ended)
    return found


def judge(case: Case, got: Any, right: Any) -> str | None:
    if list(got) != list(right):
        return f"Your moves are {brief(list(got))}; they should be {brief(list(right))}."
    for move in right:
        if got[move] != right[move]:
            yours, wanted = told(*got[move]), told(*right[move])
            return f"After eating {move} you have {yours}; it should be {wanted}."
    return None


def told(dots: int, turn: int, ended: bool) -> str:
    return f"{dots} left, turn {turn}" + ", ended" * ended


def draw(ax: Axes, case: Case, found: Any) -> None:
    lines = [f"eat {move}: {told(*found[move])}" for move in found]
    draw_text(ax, "\n".join([f"{'● ' * case.dots}turn {case.turn}", "", *lines]))


NEXT = "return LastDot(self.dots - move, 1 - self.turn)"

EXERCISE = Exercise(
    title="Another game",
    starter='''
        class LastDot:
            """Two players take turns to eat 1, 2 or 3 dots. Whoever eats the last one wins."""

            def __init__(self, dots, turn=0):
                self.dots = dots
                self.turn = turn
                self.ended = dots == 0

            def moves(self):
                """The numbers of dots that can be eaten now, as a list."""
                ...  # your code here

            def after(self, move):
                """A new LastDot, with that many fewer dots, and the other player's turn."""
                ...  # your code here

            def __repr__(self):  # how it is printed
                return f"{self.dots} left"
    ''',
    hints=[
        "`moves` returns those of 1, 2 and 3 that are no more than `self.dots`, in that order.",
        f"`after` changes nothing on `self`. It makes a new position: `{NEXT}`.",
    ],
    mistakes=[
        mistake("too many", Edit(" if bite <= self.dots", "")).says(
            "Nobody can eat more dots than are left. Leave those moves out."
        ),
        mistake("never the last", Edit("<= self", "< self")).says(
            "Eating all that is left is allowed: it is how the game is won."
        ),
        mistake("the same turn", Edit("1 - self.turn", "self.turn")).says(
            "It stays the same player's turn. `1 - self.turn` makes 0 into 1, and 1 into 0."
        ),
        mistake("no turn", Edit(", 1 - self.turn", "")).says(
            "You give the new position no turn, so it is always 0. Pass `1 - self.turn` too."
        ),
        mistake("a third player", Edit("1 - self.turn", "self.turn + 1")).says(
            "After turn 1 comes turn 0 again. `1 - self.turn` does that."
        ),
        mistake("changed in place", Edit(NEXT, "self.dots -= move\n        return self")).says(
            "A search tries several moves from one position, so that has to stay as it is. Return "
            "a new `LastDot`, and assign nothing to `self`.",
            sign=lambda case, got, right: "changed the position" in got.summary,
        ),
    ],
)
