"""The pieces to choose from, with their pictures."""

from functools import partial

from pygame import FRect

from battlemap.app.studio.pieces.piece_filter import PieceFilter, spell_size
from battlemap.app.studio.pieces.sprites import Portraits
from battlemap.app.studio.tools.placing import PlaceTool
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Hotspot, Pointer
from battlemap.app.ui.widgets import Column, Scroller
from battlemap.files.own_terrain import kept_pieces
from battlemap.model.terrain import Piece
from battlemap.terrain.generation.drafting.scenario_requirements import SURFACE_THEMES

TILE_HEIGHT = 92


class Palette:
    def __init__(self, placer: PlaceTool) -> None:
        self.placer, self.bench, self.opened = placer, placer.bench, placer.editing.opened
        self.catalogue = self.opened.catalogue
        self.filter, self.scroller, self.portraits = PieceFilter(self.catalogue), Scroller(), Portraits()
        self.filter.search.submit = self._take_first

    @property
    def shown(self) -> list[Piece]:
        """The user's own come first, and then those that suit the table's ground."""
        if limit := self.catalogue.limit:
            return self.filter.passing(limit.counts())
        pieces, suited = self.catalogue.pieces, {*SURFACE_THEMES[self.opened.shown.scene.table.surface]}
        keys = sorted(
            pieces, key=lambda key: (key not in self.catalogue.own, suited.isdisjoint(pieces[key].themes))
        )
        return self.filter.passing(pieces[key] for key in keys)

    def find(self) -> None:
        self.bench.window.canvas.focus = self.filter.search
        self.filter.search.set(self.filter.search.text)

    def _take_first(self, _: str) -> None:
        self.bench.window.canvas.focus = None
        for piece in self.shown[:1]:
            self.placer.take(piece)

    def draw(self, column: Column) -> None:
        canvas, left, shown = column.canvas, self.opened.left, self.shown
        column.space(6)
        column.heading(
            "Pieces" if left is None else "My collection", "" if left is None else "how many are left"
        )
        self.filter.draw(canvas, column.take(theme.BUTTON, 6).inflate(8, 0), column.take(26, 4).inflate(8, 0))
        room = column.take(canvas.rect.bottom - column.y - 10).inflate(2 * column.x, 0)
        self.portraits.begin()
        with self.scroller.column(canvas, room, 12) as tiles:
            for piece, rect in zip(shown, tiles.grid(len(shown), 96, TILE_HEIGHT, 6), strict=False):
                if canvas.visible(rect).height:
                    self._tile(canvas, rect, piece, None if left is None else left.get(piece, 0))
            if not shown:
                tiles.note("No piece matches. Clear the search or the filters, or draw one of your own.")

    def _tile(self, canvas: Canvas, rect: FRect, piece: Piece, left: int | None) -> None:
        is_held = self.bench.tool is self.placer and self.placer.source == piece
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
        tip = f"{piece.title}: {spell_size(piece, self.bench.units)}"
        canvas.listen(
            Hotspot(rect, piece.title, tip, None, partial(self._press, piece), self._move, self._drop)
        )

    def _press(self, piece: Piece, pointer: Pointer) -> None:
        if pointer.button == 1:
            self.placer.take(piece)
        elif piece.piece and piece.piece in kept_pieces():
            forget = partial(self.catalogue.forget, piece.piece)
            self.bench.menu([Action(f"Take {piece.title} out of my catalogue", "", forget)])

    def _move(self, pointer: Pointer) -> None:
        if pointer.button == 1 and (at := self.bench.pointing_at):
            self.bench.tool.move(at, pointer)

    def _drop(self, pointer: Pointer) -> None:
        if pointer.button == 1 and (at := self.bench.pointing_at):
            self.bench.tool.release(at, pointer)
