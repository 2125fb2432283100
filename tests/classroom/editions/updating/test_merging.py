"""A small lesson, a student's copy of it, and a new edition."""

import copy
from random import Random

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from chase.course.aids.standing import verdicts_in
from chase_classroom.editions.updating.merging import MAY_FAIL, Merge
from chase_classroom.editions.updating.stamps import Stamp

STARTER = "def next_cell(cell, direction):\n    x, y = cell\n    ..."
ANSWER = "def next_cell(cell, direction):\n    return 'mine'"
OLD = {
    "title": "# Title\n\nA first line.\n\nA secnd line.",
    "setup": "from math import floor, pi\n\nspeed = 4\n\nlives = 3",
    "words": "Now you.",
    "answer": STARTER,
    "check": "result = next_cell((0, 0), 'up')",
    "extra": "table = {}\ntable['a'] = floor(2.5)",
    "end": "The end.",
}
NEW = {
    "title": "# Title\n\nA first line.\n\nA second line.",
    "setup": "from math import floor\n\nspeed = 4\n\nlives = 3",
    "words": "Now you.",
    "fresh": "def relax(): ...",
    "answer": STARTER,
    "check": OLD["check"],
    "end": "The end, corrected.",
}
TAGS = {"answer": "exercise:next_cell", "check": "check:next_cell", "fresh": "exercise:relax"}


def lesson(sources):
    cells = []
    for id, source in sources.items():
        make = new_markdown_cell if id in ("title", "words", "end") else new_code_cell
        cells.append(make(source, id=id, metadata={"tags": [TAGS[id]]} if id in TAGS else {}))
    notebook = new_notebook(cells=cells)
    notebook.metadata.chase = Stamp.of(notebook, "lesson").to_json()
    return notebook


def cell(notebook, id):
    return next(each for each in notebook.cells if each.id == id)


def add(notebook, after, source, make=new_code_cell):
    notebook.cells.insert(notebook.cells.index(cell(notebook, after)) + 1, made := make(source))
    return made


def updated(notebook, edition=NEW):
    result = Merge(notebook, Stamp.from_json(notebook.metadata.chase), lesson(edition)).notebook
    nbformat.validate(copy.deepcopy(result))
    assert len({each.id for each in result.cells}) == len(result.cells)
    return result


def sources(notebook):
    return [each.source for each in notebook.cells]


def run(notebook):
    names = {}
    for each in notebook.cells:
        if each.cell_type == "code":
            exec(each.source, names)
    return names


@pytest.fixture
def mine():
    return lesson(OLD)


def test_an_untouched_copy_becomes_the_new_edition(mine):
    assert updated(mine) == lesson(NEW)


@pytest.mark.parametrize("lost", ["", "id", "tags", "id tags"])
def test_an_answer_takes_its_starters_place_whatever_has_been_lost(mine, lost):
    cell(mine, "answer").source = ANSWER
    for each in mine.cells:
        each.pop("id" if "id" in lost else "", None)
        each.metadata.pop("tags" if "tags" in lost else "", None)
    assert updated(mine) == lesson(NEW | {"answer": ANSWER}) | {"metadata": lesson(NEW).metadata}


def test_an_answer_in_an_added_cell_still_comes_after_the_starter(mine):
    add(mine, "answer", ANSWER)
    assert run(updated(mine))["result"] == "mine"


def test_a_deleted_starter_does_not_come_back_over_the_answer(mine):
    add(mine, "words", ANSWER)
    mine.cells.remove(cell(mine, "answer"))
    assert sources(updated(mine)) == list((NEW | {"answer": ANSWER}).values())


def test_an_answer_that_was_joined_to_the_cell_above_is_still_the_answer(mine):
    cell(mine, "setup").source += f"\n\n{ANSWER}"
    mine.cells.remove(cell(mine, "answer"))
    assert run(updated(mine))["result"] == "mine"


