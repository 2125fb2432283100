import builtins
import gc
import queue
import runpy
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from chase.guard import FAILURES, Guard, Stopped, describe, limits, stopping


def described(function, seconds=0.1):
    with pytest.raises(FAILURES) as caught:
        Guard(seconds).run(function)
    return describe(caught.value)


def test_a_guard_hands_back_the_result():
    assert Guard().run(sorted, [1, 2], reverse=True) == [2, 1]


def test_an_endless_loop_is_stopped_at_the_students_line():
    def spin():
        while True: pass  # noqa: E701 # fmt: skip

    assert "did not finish" in described(spin)
    assert "while True" in described(spin)


def test_except_exception_does_not_swallow_the_stop():
    def stubborn():
        while True:
            try:
                while True:
                    pass
            except Exception:
                pass

    assert "did not finish" in described(stubborn)


def test_a_stop_that_a_bare_except_swallows_is_sent_again():
    def stubborn():
        for _ in range(3):
            try:
                while True:
                    pass
            except BaseException:
                pass
        while True:
            pass

    assert "did not finish" in described(stubborn)


STUBBORN = [
    "while True:\n try:\n  while True: pass\n except: pass",
    "while True:\n try:\n  input()\n except:\n  continue",
    "while True:\n try:\n  while True:\n   try:\n    while True: pass\n   except: pass\n except: pass",  # noqa: E501
    "seen = []\nwhile True:\n try:\n  while True: pass\n except BaseException as e: seen.append(e)",
    "while True:\n try:\n  while True: pass\n finally:\n  continue",
    "def f():\n try: f()\n except: f()\nf()",
]


@pytest.fixture
def no_collection():
    """Other tests' finalisers would fail, if their garbage were collected at the limit of depth."""
    gc.disable()
    yield
    gc.enable()


@pytest.mark.usefixtures("no_collection")
@pytest.mark.parametrize("source", STUBBORN)
def test_an_endless_loop_that_catches_everything_is_stopped_and_the_caller_goes_on(source):
    before = sys.gettrace(), sys.getprofile(), sys.getrecursionlimit(), sys.unraisablehook
    assert "did not finish" in described(lambda: exec(source, {}), seconds=0.02)
    assert (sys.gettrace(), sys.getprofile(), sys.getrecursionlimit(), sys.unraisablehook) == before
    assert Guard().run(lambda: [n for n in range(3)]) == [0, 1, 2]  # noqa: C416


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="it has no signal to break into a wait with")
@pytest.mark.parametrize(
    "wait", [lambda: time.sleep(1000), lambda: threading.Event().wait(), queue.SimpleQueue().get]
)
def test_a_wait_for_ever_is_stopped(wait):
    assert "waiting for" in described(wait)


@pytest.mark.slow
@pytest.mark.parametrize("signal", [stopping.WAKE_UP, None])
def test_a_get_from_an_empty_queue_is_named(monkeypatch, signal):
    monkeypatch.setattr(stopping, "WAKE_UP", signal)
    frontier, real = queue.PriorityQueue(), queue.Queue.get
    frontier.put(7)
    assert Guard().run(lambda: frontier.get()) == 7
    assert "empty queue" in described(lambda: frontier.get(), seconds=2)
    assert Guard().run(lambda: queue.Queue.get) is real


def test_time_spent_waiting_for_the_processor_is_not_held_against_the_code():
    Guard(seconds=0.1).run(time.sleep, 0.4)


@pytest.mark.slow
def test_a_loop_that_only_sleeps_is_stopped_too():
    def doze():
        while True:
            time.sleep(0.2)

    assert "did not finish" in described(doze, seconds=0.2)


def test_runaway_memory_is_stopped(monkeypatch):
    monkeypatch.setattr(limits, "MAX_NEW_MEMORY", 20_000_000)

    def hoard():
        heap = []
        while len(heap) < 400:
            heap.append(b"x" * 1_000_000)
            time.sleep(0.005)

    assert "memory" in described(hoard, seconds=30)


