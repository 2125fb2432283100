"""Cut an exercises file down to the statements that some names need, and no others."""

import ast
import builtins
import copy
import symtable
from collections.abc import Collection, Iterable, Iterator
from types import CodeType
from typing import Any

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda


class Outline:
    """A file's top-level statements, and the names that each gives a value to and uses."""

    def __init__(self, source: str) -> None:
        self.tree = ast.parse(source)
        whole = [node for node in self.tree.body if not _is_main(node)]
        self.statements = [bare(part) for node in whole for part in _one_import_each(node)]
        self.imported = {n for node in self.statements if _is_import(node) for n in _bound(node)}
        self.givers: dict[str, list[ast.stmt]] = {}
        for node in self.statements:
            for name in _bound(node) | (_changed(node) - self.imported):
                self.givers.setdefault(name, []).append(node)

    def reach(self, names: Iterable[str], but: Collection[str] = ()) -> dict[str, list[str]]:
        """Each name that these need, with the chain of names that leads to it."""
        chains = {name: [name] for name in sorted(names) if name not in but}
        for name in (waiting := list(chains)):
            for node in self.givers.get(name, []):
                # A statement is kept whole, with everything else that it gives a value to.
                for other in sorted(used(node) | _bound(node)):
                    if other not in chains and other not in but:
                        chains[other] = [*chains[name], other]
                        waiting.append(other)
        return chains

    def text(self, names: Collection[str]) -> str:
        """The statements that give these names, with no comments and no docstrings."""
        unknown = set(names) - self.givers.keys() - vars(builtins).keys()
        givers = [node for name in names for node in self.givers.get(name, [])]
        givers += self.givers.get("*", []) if unknown else []
        futures = [n for n in self.statements if getattr(n, "module", "") == "__future__"]
        kept = [node for node in self.statements if node in givers or node in futures]
        return ast.unparse(ast.Module(kept, []))

    def is_code(self, name: str) -> bool:
        """Whether the file gives this name a function, or a class with a method."""
        nodes = (node for giver in self.givers.get(name, []) for node in ast.walk(giver))
        return any(isinstance(node, Function) for node in nodes)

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


def used(code: ast.AST | str) -> set[str]:
    """The names of the file that a piece of code reads."""
    return {
        symbol.get_name()
        for table in _tables(_table(code))
        for symbol in table.get_symbols()
        if symbol.is_referenced()
        and (table.get_type() != "function" or symbol.is_global() and not _is_own(symbol))
    }


def _is_own(symbol: symtable.Symbol) -> bool:
    return symbol.is_parameter() or symbol.is_assigned() and not symbol.is_declared_global()


def _table(code: ast.AST | str) -> symtable.SymbolTable:
    return symtable.symtable(code if isinstance(code, str) else ast.unparse(code), "", "exec")


def _tables(table: symtable.SymbolTable) -> Iterator[symtable.SymbolTable]:
    yield table
    for child in table.get_children():
        yield from _tables(child)


def _bound(node: ast.stmt) -> set[str]:
    if isinstance(node, ast.Import | ast.ImportFrom):
        return {alias.asname or alias.name.partition(".")[0] for alias in node.names}
    symbols = _table(node).get_symbols()
    return {each.get_name() for each in symbols if each.is_assigned() or each.is_imported()}


def _changed(node: ast.AST) -> set[str]:
    """The names whose values a statement alters, as `table[key] = 1` and `rows.append(row)` do."""
    if isinstance(node, Function | ast.ClassDef):
        return set()
    owner: Any = None
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        owner = node.value.func if isinstance(node.value.func, ast.Attribute) else None
    elif isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
        owner = node
    while isinstance(owner, ast.Attribute | ast.Subscript):
        owner = owner.value
    own = {owner.id} if isinstance(owner, ast.Name) else set()
    return own.union(*map(_changed, ast.iter_child_nodes(node)))


def _one_import_each(node: ast.stmt) -> Iterator[ast.stmt]:
    if isinstance(node, ast.ImportFrom):
        yield from (ast.ImportFrom(node.module, [alias], node.level) for alias in node.names)
    elif isinstance(node, ast.Import):
        yield from (ast.Import([alias]) for alias in node.names)
    else:
        yield node


def _is_import(node: ast.stmt) -> bool:
    return isinstance(node, ast.Import | ast.ImportFrom)


def _is_remark(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(getattr(node.value, "value", None), str)


def _is_main(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and "__name__" in used(node.test)
