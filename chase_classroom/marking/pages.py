"""The feedback page of a student and the summary of a class, each one HTML file by itself."""

import base64
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from pathlib import Path
from urllib.parse import quote

from chase.course.checks.exercise import Exercise
from chase.course.checks.notes import GREEN, GREY, ORANGE, panel, prose, verbatim
from chase.course.checks.result import Result
from chase_classroom.marking.classroom import Marks, Report
from chase_classroom.marking.download.unpacking import CLUTTER
from chase_classroom.marking.gradebook.book import Book, earned
from chase_classroom.marking.gradebook.likeness import Alike
from chase_classroom.marking.gradebook.points import worth
from chase_classroom.marking.gradebook.tables import figure
from chase_classroom.marking.listing import counted
from chase_classroom.marking.private.verdicts import for_student, is_instructors

MISTAKES_SHOWN = 12
_SIGNS = {"passed": ("✓", GREEN), "failed": ("✗", ORANGE), "waiting": ("–", GREY)}
_STYLE = f"""
:root {{ color-scheme: light dark }}
body {{ font: 16px/1.5 system-ui, sans-serif; max-width: 56em; margin: 2em auto; padding: 0 1em }}
section {{ margin: 1em 0; break-inside: avoid }}
p {{ margin: 0.3em 0; white-space: pre-line; overflow-wrap: anywhere }}
pre {{ white-space: pre-wrap; overflow-wrap: anywhere }}
code {{ background: #8882; padding: 0 0.2em; border-radius: 3px }}
img {{ display: block; max-width: 100%; max-height: 290px; margin: 0.5em 0 }}
small {{ opacity: 0.75 }}
table {{ border-collapse: collapse; display: block; overflow-x: auto }}
th, td {{ text-align: left; padding: 0.2em 1em 0.2em 0; border-bottom: 1px solid #8884 }}
meter {{ width: 8em; accent-color: {GREEN} }}
"""


def feedback(report: Report, marks: Marks) -> str:
    passed, points = _score(_counted(report, marks.exercises)), _points(report, marks)
    parts = [f"<p>You passed <b>{passed}</b> exercises, for <b>{points}</b> points.</p>"]
    if any(exercise.optional for exercise in marks.exercises):
        parts.append("<p>Optional exercises are marked too, but are in no total.</p>")
    for lesson, exercises in _by_lesson(marks).items():
        results = [report.results[exercise.id] for exercise in exercises]
        parts.append(f"<h2>Lesson {lesson:02}: {_score(_counted(report, exercises))}</h2>")
        if all(r.status == "missing" and r.summary == results[0].summary for r in results):
            parts.append(panel(GREY, f"<p>{prose(results[0].summary)}</p>"))
        else:
            parts += [
                _verdict(each, for_student(report.results[each.id]), marks.seed)
                for each in exercises
            ]
    if report.notes:
        parts.append("<h2>About your files</h2><p>These cost a mark only where it says so above.")
        parts += ["</p><ul>", *(f"<li>{prose(note)}</li>" for note in report.notes[:50]), "</ul>"]
    return _page(f"Feedback for {report.student}", parts)


def is_feedback(path: Path) -> bool:
    """Is this a page that `feedback` made, and not a file of the instructor's?"""
    return path.is_file() and b"<title>Feedback for " in path.read_bytes()[:300]


def _verdict(exercise: Exercise, result: Result, seed: int) -> str:
    sign, colour = _SIGNS.get(result.status, _SIGNS["waiting"])
    title = f"<b>{sign} {prose(exercise.title)}</b> <small>{_weight(exercise)}</small>"
    parts = [f"{title}<p>{prose(result.summary)}</p>"]
    if result.where:
        parts.append(verbatim(result.where))
    if result.diagnosis:
        parts.append(f"<p>{prose(result.diagnosis)}</p>")
    if result.printed:
        parts.append(f"<p>In this case your code printed:</p>{verbatim(result.printed)}")
    parts.append(_picture(result))
    if result.status == "failed" and not is_instructors(exercise):  # whose cases are not theirs
        again = f'`check("{exercise.id}", {exercise.name}, seed={seed})`'
        parts.append(f"<p><small>To try the same cases again: {prose(again)}</small></p>")
    return f"<section>{panel(colour, ''.join(parts))}</section>"


