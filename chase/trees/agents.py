"""Putting a tree in charge: of the hunting ghosts, or of the player."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from chase.decision import Reason
from chase.engine.copying import Unchanging
from chase.ghost import Ghost
from chase.grid import Cell, Direction
from chase.rules import CLASSIC, Rules
from chase.schedule import Phase, Schedule
from chase.states import HuntingState
from chase.trees.brain import Brain
from chase.trees.nodes import Node
from chase.trees.situation import Situation
from chase.trees.trace import Thought, Trace, nodes_of
from chase.world import World

MOST_MEMORIES = 30_000  # an hour's choices, if every one of them changes what a node remembers


def tree_rules(tree: Node, rules: Rules = CLASSIC) -> Rules:
    """These rules, but with a tree in place of scatter and chase. Each ghost gets its own copy."""
    return rules.but(chase_state=TreeRole(tree), schedule=Schedule((), first=Phase.CHASE))


class TreeRole(Unchanging):
    """Makes a new `TreeState` whenever it is called, as a state's class would."""

    def __init__(self, tree: Node) -> None:
        self.tree = Brain(tree).tree
        # A replay holds no code. With a name, this is asked for on loading, as a function is.
        self.__name__ = self.__qualname__ = f"the tree {tree.name}"

    def __call__(self) -> TreeState:
        return TreeState(self)


class TreeState(HuntingState):
    """Hunting by a tree. The tree is part of the world, so a copy or a rewind takes it along."""

    may_turn_back = True

    def __init__(self, role: TreeRole) -> None:
        self.role = role
        self.brain = Brain(role.tree)

    def enter(self, ghost: Ghost) -> None:
        _explain(ghost, self.brain.at_rest(), "Its tree has not been asked yet.")

    def exit(self, ghost: Ghost) -> None:
        _explain(ghost, self.brain.at_rest(), "Its tree is not in charge now.")

    def update(self, ghost: Ghost) -> None:
        if ghost.rules.chase_state is not self.role:  # a what-if has changed the rules
            ghost.change_state(ghost.scheduled_state())

    def choose_direction(self, ghost: Ghost, options: Sequence[Direction]) -> Direction | None:
        me = Situation(ghost.world, ghost, options=options)
        trace = self.brain.tick(me)
        _explain(ghost, trace, str(trace))
        ghost.note(measure="as its tree said")
        if me.target and me.way == min(me.costs, key=lambda way: me.costs[way]):
            ghost.note(target=me.target, scores=me.costs, measure="steps to the target")
        return me.way


def _explain(ghost: Any, trace: Trace, text: str) -> None:
    ghost.reason = Reason(text, diagram=Thought(ghost.name, trace))


class Memory(NamedTuple):
    """What the nodes of a bot's tree remembered after a choice."""

    life: tuple[int, int]
    tick: int
    contents: list[Any]


class TreeBot:
    """A player that asks a tree at each cell.

    A bot is no part of the world, so a rewind does not take it back. It keeps what its nodes
    remembered at each tick instead, and goes back by itself when it is asked about an earlier one.
    """

    def __init__(self, tree: Node) -> None:
        self.brain = Brain(tree)
        self.reason = Reason("", diagram=Thought("player", self.brain.at_rest()))
        self._nodes = list(nodes_of(self.brain.tree))
        self._fresh = self._contents()
        self._memories: deque[Memory] = deque(maxlen=MOST_MEMORIES)
        self._latest: tuple[tuple[int, int], int] | None = None

    def choose_direction(self, world: World, cell: Cell) -> Direction | None:
        life = (world.seed, world.level)  # a game gives each life a seed of its own
        if self._latest and (life != self._latest[0] or world.ticks <= self._latest[1]):
            self._go_back(life, world.ticks)
        self._latest = (life, world.ticks)
        me = Situation(world, cell=cell)
        trace = self.brain.tick(me)
        self.reason = Reason(str(trace), diagram=Thought("player", trace))
        now, memories = Memory(life, world.ticks, self._contents()), self._memories
        if not memories or memories[-1].life != life or memories[-1].contents != now.contents:
            memories.append(now)
        return me.way

    def _go_back(self, life: tuple[int, int], tick: int) -> None:
        kept = [m for m in self._memories if m.life != life or m.tick < tick]
        self._memories = deque(kept, maxlen=MOST_MEMORIES)
        earlier = [memory.contents for memory in kept if memory.life == life]
        self.brain.running, *attributes = self._copied(earlier[-1] if earlier else self._fresh)
        for node, its_own in zip(self._nodes, attributes, strict=True):
            node.__dict__ = its_own

    def _contents(self) -> list[Any]:
        return self._copied([self.brain.running, *map(vars, self._nodes)])

    def _copied(self, contents: list[Any]) -> list[Any]:
        """A deep copy that still points at this bot's own nodes."""
        return deepcopy(contents, {id(node): node for node in self._nodes})
