"""The system's clipboard, as a source of army lists."""

import pygame

PASTE_LIST = "Paste an army list"
"""A screen that has an action of this name gets pasted lines even while a one-line field has the keyboard."""


def clipboard_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):  # Not every display has a clipboard.
        return ""
