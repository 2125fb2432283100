"""The commands of the workflow file that an instructor is given, all but the install."""

import nbformat
import pytest
import yaml

from chase_classroom.cli import main
from tests.helpers import CHECKOUT
from tests.recipes.shell import bash, needs_bash

pytestmark = [pytest.mark.slow, needs_bash]
WORKFLOW = yaml.safe_load((CHECKOUT / "docs" / "examples" / "lessons.yml").read_bytes())
INSTALL, PROVE, COMPARE, EXPORT = (
    step["run"] for step in WORKFLOW["jobs"]["validate"]["steps"] if "run" in step
)


@pytest.fixture
def repository(tmp_path):
    assert main(["new", str(tmp_path)]) == 0
    return (tmp_path / "lesson.ipynb").rename(tmp_path / "week 1.ipynb").parent


def test_the_template_passes(repository):
    assert "our_dead_ends: proved" in bash(PROVE, repository)
    assert " passed" in bash(COMPARE, repository)
    assert bash(EXPORT, repository).count("2 files written") == 2


def test_a_wrong_answer_that_passes_its_check_fails_the_run(repository):
    ours = repository / "ours.py"
    ours.write_text(ours.read_text("utf-8").replace("in (1, 2)", "in (1,)"), "utf-8")
    assert "corridors too" in bash(PROVE, repository, fails=True)


def test_a_saved_output_that_is_no_longer_true_fails_the_run(repository):
    stale = nbformat.v4.new_output("stream", text="3\n")
    cell = nbformat.v4.new_code_cell("print(1 + 1)", outputs=[stale], execution_count=1)
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), repository / "week 1.ipynb")
    assert "Cell outputs differ" in bash(COMPARE, repository, fails=True)


def test_with_no_source_for_the_course_it_says_what_to_set(repository):
    assert "CHASE_SOURCE" in bash(f"CHASE=\n{INSTALL}", repository, fails=True)
