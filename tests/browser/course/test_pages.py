"""Lessons as web pages, on a phone that is 390 pixels wide."""

import pytest

from chase.bundle import lessons
from chase.course import lesson_files
from chase_classroom.editions.pages import lesson_page

PHONE = {"width": 390, "height": 844}
SCALES = "all => all.map(it => it.width / (Number(it.getAttribute('width')) || it.naturalWidth))"
LESSONS = [
    pytest.param(path, id=path.stem, marks=[] if path.name[:2] == "06" else [pytest.mark.sweep])
    for path in lessons()
]


@pytest.mark.parametrize("path", LESSONS)
def test_a_page_does_not_scroll_sideways_and_its_pictures_are_not_tiny(browser, path):
    with browser.new_context(viewport=PHONE) as context:
        page = context.new_page()
        page.set_content(lesson_page(lesson_files.read(path), [], solved=True))
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        assert min(page.locator(".output_png img").evaluate_all(SCALES)) > 0.59
        if path.name[:2] == "06":  # others' tables may scroll, in boxes of their own
            tables = page.locator(".wide:has(table)")
            assert tables.evaluate_all("all => all.every(it => it.scrollWidth <= it.clientWidth)")
