"""Lesson 15: another game, told to the searches in four names."""

from typing import Any

from chase.course import Case, Cases, Edit, Wrong, brief, exercise, mistake
from .._kit import Random


class LastDot:
    """Two players take turns to eat 1, 2 or 3 dots. Whoever eats the last one wins."""

    def __init__(self, dots: int, turn: int = 0) -> None:
        self.dots = dots
        self.turn = turn
        self.ended = dots == 0

    def moves(self) -> list[int]:
        """The numbers of dots that can be eaten now, as a list."""
        # answer
        return [bite for bite in [1, 2, 3] if bite <= self.dots]

    def after(self, move: int) -> "LastDot":
        """A new LastDot, with that many fewer dots, and the other player's turn."""
        # answer
        return LastDot(self.dots - move, 1 - self.turn)

    def __repr__(self) -> str:
        return f"{self.dots} left"


def cases(rng: Random) -> Cases:
    for dots, turn in [(2, 0), (1, 1), (3, 1), (5, 0), (rng.randrange(6, 30), rng.randrange(2))]:
        yield Case(f"`LastDot({dots}, {turn})`", size=dots, dots=dots, turn=turn)


def run(answer: Any, case: Case) -> dict[Any, str]:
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
        found[move] = f"{later.dots:g} left, turn {int(later.turn)}" + ", ended" * bool(later.ended)
    return found


def judge(case: Case, got: Any, right: Any) -> str | None:
    if list(got) != list(right):
        return f"Your moves are {brief(list(got))}; they should be {brief(list(right))}."
    for move in right:
        if got[move] != right[move]:
            return f"After eating {move} you have {got[move]}; it should be {right[move]}."
    return None


NEXT = "return LastDot(self.dots - move, 1 - self.turn)"


EXERCISE = exercise(
    "Another game",
    LastDot,
    starter=Edit("__repr__(self):", "__repr__(self):  # how it is printed"),
    hints=[
        "`moves` returns those of 1, 2 and 3 that are no more than `self.dots`, in that order.",
        "`after` changes nothing on `self`. It makes a new position: `return LastDot(self.dots - "
        "move, 1 - self.turn)`.",
    ],
    mistakes={
        "too many |  if bite <= self.dots ->": """
            Nobody can eat more dots than are left. Leave those moves out.""",
        "never the last | <= self -> < self": """
            Eating all that is left is allowed: it is how the game is won.""",
        "the same turn | 1 - self.turn -> self.turn": """
            It stays the same player's turn. `1 - self.turn` makes 0 into 1, and 1 into 0.""",
        "no turn | , 1 - self.turn ->": """
            The new position's turn is always 0. Pass `1 - self.turn` too.""",
        "a third player | 1 - self.turn -> self.turn + 1": """
            After turn 1 comes turn 0 again. `1 - self.turn` does that.""",
        mistake("changed in place", Edit(NEXT, "self.dots -= move"), "changed the position"): """
            A search tries several moves from one position, so that has to stay as it is. Return a
            new `LastDot`, and assign nothing to `self`.""",
    },
)
