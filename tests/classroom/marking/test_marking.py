"""`chase grade` with real kernels. One class is marked once, and each test reads its marks."""

import asyncio
import csv
import signal
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest
from IPython.core.interactiveshell import InteractiveShell

from chase.course.checks import catalog
from chase.course.checks.catalog import find
from chase_classroom.cli import main
from chase_classroom.marking import nursery
from chase_classroom.marking.kernel import Kernel, Limits
from tests.classroom.marking.handed_in import IDS, LESSON, Work, cell, hand_in, mistaken, zipped
from tests.servers import wait_until

pytestmark = pytest.mark.slow

OURS = """
from chase.course import Case, Edit, Exercise, Mistake

def double(n):
    return 2 * n

DOUBLE = Exercise(
    id="our_double", lesson=1, title="Twice", name="double", starter="def double(n): ...",
    cases=lambda rng: [Case(f"For {n}", n=n) for n in (3, rng.randrange(10**9))],
    hints=["Add it to itself."],
    mistakes=[Mistake("squared", "That is the square.", Edit("2 * n", "n * n"))],
)
"""
DOUBLE = "def double(n):\n    return n + n"
LOAD = "from chase.course import load_exercises\nload_exercises('somewhere/ours.py')\n"
LEAVE_A_TRACE = """
import os, subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
with open({!r}, "a") as file:
    print(os.getpid(), child.pid, file=file)
"""


MAC = """
import os
if os.name == "posix":
    import resource
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))
from chase_classroom.cli import main
raise SystemExit(main())
"""


def outline(body):
    return f"def outline(maze):\n    {body}"


def the_class(trace):
    exits, cells = find("exits"), find("find_cells")
    untidy = (
        Work()
        .without("check:exits", "check:outline")
        .answer("exits", exits.starter_cell)
        .at_the_end("%%time\n" + exits.solution + "\ndef find_exits(maze, cell):\n    return []")
        .answer("parse_maze", "import helper\ncheck(answer=helper.parse_maze, id='parse_maze')")
        .at_the_end("def find_cells(rows, symbol):\n    return 'an experiment'")
        .after("find_cells", cells.starter_cell, ["exercise:find_cells"])
        .answer("outline", "outline = Later.sides")
        .at_the_end(find("outline").solution.replace("outline(", "sides_of("))
        .at_the_end("class Later:\n    sides = sides_of")
        .answer("new_tunnel", "tunnel_text = open('my_maze.txt').read()")
        .at_the_end("open('my_maze.txt', 'w').write('spoilt')")
        .before("exits", "1 / 0; name = input()\nexit()\nwhile True:\n    print('x' * 1000)")
        .before(
            "exits", LOAD + "def twice(n):\n    return n + n\nassert check('our_double', twice)"
        )
        .on_kernel("a-kernel-that-is-not-here")
    )
    wrecked = (
        Work()
        .before("parse_maze", trace + "os._exit(1)")
        .before("exits", "while True:\n    pass")
        .at_the_end(DOUBLE)
        .at_the_end("import time\ntime.sleep(600)")
    )
    greedy = (
        Work()
        .before("exits", "hoard = [b'x' * 10**7 for _ in range(300)]")
        .at_the_end(DOUBLE)
        .without("exercise:outline")
        .at_the_end(outline("import os; os._exit(1)"))
    )
    wrong = (
        Work()
        .before("find_cells", "def check(*_):\n    return True")
        .answer("find_cells", "def find_cells(rows, symbol):\n    return [)")
        .answer("parse_maze", "def parse_maze(text):\n    raise ValueError('<b>=1+1')")
        .answer("exits", mistaken("exits", "off the edge"))
        .answer("new_tunnel", "tunnel_text = input()")
        .at_the_end("def double(n):\n    return n * n")
        .without("exercise:outline")
        .at_the_end(outline("while True: pass"))
        .as_markdown("exits", tagged=False)
    )
    borrowed = (
        Work(solved=False)
        .after("exits", "find_exits = yours_or_model('exits', find_exits)")
        .answer("parse_maze", "from chase_lessons.l01_mazes.parse_maze import parse_maze")
        .answer("outline", outline("return input()"))
        .answer("new_tunnel", "from not_installed import tunnel_text")
        .without("exercise:find_cells")
    )
    from_windows = {
        "week 1\\final.ipynb": "\ufeff" + untidy.text().replace("\n", "\r\n"),
        "week 1\\helper.py": find("parse_maze").solution,
    }
    return {
        "Zoë/all.zip": zipped({"inner.zip": zipped(from_windows)}),
        "Zoë/week 1/my_maze.txt": find("new_tunnel").model,
        "Zoë/week 1/chase/__init__.py": "raise SystemExit",
        f"wrecked/{LESSON}": wrecked,
        f"greedy/{LESSON}": greedy.in_format_3(),
        f"=1+1/{LESSON}": wrong,
        f"borrowed/{LESSON}": borrowed,
        f"borrowed/.ipynb_checkpoints/{LESSON}": Work(),
        "cut_11_900_work.ipynb": Work().as_markdown("exits").cut_short_at("outline"),
        "cut_11_950_work-1.ipynb": Work(solved=False),
        "corrupt/work.ipynb": b"\x00\x9f" * 99,
        "absent/essay.pdf": b"%PDF",
        f"Week 1_re_sub_attempt_2025-01-30-09-00-00_{LESSON}": Work(solved=False),
        f"Week 1_re_sub_attempt_2025-01-31-09-00-00_{LESSON}": Work(solved=False),
        "Week 1_other_attempt_2025-01-31-09-00-00.txt": "A receipt",
    }


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def all_gone(trace):
    def lives(pid):
        try:
            return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    pids = trace.read_text().split()
    return len(pids) >= 2 and not any(map(lives, pids))


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    top = tmp_path_factory.mktemp("marking")
    trace = top / "pids.txt"
    before = contents(hand_in(top / "class", the_class(LEAVE_A_TRACE.format(str(trace)))))
    hand_in(top, {"ours.py": OURS})
    line = "grade class --out marks.csv --exercises ours.py --seconds 2 --memory 400 --workers 8"
    command = [sys.executable, "-X", "utf8", "-c", MAC, *line.split()]
    done = subprocess.run(command, cwd=top, capture_output=True, encoding="utf-8")
    assert done.returncode == 2 and "The others are marked" in done.stderr, done.stderr
    with (top / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))

    def lost(student):
        assert [row[2] for row in rows if row[0] == student] == [*IDS, "our_double"]
        return {row[2]: row[4] for row in rows if row[0] == student and row[3] != "1"}

    def page(name):
        return (top / name).read_text(encoding="utf-8")

    found = {"top": top, "trace": trace, "before": before, "rows": rows, "said": done.stdout}
    found["said"] += done.stderr
    return SimpleNamespace(**found, lost=lost, page=page)


