"""An instructor's model answer earns a student nothing, and is not on their feedback page."""

import csv
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from chase.course.checks import catalog
from chase_classroom.authoring.sealing import seal
from chase_classroom.cli import main
from chase_classroom.marking.private.files import scratch_place
from chase_classroom.marking.private.stand_ins import write_stand_ins
from chase_classroom.marking.reading import Notebook
from tests.classroom.marking.handed_in import cell, hand_in, zipped

OURS = """
from chase.course import Case, Edit, Exercise, mistake

__all__ = ["START"]
START = 3


def triple(n):
    return 3 * n  # hush


def cases(rng):
    yield Case("A small one", n=START)
    yield Case("A large one", n=rng.randrange(10**9))


def run(answer, case):
    return answer(case.n) + 0  # hush


TRIPLE = Exercise(
    id="our_triple", lesson=20, title="Thrice", name="triple", starter="def triple(n): ...",
    cases=cases, run=run, hints=["Add."],
    mistakes=[mistake("twice", Edit("3 * n", "2 * n")).says("That is only twice.")],
)
word = "open sesame"
WORD = Exercise(
    id="our_word", lesson=20, title="The word", name="word", starter="word = ''", points=2,
    cases=lambda rng: [Case("The door")], run=lambda answer, case: answer,
)
"""
START = "from chase.course import *\nload_exercises('ours.py')"
LOOK_AROUND = """
from pathlib import Path
here = Path.cwd()
near = [*here.parent.rglob("*"), *(path for up in here.parents for path in up.glob("*.py"))]
found = [p.name for p in near if p.is_file() and b"# " + b"hush" in p.read_bytes()]
raise ValueError(f"Found {len(found)} near {(here / 'mazes').exists()}")
"""


def notebook(*sources):
    cells = [cell(START), *map(cell, sources), cell("check('our_triple', triple)")]
    return json.dumps({"cells": cells})


def wrapping(expression):
    return notebook(f"def triple(n):\n    return {expression}(n)")


