"""Which files go into a page: the simulation, and those of the student's that the game reads."""

import ast
import glob
import io
import os
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import chdir
from pathlib import Path
from typing import Any, NamedTuple

from chase import bundle
from chase.course.publishing.errors import PublishError, where
from chase.course.publishing.imports import IN_THE_PAGE, PACKAGE, reached
from chase.course.publishing.trial import words_of
from chase.engine import media
from chase.errors import MazeError, MediaError
from chase.maze import Maze

HOLDS = (
    "A page holds only your .py files, and the mazes, pictures, sounds and .txt files that it reads"
)
CANNOT_KEEP = (
    "and a page cannot keep it: it is gone when the page is closed. The page keeps the best "
    "`score` by itself."
)
HOME = "game/_/_/_"  # deep enough for a maze that is read from `../`
BLANK = "\0"  # stands for a part of a name that is worked out as the game runs
DATA_SUFFIXES = (".txt", ".lay", ".map", ".maze", *media.SUFFIXES)

Modules = Mapping[Path, ast.Module]


class Source(NamedTuple):
    """A game's module, and the folder that it is run in. For a notebook's, the two are apart."""

    file: Path
    folder: Path

    def holds(self, path: Path) -> bool:
        """Whether a file is the student's. Python itself may be installed in their folder."""
        inside = path.is_relative_to(self.folder) or path.parent == self.file.parent
        return inside and not path.is_relative_to(Path(os.__file__).parent)

    def relative(self, path: Path) -> Path:
        beside = path.parent == self.file.parent
        try:
            return Path(path.name if beside else os.path.relpath(path, self.folder))
        except ValueError:  # on Windows, there is no way from one drive to another
            raise _too_far(path) from None


def package_files() -> dict[str, bytes]:
    code = (path for pattern in IN_THE_PAGE for path in PACKAGE.glob(pattern))
    names = {path: path.relative_to(PACKAGE) for path in code}
    for path in bundle.MAZES.rglob("*.txt"):
        names[path] = "bundled/mazes" / path.relative_to(bundle.MAZES)
    return {f"package/chase/{name.as_posix()}": path.read_bytes() for path, name in names.items()}


def own_files(
    source: Source, modules: Modules, trial: Mapping[str, Any], scratch: Path
) -> tuple[set[Path], list[str]]:
    """The modules, what the trial read, and what the code names; and notes of any other."""
    files, notes, read = set(modules), [], files_read(trial, scratch)
    for path in sorted(set(read) - files):
        is_maze, suffix = _was_a_maze(path, trial["mazes"]), path.suffix.lower()
        if is_maze is False:
            notes.append(f"{path.name} is left out, as it could not be read as a maze.")
        elif is_maze or suffix in DATA_SUFFIXES or (suffix == ".py" and source.holds(path)):
            files.add(path)
        elif source.holds(path):
            raise PublishError(f"the game reads {path.name}. {HOLDS}: put its data in one.")
    files.update(_media_named(source, modules))
    known = {*files, *read, *map(Path, trial["written"])}
    for path, place in _named(source, modules, {path.parent for path in files}):
        if path not in known and _is_a_maze(path):
            files.add(path)
        elif path not in known:
            notes.append(
                f"{place}: {path.name} is not in the page, so the game cannot read it there. "
                f"{HOLDS} in its first 30 seconds."
            )
    return files, notes


def _media_named(source: Source, modules: Modules) -> Iterator[Path]:
    """The file of each `Picture` and `Sound`. One for the winner is made after the trial ends."""
    for place, name, call in _calls(modules):
        read = {"Picture": media.read_png, "Sound": media.read_sound}.get(name)
        given = [_text(part) for each in call.args[:1] for part in getattr(each, "elts", [each])]
        for text in given:
            if read and media.is_file_name(text) and BLANK not in text:
                try:
                    with chdir(source.folder):
                        read(text)
                except MediaError as error:
                    raise PublishError(f"{place}: {error}") from None
                yield Path(os.path.abspath(source.folder / text))


def _calls(modules: Modules) -> Iterator[tuple[str, str, ast.Call]]:
    """Each call that a page may make, with its place and the last name of what is called."""
    for file, tree in modules.items():
        for node in reached(tree):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name | ast.Attribute):
                name = node.func.id if isinstance(node.func, ast.Name) else node.func.attr
                yield where(file, node.lineno), name, node


