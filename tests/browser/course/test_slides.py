"""`chase present`, as an instructor uses it on a projector of 1280 x 720."""

import re

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from chase.bundle import lessons
from chase.course import lesson_files
from chase.course.checks.catalog import find
from chase_classroom.editions.routes import route
from chase_classroom.editions.slides.presenting import as_lecture, as_slides, with_answers
from tests.browser.talk import PROJECTOR, Talk, chase_serving

MOST_WORDS = 50  # of prose, on a slide of the afternoon
LEAST_ASKED_ABOUT = 21.9  # pixels on the projector, of the code that its predictions ask about
SHARE_OF_720 = """nodes => nodes.map(node =>
    parseFloat(getComputedStyle(node).fontSize) / Math.min(innerWidth / 1280, innerHeight / 720))"""
FOR_A_STUDENT = r"Using y?our \S+|Click your answer"
SETUP = """
import matplotlib.pyplot as plt
from chase import Direction, Maze, World
from chase.course import check, predict, predict_cell
from chase.view import play
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("instructor")


@pytest.fixture(scope="module")
def server(chromium_found, home):
    with chase_serving(home, "present", "--route", "afternoon") as running:
        yield running


@pytest.fixture
def open_talk(server, browser, request):
    """Opens a lesson by its file's name, or one made of cells."""
    opened = []

    def open_one(*cells, name=None, wait=True, size=PROJECTOR):
        if cells:
            name = f"{request.node.name[:40]}.ipynb"
            notebook = new_notebook(
                cells=[*cells, code(SETUP, "skip")], metadata=lesson_files.METADATA
            )
            notebook.cells.insert(1, notebook.cells.pop())
            lesson_files.write(as_slides(notebook), server.root / name)
        opened.append(Talk(server, browser, name, size))
        return opened[-1].ready() if wait else opened[-1]

    yield open_one
    for talk in opened:
        talk.close()


def prose(text, kind="slide"):
    return new_markdown_cell(text, metadata={"slideshow": {"slide_type": kind}})


def code(text, kind="-", **metadata):
    return new_code_cell(text, metadata={"slideshow": {"slide_type": kind}, **metadata})


def test_the_command_opens_the_afternoon_at_its_title_and_offers_its_sittings(open_talk):
    talk = open_talk(wait=False)
    talk.wait(lambda: talk.number == "1" and "00 ·" in talk.text(), "the title")
    talk.press("Home")
    offered = talk.page.locator(".chase-contents button").all_inner_texts()
    assert [title[:2] for title in offered] == [f"0{n}" for n in range(8)]


def test_the_clicker_turns_pages_while_arrows_steer_and_code_is_edited_in_place(open_talk, home):
    question = "predict('Six sevens?', [42, 48], answer=42, why='Count ' + 'them.')"
    talk = open_talk(
        prose("# Title"),
        code("view = play(World(Maze.load('pocket')))\nview", "subslide"),
        code("n = 1", "slide"),
        code("print('n is', n)"),
        code(question, "slide", jupyter={"source_hidden": True}),
        code("print('It is', 6 * 7)"),
    )
    assert (talk.number, talk.text().strip()) == ("1", "Title")
    talk.press("ArrowRight")
    for way in ("Left", "Up", "Right", "Down"):
        talk.press(f"Arrow{way}")
        talk.wait(f"view.running and Direction.{way.upper()} in "
                  "(view.subject.player.wanted, view.subject.player.heading)")  # fmt: skip
        assert talk.number == "2"
    talk.press("PageUp")
    assert talk.number == "1"
    talk.wait("not view.running")
    talk.press("PageDown")
    talk.canvas().click()
    talk.wait("view.running")
    talk.press("PageDown")
    assert talk.number == "3"

    cells = talk.sources()
    for stray in "bdd":
        talk.press(stray)
    assert talk.sources() == cells
    talk.shown(".cm-line").first.click()
    for key in ("End", "ArrowLeft", "2", "Shift+Enter"):
        talk.press(key)
    talk.wait(lambda: "n is 21" in talk.text(), "the new output")
    assert talk.number == "3"
    talk.shown(".cm-line").first.click()
    talk.press("PageDown")

    assert "Six sevens?" in talk.text()
    assert not any(answer in talk.text() for answer in ("Count", "answer=", "It is"))
    talk.shown("summary").first.click()
    assert "Count them." in talk.text()
    talk.page.locator(".jp-deck-mod-direction-forward").click()
    talk.wait(lambda: "It is 42" in talk.text(), "the answer")
    assert talk.errors() == talk.page_errors == []
    assert not list(home.rglob("*.jupyterlab-*")) and not list(home.rglob("*.ipynb"))


