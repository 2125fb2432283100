"""Which version counts, and how the results are saved. A table stands in for the kernels."""

import ast
import errno
import json
import os
import signal
import sys
from pathlib import Path

import pytest

from chase.course.checks.result import Result
from chase_classroom.cli import main
from chase_classroom.marking import classroom, saving
from chase_classroom.marking.kernel import Kernel, Trouble
from tests.classroom.marking.handed_in import Work, cell, hand_in


def work(status):
    cells = [cell(status, ["exercise:next_cell"]), cell("", ["exercise:three_above"])]
    return json.dumps({"cells": cells})


@pytest.fixture
def grade(tmp_path, monkeypatch):
    """Mark a class whose notebooks each say what their result is."""

    async def mark(paper, settings, nursery):
        paper.results = {"next_cell": Result("next_cell", paper.notebook.cells[1], "Because.")}

    def grade(folder, statuses):
        hand_in(tmp_path / folder, {name: work(status) for name, status in statuses.items()})
        return main(["grade", folder, "--out", "out/marks.csv", "--seed", "1"])

    monkeypatch.setattr(classroom, "_mark", mark)
    monkeypatch.chdir(tmp_path)
    return grade


def no_kernel(self, nursery, folder):
    pass


def results():
    return {path.as_posix(): path.read_bytes() for path in Path("out").rglob("*") if path.is_file()}


CANVAS = ["ada_11_900_a.ipynb", "ada_11_950_a-1.ipynb"]
BLACKBOARD = [f"Lab_ada_attempt_2025-01-{day}-09-00-00_a.ipynb" for day in (30, 31)]


@pytest.mark.parametrize(
    ("names", "earlier", "later", "mark"),
    [
        (CANVAS, "passed", "waiting", 1),
        (CANVAS, "passed", "missing", 1),
        (CANVAS, "failed", "passed", 1),
        (CANVAS, "passed", "failed", 0),
        (BLACKBOARD, "passed", "waiting", 1),
        (BLACKBOARD, "passed", "failed", 0),
        (["ada/a.ipynb", "ada/a-Copy1.ipynb"], "passed", "failed", 1),
        (["ada/a.ipynb", "ada/a-Copy1.ipynb"], "failed", "passed", 1),
    ],
)
def test_the_latest_try_counts_or_else_the_best(grade, names, earlier, later, mark):
    assert grade("class", dict(zip(names, [earlier, later], strict=True))) == 0
    assert f"ada,00,next_cell,{mark},".encode() in results()["out/marks.csv"]
    assert (b"passed earlier" in results()["out/marks-feedback/ada.html"]) == (not mark)


def test_marking_again_removes_the_pages_of_those_who_are_gone_and_nothing_else(grade):
    grade("first", {"ada.ipynb": "failed", "bob.ipynb": "passed"})
    hand_in(Path("out/marks-feedback"), {"mine.html": "<title>My own</title>"})
    grade("second", {"ada.ipynb": "passed"})
    assert sorted(os.listdir("out/marks-feedback")) == ["ada.html", "mine.html"]
    assert b"1&nbsp;of&nbsp;2" in results()["out/marks-feedback/ada.html"]


def failing(function, error, at):
    calls = []

    def stand_in(*arguments):
        calls.append(arguments)
        if len(calls) == at:
            raise error
        return function(*arguments)

    return stand_in


@pytest.mark.parametrize("error", [KeyboardInterrupt(), OSError(errno.ENOSPC, "Full")], ids=repr)
@pytest.mark.parametrize("at", [1, 3, 5])
def test_a_save_that_is_cut_short_leaves_the_earlier_results(grade, monkeypatch, error, at):
    grade("first", {"ada.ipynb": "failed", "bob.ipynb": "passed"})
    before = results()
    monkeypatch.setattr(saving, "write_whole", failing(saving.write_whole, error, at))
    assert grade("second", {"ada.ipynb": "passed"}) in (2, 130)
    assert results() == before and len(os.listdir("out")) == 5


