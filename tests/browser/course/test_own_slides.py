"""`chase present FILE.ipynb`, on a lesson that `chase new` wrote."""

import pytest

from chase.course import lesson_files
from chase_classroom.authoring.starting import write_template
from tests.browser.talk import Talk, chase_present

pytestmark = pytest.mark.slow


def test_it_is_shown_solved_and_an_edit_is_saved_in_the_file(chromium_found, browser, tmp_path):
    write_template(tmp_path / "week 3")
    file = (tmp_path / "week 3" / "lesson.ipynb").rename(tmp_path / "week 3" / "my talk.ipynb")
    before = lesson_files.read(file)
    with chase_present("week 3/my talk.ipynb", tmp_path) as server:
        talk = Talk(server, browser).ready()
        try:
            assert "Dead ends" in talk.text() and "For the instructor" not in talk.text()
            for words in ("first edit", "second edit"):  # a second save must meet no conflict
                talk.retype(f"print('{words}')")
                talk.wait(lambda w=words: w in file.read_text(encoding="utf-8"), "the edit to last")
            talk.go_to("Passed")
        finally:
            talk.close()
    after = lesson_files.read(file)
    changed = [new.source for old, new in zip(before.cells, after.cells, strict=True) if old != new]
    assert changed == ["print('second edit')"]
