"""A real JupyterHub on loopback, set up as docs/teaching.md says, and students who log in."""

import io
import json
import os
import re
import secrets
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from functools import partial
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import psutil

from chase_classroom import cli
from tests.browser.harness import PANEL, PATIENCE, SETTINGS, Notebook, errors_of
from tests.servers import wait_until

PAGE = Path(__file__).parents[2] / "docs" / "teaching.md"
NAMES = ["student1", "student2", "student3", "student4"]
LESSON = "chase-course/00_start_here.ipynb"

# What the page leaves to the reader: addresses, accounts, and how servers are started.
LOCAL = """
c.JupyterHub.bind_url = {url!r}
c.JupyterHub.hub_bind_url = {hub_url!r}
c.ConfigurableHTTPProxy.api_url = {proxy_url!r}
c.ConfigurableHTTPProxy.command = [{proxy!r}]
c.JupyterHub.authenticator_class = "shared-password"
c.SharedPasswordAuthenticator.user_password = {password!r}
c.Authenticator.allowed_users = {names!r}
c.Authenticator.allow_all = False
c.JupyterHub.services.append(dict(name="test", api_token={token!r}))
rights = ["admin:servers", "access:servers"]
c.JupyterHub.load_roles.append(dict(name="test", services=["test"], scopes=rights))
c.JupyterHub.spawner_class = "simple"
c.JupyterHub.tornado_settings = dict(slow_spawn_timeout=0)
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.ip = "127.0.0.1"
c.Spawner.args = [
    "--allow-root",
    "--LabApp.expose_app_in_browser=True",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--ServerApp.jpserver_extensions=jupyter_lsp=False",
]
c.Spawner.environment["JUPYTERLAB_SETTINGS_DIR"] = {settings!r}
"""


class Hub:
    """The hub's addresses, folders and processes. `running_hub` makes one."""

    def __init__(self, scratch, proxy):
        self.scratch, self.log = scratch, scratch / "hub.log"
        self.token, self.password = secrets.token_hex(16), secrets.token_hex(16)
        self.url, hub_url, proxy_url = _free_addresses(3)
        for plugin, values in SETTINGS.items():
            path = scratch / "settings" / f"{plugin}.jupyterlab-settings"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(values), encoding="utf-8")
        (documented,) = re.findall(r"```py\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
        handouts = scratch / "chase-course"
        with redirect_stdout(io.StringIO()):
            assert cli.main(["export", str(handouts)]) == 0
        documented = documented.replace("/srv/chase-course", json.dumps(str(handouts)))
        local = LOCAL.format(
            **{"url": self.url, "hub_url": hub_url, "proxy_url": proxy_url, "proxy": proxy},
            **{"names": set(NAMES), "password": self.password, "token": self.token},
            homes=str(self.home("{username}")),
            settings=str(scratch / "settings"),
        )
        (scratch / "jupyterhub_config.py").write_text(documented + local, encoding="utf-8")
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        with self.log.open("wb") as output:
            self.process = psutil.Popen(
                [sys.executable, "-m", "jupyterhub"],
                cwd=scratch,
                env={"PATH": path, "HOME": str(scratch), "LANG": "C.UTF-8"},
                stdout=output,
                stderr=subprocess.STDOUT,
            )

    def home(self, name):
        return self.scratch / "homes" / name

    def api(self, method, path):
        headers = {"Authorization": f"token {self.token}"}
        request = Request(f"{self.url}/hub/api/{path}", method=method, headers=headers)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as reply:
            return json.loads(reply.read() or "null")

    def wait_until_up(self):
        def up():
            log = self.log.read_text(encoding="utf-8", errors="replace")
            assert self.process.poll() is None, log
            return "JupyterHub is now running" in log

        wait_until(up, "the hub", 2 * PATIENCE)

    def start_servers(self, names):
        """Start them all at once, as a class does, and wait until they are ready."""
        for name in names:
            self.api("POST", f"users/{name}/server")
        for name in names:
            ready = partial(self._ready, name)
            wait_until(ready, f"{name}'s server", 3 * PATIENCE, lambda _: time.sleep(0.5))

    def _ready(self, name):
        server = self.api("GET", f"users/{name}")["servers"].get("")
        assert server, self.log.read_text(encoding="utf-8", errors="replace")
        return server["ready"]

    def server_of(self, name):
        """The process of a student's server. Their kernels are its children."""
        home = self.home(name).resolve()
        return next(child for child in self.process.children() if Path(child.cwd()) == home)

    def processes(self):
        return [self.process, *self.process.children(recursive=True)]

    def stop(self):
        # Servers, kernels and the proxy have sessions of their own, and outlive a hub that hangs.
        with suppress(psutil.NoSuchProcess):
            started = self.processes()
            self.process.terminate()
            psutil.wait_procs([self.process], PATIENCE)
            for process in started:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            wait_until(lambda: not any(map(alive, started)), "the hub's processes to end")


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@contextmanager
def running_hub(scratch, proxy="configurable-http-proxy"):
    """The default proxy is the one from PyPI, which needs no Node.js."""
    hub = Hub(Path(scratch), proxy)
    try:
        hub.wait_until_up()
        yield hub
    finally:
        hub.stop()


def _free_addresses(count):
    with ExitStack() as stack:
        held = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [f"http://127.0.0.1:{one.getsockname()[1]}" for one in held]


class Student(Notebook):
    """Someone who logs in, in a browser context of their own, and opens their first lesson."""

    def __init__(self, hub, browser, name):
        self.name, self.file = name, hub.home(name) / LESSON
        self.context = browser.new_context(viewport={"width": 1366, "height": 768})
        self.context.set_default_timeout(3 * PATIENCE * 1000)
        self.page = self.context.new_page()
        self.page_errors = errors_of(self.page)
        self.page.goto(f"{hub.url}/hub/user-redirect/lab/tree/{LESSON}")
        self.page.locator("[name=username]").fill(name)
        self.page.locator("[name=password]").fill(hub.password)
        self.page.locator("#login_submit").click()

    def close(self):
        self.context.close()


@contextmanager
def classroom(hub, browser, names=NAMES):
    """All the students, each with a kernel. Their pages load side by side."""
    hub.start_servers(names)
    with ExitStack() as stack:
        students = []
        for name in names:
            students.append(Student(hub, browser, name))
            stack.callback(students[-1].close)
        for student in students:
            student._wait_for_kernel()
            # Not waited for, so that the kernels do their slow imports side by side as well.
            kernel = f"{PANEL}.sessionContext.session.kernel"
            request = {"code": "import chase.view", "silent": True}
            student.page.evaluate(f"request => void {kernel}.requestExecute(request)", request)
        yield students


def first_code_cell(student):
    return student.page.evaluate(
        f"{PANEL}.content.widgets.findIndex(cell => cell.model.type === 'code')"
    )