def test_ctrl_c_after_the_first_file_is_replaced_lets_the_others_follow(grade, monkeypatch):
    grade("second", {"ada.ipynb": "passed"})
    wanted = results()
    grade("first", {"ada.ipynb": "failed", "bob.ipynb": "passed"})
    monkeypatch.setattr(saving, "write_whole", Path.write_bytes)
    monkeypatch.setattr(saving, "check_destination", lambda *_: None)
    monkeypatch.setattr(Path, "replace", failing(Path.replace, KeyboardInterrupt(), at=2))
    assert grade("second", {}) == 130
    assert results() == wanted


def test_a_second_ctrl_c_does_not_break_off_the_clearing_up(grade, monkeypatch):
    done = []

    async def mark(*_):
        signal.raise_signal(signal.SIGINT)
        signal.raise_signal(signal.SIGINT)
        done.append("cleared up")

    monkeypatch.setattr(classroom, "_mark", mark)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        assert grade("class", {"ada.ipynb": "passed"}) == 130
    finally:
        signal.signal(signal.SIGINT, before)
    assert done and results() == {}


def test_students_whose_pages_would_have_one_name_each_get_a_page(grade):
    names = ["ada king/a.ipynb", "ada_king/a.ipynb"]
    assert grade("class", dict.fromkeys(names, "passed")) == 0
    assert sorted(os.listdir("out/marks-feedback")) == ["ada_king-2.html", "ada_king.html"]


def test_a_full_disk_inside_a_check_gives_no_marks(tmp_path, monkeypatch):
    async def run(self, code, limits):
        if "examine(" in code:
            report = ast.literal_eval(code.partition(".examine(")[2].rpartition(")")[0])[3]
            verdict = {"status": "failed", "summary": f"OSError: [Errno {errno.ENOSPC}] No room"}
            Path(report).write_text(json.dumps(verdict | {"picture": ""}))

    monkeypatch.setattr(Kernel, "start", no_kernel)
    monkeypatch.setattr(Kernel, "run", run)
    monkeypatch.chdir(hand_in(tmp_path, {"class/ada.ipynb": work("next_cell = 1")}))
    assert main(["grade", "class"]) == 2 and os.listdir() == ["class"]


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        (Trouble("dead kernel", "It died.", fatal=True), "a kernel cannot be started"),
        (Trouble("OSError", f"OSError: [Errno {errno.ENOSPC}] No room"), "No space left"),
    ],
)
def test_a_fault_of_the_machine_gives_no_marks(tmp_path, monkeypatch, capsys, trouble, cause):
    async def run(self, code, limits):
        return trouble if trouble.fatal or "_examiner" not in code else None

    monkeypatch.setattr(Kernel, "start", no_kernel)
    monkeypatch.setattr(Kernel, "run", run)
    monkeypatch.chdir(hand_in(tmp_path, {"class/ada.ipynb": Work()}))
    assert main(["grade", "class"]) == 2
    assert cause in capsys.readouterr().err and os.listdir() == ["class"]


@pytest.mark.parametrize(("kills", "note"), [(1, False), (2, True)])
def test_a_statement_under_which_the_kernel_dies_gets_a_second_chance(
    tmp_path, monkeypatch, kills, note
):
    troubles = [Trouble("dead kernel", "It died.", fatal=True)] * kills

    async def run(self, code, limits):
        if "examine(" in code:
            return Trouble("Error", "No verdict.")
        return troubles.pop() if troubles and "victim" in code else None

    monkeypatch.setattr(Kernel, "start", no_kernel)
    monkeypatch.setattr(Kernel, "run", run)
    monkeypatch.chdir(hand_in(tmp_path, {"class/ada.ipynb": work("victim = 1")}))
    assert main(["grade", "class"]) == 0 and not troubles
    assert ("It died." in Path("marks-feedback/ada.html").read_text("utf-8")) == note


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
@pytest.mark.parametrize(("hard", "workers"), [(-1, 8), (10240, 8), (256, 5)])
def test_the_limit_on_open_files_is_raised_or_else_fewer_work(monkeypatch, hard, workers):
    import resource

    raised = []
    hard = resource.RLIM_INFINITY if hard < 0 else hard
    monkeypatch.setattr(resource, "getrlimit", lambda _: (256, hard))
    monkeypatch.setattr(resource, "setrlimit", lambda _, limits: raised.append(limits[0]))
    assert classroom._affordable(8) == workers
    assert raised[0] > workers * classroom.FILES_PER_WORKER
