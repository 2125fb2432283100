"""`chase new`, `chase prove` and `chase export --notebook`, as an instructor uses them."""

from contextlib import chdir
from pathlib import Path

import matplotlib.pyplot as plt
import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from chase import bundle
from chase.course import check, lesson_files, load_exercises
from chase.course.checks.catalog import find
from chase_classroom.authoring import blanking
from chase_classroom.authoring.loading import exercises_in
from chase_classroom.authoring.refusal import Refusal
from chase_classroom.cli import main

LESSON, OURS = Path("mine/lesson.ipynb"), Path("mine/ours.py")
LINE = "[cell for cell in maze.floor if len(maze.neighbors(cell)) == 1]"
ANSWER = f"def dead_ends(maze):\n    return {LINE}"
RENAMED = "def f(m):\n    return [c for c in m.floor if len(m.neighbors(c)) == 1]"
EXPORT = ["export", "out", "--notebook", str(LESSON)]


@pytest.fixture(autouse=True)
def lesson(nothing_loaded, capsys):
    assert main(["new", "mine"]) == 0
    capsys.readouterr()
    return lesson_files.read(LESSON)


def answer_cell(lesson):
    return lesson_files.tagged(lesson, "exercise")["our_dead_ends"]


def edit(old, new):
    text = OURS.read_text(encoding="utf-8")
    assert old in text
    OURS.write_text(text.replace(old, new), encoding="utf-8")


def refusal(capsys, *words):
    assert main(list(words)) == 2
    (line,) = capsys.readouterr().err.splitlines()
    return line


def test_the_template_never_overwrites(capsys):
    OURS.write_text("my work")
    LESSON.unlink()
    assert main(["new", "mine"]) == 0
    assert OURS.read_text() == "my work" and LESSON.exists()
    assert "ours.py was there already" in capsys.readouterr().out


@pytest.mark.slow
def test_the_template_is_proved_and_lacks_nothing(lesson, capsys):
    assert main(["prove", str(OURS)]) == 0
    assert capsys.readouterr().out == "our_dead_ends: proved.\n"
    assert answer_cell(lesson).source == find("our_dead_ends").starter_cell


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("-> <= 1", "-> in [1]", "'walled in' is not failed, but passed"),
        ("-> <= 1", "-> in [2, 1]", "'walled in' is taken for 'corridors too'"),
        ("== 1 -> <= 1", "== 7 -> <= 1", "'== 7' is in the model answer 0 times"),
        ("# answer", f"# answer, starts as: return {LINE}", "The unchanged starter has passed"),
        ("exits(cell)) == 1", "exits(cell)) == 2", "other way 1 fails"),
        ("neighbors(cell)) == 1]", "neighbors(cell)) == 1][:99]", "][:100]` passes"),
        ("cases=mazes,", "cases=mazes, harmless={'x': ''},", "no such mutant"),
        ("cases=mazes,", "cases=mazes, judge=lambda *_: 'No.',", "the model answer is told"),
        ("cases=mazes,", "cases=mazes, draw=lambda *_: 1 / 0,", "ZeroDivision"),
    ],
)
def test_prove_names_each_kind_of_fault(old, new, words, capsys):
    edit(old, new)
    if "ZeroDivision" not in words:
        edit("    hints=", "    draw=None, hints=")  # drawing is the slow part
    assert main(["prove", str(OURS)]) == 2
    assert words in capsys.readouterr().out


def test_a_mistake_of_the_instructors_gets_one_line_and_nothing_is_written(capsys):
    assert "no exercise other" in refusal(capsys, "prove", str(OURS), "other")
    assert "no file" in refusal(capsys, "present", "gone.ipynb")
    assert "not a notebook" in refusal(capsys, "export", "out", "--notebook", str(OURS))
    assert "--notebook" in refusal(capsys, "export", "out", "--exercises", str(OURS))
    assert "holds your own" in refusal(capsys, "export", "mine", "--notebook", str(LESSON))
    edit("def mazes(", "def mazes((")
    assert "ours.py, line" in refusal(capsys, *EXPORT)
    OURS.unlink()
    assert "--exercises" in refusal(capsys, *EXPORT)
    assert not Path("out").exists()


def test_the_full_file_is_not_left_lying_in_the_handout(capsys):
    Path("out").mkdir()
    Path("out/ours.py").write_bytes(OURS.read_bytes())
    assert "no student's copy" in refusal(capsys, *EXPORT)


def blanked(lesson):
    exercises = exercises_in(OURS.resolve(), OURS.resolve().parent)
    edition = blanking.tidied(lesson, exercises)
    blanking.blank(edition, exercises)
    return edition


