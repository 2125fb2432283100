"""List every file of a download, also those in archives. Nothing here writes to the download."""

import errno
import re
import shutil
import tarfile
import tempfile
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

MAX_BYTES = 100_000_000  # of one file, and of all the files beside a notebook
MAX_UNPACKED = 1_000_000_000  # of an archive in the download, with the archives inside it
MAX_NESTING = 5
ARCHIVE = re.compile(r"(?i)\.(zip|tar|tar\.gz|tgz)$")
CLUTTER = "is hidden, or was made by a tool"
MACHINE_FAULTS = {errno.EMFILE, errno.ENFILE, errno.ENOSPC, errno.EDQUOT, errno.ENOMEM, errno.EIO}
_TOOLS = {"__MACOSX", "__pycache__", "site-packages", "node_modules", "Thumbs.db", "desktop.ini"}


@dataclass(frozen=True)
class Found:
    path: Path
    where: PurePosixPath  # in the download, with an archive as a folder: `ada/all.zip/a.ipynb`
    problem: str = ""  # why it cannot be used


def files_in(download: Path, scratch: Path) -> list[Found]:
    """All that lies in a folder or an archive. Archives are unpacked into `scratch`."""
    if download.is_dir():
        return list(_walk(download, PurePosixPath(), scratch, {download.resolve()}))
    return list(_Unpacker(scratch, room=float("inf")).unpack(Found(download, PurePosixPath())))


def _walk(folder: Path, at: PurePosixPath, scratch: Path, above: set[Path]) -> Iterator[Found]:
    for path in sorted(folder.iterdir()):
        where = at.joinpath(*_parts(path.name))
        if _is_clutter(path.name) or _is_earlier_result(path):
            yield Found(path, where, CLUTTER)
        elif path.is_dir() and path.resolve() not in above:
            inside = list(_walk(path, where, scratch, above | {path.resolve()}))
            yield from inside or [Found(path, where, "is an empty folder")]
        elif not path.is_file():
            yield Found(path, where, "is a link that leads to no file")
        elif ARCHIVE.search(path.name):
            yield from _Unpacker(scratch).unpack(Found(path, where))
        else:
            yield Found(path, where)


@dataclass
class _Unpacker:
    scratch: Path
    room: float = MAX_UNPACKED

    def unpack(self, archive: Found, nesting: int = 1) -> list[Found]:
        archive.path.open("rb").close()  # no right to read it is no fault of the student's
        found: list[Found] = []
        seen: Counter[PurePosixPath] = Counter()
        try:
            for name, size, opener in _members(archive.path):
                parts = _parts(name)
                hidden = [place for place, part in enumerate(parts, 1) if _is_clutter(part)]
                where = archive.where.joinpath(*parts[: min(hidden, default=None)])
                seen[where] += 1
                if hidden:
                    found += [Found(archive.path, where, CLUTTER)] * (seen[where] == 1)
                elif parts and name.endswith(("/", "\\")):
                    found.append(Found(self.scratch, where, "is an empty folder"))
                elif parts:
                    if seen[where] > 1:  # an archive can hold one name twice
                        where = where.with_stem(f"{where.stem} ({seen[where] - 1})")
                    found += self._extract(where, size, opener, nesting)
        except Exception as error:
            found.append(_unreadable(archive, error))
        parents = {parent for file in found for parent in file.where.parents}
        found = [file for file in found if not (file.where in parents and file.path.is_dir())]
        return sorted(found, key=lambda file: file.where) or [_unreadable(archive, "it is empty")]

    def _extract(self, where: PurePosixPath, size: int, opener: Any, nesting: int) -> list[Found]:
        # The name in the archive never reaches the disk, so `..` or `A` beside `a` does no harm.
        file = Found(Path(tempfile.mkdtemp(dir=self.scratch), "file"), where)
        is_archive = ARCHIVE.search(where.name)
        if size > min(self.room, MAX_UNPACKED if is_archive else MAX_BYTES):
            return [_unreadable(file, "it is too large")]
        if is_archive and nesting == MAX_NESTING:
            return [_unreadable(file, f"it lies inside {nesting} archives")]
        self.room -= max(size, 10_000)
        try:
            with opener() as source, file.path.open("wb") as target:
                shutil.copyfileobj(source, target)
        except Exception as error:  # each kind of compression has errors of its own
            return [_unreadable(file, "it has a password" if "password" in str(error) else error)]
        if not is_archive:
            return [file]
        inner = self if self.room <= MAX_UNPACKED else _Unpacker(self.scratch)
        return inner.unpack(file, nesting + 1)


def _members(path: Path) -> Iterator[tuple[str, int, Callable[[], Any]]]:
    """Each name in an archive, its size, and how to open it. A folder's name ends in a slash."""
    if not zipfile.is_zipfile(path) and tarfile.is_tarfile(path):
        with tarfile.open(path) as tar:
            for item in tar:
                yield item.name + "/" * item.isdir(), item.size, partial(tar.extractfile, item)
        return
    with zipfile.ZipFile(path) as archive:
        # Small files first, so that a video cannot crowd out a notebook.
        for member in sorted(archive.infolist(), key=lambda member: member.file_size):
            name = member.filename
            with suppress(UnicodeError):  # a Mac writes UTF-8 and does not say so
                name = name.encode("cp437").decode("utf-8")
            yield name, member.file_size, partial(archive.open, member)


def _unreadable(file: Found, cause: Exception | str) -> Found:
    if isinstance(cause, OSError) and cause.errno in MACHINE_FAULTS:
        raise cause
    return Found(file.path, file.where, f"cannot be unpacked: {cause}")


def _parts(name: str) -> list[str]:
    """Windows puts backslashes between folders, and macOS stores accents apart."""
    parts = re.split(r"[/\\]", unicodedata.normalize("NFC", name))
    return [part for part in parts if not re.fullmatch(r"\.{0,2}|[A-Za-z]:", part)]


def _is_clutter(name: str) -> bool:
    return name.startswith(".") or name in _TOOLS


def _is_earlier_result(path: Path) -> bool:
    match = re.fullmatch(
        r"(.+?)(-gradebook\.csv|-scale\.csv|\.csv|-summary\.html|-feedback)", path.name
    )
    if match is None:
        return False
    beside = {each.name.removeprefix(match[1]) for each in path.parent.iterdir()}
    return len(beside & {".csv", "-summary.html", "-feedback"}) > 1