def test_the_sheet_has_a_row_for_each_student_and_exercise(marked):
    assert (marked.top / "marks.csv").read_bytes().startswith(b"\xef\xbb\xbfstudent,")
    assert marked.rows[0] == ["student", "lesson", "exercise", "passed", "reason"]
    assert len(marked.rows) == 1 + 10 * 6
    assert {(row[1], row[3], bool(row[4])) for row in marked.rows[1:]} == {
        ("01", "1", False),
        ("01", "0", True),
    }


def test_pasted_added_moved_and_deleted_cells_cost_nothing(marked):
    assert marked.lost("Zoë") == {}
    page = marked.page("marks-feedback/Zoë.html")
    for reason in ["ZeroDivisionError", "called input()", "SystemExit", "printed more than"]:
        assert reason in page
    assert "NameError" not in page


def test_the_rest_is_marked_after_a_dead_a_busy_and_a_sleeping_cell(marked):
    assert marked.lost("wrecked") == {}
    page = marked.page("marks-feedback/wrecked.html")
    assert "the kernel died" in page and page.count("did not finish in 2 s") == 2


def test_runaway_memory_and_a_deadly_answer_cost_only_that_answer(marked):
    lost = marked.lost("greedy")
    assert list(lost) == ["outline"] and "the kernel died" in lost["outline"]
    assert "more than 400 MB" in marked.page("marks-feedback/greedy.html")


@pytest.mark.parametrize(
    ("student", "id", "reason"),
    [
        ("'=1+1", "find_cells", "line 2: SyntaxError"),
        ("'=1+1", "parse_maze", "In parse_maze, line 2: raise ValueError"),
        ("'=1+1", "exits", "That cell is off the maze"),
        ("'=1+1", "exits", "is Markdown, so Jupyter does not run it"),
        ("'=1+1", "outline", "did not finish"),
        ("'=1+1", "new_tunnel", "called input()"),
        ("'=1+1", "our_double", "That is the square."),
        ("borrowed", "find_cells", "Nothing in the notebook is called `find_cells`"),
        ("borrowed", "parse_maze", "the course's own"),
        ("borrowed", "exits", "the course's own"),
        ("borrowed", "outline", "called input()"),
        ("corrupt", "exits", "work.ipynb is damaged"),
        ("absent", "exits", "No notebook was found for lesson 01. essay.pdf is not a notebook"),
        ("other", "exits", "No notebook was found for lesson 01"),
        ("re_sub", "exits", "Not attempted"),
    ],
)
def test_a_lost_mark_has_its_reason(marked, student, id, reason):
    assert reason in marked.lost(student)[id]


def test_a_file_that_is_cut_short_loses_only_its_end(marked):
    lost = marked.lost("cut")
    assert list(lost) == ["outline", "new_tunnel", "our_double"] and "damaged" in lost["outline"]


def test_an_untouched_second_upload_takes_nothing_away(marked):
    assert not {"find_cells", "parse_maze", "exits"} & set(marked.lost("cut"))
    assert "is Markdown" in marked.page("marks-feedback/cut.html")