@pytest.mark.parametrize(
    "cell",
    [
        new_markdown_cell(f"<details>\n\n```python\n{ANSWER}\n```\n</details>"),
        new_code_cell(f"# def mine(maze):\n#     return {LINE.replace(' == ', '==')}"),
        new_code_cell("%time 1\ndef dead_ends(maze):\n    return another_way(maze)"),
        new_code_cell(
            "f = lambda maze: {cell for cell in maze.floor if len(maze.exits(cell)) == 1}"
        ),
        new_code_cell(f"%time 1\n{RENAMED}"),
        new_markdown_cell(f"Like so:\n\n```python\n{RENAMED}\n```"),
        new_code_cell("g = lambda m: {c for c in m.floor if len(m.exits(c)) == 1}"),
    ],
    ids=["prose", "comment", "again", "other way", "renamed", "renamed in prose", "renamed way"],
)
def test_an_answer_in_another_cell_is_refused_unless_that_is_private(lesson, cell):
    lesson.cells.append(cell)
    with pytest.raises(Refusal, match="cell 11 .*`private`"):
        blanked(lesson)
    cell.metadata.tags = ["Private"]
    assert cell.source not in [each.source for each in blanked(lesson).cells]


def test_a_file_with_a_copy_whose_helper_is_renamed_too_is_refused(lesson, capsys):
    edit("len(maze.neighbors(cell)) == 1]", "ways(maze, cell) == 1]")
    edit(
        "def dead_ends(", "def ways(maze, cell):\n    return len(maze.exits(cell))\ndef dead_ends("
    )
    text = "def n(m, c):\n    return len(m.exits(c))\ndef f(m):\n    'Handy.'\n"
    Path("mine/tools.py").write_text(text + "    return [c for c in m.floor if n(m, c) == 1]")
    lesson.cells.append(new_code_cell("import tools"))
    nbformat.write(lesson, LESSON)
    assert "tools.py holds the answer to our_dead_ends" in refusal(capsys, *EXPORT)


def test_speakers_notes_stay_behind_and_each_cell_of_the_instructors_own_is_listed(lesson):
    notes = new_markdown_cell(
        "Say: one neighbour.", metadata={"slideshow": {"slide_type": "notes"}}
    )
    borrowed = lesson_files.read(bundle.lessons()[1]).cells[0]
    lesson.cells += [notes, new_code_cell(RENAMED.replace("== 1", "> 2")), borrowed]
    exercises = exercises_in(OURS.resolve(), OURS.resolve().parent)
    edition = blanking.tidied(lesson, exercises)
    listed = blanking.blank(edition, exercises)
    assert [int(line.split()[1][:-1]) for line in listed] == [1, 3, 4, 5, 7, 8, 9, 10, 12]
    assert listed[-1].startswith("cell 12: def f(m): return [c for c")
    assert "one neighbour" not in nbformat.writes(edition)


def test_the_template_calls_no_answer_that_has_not_passed(lesson):
    """An endless loop there would hang Run All."""
    calls = []
    with chdir("mine"):
        exec(lesson.cells[2].source, names := {})
    exec(lesson.cells[-1].source, names | {"dead_ends": lambda maze: calls.append(maze) or []})
    assert calls and names["maze"].width not in {maze.width for maze in calls}
    plt.close("all")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("h2.py", ANSWER.encode()),
        ("key.html", f"<pre>{ANSWER}</pre>".encode()),
        ("old.py", ANSWER.encode("utf-16")),
    ],
    ids=["imported", "page", "UTF-16"],
)
def test_a_copied_file_with_an_answer_is_refused(lesson, name, content, capsys):
    lesson.cells += [new_code_cell("import h1"), new_markdown_cell("[a](key.html) [b](old.py)")]
    nbformat.write(lesson, LESSON)
    Path("mine/h1.py").write_text("import h2")
    Path("mine", name).write_bytes(content)
    assert f"{name} holds the answer" in refusal(capsys, *EXPORT)
    Path("mine", name).write_bytes(OURS.read_bytes())
    assert f"{name} is your exercises file" in refusal(capsys, *EXPORT)
    assert not Path("out").exists()


@pytest.mark.slow
def test_helpers_work_with_what_is_handed_out_and_a_missing_one_is_named(lesson, capsys):
    lesson.cells += [new_code_cell("import h1\nprint(h1.N)"), new_code_cell("import gone")]
    nbformat.write(lesson, LESSON)
    edit("def mazes(", "N = 31\n\n\ndef mazes(")
    Path("mine/h1.py").write_text("from h2 import N")
    Path("mine/h2.py").write_text("from ours import N")
    assert main(EXPORT) == 0
    assert "`import gone` fails with only what students get" in capsys.readouterr().out
    assert lesson_files.read(Path("out/lesson.ipynb")).cells[-2].outputs[0].text == "31\n"
    assert Path("out/h2.py").exists()


