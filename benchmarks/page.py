"""A published game in Chromium, beside a bare canvas in the same page, and beside the notebook."""

import contextlib
import io
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

from benchmarks import live
from benchmarks.timing import Row
from chase.course.publishing import publish
from tests.browser.harness import chromium
from tests.browser.published import open_page

GAME = live.GAME.replace("from chase.view import play\n", "").partition("view = ")[0]
GAME += "\ndef make_game():\n    return world\n"
BARE = """() => {
    const canvas = document.getElementById("maze").cloneNode(), pen = canvas.getContext("2d");
    document.getElementById("screen").append(Object.assign(canvas, {id: "bare"}));
    document.getElementById("maze").style.display = "none";
    let x = canvas.width / 2, way = -1;
    const steer = (event) => (event.stopPropagation(), way = event.key === "ArrowLeft" ? -1 : 1);
    document.addEventListener("keydown", steer);
    window.endBare = () => {
        canvas.remove(), document.removeEventListener("keydown", steer);
        document.getElementById("maze").style.display = "";
    };
    (function move() {
        pen.clearRect(0, 0, canvas.width, canvas.height);
        pen.fillStyle = "#ffd933";
        pen.fillRect((x += 3 * way), 100, 20, 20);
        if (canvas.isConnected) requestAnimationFrame(move);
    })();
}"""
WATCH = live.WATCH.replace(f"{live.PANEL}.sessionContext.session.kernel._ws.", "")
SWARM = """\
import random

from chase import Picture

ART = [Picture("🐝"), Picture([".y.\\nyky", "y.y\\nyky"], facing="turn")]


class Bee:
    def __init__(self, art):
        self.art, self.x, self.y = art, random.uniform(0, 29), random.uniform(0, 19)
        self.dx, self.dy = random.uniform(-0.1, 0.1), random.uniform(-0.1, 0.1)


class Swarm:
    size = (30, 20)

    def __init__(self):
        self.bees = [Bee(ART[number % 2]) for number in range(200)]

    def steer(self, direction):
        pass

    def tick(self):
        for bee in self.bees:
            bee.x, bee.y = (bee.x + bee.dx) % 29, (bee.y + bee.dy) % 19

    def shapes(self):
        return [bee.art.at(bee.x, bee.y, (bee.dx, bee.dy)) for bee in self.bees]


make_game = Swarm
"""
BARE_SWARM = """() => {
    const canvas = document.getElementById("maze"), pen = canvas.getContext("2d");
    const bee = Object.assign(document.createElement("canvas"), {width: 3, height: 2});
    Object.assign(bee.getContext("2d"), {fillStyle: "gold"}).fillRect(0, 0, 3, 2);
    const size = canvas.width / 30, until = performance.now() + 3500;
    (function move(now) {
        pen.resetTransform();
        pen.clearRect(0, 0, canvas.width, canvas.height);
        for (let n = 0; n < 200; n++) {
            pen.drawImage(bee, (n * 97 + now / 9) % canvas.width, (n % 20) * size, size, size);
        }
        if (now < until) requestAnimationFrame(move);
    })(0);
}"""
RATE = """async () => {
    const pen = document.getElementById("maze").getContext("2d"), began = performance.now();
    let frames = 0; // each begins with this call
    pen.resetTransform = () => (frames++, Object.getPrototypeOf(pen).resetTransform.call(pen));
    await new Promise((done) => setTimeout(done, 3000));
    return (1000 * frames) / (performance.now() - began);
}"""


@contextlib.contextmanager
def published(source: str) -> Iterator:
    with tempfile.TemporaryDirectory(prefix="chase-") as scratch, chromium() as browser:
        Path(scratch, "game.py").write_text(source, encoding="utf-8")
        with contextlib.redirect_stdout(io.StringIO()):
            publish(Path(scratch, "game.py"), Path(scratch, "page.html"))
        page = open_page(browser, Path(scratch, "page.html"))
        page.locator("body[data-mode=waiting]").wait_for()
        yield page


def sprites() -> Row:
    ours, bare = [], []
    with published(SWARM) as page:
        for _ in range(live.ROUNDS):
            page.click("#play")
            ours.append(page.evaluate(RATE))
            page.click("#pause")
            page.evaluate(BARE_SWARM)
            bare.append(page.evaluate(RATE))
            time.sleep(0.5)
    rate, peer = median(ours), median(bare)
    figures = f"{rate:.1f}/s", f"{peer:.1f}/s", rate / peer
    return Row("frames painted, page with 200 sprites", *figures, "≥ 0.95", rate / peer >= 0.95)


def steer(page, canvas: str, strip: list[int], seed: int) -> dict:
    luck, deadline = Random(seed), time.monotonic()
    page.locator(canvas).evaluate(WATCH, strip)
    for key in ["ArrowRight", "ArrowLeft"] * (live.KEYS // 2):
        page.keyboard.press(key)
        deadline += 0.35
        time.sleep(max(0, deadline + luck.uniform(0, 0.1) - time.monotonic()))
    return page.evaluate("stopWatching()")


def rows() -> Iterator[Row]:
    yield sprites()
    ours, bare, notebook = live.Tally(), live.Tally(), live.Tally()
    with published(GAME) as page:
        top, height = page.evaluate("[session.scene().box.top, session.scene().box.height]")
        scale = page.evaluate("document.getElementById('maze').height") / height
        strip = [round((17 - 0.62 - top) * scale), round(0.18 * scale)]
        for seed in range(live.ROUNDS):
            page.click("#play")
            ours.add(steer(page, "#maze", strip, seed))
            page.click("#pause")
            page.click("#restart")
            page.evaluate(BARE)
            bare.add(steer(page, "#bare", [105, 4], seed))
            page.evaluate("endBare()")
    with live.opened([live.GAME]) as opened:
        for seed in range(live.ROUNDS):
            notebook.add(live.play_game(opened, [], seed))

    rate, peer = (tally.frames / tally.seconds for tally in (ours, bare))
    figures = f"{rate:.1f}/s", f"{peer:.1f}/s", rate / peer
    yield Row("frames painted, published page", *figures, "≥ 0.95", rate / peer >= 0.95)
    delay, peer = median(ours.delays), median(notebook.delays)
    figures = f"{delay:.0f} ms", f"{peer:.0f} ms in the notebook", delay / peer
    yield Row("key to pixel, published page", *figures, "≤ 0.6", delay / peer <= 0.6)
