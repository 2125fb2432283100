"""Outputs that would answer a question before the student has had their turn.

In the saved lesson, a cell tagged `reveal` looks as if it had not been run. Its outputs wait in its
metadata, where the tests compare them and a web page finds them.
"""

import nbformat
from nbformat import NotebookNode


def put_away(lesson: NotebookNode) -> None:
    """Take the outputs out of sight, from a lesson that has just been run."""
    for cell in lesson.cells:
        cell.metadata.pop("put_away", None)
        if "reveal" in cell.metadata.get("tags", []):
            cell.metadata["put_away"], cell.outputs, cell.execution_count = cell.outputs, [], None


def outputs_of(cell: NotebookNode) -> list[NotebookNode]:
    """A code cell's outputs, whether or not they are put away."""
    return cell.outputs or [nbformat.from_dict(each) for each in cell.metadata.get("put_away", [])]
