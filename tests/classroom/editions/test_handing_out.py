import re

import matplotlib.pyplot as plt
import nbformat
import pytest
from bs4 import BeautifulSoup

from chase import Maze
from chase.bundle import MAZES, lessons
from chase.course import lesson_files, progress
from chase.course.aids.class_diagram import plot_classes
from chase.course.checks.catalog import find
from chase.states import ChaseState, HuntingState
from chase_classroom.cli import main
from chase_classroom.editions import pages


@pytest.fixture(scope="module")
def solved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("solved")
    assert main(["export", str(folder), "--solved", "--lesson", "0"]) == 0
    return folder


@pytest.mark.slow
def test_the_students_edition_is_the_lessons_with_no_cell_that_looks_as_if_it_had_run(tmp_path):
    assert main(["export", str(tmp_path)]) == 0
    for path in lessons():
        exported = lesson_files.read(tmp_path / path.name)
        assert exported.metadata.pop("chase").lesson == path.stem
        lesson = lesson_files.read(path)
        for cell, original in zip(exported.cells, lesson.cells, strict=True):
            assert cell.pop("execution_count", None) is None
            assert all("run this cell" in o.data["text/plain"] for o in cell.pop("outputs", []))
            original.pop("execution_count", None), original.pop("outputs", None)
            original.metadata.pop("put_away", None)
        assert exported == lesson
    assert Maze.load(tmp_path / "mazes" / "pocket.txt") == Maze.load("pocket")
    assert len(list(tmp_path.glob("mazes/lessons/*"))) == len(list(MAZES.glob("lessons/*"))) > 0


def test_a_changed_file_is_named_and_kept(tmp_path, capsys):
    mine = tmp_path / lessons()[1].name
    mine.write_text("my work")
    assert main(["export", str(tmp_path)]) == 0
    assert mine.read_text() == "my work"
    assert f"{mine} was there already" in capsys.readouterr().out


@pytest.mark.slow
def test_the_solved_edition_holds_the_model_answers_and_their_passes(solved):
    notebook = lesson_files.read(solved / lessons()[0].name)
    for id in ("three_above", "next_cell"):
        assert lesson_files.tagged(notebook, "exercise")[id].source == find(id).solution
        assert "Passed" in lesson_files.tagged(notebook, "check")[id].outputs[0].data["text/plain"]
    assert notebook.cells[0].source.startswith("> **Solved edition")


@pytest.mark.slow
def test_pages_fetch_nothing_link_to_each_other_and_keep_predictions_secret(tmp_path):
    assert main(["export", str(tmp_path), "--html"]) == 0
    for lesson in lessons():
        page = (tmp_path / f"{lesson.stem}.html").read_text(encoding="utf-8")
        assert not re.search(r'<script|<link|src="(?!data:)|@import|class="mermaid', page), lesson
        assert "<img" in page and "Predict" in page
        assert '<span class="n">predict</span><span class="p">(' not in page
        local = re.findall(r'href="(?!https?:|#)([^"#]+)', page)
        assert local and all((tmp_path / name).exists() for name in local), lesson
        assert not re.search(r"<i>Click a cell|Waiting\.|Solved edition", page), lesson


def links(page):
    return re.findall(r'href="(\d\d)_', page.read_text(encoding="utf-8"))


@pytest.mark.slow
def test_pages_link_only_to_those_in_their_folder_and_an_edited_index_is_kept(tmp_path):
    def export(*numbers):
        assert main(["export", str(tmp_path), "--html", *(f"--lesson={n}" for n in numbers)]) == 0

    index = tmp_path / "index.html"
    export(0, 5)
    assert links(index) == ["00", "05"]
    assert {n for page in tmp_path.glob("0*") for n in links(page)} <= {"00", "05"}
    export(4)
    assert links(index) == ["00", "04", "05"]
    assert "05" in links(tmp_path / f"{lessons()[4].stem}.html")
    index.write_text(mine := index.read_text("utf-8") + "Office hours: Monday", "utf-8")
    export(1)
    assert index.read_text("utf-8") == mine


def page_of(text, solved=False, **metadata):
    cell = nbformat.v4.new_markdown_cell(text, metadata=metadata)
    notebook = nbformat.v4.new_notebook(cells=[cell])
    return BeautifulSoup(pages.lesson_page(notebook, [], solved), "html.parser")


def test_a_page_sets_apart_what_is_marked_as_needing_a_notebook_and_nothing_else():
    page = page_of('A click turns it. <span class="in-notebook">Press\n**Rewind**.</span> So.')
    (passage,) = page.select(".in-notebook")
    assert (passage.text, passage.strong.text) == ("In the notebook: Press\nRewind.", "Rewind")
    (cell,) = page_of("- Play.\n- Stop.", tags=["in-notebook"]).select(".in-notebook")
    assert cell.text.split() == ["In", "the", "notebook:", "Play.", "Stop."]


def test_a_page_has_the_study_text_and_not_the_lecture():
    page = str(page_of("At length.", lecture="In brief."))
    assert "At length." in page and "In brief." not in page


def test_a_solved_page_says_so_at_its_top_in_its_title_and_in_the_index(tmp_path):
    page = page_of("# Ghosts & <i>you</i>", solved=True)
    assert page.body.text.startswith("Solved edition")
    assert page.title.text == "Ghosts & you (solved)"
    (tmp_path / "a.html").write_text(str(page), encoding="utf-8")
    assert "Ghosts &amp; you (solved)</a>" in pages.index_page([tmp_path / "a.html"])


@pytest.mark.parametrize("words", [["export", "x", "--lesson", "99"], ["progress", "nowhere"]])
def test_a_mistake_gets_one_line(words, capsys):
    assert main(words) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


@pytest.mark.slow
def test_progress_counts_the_checks_that_were_saved(solved, capsys):
    assert main(["progress", str(solved)]) == 0
    table = capsys.readouterr().out
    assert re.search(r"00 start here +2 of 2  \[x\]", table)
    assert re.search(r"01 maze parsing +0 of \d  \[ \]", table)
    assert re.search(r"in all +2 of \d\d", table)


def test_progress_goes_by_the_last_check_run_and_names_a_broken_file(tmp_path):
    def checked(status, count):
        verdict = {"chase": {"exercise": "bfs", "status": status}}
        output = nbformat.v4.new_output("display_data", metadata=verdict)
        return nbformat.v4.new_code_cell(outputs=[output], execution_count=count)

    notebook = nbformat.v4.new_notebook(cells=[checked("failed", 9), checked("passed", 2)])
    lesson_files.write(notebook, tmp_path / "renamed.ipynb")
    (tmp_path / "a&b.ipynb").write_text("{")
    table = progress(tmp_path)
    assert "[!] bfs" in table
    assert "a&amp;b.ipynb could not be read" in table.rich["text/html"]


def test_a_class_diagram_shows_what_each_class_defines_and_what_it_inherits_from():
    ax = plot_classes(["Ghost"], [HuntingState], [ChaseState], has=[("Ghost", HuntingState, "has")])
    assert "ChaseState\n · choose_direction" in [text.get_text() for text in ax.texts]
    assert len(ax.patches) == 2
    plt.close(ax.figure)


@pytest.mark.slow
def test_a_page_has_what_answers_a_prediction_only_inside_a_fold():
    lesson = lesson_files.read(lessons()[12])
    page = BeautifulSoup(pages.lesson_page(lesson, ()), "html.parser")
    (told,) = page.find_all(string=re.compile("tick 24: player on"))
    assert told.find_parent("details") and not told.find_parent("details").has_attr("open")
