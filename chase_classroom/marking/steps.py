"""A notebook's statements, as marking runs them: one at a time, so a bad line costs only itself."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from chase.course.aids.earlier import loan_in
from chase.course.checks.catalog import bundled_ids
from chase.course.statements import Names, Statement, plain_python, statements_of
from chase_classroom.marking.reading import names_defined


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
    try:
        return [_step(each) for each in statements_of(plain_python(source), cell)]
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        problem = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        line = getattr(error, "lineno", None) or 1
        return [Step(cell, line, "", frozenset(names_defined(source)), error=problem)]


def _step(s: Statement) -> Step:
    calls = ""
    match s.node:
        case ast.Expr(ast.Call(ast.Name(name))) | ast.Assert(ast.Call(ast.Name(name))):
            calls = name
    checks = tuple((id, ast.unparse(answer)) for id, answer, _ in _given_to("check", s.node))
    names = s.binds, s.uses, s.alters | s.hands_on
    return Step(
        s.cell, s.line, s.code, *names, s.shape, s.is_import, s.is_definition, calls, checks
    )


def with_models(step: Step) -> Step | None:
    """The step with the course's model for each answer that it asks for."""
    tree = ast.parse(step.code)
    asked = {node: loan[0] for node in ast.walk(tree) if (loan := loan_in(node))}
    asked |= {call: id for id, _, call in _given_to("yours_or_model", tree)}
    ids = {node: id for node, id in asked.items() if id in bundled_ids()}

    class Lend(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            if node not in ids:
                return self.generic_visit(node)
            lent = f"__import__('chase.course').course.yours_or_model({ids[node]!r}, None)"
            return ast.parse(lent, mode="eval").body

    return replace(step, code=ast.unparse(Lend().visit(tree))) if ids else None


def _given_to(function: str, code: ast.AST) -> Iterator[tuple[str, ast.expr, ast.AST]]:
    """The id, the answer and the call itself, for each call of `check` or `yours_or_model`."""
    for call in ast.walk(code):
        if isinstance(call, ast.Call) and function in vars(call.func).values():  # or `course.check`
            given = dict(zip(["id", "answer"], call.args, strict=False))
            given |= {keyword.arg or "": keyword.value for keyword in call.keywords}
            if isinstance(id := given.get("id"), ast.Constant) and "answer" in given:
                yield str(id.value), given["answer"], call