@pytest.mark.parametrize("first", ["def helper():\n    return 'mine'", ANSWER])
def test_both_cells_of_a_split_or_duplicated_answer_stay_in_order(mine, first):
    second = "def next_cell(cell, direction):\n    return 'the later one'"
    cell(mine, "answer").source = first
    mine.cells.insert(4, copy.deepcopy(cell(mine, "answer")))  # with its id and its tag
    mine.cells[4].source = second
    assert sources(updated(mine))[4:7] == [first, second, NEW["check"]]


def test_a_corrected_starter_replaces_a_blank_one_and_is_shown_above_an_answer(mine):
    edition = NEW | {"answer": STARTER.replace("x, y", "column, row")}
    assert sources(updated(mine, edition)) == list(edition.values())
    cell(mine, "answer").source = ANSWER
    note, answer = updated(mine, edition).cells[4:6]
    assert note.cell_type == "markdown" and edition["answer"] in note.source
    assert answer.source == ANSWER


def test_an_answer_to_an_exercise_that_is_gone_is_kept(mine):
    cell(mine, "answer").source = ANSWER
    edition = {id: NEW[id] for id in NEW if id not in ("answer", "check")}
    note, answer = sources(updated(mine, edition))[3:5]
    assert "no longer has" in note and answer == ANSWER


def test_added_cells_stay_beside_their_neighbours_even_if_one_is_gone(mine):
    mine.cells.insert(0, new_markdown_cell("My name"))
    add(mine, "extra", "My note", new_markdown_cell)
    add(mine, "words", "helper = 1")
    texts = list(NEW.values())
    assert sources(updated(mine)) == [
        *("My name", *texts[:4], "helper = 1", *texts[4:6], "My note", texts[6])
    ]


def test_a_change_to_a_cell_that_we_left_alone_stays_as_it_is(mine):
    cell(mine, "words").source = "Now me."
    assert sources(updated(mine)) == list((NEW | {"words": "Now me."}).values())


def test_changes_to_different_lines_of_a_cell_are_both_made(mine):
    cell(mine, "setup").source = OLD["setup"].replace("3", "99")
    cell(mine, "title").source = OLD["title"].replace("Title", "My title")
    title, setup, *_ = sources(updated(mine))
    assert title == NEW["title"].replace("Title", "My title")
    assert setup == NEW["setup"].replace("3", "99")


def test_changes_to_the_same_line_leave_both_cells_and_ours_runs_last(mine):
    cell(mine, "setup").source = theirs = OLD["setup"].replace("pi", "pi, tau")
    note, kept, ours = updated(mine).cells[1:4]
    assert (kept.source, ours.source) == (theirs, NEW["setup"])
    assert "Update:" in note.source and kept.metadata.tags == [MAY_FAIL]


def test_changes_that_would_not_be_python_together_are_not_put_together():
    mine = lesson({"loop": "if True:\n    a = 1\n    b = 2\n    c = 3"})
    mine.cells[0].source = theirs = "if True:\n    a = 1\n    b = 2\n    c = 3\nelse:\n    c = 4"
    ours = "with open(__file__):\n    a = 1\n    b = 2\n    c = 3"
    assert sources(updated(mine, {"loop": ours}))[1:] == [theirs, ours]


def test_a_cell_that_was_only_cut_in_two_gets_its_correction(mine):
    cell(mine, "title").source = "# Title"
    add(mine, "title", "A first line.\n\nA secnd line.", new_markdown_cell)
    assert sources(updated(mine)) == list(NEW.values())


def test_a_cell_that_was_cut_in_two_stays_so_if_it_needs_no_correction(mine):
    cell(mine, "title").source = "# Title"
    add(mine, "title", "A first line.\n\nA secnd line.", new_markdown_cell)
    assert sources(updated(mine, OLD | {"end": "Bye."}))[:-1] == sources(mine)[:-1]


