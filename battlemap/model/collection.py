"""The terrain that somebody owns.

A scenario's own terrain (its cliffs, its objectives) does not count against a collection. Pass as `free` any
that a layout may hold without `from_scenario`.
"""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from battlemap.model.frozen import Frozen, Name, respelt
from battlemap.model.layout import MOST_PIECES, Layout
from battlemap.model.terrain import Piece

MOST_OF_A_PIECE = 9999


def identity(piece: Piece) -> Hashable:
    """What makes two pieces copies of each other, wherever they stand: the id, or else the model itself."""
    return piece.piece or (piece.kind, piece.outline, piece.line, piece.nature.height)


class Owned(Frozen):
    """So many copies of a piece. A file writes the piece's own fields with a `count` among them."""

    piece: Piece
    count: Annotated[int, Field(ge=0, le=MOST_OF_A_PIECE)] = 1

    @model_validator(mode="before")
    @classmethod
    def _from_one_entry(cls, data: Any) -> Any:
        if isinstance(data, str):
            return {"piece": {"piece": data}}
        if not isinstance(data, dict) or isinstance(data.get("piece"), Piece | dict):
            return data
        entry = respelt(data)
        return {"count": entry.pop("count", None), "piece": entry}


class Collection(Frozen):
    """A piece may be listed more than once: its counts add up."""

    name: Name = ""
    pieces: Annotated[tuple[Owned, ...], Field(max_length=MOST_PIECES)] = ()

    @classmethod
    def of(cls, pieces: Iterable[Piece], name: str = "") -> Self:
        """Just these pieces, as if taken off the table and put in a box."""
        listed = cls(name=name, pieces=tuple(Owned(piece=piece.boxed()) for piece in pieces))
        return listed._holding(listed.counts())

    def counts(self) -> dict[Piece, int]:
        """Each different piece, and how many of it there are."""
        first: dict[Hashable, Piece] = {}
        counts: Counter[Piece] = Counter()
        for owned in self.pieces:
            counts[first.setdefault(identity(owned.piece), owned.piece)] += owned.count
        return dict(counts)

    def count_of(self, piece: Piece) -> int:
        return sum(owned.count for owned in self.pieces if identity(owned.piece) == identity(piece))

    def with_count(self, piece: Piece, count: int) -> Self:
        """With that many of the piece, in place of however many there were."""
        counts = self.counts()
        known = next((own for own in counts if identity(own) == identity(piece)), None)
        return self._holding(counts | {known or self.of([piece]).pieces[0].piece: count})

    def left_after(self, layouts: Iterable[Layout], free: Iterable[Piece] = ()) -> dict[Piece, int]:
        """How many of each piece stay in the box. Below 0 for one that is overdrawn, or not owned at all."""
        left = self.counts()
        known = {identity(piece): piece for piece in left}
        exempt = {_standing(piece) for piece in free}
        for piece in (piece for layout in layouts for piece in layout.terrain):
            if not piece.from_scenario and _standing(piece) not in exempt:
                own = known.setdefault(identity(piece), piece)
                left[own] = left.get(own, 0) - 1
        return left

    def overdrawn(self, layouts: Iterable[Layout], free: Iterable[Piece] = ()) -> dict[Piece, int]:
        """The pieces that these tables, all set up at once, are short of, and by how many."""
        return {piece: -count for piece, count in self.left_after(layouts, free).items() if count < 0}

    def without(self, layouts: Iterable[Layout], free: Iterable[Piece] = ()) -> Self:
        """What is left for other tables."""
        return self._holding(self.left_after(layouts, free))

    def divided(self, tables: int) -> Self:
        """What each of so many tables may have, if they are all alike."""
        return self._holding({piece: count // tables for piece, count in self.counts().items()})

    def _holding(self, counts: dict[Piece, int]) -> Self:
        return self.but(pieces=tuple(Owned(piece=p, count=count) for p, count in counts.items() if count > 0))


def _standing(piece: Piece) -> Hashable:
    return identity(piece), piece.at, piece.angle % 360
