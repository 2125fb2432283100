"""Pictures and sounds, as a student makes them."""

import io
import wave

import pytest
from PIL import Image

from chase import CLASSIC, Direction, Picture, Sound
from chase.errors import ChaseError, MediaError
from chase.sounds import EFFECTS, listening


def a_png(size=(4, 2)):
    data = io.BytesIO()
    Image.new("RGB", size, "red").save(data, "png")
    return data.getvalue()


def a_wav():
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 1, 8000, 0, "NONE", ""))
        file.writeframes(bytes(800))
    return data.getvalue()


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_tune_has_notes_holds_rests_and_slides():
    notes = Sound("A4 - . - Bb4>a5 C#", beat=0.5).notes
    assert notes == ((0, 1, 440, 440), (2, 0.5, 466.16, 880), (2.5, 0.5, 277.18, 277.18))


def test_every_effect_is_another_sound():
    assert len({Sound(name).notes for name in EFFECTS}) == len(EFFECTS)


def test_a_sound_goes_only_to_whoever_is_listening_now():
    coin, boom = Sound("coin"), Sound("boom")
    coin.play()
    with listening() as outer:
        with listening() as inner:
            boom.play()
        coin.play()
    assert (outer, inner) == ([coin], [boom])


def test_pixel_art_is_the_same_however_it_was_typed():
    assert Picture("\r\n    .r  \r\n\r\n    rrb\r\n  ") == Picture(".r.\nrrb")


@pytest.mark.parametrize(
    ("facing", "heading", "angle", "flip"),
    [
        ("flip", Direction.LEFT, 0, True),
        ("flip", Direction.UP, 0, False),
        ("turn", Direction.DOWN, 90, False),
        ("turn", Direction.LEFT, 0, True),
        ("turn", (-1, -1), 45, True),
        ("still", Direction.LEFT, 0, False),
    ],
)
def test_a_picture_faces_its_heading(facing, heading, angle, flip):
    stamp = Picture("rrbb\nrrbb", facing=facing, size=2).at(3, 4, heading)
    assert (stamp.angle, stamp.flip, stamp.width, stamp.height) == (angle, flip, 2, 1)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Sound("coinn"), "Did you mean 'coin'"),
        (lambda: Sound("C4 H4"), "'H4' is not a note"),
        (lambda: Sound(". ."), "needs a note"),
        (lambda: Sound("C4", voice="piano"), "must be one of"),
        (lambda: Picture("rq\nrr"), "'q' has no colour"),
        (lambda: Picture("x\nx", colors={"x": "teel"}), "Did you mean 'teal'"),
        (lambda: Picture("cat"), "cat.png"),
        (lambda: Picture("kätzchen"), "cat.png"),
        (lambda: Picture("r\nr", "b\nb"), "one list"),
        (lambda: CLASSIC.but(art={"player": "cat.jpg"}), r"export it as \.png"),
        (lambda: CLASSIC.but(sounds={"dot": "meow.wav"}), "no file meow.wav"),
        (lambda: CLASSIC.but(uses_keys=["spcae"]), "did you mean 'space'"),
    ],
)
def test_a_slip_is_named_where_it_is_made(make, words):
    with pytest.raises(ChaseError, match=words):
        make()


FILES = {
    "cut short": ("cat.png", a_png()[:-20], "damaged"),
    "spoilt": ("cat.png", a_png().replace(b"IDAT", b"IDAX"), "damaged"),
    "renamed": ("cat.png", b"\xff\xd8\xff a photograph", "not a PNG"),
    "empty": ("cat.png", b"", "not a PNG"),
    "too wide": ("cat.png", a_png((1025, 1)), "1025 by 1 pixels"),
    "too heavy": ("meow.wav", a_wav() + bytes(300_000), "limit of 300 kB"),
    "half a sound": ("meow.wav", a_wav()[:400], "damaged"),
    "no sound": ("meow.mp3", b"<html>", "not a .mp3"),
}


@pytest.mark.parametrize(("name", "data", "words"), FILES.values(), ids=FILES)
def test_a_bad_file_is_refused_by_name(tmp_path, name, data, words):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(MediaError, match=f"{name}.*{words}"):
        (Picture if name.endswith(".png") else Sound)(name)


def test_a_missing_file_is_told_its_nearest_neighbour(tmp_path):
    (tmp_path / "cat.png").write_bytes(a_png())
    assert Picture(tmp_path / "cat.png").at(0, 0).height == 0.5
    with pytest.raises(MediaError, match=r"Did you mean cat\.png"):
        Picture("cta.png")
