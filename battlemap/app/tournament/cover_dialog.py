"""What the organiser has to say: the event's name, logo and text, and the times of its rounds."""

import base64
import io
from collections.abc import Mapping
from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import FRect

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.file_chooser import FileDialog
from battlemap.app.tournament.document import TournamentDocument
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Run
from battlemap.app.ui.text_box import TextBox
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import GAP, Column
from battlemap.files.formats.tournaments import logo_from
from battlemap.files.storage.reading import PICTURE_SUFFIXES

LOGO = 150


class CoverDialog(Dialog):
    width = 820

    def __init__(self, work: TournamentDocument) -> None:
        super().__init__(work.window, "Cover and schedule")
        now = work.now
        self.work, self.logo = work, now.logo
        self.fields = {
            "name": TextField("The event’s name", now.name),
            "date": TextField("Date", now.date),
            "venue": TextField("Venue", now.venue),
        }
        self.first_field = self.fields["date" if now.name else "name"]
        self.text = TextBox("Text", now.text, "A welcome, house rules, lunch and prizes")
        self.rounds = [
            (
                TextField(f"Name of round {number}", each.name, f"Round {number}"),
                TextField(f"Time of round {number}", each.time, "Such as 9:30 to 12:00"),
                TextBox(f"Notes on round {number}", each.notes, "Notes for its page"),
            )
            for number, each in enumerate(now.rounds, 1)
        ]

    def take_logo(self, path: Path) -> None:
        self.logo = logo_from(path)

    def _choose_logo(self) -> None:
        self.window.show(FileDialog(self.window, "Choose a logo", PICTURE_SUFFIXES, self.take_logo))

    def body(self, column: Column) -> None:
        canvas = column.canvas
        words = Column(canvas, FRect(column.x, column.y, column.width - LOGO - 16, 0))
        words.fields(self.fields["name"])
        words.fields(self.fields["date"], self.fields["venue"])
        words.space(4)
        self.text.draw(canvas, words.take(self.text.height_for(canvas, words.width, 5, 10), GAP))
        self._logo(Column(canvas, FRect(column.x + column.width - LOGO, column.y + 20, LOGO, 0)))
        column.y = words.y
        column.heading("Rounds")
        for name, time, notes in self.rounds:
            left, width = column.x + 2 * (170 + GAP), column.width - 2 * (170 + GAP)
            line = column.take(notes.height_for(canvas, width, 1, 4), GAP)
            name.draw(canvas, FRect(line.x, line.y, 170, theme.BUTTON))
            time.draw(canvas, FRect(line.x + 170 + GAP, line.y, 170, theme.BUTTON))
            notes.draw(canvas, FRect(left, line.y, width, line.height))

    def _logo(self, column: Column) -> None:
        canvas, well = column.canvas, column.take(LOGO - 24, GAP)
        canvas.box(well, theme.WELL)
        if self.logo:
            canvas.image(_fitted(self.logo, canvas.pixels(well.inflate(-8, -8)).size), well.center)
        else:
            canvas.text("Drop a logo here", well.center, theme.SMALL, theme.QUIET, anchor="middle")
        column.buttons({"Choose a logo…": self._choose_logo})
        column.buttons({"No logo": partial(setattr, self, "logo", "")} if self.logo else {})

    def buttons(self) -> Mapping[str, Run]:
        return {"Done": self._finish}

    def _finish(self) -> None:
        now = self.work.now
        rounds = [
            each.but(name=name.text, time=time.text, notes=notes.text)
            for each, (name, time, notes) in zip(now.rounds, self.rounds, strict=True)
        ]
        typed = {key: field.text for key, field in self.fields.items()}
        self.work.change(now.but(rounds=rounds, text=self.text.text, logo=self.logo, **typed))
        self.close()


@lru_cache(maxsize=1)
def _fitted(jpeg: str, room: tuple[int, int]) -> pygame.Surface:
    image = pygame.image.load(io.BytesIO(base64.b64decode(jpeg))).convert(24)
    size = image.get_rect().fit(pygame.Rect((0, 0), room)).size
    return pygame.transform.smoothscale(image, size)