def test_the_clicker_unfolds_each_answer_and_folds_it_again(open_talk):
    folded = {"jupyter": {"source_hidden": True}}
    talk = open_talk(
        prose("# Title"),
        code("predict('Six sevens?', [48, 42], answer=42, why='Count them.')", "slide", **folded),
        prose("Words before the question. " * 12),
        code("predict_cell('Where?', Maze(9, 9), answer=(4, 2), why='Mid. ' * 40)", **folded),
        prose("".join(f"<details><summary>Why?</summary>Reason {n}</details>\n\n" for n in "AB")),
    )
    answers = ["Not this one", "Count them", "Mid.", "Reason A", "Reason B"]
    talk.press("PageDown")
    told = {n: [a for a in answers if a in talk.text()] for n in talk.walk()}
    assert told == {
        **{"2.1": [], "2.2": ["Count them"], "3.1": [], "3.2": ["Mid."]},
        **{"4.1": [], "4.2": ["Reason A"], "4.3": ["Reason A", "Reason B"]},
    }
    pictures = set()
    for number in ("4.2", "4.1", "3.2", "3.1"):
        talk.press("PageUp")
        assert talk.number == number
        pictures |= set(talk.shown(".chase-picker").evaluate_all("all => all.map(i => i.src)"))
    assert len(pictures) == 2  # with the answer framed, and without
    assert talk.lost_by_answering() == talk.faults() == []
    assert talk.text().count("Mid.") == 40


def test_an_edit_can_be_stopped_restored_and_run_through_to_a_later_slide(open_talk):
    talk = open_talk(
        code("n = 1\nprint('n is', n)"),
        code("twice = 2 * n", "skip"),
        code("print('half is', twice // n // 2 * n)", "slide"),
        code("print('twice is', twice)", "slide"),
    )
    assert talk.button("").count() == 0
    talk.retype("print('loo' + 'ping')\nwhile True: pass")
    talk.press("Shift+Enter")
    talk.wait(lambda: "looping" in talk.text(), "the loop to start")
    talk.button("Stop").click()
    talk.wait(lambda: "KeyboardInterrupt" in talk.text(), "the loop to stop")
    assert talk.number == "1" and "while True" in talk.lines()[1]
    talk.button("Restore the cell").click()
    talk.wait(lambda: "n is 1" in talk.text() and not talk.button("").count(), "the old cell")

    talk.retype("n = 21")
    talk.go_to("twice is 2")
    talk.button("Run from the edit to here").click()
    talk.wait(lambda: "twice is 42" in talk.text(), "the new output")
    assert talk.number == "3"

    talk.press("PageUp")
    talk.press("PageUp")
    talk.retype("n = 0")
    talk.go_to("twice is 42")
    talk.button("Run from the edit to here").click()
    talk.wait(lambda: "ZeroDivisionError" in talk.text(), "the slide that failed")
    assert talk.number == "2"
    talk.button("Restore the cell").click()
    talk.wait(lambda: "half is 1" in talk.text(), "the lesson as it was")
    assert talk.page_errors == []


def test_a_game_that_arrives_after_its_slide_gets_the_keys(open_talk, server):
    talk = open_talk(
        prose("# Title"),
        code("import os, time\nwhile not os.path.exists('go'): time.sleep(0.05)", "skip"),
        code("view = play(World(Maze.load('pocket')))\nview", "slide"),
        prose("# The end"),
        wait=False,
    )
    talk.page.wait_for_selector(".jp-Deck .chase-footer[data-running=true]")
    talk.press("PageDown")
    (server.root / "go").touch()
    talk.ready().page.wait_for_selector(".chase-view:focus")
    talk.press("ArrowRight")
    talk.wait("view.running")
    assert talk.number == "2"


