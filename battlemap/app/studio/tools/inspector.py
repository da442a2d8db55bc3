"""The panel for the selected pieces: where they are, in figures that can be typed over, and buttons."""

from functools import partial

from battlemap.app.studio.live_field import LiveField
from battlemap.app.studio.pieces.piece_filter import spell_size
from battlemap.app.studio.tools.selection import Selection
from battlemap.app.ui.widgets import Column
from battlemap.model.layout import Layout
from battlemap.model.lengths import parse_length, spell_number
from battlemap.model.terrain import Piece
from battlemap.terrain.editing.arranging import centre_of, centred_on, rotated
from battlemap.terrain.editing.symmetry import Edit


class Inspector:
    def __init__(self, selection: Selection) -> None:
        self.bench, self.editing, self.selection = selection.bench, selection.editing, selection
        self.fields = [
            LiveField(self.bench.window, label) for label in ("Centre, east", "Centre, north", "Angle")
        ]

    def draw(self, column: Column, pending: Edit | None) -> None:
        selection = self.selection
        if not selection.indexes:
            for field in self.fields:
                field.finish()
            return
        is_one = len(selection.indexes) == 1
        column.heading(selection.title, spell_size(selection.pieces[0], self.bench.units) if is_one else "")
        if free := selection.free:
            self._figures(column, free, pending)
            column.buttons(
                {
                    "Turn": partial(selection.turn, 90),
                    "Mirror": selection.mirror,
                    "Duplicate": selection.duplicate,
                }
            )
        more = selection.describe if is_one else lambda: self.bench.menu(selection.alignments())
        column.buttons(
            {
                "Properties…" if is_one else "Line up…": more,
                "Lock" if free else "Unlock": selection.flip_lock,
                "Remove": selection.remove if free else None,
            }
        )

    def _figures(self, column: Column, free: dict[int, Piece], pending: Edit | None) -> None:
        pieces = [(pending and pending.changed.get(index)) or piece for index, piece in free.items()]
        shown = [self.bench.spell(inches, 2) for inches in centre_of(pieces)]
        shown += [f"{spell_number(pieces[0].angle, 2)}°"] if len(pieces) == 1 else []
        column.fields(
            *(
                self.fields[which].follow(
                    column.canvas, text, partial(self._set, self.editing.layout, list(free), which)
                )
                for which, text in enumerate(shown)
            )
        )

    def _set(self, layout: Layout, indexes: list[int], which: int, typed: str) -> None:
        """The pieces are named, since the click that leaves the field may well select others."""
        editing = self.editing
        if editing.layout is not layout:
            return
        pieces = [editing.layout.terrain[index] for index in indexes]
        if which == 2:
            pieces = rotated(pieces, pieces[0].but(angle=typed).angle - pieces[0].angle)
        else:
            (east, north), inches = centre_of(pieces), parse_length(typed, self.bench.units)
            at = (east, inches) if which else (inches, north)
            if editing.layout.table.nearest(at)[which] != inches:
                raise ValueError(f"{self.bench.spell(inches)} is off the table")
            pieces = centred_on(pieces, at)
        selected = self.selection.indexes
        edit = Edit(dict(zip(indexes, pieces, strict=True)))
        editing.apply(edit, f"{pieces[0].title} {'turned' if which == 2 else 'moved'}")
        self.selection.set(index for index in selected if index < len(editing.layout.terrain))
