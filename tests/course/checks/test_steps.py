"""The failing case, step by step."""

import pytest

from chase.course import check, load_exercises
from chase.course.checks import catalog
from chase.course.checks.catalog import find
from chase.course.checks.steps import SCREENFUL, shown
from tests.course.checks.cells import answer_from

PRIVATE = """
from chase.course import Case, Exercise

class Vault:
    def __repr__(self):
        return "SECRET"

    def open(self, n):
        secret = n + 1
        return secret

def total(numbers, vault):
    return vault.open(sum(numbers))

TOTAL = Exercise(
    id="total", lesson=20, title="Total", name="total", starter="def total(numbers, vault): ...",
    cases=lambda rng: [Case("Two", numbers=[3, 4], vault=Vault())], seconds=0.2,
)
"""


@pytest.fixture
def steps_of(tmp_path, monkeypatch):
    monkeypatch.setattr(catalog, "_loaded", {})
    (tmp_path / "ours.py").write_text(PRIVATE)
    load_exercises(tmp_path / "ours.py")

    def checked(*lines):
        source = "\n    ".join(["def total(numbers, vault):", *lines])
        return check("total", answer_from("total", source))

    return checked


def test_each_line_is_shown_as_it_ran_with_what_it_changed(steps_of):
    result = steps_of("seen = []", "for n in numbers:", "    seen.append(n)", "return n")
    assert [(line, code.strip(), note) for line, code, note in result.steps] == [
        (0, "total(numbers=[3, 4], vault=<Vault>)", ""),
        (2, "seen = []", "seen = []"),
        (3, "for n in numbers:", "n = 3"),
        (4, "seen.append(n)", "seen = [3]"),
        (3, "for n in numbers:", "n = 4"),
        (4, "seen.append(n)", "seen = [3, 4]"),
        (3, "for n in numbers:", ""),
        (5, "return n", "hands back 4"),
    ]
    assert "<details" in result.html() and "step" not in repr(result)


def test_an_error_ends_the_steps_and_nothing_is_handed_back(steps_of):
    assert steps_of("return numbers[2]").steps[-1].note == "IndexError"


def test_no_line_or_repr_from_the_instructors_file_is_shown(steps_of):
    result = steps_of("return vault.open(0)")
    assert len(result.steps) == 2 and "secret" not in result.html().lower()


def test_a_long_run_keeps_its_beginning_and_its_end_in_a_screenful(steps_of):
    steps = steps_of("for n in range(500):", "    last = n", "return last").steps
    assert len(steps) == SCREENFUL
    assert (steps[1].note, steps[-1].note) == ("n = 0", "hands back 499")


def test_an_endless_loop_has_its_steps_too(steps_of):
    steps = steps_of("n = 0", "while True:", "    n += 1").steps
    assert len(steps) == SCREENFUL and steps[3].note == "n = 1" and "so on" in steps[-1].note


def test_code_and_values_stay_text(steps_of):
    page = steps_of("tag = '<img src=x>'", "return len(tag)").html()
    assert "<img" not in page and page.count("&lt;img") == 2


def test_a_method_that_runs_on_every_tick_is_shown_when_it_does_something_new():
    source = find("frozen_state").solution.replace("return 0", "return 1")
    steps = check("frozen_state", answer_from("frozen_state", source)).steps
    assert any("calls left out" in step.note for step in steps)
    assert any(step.note.startswith("self.ticks_left = ") for step in steps)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (list(range(9)), "[…5 more, 5, 6, 7, 8]"),
        ({(1, 2): None}, "{(1, 2): None}"),
        (set(), "set()"),
        ((1,), "(1,)"),
        ([10**5000], "[<a huge number>]"),
        ([[[[1]]]], "[[[…]]]"),
    ],
    ids=range(6),
)
def test_a_value_is_cut_short(value, text):
    assert shown(value) == text
