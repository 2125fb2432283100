"""Put a student's changes to a cell and ours together, where they are to different lines."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from chase_classroom.editions.updating.stamps import lines_of, prints_of

Change = tuple[int, int, list[str]]  # from one line up to another, and what stands there now


def blended(handed: Sequence[str], theirs: str, ours: str) -> str | None:
    """Both sets of changes in one text, or None if any two touch. `handed` holds fingerprints."""
    their_changes, our_changes = _changes(handed, theirs), _changes(handed, ours)
    their_changes = [change for change in their_changes if change not in our_changes]
    for start, end, _ in their_changes:
        if any(start <= our_end and our_start <= end for our_start, our_end, _ in our_changes):
            return None
    text = dict(zip(prints_of(ours), lines_of(ours), strict=True))
    lines = [text.get(line, "") for line in handed]  # one that we lack is about to be replaced
    for start, end, new in sorted(their_changes + our_changes, reverse=True):
        lines[start:end] = new
    return "\n".join(lines)


def _changes(handed: Sequence[str], text: str) -> list[Change]:
    lines = lines_of(text)
    steps = SequenceMatcher(None, handed, prints_of(text), autojunk=False).get_opcodes()
    return [(start, end, lines[a:b]) for kind, start, end, a, b in steps if kind != "equal"]
