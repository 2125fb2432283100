"""`chase update` is run while a lesson of the first release is open in JupyterLab."""

import json

import pytest
from playwright.sync_api import expect

from chase.bundle import NOTEBOOKS
from chase.course import lesson_files
from chase_classroom.cli import main
from chase_classroom.editions.copying import write_new
from chase_classroom.editions.sittings import sittings
from tests.browser.harness import PANEL, Notebook
from tests.browser.talk import chase_serving
from tests.classroom.editions.updating.history import files_of

pytestmark = pytest.mark.slow
PATIENT = {"timeout": 60_000}
LESSON = "00_start_here.ipynb"
NEW_TEXT = sittings(lesson_files.read(NOTEBOOKS / LESSON))[0].heading.source  # it had no sittings


@pytest.fixture(scope="module")
def server(chromium_found, tmp_path_factory):
    home = tmp_path_factory.mktemp("student")
    for plugin, values in {
        "docmanager-extension/plugin": {"autosave": True, "autosaveInterval": 2},
        "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
        "notebook-extension/tracker": {"windowingMode": "none"},
    }.items():
        path = home / "settings/@jupyterlab" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values), encoding="utf-8")
    write_new(home / "chase-course" / LESSON, files_of("113afd0")[f"notebooks/{LESSON}"])
    with chase_serving(home, "lab") as running:
        yield running


@pytest.fixture(scope="module")
def lab(server, browser):
    notebook = Notebook(server, browser, ["1"], permissions=["clipboard-read", "clipboard-write"])
    notebook.path = server.root / LESSON
    yield notebook
    notebook.close()


@pytest.fixture
def lesson(lab):
    lab.path.write_bytes(files_of("113afd0")[f"notebooks/{LESSON}"])
    open_the_lesson(lab)
    yield lab
    for button in lab.page.locator(".jp-Dialog .jp-mod-reject").all():
        button.click()
    close_the_lesson(lab)


def open_the_lesson(lab):
    lab.command("docmanager:open", path=LESSON, kernelPreference={"shouldStart": False})
    lab.page.wait_for_function(f"{PANEL}.context.path === '{LESSON}' && {PANEL}.context.isReady")


def close_the_lesson(lab):
    """Close its tab without saving. A tab left open would be reloaded by the next update."""
    tabs = lab.page.locator(".lm-DockPanel-tabBar .lm-TabBar-tab", has_text=LESSON)
    expect(tabs).to_have_count(1, **PATIENT)
    lab.page.evaluate(f"{PANEL}.dispose()")
    expect(tabs).to_have_count(0, **PATIENT)
    lab.command("apputils:dismiss-notification")
    expect(lab.page.locator(".jp-toast-message")).to_have_count(0, **PATIENT)


def saved_text(lesson):
    return "\n".join(cell.source for cell in lesson_files.read(lesson.path).cells)


def update(lesson):
    assert main(["update", str(lesson.server.root)]) == 0


def type_in_the_answer(lesson, words):
    place = next(n for n, text in enumerate(lesson.sources()) if text.startswith("def next_cell"))
    cell = lesson.page.evaluate_handle(f"{PANEL}.content.widgets[{place}].node")
    cell.as_element().wait_for_selector(".cm-content").click()
    lesson.page.keyboard.press("Control+End")
    lesson.page.keyboard.type(words)


def wait_until_saved(lesson):
    lesson.page.wait_for_function(f"!{PANEL}.context.model.dirty")


def come_back(lesson):
    """A page with no screen never loses the focus, so it is told that it has it again."""
    lesson.page.evaluate("dispatchEvent(new Event('focus'))")


def expect_notice(lesson, words):
    expect(lesson.page.locator(".jp-toast-message", has_text=words)).to_be_visible(**PATIENT)
    assert lesson.page.locator(".jp-Dialog").count() == 0


def test_a_lesson_says_that_it_is_due_until_it_has_been_updated(lesson):
    expect_notice(lesson, "has a new edition")
    assert NEW_TEXT not in lesson.sources()
    lesson.page.get_by_role("button", name="Copy the command").click()
    copied = lesson.wait(lambda: lesson.page.evaluate("navigator.clipboard.readText()"))
    assert "chase update" in copied and str(lesson.server.root) in copied
    close_the_lesson(lesson)
    update(lesson)
    open_the_lesson(lesson)
    assert NEW_TEXT in lesson.sources()
    lesson.command("apputils:notify", message="After it", options={"autoClose": False})
    expect(lesson.page.locator(".jp-toast-message")).to_have_text(["After it"], **PATIENT)


def test_unsaved_work_outlasts_an_update_and_the_autosave_after_it(lesson):
    lesson.command("docmanager:toggle-autosave")
    type_in_the_answer(lesson, " before")
    update(lesson)
    assert NEW_TEXT in saved_text(lesson) and "dots before" not in saved_text(lesson)
    type_in_the_answer(lesson, " and after")
    lesson.command("docmanager:toggle-autosave")
    expect_notice(lesson, "Run chase update again")
    wait_until_saved(lesson)

    update(lesson)
    come_back(lesson)
    expect_notice(lesson, "has been updated")
    assert NEW_TEXT in lesson.sources()
    type_in_the_answer(lesson, " and on")
    lesson.command("docmanager:save")
    assert NEW_TEXT in saved_text(lesson) and " before and after and on" in saved_text(lesson)
    saved = lesson.path.read_bytes()
    update(lesson)  # JupyterLab has kept the stamp
    assert lesson.path.read_bytes() == saved
    # JupyterLab itself complains of a notebook that is opened with no kernel.
    assert [error for error in lesson.page_errors if "'kernel'" not in error] == []


def test_saving_a_tab_with_nothing_new_in_it_does_not_undo_an_update(lesson):
    type_in_the_answer(lesson, " mine")
    wait_until_saved(lesson)
    update(lesson)
    lesson.page.keyboard.press("Control+s")
    expect_notice(lesson, "has been updated")
    assert NEW_TEXT in lesson.sources() and any("dots mine" in text for text in lesson.sources())
    assert NEW_TEXT in saved_text(lesson)


def test_work_saved_elsewhere_since_the_update_is_not_written_over(lesson):
    update(lesson)
    elsewhere = lesson_files.read(lesson.path)
    elsewhere.cells[0].source += "\n\nFrom another tab."
    lesson_files.write(elsewhere, lesson.path)
    type_in_the_answer(lesson, " stale")
    expect(lesson.page.locator(".jp-Dialog")).to_contain_text("File Changed", **PATIENT)
    assert "From another tab." in saved_text(lesson)
