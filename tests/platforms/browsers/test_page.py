"""A published game, sent in each of the ways that lesson 13 promises."""

import subprocess
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from selenium.webdriver import Keys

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
    (folder / "npm").symlink_to(NPM_PACKAGE.resolve())
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield folder, f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="session")
def publish(chase, site):
    folder, address = site

    @cache
    def once(name, source):
        (folder / f"{name}.py").write_text(source, encoding="utf-8")
        command = [*chase, "publish", f"{name}.py", f"{name}.html"]
        done = subprocess.run(command, cwd=folder, input=b"", capture_output=True)
        assert done.returncode == 0, done.stderr
        html = folder / f"{name}.html"
        html.write_bytes(html.read_bytes().replace(RUNTIME.encode(), f"{address}/npm/".encode()))

    return once


def wait_for_mode(page, mode):
    page.wait_for_function(f"['{mode}', 'broken'].includes(document.body.dataset.mode)")
    assert page.evaluate("document.getElementById('error').textContent") == ""


@pytest.mark.parametrize("way", ["disk", "host", "iframe"])
def test_it_is_heard_after_a_touch_rewound_and_asked_why(page, site, publish, speaker, way):
    publish("game", GAME)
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
    page.wait_for_function("session.read('score') >= 30")  # by then Blinky has made a choice
    assert page.evaluate("document.hasFocus()")
    page.press(Keys.SPACE)
    wait_for_mode(page, "paused")
    page.click("#ask")
    wait_for_mode(page, "rewinding")
    page.click("#ghosts button", "blinky")
    page.find("#why", "blinky chose")
    tick = page.evaluate("document.getElementById('slider').valueAsNumber")
    page.press(Keys.LEFT)
    page.wait_for_function(f"document.getElementById('slider').valueAsNumber === {tick - 1}")


def test_an_endless_loop_stops_with_a_message(page, site, publish):
    publish("stuck", STUCK)
    page.goto(f"{site[1]}/stuck.html")
    wait_for_mode(page, "waiting")
    page.click("#stage")
    wait_for_mode(page, "playing")
    page.press("!")
    page.find("#error", "Does a loop never end?")
