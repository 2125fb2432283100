"""A notebook's statements, each with the names that it sets, changes and uses."""

import ast
import re
import symtable
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any, NamedTuple

from chase.course.checks.catalog import find
from chase.course.checks.exercise import Exercise
from chase.course.publishing.cells import Cell, code_in_magic
from chase.course.publishing.effects import Effect, Reader

LENT: dict[str, str] = {}  # the source of each answer of their own that `from_my_lesson` found
TOOLS = re.compile(r"matplotlib|IPython|chase\.course|chase\.view(?!\.shapes|\.drawing)")
NONE: frozenset[str] = frozenset()
Names = set[str] | frozenset[str]


class Statement(NamedTuple):
    text: str
    sets: Names = NONE  # the names that it gives a new value
    may_set: Names = NONE  # those that may keep their old one
    changes: Names = NONE  # those whose value it changes in place
    doubts: Names = NONE  # those that it may change, though that is no reason to take it
    uses_now: Names = NONE
    uses_later: Names = NONE  # in the bodies of its functions
    error: str = ""  # why it is no Python
    unrun: bool = False  # a saved error shows that its cell stopped short of it


class Study:
    """Reads cells in their order. `files` gets each answer that is from another lesson."""

    def __init__(self, goal: str, values: Mapping[str, Any]) -> None:
        self.files: dict[str, str] = {}
        self._values, self._reader = values, Reader(goal)

    def statements(self, cell: Cell) -> Iterator[Statement]:
        try:
            nodes = ast.parse(cell.text).body
            for node in nodes:
                unrun = (node.end_lineno or 0) >= cell.failed_at
                for each in self._of(node, _text_of(node, nodes, cell.text), cell.saved, unrun):
                    yield each._replace(unrun=unrun)
                if unrun and not cell.saved:
                    return
        except (SyntaxError, ValueError) as error:
            if cell.saved:  # in a kernel it never ran, so the game there does without it too
                yield _broken(cell.text, error)

    def _of(self, node: ast.stmt, text: str, saved: bool, unrun: bool) -> Iterator[Statement]:
        match node:
            case ast.For() | ast.While() | ast.If() | ast.With() if unrun and not saved:
                half_done = self._studied(text, node)
                yield Statement(text, doubts=half_done.may_set | half_done.changes)
            case _ if unrun and not saved:
                pass
            case _ if code := code_in_magic(node):
                yield from self.statements(Cell(code, saved=saved))
            case ast.Import(names) | ast.ImportFrom(names=names):
                for alias in names:  # one by one, so that `play` does not come with `Maze`
                    node.names = [alias]
                    yield self._imported(node, alias)
            case ast.Assign([ast.Name(target)], ast.Call(ast.Name(lender), [id, *own])) if (
                lender in ("yours_or_model", "from_my_lesson") and isinstance(id, ast.Constant)
            ):
                yield self._lent(target, find(str(id.value)), own)
            case _:
                yield self._studied(text, node)

    def _imported(self, node: ast.stmt, alias: ast.alias) -> Statement:
        home = getattr(node, "module", None) or ""
        bound = alias.asname or alias.name.partition(".")[0]
        names = _exported(home) if bound == "*" else {bound: alias.name}
        for name, original in names.items():
            self._reader.imported[name] = f"{home}.{original}".lstrip(".")
        return Statement(ast.unparse(node), set(names))

    def _lent(self, target: str, exercise: Exercise, own: Sequence[ast.expr]) -> Statement:
        """The answer that was really handed over: a page has no checks to choose by."""
        if not own:
            module = f"lesson_{exercise.lesson:02}_{exercise.id}"
            self.files[module] = LENT.get(exercise.id, exercise.solution + "\n")
            text = f"from {module} import {exercise.name} as {target}"
        elif self._values.get(target) is exercise.model:
            text = f"{exercise.solution}\n\n\n{target} = {exercise.name}"
        else:
            text = f"{target} = {ast.unparse(own[0])}"
            return self._studied(text, ast.parse(text).body[0])
        return Statement(text, {target})

    def _studied(self, text: str, node: ast.stmt) -> Statement:
        sets, now, later = _names_in(text)
        effects = self._reader.read(node, sets)
        changes, doubts, used = ({n for e, n in effects if e is effect} for effect in Effect)
        if any(TOOLS.match(self._reader.imported.get(name, "")) for name in now | used):
            changes, doubts = set(), doubts | changes  # a page could not run it
        may_set: set[str] = set()
        if isinstance(node, ast.AugAssign):
            sets, changes = set(), changes | sets
        elif hasattr(node, "body") and not isinstance(node, ast.FunctionDef | ast.ClassDef):
            sets, may_set = set(), sets
            changes.discard("random")  # a loop that seeds it is an experiment
        if isinstance(node, ast.For):  # an older variable of the same name is nothing to it
            own = _names_in(ast.unparse(node.target))[1] - _names_in(ast.unparse(node.iter))[1]
            now, changes = now - own, changes - own
        return Statement(text, sets, may_set, changes, doubts, now | used, later)


def _text_of(node: ast.stmt, nodes: Sequence[ast.stmt], cell: str) -> str:
    """Its lines with their comments, unless it shares one by a semicolon."""
    others = (other for other in nodes if other is not node)
    if any(node.lineno == each.end_lineno or node.end_lineno == each.lineno for each in others):
        return ast.unparse(node)
    first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
    return "\n".join(cell.split("\n")[first - 1 : node.end_lineno])


def _names_in(text: str) -> tuple[set[str], set[str], set[str]]:
    """The global names that it sets, that it uses at once, and that its functions use."""
    table = symtable.symtable(text, "cell", "exec")
    sets = {s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported()}
    now = {s.get_name() for s in table.get_symbols() if s.is_referenced()}
    later: set[str] = set()
    inner = [(child, False) for child in table.get_children()]
    for scope, waits in inner:
        waits |= isinstance(scope, symtable.Function) and ".0" not in scope.get_identifiers()
        used = {s.get_name() for s in scope.get_symbols() if s.is_global()}
        (later if waits else now).update(used)
        inner += [(child, waits) for child in scope.get_children()]
    return sets, now, later


def _exported(home: str) -> dict[str, str]:
    """What `import *` brings. No code of the student's is run to find out: then it is "*"."""
    if home.partition(".")[0] in ("chase", "chase_lessons"):
        with suppress(ImportError):
            import_module(home)
    if home not in sys.modules:
        return {"*": "*"}
    public = [name for name in vars(sys.modules[home]) if not name.startswith("_")]
    return {name: name for name in getattr(sys.modules[home], "__all__", public)}


def _broken(cell: str, error: Exception) -> Statement:
    """A cell that is no Python, with the names that it seems meant to define or change."""
    number = getattr(error, "lineno", None) or 1
    line = "".join(cell.split("\n")[number - 1 : number]).strip()
    defined = re.findall(r"^[ \t]?(?:def|class) +(\w+)", cell, re.MULTILINE)
    changed = re.findall(r"^(\w+) *(?:[-+*|]?=|[.\[])", cell, re.MULTILINE)
    words = f"your notebook, at `{line}`: SyntaxError: {getattr(error, 'msg', error)}"
    return Statement(cell, set(defined), set(changed), error=words)
