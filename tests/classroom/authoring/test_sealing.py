"""The exercises file that students get: what is gone from it, and what still works."""

import inspect
import re
from pathlib import Path

import pytest

from chase import CLASSIC, Maze
from chase.course import check, hint, load_exercises, solution, yours_or_model
from chase.course.checks import catalog
from chase.course.checks.sealed import named
from chase.course.checks.source import build
from chase_classroom.authoring.loading import exercises_in
from chase_classroom.authoring.refusal import Refusal
from chase_classroom.authoring.sealing import seal
from chase_classroom.authoring.verifying import verify

EVERY_KIND = Path(__file__).with_name("every_kind.py.txt").read_text(encoding="utf-8")
ONE = """
from chase.course import Case, Edit, Exercise, mistake
{top}
ONE = Exercise(**dict(
    id="one", lesson=20, title="One", name="answer", starter="answer = None",
    cases=lambda rng: [Case("Three", n=3)],
) | dict({fields}))
"""
TRIPLE = "def times(a, b):\n    return a * b\ndef answer(n):\n    return times(n, 3)\n"
VALUE = "run=lambda answer, case: answer, "


def sealed(text, **options):
    file = Path("ours.py").resolve()
    file.write_text(text, encoding="utf-8-sig", newline="\r\n")
    return seal(exercises_in(file, file.parent), **options)


def one(top, fields="", **options):
    return sealed(ONE.format(top=top, fields=fields), **options)


def hand_out(handout):
    Path("handed.py").write_text(handout.text, encoding="utf-8")
    return load_exercises("handed.py")


@pytest.fixture
def handout():
    made = sealed(EVERY_KIND, seeds=[77])
    assert hand_out(made) == ["clamp", "lamp", "count", "password", "test_abs"]
    return made


def test_no_answer_helper_edit_or_comment_is_left(handout):
    assert not re.findall(r"secret|7319|7320|7310|Edit|min\(|f\(-2\)", handout.text, re.I)
    assert not {"clamp", "Lamp", "count", "password"} & vars(catalog.find("clamp").module).keys()
    assert "private" in solution("clamp") and "def " not in solution("clamp")


@pytest.mark.slow
def test_every_known_answer_fares_the_same_in_another_process(handout, tmp_path):
    verify(handout, tmp_path / "ours.py", tmp_path)


def test_a_function_is_checked_drawn_and_diagnosed(handout):
    assert check("clamp", lambda numbers: [min(10, n) for n in numbers])
    assert check("clamp", build("def clamp(numbers): ...", "clamp")).status == "waiting"
    result = check("clamp", list)
    assert result.mistake == "no limit" and "over 10" in result.message
    assert result.picture.startswith(b"\x89PNG")
    assert check("clamp", lambda numbers: numbers[:1]).mistake == "drops"  # by its sign
    assert check("clamp", lambda numbers: [40] * len(numbers)).mistake == "no limit"
    assert check("clamp", lambda numbers: numbers.SECRET).mistake == "crashes"
    assert "Too long." in check("clamp", lambda numbers: numbers * 2).message


def test_a_slip_in_python_and_a_spoilt_argument_are_still_noticed(handout):
    prints = build("def clamp(numbers):\n    print([min(10, n) for n in numbers])", "clamp")
    assert "`return`" in check("clamp", prints).diagnosis
    spoils = check("clamp", lambda numbers: [min(10, numbers.pop(0)) for _ in numbers[:]])
    assert spoils.mistake == "spoils its argument"


def test_a_class_a_value_and_a_test_are_checked(handout):
    def lamp(least):
        return type("Lamp", (), {"size": lambda self, w, sizes: sizes(1 + (w >= least))})

    def test_both(f):
        assert (f(5), f(-5)) == (5, 5)

    def test_one(f):
        assert f(5) == 5

    assert check("lamp", lamp(60)) and check("lamp", lamp(61)).mistake == "strict"
    assert check("count", 7319) and check("count", 7319.0) and not check("count", 7318)
    assert check("count", 7320).mistake == "one more"
    assert check("password", "Open Secret")
    assert check("password", "shut").message == "The word. You gave `'shut'`, which is not right."
    assert check("test_abs", test_both) and check("test_abs", test_one).mistake == "one side"


def test_the_student_is_told_that_there_is_no_model_answer(handout, capsys):
    assert yours_or_model("clamp", list) is list
    assert "does not pass yet" in capsys.readouterr().out
    assert "Compare it" in hint("clamp", 2) and "solution(" not in hint("clamp", 2)
    assert not check("clamp", list, seed=77)
    with pytest.raises(ValueError, match="seeds 0, 1, 2, 77, and not 5"):
        check("clamp", list, seed=5)