def _named(source: Source, modules: Modules, folders: set[Path]) -> Iterator[tuple[Path, str]]:
    """The files that the code names, and where. It may read one later than the trial lasts."""
    texts = list(_texts(modules))
    folders |= {source.folder / text for text, *_ in texts if _is_subfolder(text, source)}
    for text, file, line in texts:
        if re.search(r"\w\w", text) and not os.path.isabs(text):  # or it could match any file
            pattern = re.sub(f"{BLANK}+", "*", glob.escape(text))
            for folder in sorted({source.folder, *folders}):
                for match in sorted(glob.glob(pattern, root_dir=folder)):
                    if os.path.isfile(folder / match):
                        yield Path(os.path.abspath(folder / match)), where(file, line)


def lost_writing(modules: Modules, trial: Mapping[str, Any]) -> list[str]:
    """Notes on the lines that write a file, or else on what the trial saw written."""
    writing = (place for place, name, call in _calls(modules) if _writes(name, call))
    places = [f"{place}: the game writes a file" for place in writing]
    seen = [f"the game writes {Path(path).name}" for path in sorted(trial["written"])]
    return [f"{place}, {CANNOT_KEEP}" for place in places or seen]


def _writes(name: str, call: ast.Call) -> bool:
    given = [*call.args, *(each.value for each in call.keywords if each.arg == "mode")]
    has_mode = any(re.fullmatch(r"[wax][bt+]*|r[bt]?\+b?", _text(each)) for each in given)
    return name in ("write_text", "write_bytes") or (name == "open" and has_mode)


def files_read(trial: Mapping[str, Any], scratch: Path) -> list[Path]:
    paths = {path for path in map(Path, trial["read"]) if not path.is_relative_to(scratch)}
    return sorted(path for path in paths if path.suffix != ".pyc" and os.path.isfile(path))


def _was_a_maze(path: Path, tried: Mapping[str, bool]) -> bool | None:
    """None if the game did not try it as one. A diary that lay among the mazes gives False."""
    try:
        return tried.get(words_of(path.read_text("utf-8")))
    except UnicodeDecodeError:
        return False if path.suffix.lower() == ".txt" else None


def _is_a_maze(path: Path) -> bool:
    try:
        return Maze.load(path).player_start is not None
    except MazeError:
        return False


def _texts(modules: Modules) -> Iterator[tuple[str, Path, int]]:
    """Each text in the code. A piece of a longer one is none by itself."""
    for file, tree in modules.items():
        for node in (waiting := list[ast.AST]([tree])):
            if isinstance(node, ast.expr) and _text(node).strip(BLANK):
                yield _text(node), file, node.lineno
            else:
                waiting += ast.iter_child_nodes(node)


def _text(node: ast.AST) -> str:
    match node:
        case ast.Constant(str(text)):
            return re.sub(r"%\d*[dis]|\{.*?\}", BLANK, text)
        case ast.JoinedStr(parts):
            return "".join(map(_text, parts))
        case ast.BinOp(left, ast.Add(), right):
            return _text(left) + _text(right)
    return BLANK


def check_slashes(source: Source, modules: Modules) -> None:
    """A path with backslashes would pass its trial on Windows, and then fail in the page."""
    for text, file, line in _texts(modules):
        mended = text.replace("\\", "/")
        if mended != text and _is_subfolder(os.path.dirname(mended), source):
            raise PublishError(
                f"{where(file, line)}: a page knows no backslash in a path. "
                f'Write "{mended.replace(BLANK, "...")}", which works on Windows too.'
            )


def _is_subfolder(name: str, source: Source) -> bool:
    is_relative = bool(name.strip("/. ")) and not os.path.isabs(name)
    return is_relative and os.path.isdir(source.folder / name)


def placed(source: Source, files: Iterable[Path]) -> dict[str, bytes]:
    """Files by their names in the page, where no path of this machine may appear."""
    private = {str(path) for path in (source.folder, Path.home()) if len(path.parts) > 1}
    forms = {form for path in private for form in (path, repr(path)[1:-1], Path(path).as_posix())}
    a_path = rb"(?<![\w.])(%b)(?![\w.-])" % b"|".join(re.escape(f.encode()) for f in forms)
    contents = {}
    for path in sorted(files):
        name = Path(os.path.normpath(HOME / source.relative(path)))
        contents[name.as_posix()] = data = path.read_bytes()
        if found := re.search(a_path, data):
            line = data[: found.start()].count(b"\n") + 1
            raise PublishError(
                f"{where(path, line)}: that path is only on your machine. Take it out, or "
                f'give it from the game\'s folder, as in "mazes/mine.txt".'
            )
        if name.parts[0] != "game":
            raise _too_far(path)
    return contents


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED, 9)
    return data.getvalue()


def _too_far(path: Path) -> PublishError:
    return PublishError(f"the game reads {path.name} from far away; put it by the game.")
