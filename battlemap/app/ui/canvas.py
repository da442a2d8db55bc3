"""One frame's drawing, in points. Controls are drawn afresh from the state and leave hotspots behind."""

import io
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Protocol

import pygame
from pygame import FRect

from battlemap.app.ui import theme
from battlemap.app.ui.controls import Hotspot, Pointer
from battlemap.draw.backends.screen.text import pixel_width, write
from battlemap.draw.core.colours import channels
from battlemap.draw.core.shapes import Colour
from battlemap.files.formats.settings import Theme
from battlemap.geometry.plane import Point


@lru_cache(maxsize=512)
def _rounded(
    width: int, height: int, radius: float, fill: Colour | None, edge: Colour | None, line: float
) -> pygame.Surface:
    inset = line / 2 if edge else 0
    paint = f'fill="{fill[:7]}" fill-opacity="{channels(fill)[3] / 255}"' if fill else 'fill="none"'
    svg = (
        f'<svg width="{width}" height="{height}"><rect x="{inset}" y="{inset}" width="{width - 2 * inset}" '
        f'height="{height - 2 * inset}" rx="{radius}" {paint} '
        f'stroke="{edge or "none"}" stroke-width="{line}"/></svg>'
    )
    # In the window's own order of channels, it is blitted some thirty times as fast.
    return pygame.image.load(io.BytesIO(svg.encode()), "box.svg").convert(
        pygame.Surface((1, 1), pygame.SRCALPHA)
    )


@lru_cache(maxsize=8192)
def _width(text: str, pixels: int, bold: bool) -> int:
    return pixel_width(text, pixels, bold)


@lru_cache(maxsize=2048)
def _fitted(text: str, pixels: int, bold: bool, room: float) -> str:
    if _width(text, pixels, bold) <= room:
        return text
    lengths = range(1, min(len(text), 201))
    kept = bisect_right(lengths, room, key=lambda length: pixel_width(text[:length] + "…", pixels, bold))
    return text[:kept].rstrip() + "…"


@lru_cache(maxsize=1024)
def _wrapped(text: str, pixels: int, bold: bool, room: float) -> tuple[str, ...]:
    width = partial(pixel_width, pixels=pixels, bold=bold)
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            if line and width(f"{line} {word}") > room:
                lines.append(line)
                line = ""
            line = f"{line} {word}".lstrip()
            while len(line) > 1 and width(line) > room:  # A long file name has no space to break at.
                cut = next((n for n in range(2, len(line) + 1) if width(line[:n]) > room), 2) - 1
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


class Field(Protocol):
    """A control that can have the keyboard."""

    text: str
    composing: str
    typing_at: FRect

    def set(self, text: str) -> None: ...

    def type(self, typed: str) -> None: ...

    def key(self, key: str) -> bool: ...