def test_what_is_too_long_goes_over_several_pages_and_nothing_is_lost(open_talk):
    lines = [f"line_{n} = {n}" for n in range(70)]
    rows = "".join(f"| row {n} | {n} |\n" for n in range(30))
    wide = "  # " + "wide " * 16
    talk = open_talk(
        prose("# Long\n\n" + "\n\n".join(["Words and more words. " * 12] * 8)),
        prose(f"| name | number |\n|---|---|\n{rows}"),
        code("\n".join(lines), "slide"),
        code("\n".join([f"x = 1{wide}"] * 15 + ["plt.plot([1, 2])", "plt.show()"]), "slide"),
    )
    numbers, read = [], []
    for number in talk.walk():
        assert talk.faults() == [], number
        numbers.append(number)
        read += [line for line in talk.lines() if line.startswith("line_")]
    assert read == lines and talk.never_shown() == []
    assert {"1.2", "2.2", "3.3", "4.2"} <= set(numbers)
    for number in reversed(numbers):
        assert talk.number == number
        talk.press("PageUp")

    talk.page.set_viewport_size({"width": 1920, "height": 1080})
    size = "p => parseFloat(getComputedStyle(p).fontSize)"
    talk.wait(lambda: talk.shown("p").first.evaluate(size) >= 35 and not talk.faults(), "a refit")


def test_the_talk_outlasts_a_panel_a_look_at_the_notebook_and_a_reload(open_talk):
    talk = open_talk(
        prose("# Title"),
        prose("A few words about the game. " * 6),
        code("play(World(Maze.load('classic')))"),
        prose("# The end"),
    )
    talk.press("PageDown")
    for panel, sign in [("Options", ".widget-checkbox"), ("Rewind", ".chase-scrubber")]:
        talk.shown("button").get_by_text(panel).click()
        talk.shown(sign).first.wait_for()
        talk.wait(lambda: talk.faults() == [], f"the slide to fit with {panel} open")

    talk.page.locator(".jp-deck-mod-stop").click()
    talk.page.get_by_text("import matplotlib.pyplot").wait_for()
    talk.command("deck:start")
    talk.wait(lambda: talk.canvas().is_visible() and talk.faults() == [], "the slide again")
    talk.page.reload()
    talk.ready()
    assert talk.number.startswith("2")
    assert list(talk.walk())[-1] == "3"


def test_a_wrong_edit_shows_its_verdict_and_an_error_its_message(open_talk):
    exercise = find("ambush")
    talk = open_talk(
        prose("### Exercise\n\n" + "Return the cell four ahead of the player. " * 8),
        code(exercise.solution, tags=["exercise:ambush"]),
        code("check('ambush', Ambush)", tags=["check:ambush"]),
        code("n = 1", "slide"),
    )
    talk.press("PageDown")
    for answer, verdict in [
        (exercise.solution.replace("4 *", "3 *"), "Not yet."),
        (exercise.solution, "Passed."),
    ]:
        while "class Ambush" not in talk.text():
            talk.press("PageUp")
        talk.retype(answer)
        talk.press("Shift+Enter")
        talk.wait(
            lambda words=verdict: talk.in_sight(words) and not talk.button("Stop").count(), verdict
        )
    talk.go_to("n = 1")
    talk.retype("import json\njson.loads('{')")
    talk.press("Shift+Enter")
    talk.wait(lambda: talk.in_sight("Expecting property name"), "the error's message")


def test_a_lecture_runs_on_through_its_files_and_home_jumps_to_a_sitting(open_talk, server):
    def lesson(name, *more):
        cells = [prose(f"# {name}"), code(f"name = '{name}'", "skip")]
        for n in (1, 2):
            cells += [prose(f"## Sitting {n}: {name} {n}\n\nAn hour."), code("print(name)")]
            cells[-2].metadata.tags = ["sitting"]
        return new_notebook(cells=[*cells, *more], metadata=lesson_files.METADATA)

    text = prose("At length.")
    text.metadata.lecture = "In brief.\n\n---\n\n- See [the primer](python_primer.ipynb#Enums)."
    last = code("print('The', 'end')", "slide", lecture="")
    files = {"maze.ipynb": lesson("Maze"), "ghosts.ipynb": lesson("Ghosts", text, last)}
    for name, slides in as_lecture(files).items():
        lesson_files.write(slides, server.root / name)
    primer = new_notebook(cells=[prose("# Enums")], metadata=lesson_files.METADATA)
    lesson_files.write(primer, server.root / "python_primer.ipynb")
    talk = open_talk(name="maze.ipynb")

    def press(keys, words):
        for key in keys.split():
            talk.press(key)
        talk.wait(lambda: talk.text().split() == words.split() and talk.number, words)
        talk.wait(lambda: talk.in_sight(words.split()[-1].strip(".")), f"{words} on top")

    press("PageDown PageDown", "Sitting 2: Maze 2 print(name) Maze")
    press("PageDown", "Ghosts")
    press("PageUp", "Sitting 2: Maze 2 print(name) Maze")
    talk.press("Home")
    press("ArrowDown ArrowDown Enter", "Sitting 2: Ghosts 2 print(name) Ghosts")
    press("PageDown", "In brief.")
    press("PageDown", "See the primer.")
    talk.shown("a").click()
    press("", "Enums")
    talk.page.locator(".jp-Deck-Remote button", has_text="ghosts.ipynb").click()
    press("", "See the primer.")
    press("PageDown", "The end")
    assert talk.page_errors == []


