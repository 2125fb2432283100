"""Read the code out of a handed-in notebook, however it was saved, and tell its lesson.

Only sources, tags and the stamp are read. Checking the file against the notebook schema would
turn away work over faults in outputs and metadata, which play no part in a mark.
"""

import ast
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any
from warnings import catch_warnings

from chase import bundle
from chase.course.checks.catalog import is_an_addition
from chase.course.checks.exercise import Exercise
from chase_classroom.editions.updating.stamps import SOLVED, Stamp
from chase_classroom.marking.download.unpacking import MAX_BYTES

_CHECKED_ID = r"""\bcheck\(\s*(?:(?:[^()]*,\s*)?id\s*=\s*)?["']([\w-]+)["']"""


@dataclass(frozen=True)
class Notebook:
    cells: dict[int, str]  # the code, by each cell's place among all cells, from 1
    mentions: frozenset[str] = frozenset()  # the exercise ids in its tags and checks
    damage: str = ""
    mistyped: dict[int, str] = field(default_factory=dict)  # cells of code that are Markdown or raw
    tagged: frozenset[int] = frozenset()  # the cells that were handed out for an answer
    excluded: str = ""  # why it earns nothing, whatever is in it
    lesson: int | None = None  # the lesson of the course that its stamp names
    handed: frozenset[str] = frozenset()  # the exercises that it came with, by its stamp
    route: str = ""  # the route that it was cut for, by its stamp

    def defines(self, name: str) -> bool:
        return any(name in names_defined(source) for source in self.cells.values())


def names_defined(source: str) -> set[str]:
    """What a cell seems to define. It need not be valid Python."""
    found = re.findall(r"(?m)^ *(?:def|class) +(\w+)|^(\w+) *(?::.*)?=", source)
    return {definition or assignment for definition, assignment in found}


def is_notebook(path: Path, name: str) -> bool:
    """A browser or a mail program may have added to its ending, or taken that away."""
    if re.search(r"(?i)\.ipynb(\.txt|\.json)?$", name):
        return True
    with path.open("rb") as file:
        return bool(re.match(rb'\W*\{\s*"(cells|nbformat)"\s*:', file.read(100)))


def read(path: Path) -> Notebook:
    """The notebook in a file or, if that is damaged, the cells that are still whole."""
    if path.stat().st_size > MAX_BYTES:
        return Notebook({}, damage=f"is larger than {MAX_BYTES // 10**6} MB")
    data = path.read_bytes()
    text = data.decode(json.detect_encoding(data), errors="replace")
    damage, stamp = "", None
    try:
        whole = json.loads(text, strict=False)
        with suppress(KeyError, TypeError, ValueError, AttributeError):
            stamp = Stamp.from_json(whole["metadata"]["chase"])
        sheets = whole.get("worksheets", [whole])  # before format 4, cells lay in worksheets
        cells = [cell for sheet in sheets for cell in sheet["cells"]]
    except (ValueError, RecursionError, AttributeError, KeyError, TypeError):
        cells = list(_whole_cells(text))
        damage = "is damaged, and only part of it can be read"
        if not cells:
            damage = "is damaged, or is not a notebook" if text.strip() else "is empty"

    code, mentions, mistyped, tagged = {}, set(), {}, set()
    for number, cell in enumerate(cells, 1):
        tags = []
        with suppress(KeyError, TypeError):
            tags = [str(tag) for tag in cell["metadata"]["tags"]]
        mentions |= {tag.partition(":")[2] for tag in tags if re.match("exercise:|check:", tag)}
        if any(tag.startswith("exercise:") for tag in tags):
            tagged.add(number)
        with suppress(AttributeError, TypeError):
            source = "".join(cell.get("source", cell.get("input", "")))
            source = re.sub(r"\r\n?", "\n", source).lstrip("\ufeff")
            if cell.get("cell_type") != "code":
                # One stray key makes a cell Markdown, and a digit also makes it a heading.
                source = re.sub(r"\A#{1,6} (?=(def|class|from|import) |@|\w+ = )", "", source)
                if number not in tagged and not _is_code(source):
                    continue
                mistyped[number] = "raw text" if cell.get("cell_type") == "raw" else "Markdown"
            code[number] = source
            mentions |= set(re.findall(_CHECKED_ID, source))

    name = stamp.lesson if stamp else ""
    excluded = ""
    if SOLVED in text:
        excluded = "is the solved edition, which earns nothing"
    elif name == bundle.PRIMER.stem or not stamp and _are_the_primers(mentions):
        excluded = "is the primer, which is only practice"
    lesson = int(name[:2]) if name[:2].isdecimal() else None
    handed = (
        frozenset(each.exercise for each in stamp.cells if each.exercise) if stamp else frozenset()
    )
    about = frozenset(tagged), excluded, lesson, handed, stamp.route if stamp else ""
    return Notebook(code, frozenset(mentions), damage, mistyped, *about)


def _are_the_primers(ids: set[str]) -> bool:
    return bool(ids) and all(id.startswith("primer_") for id in ids)


def _is_code(text: str) -> bool:
    """Is this text a cell of definitions? Prose that quotes some puts them between fences."""
    if re.search(r"(?m)^(def|class) \w+(\(.*|:\s*)$", text):
        return not re.search(r"(?m)^ *(```|~~~)", text)
    with suppress(SyntaxError, ValueError, RecursionError), catch_warnings(action="ignore"):
        return bool(names_defined(text) and ast.parse(text))
    return False


def _whole_cells(text: str) -> Iterator[Any]:
    for start in re.finditer(r'\{\s*"(?:attachments|cell_type|id)"\s*:', text):
        with suppress(ValueError, RecursionError):
            yield json.JSONDecoder(strict=False).raw_decode(text, start.start())[0]


@cache
def lesson_cells(lesson: int) -> list[str]:
    """The code of a lesson as it is handed out."""
    paths = bundle.NOTEBOOKS.glob(f"{lesson:02}_*.ipynb")
    return [code for path in paths for code in read(path).cells.values()]


def lessons_of(notebook: Notebook, file_name: str, exercises: Sequence[Exercise]) -> set[int]:
    """The lesson that its stamp names and any other that is mostly there, as files get renamed.

    Copies from before there were stamps go by their exercises. A few pasted cells do not count.
    """
    found = [each for each in exercises if each.id in notebook.mentions]
    is_own = notebook.mentions and any("load_exercises(" in c for c in notebook.cells.values())
    if notebook.excluded or is_own and not found:  # it may share a name with one of ours
        return set()
    if not found and notebook.lesson is not None:
        return {notebook.lesson}
    found = found or [each for each in exercises if notebook.defines(each.name)]
    if not found:
        return {int(path.stem[:2]) for path in bundle.lessons() if path.stem in file_name}
    usual = [each for each in exercises if not is_an_addition(each)]
    sizes, counts = (Counter(each.lesson for each in group) for group in (usual, found))
    main = max(counts, key=lambda lesson: (lesson == notebook.lesson, counts[lesson], lesson))
    return {main} | {lesson for lesson in counts if counts[lesson] > max(1, sizes[lesson] / 2)}
