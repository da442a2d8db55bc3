"""What the mouse and the keyboard can do: pointer events, sensitive areas, and actions with their keys."""

import string
import sys
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import pygame

from battlemap.geometry.plane import Point

Run = Callable[[], object]


@dataclass(frozen=True)
class Pointer:
    """The mouse at one moment, in points from the window's top left."""

    at: Point = (-1.0, -1.0)
    button: int = 0
    shift: bool = False
    ctrl: bool = False
    clicks: int = 1
    wheel: Point = (0.0, 0.0)


@dataclass
class Hotspot:
    """An area that answers the mouse. Drawing a frame lists them afresh, the topmost last."""

    rect: pygame.FRect
    label: str = ""
    tip: str = ""
    click: Run | None = None
    press: Callable[[Pointer], object] | None = None
    move: Callable[[Pointer], object] | None = None
    release: Callable[[Pointer], object] | None = None
    wheel: Callable[[Pointer], object] | None = None


@dataclass(frozen=True)
class Action:
    """Something a key does. Menus and the help overlay are made from the same list."""

    label: str
    keys: str
    """One or more of the names that `key_name` gives, with spaces between."""
    run: Run
    takes_lines: bool = False
    """Whether it gets a paste of several lines even while a one-line field has the keyboard."""

    @property
    def shortcut(self) -> str:
        """The first key, as a keyboard shows it."""
        first = self.keys.partition(" ")[0]
        return "+".join(_KEYCAPS.get(part, part.capitalize()) for part in first.split("+"))


_KEYCAPS = {"escape": "Esc", "return": "Enter", "plus": "+", "pageup": "PgUp", "pagedown": "PgDn"}
_SAME_KEY = {"enter": "return", "+": "plus", "[+]": "plus", "[-]": "-"}
_US_KEYS = dict(enumerate(string.ascii_lowercase, pygame.KSCAN_A)) | {
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
}
_IN_PLACE_OF_A_LETTER = {("q", ";"), ("q", "/"), ("w", "'")}
"""Greek and Hebrew keyboards have punctuation on these keys."""


def has_ctrl(mod: int) -> bool:
    """Command on a Mac does what Ctrl does elsewhere."""
    return bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))


def bare_key_name(event: pygame.event.Event) -> str:
    """A Latin keyboard's keys go by what they type, and any other's by their place on a US keyboard."""
    name, place = pygame.key.name(event.key), _US_KEYS.get(getattr(event, "scancode", 0), "")
    is_foreign = (
        not name and event.key <= sys.maxunicode and "LATIN" not in unicodedata.name(chr(event.key), "")
    )
    return place if is_foreign or (place, name) in _IN_PLACE_OF_A_LETTER else name


def key_name(event: pygame.event.Event) -> str:
    """Such as `m`, `?`, `shift+left` or `ctrl+shift+z`."""
    name, typed = bare_key_name(event), getattr(event, "unicode", "")
    if typed and typed in "?+-=[]/" and not has_ctrl(event.mod):
        return _SAME_KEY.get(typed, str(typed))  # By what it types, wherever the layout puts it.
    ctrl = "ctrl+" if has_ctrl(event.mod) else ""
    shift = "shift+" if event.mod & pygame.KMOD_SHIFT else ""
    return ctrl + shift + _SAME_KEY.get(name, name).replace(" ", "")


def is_for_mac_menu(event: pygame.event.Event) -> bool:
    """SDL's own menu quits, closes, hides, minimises or fills the screen, and yet passes the key on."""
    if sys.platform == "darwin" and event.mod & pygame.KMOD_GUI:
        taken = ["ctrl+f"] if event.mod & pygame.KMOD_CTRL else ["ctrl+q", "ctrl+w", "ctrl+h", "ctrl+m"]
        return key_name(event) in taken
    return False


def perform(actions: Iterable[Action], key: str) -> bool:
    """Runs the first action that has this key, and says whether there was one."""
    for action in actions:
        if key in action.keys.split():
            action.run()
            return True
    return False
