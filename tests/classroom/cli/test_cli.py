import importlib
import json
import os
import signal
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from chase import ARCADE, Game, Maze
from chase.bots import Autopilot, GreedyBot
from chase_classroom.cli import main
from tests.servers import wait_for_children


@pytest.fixture
def chase(capsys, tmp_path, monkeypatch):
    """Run a command in an empty folder, and return its status, its output and its errors."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "odd.txt").write_text("XXXXX\nXP.bX\nXXXXX\n", encoding="utf-8")
    (tmp_path / "empty.txt").write_text("#####\n#   #\n#####\n", encoding="utf-8")
    return lambda line: (main(line.split()), *capsys.readouterr())


def test_maze_describes_a_maze(chase):
    status, out, _ = chase("maze pocket --json")
    facts = {"width": 15, "height": 11, "dots": 56, "pellets": 4, "ghosts": 2, "tunnels": 1}
    assert status == 0 and json.loads(out) == facts | {"mud": 0, "playable": True, "problem": None}
    status, out, _ = chase("maze odd.txt --legend X=#")
    assert status == 0 and out.startswith("5 x 3 cells") and "can be played" in out


def test_maze_tells_of_a_file_that_has_a_bundled_name(chase, tmp_path):
    (tmp_path / "empty.txt").rename(tmp_path / "rings.txt")
    status, out, err = chase("maze rings")
    assert status == 0 and out.startswith("25 x 19") and 'write "rings.txt"' in err


def test_maze_says_why_a_maze_can_only_be_searched(chase):
    status, out, _ = chase("maze empty.txt")
    assert status == 0 and "not played: the maze has no P" in out


def test_simulate_plays_the_game_that_one_would_play_by_hand(chase):
    line = "simulate pocket --rules ARCADE --bot greedy --games 2 --seed 4 --workers 1 --json"
    status, out, errors = chase(line)
    first, second = json.loads(out)
    assert (status, errors, first["seed"], second["seed"]) == (0, "", 4, 5)

    game, pilot = Game(Maze.load("pocket"), ARCADE, seed=5), Autopilot(GreedyBot())
    game.start()
    while not game.over:
        if game.world.ticks and (direction := pilot.advise(game.world)):
            game.steer(direction)
        game.tick()
    assert [second[key] for key in ("score", "level", "ticks")] == [
        game.score,
        game.level,
        game.ticks,
    ]


def test_simulate_prints_a_table_and_caps_each_game(chase):
    _, out, _ = chase("simulate classic --games 2 --max-seconds 3 --workers 1")
    header, first, _, mean = [line.split() for line in out.splitlines()]
    row = dict(zip(header, first, strict=True))
    assert (row["ticks"], row["ending"], mean[0]) == ("180", "capped", "mean")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "invalid choice"),
        ("maze", "FILE"),
        ("maze nowhere.txt", "no file nowhere.txt"),
        ("maze .", "cannot read"),
        ("maze odd.txt", "odd.txt: line 1, column 1: unknown symbol 'X'"),
        ("maze odd.txt", '--legend "X=#"'),
        ("maze odd.txt --legend X", "your symbol"),
        ("maze classic --colour", "unknown argument --colour"),
        ("simulate empty.txt", "no P"),
        ("simulate classic --rules chess", "arcade"),
        ("simulate classic --bot lucky", "cautious"),
        ("simulate classic --games 0", "--games: 0 is not from 1"),
        ("simulate classic --games many", "--games"),
        ("simulate classic --max-seconds nan", "--max-seconds"),
        ("lab odd.txt", "is a file"),
        ("lab odd.txt/course", "odd.txt"),
        ("lab --no-browser", "go after --"),
    ],
)
def test_a_users_mistake_gets_one_line_that_names_the_cause(chase, line, cause):
    status, out, errors = chase(line)
    assert status == 2 and not out
    assert errors.startswith("chase: ") and errors.count("\n") == 1 and cause in errors


def test_a_folder_may_be_called_tilde_course(chase, tmp_path):
    assert chase("export ~course --lesson 0")[0] == chase("progress ~course")[0] == 0
    assert (tmp_path / "~course" / "00_start_here.ipynb").is_file()


@pytest.mark.parametrize("line", ["lab course", "export course --lesson 0"])
def test_a_full_disk_leaves_no_half_notebook_to_be_kept(chase, tmp_path, line):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    importlib.import_module("chase_classroom.editions.exporting")  # which may write caches
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, limits[1]))
    try:
        status, _, errors = chase(line)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert status == 2 and "00_start_here.ipynb: File too large" in errors
    assert list((tmp_path / "course").iterdir()) == []


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
def test_ctrl_c_ends_an_export_and_its_kernels_without_a_traceback(tmp_path):
    process = psutil.Popen(
        [sys.executable, "-m", "chase", "export", tmp_path, "--solved"],
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # as in a terminal
    )
    started = wait_for_children(process, "ipykernel_launcher")
    process.send_signal(signal.SIGINT)
    _, errors = process.communicate(timeout=300)
    assert process.returncode == 130 and "Traceback" not in errors
    assert psutil.wait_procs(started, timeout=60)[1] == list(tmp_path.iterdir()) == []


def test_describing_a_maze_loads_no_heavy_library():
    code = "import sys, chase_classroom.cli as c; c.main(['maze', 'classic']); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split())
    assert "chase.maze" in loaded and not loaded & {"matplotlib", "joblib", "jupyterlab", "numpy"}


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_while_simulates_workers_start_gives_no_traceback():
    process = subprocess.Popen(
        [sys.executable, "-m", "chase", "simulate", "classic", "--games", "999", "--workers", "2"],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # as in a terminal
    )
    wait_for_children(process, "LokyProcess")
    while process.poll() is None:  # it does not listen while it starts them
        os.killpg(process.pid, signal.SIGINT)
        with suppress(subprocess.TimeoutExpired):
            process.wait(10)
    assert process.returncode == 130 and "Traceback" not in process.stderr.read()
