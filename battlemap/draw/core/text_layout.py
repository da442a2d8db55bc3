"""Text as it will be drawn: in which fonts, and how wide it runs. Sizes are ems, in inches."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from arabic_reshaper import ArabicReshaper
from bidi.algorithm import get_display  # The package's other `get_display` does not mirror brackets.
from shapely import Polygon

from battlemap.draw.core.fonts import FONT_FILES, borrowed_font, widths_in
from battlemap.draw.core.shapes import Area, Box, Colour, Group, Shape, Text, box_at
from battlemap.geometry.plane import Point, polar, shifted, turned

CAP_HEIGHT = 0.714
"""The height of a capital, as a share of the size."""
PILL_HEIGHT = 1.6
SHARE_BEFORE_ANCHOR = {"start": 0.0, "middle": 0.5, "end": 1.0}

_DESCENT = 0.22
_UNKNOWN = "\ufffd"
_LOOKALIKES = str.maketrans({"−": "–", "\t": " ", "\n": " ", "\r": " "})
_UNSEEN = re.compile("[\x00-\x1f\u200b-\u200f\u2028-\u202e\u2066-\u2069\ufe00-\ufe0f\uffff]")
_FROM_THE_RIGHT = re.compile("[\u0590-\u08ff\ufb1d-\ufefc]")
_PLAIN = re.compile("[ -~·″°×…’]+")
"""Our own fonts have all of these, and they need no shaping."""
# Vowel marks are kept, and few fonts have the one ligature that is a whole word.
_ARABIC = ArabicReshaper({"delete_harakat": False, "ARABIC LIGATURE ALLAH": False})


def _composed(text: str) -> str:
    return _UNSEEN.sub("", unicodedata.normalize("NFC", text).translate(_LOOKALIKES))


def _font_for(letter: str, bold: bool = False) -> Path | None:
    return FONT_FILES[bold] if letter in widths_in(FONT_FILES[bold]) else borrowed_font(letter)


def missing_letters(text: str) -> list[str]:
    """The letters that no font here can draw, each once, in the order that they come."""
    return [letter for letter in dict.fromkeys(_composed(text)) if not _font_for(letter)]


def drawable(text: str) -> str:
    """The text as it can be drawn, with a question mark in a diamond for each missing letter."""
    return "".join(letter if _font_for(letter) else _UNKNOWN for letter in _composed(text))


def left_to_right(text: str) -> str:
    """Hebrew and Arabic set out for the screen and PDF, which only place letters from left to right."""
    if not _FROM_THE_RIGHT.search(text):  # Wrapping measures thousands of lines, and this is slow.
        return text
    return str(get_display(_ARABIC.reshape(text), base_dir="L"))


@lru_cache(maxsize=4096)
def runs(text: str, bold: bool = False) -> tuple[tuple[Path, str], ...]:
    """The text from left to right, in stretches that each take one font."""
    if (text.isascii() and text.isprintable()) or _PLAIN.fullmatch(text):
        return ((FONT_FILES[bold], text),)
    letters = drawable(left_to_right(drawable(text)))
    stretches = groupby(letters, lambda letter: _font_for(letter, bold) or FONT_FILES[False])
    return tuple((font, "".join(stretch)) for font, stretch in stretches)


def text_width(text: str, size: float, bold: bool = False) -> float:
    return size * sum(sum(map(widths_in(font).__getitem__, run)) for font, run in runs(text, bold))


def wrap(text: str, size: float, width: float, bold: bool = False) -> list[str]:
    """Lines no wider than `width`. A line break is kept, and a word that is too long is cut."""
    lines: list[str] = []
    for paragraph in text.splitlines() or [""]:
        line = ""
        for word in filter(None, paragraph.split(" ")):
            longer = f"{line} {word}" if line else word
            if text_width(longer, size, bold) <= width:
                line = longer
                continue
            if line:
                lines.append(line)
            *whole, line = _cut(word, size, width, bold)
            lines += whole
        lines.append(line)
    return lines


def _cut(word: str, size: float, width: float, bold: bool) -> Iterator[str]:
    piece = ""
    for letter in word:
        if piece and text_width(piece + letter, size, bold) > width:
            yield piece
            piece = ""
        piece += letter
    yield piece


def shortened(text: str, size: float, width: float, bold: bool = False) -> str:
    """The text, or as much of it as fits before an ellipsis."""
    if text_width(text, size, bold) <= width + 1e-9:
        return text
    return next(_cut(text, size, width - text_width("…", size, bold), bold)).rstrip() + "…"


def few_lines(lines: list[str], most: int, size: float, width: float, bold: bool = False) -> list[str]:
    """No more than `most`: the last holds as much of the rest as fits."""
    last = min(len(lines), most) - 1
    return [*lines[:last], shortened(" ".join(lines[last:]), size, width, bold)]


def stacked(
    lines: Iterable[str], at: Point, leading: float, size: float, colour: Colour, bold: bool = False
) -> list[Text]:
    """One under another, with the first starting `at` that point."""
    x, y = at
    return [Text((x, y - row * leading), line, size, colour, bold, "start") for row, line in enumerate(lines)]


def size_to_fit(text: str, size: float, width: float, bold: bool = False) -> float:
    """`size`, or the smaller size at which the text is just `width` wide."""
    return min(size, width / max(text_width(text, 1, bold), 1e-9))


def pill_size(text: str, size: float) -> tuple[float, float]:
    return max(text_width(text, size, bold=True) + 0.9 * size, PILL_HEIGHT * size), PILL_HEIGHT * size


def pill(at: Point, text: str, size: float, fill: Colour, colour: Colour) -> list[Shape]:
    """Bold text on a plate with round ends, so that it reads over anything."""
    width, height = pill_size(text, size)
    reach = (width - height) / 2
    ring = tuple(
        polar((at[0] + way * reach, at[1]), angle - way * 90, height / 2)
        for way in (1, -1)
        for angle in range(0, 181, 15)
    )
    return [Area((ring,), fill), Text(at, text, size, colour, bold=True)]


def pill_boxes(shapes: Iterable[Shape]) -> list[Box]:
    """The room that each pill among them takes."""
    return [box_at(text.at, *pill_size(text.text, text.size)) for text in texts_in(shapes)]


def texts_in(shapes: Iterable[Shape]) -> Iterator[Text]:
    """Every line of text, out of its groups: placed and sized as the outermost picture has it."""
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape
        elif isinstance(shape, Group):
            (east, north), scale = shape.offset, shape.scale
            for text in texts_in(shape.shapes):
                at = east + text.at[0] * scale, north + text.at[1] * scale
                yield replace(text, at=at, size=text.size * scale)


def outline_of(text: Text) -> Polygon:
    """The room that a line of text takes up, from its descenders to the top of its capitals."""
    width, half = text_width(text.text, text.size, text.bold), text.size * CAP_HEIGHT / 2
    start = -width * SHARE_BEFORE_ANCHOR[text.anchor]
    low = -half - _DESCENT * text.size
    corners = ((start, low), (start + width, low), (start + width, half), (start, half))
    return Polygon([shifted(turned(corner, text.angle), text.at) for corner in corners])
