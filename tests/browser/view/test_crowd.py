from chase.view.drawing.crowd_scene import COLORS
from chase.view.drawing.sprites import YELLOW

OPENING = """
from chase import Maze
from chase.crowd import Crowd
from chase.view import play

rooms = Maze.load("lessons/rooms")
"""


def test_keys_and_the_pad_steer_a_player_whom_the_walkers_follow(run_cells):
    nb = run_cells([OPENING + "crowd = Crowd(rooms)\nview = play(crowd)\nview"])
    nb.wait(lambda: len(nb.find(YELLOW)), "the player")
    player, walker = nb.find(YELLOW).mean(axis=0), nb.find(COLORS[2]).mean(axis=0)
    sources = nb.sources()

    nb.canvas().click()
    nb.page.keyboard.press("ArrowDown")
    nb.wait("crowd.player.cell == (12, 11)")
    nb.page.keyboard.type("dd")
    nb.wait("crowd.player.cell == (15, 11)")
    nb.view().get_by_title("Steer up").click()
    nb.wait("crowd.player.cell == (15, 1)")
    nb.wait("len(crowd.overlaps) == 45")

    nb.view().get_by_role("button", name="Options").click()
    nb.view().get_by_label("Rule").select_option(label="Reserve")
    nb.wait("crowd.reservations and crowd.ticks > 150")
    nb.view().get_by_role("button", name="Pause").click()
    nb.wait("not view.running")
    assert nb.value("crowd.overlap_ticks") == 0
    nb.wait(lambda: abs(nb.find(COLORS[2]).mean(axis=0) - walker).max() > 100, "a walker to move")
    nb.wait(lambda: abs(nb.find(YELLOW).mean(axis=0) - player).max() < 10, "a fresh start")

    for overlay in ("Rings", "Next steps", "Trails", "Reservations"):
        before = nb.pixels()
        nb.view().get_by_label(overlay).check()
        nb.wait(lambda before=before: (nb.pixels() != before).any(), overlay)
    assert nb.sources()[: len(sources)] == sources
    assert not nb.errors() + nb.page_errors


def test_an_error_in_a_students_slide_pauses_and_shows_their_line(run_cells):
    broken = "def slide(maze, position, step, radius):\n    return position[2]\n"
    nb = run_cells([OPENING + broken + "view = play(Crowd(rooms, slide=slide))\nview"])
    nb.canvas().click()
    assert "return position[2]" in nb.wait(nb.errors)[0]
    assert not nb.value("view.running")
