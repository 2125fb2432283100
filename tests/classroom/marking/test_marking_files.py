"""The parts of marking that need no kernel: what a notebook holds, and what of it is run."""

import json

import pytest

from chase import bundle
from chase.course import lesson_files
from chase.course.checks.catalog import all_exercises, find
from chase_classroom.editions import exporting
from chase_classroom.marking.gradebook.tables import as_text
from chase_classroom.marking.planning import plan
from chase_classroom.marking.reading import Notebook, lessons_of, read
from tests.classroom.marking.handed_in import IDS, LESSON, Work, cell, hand_in
from tests.helpers import CHECKOUT


def planned(tmp_path, work):
    notebook = read(hand_in(tmp_path, {"work.ipynb": work}) / "work.ipynb")
    lessons = lessons_of(notebook, "work.ipynb", all_exercises())
    return plan(notebook, [each for each in all_exercises() if each.lesson in lessons])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_notebook_reads_alike_however_it_was_saved(tmp_path, encoding):
    text = json.dumps({"cells": [{"cell_type": "code", "source": ["é = 1\r\n", "b = 2"]}]})
    (tmp_path / "a").write_bytes(text.encode(encoding))
    assert read(tmp_path / "a") == Notebook({1: "é = 1\nb = 2"})


@pytest.mark.parametrize("text", ["", "[]", "null", "<html>", '{"cells": 3}', "[" * 10**4])
def test_what_is_no_notebook_is_called_damaged(tmp_path, text):
    notebook = read(hand_in(tmp_path, {"a": text}) / "a")
    assert notebook.damage and not notebook.cells


def test_one_pasted_cell_does_not_change_the_lesson(tmp_path):
    work = Work().before("exits", "def my_bfs(maze, start, goal): ...", ["exercise:bfs"])
    assert {answer.exercise.lesson for answer in planned(tmp_path, work).answers} == {1}


def test_a_stamp_says_what_a_notebook_is_and_what_it_came_with(tmp_path):
    exporting.export(tmp_path, [bundle.NOTEBOOKS / LESSON])
    whole = json.loads((tmp_path / LESSON).read_bytes())
    whole["cells"] = [cell("def my_bfs(maze, start, goal): ...")]
    notebook = read(hand_in(tmp_path, {"06_routing.ipynb": json.dumps(whole)}) / "06_routing.ipynb")
    assert lessons_of(notebook, "06_routing.ipynb", all_exercises()) == {1}
    assert notebook.handed == set(IDS) and not notebook.excluded
    for primer in (tmp_path / bundle.PRIMER.name, bundle.PRIMER):  # the second has no stamp
        assert "primer" in read(primer).excluded
        assert not lessons_of(read(primer), primer.name, all_exercises())


def test_the_solved_edition_earns_nothing(tmp_path):
    lesson = bundle.NOTEBOOKS / LESSON
    text = exporting.as_text(lesson_files.solved(lesson_files.read(lesson)), lesson, True, None)
    notebook = read(hand_in(tmp_path, {LESSON: text}) / LESSON)
    assert "solved edition" in notebook.excluded
    assert not lessons_of(notebook, LESSON, all_exercises())
    assert not plan(notebook, [find("exits")]).answers


def test_each_unstamped_copy_of_the_first_release_is_its_lesson(tmp_path):
    lessons = json.loads((CHECKOUT / "tests/samples/113afd0/lessons.json").read_bytes())
    for name, cells in lessons.items():
        text = json.dumps({"cells": [cell(source, tags) for source, tags in cells]})
        notebook = read(hand_in(tmp_path, {"work.ipynb": text}) / "work.ipynb")
        assert lessons_of(notebook, "work.ipynb", all_exercises()) == {int(name[:2])}


@pytest.mark.parametrize(
    "path",
    [pytest.param(p, marks=[pytest.mark.sweep] * (p.name != LESSON)) for p in bundle.lessons()],
    ids=lambda path: path.stem,
)
def test_each_lesson_is_known_untouched_and_none_of_its_games_is_played(tmp_path, path):
    assert planned(tmp_path, Work(solved=False, lesson=path.name)).untouched
    solved = planned(tmp_path, Work(lesson=path.name))
    assert {answer.exercise.lesson for answer in solved.answers} == {int(path.name[:2])}
    assert not solved.untouched and not solved.mistyped
    assert not {"play", "run_games", "predict"} & {n for s in solved.steps for n in s.uses}


