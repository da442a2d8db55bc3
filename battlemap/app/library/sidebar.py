"""The three things that people come for, and the jobs that go with the chosen one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

import pygame
from pygame import FRect

from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Hotspot
from battlemap.app.ui.thumbnails import Pictures
from battlemap.app.ui.widgets import Column
from battlemap.files.folders import ASSETS

Purpose = Literal["maps", "play", "tables"]
WIDTH = 272
PURPOSES: dict[Purpose, tuple[str, str]] = {
    "maps": ("See a map", "Distances and briefing"),
    "play": ("Play", "Solo or with friends"),
    "tables": ("Make a table", "Terrain to print"),
}


class Job(NamedTuple):
    action: Action
    about: str


def _picture(purpose: Purpose, width: int, height: int) -> pygame.Surface:
    """Made by tools/pictures.py: painting terrain here would hold up the first frame."""
    return pygame.transform.smoothscale(
        pygame.image.load(ASSETS / "library" / f"{purpose}.png"), (width, height)
    )


class Sidebar:
    def __init__(self, choose: Callable[[Purpose], object]) -> None:
        self._choose, self._pictures = choose, Pictures()

    def draw(self, canvas: Canvas, chosen: Purpose, jobs: Sequence[Job]) -> None:
        rect = FRect(0, theme.TOP_BAR, WIDTH, canvas.rect.height - theme.TOP_BAR)
        canvas.fill(rect, theme.PANEL)
        self._pictures.begin()
        column = Column(canvas, rect.inflate(-24, -28))
        for purpose in PURPOSES:
            self._tab(canvas, column.take(80, 8), purpose, purpose == chosen)
        column.space(6)
        canvas.fill(column.take(1, 10), theme.RULE)
        for job in jobs:
            _job(canvas, column.take(50, 2), job)

    def _tab(self, canvas: Canvas, rect: FRect, purpose: Purpose, is_chosen: bool) -> None:
        title, about = PURPOSES[purpose]
        if is_chosen:
            canvas.box(rect, theme.CHOSEN, 8, theme.ACCENT, 2)
        else:
            canvas.box(rect, theme.CARD if canvas.is_hovered(rect) else theme.PANEL, 8, theme.RULE)
        frame = FRect(rect.x + 10, rect.y + 10, 60, 60)
        if image := self._pictures.painted(canvas, frame, purpose, partial(_picture, purpose)):
            canvas.image(image, frame.center)
        canvas.text(title, (frame.right + 14, rect.centery - 10), 18, bold=True)
        canvas.text(about, (frame.right + 14, rect.centery + 13), 13, theme.QUIET)
        canvas.listen(Hotspot(rect, title, click=partial(self._choose, purpose)))


def _job(canvas: Canvas, rect: FRect, job: Job) -> None:
    if canvas.is_hovered(rect):
        canvas.box(rect, theme.CONTROL)
    canvas.text(job.action.label, (rect.x + 10, rect.y + 16), colour=theme.LINK, bold=True)
    canvas.text(job.about, (rect.x + 10, rect.y + 35), theme.SMALL, theme.QUIET, room=rect.width - 14)
    canvas.listen(Hotspot(rect, job.action.label, job.action.shortcut, job.action.run))