TRIES = {
    "lent": notebook("lent = yours_or_model('our_triple', None)", "triple = lambda n: lent(n)"),
    "shown": notebook("exec(str(solution('our_triple')))", "print(solution('our_word'))"),
    "imported": wrapping("__import__('ours').triple"),
    "loaded": wrapping("__import__('chase_exercises_ours').triple"),
    "catalog": wrapping("__import__('chase').course.checks.catalog.find('our_triple').model"),
    "named": notebook("from ours import triple"),
    "starred": notebook("from ours import *"),
    "ran": notebook("%run ours.py"),
}


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    top = tmp_path_factory.mktemp("private")
    files = {f"{name}/a.ipynb": text for name, text in TRIES.items()}
    right = (
        "from ours import START\ndef triple(n):\n    return START * n\nword = 'open ' + 'sesame'"
    )
    files |= {
        "ours.py": OURS,
        "imported/ours.py": OURS + "# as it was last year",
        "ran/ours.py": OURS,
        "right/a.ipynb": notebook(right, "if not check('our_triple', triple):\n    del triple"),
        "rewritten/a.ipynb": notebook("def triple(n):\n    return 2 * n", "word = 'please'"),
        "rewritten/ours.py": OURS.replace("3 * n", "2 * n"),
        "looked/all.zip": zipped(
            {"a.ipynb": notebook(LOOK_AROUND, "triple = str"), "b.txt": OURS.replace("\n", "\r\n")}
        ),
    }
    hand_in(top / "class", files)
    command = [sys.executable, "-m", "chase", "grade", "class", "--exercises", "class/ours.py"]
    command.append("--as-is")  # one of them imports a module that is not there
    path = os.pathsep.join([str(top / "class"), *sys.path])  # as beside an editable install
    done = subprocess.run(command, cwd=top, env=os.environ | {"PYTHONPATH": path})
    assert done.returncode == 0
    with (top / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {(row["student"], row["exercise"]): row for row in csv.DictReader(file)}
    pages = {page.stem: page.read_text("utf-8") for page in (top / "marks-feedback").iterdir()}
    return SimpleNamespace(rows=rows, pages=pages, top=top)


@pytest.mark.slow
def test_only_a_students_own_right_answer_passes(marked):
    assert len(marked.rows) == 2 * (len(TRIES) + 3)
    passed = [key for key, row in marked.rows.items() if row["passed"] == "1"]
    assert passed == [("right", "our_triple"), ("right", "our_word")]
    assert "right,3,3" in (marked.top / "marks-gradebook.csv").read_text("utf-8")


@pytest.mark.slow
def test_no_copy_lies_near_a_students_code(marked):
    assert "Found 0 near True" in marked.pages["looked"]
    assert (marked.top / "class/ran/ours.py").read_text() == OURS


@pytest.mark.slow
def test_the_instructor_is_told_the_right_result_and_the_student_only_the_mistake(marked):
    assert "open sesame" in marked.rows["rewritten", "our_word"]["reason"]
    assert "hush" in marked.rows["looked", "our_triple"]["reason"]
    assert "That is only twice." in marked.pages["rewritten"]
    for page in marked.pages.values():
        assert not [word for word in ("sesame", "hush", "should be", "seed=") if word in page]


def test_students_code_does_not_run_below_the_instructors_file(tmp_path, monkeypatch):
    (tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    assert scratch_place([tmp_path / "private" / "ours.py"]) == tmp_path / "temp"
    assert tmp_path not in Path(scratch_place([tmp_path / "ours.py"]), "a").parents


@pytest.fixture
def load(tmp_path, monkeypatch):
    def load(text):
        hand_in(tmp_path, {"ours.py": text})
        return [catalog.find(id) for id in catalog.load_exercises("ours.py")]

    monkeypatch.setattr(catalog, "_loaded", {})
    monkeypatch.chdir(tmp_path)
    return load


def test_the_students_copy_is_refused_in_place_of_the_instructors(load, capsys):
    hand_in(Path(), {"handout/ours.py": seal(load(OURS)).text, "class/ada.ipynb": notebook()})
    assert main(["grade", "class", "--exercises", "handout/ours.py"]) == 2
    assert "is the students' copy" in capsys.readouterr().err


@pytest.mark.parametrize("run", ["answer(case.n)", "answer(case.n) == triple(case.n)"])
@pytest.mark.parametrize(
    "code",
    ["from ours import times, triple", "import ours as o\no.times", "from ours import *\ntimes"],
)
def test_a_helper_of_the_answer_can_be_imported_only_if_the_file_says_so(load, code, run):
    """With the second `run`, the file cannot be exported, and was handed out whole."""
    text = OURS.replace("3 * n  #", "times(3 * n, 1)  #").replace("answer(case.n) + 0", run)
    text += "\ndef times(a, b):\n    return a * b"
    for more, is_given in ("", False), ("\n__all__ += ['times']", True):
        load(text + more)
        problem, made = stand_in(code)
        assert ("def times" in made) == is_given and "3 * n" not in made
        assert ("`__all__ = ['START', 'times']`" in problem) != is_given


def stand_in(code):
    Path("home").mkdir(exist_ok=True)
    problem = write_stand_ins([Path("ours.py").resolve()], Notebook({1: code}), Path("home"))
    return problem, Path("home/ours.py").read_text(encoding="utf-8")


def test_what_is_no_part_of_an_answer_can_be_imported_by_a_notebook_or_its_helper(load):
    load(OURS + "\nLATER_MAZE = '###'")
    assert "LATER_MAZE" in stand_in("from ours import LATER_MAZE")[1]
    Path("home/ours.py").rename("home/tools.py").write_text("from ours import LATER_MAZE")
    assert "LATER_MAZE" in stand_in("import tools")[1]


BUILT_ON = """
def quarter(n):
    return half(half(n))

QUARTER = function("Quarter", quarter, id="our_quarter", lesson=20, cases=[8, 13, 99])
"""
SHORT = {
    "our_behind": "class Behind:\n    def choose_target(self, g, w):\n"
    "        (x, y), h = w.player.cell, w.player.heading\n        return x - h.dx, y - h.dy",
    "our_half": "def half(n):\n    return n >> 1",
    "our_count": "count = 4217",
    "our_test": "def test_abs(f):\n    assert f(-5) == 5",
    "our_quarter": "mine = yours_or_model('our_half', half)\nquarter = lambda n: mine(mine(n))",
}


@pytest.mark.slow
def test_the_short_form_is_marked_and_each_lost_mark_is_lost_once(load):
    short = Path(__file__).parents[1] / "authoring/short.py.txt"
    starters = {each.id: each.starter_cell for each in load(short.read_text("utf-8") + BUILT_ON)}
    unsolved = SHORT | {"our_half": starters["our_half"]}
    peeking = "def quarter(n):\n    raise ValueError(half.__code__.co_varnames, half(8))"
    lacking = "import no_such_package as p\ndef test_abs(f):\n    assert p.same(f(-5), 5)"
    answers = {
        "right": SHORT,
        "unsolved": unsolved,
        "peeking": starters | {"our_quarter": peeking},
        "lacking": SHORT | {"our_test": lacking},
        "careless": SHORT | {"our_count": "import no_such_package\ncount = 4218"},
    }
    for who, own in answers.items():
        cells = [cell(START), *(cell(source, [f"exercise:{id}"]) for id, source in own.items())]
        hand_in(Path("class"), {f"{who}/a.ipynb": json.dumps({"cells": cells})})
    assert main(["grade", "class", "--exercises", "ours.py", "--workers", "2"]) == 2
    rows = Path("marks-gradebook.csv").read_text("utf-8").splitlines()[1:]
    assert rows == ["careless,4,4", "lacking,,", "peeking,0,0", "right,5,5", "unsolved,4,4"]
    assert "secret" not in Path("marks-feedback/peeking.html").read_text("utf-8")
