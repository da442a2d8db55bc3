"""Opens the system's window, at a size that suits the desktop, and says how large to draw in it."""

import math
import os

import pygame

from battlemap.app import theme
from battlemap.files.errors import BadInput


def open_display(wanted: tuple[int, int] | None = None) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    try:
        pygame.display.init()
        # With no display SDL quietly draws to nowhere, which is right only if that was asked for.
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("none was found")
    except pygame.error as error:
        raise BadInput(
            f"the window needs a display ({error}); `list`, `show`, `map` and the rest need none"
        ) from None
    width, height = pygame.display.get_desktop_sizes()[0]
    across, down = wanted or (max(1600, int(width * 0.85)), min(height - 80, max(960, int(height * 0.85))))
    size = max(theme.SMALLEST_WINDOW[0], min(width, across)), max(theme.SMALLEST_WINDOW[1], min(height, down))
    display = pygame.Window("battlemap", size, resizable=True, allow_high_dpi=True)
    display.minimum_size = theme.SMALLEST_WINDOW
    pygame.key.set_repeat(350, 40)
    return display


def largest_percent(display: pygame.Window) -> int:
    """The largest size of controls at which every screen still fits."""
    sides = zip(display.size, theme.SMALLEST_WINDOW, strict=True)
    return max(100, min(100 * side // least for side, least in sides))


def scale_for(display: pygame.Window, percent: int | None) -> float:
    """Pixels to a point. With no size chosen, it goes up by quarters as the window grows."""
    width, height = display.get_surface().size
    density = width / display.size[0]
    if percent:
        return density * min(percent, largest_percent(display)) / 100
    return max(density, math.floor(min(width / 1600, height / 900) * 4) / 4)
