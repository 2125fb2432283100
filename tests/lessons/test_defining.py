"""What an exercise takes from its file."""

import pytest

from chase.course import check, load_exercises
from chase.course.checks import catalog

FILE = """
from chase.course import Case, Exercise

def double(n):
    return 2 * n

def cases(rng):
    yield Case("Three", n=3)

def judge(case, got, right):
    return "The file's judge."

EXERCISE = Exercise(title="Twice", starter="import math\\ndef double(n): ...", {})
"""


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setattr(catalog, "_loaded", {})

    def load(fields):
        (tmp_path / "twice.py").write_text(FILE.format(fields), encoding="utf-8")
        return load_exercises(tmp_path / "twice.py")

    return load


def test_one_with_no_id_takes_its_id_name_and_parts_from_its_file(load):
    assert load("lesson=1") == ["twice"]
    assert catalog.find("twice").name == "double"
    assert "The file's judge." in check("twice", lambda n: n + n).message


def test_one_with_an_id_does_not_take_a_part_that_may_be_anothers(load):
    load("id='mine', lesson=1, cases=cases")
    assert check("mine", lambda n: n + n)


@pytest.mark.parametrize("fields", ["", "id='mine', lesson=1"])
def test_what_the_file_cannot_tell_is_asked_for(load, fields):
    with pytest.raises(ValueError, match="twice.py: .* needs"):
        load(fields)