def test_an_answer_cell_that_has_no_tag_is_found_by_its_name(lesson):
    cell = answer_cell(lesson)
    cell.source, cell.metadata.tags = ANSWER, []
    assert answer_cell(blanked(lesson)).source == find("our_dead_ends").starter_cell
    cell.source += '\ncheck("our_dead_ends", dead_ends)'
    with pytest.raises(Refusal, match="split it"):
        blanked(lesson)


def test_an_empty_cell_with_no_tag_gets_the_starter_and_a_missing_one_is_refused(lesson):
    cell = answer_cell(lesson)
    cell.metadata.tags = ["exercise:our_dead_end"]
    with pytest.raises(Refusal, match="no exercise"):
        blanked(lesson)
    cell.source, cell.metadata.tags = "", []
    assert answer_cell(blanked(lesson)).source == find("our_dead_ends").starter_cell
    lesson.cells.remove(cell)
    with pytest.raises(Refusal, match="exercise:our_dead_ends"):
        blanked(lesson)


@pytest.mark.slow
def test_a_second_export_says_which_kept_file_is_out_of_date(capsys):
    assert main(EXPORT) == 0
    before = Path("out/ours.py").read_bytes()
    edit("has exactly one.", "has just one.")
    assert main(EXPORT) == 0
    assert f"Not up to date with your files: {Path('out/ours.py')}. " in capsys.readouterr().out
    assert Path("out/ours.py").read_bytes() == before


def test_a_check_that_passes_before_the_student_has_begun_is_refused(lesson):
    verdict = {"chase": {"exercise": "our_dead_ends", "status": "passed"}}
    edition = blanked(lesson)
    edition.cells[-1].outputs = [new_output("display_data", metadata=verdict)]
    with pytest.raises(Refusal, match="passes before"):
        blanking.inspect_outputs(edition, [find("our_dead_ends")])


@pytest.fixture
def worked_in(lesson):
    """The notebook as an instructor leaves it: answered and run, with the file elsewhere."""
    Path("mine/secret").mkdir()
    OURS.rename("mine/secret/ours.py")
    Path("mine/our maze.txt").write_text("#####\n#...#\n#####\n")
    Path("mine/marks.csv").write_text("not named by the notebook")
    shown = [new_output("stream", text=ANSWER)]
    lesson.cells[2].source = lesson.cells[2].source.replace("ours.py", "secret/ours.py")
    answer_cell(lesson).update(source=ANSWER, outputs=shown)
    lesson.metadata["widgets"] = {"state": ANSWER}
    lesson.cells[3].update(source='print(Maze.load("our maze.txt"))')
    lesson.cells[-1] = new_code_cell("print(min(dead_ends(Maze.load('our maze.txt'))))")
    lesson.cells[-1].metadata.update(tags=["reveal"], put_away=shown, history=[ANSWER])
    LESSON.write_text(nbformat.writes(lesson), encoding="utf-8-sig", newline="\r\n")


@pytest.mark.slow
def test_the_students_edition_works_and_holds_no_answer(worked_in, capsys):
    assert main([*EXPORT, "--exercises", "mine/secret/ours.py"]) == 0
    said = capsys.readouterr().out
    assert "fails until the student has begun" in said
    assert "lesson.ipynb, cell 1: # Dead ends" in said and "    our maze.txt\n" in said
    files = {path.name: path.read_text(encoding="utf-8") for path in Path("out").iterdir()}
    assert files.keys() == {"lesson.ipynb", "ours.py", "our maze.txt"}
    assert not [text for text in files.values() if "== 1" in text or "instructor.**" in text]
    edition = lesson_files.read(Path("out/lesson.ipynb"))
    nbformat.validate(edition)
    assert 'load_exercises("ours.py")' in edition.cells[1].source
    assert "Waiting" in files["lesson.ipynb"] and "traceback" not in files["lesson.ipynb"]
    load_exercises("out/ours.py")
    assert check("our_dead_ends", lambda m: [c for c in m.floor if len(m.exits(c)) == 1])
    assert "copy for handing out" in refusal(capsys, "prove", "out/ours.py")


@pytest.mark.slow
def test_the_solved_page_has_the_answer_and_is_in_the_index(worked_in, capsys):
    assert main([*EXPORT, "--solved", "--html"]) == 0
    page = Path("out/lesson.html").read_text(encoding="utf-8")
    assert "Solved edition" in page and "Passed" in page and "(1, 1)" in page
    assert 'href="lesson.html"' in Path("out/index.html").read_text(encoding="utf-8")
    assert "no student's copy" in refusal(capsys, *EXPORT, "--html")
