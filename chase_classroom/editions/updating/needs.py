"""A student's code may lean on a name that the new lesson has dropped, moved or taken over."""

from collections.abc import Sequence

from nbformat import NotebookNode

from chase.course.statements import Statement, plain_python, statements_of
from chase_classroom.editions.updating.matching import answer_name
from chase_classroom.editions.updating.stamps import Stamp, Trace, prints_of


class Needs:
    """Follows the new notebook from the top, and knows what each name meant in the old one."""

    def __init__(self, old: Sequence[NotebookNode], handed: Stamp, new: Stamp) -> None:
        self.old = [step for place, cell in enumerate(old) for step in _steps(cell, place)]
        self.given = {line for trace in handed.cells for line in trace.lines}
        self.answers = {answer_name(trace) for trace in handed.cells}
        self.new_answers = {answer_name(trace) for trace in new.cells} - self.answers
        self.meaning: dict[str, Statement] = {}

    def read(self, cell: NotebookNode) -> None:
        """Go past a cell of the new notebook."""
        for step in _steps(cell):
            self.meaning |= dict.fromkeys(step.binds, step)

    def lacking(self, cell: NotebookNode, was_at: int) -> str:
        """The old statements without which this cell, the next, would not do what it did."""
        steps, has_role = _steps(cell), bool(Trace.of(cell).role)
        seen = {name for step in steps for name in step.binds}
        waiting = [(name, has_role or self._is_theirs(s)) for s in steps for name in s.uses]
        waiting.sort(key=lambda use: (use[1], use[0]))  # the student's own uses are taken first
        found: list[tuple[int, str]] = []
        while waiting:
            name, by_them = waiting.pop()
            makers = [] if name in seen else self._makers(name, was_at)
            seen.add(name)
            if makers and self._is_lost(name, makers[0], by_them):
                # An import of this name alone cannot hide an answer that has one of its others.
                found += [(self.old.index(step), step.only([name]).code) for step in makers]
            elif not (makers and by_them and self._is_theirs(makers[0])):
                continue
            waiting += [(used, by_them) for step in makers for used in sorted(step.uses)]
        return "\n".join(code for _, code in sorted(set(found)))

    def _makers(self, name: str, place: int) -> list[Statement]:
        """The last statement above a cell that gave a name its value, and those that filled it."""
        binders = [step for step in self.old if name in step.binds and step.cell < place]
        if not binders:
            return []
        last = binders[-1]
        after = [step for step in self.old[self.old.index(last) + 1 :] if step.cell == last.cell]
        fillers = [step for step in after if name in step.alters | step.hands_on]
        return [last] if last.is_import else [last, *fillers]

    def _is_lost(self, name: str, maker: Statement, by_them: bool) -> bool:
        now = self.meaning.get(name)
        if now is None:
            return True
        if not by_them or now.only([name]).shape == maker.only([name]).shape:
            return False
        return name in self.new_answers or self._is_theirs(maker)

    def _is_theirs(self, step: Statement) -> bool:
        return not self.given.issuperset(prints_of(step.code))


def _steps(cell: NotebookNode, place: int = 0) -> list[Statement]:
    try:
        return statements_of(plain_python(cell.source), place) if cell.cell_type == "code" else []
    except (SyntaxError, ValueError, RecursionError):  # it never ran, so nothing leans on it
        return []
