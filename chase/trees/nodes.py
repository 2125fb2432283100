"""What every node of a tree has, and the leaves: the nodes that look, act and wait."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum
from typing import TYPE_CHECKING

from chase.engine.settings import check_number
from chase.errors import bad_answer

if TYPE_CHECKING:
    from chase.trees.situation import Situation


class Status(Enum):
    """The three answers that a node can give."""

    SUCCESS = "success"
    FAILURE = "failure"
    RUNNING = "running"  # not finished yet: ask again

    def __repr__(self) -> str:
        return self.name

    __str__ = __repr__


SUCCESS, FAILURE, RUNNING = Status.SUCCESS, Status.FAILURE, Status.RUNNING
A_STATUS = "SUCCESS, FAILURE or RUNNING"


class Node:
    """One part of a tree. A subclass fills in `tick` and, if it remembers anything, `reset`.

    `reset` is called when the node is made, and when it was running and a tick passed it by.
    """

    name = ""
    children: Sequence[Node] = ()

    def __init__(self, name: str = "") -> None:
        self.name = name
        self.reset()

    def tick(self, me: Situation) -> Status:
        """Do this node's part in one choice, and say how it went."""
        raise NotImplementedError(f"{type(self).__name__} needs a method tick(self, me)")

    def reset(self) -> None:
        """Forget any work in hand. Called at the start, and when a running node is dropped."""

    def score(self, me: Situation) -> float:
        """How much this node is worth trying now. Only an `Option` can say."""
        raise TypeError(f"{self!r} has no score: put it in Option(a_function, the_node)")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name!r}>"


class Condition(Node):
    """Asks a question: `test(me)` gives True for SUCCESS, or False for FAILURE."""

    def __init__(self, test: Callable[[Situation], object], name: str = "") -> None:
        super().__init__(name_for(test, name, "Condition").rstrip("?") + "?")
        self.test = test

    def tick(self, me: Situation) -> Status:
        answer = self.test(me)
        if answer is None or isinstance(answer, Status):  # even FAILURE would count as true
            raise bad_answer(self.test, answer, "True or False, as it is in a Condition")
        return SUCCESS if answer else FAILURE


class Action(Node):
    """Does something: `act(me)` may choose a way, and gives a status."""

    def __init__(self, act: Callable[[Situation], Status], name: str = "") -> None:
        super().__init__(name_for(act, name, "Action"))
        self.act = act

    def tick(self, me: Situation) -> Status:
        status = self.act(me)
        if not isinstance(status, Status):
            raise bad_answer(self.act, status, f"{A_STATUS}, as it is in an Action")
        return status


class Wait(Node):
    """RUNNING until some seconds of the game have passed, and then SUCCESS."""

    def __init__(self, seconds: float) -> None:
        check_number("Wait", seconds)
        super().__init__(f"wait {seconds} s")
        self.seconds = seconds

    def reset(self) -> None:
        self.started: float | None = None

    def tick(self, me: Situation) -> Status:
        if self.started is None:
            self.started = me.seconds
        if me.seconds - self.started < self.seconds:
            return RUNNING
        self.reset()
        return SUCCESS


def name_for(function: object, name: str, kind: str) -> str:
    """The name that was given, or else the function's own: `player_near` is "player near"."""
    if isinstance(function, Node):
        raise TypeError(f"{function!r} is a node already. Use it as it is, with no {kind}(...).")
    if not callable(function):
        advice = "First comes a function's name with no (me) after it, or `lambda me: ...`"
        raise TypeError(f"{kind} needs a function, not {function!r}. {advice}.")
    own = getattr(function, "__name__", "<lambda>").replace("<lambda>", kind.lower())
    return str(name) or own.replace("_", " ").strip()


def check_node(node: object, where: str) -> None:
    """Refuse what is no node, and say what was probably meant."""
    if isinstance(node, type):
        raise TypeError(f"{where} needs a node, not its class: write {node.__name__}(...)")
    if not isinstance(node, Node):
        if name := getattr(node, "__name__", ""):
            advice = f"write Condition({name}) or Action({name})"
            raise TypeError(f"{where} needs a node, not the bare function {name}: {advice}")
        raise TypeError(f"{where} needs a node, such as Action(...), not {node!r:.60}")
