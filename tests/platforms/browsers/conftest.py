import os
import subprocess

import pytest

from chase_classroom.editions.copying import write_new
from tests.platforms.start import CHASE, serving
from tests.servers import wait_until

# These need what browsers.sh installs, so they are no part of the usual tests.
collect_ignore_glob = [] if "CHASE_FIREFOX" in os.environ else ["test_*.py"]


@pytest.fixture(scope="session", params=["firefox", "webkit"])
def page(request, speaker):
    from tests.platforms.browsers import driving

    with getattr(driving, request.param)() as driver:
        yield driving.Page(driver)


@pytest.fixture(autouse=True)
def screenshot(page, tmp_path):
    """The last thing that each test saw is left in its temporary folder."""
    yield
    page.driver.switch_to.default_content()
    page.driver.save_screenshot(tmp_path / "last.png")


@pytest.fixture(scope="session")
def chase():
    """The command, of this Python or of the Windows one that windows.sh names."""
    windows = os.environ.get("CHASE_UNDER_WINE")
    return ["wine", windows] if windows else CHASE


@pytest.fixture(scope="session")
def lab(chase, tmp_path_factory):
    (home := tmp_path_factory.mktemp("lab") / "Zoë Łuk").mkdir()
    # Jupyter's question about its news would cover the end of the scrubber.
    news = "@jupyterlab/apputils-extension/notification.jupyterlab-settings"
    write_new(home / "JUPYTERLAB_SETTINGS_DIR" / news, '{"fetchNews": "false"}')
    with serving(home, "lab", chase=chase) as running:
        yield running


class Speaker:
    """A sound card whose output goes to a file."""

    def __init__(self, recording):
        self.recording, self.start = recording, 0

    def heard(self):
        """Whether anything but silence has been played since this was last asked."""
        played = self.recording.read_bytes()[self.start :]
        self.start += len(played)
        return any(played)


@pytest.fixture(scope="session")
def speaker(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sound")
    socket, recording = folder / "socket", folder / "recording"
    server = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no"]
    server += ["-L", "module-null-sink norewinds=1"]
    server += ["-L", f"module-native-protocol-unix socket={socket}"]
    with pytest.MonkeyPatch.context() as patch, recording.open("wb") as output:
        patch.setenv("PULSE_SERVER", f"unix:{socket}")
        patch.setenv("PULSE_COOKIE", str(folder / "cookie"))
        server[-1] += f" auth-cookie={folder / 'cookie'}"
        with subprocess.Popen(server) as card:
            try:
                wait_until(socket.exists, "PulseAudio")
                record = ["parec", "--device=null.monitor", "--latency-msec=50", "--rate=8000"]
                subprocess.Popen(record, stdout=output)  # it ends with the server
                yield Speaker(recording)
            finally:
                card.terminate()
