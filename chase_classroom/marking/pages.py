"""The feedback page of a student and the summary of a class, each one HTML file by itself."""

import re
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from chase.course.checks import notes
from chase.course.checks.exercise import Exercise
from chase.course.checks.result import Result
from chase_classroom.marking.classroom import Marks, Report
from chase_classroom.marking.download.unpacking import CLUTTER
from chase_classroom.marking.gradebook.book import Book, earned
from chase_classroom.marking.gradebook.likeness import Alike
from chase_classroom.marking.gradebook.scale import worth
from chase_classroom.marking.gradebook.tables import figure
from chase_classroom.marking.listing import counted
from chase_classroom.marking.private.verdicts import for_student, is_instructors


def _score(reports: Iterable[Report], exercises: Iterable[Exercise]) -> str:
    passed = [r.results[e.id].passed for e in exercises for r in reports if not e.optional]
    return Markup("{}&nbsp;of&nbsp;{}").format(sum(passed), len(passed))


def _points(report: Report, exercises: Sequence[Exercise]) -> str:
    both = earned([report], exercises), sum(map(worth, exercises))
    return Markup("{}&nbsp;of&nbsp;{}").format(*map(figure, both))


_PAGES = Environment(
    loader=PackageLoader("chase_classroom.marking"), autoescape=True, undefined=StrictUndefined
)
_PAGES.globals.update(notes=notes, score=_score, points=_points, counted=counted)
_PAGES.filters.update(
    prose=lambda text: Markup(notes.prose(text)),
    verbatim=lambda text: Markup(notes.verbatim(text)),
    panel=lambda html, colour: Markup(f"<section>{notes.panel(colour, html)}</section>"),
    base64=lambda data: b64encode(data).decode("ascii"),
    figure=figure,
    for_student=for_student,
    is_instructors=is_instructors,
)


def feedback(report: Report, marks: Marks) -> str:
    page = _PAGES.get_template("feedback.html")
    return page.render(vars(marks), title=f"Feedback for {report.student}", report=report)


def is_feedback(path: Path) -> bool:
    """Is this a page that `feedback` made, and not a file of the instructor's?"""
    return path.is_file() and b"<title>Feedback for " in path.read_bytes()[:300]


def summary(marks: Marks, book: Book, alike: Sequence[Alike], links: Mapping[str, Path]) -> str:
    """Of the files that were not marked, what may be work is in plain view, and the rest folded."""
    results = {report.student: report.results for report in marks.reports}
    lacking = {who for who in results for r in results[who].values() if r.mistake == "no notebook"}
    files = defaultdict(list)
    for file, owner, reason in marks.unmarked:
        is_spare = owner and owner not in lacking and not (file.notebook or file.problem)
        files[bool(reason == CLUTTER or is_spare)].append((owner, file.where, reason))
    mistakes = defaultdict(list)
    for exercise in marks.exercises:
        for student, own in results.items():
            if own[exercise.id].status == "failed":
                mistakes[exercise.id, exercise.title, _cause(own[exercise.id])].append(student)
    return _PAGES.get_template("summary.html").render(
        vars(marks) | {"shown": files[False], "folded": files[True], "results": results},
        mistakes=sorted(mistakes.items(), key=lambda group: -len(group[1])),
        title="Class summary",
        scale=book.scale,
        alike=alike,
        links=links,
    )


def _cause(result: Result) -> str:
    sign = re.search(r"\b\w+Error\b|did not finish|input\(\)|more memory", result.summary)
    return result.mistake or (sign[0] if sign else "a wrong result of no known kind")
