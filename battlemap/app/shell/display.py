"""Opens the system's window, at a size that suits the desktop, and says how large to draw in it."""

import math
import os
import sys

import pygame

from battlemap.app.ui import theme
from battlemap.files.errors import BadInput

_TITLE_AND_TASK_BARS = 80


def open_display(wanted: tuple[int, int] | None = None) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # Points and pixels then differ, as on a Mac.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # Or Windows hides an input method's candidates.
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
    display = pygame.Window("battlemap", resizable=True, allow_high_dpi=True, hidden=True)
    _fit_to_desktop(display, wanted)
    display.show()
    pygame.key.set_repeat(350, 40)
    return display


def _fit_to_desktop(display: pygame.Window, wanted: tuple[int, int] | None) -> None:
    """A scaled desktop may have fewer points than the smallest window, which then needs only the pixels."""
    desktop = pygame.Vector2(pygame.display.get_desktop_sizes()[0]) / _system_units(display)
    room = int(desktop.x), int(desktop.y) - _TITLE_AND_TASK_BARS
    wanted = wanted or (max(1600, int(desktop.x * 0.85)), max(960, int(desktop.y * 0.85)))
    across, down = (
        max(math.ceil(least / _density(display)), min(least, side))
        for least, side in zip(theme.SMALLEST_WINDOW, room, strict=True)
    )
    display.size = max(across, min(wanted[0], room[0])), max(down, min(wanted[1], room[1]))
    display.minimum_size = across, down
    display.position = pygame.WINDOWPOS_CENTERED


def _density(display: pygame.Window) -> float:
    """Pixels to one of the system's points, in which SDL gives the window's size and the mouse's place."""
    return display.get_surface().width / display.size[0]


def _system_units(display: pygame.Window) -> float:
    """To a point. On Windows, SDL leaves the desktop's size and the place of typing in pixels."""
    return _density(display) if sys.platform == "win32" else 1


def largest_percent(display: pygame.Window) -> int:
    """The largest size of controls at which every screen still fits."""
    sides = zip(display.size, theme.SMALLEST_WINDOW, strict=True)
    return max(int(100 / _density(display)), min(100 * side // least for side, least in sides))


def scale_for(display: pygame.Window, percent: int | None) -> float:
    """Pixels to a point. With no size chosen it is the system's, or more by quarters in a large window."""
    width, height = display.get_surface().size
    scale = _density(display) * min(percent or 100, largest_percent(display)) / 100
    return scale if percent else max(scale, math.floor(min(width / 1600, height / 900) * 4) / 4)


def place_input_method(display: pygame.Window, pixels: pygame.Rect) -> None:
    """Says where the typing is, so that the system lists its candidates beside it."""
    ratio = _system_units(display) / _density(display)
    pygame.key.set_text_input_rect([round(side * ratio) for side in pixels])
