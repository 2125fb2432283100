import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chase import Maze, MazeError
from chase.bundle import maze_names
from chase.view import edit_maze
from chase.view.instruments.draft import Draft
from chase.view.instruments.editor import BRUSHES

ROOM = """\
#######
#P....#
#.....#
#....o#
#######"""


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def stroke(editor, brush, *points):
    editor.on_key(brush)
    editor.on_mouse("down", *points[0])
    for point in points[1:]:
        editor.on_mouse("drag", *point)
    editor.on_mouse("up", *points[-1])


def test_a_quick_drag_leaves_no_gap_and_is_undone_as_one():
    editor = edit_maze(ROOM)
    stroke(editor, "~", (1, 2), (3, 2), (5, 2))
    stroke(editor, "_", (2, 1))
    assert editor.text.splitlines()[1:3] == ["#P ...#", "#~~~~~#"]
    editor.on_key("undo")
    editor.on_key("undo")
    assert editor.text == ROOM
    editor.on_key("redo")
    assert len(editor.maze.mud) == 5


def test_a_dragged_player_moves_and_leaves_no_track():
    editor = edit_maze(ROOM)
    stroke(editor, "P", (2, 2), (3, 0), (4, 2))
    assert editor.text == ROOM.replace("P", " ").replace("#.....#", "#...P.#")


def test_the_mirror_paints_both_sides_and_the_keyboard_paints_too():
    editor = edit_maze(ROOM)
    editor._mirror.value = True
    for key in ("_", "ArrowDown", "ArrowLeft", " "):
        editor.on_key(key)
    assert editor.maze.tunnels == (((0, 2), (6, 2)),)


def test_a_maze_that_cannot_be_played_says_why_and_is_not_played():
    editor = edit_maze(ROOM)
    stroke(editor, "#", (3, 1), (3, 3))
    editor.play()
    editor.redraw()
    assert "the dot at (4, 1) is out of" in editor._verdict.value and editor.game is None
    editor.on_key("undo")
    editor.play()
    assert editor.game.subject.maze == editor.maze


def test_typed_text_is_kept_as_typed_and_its_error_stays_text():
    editor = edit_maze(ROOM)
    editor._text.value = ROOM.replace("o#", "<b>#")
    assert "line 4, column 6" in editor._verdict.value and "<b>" not in editor._verdict.value
    assert editor.maze == Maze.parse(ROOM)
    editor._text.value = "; mine\n" + ROOM.replace("o", "b") + "\n\n"
    assert editor._text.value.endswith("\n\n") and "blinky" in editor.maze.ghost_starts
    stroke(editor, "o", (2, 2))
    assert editor.text.startswith("; mine\n#")


def test_resizing_keeps_the_border():
    editor = edit_maze(ROOM)
    editor._width.value, editor._height.value = 4, 6
    assert editor.text == "####\n#P.#\n#..#\n#..#\n#..#\n####"


def test_one_ghost_too_many_is_refused():
    editor = edit_maze(Maze(70, 3))
    stroke(editor, "G", (0, 1), (63, 1), (64, 1))
    assert len(editor.maze.ghost_starts) == 64 and "the limit is 64" in editor._news


def test_another_file_is_replaced_only_after_asking(tmp_path):
    file, editor = tmp_path / "my_maze.txt", edit_maze(ROOM)
    file.write_text("precious", encoding="utf-8")
    editor.save()
    assert "Replace it?" in editor._news and file.read_text(encoding="utf-8") == "precious"
    editor.save(replace=True)
    stroke(editor, "o", (2, 2))
    editor.save()  # its own file
    assert Maze.load(file) == editor.maze == edit_maze().maze
    file.write_text(ROOM.replace("o", ".") + "\n", encoding="utf-8")
    editor.save()
    assert "Replace it?" in editor._news and "o" not in file.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["", ".", "no/such/folder.txt", "x" * 300])
def test_a_name_that_cannot_be_saved_to_is_explained(name, tmp_path):
    editor = edit_maze(ROOM, name)
    editor.save()
    assert editor._news.startswith("Not saved") and not list(tmp_path.iterdir())


def test_running_the_cell_again_keeps_the_drawing():
    first = edit_maze(ROOM, "again.txt")
    stroke(first, "o", (2, 2))
    first.close()
    second = edit_maze(ROOM, "again.txt")
    assert (2, 2) in second.maze.pellets
    second.on_key("undo")
    assert second.text == ROOM


def test_running_the_cell_again_keeps_what_was_drawn_after_saving():
    first = edit_maze(path="later.txt")
    first.save()
    stroke(first, "~", (2, 1))
    first.close()
    assert edit_maze(path="later.txt").maze.mud == {(2, 1)}


def test_a_file_is_opened_as_it_was_written_and_unsaved_work_is_asked_about(tmp_path):
    (tmp_path / "b.txt").write_bytes(f"\ufeff; mine\n{ROOM}\n".replace("\n", "\r\n").encode())
    editor = edit_maze("pocket")
    stroke(editor, "~", (1, 1))
    editor._name.value = "b.txt"
    editor.load()
    assert "not saved" in editor._news and editor.maze.mud == {(1, 1)}
    editor._name.value = "classic"  # the yes is for the file that was asked about
    editor._yes.click()
    assert editor.text == editor._text.value == f"; mine\n{ROOM}" and editor._name.value == "b.txt"