def test_lesson_code_is_run_when_an_answer_uses_it(tmp_path):
    def defined(answer):
        steps = planned(tmp_path, Work().answer("exits", answer)).steps
        return {name for step in steps for name in step.binds}

    assert "naive_exits" in defined("def find_exits(m, c):\n    return naive_exits(m, c)")
    assert "naive_exits" in defined("def find_exits(m, c):\n    return eval('naive' + '_exits')")
    assert "naive_exits" not in defined("def find_exits(m, naive_exits):\n    return naive_exits")


@pytest.mark.parametrize(
    ("call", "name"),
    [
        ("check('exits', mine)", "mine"),
        ("check('exits', answer=mine, seed=3)", "mine"),
        ("result = course.check(answer=mine,\n id='exits')", "mine"),
        ("print(check('exits', lambda m, c: mine(m, c)))", "lambda m, c: mine(m, c)"),
        ("check('exits', naive_exits)", "find_exits"),
    ],
)
def test_whatever_of_their_own_a_student_hands_to_check_is_an_answer(tmp_path, call, name):
    made = planned(tmp_path, Work().after("exits", f"def mine(m, c): ...\n{call}"))
    assert [each.name for each in made.answers if each.exercise.id == "exits"][-1] == name
    assert any(name in step.binds for step in made.steps)


@pytest.mark.parametrize("heading", ["", "## "])
@pytest.mark.parametrize("tagged", [True, False])
@pytest.mark.parametrize("id", ["exits", "new_tunnel"])
def test_an_answer_that_became_markdown_is_run_and_reported(tmp_path, id, tagged, heading):
    work = Work(solved=False).answer(id, heading + find(id).solution)
    place = work.place(f"exercise:{id}") + 1
    made = planned(tmp_path, work.as_markdown(id, tagged))
    assert made.mistyped == {place: "Markdown"}
    assert any(find(id).name in step.binds and not step.error for step in made.own)


def test_other_code_in_markdown_is_run_only_if_it_is_missed(tmp_path):
    work = Work().answer("exits", "def find_exits(m, c):\n    return missed(m) + kept(c)")
    quoted = "Like so:\n```python\ndef outline(maze):\n    pass\n```"
    texts = [quoted, "def kept(c): 0", "def spare(): 0", "def missed(m): 0"]
    work.at_the_end("def kept(c): 1").cells += [cell(text) | {"cell_type": "raw"} for text in texts]
    assert planned(tmp_path, work).mistyped == {len(work.cells): "raw text"}


def test_the_demonstration_in_a_released_lesson_00_is_nobodys_answer(tmp_path):
    lessons = json.loads((CHECKOUT / "tests/samples/113afd0/lessons.json").read_bytes())
    cells = [cell(source, tags) for source, tags in lessons[min(lessons)]]
    made = planned(tmp_path, json.dumps({"cells": cells}))
    assert [answer.name for answer in made.answers] == ["next_cell", "three_above"]


def test_a_second_copy_of_a_starter_is_not_run_over_the_answer(tmp_path):
    made = planned(tmp_path, Work().after("exits", find("exits").starter_cell))
    assert [step in made.own for step in made.steps if "find_exits" in step.binds] == [True]


def test_a_notebook_installs_nothing_on_the_markers_machine(tmp_path):
    work = Work().before("exits", "!pip install this\n%pip install that\nkept = 1")
    code = [step.code for step in planned(tmp_path, work).steps]
    assert "kept = 1" in code and not any("install" in line for line in code)


@pytest.mark.parametrize(
    ("value", "safe"),
    [("=A1", "'=A1"), ("+1", "'+1"), ("-1", "'-1"), ("@x", "'@x"), ("\t=1", "' =1")]
    + [("a;=1", "a;'=1"), ("Anne-Marie", "Anne-Marie")],
)
def test_no_text_becomes_a_formula(value, safe):
    assert as_text(value) == safe
