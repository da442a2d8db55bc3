"""An imported map's picture, or a model's, at any zoom."""

import io
from base64 import b64decode
from functools import lru_cache
from itertools import product

import pygame
from PIL import Image, ImageDraw

from battlemap.draw.backends.screen.view_transform import Lens
from battlemap.draw.core.shapes import (
    Photo,
)
from battlemap.geometry.plane import turned

LARGEST_DOT = 200
"""A photo's own pixels that are wider than this on screen are painted as plain blocks."""


@lru_cache(maxsize=4)
def _decoded(jpeg: str) -> pygame.Surface:
    image = pygame.image.load(io.BytesIO(b64decode(jpeg)), "photo.jpg")
    colours = pygame.Surface(image.size, depth=32)  # One in greys has too few bits to be scaled smoothly.
    colours.blit(image)
    return colours


@lru_cache(maxsize=2)
def _stretched(jpeg: str, part: tuple[int, ...], size: tuple[int, int]) -> pygame.Surface:
    return pygame.transform.smoothscale(_decoded(jpeg).subsurface(part), size)


def paint_photo(surface: pygame.Surface, photo: Photo, lens: Lens) -> None:
    """Scales only the part that falls on the surface: zoomed in, the whole would not fit in memory."""
    west, south, east, north = photo.box
    (left, top), (right, bottom) = lens.pixel((west, north)), lens.pixel((east, south))
    source = _decoded(photo.jpeg).get_rect()
    across, down = (right - left) / source.width, (bottom - top) / source.height
    part = source.clip(
        -left / across - 1, -top / down - 1, surface.width / across + 3, surface.height / down + 3
    )
    x, y = round(left + part.x * across), round(top + part.y * down)
    size = round(left + part.right * across) - x, round(top + part.bottom * down) - y
    if max(across, down) > LARGEST_DOT:
        for column, row in product(range(part.left, part.right), range(part.top, part.bottom)):
            dot = pygame.Rect(left + column * across, top + row * down, across + 1, down + 1)
            surface.fill(_decoded(photo.jpeg).get_at((column, row)), dot.clip(surface.get_clip()))
    elif part and min(size) > 0:
        surface.blit(_stretched(photo.jpeg, tuple(part), size), (x, y))


def paint_cut_photo(surface: pygame.Surface, photo: Photo, lens: Lens, rect: pygame.Rect) -> None:
    """Turned, and cut to its outline. `rect` is as much of it as shows."""
    if not rect:
        return
    image = Image.open(io.BytesIO(b64decode(photo.jpeg))).convert("RGB")
    width, height = (photo.box[2] - photo.box[0]) * lens.scale, (photo.box[3] - photo.box[1]) * lens.scale
    if width < image.width:  # Turning it only samples it, so it is first made small smoothly.
        image = image.resize((max(1, round(width)), max(1, round(height))), Image.Resampling.LANCZOS)
    x, y = lens.pixel(photo.middle)
    (cos, sin), corner = turned((1, 0), photo.angle), turned((rect.x - x, rect.y - y), photo.angle)
    across, down = image.width / width, image.height / height
    matrix = (
        *(cos * across, -sin * across, corner[0] * across + image.width / 2),
        *(sin * down, cos * down, corner[1] * down + image.height / 2),
    )
    image = image.transform(rect.size, Image.Transform.AFFINE, matrix, Image.Resampling.BICUBIC)
    mask, inside = Image.new("L", rect.size), lens.moved((-rect.x - 0.5, -rect.y - 0.5))
    ImageDraw.Draw(mask).polygon([inside.pixel(point) for point in photo.outline], fill=255)
    image.putalpha(mask)
    surface.blit(pygame.image.frombytes(image.tobytes(), rect.size, "RGBA"), rect)
