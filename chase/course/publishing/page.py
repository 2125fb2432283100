"""`publish`: find a game's code, have it tried, and write its page."""

import base64
import inspect
import io
import json
import os
import re
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from html import escape, unescape
from pathlib import Path
from string import Template
from typing import Any

from chase.course.publishing import judging, packing
from chase.course.publishing.cells import CELL_FILE, statements_run
from chase.course.publishing.choosing import as_module, used_later
from chase.course.publishing.errors import MODULE, PublishError, where
from chase.course.publishing.imports import PACKAGE, own_modules
from chase.course.publishing.lending import excerpt, name_in, untouched
from chase.course.publishing.packing import HOLDS, HOME, Source
from chase.course.publishing.runtime import RUNTIME
from chase.course.publishing.trial import Facts, constants
from chase.course.statements import Statement, statements_of
from chase.guard.outdated import outdated
from chase.saving import user_path, write_whole

MAX_BYTES = 3_000_000
MARK = '<script id="game" type="application/json">'
PAGE = PACKAGE / "view" / "page"
NO_BUTTONS = (
    "the game listens for keys, but a phone gets buttons only for those that it names, as in "
    'uses_keys = ["space", "x"].'
)
SCRIPTS = ("../widgets/synth.js", "painter.js", "keys.js", "runtime.js", "page.js")


def publish(game: Callable[[], object] | str | os.PathLike[str], page: str | Path) -> None:
    """Write a game as one web page. `game` is a notebook's `make_game`, or a file that has one."""
    target, notebook = user_path(page), vars(sys.modules["__main__"])
    if target.suffix.lower() not in (".html", ".htm"):
        raise PublishError(f"the page's name has to end in .html, and {target.name} does not.")
    if target.is_file() and MARK.encode() not in target.read_bytes():
        raise PublishError(f"{target} is there already, and is no published game: rename one.")
    played = game if inspect.isfunction(game) else None
    name = played.__code__.co_filename if played else game
    if not isinstance(name, str | os.PathLike):
        raise PublishError("publish needs the function make_game itself, with no () after it.")
    file = user_path(name).resolve()
    is_own_file = os.path.isfile(file) and not CELL_FILE.search(str(file))
    if played and "_ih" in notebook and not is_own_file:
        publish_cells(statements_run(notebook), name_in(notebook, played), notebook, target)
        if old := outdated(played):
            print(f"Note: {old}")
    elif not is_own_file:
        raise PublishError(f"there is no file {name}.")
    elif file.suffix.lower() == ".ipynb":
        _publish_saved(file, target)
    elif file.suffix == ".py":
        _publish(Source(file, file.parent), target, played, {})
    else:
        raise PublishError(f"{file.name} is neither a .py file nor a notebook.")


def publish_cells(
    statements: Sequence[Statement], name: str, values: Mapping[str, Any], target: Path
) -> None:
    """Publish the function of that name. `values` are what running the statements has left."""
    taken = excerpt(statements, name, values)
    if unfinished := dict.fromkeys(
        f'"{each.title}" (`{each.name}`)'
        for each in taken.unfinished + untouched(statements, taken, values)
    ):
        raise PublishError(
            f"the game rests on exercises that are not finished: {', '.join(unfinished)}. Get each "
            "to pass its check and run the cells below it again, or leave it out of the game."
        )
    # With a seed, the cells make the same thing whenever the page is opened: what was tried.
    ending = "__import__('random').seed()" + f"\nmake_game = {name}" * (name != "make_game")
    text = as_module([*taken.statements, *statements_of(ending)], "__import__('random').seed(0)")
    read = {name for each in taken.statements for name in used_later(each)}
    read -= {name for each in taken.statements if each.is_definition for name in each.binds}
    variables = constants({name: values.get(name) for name in read})
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        folder = Path(temporary).resolve()
        _unpack(
            {file: code.encode() for file, code in {MODULE: text, **taken.files}.items()}, folder
        )
        _publish(Source(folder / MODULE, Path().resolve()), target, values[name], variables)


