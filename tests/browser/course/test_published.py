"""A friend opens a published game from disk, and plays it."""

import json
import os
import subprocess
import sys

import pytest

from chase.course.publishing import publish
from chase.course.publishing.page import PYODIDE, RUNTIME
from tests.browser.published import NPM_PACKAGE, open_page
from tests.course.publishing.games import OWN, write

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
        return [top + 1, bottom - 1].every(
            y => document.elementFromPoint(left + width / 2, y) === button);
    })"""


@pytest.fixture(autouse=True)
def runtime():
    if not NPM_PACKAGE.is_dir():
        required = os.environ.get("CHASE_REQUIRE_BROWSER") == "1"
        advice = f"needs the runtime: npm install --no-save pyodide@{PYODIDE}"
        (pytest.fail if required else pytest.skip)(advice)


def status(page, words):
    page.get_by_role("status").filter(has_text=words).wait_for()


def controls_stay_in_view(page, controls="#pad button, #play, #restart"):
    """With the phone held sideways, and then upright."""
    for width, height in [(640, 320), (360, 640)]:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(IN_VIEW, arg=[controls, width])


def python(page, expression):
    """Evaluate in the page's Python, where `s` is the session."""
    code = f"import js, json; s = js.session; json.dumps({expression})"
    return json.loads(page.evaluate("code => python.runPython(code)", code))


def test_it_is_played_rewound_and_questioned_and_is_the_game_that_cpython_plays(browser, tmp_path):
    publish(game := write(tmp_path), tmp_path / "page.html")
    page = open_page(browser, tmp_path / "page.html")
    status(page, "Click or press a key to start")
    assert page.title() == page.locator("h1").inner_text() == "</script><b>Haunt</b>"
    page.evaluate(TAKE_THE_CLOCK)
    page.keyboard.press("x")
    for key, frames in [("ArrowRight", 150), ("w", 40), ("a", 40), ("s", 30)]:
        page.keyboard.press(key)
        page.evaluate("count => runFrames(count)", frames)
    assert python(page, "s.timeline.ticks") == 260
    page.keyboard.press("Space")
    status(page, "Paused")
    assert page.evaluate(COUNT, [0, 255, 136]) > 100 and page.evaluate(COUNT, [255, 0, 255]) > 100
    score = python(page, "s.timeline.subject.score")
    assert score > 0
    status(page, f"Score {score} · Lives")

    page.get_by_role("button", name="Rewind").click()
    page.get_by_role("slider").fill("200")
    page.get_by_role("button", name="blinky").click()
    assert "Its target was" in (why := page.locator("#why").inner_text())

    keys = python(page, "[[t, a, *map(str, rest)] for t, a, rest in s.timeline.subject.inputs]")
    end, calls, now = python(page, "s.timeline.ticks"), [], 0
    for tick, action, *values in [*keys, [end, "seek", 200]]:
        calls += [["tick", tick - now], [action.replace("start", "play"), *values]]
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
    page.get_by_role("button", name="Undo").click()
    assert python(page, "s.timeline.ticks") == end
    assert page.errors == [] and all(url.startswith(RUNTIME) for url in page.asked)
    page.context.close()


def test_a_phone_plays_a_game_of_ones_own_by_touch_and_an_error_shows_its_line(browser, tmp_path):
    press = "    def press(self, key):\n        key == '<' and {}[key]\n\n"  # no trial presses it
    source = OWN.replace("    def tick", press + "    def tick")
    source = source.replace("self.ghost <= self.x", "False")
    words = f"    title = {'A long title ' * 4!r}\n    instructions = {'Eat the dots. ' * 30!r}\n\n"
    source = source.replace("    def __init__", words + "    def __init__")
    publish(write(tmp_path, {"own.py": source}), tmp_path / "page.html")
    phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
    page = open_page(browser, tmp_path / "page.html", **phone)
    status(page, "to start")
    controls_stay_in_view(page)
    page.get_by_label("Steer left").tap()
    status(page, "Score 20")
    tools = page.context.new_cdp_session(page)
    for kind, points in [("Start", [60]), ("Move", [120]), ("Move", [200]), ("End", [])]:
        finger = [{"x": x, "y": 200} for x in points]
        tools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": finger})
    status(page, "State: won")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    controls_stay_in_view(page)

    page.locator("#maze").tap()
    page.keyboard.press("<")
    page.get_by_role("alert").filter(has_text="{}[key]").wait_for()
    page.keyboard.press("ArrowLeft")
    assert "KeyError: '<'\nIn Corridor.press, line" in page.get_by_role("alert").inner_text()
    controls_stay_in_view(page, "#pad button")
    page.context.close()

    offline = open_page(browser, tmp_path / "page.html", online=False)
    offline.get_by_role("alert").filter(has_text="needs the internet").wait_for()
    offline.context.close()
