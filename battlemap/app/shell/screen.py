"""The base of every screen, dialog and menu."""

from battlemap.app.shell.window import Window
from battlemap.app.ui.layer import WindowLayer


class Screen(WindowLayer):
    def __init__(self, window: Window) -> None:
        self.window = window

    def close(self) -> None:
        self.window.remove(self)
