import pytest

from tests.browser.harness import Notebook

# A game pauses itself when its page has been silent for three seconds, as a busy machine's can be.
WAIT_FOR_THE_PAGE = "from chase.view.widgets import loop; loop.PATIENCE = float('inf')"


@pytest.fixture
def open_notebook(open_notebook):
    """A page and a kernel of its own, for a test that reloads, resizes or restarts them."""

    def open_one(source, **options):
        notebook = open_notebook(source, **options)
        notebook.value("0", first=WAIT_FOR_THE_PAGE)
        return notebook

    return open_one


@pytest.fixture(scope="module")
def shared_notebook(server, browser):
    notebook = Notebook(server, browser, [""])
    yield notebook
    notebook.close()


@pytest.fixture
def run_cells(shared_notebook):
    """`run_cells(cells)` runs them in the page and the kernel that a module's tests share."""

    def run(cells):
        shared_notebook.start_afresh(cells)
        shared_notebook.value("0", first=WAIT_FOR_THE_PAGE)
        return shared_notebook.run_all()

    return run