class Canvas:
    def __init__(self) -> None:
        self.surface = pygame.Surface((1, 1))
        self.scale = 1.0
        self.palette = theme.PALETTES["dark"]
        self.pointer = Pointer()
        self.hotspots: list[Hotspot] = []
        self.fields: list[Field] = []
        self.focus: Field | None = None
        self.is_live = True
        """False while drawing what lies under a dialog."""
        self.is_stale = False
        """Set while drawing, by whatever needs another frame straight after this one."""
        self.is_kept = False
        """Whether this frame is painted over the last, which has not been wiped."""
        self._hotspots_before: list[Hotspot] = []
        self._painted: list[pygame.Rect] = []
        self._painted_before: list[pygame.Rect] = []

    def begin(self, surface: pygame.Surface, scale: float, look: Theme, is_kept: bool = False) -> None:
        self.surface, self.scale, self.palette = surface, scale, theme.PALETTES[look]
        self.fields, self.is_stale, self.is_kept = [], False, is_kept
        self._hotspots_before, self.hotspots = self.hotspots, []
        self._painted_before, self._painted = self._painted, []
        if not is_kept:
            surface.fill(self.colour(theme.BACKDROP))

    @property
    def lately_painted(self) -> list[pygame.Rect]:
        """Where its own methods have painted, in the last frame and so far in this."""
        return [*self._painted_before, *self._painted]

    def colour(self, colour: Colour) -> Colour:
        """That of a role in the present theme. Any other is as it was."""
        return self.palette.get(colour, colour)

    @property
    def rect(self) -> FRect:
        return FRect(0, 0, self.surface.width / self.scale, self.surface.height / self.scale)

    def pixels(self, rect: FRect) -> pygame.Rect:
        left, top = round(rect.x * self.scale), round(rect.y * self.scale)
        return pygame.Rect(
            left, top, round(rect.right * self.scale) - left, round(rect.bottom * self.scale) - top
        )

    def visible(self, rect: FRect) -> FRect:
        """The part of it inside the present clip."""
        return rect.clip(FRect([side / self.scale for side in self.surface.get_clip()]))

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        outer = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(outer))
        try:
            yield
        finally:
            self.surface.set_clip(outer)

    def listen(self, hotspot: Hotspot) -> None:
        hotspot.rect = self.visible(hotspot.rect)
        if self.is_live and hotspot.rect.width and hotspot.rect.height:
            self.hotspots.append(hotspot)

    def leave(self, *parts: FRect) -> None:
        """Those parts of a kept frame are not drawn again, and their controls still answer."""
        for part in parts:
            self.hotspots += [spot for spot in self._hotspots_before if part.collidepoint(spot.rect.center)]

    def is_hovered(self, rect: FRect) -> bool:
        return self.is_live and self.visible(rect).collidepoint(self.pointer.at)

    def fill(self, rect: FRect, colour: Colour) -> None:
        self._painted.append(self.surface.fill(self.colour(colour), self.pixels(rect)))

    def dim(self) -> None:
        self.surface.fill((105, 105, 105), special_flags=pygame.BLEND_RGB_MULT)

    def box(
        self, rect: FRect, fill: Colour | None, radius: float = 6, edge: Colour | None = None, line: float = 1
    ) -> None:
        at = self.pixels(rect)
        if at.width > 0 and at.height > 0 and at.colliderect(self.surface.get_clip()):
            radius = min(radius * self.scale, at.width / 2, at.height / 2)
            fill, edge = fill and self.colour(fill), edge and self.colour(edge)
            image = _rounded(at.width, at.height, radius, fill, edge, round(line * self.scale))
            self._painted.append(self.surface.blit(image, at))

    def image(self, image: pygame.Surface, centre: Point) -> None:
        at = image.get_rect(center=(centre[0] * self.scale, centre[1] * self.scale))
        self._painted.append(self.surface.blit(image, at))

    def text(
        self,
        text: str,
        at: Point,
        size: float = theme.BODY,
        colour: Colour = theme.TEXT,
        *,
        bold: bool = False,
        anchor: str = "start",
        room: float | None = None,
    ) -> float:
        """Writes one line, cut to fit `room`, and returns its width. `at` is halfway up the capitals."""
        pixels = round(size * self.scale)
        if room is not None:
            text = _fitted(text, pixels, bold, room * self.scale)
        clip, y = self.surface.get_clip(), at[1] * self.scale
        if clip.top - pixels < y < clip.bottom + pixels:
            x, colour = at[0] * self.scale, self.colour(colour)
            self._painted.append(write(self.surface, text, (x, y), pixels, colour, bold, anchor))
        return self.width_of(text, size, bold)

    def width_of(self, text: str, size: float = theme.BODY, bold: bool = False) -> float:
        return _width(text, round(size * self.scale), bold) / self.scale

    def wrap(self, text: str, room: float, size: float = theme.BODY, bold: bool = False) -> tuple[str, ...]:
        return _wrapped(text, round(size * self.scale), bold, room * self.scale)
