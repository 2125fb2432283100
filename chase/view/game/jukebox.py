"""A button that plays one sound, to try a tune without playing a game."""

import anywidget
import traitlets

from chase.sounds import Sound
from chase.view.game.console import Console
from chase.view.widgets.widget import SYNTH

BUTTON = """
export default {
  render({ model, el }) {
    const button = el.appendChild(document.createElement("button"));
    const say = (words) => (button.textContent = words);
    const synth = new Synth({ store: "chase-jukebox-muted", muted: false, onError: say });
    say(`▶ ${model.get("label")}`);
    button.onclick = () => (synth.hush(), synth.play([model.get("sound")]));
  },
};
"""


class Jukebox(anywidget.AnyWidget):
    _esm = SYNTH + BUTTON
    label = traitlets.Unicode().tag(sync=True)
    sound = traitlets.Dict().tag(sync=True)

    def __init__(self, sound: Sound) -> None:
        super().__init__(label=sound.source[:60], sound=Console().plain(sound))

    def __repr__(self) -> str:
        return "<A sound: run this cell to hear it>"
