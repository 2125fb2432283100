"""How the tests are shared among the cores, and which of them are the quick set."""

import gc
import os
from pathlib import Path
from tempfile import TemporaryDirectory
from zlib import crc32

import matplotlib
import nbval.plugin
import pytest
from nbval.kernel import RunningKernel
from nbval.plugin import IPyNbCell

from chase_classroom.editions.spoilers import outputs_of

BROWSER_TESTS = Path(__file__).parent / "tests" / "browser"
SHARE_NOTHING = {
    "test_exercises.py",
    "test_in_the_lesson.py",
    "test_lessons.py",
    "test_released.py",
    "test_sittings.py",
}


class KernelApart(RunningKernel):
    """Lessons write files beside themselves, so nbval runs each in a folder of its own."""

    def __init__(self, name, cwd, **options):
        self.folder = TemporaryDirectory(ignore_cleanup_errors=True)
        super().__init__(name, cwd=self.folder.name, **options)

    def stop(self):
        super().stop()
        self.folder.cleanup()


nbval.plugin.RunningKernel = KernelApart
matplotlib.use("agg")  # or on a desktop each plot opens a window


def pytest_addoption(parser):
    parser.addoption("--sweeps", action="store_true", help="run the tests marked `sweep` too")


@pytest.hookimpl(tryfirst=True)  # before xdist reads the groups, and `-m` the marks
def pytest_collection_modifyitems(config, items):
    if not config.getoption("sweeps"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("sweep")])
        items[:] = [item for item in items if not item.get_closest_marker("sweep")]
    browsers = max(1, int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1)) // 2)
    for item in items:
        in_browser = item.path.is_relative_to(BROWSER_TESTS)
        if in_browser or isinstance(item, IPyNbCell):
            item.add_marker(pytest.mark.slow)
        if in_browser:
            # A browser needs two cores. The slides take half of the time, so they are shared out.
            job = item.name if item.path.name == "test_slides.py" else item.path.name
            item.add_marker(pytest.mark.xdist_group(f"browser{crc32(job.encode()) % browsers}"))
        elif item.path.name not in SHARE_NOTHING:  # fixtures are shared, or a notebook's kernel
            item.add_marker(pytest.mark.xdist_group(f"{item.path.parent.name}.{item.path.stem}"))
        if isinstance(item, IPyNbCell) and "put_away" in item.cell.metadata:
            item.cell.outputs, item.cell.execution_count = outputs_of(item.cell), 0


def pytest_collection_finish():
    gc.freeze()  # or each full garbage collection goes through every library and every test