def test_the_instructor_is_told_what_is_shared_and_what_is_lost(handout):
    assert handout.names == ["LIMIT", "Size", "WORDS", "draw", "judge"]
    assert "count: the `judge` says less" in "\n".join(handout.notes)


@pytest.mark.parametrize(
    ("top", "fields", "words"),
    [
        (
            TRIPLE,
            "judge=lambda c, g, r: None if g == answer(c.n) else 'No'",
            "`judge` of one needs",
        ),
        (TRIPLE + "def g(): answer(1)\ndef f(a, c): g()", "run=f", "through `f`, `g`"),
        (TRIPLE, "draw=lambda ax, c, r: times(1, 2)", r"__all__ = \['times'\]"),
        (TRIPLE, "run=lambda a, c: 1, cases=lambda rng: [Case('', f=answer)]", "model answer"),
        (TRIPLE, "hand_on=lambda a, model=answer: model", "an answer itself"),
        (TRIPLE, "run=lambda a, c: a", "a right result cannot be recorded"),
        (TRIPLE, "run=lambda a, c: (n for n in [1])", "a generator"),
        (TRIPLE, "remark=lambda c, g, r: ONE.title", "holds answers"),
        (
            TRIPLE + "def bad(n): return n",
            "mistakes=[mistake('m', bad).says('', lambda c, g, r: g == bad(c.n))]",
            "a `sign` of one needs `bad`",
        ),
        (
            TRIPLE + "def twin(m): return m + m + m",
            "judge=lambda c, g, r: None if g == twin(c.n) else 'No'",
            "`twin`, a right answer",
        ),
        (
            "def answer(n): return sum(range(1, n + 1))",
            "judge=lambda c, g, r: None if g == (lambda n: sum(range(1, n + 1)))(c.n) else 'No'",
            "holds the answer",
        ),
        (
            "KEY = 5\nanswer = KEY",
            VALUE + "judge=lambda c, g, r: None if g == KEY else 'No'",
            "KEY",
        ),
        (
            "answer = 0.25",
            VALUE + "judge=lambda c, g, r: None if abs(g - r) < 0.01 else 'No'",
            "have `run` round",
        ),
    ],
)
def test_an_answer_that_cannot_be_removed_is_refused(top, fields, words):
    with pytest.raises(Refusal, match=words):
        one(top, fields)


def test_a_helper_is_handed_out_if_the_file_or_the_notebook_says_so():
    draw = "draw=lambda ax, c, r: times(1, 2)"
    assert "def times" in one(TRIPLE + "__all__ = ['times', 'answer']", draw).text
    assert "def times" in one(TRIPLE, wanted=["times"]).text
    with pytest.raises(Refusal, match="the notebook.* needs `answer`"):
        one(TRIPLE, wanted=["answer"])


def test_a_rule_sets_values_are_not_written_out():
    top = "from chase import CLASSIC\nanswer = CLASSIC.but(lives=8642, ghost_speed=6.125)"
    handout = one(top, "run=lambda rules, case: (rules.lives, rules.ghost_speed)")
    assert "8642" not in handout.text and "6.125" not in handout.text
    hand_out(handout)
    assert check("one", CLASSIC.but(lives=8642, ghost_speed=6.125))
    assert "8642" not in check("one", CLASSIC).message


# Students keep files that call these. Add to the list, but never change what is on it.
KEPT = """
answers converted read answer
answers as_number value
answers judge_test case got right
answers run_test test case
checks.exercise as_it_is answer
checks.exercise equal case got right
checks.exercise has_words words case got right
kinds draw_result ax case result
kinds judge_value case got right
kinds run_function names gives changes answer case
kinds run_value gives answer case
kinds.targets Aim target changed
kinds.targets changes_the_world case got right
kinds.targets draw_aim ax case aim
kinds.targets gives_a_direction case got right
kinds.targets judge_aim case got right
kinds.targets run_target answer case
answers as_maker answer
"""


def test_a_handed_out_file_calls_only_names_that_are_kept():
    text = Path(__file__).with_name("short.py.txt").read_text(encoding="utf-8")
    text = text.replace("import function,", "import answers, mistake, function,").replace(
        'mistakes={"secret = n -> secret = (n + 1)"',
        'gives=answers.as_number, mistakes={mistake("n // 2 -> n // 0", sign="by zero")',
    )
    called = re.findall(r"named\('chase\.course\.([\w.]+)', '(\w+)'", sealed(text).text)
    kept = {(home, name): rest for home, name, *rest in map(str.split, KEPT.strip().splitlines())}
    assert set(called) == kept.keys()
    for (home, name), parameters in kept.items():
        assert [*inspect.signature(named(f"chase.course.{home}", name)).parameters] == parameters


