"""A path that works on Windows alone must not get into a page."""

import pytest

from chase import Maze
from chase.course.publishing import PublishError, packing, publish
from chase.course.publishing.imports import own_modules

GAME = r"""from chase import *
def make_game():
    return Game(Maze.load("mazes\\mine.txt"))
"""


def test_a_path_with_a_backslash_is_refused_since_the_page_could_not_read_it(tmp_path):
    (tmp_path / "mazes").mkdir()
    (tmp_path / "mazes" / "mine.txt").write_text(str(Maze.load("pocket")), encoding="utf-8")
    (game := tmp_path / "g.py").write_text(GAME, encoding="utf-8")
    with pytest.raises(PublishError, match='line 3: .* Write "mazes/mine.txt"'):
        publish(game, tmp_path / "page.html")
    game.write_text(r'ART, DIGITS = "\\o/ .\\.", r"\d+"', encoding="utf-8")
    packing.check_slashes(packing.Source(game, tmp_path), own_modules(game, tmp_path))
