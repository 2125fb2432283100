"""Which cells under a roster's ID headings do tell one student from another."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from chase_classroom.marking.download.handins import MarkingError
from chase_classroom.marking.gradebook.tables import Table, plain

_PLACEHOLDER = r"0*|x+|n ?a|k ?a|nan|nil|none|null|tb[acd]|unknown|pending|missing|no id|ref|value"
_ROUNDED = r"(?i)\d([.,]\d+)?e\+\d+"  # as Excel saves a number of twelve digits or more


def read(
    table: Table, columns: Sequence[int], names: Sequence[str], path: Path
) -> tuple[list[dict[int, str]], list[str]]:
    """Each row's identifiers by column, and remarks on those that are none. A row has one name."""
    found: list[dict[int, str]] = [{} for _ in table.rows]
    remarks = []
    for column in columns:
        if _counts_rows(table, column):
            continue
        place = f"In {path}, {table.headings[column]}"
        cells = [re.sub(r"^(\d+)\.0$", r"\1", row[column]) for row in table.rows]
        holders = defaultdict(set)
        for cell, name in zip(cells, names, strict=True):
            if not re.fullmatch(_PLACEHOLDER, plain(cell)):
                holders[cell].add(plain(name))
        rounded = [cell for cell in holders if re.fullmatch(_ROUNDED, cell)]
        shared = [cell for cell in holders if len(holders[cell]) > 1 and cell not in rounded]
        if rounded:
            remarks.append(
                f"{place} has numbers that a spreadsheet program has rounded, such as "
                f"{rounded[0]}. They identify nobody, here or in an import. "
                "Export the list again, and use it without saving it from that program."
            )
        if shared:
            problem = "is the same for different names, so these identify nobody"
            remarks.append(f"{place} {problem}: {'; '.join(shared)}")
        usable = holders.keys() - {*rounded, *shared}
        for own, cell in zip(found, cells, strict=True):
            if cell in usable:
                own[column] = cell
    for row, name, own in zip(table.rows, names, found, strict=True):
        if not name and not own and any(re.fullmatch(_ROUNDED, row[n]) for n in columns):
            problem = "has a student with no name, whose ID a spreadsheet program has rounded"
            raise MarkingError(f"{path} {problem}; export the list again")
    return found, remarks


def _counts_rows(table: Table, column: int) -> bool:
    is_bare = plain(table.headings[column]) in ("no", "nr", "number")
    return is_bare and [row[column] for row in table.rows[:1]] == ["1"]
