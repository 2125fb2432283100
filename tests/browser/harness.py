"""Real JupyterLab on loopback, driven in Chromium. Nothing of the user's own set-up is read."""

import ast
import base64
import io
import json
import os
import secrets
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import nbformat
import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.servers import PATIENCE, wait_for_jupyter, wait_until

SETTINGS = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false"},
    "@jupyterlab/notebook-extension/tracker": {"windowingMode": "none"},
    "@jupyterlab/docmanager-extension/plugin": {"autosave": False},
}
PANEL = "window.jupyterapp.shell.currentWidget"
FORGET = """
from chase.view.widgets.loop import Loop
Loop.current and Loop.current.stop()
get_ipython().reset(new_session=False)
"""


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    return next(filter(None, map(shutil.which, names)), None)


def errors_of(page):
    """A list that gathers the page's script errors."""
    slow = "[anywidget] Failed to initialize model."  # said after 2 s, of a module it then uses
    errors = []
    page.on("pageerror", lambda error: str(error) == slow or errors.append(str(error)))
    return errors


class Server:
    """A running JupyterLab, or Jupyter Notebook. Its notebooks are in `root`."""

    def __init__(self, url, token, root, app="jupyterlab"):
        self.url, self.token, self.root, self.app = url, token, root, app

    def page_of(self, name):
        path = "notebooks" if self.app == "notebook" else f"lab/workspaces/{Path(name).stem}/tree"
        return f"{self.url}/{path}/{name}?token={self.token}"


