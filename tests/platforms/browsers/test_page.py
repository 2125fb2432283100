"""A published game, sent in each of the ways that lesson 13 promises."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from selenium.webdriver import Keys

from chase.course.publishing import publish
from chase.course.publishing.runtime import RUNTIME
from tests.browser.published import NPM_PACKAGE
from tests.servers import wait_until

GAME = """\
from chase import *

def make_game():
    return Game(Maze.load("classic"))
"""
STUCK = """\
class Stuck:
    size, title, score, over = (9, 3), "Stuck", 0, False
    def tick(self): ...
    def steer(self, direction): ...
    def shapes(self): return []
    def press(self, key):
        while key == "!":
            pass

def make_game():
    return Stuck()
"""
FRAME = '<h1>My games</h1><iframe src="{}/game.html" width="900" height="500"></iframe>'


class Host(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")  # as the runtime's CDN does
        super().end_headers()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A folder of pages, and its address. They fetch their runtime from there too."""
    folder = tmp_path_factory.mktemp("site Zoë")
    (folder / "runtime").symlink_to(NPM_PACKAGE.resolve())
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=folder)) as server:
        address = f"http://127.0.0.1:{server.server_port}"
        for name, source in {"game": GAME, "stuck": STUCK}.items():
            (folder / f"{name}.py").write_text(source, encoding="utf-8")
            publish(folder / f"{name}.py", html := folder / f"{name}.html")
            text = html.read_text(encoding="utf-8").replace(RUNTIME, f"{address}/runtime/")
            html.write_text(text, encoding="utf-8")
        Thread(target=server.serve_forever, daemon=True).start()
        yield folder, address
        server.shutdown()


def wait_for_mode(page, mode):
    page.wait_for_function(f"['{mode}', 'broken'].includes(document.body.dataset.mode)")
    assert page.evaluate("document.getElementById('error').textContent") == ""


@pytest.mark.parametrize("way", ["disk", "host", "iframe"])
def test_it_is_heard_after_the_first_touch_paused_rewound_and_asked_why(page, site, speaker, way):
    folder, address = site
    if way == "iframe":  # in a page from somewhere else
        (folder / "frame.html").write_text(FRAME.format(address), encoding="utf-8")
        page.goto(f"{address.replace('127.0.0.1', 'localhost')}/frame.html")
        page.driver.switch_to.frame(0)
    else:
        page.goto((folder / "game.html").as_uri() if way == "disk" else f"{address}/game.html")
    wait_for_mode(page, "waiting")
    speaker.heard()
    page.wait_for_timeout(300)
    assert not speaker.heard()

    page.click("#stage")
    wait_for_mode(page, "playing")
    wait_until(speaker.heard, "a sound")
    page.wait_for_function("session.read('score') > 0")
    assert page.evaluate("document.hasFocus()")
    page.press(Keys.SPACE)
    wait_for_mode(page, "paused")
    page.click("#ask")
    wait_for_mode(page, "rewinding")
    page.find("#ghosts [aria-pressed=true]")
    tick = page.evaluate("document.getElementById('slider').valueAsNumber")
    page.press(Keys.LEFT)
    page.wait_for_function(f"document.getElementById('slider').valueAsNumber === {tick - 1}")


def test_an_endless_loop_stops_with_a_message(page, site):
    page.goto(f"{site[1]}/stuck.html")
    wait_for_mode(page, "waiting")
    page.click("#stage")
    wait_for_mode(page, "playing")
    page.press("!")
    page.find("#error", "Does a loop never end?")