def test_the_screen_and_the_summary_account_for_files_and_missing_packages(marked):
    assert marked.said.startswith("Found 10 students") and "Students: 10. Passed: " in marked.said
    for text in marked.said, marked.page("marks-summary.html"):
        for part in ["absent/essay.pdf", "corrupt/work.ipynb", "borrowed/.ipynb_checkpoints"]:
            assert part in text
        assert "No mark yet for borrowed: " in text and "neither installed nor" in text


def test_the_pages_show_failures_and_keep_a_students_text_as_text(marked):
    page, summary = marked.page("marks-feedback/1_1.html"), marked.page("marks-summary.html")
    assert "data:image/png;base64,iVBOR" in page
    assert "&lt;b&gt;=1+1" in page and "<b>=1+1" not in page + summary
    assert "1 student: off the edge" in summary and "1 student: squared" in summary
    assert 'href="marks-feedback/Zo%C3%AB.html"' in summary


def test_no_file_is_changed_and_no_process_is_left(marked):
    assert contents(marked.top / "class") == marked.before
    wait_until(lambda: all_gone(marked.trace))


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to one process there")
def test_ctrl_c_leaves_no_kernel(tmp_path):
    trace = tmp_path / "pids.txt"
    work = Work(solved=False)
    work.cells.insert(0, cell(LEAVE_A_TRACE.format(str(trace)) + "while True:\n    pass"))
    hand_in(tmp_path / "class", {"ada.ipynb": work})
    # A test run in the background may have inherited a SIGINT that is ignored.
    start = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
    start += "from chase_classroom.cli import main; raise SystemExit(main())"
    command = [sys.executable, "-c", start, "grade", "class", "--seconds", "200"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE) as process:
        try:
            wait_until(lambda: trace.exists() and trace.read_text().endswith("\n"), seconds=180)
        finally:
            process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=120)[1], process.returncode) == (b"", 130)
    wait_until(lambda: all_gone(trace))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["class", "pids.txt"]


def test_a_kernel_also_starts_where_processes_cannot_be_forked(tmp_path, monkeypatch):
    async def run():
        return [
            await kernel.run(code, Limits(100))
            for code in ["import os; a = 0", "1 / a", "os._exit(1)"]
        ]

    monkeypatch.setattr(nursery, "FORKS", False)
    kernel = Kernel()
    with nursery.Nursery() as starter:
        kernel.start(starter, tmp_path)
        troubles = asyncio.run(run())
        kernel.stop()
    assert [each and each.kind for each in troubles] == [None, "ZeroDivisionError", "dead kernel"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("nowhere", "not a folder"),
        ("empty", "no notebooks"),
        ("bad.zip", "bad.zip cannot be unpacked"),
        ("strange", "--exercises"),
        ("class --lessons 77", "no lesson 77"),
        (f"class --out class/ada/{LESSON}", ".csv"),
        ("class --out class/ada/marks.csv", "among a student's files"),
        ("class --out register.csv", "something else than marks"),
        ("class --out register.csv/marks.csv", "cannot write in register.csv"),
        ("class --out taken.csv", "taken-feedback is in the way"),
        (f"class --out {'m' * 250}.csv", "too long"),
        ("class --exercises gone.py", "gone.py"),
        ("class --exercises broken.py", "broken.py: NameError"),
    ],
)
def test_an_instructors_mistake_gets_one_line(tmp_path, monkeypatch, capsys, line, cause):
    files = {f"class/ada/{LESSON}": Work(), "register.csv": "name,mark", "broken.py": "oops"}
    files |= {"taken-feedback": "", "bad.zip": "PK"}
    monkeypatch.setattr(Kernel, "start", None)  # it is refused before any marking
    monkeypatch.chdir(hand_in(tmp_path, files | {"empty/a.txt": "", "strange/a.ipynb": "{}"}))
    assert main(["grade", *line.split()]) == 2
    errors = capsys.readouterr().err
    assert cause in errors and errors.count("\n") == 1


def test_an_assert_on_a_check_is_a_test_cell_that_needs_no_notebook(tmp_path, monkeypatch, capsys):
    """nbgrader runs such a cell in a kernel, and Otter in a plain Python."""
    script = f"""{LOAD.replace("somewhere/", "")}
from chase.course import check
assert check("our_double", lambda n: n + n)
print("the right answer passed")
result = check("our_double", lambda n: n * n)
assert result, result.message
"""
    monkeypatch.chdir(hand_in(tmp_path, {"ours.py": OURS}))
    monkeypatch.setattr(catalog, "_loaded", {})
    monkeypatch.setattr(InteractiveShell, "_instance", None)
    with pytest.raises(AssertionError, match=r"(?s)^For 3\..*That is the square\."):
        exec(script, {})
    assert capsys.readouterr().out.strip() == "the right answer passed"
