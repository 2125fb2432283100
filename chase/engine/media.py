"""Reading a picture's or a sound's file. A page has no Pillow, so this needs none."""

import os
import re
import struct
import zlib
from difflib import get_close_matches
from pathlib import Path

from chase.errors import MediaError

MOST_BYTES = 300_000
MOST_PIXELS = 1024  # along a side
SOUND_STARTS = {".wav": rb"RIFF....WAVE", ".mp3": rb"ID3|\xff[\xe0-\xff]", ".ogg": rb"OggS"}
SUFFIXES = (".png", *SOUND_STARTS)
PNG_START = b"\x89PNG\r\n\x1a\n"


def is_file_name(text: str) -> bool:
    return bool(re.fullmatch(r".*\S\.[A-Za-z][A-Za-z\d]{2,3}", text))


def read_png(name: str) -> tuple[bytes, int, int]:
    """The file, its width and its height."""
    data = _read(name, [".png"])
    if not data.startswith(PNG_START):
        raise MediaError(f"{name} is not a PNG, whatever its name says. Export it as one.")
    at, kinds = len(PNG_START), []
    while b"IEND" not in kinds:  # each chunk is a length, a kind, its data and a checksum
        end = at + 8 + int.from_bytes(data[at : at + 4])
        if data[end : end + 4] != zlib.crc32(data[at + 4 : end]).to_bytes(4):
            raise _damaged(name)
        kinds.append(data[at + 4 : at + 8])
        at = end + 4
    if kinds[0] != b"IHDR" or b"IDAT" not in kinds:
        raise _damaged(name)
    width, height = struct.unpack(">II", data[16:24])
    if not 0 < min(width, height) <= max(width, height) <= MOST_PIXELS:
        limit = f"the limit is {MOST_PIXELS} each way, and 64 is plenty for a sprite"
        raise MediaError(f"{name} is {width} by {height} pixels; {limit}.")
    return data, width, height


def read_sound(name: str) -> bytes:
    data, suffix = _read(name, list(SOUND_STARTS)), Path(name).suffix.lower()
    if not re.match(SOUND_STARTS[suffix], data, re.DOTALL):
        raise MediaError(
            f"{name} is not a {suffix} sound, whatever its name says. Export it again."
        )
    if suffix == ".wav" and len(data) < int.from_bytes(data[4:8], "little") < 2**31 - 2**16:
        raise _damaged(name)  # a recorder that does not know the length gives a larger number
    return data


def _read(name: str, suffixes: list[str]) -> bytes:
    path = Path(name)
    if path.suffix.lower() not in suffixes:
        raise MediaError(f"{name} cannot be used: export it as {' or '.join(suffixes)}.")
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        there = os.listdir(path.parent) if path.parent.is_dir() else []
        advice = "Put it in the folder of your notebook or your game."
        for near in get_close_matches(path.name, there, 1, cutoff=0.7):
            advice = f"Did you mean {near}?"
        raise MediaError(f"There is no file {name}. {advice}") from None
    except OSError as error:
        raise MediaError(f"{name} cannot be read: {error.strerror}.") from None
    if len(data) > MOST_BYTES:
        raise MediaError(f"{name} is larger than the limit of {MOST_BYTES // 1000} kB.")
    return data


def _damaged(name: str) -> MediaError:
    return MediaError(f"{name} is damaged, or cut short. Save or download it again.")
