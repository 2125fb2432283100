"""Cut an exercises file down to the statements that some names need, and no others."""

import ast
import builtins
import copy
import inspect
from collections.abc import Collection, Iterable
from functools import cache
from types import CodeType, ModuleType
from typing import Any

from chase.course.statements import names_in, needed, reach, statements_of

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda


class Outline:
    """A file's top-level statements, with no comments, docstrings or `if __name__ == ...`."""

    def __init__(self, source: str) -> None:
        self.tree = ast.parse(source)
        whole = ast.Module([node for node in self.tree.body if not _is_main(node)], [])
        self.statements = statements_of(ast.unparse(bare(whole)))
        self.names = {name for each in self.statements for name in each.binds}
        self.own = {name for each in self.statements if not each.is_import for name in each.binds}

    def reach(self, names: Iterable[str], but: Collection[str] = ()) -> dict[str, list[str]]:
        return reach(self.statements, names, but)

    def text(self, names: Collection[str]) -> str:
        """The statements that these names need."""
        futures = [s for s in self.statements if getattr(s.node, "module", "") == "__future__"]
        roots = set(names).union(*(each.binds for each in futures))
        if self.reach(roots).keys() - self.names - vars(builtins).keys():
            roots.add("*")
        return "\n".join(each.code for each in needed(self.statements, roots))

    def is_code(self, name: str) -> bool:
        """Whether the file gives this name a function, or a class with a method."""
        givers = (each.node for each in self.statements if name in each.binds | each.alters)
        return any(isinstance(node, Function) for giver in givers for node in ast.walk(giver))

    def function(self, code: CodeType) -> Any:
        """The `def` or the `lambda` that was compiled to this code."""
        places = [(line, column) for line, _, column, end in code.co_positions() if end]
        arguments = list(code.co_varnames[: code.co_argcount])

        def fit(node: Any) -> tuple[int, int]:  # of several on one line
            start, end = (node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset)
            return sum(start <= place < end for place in places), node.col_offset

        found = [
            node
            for node in ast.walk(self.tree)
            if isinstance(node, Function)
            and getattr(node, "name", "<lambda>") == code.co_name
            and [each.arg for each in node.args.posonlyargs + node.args.args] == arguments
            and [*getattr(node, "decorator_list", []), node][0].lineno == code.co_firstlineno
        ]
        return bare(max(found, key=fit)) if found else None


@cache
def outline_of(module: ModuleType) -> Outline:
    return Outline(inspect.getsource(module))


def bare(tree: Any) -> Any:
    """A copy without docstrings, or annotations on functions: either may tell of the answer."""
    tree = copy.deepcopy(tree)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(body := getattr(node, "body", None), list):
            body[:] = [line for line in body if not _is_remark(line)] or [ast.Pass()]
    return tree


def used(code: str) -> frozenset[str]:
    """The names of the file that a piece of code reads."""
    return names_in(ast.parse(code))[1]


def _is_remark(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(getattr(node.value, "value", None), str)


def _is_main(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and "__name__" in names_in(node.test)[1]
