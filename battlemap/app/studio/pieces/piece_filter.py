"""Finding a piece in a list, and saying its size."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from battlemap.app.dialogs.drop_down import drop_box, worded
from battlemap.app.dialogs.tables.piece_catalogue import PieceCatalogue
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.text_field import TextField
from battlemap.draw.sheets.table_set_up import spell_rise
from battlemap.model.lengths import Units, spell_length, spell_number
from battlemap.model.terrain import Piece
from battlemap.model.terrain_kinds import NATURES
from battlemap.terrain.editing.custom_pieces import height_of

OWN = "my-own"


def spell_size(piece: Piece, units: Units) -> str:
    """Such as 8 × 6″, 4″ high."""
    west, south, east, north = piece.shape.bounds
    width = spell_number((east - west) * (2.54 if units == "cm" else 1))
    height = height_of(piece)
    return f"{width} × {spell_length(north - south, units)}, " + (
        f"{spell_rise(height, units)} high" if height else "flat"
    )


class PieceFilter:
    """Narrows a list of pieces by words, kind and theme."""

    def __init__(self, catalogue: PieceCatalogue) -> None:
        self.catalogue = catalogue
        self.search = TextField("Search", hint="Search the pieces")
        self.kind = self.theme = ""

    def passing(self, pieces: Iterable[Piece]) -> list[Piece]:
        words = self.search.text.casefold().split()

        def passes(piece: Piece) -> bool:
            about = " ".join([piece.title, piece.piece or "", piece.kind, *piece.themes]).casefold()
            themes = ("", *piece.themes, *([OWN] if piece.piece in self.catalogue.own else []))
            return self.kind in ("", piece.kind) and self.theme in themes and all(w in about for w in words)

        def remoteness(piece: Piece) -> tuple[int, int]:
            """A name counts for more than a kind, and that for more than a theme."""
            named = piece.title.casefold()
            return sum(w not in named for w in words), sum(w not in f"{named} {piece.kind}" for w in words)

        return sorted(filter(passes, pieces), key=remoteness)

    def draw(self, canvas: Canvas, search: FRect, filters: FRect) -> None:
        self.search.draw(canvas, search)
        themes = sorted({theme for piece in self.catalogue.pieces.values() for theme in piece.themes})
        half, window = FRect(filters.topleft, (filters.width / 2 - 3, filters.height)), self.catalogue.window
        kinds = {"": "Any kind"} | worded(*map(str, NATURES))
        drop_box(window, half, "Filter by kind", kinds, self.kind, partial(setattr, self, "kind"))
        choices = {"": "Any theme"} | worded(OWN, *themes)
        right = half.move_to(right=filters.right)
        drop_box(window, right, "Filter by theme", choices, self.theme, partial(setattr, self, "theme"))
