"""A class on a real JupyterHub: students at once, each with their own course and game."""

import sys
from functools import partial

import nbformat
import psutil
import pytest

from chase.bundle import PRIMER, lessons
from chase.view.drawing.sprites import YELLOW
from tests.browser.hub import NAMES, alive, classroom, first_code_cell, running_hub

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="JupyterHub needs Linux or macOS")

# An arm for each student. With no ghost, and the dot round a corner, the game never ends.
CROSS = """\
#########
#### .###
#### ####
#### ####
#   P   #
#### ####
#### ####
#### ####
#########"""
GAME = f"""from chase import Maze, World
from chase.view import play
view = play(World(Maze.parse({CROSS!r})))
view"""
WAYS = ["Up", "Left", "Down", "Right"]
ENDS = {"Up": (4, 1), "Left": (1, 4), "Down": (4, 7), "Right": (7, 4)}
BACK = dict(zip(WAYS, WAYS[2:] + WAYS[:2], strict=True))


@pytest.fixture(scope="module")
def earlier_work():
    return nbformat.writes(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("mine = 1")]))


@pytest.fixture(scope="module")
def hub(chromium_found, tmp_path_factory, earlier_work):
    with running_hub(tmp_path_factory.mktemp("hub")) as running:
        folder = running.home(NAMES[0]) / "chase-course"
        folder.mkdir(parents=True)
        (folder / lessons()[1].name).write_text(earlier_work, encoding="utf-8")
        yield running
        started = running.processes()
    assert [process for process in started if alive(process)] == []


@pytest.fixture(scope="module")
def students(hub, browser, pytestconfig):
    with classroom(
        hub, browser, NAMES if pytestconfig.getoption("sweeps") else NAMES[:2]
    ) as everyone:
        yield everyone


def shows_player_at(student, cell):
    """Whether the page has the player on a cell, give or take half of one."""
    left, top, width, height = student.value("tuple(view.screen.box)")
    rows, columns, _ = student.pixels().shape
    row, column = student.find(YELLOW).T
    x, y = left + column / columns * width, top + row / rows * height
    return ((abs(x - cell[0]) < 0.5) & (abs(y - cell[1]) < 0.5)).sum() > 50


def has_reached(student, way):
    """A game pauses when its page is starved for 3 s, as on a loaded machine, so wake it too."""
    player = "view.subject.player"
    arrived = f"view.running and {player}.cell == {ENDS[way]} and not {player}.moving"
    return student.value(arrived, first="if view.tick and not view.running: view.resume()")


def test_students_play_at_once_and_each_steers_only_their_own_game(students):
    for student in students:
        student.run(first_code_cell(student), GAME)
        student.canvas().scroll_into_view_if_needed()
        student.view().focus()

    own_ways = WAYS[: len(students)]

    def everyone_goes(ways):
        for student, way in zip(students, ways, strict=True):
            student.page.keyboard.press(f"Arrow{way}")
        students[0].wait(lambda: all(map(has_reached, students, ways)), f"players at {ways}")

    everyone_goes([BACK[way] for way in own_ways])
    everyone_goes(own_ways)
    for student in students:
        student.page.keyboard.press("Escape")
    for student, way in zip(students, own_ways, strict=True):
        student.wait("not view.running")
        heard = student.value("[str(one.arguments[0]) for one in view.subject.inputs]")
        assert heard == [BACK[way].lower(), way.lower()]
        student.wait(partial(shows_player_at, student, ENDS[way]), f"{student.name}'s picture")
        assert student.errors() == student.page_errors == []


def test_each_student_has_every_lesson_and_earlier_work_is_kept(hub, students, earlier_work):
    for student in students:
        assert f"/user/{student.name}/" in student.page.url
        names = sorted(path.name for path in student.file.parent.glob("*.ipynb"))
        assert names == [lesson.name for lesson in (*lessons(), PRIMER)]
    second = [(s.file.parent / lessons()[1].name).read_text(encoding="utf-8") for s in students]
    assert [text == earlier_work for text in second] == [True, False, False, False][: len(students)]


def test_what_a_student_saves_goes_to_their_copy_alone(students):
    saver = students[1]
    saver.run(first_code_cell(saver), "my_own_answer = 42")
    saver.command("docmanager:save")
    saved = ["my_own_answer" in student.file.read_text(encoding="utf-8") for student in students]
    assert saved == [False, True, False, False][: len(students)]


def test_a_students_experiments_get_one_core(students):
    assert students[0].value("joblib.effective_n_jobs(-1)", first="import joblib") == 1


def test_everything_listens_on_loopback_only(hub, students):
    listening = [
        connection.laddr.ip
        for process in filter(alive, hub.processes())
        for connection in process.net_connections()
        if connection.status == psutil.CONN_LISTEN
    ]
    assert len(listening) >= 3 + 2 * len(students)  # the hub, the proxy's two, servers, kernels
    assert set(listening) == {"127.0.0.1"}
