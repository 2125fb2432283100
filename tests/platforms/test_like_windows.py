"""The commands, in as much of Windows as Linux can imitate. See docs/start.md."""

import csv
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import nbformat
import pytest

from chase import Maze, saving
from chase.course.publishing import PublishError, judging, packing, publish
from chase.course.publishing.imports import own_modules
from chase.guard import Guard, Stopped, stopping
from chase_classroom.cli import main
from tests.classroom.editions.updating.history import files_of
from tests.classroom.marking.handed_in import IDS, LESSON, Work, cell

ZOE = "Zoë Łuk"  # cp1252 has the first accent, and not the second
GAME = "from chase import *\ndef make_game():\n    return Game(Maze.load({!r}))\n"


@pytest.fixture
def home(tmp_path):
    (tmp_path / ZOE / "Temp").mkdir(parents=True)
    return tmp_path / ZOE


@pytest.fixture
def python(home):
    """Run Python in `home`, and give what it printed, and its complaints."""
    paths = [Path(__file__).with_name("like_windows"), Path(saving.__file__).parents[1]]
    env = os.environ | {
        "PYTHONPATH": os.pathsep.join(map(str, paths[sys.platform == "win32" :])),
        "PYTHONIOENCODING": "cp1252",
        "PYTHONWARNDEFAULTENCODING": "1",
        "PYTHONWARNINGS": "ignore::EncodingWarning",  # the libraries'; ours are made errors
        "TMPDIR": str(home / "Temp"),
    }

    def run(*words, status=0):
        command = [sys.executable, *words]
        done = subprocess.run(command, cwd=home, env=env, capture_output=True, encoding="cp1252")
        assert done.returncode == status, done.stderr
        return done.stdout, done.stderr

    return run


@pytest.fixture
def chase(python):
    def run(*words):
        printed, complaints = python("-m", "chase", *words)
        assert complaints == ""
        return printed

    return run


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("print('✓')", "UnicodeEncodeError"),
        ("open('a', 'w')", "EncodingWarning"),
        ("__name__ = 'a'; open('a', 'w').write('✓')", "UnicodeEncodeError"),
        ("import os; os.fork", "os has no fork"),
        ("from signal import SIGALRM", "ImportError"),
        ("import resource", "no module resource"),
        ("import asyncio; asyncio.new_event_loop().add_reader(0, id)", "NotImplementedError"),
    ],
)
@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="there it needs no imitating")
def test_the_imitation_trips_code_that_windows_would_trip(python, code, error):
    assert error in python("-c", f"__name__ = 'chase.careless'; {code}", status=1)[1]


@pytest.mark.slow
def test_a_name_that_the_console_cannot_print_breaks_no_command(chase, home):
    assert "Zoë \\u0141uk" in chase("export", ZOE, "--lesson", "01")
    (home / ZOE / "Łódź.ipynb").write_bytes(b"damaged")
    assert "could not be read" in chase("progress", ZOE)


def old_course(folder):
    """A course with one lesson of the release, in which the student has written."""
    notebook = json.loads(files_of("113afd0")[f"notebooks/{LESSON}"])
    notebook["cells"].append(cell(f"# {ZOE} ✓"))
    folder.mkdir(exist_ok=True)
    saving.write_whole(folder / LESSON, json.dumps(notebook, ensure_ascii=False, indent=1))
    return (folder / LESSON).read_bytes()


@pytest.mark.slow
def test_a_course_is_updated_and_keeps_every_letter(chase, home):
    old_course(home / ZOE)
    assert f"{LESSON}: updated" in chase("update", ZOE)
    assert f"# {ZOE} ✓" in [each.source for each in nbformat.read(home / ZOE / LESSON, 4).cells]


@pytest.mark.slow
def test_spawned_workers_play_the_same_games(chase, home, capsys):
    saving.write_whole(home / "Łódź maze.txt", str(Maze.load("pocket")))
    games = ["--games", "3", "--max-seconds", "10", "--slips", "0.1", "--json"]
    spawned = chase("simulate", "Łódź maze.txt", *games, "--workers", "2")
    assert main(["simulate", "pocket", *games, "--workers", "1"]) == 0
    assert json.loads(spawned) == json.loads(capsys.readouterr().out)


@pytest.mark.slow
def test_a_class_is_marked_with_no_fork_and_no_warning(chase, home):
    work = Work().answer("exits", "def exits(*_):\n    print('✓')\n    while True: pass")
    (home / "handed in" / ZOE).mkdir(parents=True)
    (home / "handed in" / ZOE / LESSON).write_text(json.dumps(work.notebook), encoding="utf-8")
    chase("grade", "handed in", "--out", "Łódź.csv")
    _, *rows = csv.reader((home / "Łódź.csv").read_text(encoding="utf-8-sig").splitlines())
    assert {row[0] for row in rows} == {ZOE}
    marks = {row[2]: row[3] for row in rows if row[2] in IDS}
    assert marks == dict.fromkeys(IDS, "1") | {"exits": "0"}


