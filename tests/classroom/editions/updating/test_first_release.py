"""A student's finished folder from release 113afd0, which had no stamps."""

import csv
import json

import pytest
from nbformat.v4 import new_output

from chase import bundle
from chase.course import lesson_files, progress
from chase_classroom.cli import main
from chase_classroom.editions.updating.releases import TABLES
from tests.classroom.editions.updating.history import UNSTAMPED, hand_out, table_of
from tests.project.test_released import ANSWERS


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    """The folder, updated, and what `progress` said before."""
    folder = hand_out("113afd0", tmp_path_factory.mktemp("class") / "ada")
    for path in folder.glob("*.ipynb"):
        notebook = lesson_files.read(path)
        for id, cell in lesson_files.tagged(notebook, "exercise").items():
            cell.source = ANSWERS[id]["source"]
        for id, cell in lesson_files.tagged(notebook, "check").items():
            verdict = {"chase": {"exercise": id, "status": "passed"}}
            cell.outputs = [new_output("display_data", metadata=verdict)]
        lesson_files.write(notebook, path)
    story = str(progress(folder))
    assert main(["update", str(folder)]) == 0
    return folder, story


@pytest.mark.parametrize("commit", UNSTAMPED)
def test_a_table_is_what_its_commit_handed_out(commit):
    assert json.loads((TABLES / f"{commit}.json").read_bytes()) == table_of(commit)


@pytest.mark.slow
def test_each_lesson_is_the_new_edition_with_the_old_answers_in_it(finished):
    for path in bundle.NOTEBOOKS.glob("*.ipynb"):
        new, mine = lesson_files.read(path), lesson_files.read(finished[0] / path.name)
        for id, cell in lesson_files.tagged(new, "exercise").items():
            cell.source = ANSWERS[id]["source"] if id in ANSWERS else cell.source
        ours = [cell for cell in mine.cells if not cell.id.startswith("kept-")]
        assert [(c.id, c.source, c.metadata) for c in ours] == [
            (c.id, c.source, c.metadata) for c in new.cells
        ]


@pytest.mark.slow
def test_progress_tells_the_same_story(finished):
    folder, story = finished
    assert story.count("[x]") > len(ANSWERS) and str(progress(folder)) == story


@pytest.mark.slow
def test_it_keeps_its_marks_and_the_backups_are_not_marked(finished, tmp_path):
    assert main(["grade", str(finished[0].parent), "--out", str(tmp_path / "marks.csv")]) == 0
    rows = list(csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()))
    assert {row["student"] for row in rows} == {"ada"}
    assert {row["exercise"] for row in rows if row["passed"] == "1"} == set(ANSWERS)


@pytest.mark.slow
def test_the_lesson_whose_exercises_have_changed_places_runs_and_passes(finished):
    lesson = lesson_files.executed(lesson_files.read(finished[0] / "08_shared_fields.ipynb"))
    checks = lesson_files.tagged(lesson, "check")
    passed = {id for id in checks if "Passed." in checks[id].outputs[0].data["text/plain"]}
    assert passed == checks.keys() & ANSWERS.keys() != set()
