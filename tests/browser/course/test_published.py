"""A friend opens a published game from disk, and plays it."""

import json
import os
import subprocess
import sys
import wave
from pathlib import Path

import pytest

from chase.course.publishing import publish
from chase.course.publishing.runtime import MODULES, PYODIDE, PYTHON, RUNTIME
from tests.browser.published import NPM_PACKAGE, PHONE, open_page
from tests.course.publishing.games import NEWER, OWN, png, write

AT_HOME = """
import json, sys
from chase.view.page.session import Session
session = Session(sys.argv[1])
for call in [["open"], *json.loads(sys.stdin.read())]:
    told = session.do(*call)
print(told)
"""
COUNT = """color => {
    const maze = document.getElementById("maze");
    const { data } = maze.getContext("2d").getImageData(0, 0, maze.width, maze.height);
    return data.filter((_, at) => at % 4 === 0 && color.every((n, i) => data[at + i] === n)).length;
}"""
# The test hands the page its frames, so each key lands on the same tick on any machine.
TAKE_THE_CLOCK = """() => new Promise(taken => {
    let now = 0, frame;
    performance.now = () => now;
    window.requestAnimationFrame = next => { frame = next; taken(); };
    window.runFrames = count => { while (count--) frame(now += 1000 / 60); };
})"""
IN_VIEW = """([controls, width]) => innerWidth === width &&
    [...document.querySelectorAll(controls)].every(button => {
        const { left, width, top, bottom } = button.getBoundingClientRect();
        return [top + 4, bottom - 4].every(
            y => button.contains(document.elementFromPoint(left + width / 2, y)));
    })"""
GAP = """() => {
    const boxes = (all) => [...document.querySelectorAll(all)].map(e => e.getBoundingClientRect());
    return Math.min(...boxes("nav button").flatMap(a => boxes(".hand button").map(b => Math.max(
        a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom))));
}"""
EVERYTHING = """\
import random

from chase import Picture, Sound

ART = [Picture("cat.png"), Picture("xx\\nxx", {"x": "#00ffff"}), Picture("🍊")]
MEOW = Sound("meow.wav")


class Everything:
    title, instructions = "A long title " * 4, "Eat the dots. " * 30
    size, uses_keys = (9, 5), ["space", "x"]

    def __init__(self):
        self.score, self.won, self.log, self.luck = 0, False, [], None

    def steer(self, way):
        self.log.append(f"1 {way}")

    def steer2(self, way):
        self.log.append(f"2 {way}")

    def click(self, x, y):
        self.log.append([round(x), round(y)])
        MEOW.play()

    def press(self, key):
        self.won = key == "x"
        Sound("A4").play()
        key == "<" and {}[key]  # no trial presses it
        while key == "!":
            try:
                self.log.copy()
            except:
                pass

    def tick(self):
        self.luck = self.luck or random.random()
        self.score += "space" in self.held

    def shapes(self):
        return [picture.at(2 * x + 1, 2) for x, picture in enumerate(ART)]


make_game = Everything
"""


@pytest.fixture(autouse=True)
def runtime():
    if not NPM_PACKAGE.is_dir():
        required = os.environ.get("CHASE_REQUIRE_BROWSER") == "1"
        advice = f"needs the runtime: npm install --no-save pyodide@{PYODIDE}"
        (pytest.fail if required else pytest.skip)(advice)


def mode(page, name):
    page.locator(f"body[data-mode={name}]").wait_for()


def controls_stay_in_view(page):
    """With the phone held sideways, and then upright. No tool lies by a key."""
    for width, height in [(640, 320), (844, 390), (360, 640)]:
        page.set_viewport_size({"width": width, "height": height})
        controls = ".hand button, #play, #rewind, #sound"
        page.wait_for_function(IN_VIEW, arg=[controls, width], polling=50)
        assert page.evaluate(GAP) > 30
        assert page.evaluate("document.documentElement.scrollWidth") == width


