"""Which of a notebook's statements go with its game."""

import json
import subprocess
import sys

import pytest

from chase.course.publishing import PublishError
from chase.course.publishing.cells import statements_run
from chase.course.publishing.choosing import as_module
from chase.course.publishing.lending import excerpt, name_in
from chase.course.statements import plain_python

GAME = "def make_game(): return A"
TEAM = "class Team:\n    def hire(self, n): self.all.append(n)\n    def show(self): print(self)\n"


def taken(*cells, values=()):
    statements = statements_run({"_ih": list(map(plain_python, cells))})
    return as_module(excerpt(statements, "make_game", dict(values)).statements)


def made(module):
    exec(module, names := {})
    return names["make_game"]()


@pytest.mark.parametrize(
    "cell",
    [
        "A = [1, 2]\nA.reverse()",
        "A = {'a': 1}\nA.setdefault('b', 2)\ndel A['a']",
        "A = {'a': [1]}\nA.get('a')[0] = 2",
        "A = [[1], [2]]\nfor row in A:\n    row.append(3)",
        "A = [[1]]\nrow = A[0]\nrow += [2]",
        "inner = []\nA = [inner]\ninner.append(1)",
        "import random\nA = list(range(20))\nrandom.seed(1)\nrandom.shuffle(A)",
        "A = []\ndef add(n): A.append(n)\ndef twice(): add(1), add(2)\ntwice()",
        "A = []\ndef fill(items): items.append(1)\nfill(items=A)",
        "A = 1\ndef more():\n    global A\n    A += 1\nmore()",
        "A = []\ndef known(f): A.append(f.__name__)\n@known\ndef one(): ...",
        TEAM + "team = Team()\nA = team.all = []\nteam.hire('B')",
        "N = 1\ndef build(): return N\nA = build()\nN = 2",
        "a = 1; b = [1,\n2]\nA = b",
        "from __future__ import annotations\ndef f() -> Later: return 1\nA = f()",
    ],
)
def test_the_module_makes_what_the_notebook_makes(cell):
    exec(cell, names := {})
    assert made(taken(cell, GAME, values=names)) == made(taken(cell, GAME)) == names["A"]


@pytest.mark.parametrize(
    "line",
    [
        *("play(A)", "check('x', A)", "print(A)", "A.tick(60)", "make_game().x = 1"),
        "for _ in range(9):\n    A.steer(1)\n    A.tick()",
        "def test(game):\n    game.tick()\n    assert game\ntest(A)",
        "view = play(A)\nview.close()",
        "import numpy\nnumpy.save('a', A)",
    ],
)
def test_a_try_out_is_left_out_in_silence(line):
    start = "from chase.view import *\nfrom chase.course import check\n" + TEAM + "A = Team()"
    result = taken(start, GAME, line)
    assert result == taken(start, GAME) and "import" not in result


def test_a_value_that_cannot_change_brings_in_nothing_that_only_uses_it():
    cells = ["A = 1", "notes = []\nnotes.append(('secret', A))", GAME]
    assert taken(*cells, values={"A": 1}) == f"A = 1\n{GAME}\n"


def test_a_class_goes_into_its_module_with_what_was_done_to_it_later():
    statements = statements_run({"_ih": ["class Shy: ...", "Shy.steps = 3"]})
    assert as_module(excerpt(statements, "Shy", {}).statements).endswith("Shy.steps = 3\n")


def test_an_older_version_of_a_cell_is_left_behind():
    cells = ["def f(): return 'old'", "def make_game(): return f()", "def f(): return 'new'"]
    assert "old" not in taken(*cells)


def test_the_students_own_answer_is_taken_if_it_passed():
    result = taken(
        "def mine(): ...", "step = yours_or_model('next_cell', mine)", "make_game = step"
    )
    assert result == "def mine(): ...\nstep = mine\nmake_game = step\n"


@pytest.mark.parametrize("cell", ["%%time\nA = 2", "%time A = 2", "%%capture\nA = 2"])
def test_code_under_a_magic_counts(cell):
    assert made(taken("A = 1", cell, GAME)) == 2


SHELL = """\
import json, sys
from IPython.core.interactiveshell import InteractiveShell
from chase.course.publishing import save_module
shell = InteractiveShell.instance(user_ns={"save_module": save_module})
for cell in json.loads(sys.argv[1]):
    shell.run_cell(cell, store_history=True)
"""


@pytest.mark.slow
def test_what_a_running_notebook_never_did_is_left_out(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    cells = [GAME, "A = [1]\noops\nA = 2", "A = 1 / 0", "%%time\nA.append(3)\noops\nA = 4"]
    cells += ["A = (5", "save_module(make_game, 'mine.py')"]
    subprocess.run([sys.executable, "-c", SHELL, json.dumps(cells)], cwd=tmp_path, check=True)
    exec((tmp_path / "mine.py").read_text(), names := {})
    assert names["make_game"]() == [1, 3]


def test_a_function_goes_by_the_name_that_it_has_now():
    notebook = {"_": (nameless := lambda: 1), "old": made, "made": taken}
    assert name_in(notebook, made) == "old"
    with pytest.raises(PublishError, match="def make_game"):
        name_in(notebook, nameless)
