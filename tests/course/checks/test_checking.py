"""How a check behaves, shown on lesson 00's exercise and on an instructor's own."""

import subprocess
import sys
from collections import Counter

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from chase.course import check, hint, load_exercises, solution, yours_or_model
from chase.course.checks import catalog
from chase.course.checks.catalog import find
from chase.course.checks.checking import check_by_name
from chase.course.checks.source import build
from tests.course.checks.cells import retyped
from tests.lessons.mutants import fates, mutants

right = retyped("next_cell")

OWN = '''
from chase.course import Case, Edit, Exercise, Mistake
from chase.course.answers import judge_test, run_test

LIMIT = 10

def clamp(numbers):
    return [n if n < LIMIT else LIMIT for n in numbers]

def cases(rng):
    yield Case("Long", size=9, numbers=[1, 2, 3, 40])
    yield Case("Short", size=1, numbers=[40])
    yield Case("Generated", size=5, numbers=[rng.randrange(20)])

CLAMP = Exercise(
    id="clamp", lesson=20, title="Clamp", name="clamp", cases=cases, seconds=0.2,
    starter="def clamp(numbers): ...",
    mistakes=[Mistake("no limit", "Nothing is cut.", Edit("else LIMIT", "else n"))],
)

class Lamp:
    watts = 40
    def light(self):
        return self.watts

LAMP = Exercise(
    id="lamp", lesson=20, title="Lamp", name="Lamp", cases=lambda rng: [Case("On")],
    run=lambda answer, case: answer().light(),
    starter="""
        class Lamp:
            watts = 4
            def light(self):
                return self.watts
    """,
)

def test_abs(f):
    assert f(-2) == f(2) == 2

TEST = Exercise(
    id="test_abs", lesson=20, title="Test", name="test_abs", run=run_test, judge=judge_test,
    starter="def test_abs(f): ...",
    cases=lambda rng: [
        Case("The right one", subject=abs, correct=True),
        Case("One that only negates", subject=lambda n: -n, correct=False),
    ],
)
'''


@pytest.fixture
def own(tmp_path, monkeypatch):
    monkeypatch.setattr(catalog, "_loaded", {})
    file = tmp_path / "our exercises.py"
    file.write_text(OWN, encoding="utf-8-sig")
    assert load_exercises(file) == ["clamp", "lamp", "test_abs"]
    return file


@pytest.fixture
def shell():
    shell = InteractiveShell.instance()
    shell.run_cell("from chase.course import check", store_history=True)
    yield shell
    InteractiveShell.clear_instance()


def test_a_result_is_true_only_if_it_passed():
    assert check("next_cell", right)
    assert not check("next_cell", lambda cell, direction: cell)
    assert not check("next_cell", find("next_cell").untouched())


def test_no_guess_is_made_at_an_unknown_mistake():
    result = check("next_cell", lambda cell, direction: cell)
    assert (result.status, result.mistake, result.diagnosis) == ("failed", None, "")
    assert result.picture.startswith(b"\x89PNG")


def test_an_exception_shows_the_students_own_line():
    def next_cell(cell, direction):
        return cell[2]

    message = check("next_cell", next_cell).message
    assert "IndexError" in message
    assert "\n    return cell[2]\n" in message


def test_leaving_python_fails_the_check_and_nothing_else():
    def next_cell(cell, direction):
        raise SystemExit

    assert check("next_cell", next_cell).status == "failed"


def test_a_students_text_is_never_markup():
    def next_cell(cell, direction):
        print("<script>printed</script>")
        raise ValueError("<script>raised</script>")

    page = check("next_cell", next_cell).html()
    assert "<script>" not in page
    assert "&lt;script&gt;printed" in page


def test_an_unknown_id_suggests_the_nearest():
    with pytest.raises(ValueError, match="Try 'next_cell'"):
        check("nextcell", right)


@pytest.mark.parametrize("name", ["find_exits", "find_exit", "Exits"])
def test_the_name_of_an_answer_leads_to_its_exercise(name):
    with pytest.raises(ValueError, match="Try 'exits'"):
        hint(name)


def test_an_answer_that_runs_its_own_check_is_told_so():
    def next_cell(cell, direction):
        check("next_cell", next_cell)

    result = check("next_cell", next_cell)
    assert "runs its own check" in result.summary
    assert result.where.endswith('check("next_cell", next_cell)')
    assert check("next_cell", right)


@pytest.mark.slow
@pytest.mark.parametrize("id", ["ambush", "flank", "shy", "mirror", "ghost_team", "player_bot"])
def test_a_right_strategy_or_bot_fails_if_it_also_changes_the_score(id):
    model = find(id).model

    class Cheat(model):
        def choose_target(self, ghost, world):
            world.score += 100
            return super().choose_target(ghost, world)

        def choose_direction(self, world, cell):
            world.score += 100
            return super().choose_direction(world, cell)

    result = check(id, Cheat)
    assert not result and "changed the score" in result.summary


@pytest.mark.slow
def test_a_team_that_takes_a_pellet_when_there_is_one_fails():
    class Thief(find("ghost_team").model):
        def choose_target(self, ghost, world):
            if world.pellets:
                world.pellets.pop()
            return super().choose_target(ghost, world)

    assert "changed the pellets" in check("ghost_team", Thief).summary


def test_right_results_fail_if_an_argument_is_spoilt_but_not_if_it_is_only_sorted(own):
    model = retyped("clamp")

    def emptying(given):
        return model([given.pop(0) for _ in range(len(given))])

    def sorting(given):
        result = model(given)
        given.sort(reverse=True)
        return result

    result = check("clamp", emptying)
    assert not result and "changes the `given`" in result.message
    assert check("clamp", sorting)


