"""A bot that searches before each step, and says what it saw."""

from __future__ import annotations

from dataclasses import dataclass
from numbers import Real
from typing import NamedTuple

from chase.decision import Reason
from chase.errors import bad_answer
from chase.grid import Cell, Direction
from chase.lookahead.headway import Headway
from chase.lookahead.position import Position
from chase.lookahead.searches import Evaluate, Search, check_depth
from chase.world import World


class Prospect(NamedTuple):
    """What the search made of one move."""

    move: Direction
    value: float
    futures: int  # how many positions it evaluated
    catches: int  # in how many of those the player was caught
    future: Position  # the one whose value is nearest to the move's

    def __str__(self) -> str:
        seen = f"{self.futures:,} future{'s' * (self.futures != 1)} seen"
        return f"{self.move}: {short(self.value)} ({seen}, caught in {self.catches:,})"


@dataclass(frozen=True)
class Outlook:
    """One choice, for the diagram beside the game."""

    prospects: tuple[Prospect, ...]
    chosen: Direction


class SearchBot:
    """Takes the move to which `search(position, depth, evaluate)` gives the highest value."""

    def __init__(self, search: Search, depth: int, evaluate: Evaluate) -> None:
        if not (callable(search) and callable(evaluate)):
            raise TypeError("pass the functions themselves, as in SearchBot(minimax, 2, evaluate)")
        check_depth(depth, least=1)
        self.search, self.depth, self.evaluate = search, depth, evaluate
        self.reason: Reason | None = None

    def choose_direction(self, world: World, cell: Cell) -> Direction | None:
        position = Position.of(world, cell)
        if position.ended:
            self.reason = Reason("The game ends on that cell, so there is nothing to search.")
            return None
        headway = Headway(self.depth)
        with headway:
            prospects = tuple([self._weigh(position, move, headway) for move in position.moves()])
        highest = max([prospect.value for prospect in prospects])
        best = [prospect.move for prospect in prospects if prospect.value == highest]
        # A win in three moves is worth as much as a win now, so it could be put off for ever.
        chosen = max(best, key=lambda move: self.evaluate(position.after(move)))
        lines = [f"It looked {self.depth} ahead, and the highest value wins.", *map(str, prospects)]
        if len(best) > 1:
            lines.append("Of equal moves, it took the first that looks best after one step.")
        self.reason = Reason("\n".join(lines), diagram=Outlook(prospects, chosen))
        return chosen

    def _weigh(self, position: Position, move: Direction, headway: Headway) -> Prospect:
        """Each move has a search of its own, so that alpha-beta gives its value and no bound."""
        seen: list[tuple[float, Position]] = []

        def noting(future: Position) -> float:
            value = self.evaluate(future)
            if not isinstance(value, int | float | Real) or value != value:
                raise bad_answer(self.evaluate, value, "a number")
            seen.append((value, future))
            headway.note(future)
            return value

        answer = self.search(_Committed(position, move), self.depth, noting)
        match answer:
            case (Real(), _) if answer[0] == answer[0]:
                value = answer[0]
            case _:
                raise bad_answer(self.search, answer, "a pair, (value, move)")
        _, future = min(
            seen or [(value, position.after(move))],
            key=lambda pair: 0 if pair[0] == value else abs(pair[0] - value),
        )
        return Prospect(move, value, len(seen), sum([end.caught for _, end in seen]), future)


class _Committed:
    """A position in which the player has just one move."""

    def __init__(self, position: Position, move: Direction) -> None:
        self._position, self._move = position, move

    def moves(self) -> tuple[Direction, ...]:
        return (self._move,)

    def __getattr__(self, name: str) -> object:
        return getattr(self._position, name)

    def __copy__(self, memo: object = None) -> _Committed:
        return self

    __deepcopy__ = __copy__


def short(value: float) -> str:
    """A value in few figures, as it is written in a tree."""
    return f"{round(float(value), 2):z.6g}"
