"""Describes a piece: its name, its size, and what it does to sight and movement."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import get_args

from pygame import FRect

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.drop_down import drop_row, worded
from battlemap.app.shell.window import Window
from battlemap.app.studio.pieces.sprites import Portraits
from battlemap.app.ui.controls import Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.draw.art.footprints import MEANINGS
from battlemap.draw.art.painters import LOOKS
from battlemap.geometry.terrain_parts import Cover, Movement, Sight
from battlemap.model.lengths import parse_length, spell_length
from battlemap.model.terrain import Piece
from battlemap.model.terrain_kinds import NATURES, Kind
from battlemap.model.unused_fields import unused_fields
from battlemap.terrain.editing.custom_pieces import height_of, heightened, of_kind, resized, size_of

PORTRAIT = 170


class PieceDialog(Dialog):
    width = 600

    def __init__(
        self,
        window: Window,
        title: str,
        piece: Piece,
        choices: Mapping[str, Callable[[Piece], object]],
        count: TextField | None = None,
    ) -> None:
        """`choices` are its buttons, each with what takes the finished piece."""
        super().__init__(window, title)
        self.piece, self.choices, self.portraits = piece, choices, Portraits()
        self.count = count
        self.name = self.first_field = TextField("Name", piece.name)
        self.lengths = {label: TextField(label, text) for label, text in self._spelt().items()}

    def _measures(self) -> dict[str, float]:
        piece = self.piece
        measures = dict(zip(("Width", "Depth"), size_of(piece), strict=True)) | {"Height": height_of(piece)}
        return measures | {"Thickness": piece.thickness} if piece.line else measures

    def _spelt(self) -> dict[str, str]:
        return {key: spell_length(n, self.window.settings.units, 2) for key, n in self._measures().items()}

    def _typed(self) -> Piece:
        """What was only rounded for show keeps its true value."""
        was, units = self._measures(), self.window.settings.units
        now = was | {
            label: round(parse_length(self.lengths[label].text, units), 4)
            for label, text in self._spelt().items()
            if self.lengths[label].text != text
        }
        piece = self.piece.but(name=self.name.text, thickness=now.get("Thickness", self.piece.thickness))
        if (now["Width"], now["Depth"]) != size_of(piece):
            piece = resized(piece, (now["Width"], now["Depth"]))
        return piece if now["Height"] == was["Height"] else heightened(piece, now["Height"])

    def _set(self, field: str, value: object) -> None:
        self.piece = self.piece.but(**{field: value})

    def _set_kind(self, kind: Kind) -> None:
        if kind != self.piece.kind:
            is_untouched = self.lengths["Height"].text == self._spelt()["Height"]
            self.piece = of_kind(self.piece, kind)
            if is_untouched:
                self.lengths["Height"].set(self._spelt()["Height"])

    def body(self, column: Column) -> None:
        piece, nature, canvas = self.piece, self.piece.nature, column.canvas
        try:
            shown = self._typed().but(name="", at=(0, 0))
        except ValueError:
            shown = piece
        self.portraits.begin()
        self.portraits.draw(
            canvas, FRect(column.x + column.width - PORTRAIT, column.y, PORTRAIT, PORTRAIT), shown
        )
        left = Column(canvas, FRect(column.x, column.y, column.width - PORTRAIT - 16, 0))
        self.name.hint = piece.kind.capitalize()
        left.fields(self.name, *filter(None, [self.count]))
        left.fields(*self.lengths.values())
        left.space(4)
        drop_row(self.window, left, "Kind", worded(*NATURES), piece.kind, self._set_kind)
        if len(looks := list(LOOKS.get(piece.kind, ()))) > 1:
            look = piece.look if piece.look in looks else looks[0]
            drop_row(self.window, left, "Look", worded(*looks), look, partial(self._set, "look"))
        column.y = max(left.y, column.y + PORTRAIT + 6)
        for field, choices in (("sight", Sight), ("cover", Cover), ("movement", Movement)):
            chosen = getattr(nature, field)
            column.choice(field.capitalize(), worded(*get_args(choices)), chosen, partial(self._set, field))
            if chosen in MEANINGS:
                column.note(f"{MEANINGS[chosen]}. Its height makes no difference.")
        column.switch(
            "Models can climb it", nature.climbable, partial(self._set, "climbable", not nature.climbable)
        )
        if piece.kind == "room":
            column.switch("It has a roof", piece.roof, partial(self._set, "roof", not piece.roof))
            column.note("Cut its doors on the table, with the Doors tool.")
        else:
            flip = partial(self._set, "standable", not nature.standable)
            column.switch("Models can stand on top", nature.standable, flip)
        for text in unused_fields([shown]):
            column.note(text.replace("`", ""))

    def buttons(self) -> Mapping[str, Run]:
        return {label: partial(self._finish, accept) for label, accept in self.choices.items()}

    def _finish(self, accept: Callable[[Piece], object]) -> None:
        accept(self._typed())
        self.close()
