"""The slide types that the deck is given. The slides themselves are tested in a browser."""

import re

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from chase.bundle import lessons
from chase.course import lesson_files
from chase.course.checks.catalog import find
from chase_classroom.cli import main
from chase_classroom.editions.routes import route
from chase_classroom.editions.sittings import is_prediction
from chase_classroom.editions.slides.in_place import dressed, undressed
from chase_classroom.editions.slides.presenting import as_lecture, as_slides, with_answers


def deck_types(*cells):
    made = [
        new_code_cell(source, metadata={"slideshow": {"slide_type": kind}, "tags": tags})
        for kind, source, *tags in cells
    ]
    slides = as_slides(new_notebook(cells=made))
    return [cell.metadata.slideshow.get("slide_type") for cell in slides.cells]


def test_slides_form_one_row_which_begins_with_the_first_cell_shown():
    kinds = ["skip", "-", "-", "subslide", "notes", "fragment"]
    found = deck_types(*((kind, "") for kind in kinds))
    assert found == ["skip", "slide", None, "slide", "skip", "fragment"]


def test_what_follows_a_prediction_is_held_back_and_so_is_a_model_answer():
    cells = [("slide", "predict()"), ("skip", ""), ("-", ""), ("-", ""), ("-", "", "exercise:bfs")]
    assert deck_types(*cells) == ["slide", "skip", "fragment", None, "fragment"]


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("slide:picture subslide:remark subslide:picture", "slide slide None"),
        ("slide:picture subslide:setup slide:picture", "slide None slide"),
        ("slide:picture subslide:print subslide:picture", "slide slide None"),
        ("slide:remark subslide:setup subslide:picture", "slide None None"),
        ("slide:title subslide:picture slide:remark", "slide slide slide"),
        ("slide:picture subslide:essay subslide:picture", "slide slide slide"),
    ],
)
def test_a_remark_or_a_line_of_set_up_shares_a_slide(written, shown):
    cells = []
    for kind, what in (word.split(":") for word in written.split()):
        cell = {
            "title": new_markdown_cell("# Ghosts"),
            "remark": new_markdown_cell("Choose first."),
            "essay": new_markdown_cell("Many words. " * 30),
            "setup": new_code_cell("n = 1", execution_count=1),
            "print": new_code_cell("print(n)", outputs=[new_output("stream", text="1\n")]),
            "picture": new_code_cell(
                "play()", outputs=[new_output("display_data", {"image/png": ""})]
            ),
        }[what]
        cell.metadata.slideshow = {"slide_type": kind}
        cells.append(cell)
    slides = as_slides(new_notebook(cells=cells))
    assert [str(c.metadata.slideshow.get("slide_type")) for c in slides.cells] == shown.split()


@pytest.mark.parametrize("lesson", lessons(), ids=lambda path: path.stem)
def test_each_prediction_is_shown_without_the_code_that_holds_its_answer(lesson):
    (slides,) = as_lecture({lesson.name: lesson_files.read(lesson)}).values()
    predictions = list(filter(is_prediction, slides.cells))
    assert predictions
    for cell in predictions:
        assert "answer=" not in cell.source or cell.metadata.jupyter.source_hidden
        assert cell.metadata.slideshow.get("slide_type") != "skip"


def test_a_lecture_has_its_own_words_and_knows_the_sittings_of_all_its_files():
    def lesson(title):
        heading = new_markdown_cell("## Sitting 1: Go\n\nAn hour.", metadata={"tags": ["sitting"]})
        text = new_markdown_cell("At length.", metadata={"lecture": "In brief."})
        return new_notebook(cells=[new_markdown_cell(f"# {title}"), heading, text])

    first, second = as_lecture({"a.ipynb": lesson("Maze"), "b.ipynb": lesson("Ghosts")}).values()
    assert [cell.source for cell in first.cells] == ["# Maze", "## Sitting 1: Go", "In brief."]
    assert [cell.metadata.slideshow.slide_type for cell in first.cells] == [
        "slide",
        "skip",
        "slide",
    ]
    assert [each["title"] for each in second.metadata.talk.sittings] == ["Maze: Go", "Ghosts: Go"]


def test_an_edit_to_the_lecture_text_of_ones_own_notebook_leaves_the_study_text_alone():
    before = new_notebook(cells=[new_markdown_cell("At length.", metadata={"lecture": "Brief."})])
    slides = dressed(before, [])
    assert slides.cells[0].source == "Brief." and undressed(slides, before) == before
    slides.cells[0].source = "Briefer."
    (cell,) = undressed(slides, before).cells
    assert (cell.source, cell.metadata) == ("At length.", {"lecture": "Briefer."})


def test_the_afternoon_is_a_lecture_of_few_words_and_none_that_need_a_notebook():
    notebooks = {path.name: each for path, each in route("afternoon").notebooks().items()}
    for slides in as_lecture(notebooks).values():
        for cell in slides.cells:
            if cell.cell_type == "markdown" and cell.metadata.slideshow.get("slide_type") != "skip":
                assert "lecture" in cell.metadata
                assert not re.search(r"in-notebook|hint\(|Shift\+Enter|\.ipynb", cell.source)
                assert (
                    max(len(re.findall(r"\S*\w\S*", p)) for p in cell.source.split("\n---\n")) <= 50
                )


def test_a_model_answer_is_shown_without_its_imports_which_still_run():
    cell = new_code_cell("", metadata={"tags": ["exercise:ambush"]})
    imports, answer = with_answers(new_notebook(cells=[cell])).cells
    assert imports.metadata.slideshow.slide_type == "skip"
    assert answer.source.startswith("class Ambush")
    assert imports.source + answer.source == find("ambush").solution


def test_a_lesson_that_does_not_exist_is_refused_in_one_line(capsys):
    assert main(["present", "99"]) == 2
    assert "there is no lesson 99" in capsys.readouterr().err
