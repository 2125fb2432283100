"""The sample games, with real keys; and sound, by what reaches Web Audio."""

import wave

from PIL import Image

from chase import Sound
from chase.pictures import PALETTE

IMPORTS = """
from chase import *
from chase.extras import ExtraRule
from chase.view import play
from chase_lessons.l13_own_game.starts import burglar, duel, rocket
"""
# Each source that is started: its wave and its first pitch, or the length of its buffer.
EAVESDROP = """
window.heard = [];
const set = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (value, when) {
  this.first ??= value;
  return set.call(this, value, when);
};
for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
  const start = prototype.start;
  prototype.start = function (when) {
    heard.push(this.buffer ? ["buffer", this.buffer.duration] : [this.type, this.frequency.first]);
    return start.call(this, when);
  };
}
"""
CLICKER = """
class Clicker:
    size, title, score, over = (9, 3), "Clicker", 0, False
    arrow, beep = Picture("halves.png", size=2), Sound("beep.wav")

    def click(self, x, y):
        self.score, self.over = round(x), x > 6
        self.beep.play()

    def tick(self): ...

    def shapes(self):
        return [self.arrow.at(2, 1, Direction.LEFT), Picture("🟩").at(7, 1)]

view = play(Clicker())
view
"""


def listening(open_notebook, *cells):
    def prepare(page):
        page.add_init_script(EAVESDROP)

    return open_notebook([IMPORTS, *cells], prepare=prepare).run_all()


def heard(notebook):
    return notebook.page.evaluate("heard")


def press(notebook, name):
    notebook.view().get_by_role("button", name=name).click()


def test_the_rocket_flies_while_a_key_is_held_and_is_heard_only_live_and_unmuted(open_notebook):
    notebook = listening(open_notebook, "game = rocket.make_game()\nview = play(game)\nview")
    keyboard = notebook.page.keyboard
    notebook.wait(lambda: len(notebook.find(PALETTE["r"])), "the ship")
    notebook.canvas().click()
    notebook.wait("view.running")
    keyboard.down("ArrowLeft")
    notebook.wait("game.x < 7")
    keyboard.up("ArrowLeft")
    notebook.wait("not game.held")
    keyboard.press("Space")
    notebook.wait("any(given.action == 'release' for given in view.timeline.inputs[4:])")
    assert notebook.value("view.running")
    assert heard(notebook) == []

    press(notebook, "Sound is off")
    keyboard.press("Space")
    notebook.wait(lambda: ["sawtooth", Sound("laser").notes[0].pitch] in heard(notebook), "a laser")

    press(notebook, "Rewind")
    notebook.wait("view.rewinding")
    notebook.page.evaluate("heard.length = 0")
    notebook.value("0", first="view.seek(0); view.speed = 4")
    keyboard.press("Space")
    notebook.wait("view.tick == view.last_tick")
    assert heard(notebook) == []

    press(notebook, "Rewind")
    notebook.wait("not view.rewinding")
    notebook.value("0", first="view.controls.show_sound(False)")  # only the browser is to know
    notebook.reload()
    notebook.view().get_by_role("button", name="Sound is on").wait_for()
    assert notebook.errors() == notebook.page_errors == []


def test_the_maze_games_are_painted_and_two_can_play(open_notebook):
    notebook = listening(open_notebook, "view = play(burglar.make_game())\nview")
    press(notebook, "Sound is off")
    notebook.canvas().click()
    notebook.wait(lambda: len(notebook.find("#5a3550")) > 10_000, "the bricks")
    notebook.wait(lambda: ["sine", Sound("B5").notes[0].pitch] in heard(notebook), "a coin")

    notebook.run(1, "game = duel.make_game()\nview = play(game)\nview")
    notebook.canvas().click()
    notebook.wait("view.running")
    notebook.page.keyboard.press("s")
    notebook.page.keyboard.press("ArrowRight")
    notebook.wait("game.world.ghosts[0].cell == (8, 3) and game.world.player.cell.x > 8")
    notebook.page.keyboard.press("Space")
    notebook.wait("game.world.extras[0].rest")
    assert notebook.errors() == notebook.page_errors == []


def test_files_an_emoji_a_click_and_the_best_score(open_notebook, server):
    halves = Image.new("RGB", (2, 1), "#ff0000")
    halves.putpixel((1, 0), (0, 0, 255))
    halves.save(server.root / "halves.png")
    with wave.open(str(server.root / "beep.wav"), "wb") as file:
        file.setparams((1, 1, 8000, 0, "NONE", ""))
        file.writeframes(bytes([0, 255] * 1000))
    notebook = listening(open_notebook, CLICKER, "play(Sound('A4', 'triangle'))")
    notebook.wait(lambda: len(notebook.find("#ff0000")), "the picture")
    assert notebook.find("#0000ff")[:, 1].max() < notebook.find("#ff0000")[:, 1].min()

    press(notebook, "Sound is off")
    for x in (8, 7):
        press(notebook, "Play")
        notebook.wait("view.running")
        notebook.page.mouse.click(*notebook.point("view", x, 1))
        notebook.wait(f"not view.running and view.subject.score == {x} and view.best == 8")
    assert [(kind, round(seconds, 2)) for kind, seconds in heard(notebook)] == [
        ("buffer", 0.25)
    ] * 2

    notebook.page.get_by_role("button", name="▶ A4").click()
    notebook.wait(lambda: heard(notebook)[-1] == ["triangle", 440], "the tune")
    assert notebook.errors() == notebook.page_errors == []
