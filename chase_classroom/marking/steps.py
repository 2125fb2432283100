"""Cut cells into top-level statements, and see which names each one uses and defines.

Marking runs a statement at a time, so that a bad line costs no more than that line.
"""

import ast
import re
import symtable
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from IPython.core.inputtransformer2 import TransformerManager

from chase_classroom.marking.reading import names_defined

Names = frozenset[str]


@dataclass(frozen=True, eq=False)
class Step:
    cell: int
    line: int
    code: str
    binds: Names
    uses: Names = frozenset()
    alters: Names = frozenset()  # as `table[1] = 2`, `table.clear()` and `fill(table)` may
    shape: str = ""  # equal for the same code, whatever its comments and layout
    is_import: bool = False
    is_definition: bool = False
    calls: str = ""  # the function, if the statement is no more than `f(...)` or `assert f(...)`
    checks: tuple[tuple[str, str], ...] = ()  # each id that it hands to `check`, and the answer
    error: str = ""  # for a cell that is not Python

    @property
    def source(self) -> str:
        """The code on its own line numbers. IPython would drop blank lines, but not comments."""
        return "#\n" * (self.line - 1) + self.code

    @property
    def place(self) -> str:
        if self.error:
            return f"Cell {self.cell}, line {self.line}"
        first = self.code.partition("\n")[0].strip().replace("`", "'")
        return f"Cell {self.cell}, line {self.line} (`{first[:60]}`)"


@lru_cache(maxsize=4096)  # most cells of a class are the lesson's own
def steps_of(source: str, cell: int = 0) -> list[Step]:
    """The statements of one cell, with magics turned into Python."""
    with warnings.catch_warnings(action="ignore"):  # Python's remarks on the student's style
        try:
            plain = re.sub(r"\A\s*%%(time|capture)\b.*", "#", source)
            python = TransformerManager().transform_cell(plain)
            lines = python.encode().split(b"\n")
            return [_step(node, lines, cell) for node in ast.parse(python).body]
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            problem = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            line = getattr(error, "lineno", None) or 1
            return [Step(cell, line, "", frozenset(names_defined(source)), error=problem)]


def _step(node: ast.stmt, lines: list[bytes], cell: int) -> Step:
    first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
    own = lines[first - 1 : node.end_lineno]
    own[-1] = own[-1][: node.end_col_offset]  # offsets count bytes
    own[0] = own[0][node.col_offset :]
    code = b"\n".join(own).decode()
    binds, uses = _globals_in(code)
    is_import = isinstance(node, ast.Import | ast.ImportFrom)
    is_definition = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)
    alters = frozenset() if is_definition else uses.intersection(_altered(node))
    value = node.test if isinstance(node, ast.Assert) else node
    value = value.value if isinstance(value, ast.Expr) else value
    calls = getattr(value.func, "id", "") if isinstance(value, ast.Call) else ""
    about = is_import, is_definition, calls, tuple(_checks(node))
    return Step(cell, first, code, binds, uses, alters, ast.dump(node), *about)


def _checks(statement: ast.stmt) -> Iterator[tuple[str, str]]:
    for call in ast.walk(statement):
        if isinstance(call, ast.Call) and "check" in vars(call.func).values():  # or `course.check`
            given = dict(zip(["id", "answer"], call.args, strict=False))
            given |= {keyword.arg or "": keyword.value for keyword in call.keywords}
            if isinstance(id := given.get("id"), ast.Constant) and "answer" in given:
                yield str(id.value), ast.unparse(given["answer"])


def _globals_in(code: str) -> tuple[Names, Names]:
    """The global names that some code binds, and those that it uses."""
    words = frozenset(re.findall(r"\w+", code))
    try:
        top = symtable.symtable(code, "<cell>", "exec")
    except SyntaxError:  # such as `await`, which only a notebook allows here
        return frozenset(names_defined(code)), words
    binds, uses, tables = set(), set(), [top]
    for table in tables:
        tables += table.get_children()
        for symbol in table.get_symbols():
            is_global = table is top or symbol.is_global()
            if is_global and (symbol.is_assigned() or symbol.is_imported()):
                binds.add(symbol.get_name())
            # In a class, `speed = speed` reads the global although the name is local.
            if symbol.is_referenced() and (is_global or table.get_type() == "class"):
                uses.add(symbol.get_name())
    uses |= set(re.findall(r"(?m)^(\w+) *[-+*/|&]=", code))
    return frozenset(binds), words if "get_ipython" in uses else frozenset(uses)


def _altered(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        parts: list[ast.expr] = []
        if isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
            parts = [node]
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            call = node.value
            if isinstance(call.func, ast.Attribute):
                parts = [call.func]
            elif getattr(call.func, "id", "") != "print":
                parts = [argument for argument in call.args if isinstance(argument, ast.Name)]
        for part in parts:
            while isinstance(part, ast.Attribute | ast.Subscript | ast.Call):
                part = part.func if isinstance(part, ast.Call) else part.value
            if isinstance(part, ast.Name):
                yield part.id
