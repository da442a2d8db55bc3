"""What a crew must do to turn one table into another."""

from collections import Counter
from collections.abc import Hashable, Iterator

from battlemap.draw.sheets.packing_list import Sort, counted_sorts, sorts_on, stock_of
from battlemap.draw.sheets.table_set_up import TableSetUp
from battlemap.model.english import counted, spell_runs
from battlemap.model.terrain import Piece
from battlemap.model.terrain_parts import parts_of


def changes(before: TableSetUp, after: TableSetUp) -> list[str]:
    """In the order of doing them. Pieces have the numbers of the later sheet."""
    had, needs = stock_of(before), stock_of(after)
    steps = []
    if before.layout.table.size != after.layout.table.size:
        steps.append(f"Make the table {after.layout.table.spell(after.units)}.")
    if had - needs:
        steps.append(f"Take away {counted_sorts(had - needs, had | needs)}.")
    if needs - had:
        steps.append(f"Bring {counted_sorts(needs - had, had | needs)}.")
    terrain = [*_terrain(before, after)]
    markers = [*_markers(before, after)]
    if not (steps or terrain or markers):
        return ["Nothing moves."]
    if not terrain and after.pieces:
        terrain = [
            "The rest of the terrain stays." if before.pieces[len(after.pieces) :] else "The terrain stays."
        ]
    return [*steps, *terrain, *markers]


def _pose(sort: Sort, piece: Piece) -> Hashable:
    """By its parts, since a ruin that is turned about has the same footprint, and its walls elsewhere."""
    shapes = [piece.region, *(part.outline for part in parts_of([piece]))]
    return sort, frozenset(tuple(round(n, 2) for n in (*s.bounds, *s.centroid.coords[0])) for s in shapes)


def _terrain(before: TableSetUp, after: TableSetUp) -> Iterator[str]:
    standing = Counter(map(_pose, sorts_on(before), before.pieces))
    moved = []
    for (number, piece), sort in zip(after.numbered, sorts_on(after), strict=True):
        standing[pose := _pose(sort, piece)] -= 1
        moved += [number] if standing[pose] < 0 else []
    if len(moved) == len(after.pieces) > 1:
        yield f"Lay all {len(moved)} pieces afresh."
    elif moved:
        yield f"Lay {'pieces' if moved[1:] else 'piece'} {spell_runs(moved)}."
        if staying := len(after.pieces) - len(moved):
            yield f"Leave {counted(staying, 'other')} in place."


def _markers(before: TableSetUp, after: TableSetUp) -> Iterator[str]:
    standing = {(marker.name, marker.at) for _, marker in before.lettered}
    loose = [(letter, marker) for letter, marker in after.lettered if not (marker.example or marker.piece)]
    if moved := [letter for letter, marker in loose if (marker.name, marker.at) not in standing]:
        had, needs = (Counter(marker.name for _, marker in each.lettered) for each in (before, after))
        verb = "Place" if needs - had else "Move"
        yield f"{verb} {'markers' if moved[1:] else 'marker'} {', '.join(moved)}."
