"""What opens a sitting: the answers that a student wrote before it, or else the models."""

import ast
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from chase.course.checks import checking
from chase.course.checks.catalog import find
from chase.course.checks.exercise import Exercise
from chase.course.checks.handing import handed_on
from chase.course.checks.source import build
from chase.course.statements import Statement, statements_of
from chase.guard import FAILURES, Guard

SECONDS = 5  # to run the cells that a saved answer needs
LIVE: dict[str, Any] = {}  # by id, what was handed on of an answer that this kernel has
SAVED: dict[str, list[Statement]] = {}  # by id, the code of an answer that came from a file
_lent: list[Any] = []  # a cell may keep one of these under the answer's own name, and run again


def from_my_lesson(id: str) -> Any:
    """Your answer if it passes, or else the model answer. It says which.

    It looks in this kernel, and then in the saved notebooks of this folder.
    """
    exercise = find(id)
    what = f"`{exercise.name}` from lesson {exercise.lesson:02}"
    LIVE.pop(id, None)
    live = vars(sys.modules["__main__"]).get(exercise.name)
    if not any(live is lent for lent in _lent) and _passes(id, live):
        answer = LIVE[id] = handed_on(exercise, live)
    else:
        _lent.append(answer := _saved_or_model(id))
    if id in LIVE or id in SAVED:
        print(f"Using your {what}.")
    else:
        print(f"Using our {what}, as no passing answer of yours is saved in this folder.")
    return answer


def _passes(id: str, answer: Any) -> bool:
    return answer is not None and checking.passes(id, answer)


def _saved_or_model(id: str, asking: tuple[str, ...] = ()) -> Any:
    """An answer may rest on earlier ones, which are found in the same way."""
    from chase.course.publishing.choosing import as_module

    exercise = find(id)
    SAVED.pop(id, None)
    names = {"from_my_lesson": partial(_saved_or_model, asking=(*asking, id))}
    for code in () if id in asking else _saved_attempts(exercise):
        with suppress(*FAILURES):
            answer = Guard(SECONDS).run(build, as_module(code), exercise.name, names)
            if _passes(id, answer):
                SAVED[id] = code
                return handed_on(exercise, answer)
    if exercise.is_private:
        raise ValueError(
            f"`{exercise.name}` does not pass yet, and comes with no model answer. Finish it, "
            "and run this cell again."
        )
    return exercise.model


def _saved_attempts(exercise: Exercise) -> Iterator[list[Statement]]:
    """Only what the answer needs is run, so nothing else in a notebook can get in its way."""
    from chase.course.publishing.cells import statements_saved
    from chase.course.publishing.choosing import chosen

    for path in sorted(Path().glob("*.ipynb")):
        with suppress(*FAILURES):
            tag = f'"exercise:{exercise.id}"'.encode()
            if path.name.startswith(f"{exercise.lesson:02}_") or tag in path.read_bytes():
                saved = [s for s in statements_saved(path)[0] if "from_my_lesson" not in s.binds]
                # First as it stood at its check: a later cell may reuse the name of a helper.
                end = max([0, *(n for n, s in enumerate(saved) if is_check(s, exercise.id))])
                whole = list(map(_borrowing, saved))
                last = chosen(whole, exercise.name, {})
                is_above = any(exercise.name in each.binds for each in whole[:end])
                if is_above and (first := chosen(whole[:end], exercise.name, {})) != last:
                    yield first
                yield last


def is_check(statement: Statement, id: str) -> bool:
    return "check" in statement.uses and f"check({id!r}," in ast.unparse(statement.node)


def _borrowing(statement: Statement) -> Statement:
    """The statement, with `from_my_lesson` for each of its ways to ask for an answer."""

    class Borrow(ast.NodeTransformer):
        def visit_Call(self, node: ast.Call) -> ast.AST:
            if loan := loan_in(node):
                return ast.parse(f"from_my_lesson({loan[0]!r})", mode="eval").body
            return self.generic_visit(node)

    if not any(map(loan_in, ast.walk(statement.node))):
        return statement
    return statements_of(ast.unparse(Borrow().visit(ast.parse(statement.code))))[0]


def loan_in(node: ast.AST) -> tuple[str, list[ast.expr]] | None:
    """For a call that gives an answer or its model: the id, and the answer if it names one."""
    match node:
        case ast.Call(ast.Name("yours_or_model" | "from_my_lesson"), [ast.Constant(str(id)), *own]):
            return id, own
        case ast.Call(
            ast.Attribute(ast.Call(ast.Name("check"), [ast.Constant(str(id)), *own]), "or_model")
        ):
            return id, own
    return None
