"""A student's code on its way between notebooks and modules, with the answers lent to it."""

import ast
import inspect
import sys
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from chase.course.aids.earlier import LIVE, SAVED, is_check, loan_in
from chase.course.aids.skipped import own_notebook
from chase.course.checks.catalog import find
from chase.course.checks.checking import check
from chase.course.checks.exercise import Exercise
from chase.course.publishing.cells import statements_run, statements_saved
from chase.course.publishing.choosing import as_module, chosen
from chase.course.publishing.errors import PublishError
from chase.course.statements import Statement, statements_of
from chase.saving import user_path, write_whole

STAMP = "# Written from a notebook ({:08x}). Once you have edited it, it is never replaced.\n"


class Excerpt(NamedTuple):
    """What a function or a class of a notebook needs, in a form that asks no check to choose."""

    statements: list[Statement]
    files: dict[str, str]  # a module for each answer from an earlier lesson
    unfinished: list[Exercise]  # this notebook's exercises that it rests on, still to be done


def save_module(thing: Any, path: str) -> None:
    """Write a notebook's function or class to a .py file, with all that it needs."""
    notebook, target = vars(sys.modules["__main__"]), user_path(path)
    if not (inspect.isfunction(thing) or inspect.isclass(thing)) or "_ih" not in notebook:
        raise PublishError("save_module needs a function or a class of a notebook, with no ().")
    if target.suffix != ".py" or not target.stem.isidentifier():
        raise PublishError(f"{target.name} could not be imported. Give it a name like my_game.py.")
    taken = excerpt(statements_run(notebook), name_in(notebook, thing), notebook)
    for name, text in {target.name: as_module(taken.statements), **taken.files}.items():
        file = target.with_name(name)
        if file.exists() and not _is_as_written(file):
            print(f"Kept {name} as it is, since it holds work of yours.")
        else:
            write_whole(file, STAMP.format(zlib.crc32(text.encode())) + text)
            sys.modules.pop(file.stem, None)  # so that the next import reads it
            print(f"Wrote {name}.")


def name_in(notebook: Mapping[str, Any], thing: Any) -> str:
    """What a function or class is called now, which may not be what its `def` says."""
    for name in (thing.__name__, *(name for name in notebook if not name.startswith("_"))):
        if notebook.get(name) is thing:
            return str(name)
    raise PublishError(
        "that function has no name in the notebook. Write it as `def make_game():` in a cell, "
        "and give make_game in its place."
    )


def excerpt(statements: Sequence[Statement], goal: str, values: Mapping[str, Any]) -> Excerpt:
    """Each `yours_or_model` and `from_my_lesson` gives way to the answer that it handed over."""
    plain: list[Statement] = []
    lent: dict[Statement, tuple[Exercise, str]] = {}  # with the name that the answer was given
    for each in statements:
        match each.node:
            case ast.Assign([ast.Name(name)], value) if loan := loan_in(value):
                exercise, own = find(loan[0]), loan[1]
                if not own and name in values and values[name] is LIVE.get(exercise.id):
                    own = [ast.Name(exercise.name)]
                plain += statements_of(_answer(exercise, name, own, values))
                lent[plain[-1]] = exercise, name
            case _:
                plain.append(each)
    taken = Excerpt(chosen(plain, goal, values), {}, [])
    for each in filter(lent.__contains__, taken.statements):
        exercise, name = lent[each]
        is_model = not exercise.is_private and values.get(name) is exercise.model
        if is_model and not exercise.module.__name__.startswith("chase_lessons."):
            raise PublishError(
                f'the model answer to "{exercise.title}" is its author\'s own, and goes into no '
                f"page or module. Write a `{exercise.name}` that passes its check."
            )
        if each.is_import:
            text = f"{exercise.solution}\n"
            if exercise.id in SAVED:
                saved = excerpt(SAVED[exercise.id], exercise.name, {})
                text = as_module(saved.statements)
                taken.files.update(saved.files)
            elif is_model and _is_set_in(statements, exercise):
                taken.unfinished.append(exercise)
            taken.files[f"{_module_of(exercise)}.py"] = text
        elif is_model or (exercise.is_private and not check(exercise.id, values[name], show=False)):
            taken.unfinished.append(exercise)
    return taken


def untouched(
    statements: Sequence[Statement], taken: Excerpt, values: Mapping[str, Any]
) -> list[Exercise]:
    """The exercises whose starters the game uses directly. A check in the notebook names each."""
    used, found = {name for each in taken.statements for name in each.binds}, []
    for each in statements:
        match each.node:
            case ast.Expr(ast.Call(ast.Name("check"), [ast.Constant(str(id)), ast.Name(name)])):
                with suppress(ValueError):  # a mistyped id
                    if name in used and check(id, values.get(name), show=False).status == "waiting":
                        found.append(find(id))
                    used.discard(name)
    return found


def _is_set_in(statements: Sequence[Statement], exercise: Exercise) -> bool:
    """Whether it is an exercise of this notebook, if only of a sitting that was not run."""
    file = own_notebook()
    saved = statements_saved(file)[0] if file else []
    return any(is_check(each, exercise.id) for each in [*statements, *saved])


def _answer(exercise: Exercise, name: str, own: list[ast.expr], values: Mapping[str, Any]) -> str:
    if not own:
        return f"from {_module_of(exercise)} import {exercise.name} as {name}"
    if not exercise.is_private and values.get(name) is exercise.model:
        return f"{exercise.solution}\n{name} = {exercise.name}"
    return f"{name} = {ast.unparse(own[0])}"


def _module_of(exercise: Exercise) -> str:
    return f"lesson_{exercise.lesson:02}_{exercise.id}"


def _is_as_written(file: Path) -> bool:
    first, _, rest = file.read_text(encoding="utf-8-sig", errors="replace").partition("\n")
    return f"{first}\n" == STAMP.format(zlib.crc32(rest.encode()))
