"""What is certainly so of a failing answer. It comes from reading the code, never changing it."""

import ast
import inspect
import linecache
import re
from collections.abc import Iterator
from difflib import get_close_matches
from types import CodeType
from typing import Any, NamedTuple

from pyflakes import messages
from pyflakes.checker import Checker

from chase.course.checks.errors import explained
from chase.course.checks.exercise import Crash, Exercise
from chase.course.checks.steps import Recording, functions_of
from chase.course.checks.trials import Trial
from chase.guard.blame import is_students

# An expression of these kinds does nothing but work out a value.
ONLY_A_VALUE = ast.Name | ast.Attribute | ast.Subscript | ast.BinOp | ast.UnaryOp | ast.Compare
FLAKES = {
    messages.AssertTuple: "With a comma in its brackets this is a tuple, which is always true.",
    messages.IsLiteral: "`is` asks whether two things are one object. To compare, use `==`.",
    messages.UnusedVariable: "Nothing reads `{0}`, and it is forgotten when the call ends.",
}


class Finding(NamedTuple):
    name: str
    words: str


def findings(
    exercise: Exercise, answer: Any, trial: Trial, recording: Recording
) -> Iterator[Finding]:
    """Facts about the case that failed, the most telling first."""
    if trial.error and (words := explained(trial.error, functions_of(answer))):
        yield Finding(type(trial.error).__name__, words)
    yield from misplaced(answer)
    yield from _misspelt_methods(exercise, answer)
    ran = {(step.function, step.line) for call in recording.calls for step in call}
    for code in recording.functions:
        for line, name, words in _in_function(code):
            if (code, line) in ran:
                yield _at(code, line, name, words)
    yield from _no_return(trial, recording)
    yield from _unread_arguments(exercise, answer, recording)


def misplaced(answer: Any) -> Iterator[Finding]:
    """A `def` that Python never uses, so that the answer can even seem to be untouched."""
    for code in (f.__code__ for f in functions_of(answer) if is_students(f.__code__)):
        cell, own = _cell_of(code), _definition(code)
        for flake in Checker(cell).messages if own else ():
            if type(flake) is messages.RedefinedWhileUnused and own and flake.lineno == own.lineno:
                words = "This second `{}` replaces the one on line {}. Keep one."
                yield _at(code, flake.lineno, "written twice", words.format(*flake.message_args))
        named = {node.id for node in ast.walk(cell) if isinstance(node, ast.Name)}
        for node in [*cell.body, *(own.body if own else ())] if inspect.isclass(answer) else ():
            is_loose = isinstance(node, ast.FunctionDef) and node.name not in named
            if is_loose and re.match(r"def \w+\(self\b", ast.unparse(node)):
                words = "With this indent it is no method of your class. A method's `def` stands "
                words += "one step in from the word `class`."
                yield _at(code, node.lineno, "method outside its class", words)


def _misspelt_methods(exercise: Exercise, answer: Any) -> Iterator[Finding]:
    """A method that its cell never names, and that has nearly the name of one that is expected."""
    if not inspect.isclass(answer):
        return
    expected = {name for kind in (exercise.untouched(), *answer.__bases__) for name in dir(kind)}
    unwritten = sorted(expected - vars(answer).keys())
    for code in (function.__code__ for function in functions_of(answer)):
        name = code.co_name
        if name not in expected and _definition(code) and f".{name}" not in _text_of(code):
            for meant in get_close_matches(name.lower(), unwritten, 1, 0.85):
                words = f"Nothing in this cell calls `{name}`. Did you mean `{meant}`?"
                yield _at(code, code.co_firstlineno, "misspelt method", words)


