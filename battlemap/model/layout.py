"""A table with terrain or a hex map on it, and a catalogue of pieces to choose from."""

from contextlib import suppress
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from battlemap.model.board import Board, board_on
from battlemap.model.frozen import AnyCase, Frozen, Id, Name, Prose, respelt
from battlemap.model.hex_plan import HexPlan
from battlemap.model.mat import Mat
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.model.terrain_kinds import Density

MOST_PIECES = 1000

Fold = Literal["none", "rotate", "north-south", "east-west", "rising", "falling"]
"""What is swapped: everything about the centre, two edges, or the two sides of a square table's diagonal."""


class Layout(Frozen):
    name: Name = ""
    hexes: HexPlan | None = None  # Before `table`, so that its faults are the ones reported.
    """A hex map, in place of `terrain`. It needs no `table`."""
    table: Table
    """`{width, depth, surface}`, or a size such as `6x4ft`. The `surface` changes only the picture: `urban`
    (the default), `grass`, `desert`, `snow` or `sea`."""
    terrain: Annotated[tuple[Piece, ...], Field(max_length=MOST_PIECES)] = ()
    """A list of pieces."""
    scenario: Id | None = None
    """The scenario that it was made for, if any."""
    seed: int | None = None
    """What generated it, if anything did."""
    picture: Mat | None = None
    """A mat, laid from the south-west corner: its `width` and `depth` on the table, and a `jpeg` in
    base64."""
    tracing: Mat | None = None
    """A picture to draw over, in place of a mat. Only the editor shows it."""
    symmetry: Annotated[Fold, AnyCase] = "none"
    """What the editor keeps to: `none`, `rotate`, a mirror `north-south` or `east-west`, or on a square table
    one across its `rising` or `falling` diagonal."""
    density: Density | None = None
    """What it was generated to have, in place of the scenario's."""
    event: Name = ""
    """The name of the event that it is a table of."""
    credit: Prose = ""
    """Whose it is. Maps and sheets of it say so."""

    @model_validator(mode="before")
    @classmethod
    def _hexes_need_no_table(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        given = respelt(data)
        if "hexes" in given and "table" not in given:
            with suppress(ValueError):  # The field reports it, with its place.
                given["table"] = HexPlan.model_validate(given["hexes"]).usual_table
        return given

    @model_validator(mode="after")
    def _has_one_kind_of_ground(self) -> Self:
        if self.hexes and self.terrain:
            raise ValueError("takes `terrain` or `hexes`, and not both")
        if self.picture and self.tracing:
            raise ValueError("takes `picture` or `tracing`, and not both")
        return self

    @property
    def board(self) -> Board:
        return board_on(self.table, self.hexes.on(self.table) if self.hexes else None)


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
