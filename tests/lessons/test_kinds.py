"""The short form of an exercise, as a teacher writes it."""

import ast
import json
import sys
import textwrap
from contextlib import suppress
from importlib import import_module
from importlib.metadata import entry_points

import pytest

from chase import Cell, Maze
from chase.course import check, load_exercises, mistake, solution, yours_or_model
from chase.course.checks import catalog
from chase.course.checks.checking import verdict
from chase.course.checks.source import build
from chase.course.checks.starters import starter_of
from tests.helpers import CHECKOUT

IMPORTS = "from chase import *\nfrom chase.course import *\nfrom chase.course.answers import *\n"
DOUBLE = """
    def double(n):
        return 2 * n

    EXERCISE = function("Twice", double, cases=[1, 3], mistakes={"2 * -> 2 +": "It adds."}, {})
"""


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setattr(catalog, "_loaded", {})

    def load(source):
        (tmp_path / "ours.py").write_text(IMPORTS + textwrap.dedent(source), encoding="utf-8")
        return catalog.find(*load_exercises(tmp_path / "ours.py"))

    return load


@pytest.mark.parametrize(
    ("answer", "starter"),
    [
        (
            'def f(\n    a: int,\n    b: int = 1,\n) -> int:\n    """Sum."""\n    return a + b',
            'def f(a, b=1):\n    """Sum."""\n    ...  # your code here',
        ),
        (
            "def f():\n    n: int = 0\n    # answer: count\n    n += 1\n    # end\n    return n",
            "def f():\n    n = 0\n    ...  # count\n    return n",
        ),
        (
            "def f(a):\n    # answer, starts as: return a\n    if a:\n        a = 1\n    return 2",
            "def f(a):\n    ...  # your code here\n    return a",
        ),
        (
            "class f:\n    def g(self):\n        # starts as: pass\n        return 1\n\n    n = 2",
            "class f:\n    def g(self):\n        pass\n\n    n = 2",
        ),
        (
            "def f(a):\n    # answers are doubled\n    return 2 * a",
            "def f(a):\n    ...  # your code here",
        ),
    ],
    ids=["no marks", "up to an end", "a last line", "only its block", "a plain comment"],
)
def test_the_starter_is_the_answer_with_its_marked_lines_blanked(answer, starter):
    assert starter_of(answer, "f") == starter


def test_a_solution_shows_no_marks():
    assert "# answer" not in solution("ambush")


def test_a_function_is_called_with_each_row_and_its_mistake_is_named(load):
    load(DOUBLE.replace("{})", "lesson=20)"))
    assert check("ours", lambda n: n + n)
    result = check("ours", lambda n: n + 2)
    assert "For `n = 1`. You gave `3`; it should be `2`." in result.message
    assert (result.mistake, "It adds." in result.diagnosis) == ("2 * -> 2 +", True)
    assert result.picture


def test_a_result_is_read_in_any_fair_form_and_handed_on_in_one(load):
    load("""
        def beside(maze, cell):
            return maze.neighbors(cell)[0]

        MAZE = Maze.parse("#####\\n#...#\\n#####")
        EXERCISE = function("Next", beside, lesson=20, cases=[(MAZE, (1, 1))], gives=as_cell)
    """)
    yours = yours_or_model("ours", lambda maze, cell: [cell[0] + 1, cell[1]])
    assert type(yours(Maze.load("pocket"), (5, 1))) is Cell


def test_no_answer_can_spoil_cases_that_are_plain_data(load):
    load("""
        def add_one(row):
            row.append(1)

        EXERCISE = function("One more", add_one, lesson=20, cases=[[5]], changes="row")
    """)
    assert not check("ours", lambda row: row.clear())
    assert "it should be `[5, 1]`" in check("ours", lambda row: None).message
    assert check("ours", lambda row: row.extend([1]))


def test_a_wrong_value_is_not_told_the_right_one(load):
    load('dots = 417\nEXERCISE = value("Count", "dots", lesson=20, starter="dots = 0")')
    assert check("ours", 417) and check("ours", 0).status == "waiting"
    assert "417" not in check("ours", 5).message