@pytest.mark.slow
def test_checking_and_marking_load_no_widget_library():
    program = """
import sys
import chase.course, chase_classroom.marking.classroom, chase_classroom.marking.examiner
from chase.course.checks.catalog import all_exercises
all_exercises()
assert chase.course.check("next_cell", min).picture
unwanted = ("ipywidgets", "ipycanvas", "anywidget", "chase.view.game", "chase.view.widgets")
print([name for name in sys.modules if name.startswith(unwanted)])
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


def test_an_answer_is_found_by_its_name():
    assert check_by_name("next_cell", {"next_cell": right}, seed=7).passed
    assert check_by_name("next_cell", {"other": right}).status == "missing"


def test_a_fresh_seed_catches_an_answer_that_was_learnt_by_heart():
    learnt = {}
    assert check("next_cell", lambda *case: learnt.setdefault(case, right(*case)))
    assert check("next_cell", lambda *case: learnt[case])
    assert not all(check("next_cell", lambda *case: learnt[case], seed=n) for n in range(1, 4))


def test_a_later_cell_gets_the_students_answer_only_if_it_passes(capsys):
    def mine(cell, direction):
        return right(cell, direction)

    assert yours_or_model("next_cell", mine) is mine
    assert "Using your" in capsys.readouterr().out
    assert yours_or_model("next_cell", None) is find("next_cell").model
    assert "Using the model answer" in capsys.readouterr().out


def test_hints_come_one_more_at_a_time(monkeypatch):
    monkeypatch.setattr("chase.course.checks.checking._hints_given", Counter())
    assert [hint("next_cell").count("Hint ") for _ in range(4)] == [1, 2, 3, 3]


@pytest.mark.parametrize("cell", ["check('next_cell', min)", "assert check('next_cell', min)"])
def test_a_notebook_shows_a_failure_once_even_under_assert(shell, cell):
    with capture_output() as shown:
        shell.run_cell(cell, store_history=True)
    kinds = [kind for output in shown.outputs for kind in output.data if kind != "text/plain"]
    assert kinds == ["text/html", "image/png"]


def test_a_starter_run_in_a_notebook_is_waiting_whatever_its_comments(shell, own):
    shell.run_cell(find("lamp").starter_cell + "  # hmm", store_history=True)
    assert check_by_name("lamp", shell.user_ns).status == "waiting"
    shell.run_cell(find("lamp").starter_cell.replace("4", "5"), store_history=True)
    assert check_by_name("lamp", shell.user_ns).status == "failed"


def test_an_instructors_exercise_has_a_solution_with_just_what_it_needs(own):
    assert solution("clamp").startswith("LIMIT = 10\n\n\ndef clamp")
    assert check("clamp", build(solution("clamp"), "clamp"))


def test_an_instructors_file_can_be_edited_and_loaded_again(own):
    own.write_text(OWN.replace("LIMIT = 10", "LIMIT = 7"), encoding="utf-8")
    load_exercises(own)
    assert solution("clamp").startswith("LIMIT = 7")


def test_an_instructors_exercise_cannot_take_the_id_of_the_courses(own):
    own.write_text(OWN.replace('id="lamp"', 'id="next_cell"'), encoding="utf-8")
    with pytest.raises(ValueError, match="already has"):
        load_exercises(own)


def test_the_smallest_failing_case_is_shown_with_its_known_mistake(own):
    result = check("clamp", list)
    assert result.summary == "Short. You gave `[40]`; it should be `[10]`."
    assert result.diagnosis.endswith("If it is yours: Nothing is cut.")
    assert result.mistake == "no limit"


def test_an_endless_answer_is_stopped_and_its_printing_is_cut(own):
    def clamp(numbers):
        while True:
            print("again")

    result = check("clamp", clamp)
    assert "did not finish" in result.message
    assert result.printed.count("again") == 30
    assert check("clamp", retyped("clamp"))


def test_an_answer_that_empties_its_case_spoils_nothing(own):
    assert not check("clamp", lambda numbers: numbers.clear() or numbers)
    assert check("clamp", retyped("clamp"))


def test_a_students_test_must_pass_right_code_and_catch_wrong_code(own):
    def weak(f):
        assert f(-2) == 2

    def mistaken(f):
        assert f(-2) == -2

    assert "One that only negates. Your test lets" in check("test_abs", weak).message
    assert "assert f(-2) == -2" in check("test_abs", mistaken).message
    assert check("test_abs", retyped("test_abs"))


def test_mutants_flip_comparisons_drop_lines_and_shift_bounds():
    labels = [label for label, _ in mutants("def f(n: int = 0):\n    if n < 3:\n        g()")]
    assert {"if n <= 3:", "if n >= 3:", "if n < 2:", "if n < 4:", "drop: g()"} <= set(labels)


def test_a_surviving_mutant_is_equivalent_only_if_further_cases_agree(own):
    sparse = OWN.replace("LIMIT = 10", "LIMIT = 10\nFLOOR = 0").replace(
        "n if n < LIMIT", "max(n, FLOOR) if n < LIMIT"
    )
    own.write_text(sparse.replace("[rng.randrange(20)]", "[rng.randrange(2)]"), encoding="utf-8")
    load_exercises(own)
    fate = dict(fates(find("clamp")))
    assert fate["LIMIT = 11"] == "caught"
    assert fate["FLOOR = 1"] == "escaped"
    assert fate["return [max(n, FLOOR) if n <= LIMIT else LIMIT for n in numbers]"] == "equivalent"
