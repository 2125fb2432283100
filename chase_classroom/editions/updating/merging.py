"""One notebook from three: the lesson as handed out, the student's copy, and the new edition."""

import copy
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import count

from nbformat import NotebookNode, from_dict
from nbformat.v4 import new_code_cell, new_markdown_cell

from chase.course.aids.standing import verdicts_in
from chase_classroom.editions.updating import matching
from chase_classroom.editions.updating.blending import blended
from chase_classroom.editions.updating.needs import Needs
from chase_classroom.editions.updating.stamps import LOOK, Stamp, Trace
from chase_classroom.marking.steps import steps_of

MAY_FAIL = "raises-exception"  # the tag with which Run All goes on after an error
BOTH_CODE = (
    "**Update:** you had changed the next cell, and the lesson has changed it too. Your version "
    "comes first, then the new one. Copy over what you want to keep, and delete yours."
)
BOTH_TEXT = "**Update:** the text above is new. Below is the earlier text, with your changes."
GONE = "**Update:** the lesson no longer has the next cell. It is kept because your work is in it."
NEW_STARTER = "**Update:** this exercise now starts from the code shown here. Yours is below it."
CARRIED = "# Update: the next cell needs these lines from your earlier copy of the lesson."


@dataclass
class Placed:
    cell: NotebookNode
    was_at: int | None = None  # its place in the old notebook, if the student's work may be in it
    is_slot: bool = False  # whether it stands for a cell of the new edition, and has its id


class Merge:
    """`notebook` is the result, and `tally` counts what became of the student's work.

    Without `certain`, `handed` is only a guess, and any cell that differs is kept beside ours.
    """

    def __init__(
        self, old: NotebookNode, handed: Stamp, new: NotebookNode, certain: bool = True
    ) -> None:
        self.old, new = copy.deepcopy(old.cells), copy.deepcopy(new)
        self.handed, self.certain = handed, certain
        self.stamp = Stamp.from_json(new.metadata.chase)
        self.tally: Counter[str] = Counter()
        self._rejoin()
        self.origins = matching.origins(self.old, handed.cells)
        self.successors = matching.successors(handed.cells, self.stamp.cells)
        cells = _with_ids(self._with_needs(self._arranged(new.cells)))
        metadata = copy.deepcopy(new.metadata | old.metadata) | {"chase": new.metadata.chase}
        self.notebook: NotebookNode = from_dict(new | {"cells": cells, "metadata": metadata})

    def _rejoin(self) -> None:
        """A cell of ours that was cut in two is made one again, if it has been corrected."""
        still = {trace.content for trace in self.stamp.cells}
        for run, original in reversed(matching.pieces(self.old, self.handed.cells)):
            first, *rest = self.old[run.start : run.stop]
            first.id = original.id
            if original.content not in still and not any(map(verdicts_in, rest)):
                first.source = "\n".join(part.source for part in (first, *rest))
                if tags := [tag for part in rest for tag in _own_tags(part, original)]:
                    first.metadata.tags = [*dict.fromkeys([*first.metadata.get("tags", []), *tags])]
                del self.old[run.start + 1 : run.stop]

    def _arranged(self, new: list[NotebookNode]) -> list[Placed]:
        """The new edition's cells, in its order. Any other stays beside its old neighbour."""
        goes_to = {
            place: self.successors[original.id]
            for place, original in self.origins.items()
            if original.id in self.successors
        }
        before: dict[int, list[Placed]] = defaultdict(list)
        after: dict[int, list[Placed]] = defaultdict(list)
        for place in sorted(set(range(len(self.old))) - set(goes_to)):
            above = max((other for other in goes_to if other < place), default=None)
            below = min((other for other in goes_to if other > place), default=None)
            # Code just above an answer is its helper, and new cells must not come between them.
            may_help = self.old[place].cell_type == "code" and not self._is_exercise(above)
            if below is not None and may_help and self._is_exercise(below):
                before[goes_to[below]] += self._loose(place)
            else:
                after[-1 if above is None else goes_to[above]] += self._loose(place)

        comes_from = {slot: place for place, slot in goes_to.items()}
        self.tally["restored"] = len(set(self.successors.values()) - set(comes_from))
        order = [self.handed.cells.index(self.origins[place]) for place in sorted(self.origins)]
        self.tally["moved"] = order != sorted(order)
        placed = after[-1]
        for slot, cell in enumerate(new):
            own = self._filled(cell, comes_from[slot]) if slot in comes_from else None
            placed += [*before[slot], *(own or [Placed(cell, is_slot=True)]), *after[slot]]
        return placed

    def _is_exercise(self, place: int | None) -> bool:
        return place is not None and bool(self.origins[place].exercise)

    def _loose(self, place: int) -> list[Placed]:
        """A cell for which the new edition has no place."""
        cell, original = self.old[place], self.origins.get(place)
        if original is None:
            self.tally["added"] += bool(cell.source.strip())
            return [Placed(cell, place)]
        has_work = verdicts_in(cell) or _own_tags(cell, original)
        if matching.is_unchanged(cell, original) and not has_work:
            return []
        self.tally["gone"] += 1
        return [_note(GONE), Placed(_may_fail(cell), place)]

    def _filled(self, new: NotebookNode, place: int) -> list[Placed]:
        """What stands where the new edition has `new`, and the student had a cell."""
        cell, original = self.old[place], self.origins[place]
        if matching.is_unchanged(cell, Trace.of(new)):
            return [Placed(_dressed(cell, new, original), place, True)]
        if matching.is_unchanged(cell, original):
            return [Placed(_rewritten(cell, new.source, new, original), place, True)]
        corrected = original.content != Trace.of(new).content
        if original.exercise:
            self.tally["answer"] += 1
            self.tally["starter"] += corrected
            notes = [_note(f"{NEW_STARTER}\n\n````python\n{new.source}\n````")] * corrected
            return [*notes, Placed(_dressed(cell, new, original), place, True)]
        if self.certain and not corrected:
            self.tally["changed"] += 1
            return [Placed(_dressed(cell, new, original), place, True)]
        if self.certain and cell.cell_type == original.kind == new.cell_type:
            text = blended(original.lines, cell.source, new.source)
            if text is not None and not (new.cell_type == "code" and _is_broken(text)):
                self.tally["changed"] += 1
                return [Placed(_rewritten(cell, text, new, original), place, True)]
        self.tally["both"] += 1
        if new.cell_type != "code":
            return [Placed(new, is_slot=True), _note(BOTH_TEXT), Placed(cell, place)]
        # Ours runs last, because the rest of the lesson was written for it.
        return [_note(BOTH_CODE), Placed(_may_fail(cell), place), Placed(new, is_slot=True)]

    def _with_needs(self, placed: list[Placed]) -> list[Placed]:
        needs, whole = Needs(self.old, self.handed, self.stamp), []
        ours = {trace.content for trace in self.stamp.cells if not trace.role}
        for each in placed:
            is_ours = each.is_slot and Trace.of(each.cell).content in ours
            code = "" if each.was_at is None or is_ours else needs.lacking(each.cell, each.was_at)
            if code:
                self.tally["carried"] += 1
                whole.append(Placed(_may_fail(new_code_cell(f"{CARRIED}\n{code}"))))
                needs.read(whole[-1].cell)
            whole.append(each)
            needs.read(each.cell)
        return whole


