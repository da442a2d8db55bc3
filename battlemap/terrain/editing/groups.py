"""Pieces that are chosen and moved as one, because they have the same `group`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count

from battlemap.model.terrain import Piece

_TWIN = "-twin"


def twin_group(group: str | None) -> str | None:
    """The twins of a group are a group of their own."""
    return group and (group.removesuffix(_TWIN) if group.endswith(_TWIN) else group[:70] + _TWIN)


def unused_groups(terrain: Iterable[Piece]) -> Iterator[str]:
    taken = {piece.group.removesuffix(_TWIN) for piece in terrain if piece.group}
    return (name for number in count(1) if (name := f"group-{number}") not in taken)


def with_their_groups(pieces: Mapping[int, Piece], indexes: Iterable[int]) -> list[int]:
    """These, and then the others of their groups."""
    chosen = list(indexes)
    groups = {pieces[index].group for index in chosen} - {None}
    return chosen + [n for n, piece in pieces.items() if piece.group in groups and n not in chosen]


def regrouped(copies: Sequence[Piece], terrain: Iterable[Piece]) -> list[Piece]:
    """So that the copy of a group does not join the original. A lone member leaves its group."""
    groups = [piece.group for piece in copies]
    shared = dict.fromkeys(group for group in groups if group and groups.count(group) > 1)
    names = dict(zip(shared, unused_groups(terrain), strict=False))
    return [piece.but(group=names.get(piece.group or "")) for piece in copies]


def bodies(pieces: Sequence[Piece]) -> list[list[int]]:
    """The indexes of each group and of each loose piece. If all are of one group, each piece is loose."""
    found: dict[str | int, list[int]] = {}
    for index, piece in enumerate(pieces):
        found.setdefault(piece.group or index, []).append(index)
    return list(found.values()) if len(found) > 1 else [[index] for index in range(len(pieces))]