@pytest.mark.slow
def test_a_game_runs_in_a_kernel_on_the_proactor_loop_and_is_exported(python, home):
    play = """\
import asyncio, sys
from chase import *
from chase.view import play
view = play(World(Maze.load("pocket")))
view.resume()
while view.running and view.tick < 20:
    await asyncio.sleep(0.05)
print(type(asyncio.get_running_loop()).__name__, view.tick >= 20, view.error, "✓")
"""
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(play)]), home / "a")
    script = "from chase.course.lesson_files import *; a = Path('a')\n"
    _, complaints = python("-c", script + "write(executed(read(a)), a)")
    (output,) = nbformat.read(home / "a", 4).cells[0].outputs
    assert output.text == "ProactorEventLoop True  ✓\n"
    assert "Proactor" not in complaints


@pytest.mark.slow
def test_a_game_is_published_from_such_a_folder(chase, home):
    saving.write_whole(home / "Łódź maze.txt", str(Maze.load("pocket")))
    (home / "my game.py").write_text(GAME.format("Łódź maze.txt"), encoding="utf-8")
    assert "maze.txt" in chase("publish", "my game.py", "Łódź.html")
    assert "<title>Łódź" in (home / "Łódź.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_an_endless_loop_is_found_in_a_folder_with_accents(home, monkeypatch):
    monkeypatch.setattr(judging, "TRIAL_SECONDS", 1)
    (home / "g.py").write_bytes(b"def make_game():\n    while True: pass")
    with pytest.raises(PublishError, match="did not finish.* In make_game, line 2"):
        publish(home / "g.py", home / "page.html")


def test_a_path_with_a_backslash_is_refused_since_the_page_could_not_read_it(home):
    (home / "mazes").mkdir()
    saving.write_whole(home / "mazes" / "mine.txt", str(Maze.load("pocket")))
    (home / "g.py").write_text(GAME.format("mazes\\mine.txt"), encoding="utf-8")
    with pytest.raises(PublishError, match='line 3: .* Write "mazes/mine.txt"'):
        publish(home / "g.py", home / "page.html")
    (home / "g.py").write_text(r'ART, DIGITS = "\\o/ .\\.", r"\d+"', encoding="utf-8")
    packing.check_slashes(packing.Source(home / "g.py", home), own_modules(home / "g.py", home))


def test_a_maze_on_another_drive_is_too_far_away(home, monkeypatch):
    def across_drives(*_):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    with monkeypatch.context() as patch, pytest.raises(PublishError, match="mine.txt from far"):
        patch.setattr(os.path, "relpath", across_drives)
        packing.placed(packing.Source(home / "g.py", home), [home.parent / "mine.txt"])


@pytest.mark.slow
def test_a_long_sleep_is_stopped_with_no_signal(monkeypatch):
    monkeypatch.setattr(stopping, "WAKE_UP", None)
    real = time.sleep
    with pytest.raises(Stopped, match="did not finish"):
        Guard(0.05).run(lambda: time.sleep(1000))
    assert time.sleep is real


def hold_open(monkeypatch, times, only=None):
    """Have renaming and deleting refused so many times, as they are for a file that is open."""
    refusals = iter(range(times))

    def refusing(real):
        def call(*paths, **options):
            if (not only or only in paths) and next(refusals, None) is not None:
                raise PermissionError(13, "Access is denied", str(paths[0]))
            return real(*paths, **options)

        return call

    monkeypatch.setattr(saving, "PAUSES", [0] * len(saving.PAUSES))
    for name in ("replace", "unlink"):
        monkeypatch.setattr(os, name, refusing(getattr(os, name)))


def test_a_file_that_a_scanner_holds_for_a_moment_is_saved(tmp_path, monkeypatch):
    (tmp_path / "a").write_bytes(b"old")
    hold_open(monkeypatch, 3)
    saving.write_whole(tmp_path / "a", "new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


def test_a_file_that_stays_open_is_kept_and_named(tmp_path, monkeypatch):
    (tmp_path / "a").write_bytes(b"old")
    with monkeypatch.context() as patch, pytest.raises(PermissionError) as caught:
        hold_open(patch, 1000)
        saving.write_whole(tmp_path / "a", "new")
    assert caught.value.filename == str(tmp_path / "a")
    assert "Close any program" in caught.value.strerror
    assert (tmp_path / "a").read_bytes() == b"old"


@pytest.mark.slow
def test_a_lesson_that_stays_open_is_left_whole_by_an_update(home, monkeypatch, capsys):
    before = old_course(home)
    with monkeypatch.context() as patch:
        hold_open(patch, 1000, only=home.resolve() / LESSON)
        assert main(["update", str(home)]) == 1
    assert "Close any program" in capsys.readouterr().out
    assert (home / LESSON).read_bytes() == before and not list(home.glob("*.part"))