def _dressed(cell: NotebookNode, new: NotebookNode, original: Trace) -> NotebookNode:
    """The student's cell, with the new one's id, tags and look, and any that they gave it."""
    dressed, theirs = copy.deepcopy(cell), cell.metadata
    restyled = Trace.of(cell).look != original.look
    kept = {key: theirs[key] for key in theirs if key not in LOOK or restyled}
    kept.pop("put_away", None)
    dressed.id, dressed.metadata = new.id, new.metadata | kept
    if tags := list(dict.fromkeys([*new.metadata.get("tags", []), *_own_tags(cell, original)])):
        dressed.metadata.tags = tags
    else:
        dressed.metadata.pop("tags", None)
    if "attachments" in new and dressed.cell_type != "code":
        dressed.attachments = dressed.get("attachments", {}) | new.attachments
    return dressed


def _own_tags(cell: NotebookNode, original: Trace) -> list[str]:
    return [tag for tag in cell.metadata.get("tags", []) if tag not in original.tags]


def _rewritten(cell: NotebookNode, text: str, new: NotebookNode, original: Trace) -> NotebookNode:
    """A cell with other text. The old outputs go with the old text, unless they hold a verdict."""
    body = copy.deepcopy(new)
    body.source, body.metadata = text, cell.metadata
    if new.cell_type == "code" and verdicts_in(cell):
        body.outputs, body.execution_count = cell.outputs, cell.execution_count
    elif new.cell_type != "code" and cell.get("attachments"):
        body.attachments = cell.attachments
    return _dressed(body, new, original)


def _is_broken(code: str) -> bool:
    return any(step.error for step in steps_of(code))


def _may_fail(cell: NotebookNode) -> NotebookNode:
    """Code that was written for the old lesson must not stop the new one from running."""
    tags = cell.metadata.get("tags", [])
    if cell.cell_type == "code" and MAY_FAIL not in tags:
        cell.metadata.tags = [*tags, MAY_FAIL]
    return cell


def _note(text: str) -> Placed:
    return Placed(new_markdown_cell(text))


def _with_ids(placed: list[Placed]) -> list[NotebookNode]:
    """The cells, each with an id of its own. The next update will find ours by theirs."""
    taken = {each.cell.id for each in placed if each.is_slot}
    for each in (each for each in placed if not each.is_slot):
        id = "" if each.was_at is None else str(each.cell.get("id", ""))
        if id in taken or not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", id):
            id = next(f"kept-{n}" for n in count(1) if f"kept-{n}" not in taken)
        each.cell.id = id
        taken.add(id)
    return [each.cell for each in placed]
