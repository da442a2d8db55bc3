"""The terrain to choose from: the catalogue, the user's own pieces, and how many of each they own."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from battlemap.files.errors import BadInput
from battlemap.files.layouts import bundled_pieces
from battlemap.files.own_terrain import (
    forget_piece,
    keep_piece,
    own_collection,
    own_pieces,
    remember_collection,
)
from battlemap.model.collection import Collection, Owned
from battlemap.model.terrain import Piece
from battlemap.terrain.editing.modelling import boxed

if TYPE_CHECKING:
    from battlemap.app.window import Window


class Cupboard:
    def __init__(self, window: "Window", collection: Collection | None = None) -> None:
        """A `collection` is kept to for this sitting, in place of the remembered one."""
        self.window = window
        self.own, self.faults = own_pieces()
        self.is_borrowed = collection is not None
        self.is_on = self.is_borrowed or window.settings.keeps_to_collection
        try:
            self.collection = collection or own_collection()
        except BadInput as fault:
            self.faults.append(fault)
            self.collection = Collection()

    @property
    def catalogue(self) -> dict[str, Piece]:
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

    def remember(self, collection: Collection) -> None:
        if not self.is_borrowed:
            remember_collection(collection)
        self.collection = collection

    def keep(self, piece: Piece) -> Piece:
        """Puts it in the user's catalogue, and returns it as it is there."""
        kept = keep_piece(boxed(piece))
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
