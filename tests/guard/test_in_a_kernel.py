"""What a student sees in a real kernel when their code raises, waits or will not stop."""

import re

import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

pytestmark = pytest.mark.slow

SET_UP = """
import queue, threading, time
from chase import FIELD, Maze, World
from chase.course import check
from chase.course.checks.catalog import find
from chase.course.clinic import before_and_after
class Slip:
    def choose_target(self, ghost, world):
        return world.pellets[0]
class Mute:
    def choose_target(self, ghost, world):
        pass
class Part(find("patient_1").model):
    def steer(self, direction):
        return 1 / 0
"""
ERRORS = {
    "World(Maze.load('pocket'), FIELD.but(blinky=Slip())).tick(60)": "return world.pellets[0]",
    "World(Maze.load('pocket'), FIELD.but(blinky=Mute())).tick(60)": "In Mute.choose_target",
    "before_and_after(1, Part)": "return 1 / 0",
    "Maze.load('no such maze')": "no such maze",
}
HANGS = {
    "queue.Queue().get()": "empty queue",
    "lock = threading.Lock(); lock.acquire(); lock.acquire()": "waiting for",
    "input()": "input()",
    "print(cell)": "`print` only shows",
    "exit()": "SystemExit",
    "check('next_cell', next_cell)": "its own check",
    "while True:\n        try:\n            while True: pass\n        except: pass": "not finish",
}
ANSWER = "def next_cell(cell, direction):\n    {}\nprint(check('next_cell', next_cell, show=False))"


@pytest.fixture(scope="module")
def shown():
    """What each piece of code shows, as plain text."""
    sources = {"set up": SET_UP} | {code: code for code in [*ERRORS, "%tb"]}
    sources |= {code: ANSWER.format(code) for code in HANGS}
    sources |= {"library": "import json; json.loads('')", "alive": "print(6 * 7)"}
    sources |= {"syntax": "if x = 1: pass", "indent": "if True:\npass"}
    notebook = new_notebook(cells=[new_code_cell(source) for source in sources.values()])
    NotebookClient(notebook, timeout=200, allow_errors=True, kernel_name="python3").execute()
    texts = [
        "\n".join(out.get("text") or "\n".join(out.traceback) for out in cell.outputs)
        for cell in notebook.cells
    ]
    return {key: re.sub(r"\x1b\[[\d;]*m", "", t) for key, t in zip(sources, texts, strict=True)}


@pytest.mark.parametrize("code", ERRORS)
def test_an_error_shows_the_students_lines_and_none_of_the_packages(shown, code):
    assert code in shown[code] and ERRORS[code] in shown[code]
    assert ".py" not in shown[code]


def test_the_whole_traceback_can_be_asked_for_and_other_errors_are_left_alone(shown):
    assert ".py" in shown["%tb"]
    assert "decoder.py" in shown["library"]


@pytest.mark.parametrize(("cell", "kind"), [("syntax", "Syntax"), ("indent", "Indentation")])
def test_a_syntax_error_shows_no_frame_of_ipythons(shown, cell, kind):
    assert f"{kind}Error" in shown[cell] and ".py" not in shown[cell]


@pytest.mark.parametrize("code", HANGS)
def test_an_answer_that_slips_or_would_hang_gets_a_verdict_and_the_kernel_lives(shown, code):
    assert "Not yet." in shown[code] and HANGS[code] in shown[code]
    assert shown["alive"] == "42\n"