def _publish_saved(notebook: Path, target: Path) -> None:
    command = [sys.executable, "-P", "-X", "utf8", "-m", "chase.course.publishing.saved"]
    run = subprocess.run(
        [*command, notebook, target.absolute()],
        cwd=notebook.parent,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )
    if run.returncode:
        raise PublishError(run.stderr.strip().rpartition("\n")[2] or "the notebook crashed Python.")
    print(run.stdout, end="")


def _publish(
    source: Source, target: Path, played: Callable[[], Any] | None, variables: Facts
) -> None:
    """Try the game in its folder, to see what it reads, and then on just what the page holds."""
    modules, package = own_modules(*source), packing.package_files()
    packing.check_slashes(source, modules)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        scratch = Path(temporary).resolve()
        _unpack(package, scratch)
        for tool in (Path(__file__).with_name(name) for name in ("trial.py", "shelter.py")):
            _unpack({tool.name: tool.read_bytes()}, scratch / "package/chase/course/publishing")
        first = judging.play_apart(source, scratch)
        paths, notes = packing.own_files(source, modules, first, scratch)
        notes += packing.lost_writing(modules, first) + [NO_BUTTONS] * first["hides keys"]
        notes += [f"{where(Path(at), line)}: {words}" for at, line, words in first["warnings"]]
        _unpack(files := packing.placed(source, paths), scratch)
        file = f"{HOME}/{source.file.name}"
        report = judging.play_apart(Source(scratch / file, scratch / HOME), scratch, f". {HOLDS}")
        for path in paths.intersection(packing.files_read(report, scratch)):
            raise PublishError(f"the game reads {path.name} by a path that only your machine has.")
        if played:
            judging.compare(played, variables, report, scratch)
    text = _page(report["seen"][0][1], target.stem, file, packing.zipped(files | package))
    if (size := len(text.encode())) >= MAX_BYTES:
        largest = Path(max(files, key=lambda name: len(files[name]))).name
        raise PublishError(
            f"the page would be {size // 1000} kB, and the limit is {MAX_BYTES // 1000} kB. "
            f"Its largest file is {largest}."
        )
    replaced = _other_game_in(target, files)
    write_whole(target, text)
    names = ", ".join(sorted(Path(os.path.relpath(name, HOME)).as_posix() for name in files))
    print(f"Wrote {target.name}, with {names} in it. Whoever has the page can read those.")
    if replaced:
        print(f'It replaces a different game, or an earlier version of this one: "{replaced}".')
    for note in dict.fromkeys(notes):
        print(f"Note: {note}")


def _unpack(files: Mapping[str, bytes], folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _other_game_in(page: Path, files: Mapping[str, bytes]) -> str:
    """The title of the page that is there already, unless it holds these very files."""
    if not page.is_file():
        return ""
    text = page.read_text(encoding="utf-8", errors="replace")
    with suppress(ValueError, KeyError, zipfile.BadZipFile):
        game = json.loads(text.partition(MARK)[2].partition("</script>")[0])
        old = zipfile.ZipFile(io.BytesIO(base64.b64decode(game["archive"])))
        if files == {name: old.read(name) for name in old.namelist() if name.startswith("game/")}:
            return ""
    title = re.search("<title>(.+?)</title>", text)
    return unescape(title[1]) if title else page.stem


def _page(opening: Facts, name: str, file: str, archive: bytes) -> str:
    title, author = opening["the title"] or name, opening["the author"]
    game = {
        "runtime": RUNTIME,
        "identity": f"{title}\n{author}",  # so a mended game keeps its best score
        "file": file,
        "archive": base64.b64encode(archive).decode("ascii"),
    }
    template, style, *scripts = (
        (PAGE / part).read_text(encoding="utf-8") for part in ("page.html", "page.css", *SCRIPTS)
    )
    return Template(template).substitute(
        title=escape(title),
        byline=escape(author and f"by {author}"),
        instructions=escape(inspect.cleandoc(opening["the instructions"])),
        runtime=RUNTIME,
        game=json.dumps(game).replace("<", r"\u003c"),
        style=style,
        script="\n".join(scripts),
    )
