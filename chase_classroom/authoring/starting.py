"""A short lesson and its exercises file, for an instructor to start from."""

from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from chase.course.lesson_files import METADATA
from chase_classroom.editions.copying import write_new

EXERCISES = Path(__file__).with_name("ours.py.txt")
INTRODUCTION = """\
# Dead ends

A ghost that follows you into a dead end has you. Where are they, in this maze?"""
FOR_THE_INSTRUCTOR = """\
**For the instructor.** This cell has the tag `private`, so students do not get it. Tags and slide
types are in the Property Inspector: the cogs at the top right.

The exercise itself is in `ours.py`. In the student's edition, the cell tagged
`exercise:our_dead_ends` holds its starter, whatever you type there."""
SET_UP = """\
from chase import Maze
from chase.course import check, hint, load_exercises
from chase.course.drawing import draw_cells
from chase.view import picture

load_exercises("ours.py")
maze = Maze.load("pocket")"""
TASK = """\
## Your turn

`maze.floor` holds every cell that is no wall, and `maze.neighbors(cell)` those that are one step
from `cell`. Write `dead_ends`, which gives the cells that have only one way out."""
STARTER = '''\
def dead_ends(maze):
    """The cells that have only one way out."""
    ...  # your code here'''
USE = """\
import matplotlib.pyplot as plt

trap = maze.but(walls=maze.walls | {(2, 1)}, dots=[])
ax = plt.subplot()
picture(trap, ax=ax)
# A check stops an endless loop, so only an answer that has passed is called here.
if check("our_dead_ends", dead_ends, show=False):
    draw_cells(ax, dead_ends(trap))"""


def write_template(folder: Path) -> tuple[list[Path], list[Path]]:
    """Returns the files written, and those that were there and are kept."""
    files = {
        folder / "lesson.ipynb": nbformat.writes(_notebook()) + "\n",
        folder / "ours.py": EXERCISES.read_text(encoding="utf-8"),
    }
    written = [path for path, text in files.items() if write_new(path, text)]
    return written, [path for path in files if path not in written]


def _notebook() -> nbformat.NotebookNode:
    prose, code = new_markdown_cell, new_code_cell
    plan = [
        (prose, INTRODUCTION, "slide", []),
        (prose, FOR_THE_INSTRUCTOR, "skip", ["private"]),
        (code, SET_UP, "skip", []),
        (code, "picture(maze);", "-", []),
        (prose, TASK, "slide", []),
        (code, STARTER, "-", ["exercise:our_dead_ends"]),
        (code, 'check("our_dead_ends", dead_ends)', "-", ["check:our_dead_ends"]),
        (code, '# Stuck? Take the # off the next line.\n# hint("our_dead_ends")', "skip", []),
        (prose, "## See them\n\nOne more wall makes a trap of a corridor.", "slide", []),
        (code, USE, "-", []),
    ]
    cells = [
        make(source, metadata={"slideshow": {"slide_type": kind}, "tags": tags})
        for make, source, kind, tags in plan
    ]
    notebook: nbformat.NotebookNode = new_notebook(cells=cells, metadata=METADATA)
    return notebook