@contextmanager
def jupyter_lab(scratch, settings=None, app="jupyterlab"):
    """`app` is the module to run: "notebook" is Jupyter Notebook 7."""
    scratch = Path(scratch)
    root, runtime = scratch / "root", scratch / "runtime"
    root.mkdir(parents=True, exist_ok=True)
    for plugin, values in (SETTINGS | (settings or {})).items():
        path = scratch / "settings" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values), encoding="utf-8")
    token = secrets.token_hex(16)
    env = os.environ | {
        "JUPYTER_TOKEN": token,
        "JUPYTER_CONFIG_DIR": str(scratch / "config"),
        "JUPYTER_DATA_DIR": str(scratch / "data"),
        "JUPYTER_RUNTIME_DIR": str(runtime),
        "JUPYTERLAB_SETTINGS_DIR": str(scratch / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(scratch / "workspaces"),
        "IPYTHONDIR": str(scratch / "ipython"),
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
    }
    env.pop("MPLBACKEND", None)
    command = [
        *(sys.executable, "-m", app, "--no-browser", "--allow-root"),
        *("--ip=127.0.0.1", "--port=0", "--expose-app-in-browser"),
        f"--ServerApp.root_dir={root}",
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--ServerApp.jpserver_extensions=jupyter_lsp=False",
    ]
    log = scratch / "server.log"
    with log.open("wb") as output:
        process = subprocess.Popen(command, env=env, stdout=output, stderr=subprocess.STDOUT)
    try:
        port = wait_for_jupyter(process, runtime, log)["port"]
        yield Server(f"http://127.0.0.1:{port}", token, root, app)
    finally:
        process.terminate()
        try:
            process.wait(20)
        except subprocess.TimeoutExpired:
            process.kill()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        try:
            yield browser
        finally:
            browser.close()


class Notebook:
    """One notebook, open in a page of its own with a fresh kernel.

    `source` is a list of cells of code, or the path of a notebook to copy.
    """

    def __init__(self, server, browser, source, size=(1366, 768), prepare=None, **context):
        self.server, self.name = server, f"{secrets.token_hex(4)}.ipynb"
        if isinstance(source, list):
            notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, source)))
        else:
            notebook = nbformat.read(source, as_version=4)
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        if isinstance(source, Path) and source.parent == server.root:
            self.name = source.name  # as it is, for a copy would not be trusted
        else:
            nbformat.write(notebook, server.root / self.name)
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]}, **context
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        self.page = self.context.new_page()
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.page_errors = errors_of(self.page)
        if prepare:
            prepare(self.page)
        self.page.goto(server.page_of(self.name))
        self._wait_for_kernel()

    def _wait_for_kernel(self):
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        self.page.wait_for_function(f"{kernel}?.connectionStatus === 'connected'")
        self.page.wait_for_function(f"{kernel}.info.then(() => {PANEL}.content.widgets.length)")
        self.kernel_id = self.page.evaluate(f"{kernel}.id")

    def close(self):
        self.context.request.delete(
            f"{self.server.url}/api/kernels/{self.kernel_id}",
            headers={"Authorization": f"token {self.server.token}"},
        )
        self.context.close()

    def start_afresh(self, sources):
        """Put other cells in place of these, and forget their variables, views and errors."""
        self.value("0", first=FORGET)
        self.page.evaluate(
            f"""sources => {{
                const model = {PANEL}.model.sharedModel, old = model.cells.length;
                model.insertCells(old, sources.map(source => ({{cell_type: 'code', source}})));
                model.deleteCellRange(0, old);
            }}""",
            sources,
        )
        self.wait(lambda: self.sources() == sources, "the new cells")
        self.page_errors.clear()

    def painted(self):
        """Wait until the page has laid out, and painted, all that it has been told of."""
        twice = "done => requestAnimationFrame(() => requestAnimationFrame(done))"
        self.page.evaluate(f"() => new Promise({twice})")

    def command(self, name, **args):
        """Carry out one of JupyterLab's commands, and wait for it to finish."""
        script = "async ([name, args]) => { await window.jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, args])

    def run_all(self):
        self.command("notebook:run-all-cells")
        self.settle()
        return self

    def run(self, index, source=None):
        """Run one cell, after replacing its text if `source` is given."""
        if source is not None:
            cell = f"{PANEL}.content.widgets[{index}]"
            self.page.evaluate(f"text => {cell}.model.sharedModel.setSource(text)", source)
        self.page.evaluate(
            f"{PANEL}.content.deselectAll(); {PANEL}.content.activeCellIndex = {index}"
        )
        self.command("notebook:run-cell")
        self.settle()

    def settle(self):
        """Wait until every canvas widget on the page can be used."""
        waiting = ".chase-view:not([data-connected]), .jp-OutputArea-output.lm-Panel:empty"
        self.page.wait_for_function(
            f"""() => !document.querySelector('{waiting}') && ![
                ...document.querySelectorAll('.jp-OutputArea-output')
            ].some(output => output.textContent === 'Loading widget...')"""
        )

    def reload(self):
        """Save, and load the page again. The kernel lives on."""
        self.command("docmanager:save")
        self.page.reload()
        self._wait_for_kernel()

    def value(self, expression, first=""):
        """Evaluate in the kernel, after the statements `first`, without touching the page."""
        reply = self.page.evaluate(
            f"""async ([code, it]) => (await {PANEL}.sessionContext.session.kernel.requestExecute(
                {{code, user_expressions: {{it}}, store_history: false}}).done).content""",
            [first, f"repr({expression})"],
        )
        result = reply.get("user_expressions", {}).get("it", reply)
        assert result["status"] == "ok", f"{result.get('ename')}: {result.get('evalue')}"
        return ast.literal_eval(ast.literal_eval(result["data"]["text/plain"]))

    def wait(self, condition, what="the condition"):
        """Wait for a function to return something true, or an expression in the kernel to be."""
        if isinstance(condition, str):
            return self.wait(lambda: self.value(f"bool({condition})"), condition)
        return wait_until(condition, what, sleep=lambda s: self.page.wait_for_timeout(1000 * s))

    def cell(self, index):
        return self.page.locator(".jp-Notebook .jp-Cell").nth(index)

    def sources(self):
        cells = f"{PANEL}.content.widgets"
        return self.page.evaluate(f"{cells}.map(cell => cell.model.sharedModel.getSource())")

    def errors(self):
        """The text of every traceback, and of every error that a live view shows."""
        shown = ".chase-error, [data-mime-type='application/vnd.jupyter.stderr']"
        return self.page.locator(f"{shown}, [data-mime-type$='jupyter.error']").all_inner_texts()

    def view(self, index=0):
        """The locator of a canvas widget, counting from the top of the notebook."""
        return self.page.locator(".chase-view[data-connected]").nth(index)

    def canvas(self, index=0):
        """`index` may be "inset", for the diagram beside the first view that has one."""
        if index == "inset":
            return self.page.locator(".chase-inset:visible").first
        return self.page.locator(".chase-canvas:visible").nth(index)

    def pixels(self, index=0):
        """What a canvas holds, as an array of rows of (red, green, blue)."""
        address = self.canvas(index).evaluate("canvas => canvas.toDataURL()")
        image = Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))
        return np.array(image.convert("RGB"))

    def find(self, color, index=0):
        """The (row, column) of each pixel of a canvas that has the colour "#rrggbb"."""
        return np.argwhere((self.pixels(index) == list(bytes.fromhex(color[1:]))).all(axis=2))

    def point(self, name, x, y, index=0):
        """Where on the page the point (x, y) of a scene is. `name` is its view in the kernel."""
        left, top, width, height = self.value(f"tuple({name}.screen.box)")
        self.canvas(index).scroll_into_view_if_needed()
        box = self.canvas(index).bounding_box()
        across, down = (x - left) / width, (y - top) / height
        return box["x"] + across * box["width"], box["y"] + down * box["height"]
