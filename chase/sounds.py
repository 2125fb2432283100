"""Sounds as plain data. A tick only gives them out, and they are heard only if someone listens."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from chase.engine.copying import Unchanging
from chase.engine.media import is_file_name, read_sound
from chase.errors import MediaError

__all__ = ["Sound"]

VOICES = ("square", "triangle", "sine", "sawtooth", "noise")
EFFECTS = {  # a tune, its voice and its beat
    "blip": ("A4>E5", "triangle", 0.05),
    "coin": ("G5 D6 -", "square", 0.06),
    "jump": ("D4>D5", "square", 0.16),
    "laser": ("E6>E4", "sawtooth", 0.14),
    "hit": ("C6>C4", "noise", 0.12),
    "boom": ("C5>C2", "noise", 0.55),
    "power": ("D4>A4 F#4>D5 A4>F#5", "square", 0.09),
    "open": ("D3 A3 D4>A4", "sawtooth", 0.09),
    "hurt": ("A4>F4 F4>D4 D4>D3 -", "sawtooth", 0.17),
    "start": ("D4 A4 F#4 B4 A4 . D5 -", "square", 0.13),
    "win": ("D5 F#5 A5 . G5 B5 D6 - -", "square", 0.11),
    "lose": ("A3 - G3 F3 - E3 D3 - -", "triangle", 0.16),
}
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
LONGEST = 60  # seconds

_heard: ContextVar[list[Sound] | None] = ContextVar("heard", default=None)


class Note(NamedTuple):
    """It slides from one pitch to the other, in hertz. Its times are in seconds."""

    start: float
    length: float
    pitch: float
    end_pitch: float


@dataclass(frozen=True)
class Sound(Unchanging):
    """Made from an effect's name, a tune such as "C4 E4 G4", or a file's name.

    In a tune each word lasts one `beat`, in seconds: a note such as F#4, a slide such as C4>G4,
    a dash that holds the note before it, or a full stop for a rest.
    """

    source: str
    voice: str = ""
    beat: float = 0
    volume: float = 1
    data: bytes = field(default=b"", repr=False)  # a file's

    def __post_init__(self) -> None:
        if not isinstance(self.source, str | os.PathLike):
            raise MediaError(f'A sound is made from text, such as "coin", not {self.source!r:.40}.')
        source = os.fspath(self.source)
        _, voice, beat = EFFECTS.get(source, ("", "square", 0.15))
        vars(self).update(source=source, voice=self.voice or voice, beat=self.beat or beat)
        if self.voice not in VOICES:
            raise MediaError(f"The voice is {self.voice!r}; it must be one of {VOICES}.")
        if not (self.beat > 0 and 0 <= self.volume <= 1):
            raise MediaError("A sound needs a beat above 0 seconds, and a volume from 0 to 1.")
        if is_file_name(source):
            vars(self).update(data=self.data or read_sound(source))
        elif not 0 < sum(note.length for note in self.notes) <= LONGEST:
            raise MediaError(f"A tune needs a note, and lasts {LONGEST} seconds at most.")

    @property
    def notes(self) -> tuple[Note, ...]:
        tune = EFFECTS[self.source][0] if self.source in EFFECTS else self.source
        return () if self.data else _notes(tune, self.beat)

    def play(self) -> None:
        """Give the sound out. It is heard if the game is being played, and not just run."""
        heard = _heard.get()
        if heard is not None:
            heard.append(self)


@contextmanager
def listening() -> Iterator[list[Sound]]:
    """The list gets each sound that is given out meanwhile."""
    heard: list[Sound] = []
    token = _heard.set(heard)
    try:
        yield heard
    finally:
        _heard.reset(token)


@lru_cache(maxsize=256)
def _notes(tune: str, beat: float) -> tuple[Note, ...]:
    notes: list[Note] = []
    resting = True
    for place, word in enumerate(tune.split()):
        if word == "-" and not resting:
            notes[-1] = notes[-1]._replace(length=notes[-1].length + beat)
        elif word in ("-", "."):
            resting = True
        else:
            first, _, last = word.partition(">")
            notes.append(Note(place * beat, beat, _pitch(first), _pitch(last or first)))
            resting = False
    return tuple(notes)


def _pitch(note: str) -> float:
    """A4 is 440 hertz, and twelve semitones double that."""
    if not (match := re.fullmatch("([A-Ga-g])([#b]?)([0-8]?)", note)):
        advice = f"A note is like C4 or F#5, and the effects are {', '.join(EFFECTS)}."
        for near in get_close_matches(note.lower(), EFFECTS, 1):
            advice = f"Did you mean {near!r}?"
        raise MediaError(f"{note!r} is not a note or an effect. {advice}")
    letter, sign, octave = match.groups()
    semitones = 12 * (int(octave or 4) - 4) + SEMITONES[letter.upper()] - SEMITONES["A"]
    return round(440 * 2 ** ((semitones + (sign == "#") - (sign == "b")) / 12), 2)
