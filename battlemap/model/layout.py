"""A table with terrain on it, and a catalogue of pieces to choose from."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from battlemap.model.frozen import Frozen, Id, Name
from battlemap.model.table import Table
from battlemap.model.terrain import Piece

MOST_PIECES = 1000


class Layout(Frozen):
    name: Name = ""
    table: Table
    terrain: Annotated[tuple[Piece, ...], Field(max_length=MOST_PIECES)] = ()
    scenario: Id | None = None
    """The scenario that it was made for, if any."""
    seed: int | None = None
    """What generated it, if anything did."""


class Catalogue(Frozen):
    """Pieces drawn about their own centres, each with its id in `piece`."""

    name: Name = ""
    pieces: Annotated[tuple[Piece, ...], Field(max_length=MOST_PIECES)] = ()

    @model_validator(mode="after")
    def _ids_are_unique(self) -> Self:
        seen = set()
        for piece in self.pieces:
            if piece.piece is None:
                raise ValueError(f"“{piece.title}” needs an id, in `piece`")
            if piece.piece in seen:
                raise ValueError(f"two pieces have the id “{piece.piece}”")
            seen.add(piece.piece)
        return self

    def by_id(self) -> dict[str, Piece]:
        return {piece.piece: piece for piece in self.pieces if piece.piece}
