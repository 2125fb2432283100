"""Each patient shows its symptom, and loses it when the part is mended."""

import re
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import pytest

from chase.course import check, lesson_files
from chase.course.checks.catalog import find
from chase.course.checks.source import build
from chase.course.clinic import (
    CONTRACTS,
    PATIENTS,
    before_and_after,
    count_lines,
    examine,
    footprints,
    recording,
    work_per_tick,
)

LESSON = Path(__file__).parents[2] / "notebooks" / "10_bug_clinic.ipynb"


def trail(timeline, name):
    return [
        (world.player if name == "player" else world.ghost(name)).position
        for world in timeline.replay()
    ]


def turns_round(points):
    moves = [b[0] - a[0] for a, b in pairwise(points)]
    return sum(a * b < 0 for a, b in pairwise(moves))


SYMPTOMS = {
    1: lambda game: game.subject.player.cell.y == 3,
    2: lambda game: any(a == b for a, b in pairwise(trail(game, "player"))),
    3: lambda game: not game.subject.pellets,
    4: lambda game: turns_round(trail(game, "blinky")) > 10,
    5: lambda game: min(x for x, _ in trail(game, "blinky")) > 2,
    6: lambda game: max(x for x, _ in trail(game, "pinky")) <= 5,
    7: lambda game: len({ghost.position for ghost in game.subject.ghosts}) == 1,
    8: lambda game: not game.subject.caught,
    9: lambda game: turns_round(trail(game, "blinky")) > 10,
}


@pytest.mark.parametrize("number", SYMPTOMS)
def test_the_symptom_shows_with_the_part_as_it_came_and_not_with_the_model(number):
    assert SYMPTOMS[number](recording(number))
    assert not SYMPTOMS[number](recording(number, find(f"patient_{number}").model))


@pytest.mark.slow
@pytest.mark.parametrize("number", PATIENTS)
def test_a_part_that_was_edited_but_not_mended_fails(number):
    exercise = find(f"patient_{number}")
    edited = build(exercise.starter_cell + "\n    tried = 1", exercise.name, vars(exercise.module))
    assert check(exercise.id, edited).status == "failed"


def test_patient_9_shakes_by_whole_steps_and_patient_4_inside_one():
    def cells(number):
        return {world.ghost("blinky").cell for world in recording(number).replay(70, 140)}

    assert (len(cells(9)), len(cells(4))) == (2, 1)


def test_patient_10_does_its_heavy_work_on_each_of_the_players_cells_until_it_is_mended():
    broken, mended = work_per_tick(), work_per_tick(find("patient_10").model)
    assert [tick for tick, lines in enumerate(broken, 1) if lines > 20_000] == [1, 12, 24, 36]
    assert max(mended[1:]) < 3_000


def test_a_job_that_runs_too_many_lines_is_stopped_even_if_it_catches_errors():
    def endless():
        while True:
            with suppress(Exception):
                pass

    assert count_lines(lambda: "done") == ("done", 1)
    assert count_lines(endless, 50) == (None, 51)


def test_patient_10_is_played_live_at_full_speed():
    view = examine(10)
    assert (view.rewinding, view.speed) == (False, 1)
    view.close()


def test_footprints_rewind_with_the_game():
    game = recording(1)
    dots, *keys = footprints(game.at(30))
    assert (len(dots.points), len(keys)) == (30, 2)
    assert not footprints(game.at(0))


def test_a_patient_that_does_not_exist_is_refused():
    with pytest.raises(ValueError, match="numbered 1 to 10"):
        recording(11)


def test_the_lesson_lists_the_contracts_that_its_questions_offer():
    prose = "\n".join(cell.source for cell in lesson_files.read(LESSON).cells)
    assert dict(re.findall(r"^\| \*\*(.+?)\*\* \| (.+?) \|", prose, re.M)) == CONTRACTS


def test_a_comparison_opens_late_enough_to_show_the_symptom():
    view = before_and_after(8, find("patient_8").model)
    assert view.other.subject.caught
    assert view.tick == view.timeline.ticks > view.other.ticks
    view.close()