def test_every_target_knows_the_general_mistakes():
    class Pointing:
        def choose_target(self, ghost, world):
            return world.player.heading.opposite

    assert check("mirror", Pointing).mistake == "returns a direction"


@pytest.mark.parametrize("text", ["only a name", "a name | old -> new | no arrow"])
def test_a_mistake_with_no_arrow_is_refused(text):
    with pytest.raises(ValueError, match="old -> new"):
        mistake(text)


@pytest.fixture
def fresh_catalog():
    catalog._bundled_modules.cache_clear()
    yield
    catalog._bundled_modules.cache_clear()


def test_a_teachers_package_adds_exercises(tmp_path, monkeypatch, fresh_catalog):
    files = {
        "ours-1.dist-info/METADATA": "Name: ours\nVersion: 1\n",
        "ours-1.dist-info/entry_points.txt": "[chase.exercises]\nours = our_course\n",
        "our_course/__init__.py": "",
        "our_course/l20_sums/our_double.py": IMPORTS + textwrap.dedent(DOUBLE.replace("{})", ")")),
        "our_course/l20_sums/helper.py": "",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "our_course", raising=False)
    assert check("our_double", lambda n: n + n)
    assert catalog.find("our_double").lesson == 20 and "exits" in catalog.bundled_ids()
    with pytest.raises(ValueError, match="a helper's name starts with `_`"):
        catalog.find("helper")


def test_with_no_exercises_installed_it_says_to_install_again(monkeypatch, fresh_catalog):
    monkeypatch.setattr(catalog, "entry_points", lambda group: entry_points(group="none"))
    with pytest.raises(ValueError, match="Install chase again"):
        check("exits", None)


# The course's exercises may use no further name that a teacher's could not rely on.
NOT_PUBLIC = {
    "chase.arcade": "FrozenState",
    "chase.course.checks.exercise": "crashes_with",
    "chase.grid": "TICKS_PER_SECOND",
    "chase.guard": "Stopped",
    "chase.guard.meddling": "only_looking",
    "chase.lookahead.recording": "Recorder TooManyPositions",
    "chase.view.drawing": "marks sprites",
    "chase.view.drawing.art": "as_shapes",
    "chase.view.drawing.lookahead_tree": "TreeLayout",
    "chase.view.instruments.recording": "Recording RecordingMaze counted",
    "chase.view.painters.still": "paint",
    "chase.view.shapes": "BACKGROUND FAINT INK Sprite Tiles arrow label square",
}


def _submodule(package, name):
    with suppress(ImportError):
        return import_module(f"{package}.{name}")


def test_the_courses_exercises_import_only_public_names():
    private = set()
    for file in CHECKOUT.glob("chase_lessons/**/*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and not node.level and "chase" in node.module:
                public = getattr(import_module(node.module), "__all__", [])
                allowed = [*public, *NOT_PUBLIC.get(node.module, "").split()]
                for name in {alias.name for alias in node.names}.difference(allowed):
                    if not hasattr(_submodule(node.module, name), "__all__"):
                        private.add(f"{node.module}.{name}")
    assert not private


RELEASED_STARTERS = {
    (tag.removeprefix("exercise:"), source): path.parent.name
    for path in sorted(CHECKOUT.glob("tests/samples/*/lessons.json"))
    for cells in json.loads(path.read_text("utf-8")).values()
    for source, tags in cells
    for tag in tags
    if tag.startswith("exercise:")
}


@pytest.mark.parametrize(
    ("id", "source"),
    RELEASED_STARTERS,
    ids=[f"{r}/{id}" for (id, _), r in RELEASED_STARTERS.items()],
)
def test_a_released_starter_is_still_waiting(id, source):
    exercise = catalog.find(id)
    assert verdict(exercise, build(source, exercise.name, vars(exercise.home))).status == "waiting"
