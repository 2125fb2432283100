"""What a page can import, and which of the student's modules a game needs."""

import ast
import codecs
from collections.abc import Iterator
from pathlib import Path

from chase import bundle
from chase.course.publishing.errors import MODULE, PublishError, where
from chase.course.publishing.runtime import MODULES, PYTHON, too_new

PACKAGE = Path(bundle.__file__).parent
IN_THE_PAGE = [
    *("*.py", "engine/*.py", "maze/*.py", "world/*.py", "replay/*.py", "guard/blame.py"),
    *("trees/*.py", "lookahead/*.py"),
    *("view/*.py", "view/drawing/*.py", "view/page/*.py"),
    *("view/game/__init__.py", "view/game/console.py", "view/game/playhead.py", "view/game/why.py"),
]
NOT_IN_A_BROWSER = {"_thread", "concurrent", "multiprocessing", "socket", "subprocess", "threading"}


def own_modules(game: Path, folder: Path) -> dict[Path, ast.Module]:
    """The game's file and all that it imports from its folder, even inside a function."""
    found: dict[Path, ast.Module] = {}
    for file in (waiting := [game]):
        found[file] = _parsed(file)
        package = () if file.parent == game.parent else file.relative_to(folder).parts[:-1]
        for name, line in _imports(found[file], package):
            files = _files_of(name, game.parent) or _files_of(name, folder)
            waiting += sorted(files.difference(waiting))
            if not files and _is_lacking(name):
                raise PublishError(f"{where(file, line)}: {_why_not(name, file)}")
    return found


def page_lacks(statement: ast.stmt) -> bool:
    """Whether a notebook's statement imports something that no page has."""
    return any(_is_lacking(name) and not _files_of(name, Path()) for name, _ in _imports(statement))


def _is_lacking(name: str) -> bool:
    match name.split("."):
        case ["chase", "view", part, *_]:
            return part not in ("shapes", "drawing")
        case ["chase", *parts]:
            return bool({"course", "guard", "learning"}.intersection(parts[:1]))
    top = name.partition(".")[0]
    return top in NOT_IN_A_BROWSER or top not in MODULES


def _why_not(name: str, file: Path) -> str:
    name = name if name.startswith("chase.") else name.partition(".")[0]
    why = (
        f"the page will not have {name}. A published game can import only most of "
        f"Python {PYTHON}'s own modules, yours, and chase's game and shapes."
    )
    if name in NOT_IN_A_BROWSER:
        why = f"a page cannot use {name}, as it has no threads, sockets or other programs."
    cure = ' If the game itself does without, move the import under `if __name__ == "__main__":`.'
    return why if file.name == MODULE else why + cure


def _parsed(file: Path) -> ast.Module:
    if file.read_bytes().startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise PublishError(f"{file.name} is saved as UTF-16, which Python cannot run. Use UTF-8.")
    try:
        tree = ast.parse(file.read_bytes(), file.name)
    except (SyntaxError, ValueError) as error:
        line, words = getattr(error, "lineno", None), getattr(error, "msg", error)
        place = where(file, line) if line else file.name
        raise PublishError(f"{place}: SyntaxError: {words}") from None
    for line, what in sorted(too_new(tree)):
        raise PublishError(
            f"{where(file, line)}: a page runs on Python {PYTHON}, which does not know {what}."
        )
    return tree


def _imports(tree: ast.AST, package: tuple[str, ...] = ()) -> Iterator[tuple[str, int]]:
    """The full name and the line of each import that the page may come to."""
    for node in reached(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, node.lineno) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            above = package[: len(package) + 1 - node.level] if node.level else ()
            start = [*above, *filter(None, [node.module])]
            yield from ((".".join([*start, alias.name]), node.lineno) for alias in node.names)


def reached(tree: ast.AST) -> Iterator[ast.AST]:
    """The parts of a module that a page may come to, and cannot do without."""
    for node in (waiting := [tree]):
        yield node
        if isinstance(node, ast.If) and ast.unparse(node.test).endswith(
            ("TYPE_CHECKING", "__name__ == '__main__'")
        ):
            waiting += node.orelse
        elif isinstance(node, ast.Try) and any(
            each.type and ast.unparse(each.type) in ("ImportError", "ModuleNotFoundError")
            for each in node.handlers
        ):
            waiting += node.handlers  # the game does without; the trial finds what is its own
        else:
            waiting += ast.iter_child_nodes(node)


def _files_of(name: str, folder: Path) -> set[Path]:
    parts = name.split(".")
    places = [folder.resolve().joinpath(*parts[: end + 1]) for end in range(len(parts))]
    files = [file for at in places for file in (at / "__init__.py", at.parent / f"{at.name}.py")]
    return {file for file in files if file.is_file() and not file.is_relative_to(PACKAGE)}
