"""The pieces to choose from, with their pictures."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from battlemap.app.dialogs.tables.piece_catalogue import Cupboard
from battlemap.app.studio.live_field import drop_box, worded
from battlemap.app.studio.pieces.sprites import Portraits
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Hotspot, Pointer
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column, Scroller
from battlemap.draw.sheets.table_set_up import spell_rise
from battlemap.files.own_terrain import kept_pieces
from battlemap.model.lengths import Units, spell_length, spell_number
from battlemap.model.terrain import Piece
from battlemap.model.terrain_kinds import NATURES
from battlemap.terrain.editing.custom_pieces import height_of

if TYPE_CHECKING:
    from battlemap.app.studio.editor import Editor

OWN = "my-own"
TILE_HEIGHT = 92


def spell_size(piece: Piece, units: Units) -> str:
    """Such as 8 × 6″, 4″ high."""
    west, south, east, north = piece.shape.bounds
    width = spell_number((east - west) * (2.54 if units == "cm" else 1))
    height = height_of(piece)
    return f"{width} × {spell_length(north - south, units)}, " + (
        f"{spell_rise(height, units)} high" if height else "flat"
    )


class Sieve:
    """Narrows a list of pieces by words, kind and theme."""

    def __init__(self, cupboard: Cupboard) -> None:
        self.cupboard = cupboard
        self.search = TextField("Search", hint="Search the pieces")
        self.kind = self.theme = ""

    def passing(self, pieces: Iterable[Piece]) -> list[Piece]:
        words = self.search.text.casefold().split()

        def passes(piece: Piece) -> bool:
            about = " ".join([piece.title, piece.piece or "", piece.kind, *piece.themes]).casefold()
            themes = ("", *piece.themes, *([OWN] if piece.piece in self.cupboard.own else []))
            return self.kind in ("", piece.kind) and self.theme in themes and all(w in about for w in words)

        def remoteness(piece: Piece) -> tuple[int, int]:
            """A name counts for more than a kind, and that for more than a theme."""
            named = piece.title.casefold()
            return sum(w not in named for w in words), sum(w not in f"{named} {piece.kind}" for w in words)

        return sorted(filter(passes, pieces), key=remoteness)

    def draw(self, canvas: Canvas, search: FRect, filters: FRect) -> None:
        self.search.draw(canvas, search)
        themes = sorted({theme for piece in self.cupboard.catalogue.values() for theme in piece.themes})
        half, window = FRect(filters.topleft, (filters.width / 2 - 3, filters.height)), self.cupboard.window
        kinds = {"": "Any kind"} | worded(*map(str, NATURES))
        drop_box(window, half, "Filter by kind", kinds, self.kind, partial(setattr, self, "kind"))
        choices = {"": "Any theme"} | worded(OWN, *themes)
        right = half.move_to(right=filters.right)
        drop_box(window, right, "Filter by theme", choices, self.theme, partial(setattr, self, "theme"))


class Palette:
    def __init__(self, editor: "Editor") -> None:
        self.editor, self.cupboard = editor, editor.cupboard
        self.sieve, self.scroller, self.portraits = Sieve(self.cupboard), Scroller(), Portraits()
        self.sieve.search.submit = self._take_first
        self._left: Memo[dict[Piece, int]] = Memo()

    @property
    def left(self) -> dict[Piece, int] | None:
        """How many of each piece all the open tables leave in the collection, if that is kept to."""
        limit, event = self.cupboard.limit, self.editor.event
        if limit is None:
            return None
        return self._left.get((limit, event.scenes), lambda: limit.left_after(event.layouts, event.free))

    @property
    def shown(self) -> list[Piece]:
        limit = self.cupboard.limit
        return self.sieve.passing(limit.counts() if limit else self.cupboard.catalogue.values())

    def find(self) -> None:
        self.editor.window.canvas.focus = self.sieve.search
        self.sieve.search.set(self.sieve.search.text)

    def _take_first(self, _: str) -> None:
        self.editor.window.canvas.focus = None
        for piece in self.shown[:1]:
            self.editor.placer.take(piece)

    def draw(self, column: Column) -> None:
        canvas, left, shown = column.canvas, self.left, self.shown
        column.space(6)
        column.heading(
            "Pieces" if left is None else "My collection", "" if left is None else "how many are left"
        )
        self.sieve.draw(canvas, column.take(theme.BUTTON, 6).inflate(8, 0), column.take(26, 4).inflate(8, 0))
        room = column.take(canvas.rect.bottom - column.y - 10).inflate(2 * column.x, 0)
        self.portraits.begin()
        with self.scroller.column(canvas, room, 12) as tiles:
            for piece, rect in zip(shown, tiles.grid(len(shown), 96, TILE_HEIGHT, 6), strict=False):
                if canvas.visible(rect).height:
                    self._tile(canvas, rect, piece, None if left is None else left.get(piece, 0))
            if not shown:
                tiles.note("No piece matches. Clear the search or the filters, or draw one of your own.")

    def _tile(self, canvas: Canvas, rect: FRect, piece: Piece, left: int | None) -> None:
        editor = self.editor
        is_held = editor.tool is editor.placer and editor.placer.source == piece
        fill = theme.CHOSEN if is_held else theme.CONTROL if canvas.is_hovered(rect) else theme.WELL
        canvas.box(rect, fill, 6, theme.ACCENT if is_held else None)
        is_spent = left is not None and left <= 0
        self.portraits.draw(canvas, FRect(rect.x + 4, rect.y + 4, rect.width - 8, 62), piece, is_spent)
        colour = theme.FAINT if is_spent else theme.TEXT
        canvas.text(
            piece.title, (rect.centerx, rect.bottom - 13), 12, colour, anchor="middle", room=rect.w - 6
        )
        if left is not None:
            badge = FRect(0, rect.y + 6, canvas.width_of(str(left), 11, True) + 12, 17).move_to(
                right=rect.right - 6
            )
            canvas.box(badge, theme.BAD if left < 0 else theme.PANEL, 9)
            canvas.text(str(left), badge.center, 11, bold=True, anchor="middle")
        tip = f"{piece.title}: {spell_size(piece, editor.units)}"
        canvas.listen(
            Hotspot(rect, piece.title, tip, None, partial(self._press, piece), self._move, self._drop)
        )

    def _press(self, piece: Piece, pointer: Pointer) -> None:
        if pointer.button == 1:
            self.editor.placer.take(piece)
        elif piece.piece and piece.piece in kept_pieces():
            forget = partial(self.cupboard.forget, piece.piece)
            self.editor.menu([Action(f"Take {piece.title} out of my catalogue", "", forget)])

    def _move(self, pointer: Pointer) -> None:
        if pointer.button == 1 and (at := self.editor.pointing_at):
            self.editor.tool.move(at, pointer)

    def _drop(self, pointer: Pointer) -> None:
        if pointer.button == 1 and (at := self.editor.pointing_at):
            self.editor.tool.release(at, pointer)