@pytest.mark.slow
def test_each_kind_of_the_short_form_is_handed_out_without_its_answer(tmp_path):
    handout = sealed(Path(__file__).with_name("short.py.txt").read_text(encoding="utf-8"))
    assert not re.findall(r"secret|4217| -> ", handout.text, re.I)
    verify(handout, tmp_path / "ours.py", tmp_path)
    assert hand_out(handout) == ["our_behind", "our_half", "our_count", "our_test"]
    assert check("our_count", 4217) and check("our_half", lambda n: n >> 1)
    assert "Round down" in check("our_half", lambda n: (n + 1) >> 1).diagnosis


@pytest.mark.parametrize(
    "value",
    [
        "{Cell(1, 2): [Direction.UP, None, b'x', -0.5, float('inf')], 'é': frozenset({(1,)})}",
        "[Counter('aab'), deque([1], 3), defaultdict(list, a=[1]), Fraction(1, 3), 10**5000]",
        "[Maze.load('pocket').with_diagonals(), Maze(3, 3), Maze.load('pocket').exits((1, 1))]",
        "[Pair(1, Cell(0, 0)), Slim(2), np.float32(0.1), np.int64(4), range(3), 2j]",
    ],
)
def test_a_result_of_any_usual_kind_is_recorded(value):
    imports = """
from collections import Counter, defaultdict, deque
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple
import numpy as np
from chase import Cell, Direction, Maze
class Pair(NamedTuple):
    a: int
    b: Cell
@dataclass(frozen=True, slots=True)
class Slim:
    a: int
"""
    hand_out(one(f"{imports}\ndef answer(n): return {value}"))
    names = {}
    exec(imports, names)
    assert check("one", lambda n: eval(value, names | vars(catalog.find("one").module)))
    assert not check("one", lambda n: [])


def test_an_object_of_the_model_class_keeps_only_its_attributes():
    top = "class answer:\n    def __init__(self, n):\n        self.total = n * 1234"
    handout = one(top, "judge=lambda c, g, r: None if g.total == r.total else 'No'")
    hand_out(handout)
    assert "1234" not in handout.text
    assert check("one", lambda n: type("Mine", (), {"total": 3702}))


def test_a_starter_may_build_on_an_earlier_answer():
    first = "class Base:\n    size = 5\nA = Exercise(id='a', lesson=20, title='', "
    first += "starter='class Base: size = 0', cases=lambda r: [Case('')], run=lambda a, c: a.size)"
    fields = "starter='class answer(Base): more = 0', run=lambda a, c: a.more"
    hand_out(one(first + "\nclass answer(Base):\n    more = 2", fields))
    assert check("one", catalog.find("one").untouched()).status == "waiting"


@pytest.mark.slow
def test_a_file_that_reaches_its_answer_by_stealth_fails_the_trial(tmp_path):
    handout = one(TRIPLE, "judge=lambda c, g, r: None if g == globals()['answer'](c.n) else 'No'")
    with pytest.raises(Refusal, match="the model answer is failed, and not passed"):
        verify(handout, tmp_path / "ours.py", tmp_path)


def test_cases_that_come_out_differently_are_not_held_against_the_student(monkeypatch):
    top = "import os\nfrom chase import Maze, World\ndef answer(world, n): return n"
    cases = "Case('', world=World(Maze.load('pocket')), n=os.environ['WHERE'])"
    monkeypatch.setenv("WHERE", "office")
    hand_out(one(top, f"cases=lambda rng: [{cases}]"))
    assert check("one", lambda world, n: n)
    monkeypatch.setenv("WHERE", "home")
    with pytest.raises(ValueError, match="no fault of your answer"):
        check("one", lambda world, n: n)


def test_a_file_in_the_style_of_release_113afd0_is_handed_out():
    hand_out(sealed(Path(__file__).with_name("of_113afd0.py.txt").read_text(encoding="utf-8")))
    result = check("our_dead_ends", lambda maze: [c for c in maze.floor if len(maze.exits(c)) < 3])
    assert result.mistake == "corridors too" and result.picture
    assert check("our_dead_ends", lambda m: [c for c in m.floor if len(Maze.exits(m, c)) == 1])