def summary(marks: Marks, book: Book, alike: Sequence[Alike], links: Mapping[str, Path]) -> str:
    everything = [result for report in marks.reports for result in report.results.values()]
    parts = [
        f"<p>Students: {len(marks.reports)}. Answers passed: {_score(everything)}. "
        f"The cases came from <code>--seed {marks.seed}</code>. {book.worth()}</p>",
        *(f"<section>{panel(ORANGE, prose(warning))}</section>" for warning in marks.warnings),
        "<h2>Exercises</h2>",
        _table(
            ["Lesson", "Exercise", "Worth", "Passed", "", "Failed", "No answer"],
            (_exercise_row(exercise, marks) for exercise in marks.exercises),
        ),
        "<h2>The commonest mistakes</h2>",
        *(_mistakes(marks) or ["<p>No answer failed.</p>"]),
        "<h2>Students</h2>",
    ]
    lessons, rows, noted = _by_lesson(marks), [], []
    for report in marks.reports:
        link = f'<a href="{quote(links[report.student].as_posix())}">{escape(report.student)}</a>'
        signs = ["".join(_sign(each, report) for each in group) for group in lessons.values()]
        notes = "<br>".join([*map(escape, report.remarks), *map(prose, report.notes[:3])])
        rows.append(
            [link, _score(_counted(report, marks.exercises)), _points(report, marks), *signs]
        )
        noted += [[link, f"<small>{notes}</small>"]] * bool(notes)
    parts.append(_table(["Student", "Passed", "Points", *(f"{n:02}" for n in lessons)], rows))
    parts += ["<h2>Notes</h2>", _table(["Student", "About their files"], noted)] * bool(noted)
    return _page("Class summary", parts + _alike(alike, marks) + _unmarked(marks))


def _alike(found: Sequence[Alike], marks: Marks) -> list[str]:
    results = {report.student: report.results for report in marks.reports}
    rows = []
    for exercise, students, is_model in found:
        fails = not any(results[student][exercise.id] for student in students)
        like = "the model answer" if is_model else "each other" + ", and wrong" * fails
        title = f"{prose(exercise.title)} <small>{escape(exercise.id)}</small>"
        rows.append([title, like, escape("; ".join(students))])
    caution = (
        "<p>These are the same code, apart from names, comments and layout. That proves nothing, "
        "and has changed no mark: hints lead to one answer, and students work together. "
        "Short answers are not compared.</p>"
    )
    table = _table(["Exercise", "The same as", "Students"], rows)
    return ["<h2>Answers that are alike</h2>", caution + table if rows else "<p>None.</p>"]


def _unmarked(marks: Marks) -> list[str]:
    """What may be somebody's work is in plain view, and the rest is folded away."""
    marked = {
        report.student
        for report in marks.reports
        if all(result.mistake != "no notebook" for result in report.results.values())
    }
    shown: list[list[str]] = []
    folded: list[list[str]] = []
    for file, owner, reason in marks.unmarked:
        harmless = reason == CLUTTER or (owner in marked and not (file.notebook or file.problem))
        row = [escape(text) for text in (owner, str(file.where), reason)]
        (folded if harmless else shown).append(row)
    headings = ["Student", "File", "Why"]
    parts = [_table(headings, shown)] * bool(shown)
    if folded:
        title = f"{counted(len(folded), 'file')} beside the notebooks, or hidden"
        parts.append(f"<details><summary>{title}</summary>{_table(headings, folded)}</details>")
    return ["<h2>Files that were not marked</h2>", *(parts or ["<p>None.</p>"])]


