"""The pieces that one owns, and how many of each."""

from collections.abc import Hashable, Mapping
from functools import partial

from pygame import FRect

from battlemap.app.dialogs.changed_file import ask_where_and_save
from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.imports.any_file import choose_collection
from battlemap.app.dialogs.message import Message
from battlemap.app.dialogs.tables.piece_catalogue import PieceCatalogue
from battlemap.app.studio.pieces.count_field import CountField
from battlemap.app.studio.pieces.piece_dialog import PieceDialog
from battlemap.app.studio.pieces.piece_filter import PieceFilter, spell_size
from battlemap.app.studio.pieces.sprites import Portraits
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Hotspot, Run
from battlemap.app.ui.text_field import TextField, whole_number
from battlemap.app.ui.widgets import Column, Scroller, button
from battlemap.files.formats.collections import load_collection, save_collection
from battlemap.files.storage.writing import file_name_for
from battlemap.model.collection import MOST_OF_A_PIECE, Collection, identity
from battlemap.model.english import counted
from battlemap.model.terrain import Piece
from battlemap.terrain.editing.custom_pieces import drawn


class CollectionDialog(Dialog):
    width = 1120

    def __init__(
        self, catalogue: PieceCatalogue, offered: Collection | None = None, then: Run = lambda: None
    ) -> None:
        """An `offered` collection is shown in place of the kept one, until it is taken or cancelled."""
        title = f"{catalogue.collection.name}: save it as a file to keep any change"
        super().__init__(catalogue.window, title if catalogue.is_borrowed else "My collection")
        self.catalogue, self.collection = catalogue, offered or catalogue.collection
        self.is_on = catalogue.is_on or offered is not None or not self.collection.pieces
        self.only_owned = False
        self._brought_in = {identity(piece) for piece in offered.counts()} if offered else set()
        """What a file gave, which is shown first."""
        self.filter, self.list, self.portraits = PieceFilter(catalogue), Scroller(), Portraits()
        self.first_field = self.filter.search
        self.filter.search.submit = self._add_first
        self.then = then
        self._counts: dict[Hashable, CountField] = {}
        self._owned: dict[Hashable, Piece] = {}
        """With those whose count has since gone to 0, so that no tile moves while a number is typed."""

    @property
    def shown(self) -> list[Piece]:
        self._owned |= {identity(piece): piece for piece in self.collection.counts()}
        listed = {} if self.only_owned else {identity(p): p for p in self.catalogue.pieces.values()}
        pieces = (listed | self._owned).values()
        return self.filter.passing(sorted(pieces, key=lambda piece: identity(piece) not in self._brought_in))

    def _why_none(self) -> str:
        if others := len(self.filter.passing(self.catalogue.pieces.values())):
            return f"None of yours matches. Switch off “Only what I own” to see {others} in the catalogue."
        return "Nothing matches. “New piece…” adds one that the catalogue lacks."

    def _add(self, piece: Piece, more: int) -> None:
        self._set(piece, min(max(0, self.collection.count_of(piece) + more), MOST_OF_A_PIECE))

    def _set(self, piece: Piece, count: int) -> None:
        self.collection = self.collection.with_count(piece, count)

    def _add_first(self, text: str) -> None:
        self.filter.search.set(text)
        for piece in self.shown[: bool(text.strip())]:
            self._add(piece, 1)

    def _count_field(self, piece: Piece) -> CountField:
        if (key := identity(piece)) not in self._counts:
            label = f"How many: {piece.title}"
            self._counts[key] = CountField(label, partial(self._set, piece), self._back_to_search)
        return self._counts[key]

    def _back_to_search(self, _: str) -> None:
        self.filter.search.set(self.filter.search.text)
        self.window.canvas.focus = self.filter.search

    def _new_piece(self) -> None:
        count = TextField("How many", "1")

        def accept(pieces: list[Piece]) -> None:
            copies = whole_number(count, 1, MOST_OF_A_PIECE)
            self._add(self.catalogue.keep(pieces[0]), copies)
            self.filter.search.set("")
            self.filter.kind = self.filter.theme = ""
            self.list.offset = 0

        plain = drawn("building", [(-3, -2), (3, -2), (3, 2), (-3, 2)])
        self.window.show(PieceDialog(self.window, "A piece of your own", [plain], {"Add": accept}, count))

    def _load(self) -> None:
        choose_collection(self.window, self._take)

    def _take(self, collection: Collection) -> None:
        self.collection, self.is_on, self.list.offset = collection, True, 0
        self._brought_in = {identity(piece) for piece in collection.counts()}
        self._owned, self._counts = {}, {}

    def _save(self) -> None:
        name = file_name_for(self.collection.name or "collection") + ".yaml"
        write = partial(save_collection, self.collection)
        ask_where_and_save(
            self.window, "collection", name, write, lambda path: self._take(load_collection(path))
        )

    def body(self, column: Column) -> None:
        canvas, counts = column.canvas, {identity(p): n for p, n in self.collection.counts().items()}
        line = column.take(theme.BUTTON, 10)
        self.filter.draw(canvas, FRect(line.x, line.y, 240, line.h), FRect(line.x + 246, line.y, 260, line.h))
        only = Column(canvas, FRect(line.x + 516, line.y + 2, 170, 0))
        only.chips({True: "Only what I own"}, lambda _: self.only_owned, partial(self._flip, "only_owned"))
        Column(canvas, FRect(line.right - 360, line.y, 360, 0)).buttons(
            {"New piece…": self._new_piece, "Load a file…": self._load, "Save a file…": self._save}
        )
        well, shown = column.take(canvas.rect.height - 260, 8), self.shown
        canvas.box(well, theme.WELL)
        self.portraits.begin()
        with self.list.column(canvas, well, 12) as tiles:
            for piece, rect in zip(shown, tiles.grid(len(shown), 140, 152, 8), strict=False):
                if canvas.visible(rect).height:
                    self._tile(canvas, rect, piece, counts.get(identity(piece), 0))
            if not shown:
                tiles.note(self._why_none())
        foot = column.take(theme.ROW)
        Column(canvas, FRect(foot.topleft, (420, 0))).switch(
            "Keep the editor and its events to these pieces", self.is_on, partial(self._flip, "is_on")
        )
        total = f"{counted(sum(counts.values()), 'piece')} of {counted(len(counts), 'sort')}"
        canvas.text(total if counts else "Click each piece that you own", foot.midright, anchor="end")

    def _flip(self, switch: str, _: object = None) -> None:
        setattr(self, switch, not getattr(self, switch))
        self._owned = {}

    def _tile(self, canvas: Canvas, rect: FRect, piece: Piece, count: int) -> None:
        canvas.box(rect, theme.CARD if count else theme.PANEL, 8, theme.ACCENT if count else None)
        self.portraits.draw(canvas, FRect(rect.x + 6, rect.y + 6, rect.width - 12, 70), piece)
        canvas.text(piece.title, (rect.x + 8, rect.y + 89), 13, room=rect.width - 14)
        size = spell_size(piece, self.window.settings.units)
        canvas.text(size, (rect.x + 8, rect.y + 106), 11, theme.QUIET, room=rect.width - 14)
        canvas.listen(
            Hotspot(FRect(rect.topleft, (rect.width, 116)), piece.title, "", partial(self._add, piece, 1))
        )
        less = FRect(rect.x + 6, rect.bottom - 32, 32, 26)
        button(canvas, less, "–", partial(self._add, piece, -1) if count else None)
        button(canvas, less.move_to(right=rect.right - 6), "+", partial(self._add, piece, 1))
        middle = FRect(less.right + 4, less.y, rect.width - 84, less.height)
        self._count_field(piece).follow(canvas, count).draw(canvas, middle)

    def buttons(self) -> Mapping[str, Run]:
        return {"Done": partial(self._finish, self.then)}

    def actions(self) -> list[Action]:
        return [Action("Cancel", "escape", partial(self.leave, self.close)), *super().actions()]

    def leave(self, then: Run) -> None:
        if self.collection == self.catalogue.collection:
            then()
            return

        choices: dict[str, Run] = {"Keep them": partial(self._finish, then), "Discard them": then}
        self.window.show(Message(self.window, "Keep the changes?", "The counts have been changed.", choices))

    def _finish(self, then: Run) -> None:
        def close() -> None:
            self.catalogue.switch(self.is_on and bool(self.catalogue.collection.pieces))
            self.close()
            then()

        if self.collection == self.catalogue.collection:
            close()
        else:
            self.catalogue.remember(self.collection, close)
