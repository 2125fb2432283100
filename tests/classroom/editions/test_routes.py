"""A route's short notebooks: handed out, followed, marked, updated, and grown into the course."""

import csv
import shutil

import pytest
from nbformat.v4 import new_code_cell

from chase import bundle
from chase.course import lesson_files
from chase.course.checks.catalog import find
from chase_classroom.cli import main
from chase_classroom.editions import launching
from chase_classroom.editions.routes import route
from chase_classroom.editions.sittings import sittings
from chase_classroom.editions.slides import presenting
from chase_lessons.routes import ROUTES

MAZES, STRATEGY = "01_maze_parsing.ipynb", "05_strategy_pattern.ipynb"
OURS = ["--route", "01.1", "05.1"]


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(launching, "launch_lab", lambda _, first, *rest: print("Opens", first))
    return lambda *words: (main(list(map(str, words))), "".join(capsys.readouterr()))


@pytest.fixture
def ada(run, tmp_path):
    """A folder of two short notebooks, with right answers and a cell of her own."""
    assert run("export", folder := tmp_path / "class" / "ada", *OURS)[0] == 0
    for path in folder.glob("0*.ipynb"):
        notebook = lesson_files.read(path)
        for id, cell in lesson_files.tagged(notebook, "exercise").items():
            cell.source = find(id).solution
        notebook.cells.append(new_code_cell("mine = 1"))
        lesson_files.write(notebook, path)
    return folder


def titles(path):
    return [each.title for each in sittings(lesson_files.read(path))]


def names(folder):
    return sorted(path.name for path in folder.glob("[0-9]*.ipynb"))


def sources(path):
    return [cell.source for cell in lesson_files.read(path).cells]


@pytest.mark.parametrize("name", ROUTES)
def test_each_named_route_lists_sittings_that_exist(name):
    assert route(name).exercises


def test_a_list_may_be_typed_in_any_way_and_keeps_the_order_of_its_lessons():
    numbers = [number for number, _ in route(" 5.1,04.2;  04.1 ").sittings()]
    assert numbers == ["05.1", "04.1", "04.2"]
    assert route("Afternoon") == route("afternoon")
    assert route("04.1 04").exercises == route("04").exercises


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("export x --route evening", "afternoon"),
        ("export x --route 04.0", "no sitting 04.0"),
        ("lab x --route 04.1 44", "'44'"),
        ("export x --route 04.1 --lesson 05", "not on the route"),
        ("present", "--route afternoon"),
        ("grade . --route 05.1 --lessons 4", "no exercise in lesson 04"),
    ],
)
def test_a_wrong_route_is_refused_before_anything_is_written(run, tmp_path, words, cause):
    status, said = run(*words.split())
    assert status == 2 and cause in said and not list(tmp_path.iterdir())


def test_short_notebooks_have_the_lessons_names_and_link_only_to_what_is_there(ada):
    assert names(ada) == [MAZES, STRATEGY] and (ada / bundle.PRIMER.name).exists()
    assert titles(ada / STRATEGY) == titles(bundle.NOTEBOOKS / STRATEGY)[:1]
    text = "\n".join(sources(ada / MAZES))
    assert f"]({STRATEGY})" in text and "](02_" not in text and "| sitting |" not in text


def test_lab_opens_a_routes_first_notebook_and_next_time_adds_no_lesson(run, tmp_path):
    assert f"Opens {STRATEGY}" in run("lab", "mine", "--route", "05.2", "06.1")[1]
    said = run("lab", "mine")[1]
    assert "--route whole" in said and "An update is due" not in said
    assert len(names(tmp_path / "mine")) == 2
    assert "An update is due" in run("lab", "mine", "--route", "05")[1]


def test_present_is_given_the_short_notebooks_in_order(run, monkeypatch):
    shown = {}
    monkeypatch.setattr(presenting, "present_route", lambda notebooks, _: shown.update(notebooks))
    assert run("present", "--route", "05.1", "01.1")[0] == 0
    assert [(name, len(sittings(each))) for name, each in shown.items()] == [
        (STRATEGY, 1),
        (MAZES, 1),
    ]


def test_progress_counts_only_a_routes_exercises(run, ada):
    total = len(route("01.1 05.1").exercises)
    assert f"0 of {total}" in run("progress", ada)[1].partition("in all")[2]
    assert "find_cells" not in run("progress", ada, "--route", "05.1")[1]


@pytest.mark.slow
def test_the_routes_and_their_sittings_are_listed_with_their_minutes(run):
    minutes = sum(each.minutes for _, each in route("afternoon").sittings())
    assert f"afternoon  {minutes} minutes" in run("routes")[1]
    assert f"05.1  {titles(bundle.NOTEBOOKS / STRATEGY)[0]}" in run("routes", "afternoon")[1]


@pytest.mark.slow
def test_a_routes_marks_count_only_its_exercises_and_marking_asks_for_the_route(run, ada):
    status, said = run("grade", ada.parent)
    assert status == 2 and "--route 01.1 05.1" in said
    assert run("grade", ada.parent, *OURS)[0] == 0
    with open("marks.csv", encoding="utf-8-sig") as file:
        marks = {row["exercise"]: row["passed"] for row in csv.DictReader(file)}
    assert marks == dict.fromkeys(route("01.1 05.1").exercises, "1")


def test_an_update_keeps_short_notebooks_short(run, ada, tmp_path, monkeypatch):
    assert "Nothing was changed" in run("update", ada)[1]
    monkeypatch.setattr(bundle, "NOTEBOOKS", shutil.copytree(bundle.NOTEBOOKS, tmp_path / "new"))
    lesson, before = lesson_files.read(bundle.NOTEBOOKS / STRATEGY), sources(ada / STRATEGY)
    lesson.cells[0].source += "\n\nA correction."
    lesson_files.write(lesson, bundle.NOTEBOOKS / STRATEGY)
    assert run("update", ada)[0] == 0
    after = sources(ada / STRATEGY)
    assert "A correction." in after[0] and after[1:] == before[1:]
    assert names(ada) == [MAZES, STRATEGY]


def test_another_route_adds_its_sittings_and_takes_none_away(run, ada):
    assert run("update", ada, "--route", "05.2")[0] == 0
    assert titles(ada / STRATEGY) == titles(bundle.NOTEBOOKS / STRATEGY)[:2]
    assert "Nothing was changed" in run("update", ada)[1]


def test_a_student_goes_on_to_the_whole_course_with_her_answers(run, ada):
    assert run("update", ada, "--route", "whole")[0] == 0
    assert names(ada) == [path.name for path in bundle.lessons()]
    whole = lesson_files.read(bundle.NOTEBOOKS / STRATEGY)
    for id in route("05.1").exercises:
        lesson_files.tagged(whole, "exercise")[id].source = find(id).solution
    mine = sources(ada / STRATEGY)
    mine.remove("mine = 1")
    assert mine == [cell.source for cell in whole.cells]
    assert "Nothing was changed" in run("update", ada)[1]
