"""Which of a student's cells is which of the lesson's. Ids and tags get lost, so text counts."""

from collections.abc import Sequence

from nbformat import NotebookNode

from chase.course.checks.catalog import bundled_ids, find
from chase_classroom.editions.updating.stamps import Trace, fingerprint
from chase_classroom.marking.reading import names_defined

BLANK = fingerprint("")


def origins(cells: Sequence[NotebookNode], handed: Sequence[Trace]) -> dict[int, Trace]:
    """What each cell, by its place, was handed out as. A cell that was added is left out."""
    traces = [Trace.of(cell) for cell in cells]
    given = {original.content for original in handed if not original.exercise}
    defined = [
        set() if trace.content in given else names_defined(cell.source)
        for cell, trace in zip(cells, traces, strict=True)
    ]
    pairs = []
    for was, original in enumerate(handed):
        name = answer_name(original)
        for place, trace in enumerate(traces):
            likeness = _likeness(trace, original)
            signs = (
                bool(original.role) and original.role in trace.tags,
                trace.id == original.id,
                likeness == 1,
                likeness >= 0.5,
                name in defined[place] and trace.kind == "code" and not trace.exercise,
            )
            if any(signs):
                distance = abs(place / len(traces) - was / len(handed))
                # An answer that was joined to the cell above it is still the answer.
                is_answer = bool(original.exercise) and (signs[0] or signs[1] or signs[-1])
                pairs.append(((is_answer, *signs, likeness, -distance), place, original))
    found: dict[int, Trace] = {}
    taken = set()
    for _, place, original in sorted(pairs, key=lambda pair: pair[0], reverse=True):
        if place not in found and original.id not in taken:
            found[place] = original
            taken.add(original.id)
    return found


def successors(handed: Sequence[Trace], new: Sequence[Trace]) -> dict[str, int]:
    """The place in the new edition of each cell of the old one, by id, unless it is gone."""
    found: dict[str, int] = {}
    for mark in ("role", "id", "content"):
        for old in handed:
            for place, trace in enumerate(new):
                same = getattr(old, mark) and getattr(old, mark) == getattr(trace, mark)
                if same and old.exercise == trace.exercise and place not in found.values():
                    found.setdefault(old.id, place)
    return found


def pieces(cells: Sequence[NotebookNode], handed: Sequence[Trace]) -> list[tuple[range, Trace]]:
    """Each run of cells that is one of ours, cut up but not changed."""
    traces = [Trace.of(cell) for cell in cells]
    present = {trace.content for trace in traces}
    whole = {(old.kind, _words(old)): old for old in handed if old.content not in present}
    runs = []
    start = 0
    while start < len(traces):
        kind, words = traces[start].kind, _words(traces[start])
        for end in range(start + 1, len(traces) if words else 0):
            if traces[end].kind != kind:
                break
            words += _words(traces[end])
            if original := whole.pop((kind, words), None):
                runs.append((range(start, end + 1), original))
                start = end
                break
        start += 1
    return runs


def is_unchanged(cell: NotebookNode, original: Trace) -> bool:
    """Blank lines do not count, as cutting a cell in two drops some."""
    trace = Trace.of(cell)
    return trace.kind == original.kind and _words(trace) == _words(original)


def answer_name(trace: Trace) -> str:
    """What the answer in an exercise's cell is called."""
    return find(trace.exercise).name if trace.exercise and trace.exercise in bundled_ids() else ""


def _words(trace: Trace) -> tuple[str, ...]:
    return tuple(line for line in trace.lines if line != BLANK)


def _likeness(one: Trace, other: Trace) -> float:
    """The share of their lines that two cells have in common."""
    mine, yours = set(_words(one)), set(_words(other))
    return len(mine & yours) / max(len(mine | yours), 1)