@pytest.mark.sweep  # it proves the tools of the walks below
def test_the_walk_notices_each_kind_of_fault(open_talk):
    talk = open_talk(
        code("x = 1  # " + "far too wide " * 20),
        code("from IPython.display import HTML\nHTML('<p style=\"font-size: 9px\">tiny</p>')"),
        code("HTML('<div style=\"height: 900px\">tall</div>')", "slide"),
        code("from ipycanvas import Canvas\nCanvas(width=50, height=50)", "slide"),
        prose("Choose first."),
        code("HTML('<b>Predict.</b>' + '<p>Well?</p>' * 30)", "slide"),
        prose("# Gone\n\n<details><summary>Why?</summary>So.</details>"),
    )
    talk.page.wait_for_selector(".jp-Cell canvas", state="attached")
    found = "\n".join(fault for _ in talk.walk() for fault in talk.faults())
    for fault in ("cut off at the side", "small type", "the slide scrolls", "blank canvas"):
        assert fault in found
    assert "thin: " in found and "split prediction" in found
    talk.press("PageUp")
    talk.shown("details").evaluate("it => { it.onclick = () => (it.hidden = true) }")
    assert talk.lost_by_answering()


def walks():
    """Every lesson, and its part of the afternoon. Two are also tried on other screens."""
    for name in ("afternoon", "whole"):
        for path in route(name).stops:
            others = [(1024, 768), (1920, 1080)] * (name == "afternoon" and path in lessons()[4:6])
            for size in [PROJECTOR, *others]:
                marks = [] if (name, path) == ("afternoon", lessons()[0]) else [pytest.mark.sweep]
                yield pytest.param(
                    name, path, size, marks=marks, id=f"{name}-{path.stem}-{size[0]}"
                )


@pytest.mark.parametrize(("name", "path", "size"), list(walks()))
def test_every_slide_fits_and_can_be_read_with_no_error_and_no_blank_canvas(
    open_talk, server, name, path, size
):
    file = f"walk-{size[0]}-{name}.ipynb"
    lesson = as_lecture({file: route(name).notebook(path)})[file]
    lesson_files.write(with_answers(lesson), server.root / file)
    talk = open_talk(name=file, size=size)
    faults = {}
    for number in talk.walk():
        if "blank canvas" in (found := talk.faults()):  # its first picture may be on its way
            talk.wait(lambda: "blank canvas" not in talk.faults(), f"a picture on slide {number}")
            found = talk.faults()
        if name == "afternoon" and (words := talk.words()) > MOST_WORDS:
            found.append(f"{words} words: {talk.text()[:40]}")
        found += re.findall(FOR_A_STUDENT, text := talk.text())
        if name == "afternoon" and "Predict." in text:
            sizes = talk.shown(":is(.cm-line, pre code)").evaluate_all(SHARE_OF_720)
            found += [f"asks about code of {px} px" for px in sizes if px < LEAST_ASKED_ABOUT]
        if found := found + (talk.lost_by_answering() if "Predict." in text else []):
            faults[number] = found[:3]
    assert faults == {}
    assert talk.never_shown() == []
    assert talk.errors() == talk.page_errors == []
    assert talk.page.locator(".chase-outdated").all_text_contents() == []
    assert talk.page.locator(".jp-InputPrompt", has_text="[ ]").count() == 0  # all have run
    checks = lesson_files.tagged(lesson, "check")
    assert talk.page.locator(".jp-OutputArea b", has_text="Passed.").count() >= len(checks)
