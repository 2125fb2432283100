"""What is left of a function or a class without the names that its writer chose."""

import ast
import re
from collections.abc import Iterator
from typing import Any

from chase_classroom.authoring.stripping import Function, bare

Definition = Function | ast.ClassDef


def named_shapes(code: ast.AST) -> Iterator[tuple[str, str]]:
    """The name and the shape of each function and class, at any depth."""
    for node in ast.walk(code):
        if isinstance(node, Definition):
            yield getattr(node, "name", ""), shape_of(node)


def shape_of(definition: Definition) -> str:
    """How many arguments it takes, and then its body, with its own variables numbered."""
    node = bare(definition)
    if isinstance(node, ast.ClassDef):
        return "\n".join(["class", *map(_member, node.body)])
    body = [ast.Return(node.body)] if isinstance(node, ast.Lambda) else node.body
    arguments = [each for each in ast.walk(node.args) if isinstance(each, ast.arg)]
    parts = [*arguments, *(part for line in body for part in ast.walk(line))]
    own = [*dict.fromkeys(filter(None, map(_name_bound, parts))), getattr(node, "name", "")]
    for part in parts:
        field = {ast.Name: "id", ast.arg: "arg", ast.FunctionDef: "name"}.get(type(part), "")
        if field and (name := getattr(part, field)) in own:
            setattr(part, field, f"_{own.index(name)}")
    return "\n".join([str(len(arguments)), *map(ast.unparse, body)])


def size_of(shape: str) -> int:
    """The characters that say something, where a variable counts as one."""
    body = re.sub(r"\b_\d+\b", "_", shape.partition("\n")[2])
    return len(re.sub(r"""\breturn\b|[\s'"(),]""", "", body))


def _member(node: ast.stmt) -> str:
    if isinstance(node, ast.FunctionDef):
        return f"{node.name} {shape_of(node)}"
    return ast.unparse(node)


def _name_bound(node: Any) -> str | None:
    if isinstance(node, ast.Name):
        return node.id if isinstance(node.ctx, ast.Store) else None
    if isinstance(node, ast.FunctionDef):
        return node.name
    return node.arg if isinstance(node, ast.arg) else None
