"""Source code as data: cut a model answer out of its file, run it, and recognise a starter."""

import ast
import inspect
import linecache
import re
import textwrap
from collections.abc import Mapping
from typing import Any

from chase.course.statements import needed, statements_of


def excerpt(source: str, name: str) -> str:
    """The top-level definition of `name`, after every import and definition that it uses."""
    statements = statements_of(source)
    if not any(name in statement.binds for statement in statements):
        raise ValueError(f"the exercise's file has no model answer called {name}")
    used = needed([statement for statement in statements if statement.binds], [name])
    imports = "\n".join(ast.unparse(each.node) for each in used if each.is_import)
    blocks = [each.code for each in used if not each.is_import]
    return re.sub(r" *# (type: ignore|noqa).*", "", "\n\n\n".join(filter(None, [imports, *blocks])))


def build(source: str, name: str, names: Mapping[str, Any] | None = None) -> Any:
    """Run `source` as if it were a notebook cell, and return what it calls `name`."""
    filename = f"<cell {hash(source)}>"
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    namespace = {"__name__": "__main__", **(names or {})}
    namespace.pop(name, None)
    exec(compile(source, filename, "exec", dont_inherit=True), namespace)
    return namespace[name]


def fingerprint(thing: Any) -> Any:
    """A value that is equal for two answers with the same code, whatever their comments."""
    thing = getattr(thing, "fget", None) or getattr(thing, "__func__", thing)
    if inspect.isclass(thing):
        members = {
            name: fingerprint(member) if not inspect.isclass(member) else member.__name__
            for name, member in vars(thing).items()
            if inspect.isfunction(member) or not name.startswith(("__", "_abc_"))
        }
        return [base.__name__ for base in thing.__bases__], members
    if inspect.isfunction(thing):
        try:
            return ast.dump(ast.parse(textwrap.dedent(inspect.getsource(thing))))
        except (OSError, SyntaxError):  # written by a decorator, or a lambda in mid-line
            return thing.__code__.co_code
    return re.sub(r" at 0x\w+", "", repr(thing))
