"""`chase update`, on a course of two real lessons that a test can correct."""

import json
import shutil
import tomllib

import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

import chase
from chase import bundle
from chase.course import lesson_files, progress
from chase_classroom.cli import main
from chase_classroom.editions import launching
from chase_classroom.editions.copying import copy_course
from chase_classroom.editions.updating import rewriting
from chase_classroom.editions.updating.stamps import SOLVED, stamp
from tests.helpers import CHECKOUT

FIRST, SECOND = "00_start_here.ipynb", "01_maze_parsing.ipynb"
ANSWER = "def next_cell(cell, direction):\n    return 'mine, naïvely'"


@pytest.fixture
def course(tmp_path, monkeypatch):
    for kind, names in [("NOTEBOOKS", [FIRST, SECOND]), ("MAZES", ["pocket.txt", "rings.txt"])]:
        (tmp_path / kind).mkdir()
        for name in names:
            shutil.copy(getattr(bundle, kind) / name, tmp_path / kind)
        monkeypatch.setattr(bundle, kind, tmp_path / kind)
    monkeypatch.chdir(tmp_path)
    copy_course(folder := tmp_path / "chase-course")
    edit(folder / FIRST, answer)
    return folder


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.setattr(launching, "launch_lab", lambda *arguments: None)
    return lambda *words: (main(list(map(str, words))), "".join(capsys.readouterr()))


def edit(path, change):
    notebook = lesson_files.read(path)
    change(notebook)
    lesson_files.write(notebook, path)


def answer(notebook):
    lesson_files.tagged(notebook, "exercise")["next_cell"].source = ANSWER


def correct(name=FIRST, words="A correction."):
    edit(bundle.NOTEBOOKS / name, lambda lesson: lesson.cells[0].update(source=words))


def is_updated(path):
    texts = [cell.source for cell in lesson_files.read(path).cells]
    return "A correction." in texts and ANSWER in texts


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def backups(folder):
    return sorted(files(folder / rewriting.BACKUPS).values())


def test_the_version_is_the_projects_and_is_in_each_notebook(course, capsys):
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"chase {chase.__version__}\n"
    assert project.get("version", chase.__version__) == chase.__version__
    assert lesson_files.read(course / SECOND).metadata.chase.version == chase.__version__


def test_a_correction_arrives_with_no_new_version_and_a_second_run_changes_nothing(course, run):
    old, untouched = (course / FIRST).read_bytes(), (course / SECOND).read_bytes()
    correct()
    status, said = run("update")
    assert status == 0 and f"{FIRST}: updated; 1 answer in place." in said and SECOND not in said
    assert is_updated(course / FIRST) and backups(course) == [old]
    assert (course / SECOND).read_bytes() == untouched
    before = files(course)
    status, said = run("update", course)
    assert status == 0 and "Nothing was changed" in said and files(course) == before


def test_chase_lab_says_when_an_update_is_due_and_touches_nothing(course, run):
    assert "update" not in run("lab")[1]
    correct()
    before = files(course)
    assert "An update is due" in (said := run("lab")[1]) and "chase update chase-course\n" in said
    assert files(course) == before
    run("update")
    assert "update" not in run("lab")[1]


def test_a_new_lesson_arrives(course, run):
    shutil.copy(CHECKOUT / "notebooks/02_grid_movement.ipynb", bundle.NOTEBOOKS)
    assert "02_grid_movement.ipynb: new." in run("update")[1]


def test_an_earlier_backup_is_never_written_over(course, run):
    olds = []
    for words in ("One.", "Two.", "Three."):
        olds.append((course / FIRST).read_bytes())
        correct(words=words)
        run("update")
    assert backups(course) == sorted(olds)


@pytest.mark.parametrize("name", ["00_start_here-Copy1.ipynb", "Zoë week 1.IPYNB", SECOND])
def test_a_lesson_is_known_by_what_is_in_it(course, run, name):
    (course / FIRST).replace(course / name)
    correct()
    assert run("update")[0] == 0 and is_updated(course / name)


def test_a_lesson_that_the_course_has_renamed_is_still_updated(course, run):
    correct()
    (bundle.NOTEBOOKS / FIRST).rename(bundle.NOTEBOOKS / "00_welcome.ipynb")
    assert run("update")[0] == 0 and is_updated(course / FIRST)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_lesson_as_windows_saves_it_is_updated_like_any_other(course, run, encoding):
    text = (course / FIRST).read_text("utf-8").replace('\\n"', '\\r\\n"').replace("\n", "\r\n")
    (course / FIRST).write_bytes(old := text.encode(encoding))
    correct()
    assert "updated; 1 answer in place." in run("update")[1] and backups(course) == [old]


def test_a_correction_reaches_a_copy_that_has_lost_its_stamp(course, run):
    edit(course / FIRST, lambda notebook: notebook.metadata.pop("chase"))
    correct()
    assert run("update")[0] == 0 and is_updated(course / FIRST)


def cut_down(notebook):
    notebook.cells[2:] = [new_code_cell("my_game = 1")]


