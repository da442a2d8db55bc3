"""The system's clipboard, as a source of army lists."""

import pygame

from battlemap.app.ui.controls import Action, Run


def list_paster(run: Run) -> Action:
    return Action("Paste an army list", "ctrl+v", run, takes_lines=True)


def clipboard_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):  # Not every display has a clipboard.
        return ""
