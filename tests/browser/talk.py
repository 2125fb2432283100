"""`chase present`, started as an instructor starts it, and a page that shows its slides."""

import os
import secrets
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.browser.harness import PANEL, PATIENCE, Notebook, Server, errors_of
from tests.servers import wait_for_jupyter

PROJECTOR = (1280, 720)
LEAST_TYPE = {"prose": 23, "code": 18, "controls": 16}  # pixels, on that projector
FAULTS = Path(__file__).with_name("slide_faults.js").read_text(encoding="utf-8")
CONTENT = ".jp-MarkdownOutput > :not(hr), .jp-MarkdownOutput :is(li, tr)"
CONTENT += ", .jp-OutputArea-child:not([data-aside]), .jp-CodeCell:not([data-unread]) .cm-content"
FRAMES = "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
IN_SIGHT = """words => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        const [at, range] = [text.data.indexOf(words), new Range()];
        if (at < 0 || !text.parentElement.closest('.jp-Cell')) continue;
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        const { x, y, width, height } = range.getBoundingClientRect();
        const top = document.elementFromPoint(x + width / 2, y + height / 2);
        if (width && top === text.parentElement) return true;
    }
    return false;
}"""


@contextmanager
def chase_serving(home, *words):
    """Run `chase lab` or `chase present` in `home`, which also holds its Jupyter folders."""
    token, log, runtime = secrets.token_hex(16), home / "log", home / "runtime"
    env = os.environ | {
        "JUPYTER_TOKEN": token,
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_RUNTIME_DIR": str(runtime),
        "IPYTHONDIR": str(home / "ipython"),
    }
    env.pop("MPLBACKEND", None)
    command = [sys.executable, "-m", "chase", *words, "--", "--no-browser"]
    command += ["--ServerApp.jpserver_extensions=jupyter_lsp=False"]
    if words[0] == "lab":
        command += ["--expose-app-in-browser", f"--LabApp.user_settings_dir={home / 'settings'}"]
    command += ["--allow-root", "--ip=127.0.0.1", "--port=0", "--LabApp.extension_manager=readonly"]
    with log.open("wb") as output:
        process = subprocess.Popen(command, cwd=home, env=env, stdout=output, stderr=output)
    try:
        found = wait_for_jupyter(process, runtime, log)
        yield Server(f"http://127.0.0.1:{found['port']}", token, Path(found["root_dir"]))
    finally:
        process.terminate()
        process.wait(PATIENCE)


def chase_present(lesson, home):
    return chase_serving(home, "present", lesson)


class Talk(Notebook):
    """The slides of the notebook `name`, or else those that the command itself opens."""

    def __init__(self, server, browser, name=None, size=PROJECTOR):
        self.server = server
        self.context = browser.new_context(viewport={"width": size[0], "height": size[1]})
        self.context.set_default_timeout(PATIENCE * 1000)
        self.page = self.context.new_page()
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.page_errors = errors_of(self.page)
        path = f"lab/workspaces/{secrets.token_hex(4)}/tree/{name}" if name else ""
        self.page.goto(f"{server.url}/{path}?token={server.token}")

    def ready(self):
        """Wait until the lesson has run."""
        ran = ".jp-Deck .chase-footer[data-running=false]"
        self.page.wait_for_selector(ran, timeout=5 * PATIENCE * 1000)
        self.settle()
        return self

    def close(self):
        """End every kernel, as a lecture has one for each of its files."""
        self.page.close()
        url, token = f"{self.server.url}/api/sessions", {"token": self.server.token}
        for session in self.context.request.get(url, params=token).json():
            self.context.request.delete(f"{url}/{session['id']}", params=token)
        self.context.close()

    @property
    def number(self):
        """The slide and its step, as the footer has them: "7" or "7.2"."""
        return self.page.locator(".jp-Deck .chase-footer").text_content().partition(" /")[0]

    def press(self, key):
        self.page.keyboard.press(key)
        self.page.evaluate(FRAMES)

    def walk(self):
        """Yield the number of each step, from here to the end, by Page Down."""
        last, steps = None, 0
        while (number := self.number) != last:
            assert (steps := steps + 1) < 500, f"the slides go round in a circle at {number}"
            yield number
            last = self.number
            self.press("PageDown")

    def go_to(self, text):
        assert any(text in self.text() for _ in self.walk()), f"no slide says {text}"

    def button(self, name):
        return self.page.locator(".jp-Deck .chase-tools").get_by_role("button", name=name)

    def retype(self, text):
        """Type over the first cell of code on the slide."""
        self.shown(".cm-line").first.click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)

    def lost_by_answering(self):
        """Answer the prediction that is on the slide by hand, and say if it then leaves."""
        if self.shown("[data-tried]").count():  # a click goes back to its step, so once is enough
            return []
        for answer in self.shown(":is(.chase-picker, details:not([open]) summary)").all()[:1]:
            before, answer = self.text(), answer.element_handle()
            answer.evaluate("it => { it.dataset.tried = '' }")
            answer.click()
            self.page.evaluate(FRAMES)
            self.page.evaluate(FRAMES)
            if not answer.is_visible() or not self.text().startswith(before[:40]):
                return [f"vanished on a click: {before[:40]}"]
        return []

    def faults(self):
        return self.page.evaluate(FAULTS, LEAST_TYPE)

    def never_shown(self):
        """The prose, code and outputs that were on no slide whose faults were looked for."""
        return self.page.evaluate(
            f"""() => {PANEL}.content.widgets
                .filter(cell => cell.model.getMetadata('slideshow').slide_type !== 'skip')
                .flatMap(cell => [...cell.node.querySelectorAll('{CONTENT}')])
                .filter(node => !window.shown.has(node))
                .map(node => node.textContent.slice(0, 60) || node.className)"""
        )

    def shown(self, selector):
        return self.page.locator(f".jp-Deck .jp-Cell {selector}").filter(visible=True)

    def text(self):
        """All that can be read on the slide."""
        return "\n".join(self.page.locator(".jp-Deck .jp-Cell:visible").all_inner_texts())

    def words(self):
        """How many words of prose are on the slide."""
        count = "nodes => nodes.map(n => n.innerText.match(/\\S*\\w\\S*/g)?.length ?? 0)"
        return sum(self.shown(".jp-MarkdownOutput > :not(pre)").evaluate_all(count))

    def in_sight(self, words):
        """Whether the words are on the screen, with nothing over them and no frame hiding them."""
        return self.page.evaluate(IN_SIGHT, words)

    def lines(self):
        """The lines of code that are wholly within their editor's frame."""
        self.page.evaluate(FRAMES)
        return self.shown(".cm-line").evaluate_all(
            """lines => lines.filter(line => {
                const box = line.getBoundingClientRect();
                const frame = line.closest('.cm-scroller').getBoundingClientRect();
                return box.top > frame.top - 2 && box.bottom < frame.bottom + 2;
            }).map(line => line.textContent)"""
        )
