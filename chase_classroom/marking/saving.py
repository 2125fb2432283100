"""Write the marks: the spreadsheets, and the pages beside them."""

import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from chase.saving import rename_over, write_whole
from chase_classroom.marking import pages
from chase_classroom.marking.classroom import Marks
from chase_classroom.marking.download.handins import MarkingError
from chase_classroom.marking.gradebook import points, tables
from chase_classroom.marking.gradebook.book import TOTAL, Book
from chase_classroom.marking.gradebook.likeness import Alike

COLUMNS = ["student", "lesson", "exercise", "passed", "reason"]
MAX_REASON = 600


def beside(sheet: Path) -> tuple[Path, Path]:
    """Where the class summary and the folder of feedback pages go."""
    return sheet.with_name(f"{sheet.stem}-summary.html"), sheet.with_name(f"{sheet.stem}-feedback")


def gradebook_beside(sheet: Path) -> Path:
    return sheet.with_name(f"{sheet.stem}-gradebook.csv")


def check_destination(sheet: Path, handed_in: Path, roster: Path | None) -> None:
    """Refuse now what would fail, or do harm, once the marking is done."""
    if sheet.suffix != ".csv":
        raise MarkingError(f"--out names the spreadsheet, so it should end in .csv: {sheet}")
    if handed_in.resolve() in sheet.resolve().parent.parents:
        raise MarkingError(f"{sheet} would lie among a student's files; choose another place")
    gradebook = gradebook_beside(sheet)
    if roster and gradebook.exists() and gradebook.samefile(roster):
        raise MarkingError(f"the results would replace {roster}; choose another --out")
    for path, ours in [
        (sheet, ",".join(COLUMNS)),
        (gradebook, rf".*Lesson \d+.*\W{TOTAL}.*"),
        (points.record_beside(gradebook), ",".join(points.HEADINGS)),
    ]:
        if path.exists():
            with path.open("r+", encoding="utf-8-sig", errors="replace") as file:  # fails if locked
                headings = file.readline(100_000).strip()
            if headings and not re.fullmatch(ours, headings):
                raise MarkingError(f"{path} holds something else than marks; choose another --out")
    summary, folder = beside(sheet)
    if summary.is_dir() or (folder.exists() and not folder.is_dir()):
        taken = summary if summary.is_dir() else folder
        raise MarkingError(f"{taken} is in the way of the results; choose another --out")
    for place in [sheet.parent, folder] if folder.exists() else [sheet.parent]:
        try:
            place.mkdir(parents=True, exist_ok=True)
            with _drafts(place) as drafts:
                write_whole(Path(drafts, summary.name), "Is there room?")
        except OSError as error:
            problem = f"cannot write in {place} ({error.strerror})"
            raise MarkingError(f"{problem}; choose another --out") from None


def save(marks: Marks, book: Book, alike: Sequence[Alike], sheet: Path) -> None:
    """Replace all the results of an earlier run or, after a full disk or Ctrl+C, none of them."""
    summary, folder = beside(sheet)
    links: dict[str, Path] = {}
    with _drafts(sheet.parent) as drafts:
        ready: dict[Path, Path] = {}

        def draft(path: Path, text: str) -> None:
            ready[path] = Path(drafts, str(len(ready)))
            write_whole(ready[path], text.encode("utf-8", errors="replace"))

        for report in marks.reports:
            name = _file_name(report.student, {link.name.lower() for link in links.values()})
            links[report.student] = Path(folder.name, name)
            draft(folder / name, pages.feedback(report, marks))
        draft(summary, pages.summary(marks, book, alike, links))
        draft(points.record_beside(gradebook_beside(sheet)), book.scale.text())
        draft(gradebook_beside(sheet), book.text())
        draft(sheet, _table(marks))
        stale = [page for page in folder.glob("*.html") if pages.is_feedback(page)]
        try:
            _put_in_place(ready, stale, folder)
        except KeyboardInterrupt:  # too late to go back
            _put_in_place(ready, stale, folder)
            raise


def _drafts(place: Path) -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix=".chase-", dir=place, ignore_cleanup_errors=True)


def _put_in_place(ready: dict[Path, Path], stale: list[Path], folder: Path) -> None:
    """The sheets go first, since they are what a spreadsheet program may have locked."""
    for path, draft in reversed(ready.items()):
        if draft.exists():
            while stale and path.parent == folder:
                stale[-1].unlink(missing_ok=True)
                stale.pop()
            path.parent.mkdir(exist_ok=True)
            rename_over(draft, path.resolve())


def _table(marks: Marks) -> str:
    rows = [COLUMNS]
    for report in marks.reports:
        for exercise in marks.exercises:
            result = report.results[exercise.id]
            reason = "" if result else " ".join(result.message.split())
            reason = reason if len(reason) <= MAX_REASON else reason[: MAX_REASON - 1] + "…"
            passed = str(int(result.passed))
            rows.append([report.student, f"{exercise.lesson:02}", exercise.id, passed, reason])
    return tables.written(rows)


def _file_name(student: str, taken: set[str]) -> str:
    stem = re.sub(r"[^\w-]+", "_", student).strip("_-")[:50] or "student"
    stem += "_" * bool(re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", stem))  # Windows' own
    name, count = f"{stem}.html", 1
    while name.lower() in taken:
        count += 1
        name = f"{stem}-{count}.html"
    return name