def _exercise_row(exercise: Exercise, marks: Marks) -> list[object]:
    statuses = [report.results[exercise.id].status for report in marks.reports]
    passed, failed = statuses.count("passed"), statuses.count("failed")
    title = f"{prose(exercise.title)} <small>{escape(exercise.id)}</small>"
    bar = f'<meter value="{passed}" max="{len(statuses)}"></meter>'
    rest = len(statuses) - passed - failed
    return [f"{exercise.lesson:02}", title, _weight(exercise), passed, bar, failed, rest]


def _mistakes(marks: Marks) -> list[str]:
    groups: dict[tuple[str, str], list[Report]] = defaultdict(list)
    for report in marks.reports:
        for id, result in report.results.items():
            if result.status == "failed":
                groups[id, _cause(result)].append(report)
    titles = {exercise.id: exercise.title for exercise in marks.exercises}
    parts = []
    for (id, cause), reports in sorted(groups.items(), key=lambda group: -len(group[1])):
        example = reports[0].results[id]
        count = counted(len(reports), "student")
        content = (
            f"<b>{count}: {prose(cause)}</b>, in “{prose(titles[id])}”"
            f"<p>{prose(example.diagnosis or example.summary)}</p>"
            f"<p><small>{escape(', '.join(report.student for report in reports))}</small></p>"
        )
        if example.picture:
            content += f"<details><summary>An example</summary>{_picture(example)}</details>"
        parts.append(f"<section>{panel(ORANGE, content)}</section>")
    if rest := parts[MISTAKES_SHOWN:]:
        folded = f"<details><summary>{len(rest)} more</summary>{''.join(rest)}</details>"
        parts[MISTAKES_SHOWN:] = [folded]
    return parts


def _cause(result: Result) -> str:
    sign = re.search(r"\b\w+Error\b|did not finish|input\(\)|more memory", result.summary)
    return result.mistake or (sign[0] if sign else "a wrong result of no known kind")


def _sign(exercise: Exercise, report: Report) -> str:
    sign, colour = _SIGNS.get(report.results[exercise.id].status, _SIGNS["waiting"])
    style = f"color: {colour}; display: table-cell; min-width: 1.1em"
    return f'<span title="{escape(exercise.title)}" style="{style}">{sign}</span>'


def _by_lesson(marks: Marks) -> dict[int, list[Exercise]]:
    lessons = defaultdict(list)
    for exercise in marks.exercises:
        lessons[exercise.lesson].append(exercise)
    return lessons


def _counted(report: Report, exercises: Iterable[Exercise]) -> list[Result]:
    return [report.results[exercise.id] for exercise in exercises if not exercise.optional]


def _weight(exercise: Exercise) -> str:
    points = f"{figure(exercise.points)}&nbsp;point{'s' * (exercise.points != 1)}"
    return "optional" if exercise.optional else points


def _points(report: Report, marks: Marks) -> str:
    possible = sum(map(worth, marks.exercises))
    return f"{figure(earned([report], marks))}&nbsp;of&nbsp;{figure(possible)}"


def _score(results: Iterable[Result]) -> str:
    passed = [result.passed for result in results]
    return f"{sum(passed)}&nbsp;of&nbsp;{len(passed)}"


def _picture(result: Result) -> str:
    if not result.picture:
        return ""
    data = base64.b64encode(result.picture).decode("ascii")
    return f'<img alt="The case that failed" src="data:image/png;base64,{data}">'


def _table(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    head = "".join(f"<th>{heading}</th>" for heading in headings)
    body = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows)
    return f"<table><tr>{head}</tr>{body}</table>"


def _page(title: str, parts: Iterable[str]) -> str:
    head = (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{_STYLE}</style><h1>{escape(title)}</h1>"
    )
    return "\n".join([head, *parts, "</html>\n"])
