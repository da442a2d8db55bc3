"""Describes a piece, or several at once: the name, the size, and what they do to sight and movement."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TypeVar, get_args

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
T = TypeVar("T")


def _shared(values: Iterable[T]) -> T | None:
    """None if they differ."""
    first, *others = set(values)
    return None if others else first


def _measures(piece: Piece) -> dict[str, float]:
    measures = dict(zip(("Width", "Depth"), size_of(piece), strict=True)) | {"Height": height_of(piece)}
    return measures | {"Thickness": piece.thickness} if piece.line else measures


class PieceDialog(Dialog):
    """Whatever the pieces differ in is shown blank, and each keeps its own unless that is filled in."""

    width = 600

    def __init__(
        self,
        window: Window,
        title: str,
        pieces: Sequence[Piece],
        choices: Mapping[str, Callable[[list[Piece]], object]],
        count: TextField | None = None,
    ) -> None:
        """`choices` are its buttons, each with what takes the finished pieces."""
        super().__init__(window, title)
        self.pieces, self.choices, self.portraits = list(pieces), choices, Portraits()
        self.count = count
        self.name = self.first_field = TextField("Name", _shared(piece.name for piece in pieces) or "")
        self.lengths = {label: TextField(label, text, "Various") for label, text in self._spelt().items()}

    def _spelt(self) -> dict[str, str]:
        measures, units = list(map(_measures, self.pieces)), self.window.settings.units
        return {
            label: _shared(spell_length(each[label], units, 2) for each in measures) or ""
            for label in measures[0]
            if all(label in each for each in measures)
        }

    def _typed(self, pieces: Sequence[Piece]) -> list[Piece]:
        """What was only rounded for show keeps its true value."""
        typed = {
            label: round(parse_length(self.lengths[label].text, self.window.settings.units), 4)
            for label, text in self._spelt().items()
            if self.lengths[label].text != text
        }
        is_renamed = self.name.text != (_shared(piece.name for piece in self.pieces) or "")

        def changed(piece: Piece) -> Piece:
            was = _measures(piece)
            now, name = was | typed, self.name.text if is_renamed else piece.name
            piece = piece.but(name=name, thickness=now.get("Thickness", piece.thickness))
            if (now["Width"], now["Depth"]) != size_of(piece):
                piece = resized(piece, (now["Width"], now["Depth"]))
            return piece if now["Height"] == was["Height"] else heightened(piece, now["Height"])

        return list(map(changed, pieces))

    def _set(self, field: str, value: object) -> None:
        self.pieces = [piece.but(**{field: value}) for piece in self.pieces]

    def _set_kind(self, kind: Kind) -> None:
        is_untouched = self.lengths["Height"].text == self._spelt()["Height"]
        self.pieces = [piece if piece.kind == kind else of_kind(piece, kind) for piece in self.pieces]
        if is_untouched:
            self.lengths["Height"].set(self._spelt()["Height"])

    def body(self, column: Column) -> None:
        pieces, canvas = self.pieces, column.canvas
        try:
            shown = self._typed(pieces[:1])[0].but(name="", at=(0, 0))
        except ValueError:
            shown = pieces[0]
        self.portraits.begin()
        self.portraits.draw(
            canvas, FRect(column.x + column.width - PORTRAIT, column.y, PORTRAIT, PORTRAIT), shown
        )
        left = Column(canvas, FRect(column.x, column.y, column.width - PORTRAIT - 16, 0))
        kind = _shared(piece.kind for piece in pieces)
        self.name.hint = kind.capitalize() if kind and len({p.title for p in pieces}) == 1 else "Various"
        left.fields(self.name, *filter(None, [self.count]))
        left.fields(*self.lengths.values())
        left.space(4)
        drop_row(self.window, left, "Kind", worded(*NATURES), kind, self._set_kind)  # type: ignore[misc]
        if kind and len(looks := list(LOOKS.get(kind, ()))) > 1:
            worn = [piece.look if piece.look and piece.look in looks else looks[0] for piece in pieces]
            look = _shared(worn) or ""
            drop_row(self.window, left, "Look", worded(*looks), look, partial(self._set, "look"))
        column.y = max(left.y, column.y + PORTRAIT + 6)
        for field, choices in (("sight", Sight), ("cover", Cover), ("movement", Movement)):
            chosen = _shared(getattr(piece.nature, field) for piece in pieces)
            column.choice(field.capitalize(), worded(*get_args(choices)), chosen, partial(self._set, field))
            if chosen in MEANINGS:
                column.note(f"{MEANINGS[chosen]}. Its height makes no difference.")
                column.space(4)
        self._switch(column, "Models can climb it", "climbable", [p.nature.climbable for p in pieces])
        if kind == "room":
            self._switch(column, "It has a roof", "roof", [piece.roof for piece in pieces])
            column.note("Cut its doors on the table, with the Doors tool.")
        else:
            self._switch(column, "Models can stand on top", "standable", [p.nature.standable for p in pieces])
        for text in unused_fields([shown]):
            column.note(text.replace("`", ""))

    def _switch(self, column: Column, label: str, field: str, values: Sequence[bool]) -> None:
        if _shared(values) is None:
            label += f" (now {sum(values)} of {len(values)})"
        column.switch(label, all(values), partial(self._set, field, not all(values)))

    def buttons(self) -> Mapping[str, Run]:
        return {label: partial(self._finish, accept) for label, accept in self.choices.items()}

    def _finish(self, accept: Callable[[list[Piece]], object]) -> None:
        accept(self._typed(self.pieces))
        self.close()
