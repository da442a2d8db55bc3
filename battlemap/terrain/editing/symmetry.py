"""Keeps a table symmetrical while it is edited: whatever happens to a piece happens to its twin."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from battlemap.geometry.plane import CONTACT, Point, polar
from battlemap.model.collection import identity
from battlemap.model.layout import Fold
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.terrain.editing.arranging import footprint, image_of
from battlemap.terrain.editing.groups import twin_group
from battlemap.terrain.transform import Transform

_ANGLES: dict[Fold, float] = {"rotate": 180, "north-south": 180, "east-west": 0, "rising": 270, "falling": 90}


def folds_for(table: Table) -> list[Fold]:
    diagonals: list[Fold] = ["rising", "falling"] if table.width == table.depth else []
    return ["none", "rotate", "north-south", "east-west", *diagonals]


def turn_for(fold: Fold, table: Table) -> Transform | None:
    """What takes a piece to its twin."""
    if fold == "none" or fold not in folds_for(table):
        return None
    return Transform(_ANGLES[fold], fold != "rotate", table.centre)


def mirror_line(turn: Transform, table: Table) -> tuple[Point, Point]:
    angle, far = 90 + turn.angle / 2, table.width + table.depth
    return table.nearest(polar(turn.about, angle, far)), table.nearest(polar(turn.about, angle, -far))


def coincide(one: Piece, other: Piece) -> bool:
    """Whether they are copies of one piece that cover the same ground."""
    return identity(one) == identity(other) and footprint(one).hausdorff_distance(footprint(other)) <= CONTACT


def twin_of(terrain: Sequence[Piece], index: int, turn: Transform) -> int | None:
    """A piece in the middle, which is its own twin, has none."""
    image = image_of(terrain[index], turn)
    return next((n for n, other in enumerate(terrain) if n != index and coincide(image, other)), None)


def missing_twins(terrain: Sequence[Piece], indexes: Sequence[int], turn: Transform) -> list[Piece]:
    """What would make these pieces symmetrical."""
    lonely = (terrain[index] for index in indexes if twin_of(terrain, index, turn) is None)
    return [image for piece in lonely if (image := _room_for_twin(piece, turn))]


def _room_for_twin(piece: Piece, turn: Transform) -> Piece | None:
    """There is no room for the twin of a piece that stands across the middle."""
    image = image_of(piece, turn).but(from_scenario=False, group=twin_group(piece.group))
    return None if footprint(image).intersection(footprint(piece)).area > CONTACT else image


def _following(twin: Piece, was: Piece, now: Piece, turn: Transform) -> Piece:
    group = twin.group if now.group == was.group else twin_group(now.group)
    return image_of(now, turn).but(from_scenario=twin.from_scenario, group=group)


class Edited(NamedTuple):
    terrain: tuple[Piece, ...]
    touched: list[int]
    """Where the changed and the added pieces now are, without their twins."""


@dataclass(frozen=True)
class Edit:
    """One gesture's work on a table's pieces."""

    changed: Mapping[int, Piece | None] = field(default_factory=dict)
    """By index. None removes the piece."""
    added: Sequence[Piece] = ()

    def twinned(self, terrain: Sequence[Piece], turn: Transform | None) -> "Edit":
        """What befalls the twins. One that is locked, or is itself being edited, is left alone."""
        if turn is None:
            return Edit()
        changed: dict[int, Piece | None] = {}
        for index, piece in self.changed.items():
            twin = twin_of(terrain, index, turn)
            if twin is None or twin in self.changed or (terrain[twin].locked and not terrain[index].locked):
                continue
            image = piece and _following(terrain[twin], terrain[index], piece, turn)
            # Brought to the very middle, two twins become one.
            changed[twin] = None if image and piece and coincide(image, piece) else image
        images = (image for piece in self.added if (image := _room_for_twin(piece, turn)))
        return Edit(changed, [image for image in images if not any(coincide(image, p) for p in self.added)])

    def on(self, terrain: Sequence[Piece], turn: Transform | None = None) -> Edited:
        twins = self.twinned(terrain, turn)
        places = {**dict(enumerate(terrain)), **twins.changed, **self.changed}
        kept = {index: piece for index, piece in places.items() if piece}
        touched = [now for now, was in enumerate(kept) if was in self.changed]
        touched += range(len(kept), len(kept) + len(self.added))
        return Edited((*kept.values(), *self.added, *twins.added), touched)