def test_deleted_and_moved_cells_are_put_where_the_lesson_has_them(mine):
    mine.cells.remove(cell(mine, "setup"))
    mine.cells.reverse()
    assert sources(updated(mine)) == list(NEW.values())


def test_an_answer_that_a_stray_key_made_markdown_is_kept_as_it_is(mine):
    mine.cells[3] = new_markdown_cell(ANSWER, id="answer")
    kept = cell(updated(mine), "answer")
    assert (kept.cell_type, kept.source, kept.metadata.tags[0]) == (
        *("markdown", ANSWER, "exercise:next_cell"),
    )


def test_pasted_pictures_tags_and_slide_types_of_the_students_are_kept(mine):
    title, picture = cell(mine, "title"), {"me.png": {"image/png": "AAAA"}}
    title.source, title.attachments = f"![](attachment:me.png)\n{title.source}", picture
    cell(mine, "end").metadata.update(tags=["revise"], slideshow={"slide_type": "skip"})
    result = updated(mine)
    assert cell(result, "title").attachments == picture and "second" in result.cells[0].source
    assert cell(result, "end").metadata == cell(mine, "end").metadata


@pytest.mark.parametrize(
    ("code", "value"), [("pi > 3", True), ("table['a']", 2)], ids=["an import", "a whole cell"]
)
def test_what_a_students_code_needs_is_kept_though_the_lesson_drops_it(mine, code, value):
    add(mine, "extra", f"found = {code}")
    assert run(updated(mine))["found"] == value


def test_a_new_exercise_does_not_take_over_a_helper_of_the_same_name(mine):
    add(mine, "setup", "def relax():\n    return 'helped'\n\ndef go():\n    return relax()")
    cell(mine, "answer").source = "def next_cell(cell, direction):\n    return go()"
    assert run(updated(mine))["result"] == "helped"


def test_an_answer_keeps_its_helper_when_their_sections_change_places(mine):
    add(mine, "title", "def helper():\n    return 'helped'")
    cell(mine, "answer").source = "def next_cell(cell, direction):\n    return helper()"
    edition = {id: NEW[id] for id in ["answer", "check", "title", "setup"]}
    assert run(updated(mine, edition))["result"] == "helped"


@pytest.mark.parametrize("edition", [NEW, NEW | {"check": "corrected = 1"}, {"end": "Only this."}])
def test_a_saved_verdict_outlasts_any_change_to_its_cell(mine, edition):
    verdict = {"chase": {"exercise": "next_cell", "status": "passed"}}
    cell(mine, "check").outputs = [new_output("display_data", metadata=verdict)]
    found = [each for one in updated(mine, edition).cells for each in verdicts_in(one)]
    assert found == [("next_cell", "passed")]


@pytest.mark.parametrize("seed", range(60))
def test_no_line_that_a_student_wrote_is_lost_in_two_updates(mine, seed):
    rng, written = Random(seed), []
    for edition in (NEW, OLD | {"end": "A third end."}):
        for _ in range(rng.randrange(8)):
            one, line = rng.choice(mine.cells), f"mine_{len(written)}_ = 1"
            where, act = rng.randrange(len(mine.cells)), rng.randrange(6)
            if act == 0:
                mine.cells.insert(where, new_code_cell(line))
            elif act == 1:
                one.source = rng.choice([f"{line}\n{one.source}", f"{one.source}\n{line}"])
            elif act == 2:
                mine.cells.insert(where, mine.cells.pop(mine.cells.index(one)))
            elif act == 3:
                mine.cells.insert(where, copy.deepcopy(one))
            elif act == 4:
                one.id, one.metadata = f"lost{rng.randrange(999)}", {}
            elif "mine_" not in one.source:
                mine.cells.remove(one)
            written += [line] * (act < 2)
        mine = updated(mine, edition)
        text = "\n".join(sources(mine))
        assert all(line in text for line in written)
        assert edition["end"] in text and edition["title"].split("\n")[-1] in text
