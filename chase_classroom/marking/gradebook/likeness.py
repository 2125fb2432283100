"""Find answers that are the model answer, or each other's, apart from names and comments.

This only reads code, and what it finds is a note for the instructor. No mark depends on it.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from chase.course.checks.exercise import Exercise
from chase_classroom.marking.download.handins import Student
from chase_classroom.marking.reading import lesson_cells
from chase_classroom.marking.steps import Step, steps_of

LONG_ENOUGH = 45  # names, values and operations that the starter lacks: about eight lines

Shape = tuple[str, ...]
_UNSAID = {"ctx", "annotation", "returns", "type_comment", "type_params", "kind", "simple"}


class Alike(NamedTuple):
    exercise: Exercise
    students: list[str]
    is_model: bool


def find_alike(students: Sequence[Student], exercises: Sequence[Exercise]) -> list[Alike]:
    return [alike for each in exercises for alike in _alike_in(each, students, exercises)]


def _alike_in(
    exercise: Exercise, students: Sequence[Student], exercises: Sequence[Exercise]
) -> Iterator[Alike]:
    cells = [*lesson_cells(exercise.lesson), exercise.starter_cell]
    given = {step.shape for code in cells for step in steps_of(code)}
    others = {each.name for each in exercises if each.lesson == exercise.lesson} - {exercise.name}

    def shapes(steps: Sequence[Step]) -> list[Shape]:
        helpers = [s for s in steps if s.shape not in given and not s.binds & others]
        return list(_answers(exercise, steps, helpers))

    starter = next(iter(shapes(steps_of(exercise.starter_cell))), ())
    model: list[Shape] = []
    with suppress(ValueError, OSError):  # a model answer that is built has no source to compare
        model = shapes(steps_of(exercise.solution))
    holders: dict[Shape, dict[str, object]] = defaultdict(dict)
    for student in students:
        for file in student.files:
            if (book := file.notebook) and (
                exercise.lesson in file.lessons or (file.lessons and exercise.id in book.mentions)
            ):
                for shape in shapes([s for n in book.cells for s in steps_of(book.cells[n], n)]):
                    holders[shape][student.name] = file.where
    for shape, files in holders.items():
        is_shared = len(set(files.values())) > 1  # the members of a group hand in one file
        if (shape in model or is_shared) and novelty(shape, starter) >= LONG_ENOUGH:
            yield Alike(exercise, list(files), shape in model)


def novelty(shape: Shape, starter: Shape) -> int:
    """How much of an answer is not its starter. To mend one line of thirty is a short answer."""
    ours, theirs = (
        ["name" if part.startswith("#") else part for part in each if part not in "()"]
        for each in (shape, starter)
    )
    blocks = SequenceMatcher(None, ours, theirs, autojunk=False).get_matching_blocks()
    return len(ours) - sum(block.size for block in blocks if block.size > 2)


def _answers(exercise: Exercise, steps: Sequence[Step], helpers: Sequence[Step]) -> Iterator[Shape]:
    """Each version of the answer, followed by its helpers in the order in which it uses them."""
    names = {exercise.name} | {n for step in steps for id, n in step.checks if id == exercise.id}
    for root in steps:
        if root.binds & names and root.code and not root.is_import:
            with suppress(SyntaxError, ValueError, RecursionError):
                used, trees = [root], []
                for step in used:
                    trees.append(ast.parse(step.code))
                    for node in ast.walk(trees[-1]):
                        if isinstance(node, ast.Name) and node.id in step.uses - root.binds:
                            helper = _definition(node.id, root, helpers)
                            used += [helper] if helper and helper not in used else []
                own = {name: name for tree in trees for name in _own_names(tree)}
                yield tuple(_parts([tree.body for tree in trees], own, {}))


def _definition(name: str, root: Step, helpers: Sequence[Step]) -> Step | None:
    """The last that stands in or before the answer's cell, or else the first after it."""
    found = [step for step in helpers if name in step.binds and step.code and not step.is_import]
    before = [step for step in found if step.cell <= root.cell]
    return before[-1] if before else next(iter(found), None)


def _own_names(tree: ast.AST) -> Iterator[str]:
    """Those that the author chose. Attributes have a dot in front, as they are names apart."""
    for node in ast.walk(tree):
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name):
                yield name
            case ast.Attribute(_, name, ast.Store()):
                yield f".{name}"
            case ast.ExceptHandler(_, str(name)):
                yield name
            case ast.ClassDef(name):
                yield name
                for member in node.body:
                    is_method = isinstance(member, ast.FunctionDef)
                    names = [vars(member)["name"]] if is_method else _own_names(member)
                    yield from (f".{each}" for each in names)


def _parts(node: Any, own: Mapping[str, object], numbers: dict[object, str]) -> Iterator[str]:
    """Code as a row of words, in which the author's names are numbered as they come."""
    if isinstance(node, ast.FunctionDef | ast.Lambda):  # the `x` of one is not the `x` of another
        inside = {name for part in ast.iter_child_nodes(node) for name in _own_names(part)}
        own = {**own, **{name: (node, name) for name in inside if not name.startswith(".")}}

    def word(name: str) -> str:
        return numbers.setdefault(own[name], f"#{len(numbers)}") if name in own else name

    match node:
        case list():
            yield "("
            for each in node:
                yield from _parts(each, own, numbers)
            yield ")"
        case None | ast.Expr(ast.Constant()) | ast.Pass() | ast.Import() | ast.ImportFrom():
            pass  # a text that stands alone is a comment
        case ast.AnnAssign(target, _, value):
            yield from _parts(value and ast.Assign([target], value), own, numbers)
        case ast.Constant(value):
            yield repr(value)
        case ast.Name(name) | ast.arg(name) | str(name):
            yield word(name)
        case ast.Attribute(value, name):
            yield from _parts(value, own, numbers)
            yield word(f".{name}")
        case ast.AST():
            yield type(node).__name__
            for name, value in ast.iter_fields(node):
                if name not in _UNSAID:
                    yield from _parts(value, own, numbers)
        case _:
            yield repr(node)
