"""An instructor's notebook, on its way to the slides and back into its file."""

import asyncio
import json
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from chase.course import lesson_files
from chase_classroom.editions.slides.in_place import SlideFiles, dressed, exercises_of

FILE = Path("my talk.ipynb")
OURS = """from chase.course import value
n = 42
N = value("A number", "n", id="n", lesson=20, starter="n = 0")
"""


@pytest.fixture(params=[4, 5], ids=["no cell ids", "cell ids"])
def files(request, tmp_path, monkeypatch):
    cells = [
        new_markdown_cell("# Ghosts"),
        new_code_cell("print(1)", outputs=[new_output("stream", text="1\n")], execution_count=1),
        new_markdown_cell("## Your turn"),
        new_code_cell("n = 0", metadata={"tags": ["exercise:n"]}),
        new_markdown_cell("Say this aloud.", metadata={"tags": ["private"]}),
    ]
    notebook = new_notebook(cells=cells)
    notebook.metadata.kernelspec = {"name": "theirs", "display_name": "Theirs"}
    notebook.nbformat_minor = request.param
    for cell in notebook.cells if request.param < 5 else ():
        del cell["id"]
    FILE.write_text(json.dumps(notebook), encoding="utf-8")
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setattr(SlideFiles, "name", FILE.name)
    Path("ours.py").write_text(OURS)
    exercises = exercises_of(notebook, FILE.resolve(), [Path("ours.py")])
    monkeypatch.setattr(SlideFiles, "exercises", exercises)
    return SlideFiles(root_dir=str(tmp_path))


def opened(files):
    return asyncio.run(files.get(FILE.name))["content"]


def save(files, slides):
    asyncio.run(
        files.save({"type": "notebook", "content": json.loads(json.dumps(slides))}, FILE.name)
    )


def test_a_notebook_with_no_slide_types_is_cut_at_its_headings_and_solved(files):
    slides = opened(files)
    kinds = [cell.metadata.slideshow.get("slide_type") for cell in slides.cells]
    assert kinds == ["slide", None, "slide", "fragment", "skip"]
    assert slides.cells[3].source == "n = 42"
    assert slides.metadata.kernelspec.name == "python3"


def test_an_answer_with_no_tag_waits_for_the_next_key(files):
    code = ["n = 6 * 7", "check('n', n)", "class Ambush: ...", "check('ambush', Ambush)"]
    notebook = new_notebook(cells=[new_markdown_cell("# Your turn"), *map(new_code_cell, code)])
    slides = dressed(notebook, exercises_of(notebook, FILE.resolve(), [Path("ours.py")]))
    kinds = [cell.metadata.slideshow.get("slide_type") for cell in slides.cells]
    assert kinds == ["slide", "fragment", None, "fragment", None]


def test_presenting_alone_leaves_the_file_byte_for_byte(files):
    before, slides = FILE.read_bytes(), opened(files)
    slides.cells[3].update(outputs=[new_output("stream", text="42")], execution_count=2)
    save(files, slides)
    assert FILE.read_bytes() == before


def test_edits_last_and_the_model_answer_is_not_saved(files):
    slides = opened(files)
    slides.cells[0].source = "# Ghosts, again"
    slides.cells.insert(1, new_code_cell("new = 1"))
    save(files, slides)
    saved = lesson_files.read(FILE)
    nbformat.validate(saved)
    assert [c.source for c in saved.cells[:3]] == ["# Ghosts, again", "new = 1", "print(1)"]
    assert saved.cells[2].outputs[0].text == "1\n"
    assert saved.metadata.kernelspec.name == "theirs"
    assert "n = 42" not in FILE.read_text() and "slide" not in FILE.read_text()