def touch(page, *steps):
    """A step is Start, Move or End, with where the fingers are; or seven Frames."""
    tools = page.context.new_cdp_session(page)
    for kind, points in steps:
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        if kind == "Frames":
            page.evaluate("runFrames(7)")
        else:
            tools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def python(page, expression):
    """Evaluate in the page's Python, where `s` is the session."""
    code = f"import js, json; s = js.session; json.dumps({expression})"
    return json.loads(page.evaluate("code => python.runPython(code)", code))


def test_it_is_played_rewound_and_questioned_and_is_the_game_that_cpython_plays(browser, tmp_path):
    publish(game := write(tmp_path), tmp_path / "page.html")
    page = open_page(browser, tmp_path / "page.html")
    page.get_by_role("status").filter(has_text="press a key").wait_for()
    assert "by Class <2b>" in (seen := page.inner_text("body")) and "State" not in seen
    assert page.title() == page.locator("h1").inner_text() == "</script><b>Haunt</b>"
    page.evaluate(TAKE_THE_CLOCK)
    page.keyboard.press("x")
    for key, frames in [("ArrowRight", 150), ("w", 40), ("a", 40), ("s", 30)]:
        page.keyboard.press(key)
        page.evaluate("count => runFrames(count)", frames)
    assert python(page, "s.timeline.ticks") == 260
    page.keyboard.press("Space")
    mode(page, "paused")
    assert page.evaluate(COUNT, [0, 255, 136]) > 100 and page.evaluate(COUNT, [255, 0, 255]) > 100
    assert python(page, "s.timeline.subject.score") > 0
    assert len(heard := page.evaluate("heard")) > 7 and page.evaluate("audio.state") == "running"

    page.get_by_role("button", name="Why?").click()
    assert page.locator("#ghosts [aria-pressed=true]").count() == 1
    page.get_by_role("slider").fill("200")
    page.evaluate("session.do('ask', '')")
    page.get_by_role("button", name="blinky").click()
    assert "Its target was" in (why := page.locator("#why").inner_text())
    assert page.evaluate("heard") == heard

    keys = python(page, "[[t, a, *map(str, rest)] for t, a, rest in s.timeline.subject.inputs]")
    end, calls, now = python(page, "s.timeline.ticks"), [], 0
    for tick, action, *values in [*keys, [end, "seek", 200]]:
        call = {"start": "play", "steer": "key_down"}.get(action, action)
        calls += [["tick", tick - now], [call, *values]]
        now = tick
    home = subprocess.run(
        [sys.executable, "-c", AT_HOME, game],
        input=json.dumps([*calls, ["ask", "blinky"]]),
        capture_output=True,
        text=True,
    )
    report, _ = json.loads(home.stdout)
    assert report == json.loads(page.evaluate("session.do('seek', 200)"))[0]
    assert report["why"].endswith(why[-20:]) and len(keys) == 5

    page.get_by_role("button", name="Play from here").click()
    page.get_by_role("button", name="Rewind").click()
    page.get_by_role("button", name="Undo").click()
    assert python(page, "s.timeline.ticks") == end
    assert page.errors == [] and all(url.startswith(RUNTIME) for url in page.asked)
    its_python_is_as_publish_believes(page)
    page.context.close()


def its_python_is_as_publish_believes(page):
    survey = Path(__file__).parents[1] / "survey_pyodide.py"
    page.evaluate("code => python.runPython(code)", survey.read_text("utf-8"))
    assert set(python(page, "modules()")) == MODULES
    assert python(page, "sys.version").startswith(PYTHON)
    for line in NEWER:
        with pytest.raises(Exception, match="(Syntax|Name|Attribute|Import|ModuleNotFound)Error"):
            python(page, f"exec({line!r})")


