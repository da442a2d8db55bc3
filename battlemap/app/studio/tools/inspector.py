"""The panel for the selected pieces: where they are, in figures that can be typed over, and buttons."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from typing import get_args

from battlemap.app.dialogs.drop_down import drop_row
from battlemap.app.studio.live_field import LiveField
from battlemap.app.studio.pieces.piece_filter import spell_size
from battlemap.app.studio.tools.selection import Selection
from battlemap.app.ui.controls import Run
from battlemap.app.ui.widgets import Column
from battlemap.geometry.plane import Point
from battlemap.model.layout import Layout
from battlemap.model.lengths import parse_length, spell_number
from battlemap.model.table import Edge
from battlemap.model.terrain import Piece
from battlemap.terrain.editing.arranging import Axis, centre_of, moved, rotated
from battlemap.terrain.editing.corner_placing import Edges, from_edge, measuring_corners, nearest_edges, swung
from battlemap.terrain.editing.symmetry import Edit

_WAYS: tuple[Edges, Edges] = ("west", "east"), ("south", "north")
EDGE_PAIRS: dict[Edges, str] = {(x, y): f"The {x} and {y} edges" for x, y in product(*_WAYS)}


@dataclass(frozen=True)
class Anchor:
    """The point by which the selected pieces are placed."""

    corner: int | None = None
    """Among their measuring corners. None is their centre."""
    edges: tuple[Edge, Edge] = ("west", "south")
    pivot: int | None = None
    """The corner that was placed before this one."""
    swings: bool = False
    """Whether typed distances turn them about the pivot, and so leave that where it was put."""

    def on(self, pieces: Sequence[Piece]) -> Point:
        return centre_of(pieces) if self.corner is None else measuring_corners(pieces)[self.corner]


class Inspector:
    def __init__(self, selection: Selection, shape: Run) -> None:
        """`shape` takes up the tool that shapes a piece."""
        self.bench, self.editing, self.selection = selection.bench, selection.editing, selection
        self.shape = shape
        self.fields = [LiveField(self.bench.window, label) for label in ("", "", "Angle")]
        self._anchor = Anchor()
        self._anchor_is_of: object = None
        self._placed: int | None = None
        """The corner whose distances were last typed."""

    # The anchor

    @property
    def corners(self) -> list[Point]:
        return measuring_corners(list(self.selection.free.values()))

    @property
    def anchor(self) -> Anchor:
        """Whoever places one piece by a corner will place the next so too."""
        subject = [(index, piece.shape) for index, piece in self.selection.free.items()]
        if subject and subject != self._anchor_is_of:
            self._anchor_is_of, self._placed = subject, None
            self._place_by(self._anchor.corner is not None)
        return self._anchor

    def _place_by(self, is_corner: bool) -> None:
        self._anchor = Anchor()
        if is_corner:
            table, corners = self.editing.layout.table, self.corners
            x, y = nearest_edges(centre_of(list(self.selection.free.values())), table)
            origin = from_edge(x, 0, table), from_edge(y, 0, table)
            nearest = min(corners, key=partial(math.dist, origin))
            self._anchor = Anchor(corners.index(nearest), (x, y))

    def choose_corner(self, corner: int) -> None:
        was, corners = self.anchor, self.corners
        if corner != was.corner:
            is_apart = self._placed is not None and math.dist(corners[self._placed], corners[corner]) > 0.01
            edges = was.edges if is_apart else nearest_edges(corners[corner], self.editing.layout.table)
            self._anchor = Anchor(corner, edges, self._placed if is_apart else None, is_apart)

    def next_corner(self) -> None:
        if self.selection.free and (corner := self.anchor.corner) is not None:
            self.choose_corner((corner + 1) % len(self.corners))
        elif self.selection.free:
            self._place_by(True)

    def _change_anchor(self, field: str, value: object) -> None:
        self._anchor = replace(self._anchor, **{field: value})  # type: ignore[arg-type]

    # The panel

    def draw(self, column: Column, pending: Edit | None) -> None:
        selection, free = self.selection, self.selection.free
        if not free:
            for field in self.fields:
                field.finish()
        if not selection.indexes:
            return
        is_one = len(selection.indexes) == 1
        column.heading(selection.title, spell_size(selection.pieces[0], self.bench.units) if is_one else "")
        if free:
            self._figures(column, free, pending)
            turn = partial(selection.turn, 90)
            column.buttons({"Turn": turn, "Mirror": selection.mirror, "Duplicate": selection.duplicate})
        if not is_one:
            group = {"Ungroup": selection.ungroup} if selection.is_group else {"Group": selection.group}
            column.buttons({**group, "Line up…": lambda: self.bench.menu(selection.alignments())})
        column.buttons({"Shape…": self.shape if free else None, "Properties…": selection.describe})
        column.buttons(
            {"Lock" if free else "Unlock": selection.flip_lock, "Remove": selection.remove if free else None}
        )

    def _figures(self, column: Column, free: dict[int, Piece], pending: Edit | None) -> None:
        pieces = [(pending and pending.changed.get(index)) or piece for index, piece in free.items()]
        anchor, layout = self.anchor, self.editing.layout
        is_corner = anchor.corner is not None
        column.chips({False: "Place by centre", True: "Place by a corner"}, is_corner.__eq__, self._place_by)
        labels = [f"From {edge}" for edge in anchor.edges] if is_corner else ["Centre, east", "Centre, north"]
        fields = self.fields[: 3 if len(pieces) == 1 else 2]
        for axis, inches in zip(get_args(Axis), anchor.on(pieces), strict=True):
            text = self.bench.spell(from_edge(anchor.edges[axis], inches, layout.table), 2)
            fields[axis].label = labels[axis]
            fields[axis].follow(column.canvas, text, partial(self._set, layout, list(free), anchor, axis))
        turn = partial(self._set, layout, list(free), anchor, None)
        self.fields[2].follow(column.canvas, f"{spell_number(pieces[0].angle, 2)}°", turn)
        column.fields(*fields)
        if is_corner:
            pick = partial(self._change_anchor, "edges")
            drop_row(self.bench.window, column, "Measured to", EDGE_PAIRS, anchor.edges, pick)
        if anchor.pivot is not None:
            flip = partial(self._change_anchor, "swings", not anchor.swings)
            column.switch("Keep the first corner still", anchor.swings, flip)

    def _set(self, layout: Layout, indexes: list[int], anchor: Anchor, axis: Axis | None, typed: str) -> None:
        """With no axis, the angle. The pieces are named: the click that leaves a field may select others."""
        editing = self.editing
        if editing.layout is not layout:
            return
        pieces = [layout.terrain[index] for index in indexes]
        at = anchor.on(pieces)
        pivot = (
            measuring_corners(pieces)[anchor.pivot] if anchor.pivot is not None and anchor.swings else None
        )
        if axis is None:
            pieces = rotated(pieces, pieces[0].but(angle=typed).angle - pieces[0].angle, pivot or at)
        else:
            inches = parse_length(typed, self.bench.units)
            if not 0 <= inches <= layout.table.size[axis]:
                raise ValueError(f"{self.bench.spell(inches)} is off the table")
            to = from_edge(anchor.edges[axis], inches, layout.table)
            by = (0, to - at[1]) if axis else (to - at[0], 0)
            pieces = swung(pieces, pivot, at, axis, to) if pivot else moved(pieces, by)
        selected = self.selection.indexes
        edit = Edit(dict(zip(indexes, pieces, strict=True)))
        editing.apply(edit, f"{pieces[0].title} {'turned' if axis is None or pivot else 'moved'}")
        self.selection.set(index for index in selected if index < len(editing.layout.terrain))
        if anchor == self._anchor and list(self.selection.free) == indexes and not pivot:
            self._placed = anchor.corner
