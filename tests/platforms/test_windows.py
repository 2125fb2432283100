"""What a student and an instructor do on Windows. `windows.sh` runs these under Wine."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path
from threading import Timer

import nbformat
import pytest

from chase import Maze, saving
from chase.bundle import NOTEBOOKS
from chase.course import check, lesson_files
from chase.course.checks.catalog import find
from chase.course.publishing import PublishError, packing, publish
from chase_classroom.cli import main
from chase_classroom.editions.updating.stamps import Stamp
from tests.classroom.marking.handed_in import IDS, LESSON, Work, hand_in
from tests.platforms.start import CHASE

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "win32", reason="needs Windows, or platforms/windows.sh"),
]

ZOE = "Zoë Łuk"  # cp1252 has the first accent, and not the second
GAME = "from chase import *\ndef make_game():\n    return Game(Maze.load({!r}))\n"
EXPERIMENT = """\
from chase import CLASSIC
from chase.course.experiments import run_games

class Mine:
    def choose_target(self, ghost, world):
        return world.player.cell

def played(workers):
    teams = {"mine": CLASSIC.but(blinky=Mine())}
    return run_games(teams, "pocket", 2, one_life=True, max_seconds=5, workers=workers, quiet=True)

print(played(2) == (alone := played(1)), [outcome.error for outcome in alone])
"""


@pytest.fixture
def home(tmp_path):
    (tmp_path / ZOE / "Temp").mkdir(parents=True)
    return tmp_path / ZOE


@pytest.fixture
def chase(home):
    """Run the command in `home`, and give what it printed. It must have no complaint."""
    env = os.environ | dict.fromkeys(["TEMP", "TMP", "TMPDIR"], str(home / "Temp"))

    def run(*words):
        command = [*CHASE, *words]
        done = subprocess.run(command, cwd=home, env=env, capture_output=True, encoding="locale")
        assert (done.returncode, done.stderr) == (0, ""), done.stderr
        return done.stdout

    return run


def test_a_right_answer_passes_and_a_wrong_one_is_explained():
    exercise, theirs = find("next_cell"), {}
    exec(exercise.solution, theirs)
    assert check("next_cell", theirs["next_cell"], show=False).status == "passed"
    exec(exercise.mistakes[0].answer.apply(exercise.solution), theirs)
    assert "Up and down" in check("next_cell", theirs["next_cell"], show=False).diagnosis


def test_a_kernel_outlives_endless_and_blocked_answers():
    stuck = ["while True: pass", "time.sleep(1000)", "queue.Queue().get()", "input()"]
    sources = ["import queue, time\nfrom chase.course import check"]
    for line in stuck:
        sources += [
            f"def next_cell(cell, direction):\n    {line}\n"
            "print(check('next_cell', next_cell, show=False).message)"
        ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    for line, ran in zip(stuck, lesson_files.executed(notebook).cells[1:], strict=True):
        assert line in ran.outputs[0].text


def test_a_name_that_the_console_cannot_print_breaks_no_command(chase, home):
    assert "Zoë" in chase("export", ZOE, "--lesson", "01")
    (home / ZOE / "Łódź.ipynb").write_bytes(b"damaged")
    assert "could not be read" in chase("progress", ZOE)


def test_the_afternoon_is_exported_and_runs_under_nbval(chase, home):
    chase("export", ZOE, "--route", "afternoon", "--solved")
    assert len(list((home / ZOE).glob("0*.ipynb"))) == 8
    command = [sys.executable, "-m", "pytest", "-q", "--nbval-lax", "--nbval-current-env"]
    done = subprocess.run(command, cwd=home / ZOE, capture_output=True, encoding="locale")
    assert done.returncode == 0, done.stdout


def old_course(folder):
    """A course with an earlier edition of one lesson, in which the student has written."""
    notebook = lesson_files.read(NOTEBOOKS / LESSON)
    notebook.cells[0].source += "\n\nA line that has since been cut."
    notebook.metadata["chase"] = Stamp.of(notebook, Path(LESSON).stem).to_json()
    notebook.cells.append(nbformat.v4.new_code_cell(f"# {ZOE} ✓"))
    folder.mkdir(exist_ok=True)
    saving.write_whole(folder / LESSON, json.dumps(notebook, ensure_ascii=False, indent=1))
    return (folder / LESSON).read_bytes()


def test_a_course_is_updated_and_keeps_every_letter(chase, home):
    old_course(home / ZOE)
    assert f"{LESSON}: updated" in chase("update", ZOE)
    assert f"# {ZOE} ✓" in [each.source for each in nbformat.read(home / ZOE / LESSON, 4).cells]


def test_two_workers_play_the_same_games_as_one(chase, home):
    saving.write_whole(home / "Łódź maze.txt", str(Maze.load("pocket")))
    games = ["simulate", "Łódź maze.txt", "--games", "3", "--slips", "0.1", "--json", "--workers"]
    assert json.loads(chase(*games, "2")) == json.loads(chase(*games, "1"))


def test_a_ghost_from_a_cell_is_sent_to_two_workers():
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(EXPERIMENT)])
    (ran,) = lesson_files.executed(notebook).cells
    assert "".join(output.text for output in ran.outputs) == "True ['', '']\n"


def test_a_class_of_four_is_marked(chase, home):
    exits = {
        "Ada": find("exits").solution,
        "Émile": "def exits(*_):\n    return []",
        "李 明": "def exits(*_):\n    import threading\n    threading.Event().wait()",
        ZOE: "def exits(*_):\n    print('✓')\n    while True: pass",
    }
    files = {f"{name}/{LESSON}": Work().answer("exits", code) for name, code in exits.items()}
    hand_in(home / "handed in", files)
    chase("grade", "handed in", "--out", "Łódź.csv")
    _, *rows = csv.reader((home / "Łódź.csv").read_text(encoding="utf-8-sig").splitlines())
    assert {(row[0], row[2]): row[3] for row in rows if row[2] in IDS} == {
        (name, id): "1" if id != "exits" or name == "Ada" else "0" for name in exits for id in IDS
    }


def test_a_game_is_published(chase, home):
    saving.write_whole(home / "Łódź maze.txt", str(Maze.load("pocket")))
    (home / "my game.py").write_text(GAME.format("Łódź maze.txt"), encoding="utf-8")
    assert "maze.txt" in chase("publish", "my game.py", "Łódź.html")
    assert "<title>Łódź" in (home / "Łódź.html").read_text(encoding="utf-8")


def test_a_game_that_loops_for_ever_is_refused_at_its_line(home):
    (home / "g.py").write_bytes(b"def make_game():\n    while True: pass")
    with pytest.raises(PublishError, match="did not finish.* In make_game, line 2"):
        publish(home / "g.py", home / "page.html")


def test_a_maze_on_another_drive_is_too_far_away(home):
    with pytest.raises(PublishError, match="mine.txt from far"):
        packing.placed(packing.Source(home / "g.py", home), [Path("Q:/mine.txt")])


def test_a_file_that_a_scanner_holds_for_a_moment_is_saved(tmp_path):
    (tmp_path / "a").write_bytes(b"old")
    Timer(0.1, (tmp_path / "a").open("rb").close).start()
    saving.write_whole(tmp_path / "a", "new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


def test_a_lesson_that_stays_open_is_named_and_left_whole_by_an_update(home, capsys):
    before = old_course(home)
    with (home / LESSON).open("rb"):
        assert main(["update", str(home)]) == 1
    told = capsys.readouterr().out
    assert LESSON in told and "Close any program" in told
    assert (home / LESSON).read_bytes() == before and not list(home.glob("*.part"))
