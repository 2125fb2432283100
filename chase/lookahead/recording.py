"""Record a search as it is: hand it positions that note each move, and watch what it returns."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import wraps
from numbers import Real
from types import FrameType
from typing import Any

from chase.errors import ChaseError
from chase.lookahead.headway import Headway
from chase.lookahead.searches import Evaluate, Search

MOST_POSITIONS = 100_000


class TooManyPositions(ChaseError):
    """A search went on for longer than can be recorded."""


@dataclass(eq=False, repr=False)
class Node:
    """A position that the search made. Its times count the steps of the recording."""

    position: Any
    parent: Node | None = None
    move: Any = None  # the one that led here
    children: list[Node] = field(default_factory=list)
    value: float | None = None  # what the search returned for it
    evaluated: bool = False
    window: tuple[float, float] | None = None  # the `alpha` and `beta` that it was called with
    made_at: int = 0
    valued_at: int = 0

    @property
    def path(self) -> list[Any]:
        """The moves from the root to here."""
        moves, node = [], self
        while node.parent:
            moves.append(node.move)
            node = node.parent
        return moves[::-1]

    @property
    def skipped(self) -> list[Any]:
        """The moves that the search left out, at a position where it tried others."""
        if not self.children or self.value is None:
            return []
        tried = [child.move for child in self.children]
        return [move for move in self.position.moves() if move not in tried]

    @property
    def chosen(self) -> Node | None:
        """The first child whose value was handed up."""
        same = [child for child in self.children if child.value == self.value]
        return same[0] if same and self.value is not None else None

    def walk(self) -> Iterator[Node]:
        """This node and all below it, each before its children."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.children)

    def __repr__(self) -> str:
        return f"<Node after {self.path}, value {self.value}>"


class Recorder:
    """Runs one search, and keeps its tree in `root` even if it fails."""

    def __init__(self, position: Any, most: int = MOST_POSITIONS) -> None:
        self.root = Node(position)
        self.steps = [self.root]  # where the search was: a node when made, and when valued
        self.made, self.most = 0, most
        self._calls: dict[FrameType, Node] = {}
        self._earlier: Any = None  # whoever was listening before, such as a check

    def run(self, search: Search, depth: int, evaluate: Evaluate) -> Any:
        @wraps(evaluate)  # so that an error about a bad answer names the student's function
        def noting(position: Any) -> float:
            if not isinstance(position, _Watched):
                return evaluate(position)
            node = position._node
            sys.setprofile(None)  # what goes on in there is no part of the tree
            try:
                value = evaluate(node.position)
            finally:
                sys.setprofile(self._overhear)
            node.evaluated = True
            self._give(node, value)
            return value

        self._earlier, self._headway = sys.getprofile(), Headway(depth)
        sys.setprofile(self._overhear)
        try:
            with self._headway:
                return search(_Watched(self.root, self), depth, noting)
        finally:
            sys.setprofile(self._earlier)
            self._calls.clear()

    def child(self, node: Node, move: Any) -> Node:
        self.made += 1
        if self.made > self.most:
            advice = " It is too deep to record: lower the depth." * self._headway.is_getting_on
            raise TooManyPositions(
                f"The search made over {self.most:,} positions, and was stopped.{advice}"
            )
        for child in node.children:
            if child.move == move:
                self._headway.note(child)  # again: that is no headway
                return child
        child = Node(node.position.after(move), node, move, made_at=len(self.steps))
        self._headway.note(child)
        node.children.append(child)
        self.steps.append(child)
        return child

    def _overhear(self, frame: FrameType, event: str, result: Any) -> None:
        """Python tells this of every call and return. Those that are given a position count."""
        if event == "call" and callable(self._earlier):
            self._earlier(frame, event, result)
        if event == "call" and frame.f_globals is not globals():
            given = frame.f_locals
            for name in frame.f_code.co_varnames[: frame.f_code.co_argcount]:
                if isinstance(watched := given.get(name), _Watched):
                    self._calls[frame] = watched._node
                    if len(self._calls) > self.most:
                        raise TooManyPositions("The search keeps calling itself, and was stopped.")
                    window: Any = given.get("alpha"), given.get("beta")
                    if all(map(is_number, window)):
                        watched._node.window = watched._node.window or window
                    break
        elif event == "return" and (node := self._calls.pop(frame, None)):
            is_pair = isinstance(result, tuple | list) and len(result) == 2
            # A helper that returns before any move is tried, or any ending met, gives no value.
            if node.children or node.evaluated or node.position.ended:
                self._give(node, result[0] if is_pair else result)

    def _give(self, node: Node, value: Any) -> None:
        if is_number(value):
            if self.steps[-1] is not node:
                self.steps.append(node)
            node.value, node.valued_at = value, len(self.steps) - 1


class _Watched:
    """Stands in for a position, and answers as that would."""

    def __init__(self, node: Node, recorder: Recorder) -> None:
        self._node, self._recorder = node, recorder

    def after(self, move: Any) -> _Watched:
        return _Watched(self._recorder.child(self._node, move), self._recorder)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._node.position, name)

    def __copy__(self, memo: object = None) -> _Watched:
        return self  # a position never changes, and a copy would go unrecorded

    __deepcopy__ = __copy__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Watched) and self._node.position == other._node.position

    def __hash__(self) -> int:
        return hash(self._node.position)

    def __repr__(self) -> str:
        return repr(self._node.position)


_Watched.__name__ = _Watched.__qualname__ = "position"  # for the errors that a student reads


def is_number(value: Any) -> bool:
    return isinstance(value, int | float | Real) and not isinstance(value, bool)