def test_a_phone_has_every_control_and_keeps_the_result_the_best_score_and_mute(browser, tmp_path):
    with wave.open(str(tmp_path / "meow.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(800))
    game = write(tmp_path, {"all.py": EVERYTHING, "cat.png": png("#ff00ff")})
    publish(game, tmp_path / "page.html")
    page = open_page(browser, tmp_path / "page.html", **PHONE)
    mode(page, "waiting")
    assert "press" not in page.inner_text("body").lower()
    controls_stay_in_view(page)
    page.evaluate(TAKE_THE_CLOCK)
    page.get_by_role("button", name="Tap to play").tap()
    assert page.evaluate(COUNT, [255, 0, 255]) > 500 and page.evaluate(COUNT, [0, 255, 255]) > 500

    space, left, up = (middle(page.get_by_label(key)) for key in ("Space", "P1 left", "P2 up"))
    touch(page, ("Start", [space]), ("Start", [space, up]), ("Frames", []), ("End", []))
    touch(page, ("Frames", []), ("Start", [left]), ("End", []))
    page.locator("#maze").tap()
    page.wait_for_function("heard.length === 2", polling=50)
    assert page.evaluate("heard") == [440, "file"]
    log, score, luck = python(page, "[(g := s.timeline.subject.game).log, g.score, g.luck]")
    assert (log, score) == (["2 up", "1 left", [4, 2]], 7)

    page.get_by_label("X", exact=True).tap()
    mode(page, "over")
    page.get_by_role("button", name="Play again").tap()  # too soon
    page.evaluate("runFrames(60)")
    touch(page, ("Start", [(20, 90)]), ("Move", [(200, 90)]), ("End", []))
    touch(page, ("Start", [left]), ("End", []))
    page.keyboard.press("Space")
    assert page.inner_text("#card").split() == ["YOU", "WIN!", "7", "New", "best!", "Play", "again"]
    controls_stay_in_view(page)
    page.get_by_role("button", name="Play again").tap()
    page.evaluate("runFrames(2)")
    assert python(page, "s.timeline.subject.game.luck") not in (luck, None)
    touch(page, ("Start", [(20, 90)]), ("Move", [(200, 90)]), ("End", []))
    assert python(page, "s.timeline.subject.game.log")[-1] == "1 right"

    page.keyboard.press("<")
    assert "KeyError: '<'\nIn Everything.press, line" in page.get_by_role("alert").inner_text()
    page.get_by_role("button", name="Sound").tap()
    page.reload()
    mode(page, "waiting")
    assert page.inner_text("#best") == "Best 7"
    page.get_by_label("Space").tap()
    page.keyboard.press("!")
    told = page.get_by_role("alert").inner_text()
    assert "Does a loop never end?\nIn Everything.press, line" in told
    page.get_by_role("button", name="Start again").tap()
    mode(page, "waiting")
    assert page.evaluate("heard") == [] and page.errors == []
    page.context.close()

    offline = open_page(browser, tmp_path / "page.html", online=False)
    offline.get_by_role("alert").filter(has_text="needs the internet").wait_for()
    offline.context.close()


def test_in_an_iframe_with_no_storage_a_click_on_play_takes_the_keyboard(browser, tmp_path):
    source = OWN.replace("self.ghost <= self.x", "False")
    publish(write(tmp_path, {"own.py": source}), tmp_path / "page.html")
    frame = '<iframe src="page.html" sandbox="allow-scripts" width="600" height="400"></iframe>'
    outer = open_page(browser, write(tmp_path, {"blog.html": f"<input autofocus>{frame}"}))
    page = outer.frame_locator("iframe")
    page.get_by_role("button", name="Play", exact=True).click()
    outer.keyboard.press("a")
    outer.frames[1].wait_for_function("() => session.read('score') === 20")
    outer.keyboard.press("d")
    mode(page, "over")
    assert page.locator("#record").inner_text() == "Best 30"
    assert outer.input_value("input") == "" and outer.errors == []
    outer.context.close()
