"""A published page, opened from disk, with the runtime answered from its npm package."""

import os
from pathlib import Path

from chase.course.publishing.runtime import RUNTIME
from tests.browser.harness import PATIENCE

NPM_PACKAGE = Path(
    os.environ.get("CHASE_PYODIDE") or Path(__file__).parents[2] / "node_modules/pyodide"
)


# Each note's pitch, or "file", as it reaches Web Audio.
EAVESDROP = """{
    window.heard = [];
    const { start } = AudioScheduledSourceNode.prototype;
    const { start: startFile } = AudioBufferSourceNode.prototype;
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, when) {
        this.first = value;
        return setValueAtTime.call(this, value, when);
    };
    OscillatorNode.prototype.start = function (when) {
        heard.push(this.frequency.first), (window.audio = this.context), start.call(this, when);
    };
    AudioBufferSourceNode.prototype.start = function (when) {
        heard.push(this.loop ? "noise" : "file"), startFile.call(this, when);
    };
}"""
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def open_page(browser, path, online=True, **options):
    """The page, with every address that it asked for in `asked`."""
    context = browser.new_context(**options)
    context.set_default_timeout(3000 * PATIENCE)
    context.add_init_script(EAVESDROP)
    page = context.new_page()
    page.asked, page.errors = [], []
    page.on("pageerror", lambda error: page.errors.append(str(error)))

    def answer(route):
        page.asked.append(url := route.request.url)
        if online and url.startswith(RUNTIME):
            file = NPM_PACKAGE / url.removeprefix(RUNTIME)
            route.fulfill(path=file, headers={"Access-Control-Allow-Origin": "*"})
        else:
            route.abort()

    context.route(lambda url: not url.startswith("file:"), answer)
    page.goto(path.as_uri())
    return page
