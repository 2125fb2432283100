"""Play a game by fixed keys and a fixed seed, and write down all that can be seen of it.

The notebook's game is played in its kernel. The page's is played by `main`, in a process with no
installed package in reach, so this module imports only what a page has, and the shelter.
"""

import _thread
import json
import os
import random
import string
import sys
import threading
import warnings
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from chase.course.publishing.shelter import Shelter
from chase.extras import ExtraRule
from chase.game import Game
from chase.guard.blame import describe
from chase.maze import Maze
from chase.replay.own import OwnGame
from chase.view.page.session import Session, load, playable
from chase.world import World

ROUNDS, TICKS_A_ROUND = 150, 12
KEYS = [*string.ascii_lowercase, *string.digits, "Enter"]
WAYS = ["up", "left", "down", "right"]
WORDS = ("title", "author", "instructions")
ENDLESS = "the game did not finish its trial. Does a loop never end?"

Facts = dict[str, str]  # by what a student would call each


class Trial:
    """`seen` holds the facts of each moment, by when it was."""

    def __init__(self) -> None:
        self.seen: list[tuple[str, Facts]] = []
        self.when = "at the start"
        self.hides_keys = False
        self._shapes: set[str] = set()
        self._layers: dict[int, tuple[list[Any], set[str]]] = {}

    def play(self, make_game: Callable[[], Any]) -> None:
        dice = random.getstate()
        random.seed(0)
        try:
            session = Session()
            session.begin(game := _copy_of(playable(make_game())))
            self.hides_keys = _hears_keys(game) and not session.controls.keys
            self.seen.append((self.when, plan_of(game) | self._look(session)))
            for _ in self._moves(session):
                self.seen.append((self.when, facts := self._look(session)))
                if facts["whether it is over"] == "True":
                    session.play()
            self.when = "when a second game was made"
            playable(make_game())
        finally:
            random.setstate(dice)

    def _moves(self, session: Session) -> Iterator[None]:
        """Random play, the start of each later level, and every key."""
        luck, controls, box = random.Random(0), session.controls, session.scene().box
        session.play()
        for count in range(1, ROUNDS + 1):
            self.when = f"after {count * TICKS_A_ROUND} ticks"
            session.key_down(luck.choice(WAYS))
            if controls.second:
                session.key_down(luck.choice("wasd"))
            for key in controls.keys:
                if luck.random() < 0.3:
                    session.key_down(key)
            if controls.clicks:
                session.click(luck.uniform(box.left, box.right), luck.uniform(box.top, box.bottom))
            session.tick(TICKS_A_ROUND)
            session.pause()  # which lets go of the keys
            yield
        for level, _ in enumerate(getattr(session.timeline.subject, "mazes", ())[1:], 2):
            self.when = f"on level {level}"
            session.timeline.subject.next_level()
            session.tick(200)
            yield
        for key in KEYS:
            self.when = f"after the key {key!r}"
            session.press(key)
            session.tick(2)
            yield

    def _look(self, session: Session) -> Facts:
        """Of the picture, only what has changed. Shapes that come from a set have no order."""
        session.picture()  # it raises if the page could not paint it
        report, before = session.report(), self._shapes
        for depth, layer in enumerate(map(list, session.scene().layers)):
            if depth not in self._layers or self._layers[depth][0] != layer:  # walls seldom change
                self._layers[depth] = layer, set(map(repr, layer))
        self._shapes = {shape for _, shapes in self._layers.values() for shape in shapes}
        status = [(name, session.read(name)) for name in ("score", "lives", "level")]
        status.append(
            ("state", getattr(getattr(session.head.subject, "state", None), "name", None))
        )
        return {
            **{f"the {name}": str(session.read(name) or "") for name in WORDS},
            "the status": " · ".join(f"{k.title()} {v}" for k, v in status if v is not None),
            "what is heard": "\n".join(map(json.dumps, session.console.take_sounds())),
            "whether it is over": str(report["over"]),
            "what is drawn": "\n".join(sorted(self._shapes - before)),
            "what is no longer drawn": "\n".join(sorted(before - self._shapes)),
        }


def _copy_of(game: Any) -> Any:
    """`make_game` may hand out an object that the notebook keeps."""
    return game.copy() if isinstance(game, World | Game) else OwnGame(game).copy().game


def _hears_keys(game: Any) -> bool:
    if not isinstance(game, World | Game):
        return hasattr(game, "press")
    hooks = {getattr(type(rule), "on_key", ExtraRule.on_key) for rule in game.rules.extras}
    return bool(hooks - {ExtraRule.on_key})


def plan_of(game: Any) -> Facts:
    """What one of our games is made from. Half a minute of play might not show all of it."""
    if not isinstance(game, World | Game):
        return {"the game's class": type(game).__name__}
    mazes = enumerate(getattr(game, "mazes", [game.maze]), 1)
    return {f"the maze of level {level}": str(maze) for level, maze in mazes} | {
        f"the rule {name}": _plain(value) or getattr(value, "__name__", type(value).__name__)
        for name, value in vars(game.rules).items()
    }


def constants(variables: Mapping[str, Any]) -> Facts:
    """The variables that hold numbers, text or mazes."""
    return {name: text for name, value in variables.items() if (text := _plain(value))}


def _plain(value: Any) -> str:
    if isinstance(value, list | tuple) and all(isinstance(each, Maze) for each in value):
        return "\n".join(map(str, value))
    if isinstance(value, Maze):
        return str(value)
    return repr(value) if type(value) in (bool, int, float, str) else ""


def main(scratch: str, file: str, folder: str, seconds: str) -> None:
    """Try the game in a file. SCRATCH gets the report, and is the one place that can change."""
    sys.dont_write_bytecode = True
    trial, shelter = Trial(), Shelter(scratch)
    found: dict[str, Any] = {"error": "", "constants": {}, "mazes": {}}
    _note_mazes(found["mazes"])
    alarm = threading.Timer(float(seconds), _thread.interrupt_main)
    alarm.start()
    with shelter.standing(), warnings.catch_warnings(record=True) as remarks:
        # Python 3.11 lets `randint(0, 5.0)` by with this warning. The page's Python does not.
        warnings.filterwarnings("error", "non-integer arguments to randrange")
        try:
            make_game = load(file, folder)
            found["constants"] = constants(getattr(make_game, "__globals__", {}))
            trial.play(make_game)
        except KeyboardInterrupt as stop:
            stop.args = (ENDLESS,)
            found["error"] = describe(stop)
        except (Exception, SystemExit) as error:
            found["error"] = f"the game failed its trial {trial.when}: {describe(error)}"
    alarm.cancel()
    modules = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    found |= {
        "seen": trial.seen,
        "hides keys": trial.hides_keys,
        "read": [*shelter.read, *modules],
        "written": [*shelter.written],
        "warnings": [
            (each.filename, each.lineno, str(each.message))
            for each in remarks
            if each.category is UserWarning
        ],
    }
    with open(os.path.join(scratch, "report.json"), "w", encoding="utf-8") as out:
        json.dump(found, out)


def _note_mazes(mazes: dict[str, bool]) -> None:
    """Note the words of each text that the game reads as a maze, and whether it is one."""
    parse = Maze.parse

    def noting(text: str, *more: Any, **options: Any) -> Maze:
        mazes.setdefault(words_of(str(text)), False)
        maze = parse(text, *more, **options)
        mazes[words_of(text)] = True
        return maze

    Maze.parse = staticmethod(noting)  # type: ignore[method-assign]


def words_of(text: str) -> str:
    return " ".join(text.lstrip("\ufeff").split())