def _in_function(code: CodeType) -> Iterator[tuple[int, str, str]]:
    """Each line that is at fault wherever it stands, with a name and words for the fault."""
    function = _definition(code)
    if function is None:
        return
    for node in ast.walk(function):
        if isinstance(node, ast.Expr) and isinstance(node.value, ONLY_A_VALUE):
            words = "This line works out a value, and then throws it away: it does not return "
            yield node.lineno, "value thrown away", words + "it, store it or assert it."
        block = getattr(node, "body", []) if isinstance(node, ast.stmt) else []
        for line in block:
            if isinstance(line, ast.Return) and line is not block[-1]:
                words = "A `return` ends the function at once, so the line under it never runs."
                yield line.lineno, "code after return", words
            elif isinstance(line, ast.Return) and _has_one_round(node):
                words = "This `return` is inside the loop, so the loop never has a second round."
                yield line.lineno, "return in the loop", words
    for flake in Checker(_cell_of(code)).messages:
        if words := FLAKES.get(type(flake), ""):
            yield flake.lineno, type(flake).__name__, words.format(*flake.message_args)


def _has_one_round(node: ast.AST) -> bool:
    """Given that a `return` ends its body, is this a loop that cannot get round that?"""
    is_loop = isinstance(node, ast.For | ast.While)
    return is_loop and not any(isinstance(inner, ast.Continue) for inner in ast.walk(node))


def _no_return(trial: Trial, recording: Recording) -> Iterator[Finding]:
    """The `None` that the case failed on, if it came from a function that met no `return`."""
    steps = recording.last_call
    if not (steps and recording.is_whole and all(step.code for step in steps)):
        return
    name = steps[-1].function.co_name
    where = trial.got.report if isinstance(trial.got, Crash) else ""
    is_refused = "None" in str(trial.error or "") and (name in where or not where)
    returns = any(re.search(r"\b(return|yield)\b", step.code) for step in steps)
    if (trial.got is None or is_refused) and not returns and name != "__init__":
        words = f"`{name}` ended after line {steps[-1].line} without meeting a `return`, so it "
        words += "handed back `None`."
        if trial.printed:
            words += " `print` only shows a value, and `return` hands it back."
        yield Finding("no return", words)


def _unread_arguments(exercise: Exercise, answer: Any, recording: Recording) -> Iterator[Finding]:
    """Those that the model answer does read. With no model, a function should need them all."""
    models = {function.__name__: function for function in functions_of(exercise.model)}
    for function in functions_of(answer):
        own = _definition(function.__code__)
        model = models.get(exercise.name if exercise.is_function else function.__name__)
        ours = model and _definition(model.__code__)
        if not (own and ours and function.__code__ in recording.functions):
            continue
        needs_all = exercise.is_private and exercise.is_function
        unread = [
            f"`{given.arg}`"
            for given, same in zip(own.args.args, ours.args.args, strict=False)
            if same.arg != "self" and (needs_all or _reads(ours, same.arg))
            if not _reads(own, given.arg)
        ]
        if unread:
            words = f"`{own.name}` never reads the {' or the '.join(unread)} that it is given."
            yield Finding("unread argument", words)


def _reads(function: ast.FunctionDef, name: str) -> bool:
    """Is a parameter used, before any line at the top level gives the name another value?"""
    for line in function.body:
        uses = [node for node in ast.walk(line) if isinstance(node, ast.Name) and node.id == name]
        if uses:
            return not isinstance(line, ast.Assign) or any(type(n.ctx) is ast.Load for n in uses)
    return False


def _at(code: CodeType, line: int, name: str, words: str) -> Finding:
    text = linecache.getline(code.co_filename, line).strip().partition("  #")[0].replace("`", "'")
    return Finding(name, f"Look at line {line}, `{text}`. {words}")


def _text_of(code: CodeType) -> str:
    return "".join(linecache.getlines(code.co_filename))


def _cell_of(code: CodeType) -> ast.Module:
    try:
        return ast.parse(_text_of(code))
    except SyntaxError:  # it has a magic in it
        return ast.parse("")


def _definition(code: CodeType) -> ast.FunctionDef | None:
    for node in ast.walk(_cell_of(code)):
        if isinstance(node, ast.FunctionDef) and node.name == code.co_name:
            first = node.decorator_list[0] if node.decorator_list else node
            if first.lineno == code.co_firstlineno:
                return node
    return None
