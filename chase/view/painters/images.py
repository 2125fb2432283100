"""A picture's pixels, by way of Pillow."""

import io
import warnings
from functools import cache, lru_cache
from pathlib import Path

from matplotlib import font_manager
from PIL import Image as Pillow
from PIL import ImageColor, ImageDraw, ImageFont, ImageOps

from chase.errors import MediaError
from chase.pictures import Image

EMOJI_FONTS = {  # of macOS, Windows and Linux, each with a size that it holds
    "Apple Color Emoji.ttc": 160,
    "seguiemj.ttf": 128,
    "NotoColorEmoji.ttf": 109,
}
NO_EMOJI = (
    "This machine has no emoji font, so an emoji in a still or a GIF is an outline or a box. "
    "On Linux, install Noto Color Emoji. A live game and a page are not affected."
)


@lru_cache(maxsize=128)
def pixels(image: Image) -> Pillow.Image:
    """At its own size, in RGBA."""
    if image.emoji:
        return _emoji(image.emoji)
    if image.png:
        try:
            return Pillow.open(io.BytesIO(image.png)).convert("RGBA")
        except (OSError, SyntaxError, ValueError) as error:
            raise MediaError(f"A PNG is damaged ({error}). Save it again.") from None
    colors = {letter: bytes(ImageColor.getcolor(it, "RGBA")) for letter, it in image.colors}
    data = b"".join(colors.get(letter, bytes(4)) for row in image.rows for letter in row)
    return Pillow.frombytes("RGBA", (image.width, image.height), data)


@lru_cache(maxsize=256)
def rendered(image: Image, width: int, height: int, angle: float, flip: bool) -> Pillow.Image:
    """As a stamp shows it. Pixel art stays sharp as it grows."""
    source = pixels(image)
    way = Pillow.Resampling.BOX if width >= source.width else Pillow.Resampling.LANCZOS
    result = source.resize((width, height), way)
    result = ImageOps.mirror(result) if flip else result
    return result.rotate(-angle, Pillow.Resampling.BILINEAR, expand=True)


def _emoji(text: str) -> Pillow.Image:
    font = _emoji_font()
    side = round(font.size / 0.85)
    result = Pillow.new("RGBA", (side, side))
    pen = ImageDraw.Draw(result)
    pen.text((side / 2, side / 2), text, "white", font, "mm", embedded_color=True)
    return result


@cache
def _emoji_font() -> ImageFont.FreeTypeFont:
    for path in map(Path, font_manager.findSystemFonts()):
        if path.name in EMOJI_FONTS:
            return ImageFont.truetype(path, EMOJI_FONTS[path.name])
    warnings.warn(NO_EMOJI, stacklevel=1)
    return ImageFont.truetype(font_manager.findfont("DejaVu Sans"), 128)
