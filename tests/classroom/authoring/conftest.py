import pytest

from chase.course.checks import catalog


@pytest.fixture(autouse=True)
def nothing_loaded(monkeypatch, tmp_path):
    monkeypatch.setattr(catalog, "_loaded", {})
    monkeypatch.chdir(tmp_path)
