"""Opens the system's window, at a size that suits the desktop."""

import os

import pygame

from battlemap.app import theme
from battlemap.files.errors import BadInput


def open_display() -> pygame.Window:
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
    size = (
        max(theme.SMALLEST_WINDOW[0], min(width, max(1600, int(width * 0.85)))),
        max(theme.SMALLEST_WINDOW[1], min(height - 80, max(960, int(height * 0.85)))),
    )
    display = pygame.Window("battlemap", size, resizable=True, allow_high_dpi=True)
    display.minimum_size = theme.SMALLEST_WINDOW
    pygame.key.set_repeat(350, 40)
    return display
