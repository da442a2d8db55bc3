"""The terrain to choose from: the catalogue, the user's own pieces, and how many of each they own."""

from collections.abc import Iterable
from functools import partial

from battlemap.app.dialogs.changed_file import ask_where_and_save, write_or_ask
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Run
from battlemap.files.errors import BadInput
from battlemap.files.formats.collections import save_collection
from battlemap.files.formats.layouts import bundled_pieces
from battlemap.files.own_terrain import (
    collection_file,
    forget_piece,
    keep_piece,
    own_collection,
    own_pieces,
    remember_collection,
)
from battlemap.files.storage.change_detection import version_of
from battlemap.model.collection import Collection, Owned
from battlemap.model.terrain import Piece


class PieceCatalogue:
    def __init__(self, window: Window, collection: Collection | None = None) -> None:
        """A `collection` is kept to while the editor is open, in place of the remembered one."""
        self.window = window
        self.own, self.faults = own_pieces()
        self.is_borrowed = collection is not None
        self.is_on = self.is_borrowed or window.settings.keeps_to_collection
        try:
            self.collection = collection or own_collection()
        except BadInput as fault:
            self.faults.append(fault)
            self.collection = Collection()
        self._version = version_of(collection_file())

    @property
    def pieces(self) -> dict[str, Piece]:
        return {**self.own, **bundled_pieces(), **self.own}

    @property
    def limit(self) -> Collection | None:
        """What must be kept to, if anything."""
        return self.collection if self.is_on and self.collection.pieces else None

    def is_source_of(self, pieces: Iterable[Piece]) -> bool:
        """Whether these are all of sorts that the user owns, as if they had come out of the box."""
        counted = [piece for piece in pieces if piece.piece or self.collection.count_of(piece)]
        return bool(counted) and all(map(self.collection.count_of, counted))

    def switch(self, is_on: bool) -> None:
        self.is_on = is_on
        if not self.is_borrowed:
            self.window.prefer(keeps_to_collection=is_on)

    def remember(self, collection: Collection, then: Run = lambda: None) -> None:
        """If its file has changed on disk, it asks first, and `then` waits for mine or theirs to be taken."""
        if self.is_borrowed:
            self.collection = collection
            then()
            return
        take_theirs, write = partial(self._read, then), partial(save_collection, collection)
        if write_or_ask(
            self.window,
            collection_file(),
            "collection",
            self._version,
            write=partial(self._write, collection),
            take_theirs=take_theirs,
            save_copy=partial(
                ask_where_and_save,
                self.window,
                "collection",
                "collection-mine.yaml",
                write,
                lambda _: take_theirs(),
            ),
            once_kept=then,
        ):
            then()

    def _write(self, collection: Collection) -> None:
        remember_collection(collection)
        self.collection, self._version = collection, version_of(collection_file())

    def _read(self, then: Run) -> None:
        self.collection, self._version = own_collection(), version_of(collection_file())
        then()

    def keep(self, piece: Piece) -> Piece:
        """Puts it in the user's catalogue, and returns it as it is there."""
        kept = keep_piece(piece.boxed())
        self.own = own_pieces().by_id
        if self.collection.count_of(kept):
            entries = (
                Owned(piece=kept, count=owned.count) if owned.piece.piece == kept.piece else owned
                for owned in self.collection.pieces
            )
            self.remember(self.collection.but(pieces=tuple(entries)))
        return kept

    def forget(self, key: str) -> None:
        """Layouts and the collection hold their own copies, so they lose nothing."""
        forget_piece(key)
        self.own = own_pieces().by_id
