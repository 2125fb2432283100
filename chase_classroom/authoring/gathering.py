"""Find the files beside a notebook that it needs, and those that they need in turn."""

import ast
import posixpath
import warnings
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath, PureWindowsPath
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup, ParserRejectedMarkup
from nbconvert.filters.markdown_mistune import markdown2html_mistune
from nbformat import NotebookNode

from chase.course.statements import names_in
from chase_classroom.authoring.loading import code_in, code_of
from chase_classroom.authoring.refusal import Refusal

LINKS = ("href", "src", "poster", "data")  # the attributes of a tag that name a file
HOME = PurePosixPath()  # the notebook's folder, which every name here starts from


def files_needed(notebook: NotebookNode, folder: Path, but: Collection[str]) -> dict[str, bytes]:
    """The content of each, by its path from `folder`. Those in `but` are not even read."""
    files: dict[str, bytes] = {}
    waiting = [name for cell in notebook.cells for name in _named_by_cell(cell)]
    while waiting:
        name = _file_called(waiting.pop(), folder)
        if name and name not in files and name not in but:
            files[name] = (folder / name).read_bytes()
            waiting += _named_by_file(PurePosixPath(name), files[name])
    return files


def _file_called(name: str, folder: Path) -> str | None:
    """Its plainest name, if it is a file within the folder, and no notebook."""
    path = PureWindowsPath(name)
    name = posixpath.normpath(path.as_posix())
    if path.anchor or name.startswith("../") or path.suffix == ".ipynb":
        return None
    with suppress(OSError, ValueError):  # not every text can be a file's name
        return name if (folder / name).is_file() else None
    return None


def _named_by_cell(cell: NotebookNode) -> Iterable[str]:
    if cell.cell_type == "markdown":
        return _links(_rendered(cell.source), HOME)
    return _named_by_code(code_of(cell), HOME)


def _named_by_file(path: PurePosixPath, content: bytes) -> Iterable[str]:
    match path.suffix.lower():
        case ".py":
            return _named_by_code(code_in(content), path.parent)
        case ".md":
            try:
                return _links(_rendered(content.decode("utf-8-sig")), path.parent)
            except UnicodeDecodeError:
                raise Refusal(f"the links in {path} cannot be read; save it as UTF-8") from None
        case ".html" | ".htm":
            return _links(content, path.parent)
    return ()


def _named_by_code(code: ast.Module, here: PurePosixPath) -> Iterator[str]:
    for node in ast.walk(code):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield from (node.value, str(here / node.value))  # the latter goes with `__file__`
            yield from _links(node.value, HOME) if "<" in node.value else ()
        elif isinstance(node, ast.Import):
            for alias in node.names:
                yield from _modules(HOME, alias.name)
        elif isinstance(node, ast.ImportFrom):
            start = here.joinpath(*[".."] * (node.level - 1)) if node.level else HOME
            for alias in node.names:  # which may be a module itself
                yield from _modules(start, f"{node.module or ''}.{alias.name}")
        elif isinstance(node, ast.Assign) and here != HOME and "__all__" in names_in(node)[0]:
            for each in ast.walk(node.value):  # what `from package import *` imports
                yield from _modules(here, str(each.value)) if isinstance(each, ast.Constant) else ()


def _modules(folder: PurePosixPath, dotted: str) -> Iterator[str]:
    """Each file that importing this might run."""
    for part in filter(None, dotted.split(".")):
        folder /= part
        yield from (f"{folder}.py", f"{folder}/__init__.py")


def _rendered(markdown: str) -> str:
    """A picture that is attached to its cell is no file, and the renderer would ask for it."""
    return markdown2html_mistune(markdown.replace("attachment:", "data:"))


def _links(html: str | bytes, here: PurePosixPath) -> Iterator[str]:
    tags = []
    with suppress(ParserRejectedMarkup), warnings.catch_warnings(action="ignore"):
        tags = list(BeautifulSoup(html, "html.parser").find_all())  # it may be no HTML at all
    for tag in tags:
        for link in filter(None, map(tag.get, LINKS)):
            with suppress(ValueError):  # it is no address
                address = urlsplit(str(link).strip())
                if not address.scheme and not address.netloc:
                    yield str(here / unquote(address.path))