def as_solved(notebook):
    notebook.cells[0].source = f"> **{SOLVED}**\n\n{notebook.cells[0].source}"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "status", "why"),
    [
        (cut_down, 0, "counts as your own"),
        (as_solved, 0, "a solved edition"),
        (lambda notebook: stamp(notebook, CHECKOUT / FIRST), 0, "instructor's own"),
        (lambda notebook: notebook.metadata.chase.update(version="0.10.0"), 1, "chase 0.10.0"),
        (b"", 1, "is empty"),
        (b'{"cells": [{"cell_type": "code", "sou', 1, "is damaged"),
        (b'{"nbformat": 4, "metadata": {}, "cells": [{"metadata": {}}]}', 1, "is damaged"),
        (0o444, 1, "read-only"),
    ],
)
def test_a_file_that_must_be_left_is_named_and_the_rest_go_on(course, run, change, status, why):
    if isinstance(change, bytes):
        (course / FIRST).write_bytes(change)
    elif isinstance(change, int):
        (course / FIRST).chmod(change)
    else:
        edit(course / FIRST, change)
    before = (course / FIRST).read_bytes()
    correct(FIRST), correct(SECOND)
    ended, said = run("update")
    assert ended == status and why in said and f"{SECOND}: updated" in said
    assert (course / FIRST).read_bytes() == before


def test_a_students_own_notebooks_are_not_touched_or_mentioned(course, run):
    shutil.copy(course / FIRST, course / "began as a lesson.ipynb")
    edit(course / "began as a lesson.ipynb", cut_down)
    lesson_files.write(new_notebook(cells=[new_code_cell(ANSWER)]), course / "scratch.ipynb")
    before = files(course)
    correct()
    said = run("update")[1]
    assert [path.name for path in before if path.read_bytes() != before[path]] == [FIRST]
    assert "began" not in said and "scratch" not in said


def test_a_corrected_maze_replaces_only_one_that_was_not_edited(course, run):
    pocket, rings = course / "mazes/pocket.txt", course / "mazes/rings.txt"
    rings.write_text("#P.#", encoding="utf-8")
    for maze in (b"#P..#\n", b"#P...#\n"):
        pocket.write_bytes(old := pocket.read_bytes().replace(b"\n", b"\r\n"))
        for path in (pocket, rings):
            (bundle.MAZES / path.name).write_bytes(maze)
        assert "rings.txt: left as it is, because it has your changes" in run("update")[1]
        assert pocket.read_bytes() == maze and old in backups(course)
    assert rings.read_bytes() == b"#P.#"


def test_a_maze_from_a_newer_edition_is_not_put_back(course, run, monkeypatch):
    before = files(course)
    monkeypatch.setattr(chase, "__version__", "0.0.1")
    (bundle.MAZES / "pocket.txt").write_bytes(b"#P.#")
    assert run("update")[0] == 1 and files(course) == before


def test_ctrl_c_half_way_leaves_whole_files_and_the_next_run_finishes(course, run, monkeypatch):
    correct(FIRST), correct(SECOND)
    second, write = (course / SECOND).read_bytes(), rewriting.write_whole

    def interrupted(path, data):
        if path.name == SECOND:
            raise KeyboardInterrupt
        write(path, data)

    monkeypatch.setattr(rewriting, "write_whole", interrupted)
    status, said = run("update")
    assert status == 130 and f"{FIRST}: updated" in said
    assert is_updated(course / FIRST) and (course / SECOND).read_bytes() == second
    monkeypatch.setattr(rewriting, "write_whole", write)
    assert f"{SECOND}: updated" in run("update")[1] and len(backups(course)) == 2


def test_a_save_during_the_update_is_not_written_over(course, run, monkeypatch):
    def merge_while_saving(*arguments, merge=rewriting.Merge):
        edit(course / FIRST, lambda notebook: notebook.cells.append(new_code_cell("late = 1")))
        return merge(*arguments)

    correct()
    monkeypatch.setattr(rewriting, "Merge", merge_while_saving)
    status, said = run("update")
    assert status == 1 and "being saved" in said and b"late = 1" in (course / FIRST).read_bytes()


def test_progress_tells_the_same_story_when_only_the_older_of_two_copies_is_updated(course, run):
    def judged(status):
        verdict = {"chase": {"exercise": "next_cell", "status": status}}
        outputs = [new_output("display_data", metadata=verdict)]
        return lambda one: lesson_files.tagged(one, "check")["next_cell"].update(outputs=outputs)

    edit(course / FIRST, judged("failed"))
    correct()
    copy_course(fresh := course.with_name("fresh"))
    edit((fresh / FIRST).replace(course / "again.ipynb"), judged("passed"))
    before = str(progress(course))
    assert "[x] next_cell" in before and f"{FIRST}: updated" in run("update")[1]
    assert str(progress(course)) == before


@pytest.mark.parametrize(
    ("folder", "why"),
    [("absent", "no folder"), ("MAZES", "no lessons"), ("NOTEBOOKS", "package's own")],
)
def test_a_folder_that_is_no_course_is_refused_in_one_line(course, run, folder, why):
    before = files(course.parent)
    status, said = run("update", folder)
    assert status == 2 and why in said and said.count("\n") == 1 and files(course.parent) == before


def test_half_a_character_in_a_cell_does_not_stop_an_update(course, run):
    notebook = json.loads((course / FIRST).read_bytes())
    notebook["cells"].append(new_code_cell("# \ud83d"))
    (course / FIRST).write_text(json.dumps(notebook), encoding="ascii")
    correct()
    assert (
        run("update")[0] == 0 and lesson_files.read(course / FIRST).cells[-1].source == "# \ud83d"
    )
