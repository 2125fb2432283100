"""Behaviour trees: a ghost or a bot built from conditions and actions."""

from chase.trees.agents import TreeBot, tree_rules
from chase.trees.brain import Brain
from chase.trees.branches import Best, Branch, Option, Routine, Selector, Sequence
from chase.trees.nodes import FAILURE, RUNNING, SUCCESS, Action, Condition, Node, Status, Wait
from chase.trees.situation import Situation
from chase.trees.trace import Trace

__all__ = [
    "FAILURE",
    "RUNNING",
    "SUCCESS",
    "Action",
    "Best",
    "Brain",
    "Branch",
    "Condition",
    "Node",
    "Option",
    "Routine",
    "Selector",
    "Sequence",
    "Situation",
    "Status",
    "Trace",
    "TreeBot",
    "Wait",
    "tree_rules",
]
