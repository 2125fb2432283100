"""Keep an instructor's file out of the folders in which a student's code runs."""

import os
import sys
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import chdir
from pathlib import Path

from chase.course.checks import catalog
from chase_classroom.marking.download import names
from chase_classroom.marking.download.handins import File, MarkingError


def load_in_place(file: Path) -> list[str]:
    """Load a file with the modules and data beside it, and leave no way to import those."""
    before = set(sys.modules)
    sys.path.append(str(file.parent))
    try:
        with chdir(file.parent):
            return catalog.load_exercises(file)
    finally:
        sys.path.pop()
        for name in sys.modules.keys() - before:
            source = Path(getattr(sys.modules[name], "__file__", None) or "")
            if source.parent == file.parent and source != file:
                del sys.modules[name]


def is_copy(file: File, private: Sequence[Path]) -> bool:
    """Does a handed-in file have the name of one of the instructor's, or its text?"""
    if file.problem or file.notebook or not private:
        return False
    called = names.spellings(file.name.name, file.where.name)
    if any(name.casefold() == path.name.casefold() for name in called for path in private):
        return True
    size = file.path.stat().st_size
    near = [path for path in private if size < 3 * path.stat().st_size]
    return any(_words(file.path) == _words(path) for path in near)


def blank_unpacked(found: Iterable[File], private: Sequence[Path], scratch: Path) -> None:
    """Empty each copy that we have unpacked from an archive. The download is left as it is."""
    for file in found:
        if file.path.is_relative_to(scratch) and is_copy(file, private):
            file.path.write_bytes(b"")


def _words(path: Path) -> list[bytes]:
    return path.read_bytes().removeprefix(b"\xef\xbb\xbf").split()


def scratch_place(private: Sequence[Path]) -> Path:
    """A folder for temporary files, with none of the instructor's in it or in one above it."""
    usual = Path(tempfile.gettempdir())
    others = [Path("/var/tmp"), Path("/tmp"), Path(os.environ.get("SYSTEMROOT", "/"), "Temp")]
    for place in (usual, *others):
        is_below = any(place.resolve().is_relative_to(path.parent) for path in private)
        if not is_below and os.access(place, os.W_OK):
            return place
    raise MarkingError(f"students' code runs in {usual}, so give --exercises a folder of its own")


def scratch_folder(private: Sequence[Path]) -> tempfile.TemporaryDirectory[str]:
    place = scratch_place(private)
    return tempfile.TemporaryDirectory(prefix="chase-", dir=place, ignore_cleanup_errors=True)
