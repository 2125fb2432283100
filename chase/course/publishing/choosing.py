"""Which of a notebook's statements make its game.

A statement is taken if it gave a value to a name that the game uses. So is one that is there for
its effect, and mentions such a value that can be changed, unless it only tries the game out.
Nothing here asks what a call really does: the rule errs towards taking, and the trial is its judge.
"""

import ast
import builtins
import copy
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from itertools import pairwise
from types import ModuleType
from typing import Any

from chase.course.publishing.errors import PublishError
from chase.course.publishing.imports import page_lacks
from chase.course.statements import Statement, names_in, run_at_once
from chase.maze import Maze
from chase.rules import Rules

PLAYS = re.compile(r"\.(tick|steer|press|start)\(|\bget_ipython\(")
LOOKS = {*vars(builtins), "display"} - {"setattr", "delattr"}  # these calls change nothing
STEADY = (Maze, Rules, int, float, str, frozenset, Enum, ModuleType)


def chosen(
    statements: Sequence[Statement], goal: str, values: Mapping[str, Any]
) -> list[Statement]:
    """Those that `goal` needs, in order. `values` are the notebook's variables, if known."""
    links = _Links(goal, values)
    for each in statements:
        links.add(each)
    if not links.givers([goal]):
        raise PublishError(f"the notebook needs a function {goal}() that returns the game.")
    taken: set[Statement] = set()
    for each in (waiting := [*links.givers([goal]), *links.always]):
        if each not in taken:
            taken.add(each)
            waiting += [*links.needs[each], *links.changers[each], *links.givers(used_later(each))]
    return [each for each in statements if each in taken]


def as_module(statements: Sequence[Statement], *opening: str) -> str:
    """The text of a file, with some lines of its own at the top."""
    futures = {each.code for each in statements if each.code.startswith("from __future__ ")}
    lines = [*sorted(futures), *opening, *(s.code for s in statements if s.code not in futures)]
    gaps = ["\n\n\n" if "\n" in line + after else "\n" for line, after in pairwise(lines)]
    return "".join(line + gap for line, gap in zip(lines, [*gaps, "\n"], strict=True))


def used_later(statement: Statement) -> frozenset[str]:
    """The names that its functions look up whenever they are called."""
    functions = (n for n in ast.walk(statement.node) if isinstance(n, ast.FunctionDef | ast.Lambda))
    return statement.uses & {name for node in functions for name in names_in(node)[1]}


class _Links:
    """Reads statements in their order, and links each to those that it rests on."""

    def __init__(self, goal: str, values: Mapping[str, Any]) -> None:
        self.goal, self.values = goal, values
        self.needs: dict[Statement, set[Statement]] = {}
        self.changers: dict[Statement, list[Statement]] = defaultdict(list)
        self.always: list[Statement] = []
        self._latest: dict[str, list[Statement]] = {}
        self._later: dict[Statement, frozenset[str]] = {}

    def givers(self, names: Iterable[str]) -> list[Statement]:
        """The statements from which these names have their values by now."""
        return [each for name in names for each in self._latest.get(name, [])]

    def add(self, statement: Statement) -> None:
        node, sure = statement.node, _surely_bound(statement)
        direct = self.givers(_used_at_once(statement))
        is_decorated = bool(getattr(node, "decorator_list", []))
        behind = self._behind(direct)
        only_defines = statement.is_definition and not is_decorated
        self.needs[statement] = set(direct) if only_defines else behind
        self._later[statement] = used_later(statement)
        if (is_decorated or _has_effect(node)) and not self._is_try_out(statement, behind):
            altered = self.givers(statement.alters)
            for each in behind:
                if self._can_change(each) or (each in altered and not each.is_import):
                    self.changers[each].append(statement)
            stores = any(map(_is_store, run_at_once(node)))
            if "setattr" in statement.uses or (stores and any(s.is_import for s in altered)):
                self.always.append(statement)  # a patch on one of our classes, say
        if statement.code.startswith("from __future__ ") or "*" in statement.binds:
            self.always += [] if page_lacks(node) else [statement]
        for name in statement.binds:
            self._latest[name] = [*([] if name in sure else self.givers([name])), statement]

    def _behind(self, direct: list[Statement]) -> set[Statement]:
        """All that a statement may come to, if it calls whatever it can."""
        found: set[Statement] = set()
        for each in (waiting := list(direct)):
            if each not in found:
                found.add(each)
                waiting += [*self.needs[each], *self.givers(self._later[each])]
        return found

    def _is_try_out(self, statement: Statement, behind: set[Statement]) -> bool:
        """It makes or plays a game, or needs something that no page has, such as `play`."""
        functions = [each for each in behind if isinstance(each.node, ast.FunctionDef)]
        plays = any(PLAYS.search(each.code) for each in [statement, *functions])
        makes = any(self.goal in each.binds for each in functions)
        return plays or makes or any(each.is_import and page_lacks(each.node) for each in behind)

    def _can_change(self, giver: Statement) -> bool:
        if giver.is_definition:
            return len(giver.binds) > 1  # it has a `global`
        if giver.code == "import random":  # a module that remembers its seed
            return True
        known = [self.values[name] for name in giver.binds if name in self.values]
        if not known:
            return not giver.is_import
        return not all(callable(value) or isinstance(value, STEADY) for value in known)


def _has_effect(statement: ast.stmt) -> bool:
    """Whether it does more than give values to names: a call whose answer is dropped, say."""
    parts = list(run_at_once(statement))
    dropped = [part.value for part in parts if isinstance(part, ast.Expr)]
    calls = [getattr(call.func, "id", "") for call in dropped if isinstance(call, ast.Call)]
    adds = any(isinstance(part, ast.AugAssign) for part in parts)
    return adds or any(map(_is_store, parts)) or not LOOKS.issuperset(calls)


def _is_store(node: ast.AST) -> bool:
    return isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load)


def _surely_bound(statement: Statement) -> frozenset[str]:
    """Not what an `if` may bind, or a function's `global`: such a name may keep its old value."""
    match statement.node:
        case ast.FunctionDef(name) | ast.ClassDef(name):
            return frozenset([name])
        case ast.For(target):
            return names_in(target)[1]
    return frozenset() if hasattr(statement.node, "body") else statement.binds


def _used_at_once(statement: Statement) -> frozenset[str]:
    node = copy.deepcopy(statement.node)
    for part in ast.walk(node):
        if isinstance(part, ast.FunctionDef):
            part.body = [ast.Pass()]
    uses = names_in(node)[1]
    if isinstance(node, ast.For):  # an older variable of the same name is nothing to a loop
        return uses - names_in(node.target)[1] | names_in(node.iter)[1]
    return uses
