"""Cut Python into top-level statements, and see which of them needs which."""

import ast
import copy
import re
import symtable
import warnings
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from IPython.core.inputtransformer2 import TransformerManager

Names = frozenset[str]


@dataclass(frozen=True, eq=False)
class Statement:
    """One top-level statement, and the global names that it has to do with."""

    node: ast.stmt
    code: str  # as it was written, with its comments
    cell: int
    line: int
    binds: Names  # it gives them a value; `from x import *` binds "*"
    uses: Names  # it reads them, at once or when a function of its own is called
    alters: Names  # as `table[1] = 2` and `table.clear()` do
    hands_on: Names  # as `fill(table)` does, which may alter them or only look

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, ast.Import | ast.ImportFrom)

    @property
    def is_definition(self) -> bool:
        return isinstance(self.node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)

    @property
    def shape(self) -> str:
        """Equal for the same code, whatever its comments and layout."""
        return ast.dump(self.node)

    def only(self, names: Collection[str]) -> "Statement":
        """An import of these names and no others. Any other statement stays whole."""
        if not isinstance(self.node, ast.Import | ast.ImportFrom):
            return self
        node = copy.copy(self.node)
        node.names = [alias for alias in node.names if _name_of(alias) in names]
        binds = frozenset(map(_name_of, node.names))
        return replace(self, node=node, code=ast.unparse(node), binds=binds)


def plain_python(cell: str) -> str:
    """A notebook's cell with its magics turned into Python, and the body of `%%time` laid open."""
    cell = re.sub(r"\A\s*%%(time|capture)\b.*", "#", cell)
    return str(TransformerManager().transform_cell(cell))


def statements_of(source: str, cell: int = 0) -> list[Statement]:
    """The statements of a file or of a cell. Raises what `ast.parse` does if it is not Python."""
    lines = re.split(rb"\r\n?|\n", source.encode())  # a node's offsets count bytes
    with warnings.catch_warnings(action="ignore"):  # Python's remarks on the writer's style
        return [_statement(node, lines, cell) for node in ast.parse(source).body]


def reach(
    statements: Sequence[Statement], names: Iterable[str], but: Collection[str] = ()
) -> dict[str, list[str]]:
    """Each name that these need, with a chain of names that leads to it. It stops at `but`."""
    givers = _givers(statements)
    chains = {name: [name] for name in sorted(names) if name not in but}
    for name in (waiting := list(chains)):
        for giver in givers.get(name, []):
            for other in sorted(giver.uses | giver.only([name]).binds):
                if other not in chains and other not in but:
                    chains[other] = [*chains[name], other]
                    waiting.append(other)
    return chains


def needed(
    statements: Sequence[Statement], names: Iterable[str], but: Collection[str] = ()
) -> list[Statement]:
    """The statements that bind or alter what `reach` finds, in order, with imports cut to fit."""
    reached, givers = reach(statements, names, but), _givers(statements)
    kept = {giver for name in reached for giver in givers.get(name, [])}
    return [each.only(reached) for each in statements if each in kept]


def names_in(node: ast.AST) -> tuple[Names, Names]:
    """The global names that a statement or an expression binds, and those that it uses."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        return frozenset(map(_name_of, node.names)), frozenset()
    try:
        top = symtable.symtable(ast.unparse(_Scoped().visit(copy.deepcopy(node))), "", "exec")
    except SyntaxError:  # such as `await`, which only a notebook allows here
        named = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
        stored = {each.id for each in named if isinstance(each.ctx, ast.Store)}
        own = {node.name} if isinstance(node, ast.FunctionDef | ast.ClassDef) else stored
        return frozenset(own), frozenset(each.id for each in named)
    binds, uses, tables = set(), set(), [top]
    for table in tables:
        tables += table.get_children()
        for symbol in table.get_symbols():
            if symbol.get_name().startswith((".", "__classdict__", "__conditional_annotations__")):
                continue  # the compiler's own
            is_bound = symbol.is_assigned() or symbol.is_imported() or symbol.is_parameter()
            if is_bound and (table is top or symbol.is_declared_global()):
                binds.add(symbol.get_name())
            # In a class, `speed = speed` reads the global although the name is local.
            is_local = isinstance(table, symtable.Function) and (is_bound or symbol.is_free())
            if symbol.is_referenced() and (symbol.is_declared_global() or not is_local):
                uses.add(symbol.get_name())
    added_to = (each.target for each in ast.walk(node) if isinstance(each, ast.AugAssign))
    return frozenset(binds), frozenset(uses | binds & _owners(added_to))


class _Scoped(ast.NodeTransformer):
    """Since Python 3.12, `symtable` mixes a comprehension's variables with those around it.

    It still keeps a generator's apart, so each comprehension is read as one.
    """

    def visit(self, node: ast.AST) -> ast.AST:
        node = self.generic_visit(node)
        if isinstance(node, ast.DictComp):
            return ast.GeneratorExp(ast.Tuple([node.key, node.value]), node.generators)
        if isinstance(node, ast.ListComp | ast.SetComp):
            return ast.GeneratorExp(node.elt, node.generators)
        return node


def _statement(node: ast.stmt, lines: list[bytes], cell: int) -> Statement:
    first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
    own = lines[first - 1 : node.end_lineno]
    if not own[-1][node.end_col_offset :].lstrip().startswith(b"#"):
        own[-1] = own[-1][: node.end_col_offset]  # another may follow, after a semicolon
    own[0] = own[0][node.col_offset :]
    code = b"\n".join(own).decode()
    binds, uses = names_in(node)
    if "get_ipython" in uses:  # a magic holds its code in a string
        uses = frozenset(re.findall(r"\w+", code))
    altered: list[ast.expr] = []
    handed_on: list[ast.expr] = []
    for part in run_at_once(node):
        match part:
            case ast.Attribute(ctx=ctx) | ast.Subscript(ctx=ctx) if not isinstance(ctx, ast.Load):
                altered.append(part)
            case ast.Expr(ast.Call(ast.Attribute() as method)):
                altered.append(method)
            case ast.Expr(ast.Call(ast.Name(function), arguments)) if function != "print":
                handed_on += [each for each in arguments if isinstance(each, ast.Name)]
    alters, hands_on = uses & _owners(altered), uses & _owners(handed_on)
    return Statement(node, code, cell, first, binds, uses, alters, hands_on)


def run_at_once(node: ast.AST) -> Iterator[ast.AST]:
    """Every part of a statement but for the functions and classes that it defines."""
    if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.Lambda):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from run_at_once(child)


def _owners(parts: Iterable[ast.expr]) -> set[str]:
    """The variables that these are parts of: `game`, for `game.world.ghost("inky").speed`."""
    names = set()
    for part in parts:
        while isinstance(part, ast.Attribute | ast.Subscript | ast.Call):
            part = part.func if isinstance(part, ast.Call) else part.value
        if isinstance(part, ast.Name):
            names.add(part.id)
    return names


def _givers(statements: Sequence[Statement]) -> dict[str, list[Statement]]:
    """The statements that make each name what it is. `plt.show()` does not make `plt`."""
    imported = {name for each in statements if each.is_import for name in each.binds}
    givers: dict[str, list[Statement]] = {}
    for each in statements:
        for name in each.binds | (each.alters - imported):
            givers.setdefault(name, []).append(each)
    return givers


def _name_of(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]
