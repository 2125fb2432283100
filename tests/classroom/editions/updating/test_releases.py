"""A student's finished folder from each release comes through an update with all its work."""

import csv
import json
import shutil
from functools import cache

import pytest
from nbformat.v4 import new_code_cell, new_output

from chase import bundle
from chase.course import lesson_files, progress
from chase.course.statements import statements_of
from chase_classroom.cli import main
from chase_classroom.editions.copying import handed_out
from chase_classroom.editions.updating.releases import TABLES
from tests.classroom.editions.updating.history import RELEASES, UNSTAMPED, hand_out, table_of
from tests.project.test_released import ANSWERS

SAMPLE = "e7d1405", "05_strategy_pattern.ipynb"
COPIES = [
    pytest.param(
        commit, path.name, marks=() if (commit, path.name) == SAMPLE else pytest.mark.sweep
    )
    for commit, count in RELEASES.items()
    for path in bundle.lessons()[:count]
]


def as_typed(source, lesson):
    """A student does not import again what the lesson's first cell has imported."""
    first = next(cell for cell in lesson.cells if cell.cell_type == "code")
    given = {s.only([name]).shape for s in statements_of(first.source) for name in s.binds}
    return "\n".join(
        each.code
        for each in statements_of(source)
        if not (each.is_import and {each.only([name]).shape for name in each.binds} <= given)
    )


def finish(commit, path):
    """Answer everything, tag some cells of every kind, and add one."""
    notebook = lesson_files.read(path)
    for id, cell in lesson_files.tagged(notebook, "exercise").items():
        cell.source = as_typed(ANSWERS[f"{commit}/{id}"]["source"], notebook)
    for id, cell in lesson_files.tagged(notebook, "check").items():
        verdict = {"chase": {"exercise": id, "status": "passed"}}
        cell.outputs = [new_output("display_data", metadata=verdict)]
    for place, cell in list(enumerate(notebook.cells))[::7]:
        cell.metadata.tags = [*cell.metadata.get("tags", []), f"revise-{place}"]
    notebook.cells.append(new_code_cell("print('mine', Maze.load('pocket').width)"))
    lesson_files.write(notebook, path)
    return notebook


@pytest.fixture(scope="module")
def updated(tmp_path_factory):
    @cache
    def folder_with(commit, name):
        """The folder, updated; the notebook as it was; and what `progress` said then."""
        old = hand_out(commit, tmp_path_factory.mktemp("old"))
        (folder := tmp_path_factory.mktemp("class") / "ada").mkdir()
        before = finish(commit, shutil.copyfile(old / name, folder / name))
        story = str(progress(folder))
        assert main(["update", str(folder)]) == 0
        return folder, before, story

    return folder_with


def marks_of(folder, name, out):
    arguments = ["--lessons", name[:2], "--out", str(out / "marks.csv")]
    assert main(["grade", str(folder.parent), *arguments]) == 0
    rows = list(csv.DictReader((out / "marks.csv").read_text("utf-8-sig").splitlines()))
    assert {row["student"] for row in rows} == {"ada"}
    return {row["exercise"] for row in rows if row["passed"] == "1"}


@pytest.mark.parametrize("commit", UNSTAMPED)
def test_a_table_is_what_its_commit_handed_out(commit):
    assert json.loads((TABLES / f"{commit}.json").read_bytes()) == table_of(commit)


@pytest.mark.slow
@pytest.mark.parametrize(("commit", "name"), COPIES)
def test_it_becomes_the_new_edition_with_its_answers_cells_tags_and_progress(updated, commit, name):
    folder, before, story = updated(commit, name)
    mine, new = lesson_files.read(folder / name), handed_out(bundle.NOTEBOOKS / name)
    for id, cell in lesson_files.tagged(before, "exercise").items():
        lesson_files.tagged(new, "exercise")[id].source = cell.source
    ours = [(cell.id, cell.source) for cell in new.cells]
    assert [(c.id, c.source) for c in mine.cells if c.id in dict(ours)] == ours
    assert before.cells[-1].source in [cell.source for cell in mine.cells]
    tags = [{tag for c in n.cells for tag in c.metadata.get("tags", [])} for n in (before, mine)]
    assert {tag for tag in tags[0] if tag.startswith("revise-")} <= tags[1]
    assert "[x]" in story and str(progress(folder)) == story


@pytest.mark.slow
@pytest.mark.parametrize(("commit", "name"), COPIES)
def test_it_still_runs_and_passes_and_keeps_its_marks(updated, commit, name, tmp_path):
    folder, before, _ = updated(commit, name)
    answered = set(lesson_files.tagged(before, "exercise"))
    checks = lesson_files.tagged(lesson_files.executed(lesson_files.read(folder / name)), "check")
    assert {id for id in checks if "Passed." in str(checks[id].outputs[0])} == answered
    assert marks_of(folder, name, tmp_path) == answered


@pytest.mark.slow
@pytest.mark.sweep
def test_an_old_copy_that_was_never_touched_earns_nothing(tmp_path):
    folder = hand_out("e7d1405", tmp_path / "class" / "ada")
    newer = ["--points", "three_above=required", "--points", "glide=required"]
    assert main(["grade", str(folder.parent), "--out", str(tmp_path / "marks.csv"), *newer]) == 0
    rows = csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert {row["passed"] for row in rows} == {"0"}
