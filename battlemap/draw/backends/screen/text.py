"""Lines of text on a surface, in whichever fonts have their letters."""

from functools import lru_cache
from pathlib import Path

import pygame

from battlemap.draw.backends.screen.view_transform import Lens
from battlemap.draw.core.colours import channels
from battlemap.draw.core.fonts import FONT_FILES
from battlemap.draw.core.shapes import (
    Colour,
    Text,
)
from battlemap.draw.core.text_layout import CAP_HEIGHT, SHARE_BEFORE_ANCHOR, runs
from battlemap.geometry.plane import Point, turned


@lru_cache(maxsize=256)
def _font(file: Path, pixels: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(file, max(pixels, 1))


@lru_cache(maxsize=2048)
def pixel_width(text: str, pixels: int, bold: bool = False) -> int:
    return sum(_font(file, pixels).size(letters)[0] for file, letters in runs(text, bold))


@lru_cache(maxsize=2048)
def lettered(text: str, pixels: int, colour: Colour, bold: bool = False) -> pygame.Surface:
    *rgb, opacity = channels(colour)
    own = _font(FONT_FILES[bold], pixels)
    stretches = [(_font(file, pixels), letters) for file, letters in runs(text, bold)]
    if stretches == [(own, text)] and text.isascii():
        image = own.render(text, True, rgb)
    else:
        image = pygame.Surface((pixel_width(text, pixels, bold), own.get_linesize()), pygame.SRCALPHA)
        left = 0
        for font, letters in stretches:
            if width := font.size(letters)[0]:  # pygame refuses to render a lone accent.
                image.blit(font.render(letters, True, rgb), (left, own.get_ascent() - font.get_ascent()))
                left += width
    image.set_alpha(opacity)
    return image


@lru_cache(maxsize=256)
def _waist(pixels: int, bold: bool) -> float:
    return _font(FONT_FILES[bold], pixels).get_ascent() - CAP_HEIGHT * pixels / 2


def write(
    surface: pygame.Surface,
    text: str,
    at: Point,
    pixels: int,
    colour: Colour,
    bold: bool,
    anchor: str,
    angle: float = 0,
) -> pygame.Rect:
    """One line of text, with `at` halfway up its capitals. Returns where it went."""
    if not text.strip() or pixels < 3:
        return pygame.Rect()
    image = lettered(text, pixels, colour, bold)
    width, height = image.get_size()
    waist = _waist(pixels, bold)
    east, south = width * (0.5 - SHARE_BEFORE_ANCHOR[anchor]), height / 2 - waist
    if angle:
        east, south = turned((east, south), -angle)
        image = pygame.transform.rotozoom(image, angle, 1)
    left, top = at[0] + east - image.width / 2, at[1] + south - image.height / 2
    return surface.blit(image, (round(left), round(top)))


def paint_text(surface: pygame.Surface, text: Text, lens: Lens) -> None:
    pixels, at = round(text.size * lens.scale), lens.pixel(text.at)
    reach = 2 * pixels * len(text.text)
    if surface.get_clip().inflate(reach, reach).collidepoint(at):
        write(surface, text.text, at, pixels, text.colour, text.bold, text.anchor, text.angle)
