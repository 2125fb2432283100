"""Firefox and WebKit, driven by Selenium, since Playwright drives only its own builds of them."""

import base64
import io
import json
import os
import shutil

import numpy as np
from PIL import Image
from selenium import webdriver
from selenium.webdriver import ActionChains

from tests.browser.harness import PANEL, Notebook
from tests.servers import PATIENCE, wait_until

EVALUATE = """
const [source, argument, done] = arguments;
(async () => {
    const it = window.eval(source);
    return typeof it === "function" ? it(JSON.parse(argument)) : it;
})().then(it => done({value: JSON.stringify(it ?? null)}), error => done({error: `${error}`}));
"""
FIND = """
const [selector, text] = arguments;
return [...document.querySelectorAll(selector)].find(it => it.getClientRects().length
    && !it.disabled && (it.textContent + it.title).includes(text));
"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = os.environ["CHASE_FIREFOX"]
    options.set_preference("media.autoplay.default", 1)  # as for a user: no sound before a touch
    return webdriver.Firefox(options, webdriver.FirefoxService(os.environ["CHASE_GECKODRIVER"]))


def webkit():
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


class Page:
    """A browser's one tab. Its first five methods are those that `Notebook` asks of Playwright."""

    def __init__(self, driver):
        self.driver = driver
        driver.set_script_timeout(3 * PATIENCE)
        driver.set_window_size(1366, 768)

    def goto(self, address):
        self.driver.get(address)

    def reload(self):
        self.driver.refresh()

    def evaluate(self, source, argument=None):
        reply = self.driver.execute_async_script(EVALUATE, source, json.dumps(argument))
        assert "error" not in reply, reply["error"]
        return json.loads(reply["value"])

    def wait_for_function(self, source):
        wait_until(lambda: self.evaluate(source), source, 3 * PATIENCE)

    def wait_for_timeout(self, milliseconds):
        self.evaluate("time => new Promise(done => setTimeout(done, time))", milliseconds)

    def shows(self, selector, text=""):
        return bool(self.driver.execute_script(FIND, selector, text))

    def find(self, selector, text=""):
        """The first such element that is shown and enabled, once there is one."""
        return wait_until(
            lambda: self.driver.execute_script(FIND, selector, text), f"{selector} {text}"
        )

    def click(self, selector, text=""):
        self.find(selector, text).click()

    def press(self, *keys, holding=None):
        actions = ActionChains(self.driver)
        if holding:
            actions.key_down(holding).send_keys(*keys).key_up(holding)
        else:
            actions.send_keys(*keys)
        actions.perform()

    def drag(self, selector, *points):
        """Press at the first point and let go at the last. (1, 1) is the element's bottom right."""
        box = self.driver.execute_script(
            "arguments[0].scrollIntoView({block: 'nearest'});"
            "return arguments[0].getBoundingClientRect().toJSON()",
            self.find(selector),
        )
        actions = ActionChains(self.driver).w3c_actions
        for place, (x, y) in enumerate(points):
            at = round(box["x"] + x * box["width"]), round(box["y"] + y * box["height"])
            actions.pointer_action.move_to_location(*at)
            if place == 0:
                actions.pointer_action.pointer_down()
        actions.pointer_action.pointer_up()
        actions.perform()

    def painted(self, selector, color):
        """The (row, column) of each pixel of a canvas that has the colour "#rrggbb"."""
        address = self.driver.execute_script("return arguments[0].toDataURL()", self.find(selector))
        image = Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")
        return np.argwhere((np.array(image) == list(bytes.fromhex(color[1:]))).all(axis=2))


class Lesson(Notebook):
    """A notebook in JupyterLab, with those methods of `Notebook` that need no locator."""

    def __init__(self, page, address):
        self.page, self.page_errors = page, []
        page.goto(address)
        self._wait_for_kernel()

    def place_of(self, tag):
        return self.page.evaluate(
            f"""tag => {PANEL}.content.widgets.findIndex(
                cell => cell.model.getMetadata('tags')?.includes(tag))""",
            tag,
        )

    def drag(self, *cells):
        """Drag the mouse over these points of the scene of the kernel's `view`."""
        left, top, width, height = self.value("tuple(view.screen.box)")
        self.page.drag(
            ".chase-canvas", *[((x - left) / width, (y - top) / height) for x, y in cells]
        )
