"""What is proved of every exercise. Pick one with `-k ID`. `chase prove` has the same proofs."""

import pytest

from chase.course import hint
from chase.course.checks.catalog import bundled_ids
from chase_classroom.authoring import proving
from tests.lessons.other_ways import with_other_ways


@pytest.fixture(params=bundled_ids())
def exercise(request):
    return with_other_ways(request.param)


@pytest.fixture(params=[0, pytest.param(1, marks=pytest.mark.sweep)])
def seed(request):
    return request.param


def swept_but(*kept):
    return [pytest.param(id, marks=() if id in kept else pytest.mark.sweep) for id in bundled_ids()]


def holds(faults):
    found = list(faults)
    assert not found, "\n".join(found)


def test_it_has_hints_mistakes_other_ways_a_picture_and_generated_cases(exercise):
    holds(proving.gaps(exercise))
    assert exercise.hints[-1] in hint(exercise.id, 3)


def test_the_unchanged_starter_is_waiting(exercise):
    holds(proving.the_starter_is_waiting(exercise))


@pytest.mark.slow
def test_the_model_answer_passes_as_it_is_shown_with_no_remark(exercise):
    holds(proving.the_model_answer_passes(exercise))


@pytest.mark.slow
def test_a_right_answer_written_another_way_passes(exercise, seed):
    holds(proving.other_right_answers_pass(exercise, [seed]))


@pytest.mark.slow
def test_each_known_mistake_fails_with_its_own_diagnosis(exercise, seed):
    holds(proving.each_mistake_gets_its_own_diagnosis(exercise, [seed]))


@pytest.mark.slow
def test_a_failure_is_drawn(exercise):
    holds(proving.a_failure_is_drawn(exercise))


@pytest.mark.slow
@pytest.mark.parametrize("id", swept_but("exits", "ambush", "bfs", "frightened_state", "fruit"))
def test_nonsense_fails_without_breaking_the_check(id):
    holds(proving.nonsense_fails(with_other_ways(id)))


def test_an_answer_cannot_spoil_the_cases_for_the_next_check(exercise):
    holds(proving.cases_are_made_afresh(exercise))


def test_a_solution_hides_none_of_its_work_in_the_courses_own_modules(exercise):
    assert "chase_lessons" not in exercise.solution
    assert "from ." not in exercise.solution


@pytest.mark.slow
@pytest.mark.parametrize("id", swept_but("exits"))
def test_every_mutant_of_the_model_answer_is_caught_or_is_harmless(id):
    holds(proving.every_mutant_is_caught_or_harmless(with_other_ways(id)))