HOARDS = [
    "cell = [0]\nwhile len(cell) < 2**27:\n try: cell += cell[:]\n except: pass",
    "cell = [0] * 2**27",
    "heap = []\nwhile len(heap) < 10**7:\n try: heap.append([len(heap)])\n except: pass",
]
MEASURED = """
import resource, sys
from chase.guard import Guard, Stopped
peak = lambda: resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
before, limit = peak(), resource.getrlimit(resource.RLIMIT_DATA)
for source in sys.argv[1:]:
    try:
        Guard(1, memory=100_000_000).run(exec, source, {})
    except Stopped as stopped:
        print("stopped")
assert peak() - before <= 110_000_000, peak() - before
assert resource.getrlimit(resource.RLIMIT_DATA) == limit
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can refuse the memory outright")
def test_the_limit_of_memory_holds_round_a_bare_except_and_in_one_leap():
    done = subprocess.run([sys.executable, "-c", MEASURED, *HOARDS], capture_output=True, text=True)
    assert (done.stderr, done.stdout) == ("", "stopped\n" * len(HOARDS))


@pytest.mark.skipif(sys.platform == "win32", reason="it has no signal to break into a sleep with")
def test_sleep_is_left_alone_and_a_thread_that_is_not_guarded_can_still_ask(monkeypatch):
    monkeypatch.setattr(builtins, "input", lambda prompt: "typed")
    assert Guard().run(lambda: time.sleep) is time.sleep
    with ThreadPoolExecutor() as other:
        assert Guard().run(lambda: other.submit(input, "?").result()) == "typed"


def test_a_stop_never_lands_outside_the_guard():
    def nearly_too_long(seconds):
        end = time.process_time() + seconds
        while time.process_time() < end:
            pass

    stdout = sys.stdout
    for attempt in range(30):
        try:
            Guard(0.001).run(nearly_too_long, 0.015 + attempt / 2000)
        except Stopped as stopped:
            assert "did not finish" in str(stopped)
        assert sys.stdout is stdout


@pytest.mark.parametrize("end", ["\n", ""])
def test_a_flood_of_printing_is_cut_short(capsys, end):
    guard = Guard()
    guard.run(lambda: [print("hello", end=end) for _ in range(10_000)])
    assert guard.printed.startswith("hello")
    assert guard.printed.endswith("left out)\n")
    assert len(guard.printed) < 3100
    assert capsys.readouterr().out == ""


def test_input_is_refused_and_then_restored():
    real = builtins.input
    assert "input()" in described(lambda: input("name? "))
    assert builtins.input is real


def test_guards_that_overlap_on_two_threads_keep_their_own_printing_and_restore_the_stream():
    stdout, first, second = sys.stdout, Guard(30), Guard(30)
    inside, leave = threading.Event(), threading.Event()
    thread = threading.Thread(
        target=first.run, args=(lambda: (inside.set(), leave.wait(), print("one")),)
    )
    thread.start()
    inside.wait()
    second.run(lambda: (leave.set(), thread.join(), print("two")))
    assert (first.printed, second.printed, sys.stdout) == ("one\n", "two\n", stdout)


def test_an_exception_in_a_library_is_shown_at_the_students_line_without_a_path():
    import random

    def pick():
        return random.choice([])

    text = described(pick)
    assert text.startswith("IndexError")
    assert text.endswith("    return random.choice([])")
    assert ".py" not in text


def test_a_part_that_returned_nonsense_is_shown_by_its_first_line():
    class Lost:
        def choose_target(self):
            return None

    error = ValueError("choose_target returned None")
    error.function = Lost().choose_target
    assert "Lost.choose_target" in describe(error)
    assert describe(error).endswith("def choose_target(self):")


@pytest.mark.parametrize(("file", "place"), [("game.py", "game.py"), ("1234.py", "your cell")])
def test_an_error_outside_any_function_is_placed_in_its_file_or_cell(tmp_path, file, place):
    (tmp_path / file).write_text("1 / 0", encoding="utf-8")
    assert f"In {place}, line 1" in described(lambda: runpy.run_path(str(tmp_path / file)))
