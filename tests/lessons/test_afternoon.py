"""What is promised of the afternoon: the first sittings of lessons 00 to 07."""

import re

import nbformat
import pytest

from chase.course import lesson_files
from chase.course.checks.catalog import find
from chase_classroom.editions.routes import route
from chase_classroom.editions.sittings import is_live

AFTERNOON = route("afternoon")
SITTINGS = dict(AFTERNOON.sittings())


def prose(sitting):
    return "\n".join(cell.source for cell in sitting.cells if cell.cell_type == "markdown")


def test_it_takes_three_hours_with_35_minutes_for_state_and_30_for_strategy():
    assert sum(sitting.minutes for sitting in SITTINGS.values()) == 180
    assert (SITTINGS["04.1"].minutes, SITTINGS["05.1"].minutes) == (35, 30)


def test_it_has_6000_words_of_prose_at_most():
    assert sum(len(prose(sitting).split()) for sitting in SITTINGS.values()) <= 6000


@pytest.mark.parametrize("number", SITTINGS)
def test_a_sitting_has_one_exercise_and_ends_on_a_game_that_uses_it(number):
    (id,) = SITTINGS[number].exercises
    code = [cell for cell in SITTINGS[number].cells if cell.cell_type == "code"]
    (check,) = [cell for cell in code if f"check:{id}" in cell.metadata.get("tags", [])]
    name = re.fullmatch(r"(\w+) = check\(.*\)\.or_model\(\)", check.source)[1]
    assert any(re.search(rf"\b{name}\b", cell.source) for cell in code[code.index(check) + 1 :])
    assert is_live(code[-1])


def test_it_borrows_no_answer_from_a_sitting_that_it_skips():
    code = "\n".join(cell.source for sitting in SITTINGS.values() for cell in sitting.cells)
    borrowed = set(re.findall(r'from_my_lesson\("(\w+)"\)', code))
    assert borrowed and borrowed <= set(AFTERNOON.exercises)


def test_it_ends_on_a_summary_of_one_page():
    summary = SITTINGS["07.1"].cells[-1].source
    assert "| State | Strategy |" in summary and len(summary.split()) <= 250


MARKS = {
    "frozen_state": ("    look = Look.ICE", "    look = Look.ICE\n    whose = 'her state'"),
    "ambush": ("    def choose_target", "    whose = 'her strategy'\n\n    def choose_target"),
}
EATS_PINKY = """
pinky = World(Maze.load("classic"), my_game).ghost("pinky")
pinky.change_state(my_game.frightened_state())
pinky.on_touch()
print(pinky.state.whose, "and", pinky.targeting.whose)
"""


@pytest.mark.slow
def test_the_last_game_is_played_by_the_students_own_state_and_strategy():
    *earlier, (_, last) = AFTERNOON.notebooks().items()
    files = {}
    for path, short in earlier:
        for id, cell in lesson_files.tagged(short, "exercise").items():
            if id in MARKS:
                cell.source = find(id).solution.replace(*MARKS[id])
        files[path.name] = nbformat.writes(short).encode()
    last.cells.append(nbformat.v4.new_code_cell("from chase import World" + EATS_PINKY))
    done = lesson_files.executed(last, files)
    assert done.cells[-1].outputs[0].text == "her state and her strategy\n"