def test_a_maze_that_was_opened_does_not_replace_the_one_saved_before(tmp_path):
    editor = edit_maze(ROOM)
    editor.save()
    editor._name.value = "rings"
    editor.load()
    assert editor.maze == Maze.load("rings") and editor._name.value == "my_rings.txt"
    editor._name.value = "my_maze.txt"
    editor.save()
    assert "Replace it?" in editor._news and Maze.load("my_maze.txt") == Maze.parse(ROOM)


@pytest.mark.parametrize(
    ("name", "why"),
    [("", "type the name"), ("no.txt", "no file"), (".", "cannot read"), ("big", "too large")],
)
def test_a_name_that_cannot_be_opened_is_explained(name, why, tmp_path):
    (tmp_path / "big").write_text("#" * 200_000, encoding="utf-8")
    editor = edit_maze(ROOM, name)
    editor.load()
    assert editor._news.startswith("Not opened") and why in editor._news and editor.text == ROOM


def test_saving_under_a_bundled_name_says_how_to_load_which():
    editor = edit_maze(ROOM, "rings.txt")
    editor.save()
    assert "Maze.load('rings.txt'), since Maze.load('rings') is the bundled" in editor._news
    editor._name.value = "rings"
    editor.load()
    assert "For your own file, open rings.txt." in editor._news


def test_unknown_symbols_get_advice_that_can_be_followed_in_the_editor(tmp_path):
    odd, advice = ROOM.replace("#", "X").replace("o", "*"), "'X' with # (wall), '*' with o (pellet)"
    (tmp_path / "odd.txt").write_text(odd, encoding="utf-8")
    editor = edit_maze(path="odd.txt")
    assert editor.text == odd and advice in editor.draft.problem
    with pytest.raises(MazeError) as caught:
        edit_maze(odd)
    assert advice in str(caught.value) and "legend" not in editor.draft.problem + str(caught.value)


def test_rows_that_are_half_typed_are_not_lost_to_a_stroke_or_a_new_size():
    editor = edit_maze(ROOM)
    editor._text.value = typed = ROOM + "\n#..~~.#\n#.."
    stroke(editor, "o", (2, 2))
    editor._width.value = 9
    assert editor.text == editor._text.value == typed and "mend the text first" in editor._news


@pytest.mark.parametrize(
    ("row", "said"), [("#.....###", "Line 3 is longer"), (";.....#", "Line 3 starts with ;")]
)
def test_what_is_typed_but_not_read_is_pointed_out(row, said):
    editor = edit_maze(ROOM)
    editor._text.value = ROOM.replace("#.....#", row)
    assert said in editor._verdict.value


@pytest.mark.parametrize("name", maze_names())
def test_painting_one_cell_changes_nothing_else(name):
    maze = Maze.load(name).with_diagonals()
    draft, dot = Draft(maze), min(maze.dots)
    draft.paint([dot], "o")
    assert draft.now.maze == maze.but(dots=maze.dots - {dot}, pellets=maze.pellets | {dot})


cells = st.tuples(st.integers(-1, 7), st.integers(-1, 5))
paints = st.tuples(st.just("paint"), st.lists(cells, max_size=5), st.sampled_from(list(BRUSHES)))
resizes = st.tuples(st.just("resize"), st.integers(1, 8), st.integers(1, 6))


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(st.lists(paints | resizes, max_size=10))
def test_the_text_is_always_the_maze_that_is_shown_and_undo_leads_back(changes):
    draft = Draft(Maze.parse(ROOM))
    for action, *arguments in changes:
        getattr(draft, action)(*arguments)
        draft.end_stroke()
        assert Maze.parse(draft.now.text) == draft.now.maze
    for _ in changes:
        draft.undo()
    assert draft.now.text == ROOM


def test_it_says_when_the_drawing_is_not_saved():
    editor = edit_maze(ROOM)

    def warns():
        editor.update_controls()
        return "Not saved yet" in editor._verdict.value

    assert not warns()
    stroke(editor, "~", (1, 2))
    assert warns()
    editor.save()
    assert not warns()


def test_an_unsaved_drawing_outlives_the_kernel_until_it_is_saved(tmp_path):
    first = edit_maze(ROOM, "lost.txt")
    stroke(first, "o", (2, 2))
    first.redraw()  # and it is never closed, as when its kernel dies
    assert edit_maze("pocket", "lost.txt").maze == Maze.load("pocket")
    second = edit_maze(ROOM, "lost.txt")
    assert second.text == first.text != ROOM and "was kept" in second._news
    second.save()
    assert [path.name for path in tmp_path.iterdir()] == ["lost.txt"]
    second.on_key("undo")
    assert second.text == ROOM


def test_a_name_with_no_ending_is_saved_and_found_again_as_a_text_file():
    editor = edit_maze(ROOM)
    editor._name.value = "bare"
    editor.save()
    assert "Maze.load('bare.txt')" in editor._news
    assert Maze.load("bare.txt") == edit_maze(path="bare").maze == Maze.parse(ROOM)
