"""Small changes to a model answer, to find out what its check would let through."""

import ast
import copy
import re
import time
from collections.abc import Iterator
from typing import Any

from chase.course.checks.exercise import Exercise
from chase.course.checks.source import build
from chase.course.checks.trials import Trial, answer_key, trials
from chase.guard import FAILURES, Guard

FURTHER_SEEDS = range(1000, 1008)

COMPARISONS: dict[type, list[type]] = {
    ast.Lt: [ast.LtE, ast.GtE],
    ast.LtE: [ast.Lt, ast.Gt],
    ast.Gt: [ast.GtE, ast.LtE],
    ast.GtE: [ast.Gt, ast.Lt],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
}
OPERATORS: dict[type, type] = {ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add}
OPERATORS |= {ast.Div: ast.Mult}
OPERATORS |= {ast.FloorDiv: ast.Mult, ast.Mod: ast.FloorDiv, ast.And: ast.Or, ast.Or: ast.And}
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}
DROPPED: tuple[type, ...] = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.Return)
DROPPED += (ast.Raise, ast.Break, ast.Continue, ast.Assert, ast.Delete)


def changed(node: Any, **fields: Any) -> Any:
    twin = copy.copy(node)
    vars(twin).update(fields)
    return twin


def replacements(node: ast.AST) -> Iterator[ast.AST]:
    """What might stand in this node's place: a flipped comparison, no line, a shifted bound."""
    match node:
        case ast.Expr(ast.Constant()) | ast.AnnAssign(value=None):
            pass  # a docstring or a bare annotation does nothing
        case _ if isinstance(node, DROPPED):
            yield ast.Pass()
    match node:
        case ast.Compare(ops=ops):
            for n, op in enumerate(ops):
                for other in COMPARISONS[type(op)]:
                    yield changed(node, ops=[*ops[:n], other(), *ops[n + 1 :]])
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op) if type(op) in OPERATORS:
            yield changed(node, op=OPERATORS[type(op)]())
        case ast.UnaryOp(ast.Not() | ast.USub(), operand):
            yield operand
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value) | float(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Name(name, ast.Load()) if name in OPPOSITES:
            yield changed(node, id=OPPOSITES[name])
    if isinstance(node, ast.BoolOp):
        yield from node.values


def first_line(node: ast.AST) -> str:
    return ast.unparse(node).partition("\n")[0]


def mutants(source: str) -> list[tuple[str, str]]:
    """Each mutant as (label, source). A label is the line as it has become, or `drop: line`."""
    tree = ast.parse(source)

    def visit(parent: ast.AST, statement: ast.AST) -> Iterator[tuple[str, str]]:
        for field, value in ast.iter_fields(parent):
            if field in ("annotation", "returns"):
                continue
            for n, node in enumerate(value if isinstance(value, list) else [value]):
                if not isinstance(node, ast.AST):
                    continue
                for new in replacements(node):
                    put = new if node is value else [*value[:n], new, *value[n + 1 :]]
                    setattr(parent, field, put)
                    line = first_line(new if isinstance(new, ast.stmt) else statement)
                    label = f"drop: {first_line(node)}" if isinstance(new, ast.Pass) else line
                    yield label, ast.unparse(tree)
                    setattr(parent, field, value)
                yield from visit(node, node if isinstance(node, ast.stmt) else statement)

    return list(visit(tree, tree))


def excuse(exercise: Exercise, label: str) -> str | None:
    """The entry of `harmless` that covers a label. `...` in an entry stands for any text."""
    for entry in exercise.harmless:
        if re.fullmatch(".*".join(map(re.escape, entry.split("..."))), label):
            return entry
    return None


def fates(exercise: Exercise) -> Iterator[tuple[str, str]]:
    """Each mutant's label and fate: caught, equivalent, also right, or escaped.

    One that the check passes is tried on further seeds. It is equivalent if every result equals
    the model answer's, also right if some differ but are judged right, and otherwise it escaped.
    """
    keys = {0: answer_key(exercise, 0)}
    started = time.process_time()
    list(trials(exercise, exercise.model, 0, keys[0]))
    enough = 0.03 + 1.5 * (time.process_time() - started)  # for one case, what all of them took

    for label, source in mutants(exercise.solution):
        seconds = None if excuse(exercise, label) else enough
        try:
            mutant = Guard(1).run(build, source, exercise.name)
        except FAILURES:
            yield label, "caught"
            continue
        if any(trial.problem for trial in trials(exercise, mutant, 0, keys[0], seconds)):
            yield label, "caught"
            continue
        tried: list[Trial] = []
        for seed in FURTHER_SEEDS:
            keys[seed] = keys.get(seed) or answer_key(exercise, seed)
            tried += trials(exercise, mutant, seed, keys[seed])
        if any(trial.problem for trial in tried):
            yield label, "escaped"
        else:
            same = all(trial.got == trial.right for trial in tried)
            yield label, "equivalent" if same else "also right"
