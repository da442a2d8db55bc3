"""The Select tool: picking pieces, carrying them, turning them by the handle, and boxing a group."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal

import shapely

from battlemap.app.board.corner_handles import handle_mark
from battlemap.app.studio.tools.inspector import Inspector
from battlemap.app.studio.tools.tool import StudioTool, outlined
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Pointer
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import GOLD, INK, WHITE, faded
from battlemap.draw.core.shapes import Disc, Line, Pen, Shape, area_of
from battlemap.geometry.plane import CONTACT, Point, bearing, offset, polar, shifted
from battlemap.model.lengths import spell_number
from battlemap.model.terrain import Piece
from battlemap.terrain.editing.arranging import box_of, centre_of, footprint, kept_on, moved, rotated
from battlemap.terrain.editing.corner_placing import from_edge, measuring_corners
from battlemap.terrain.editing.snapping import Gap
from battlemap.terrain.editing.symmetry import Edit

TURN_STEP = 15


class SelectTool(StudioTool):
    name, key = "Select", "v"

    def __init__(self, inspector: Inspector) -> None:
        selection = inspector.selection
        super().__init__(selection.bench, selection.editing)
        self.selection, self.inspector = selection, inspector
        self._start: Point | None = None
        self._at: Point = (0, 0)
        self._held: int | None = None
        self._gesture: Literal["carry", "turn", "box"] | None = None
        self._pending: Edit | None = None
        self._degrees = 0.0

    @property
    def pending(self) -> Edit | None:
        return self._pending

    @property
    def is_busy(self) -> bool:
        return self._start is not None

    @property
    def modifiers(self) -> str:
        if self._gesture:
            return (
                f"Shift: {'add to the selection' if self._gesture == 'box' else 'no snapping'} · Esc: cancel"
            )
        if self.selection.indexes:
            return "Arrows: nudge · Q, E: turn · M: mirror · Shift-click: add · Delete: remove"
        return "Scroll: zoom · Space+drag: pan · F: fit · F1: all keys"

    def advice(self) -> tuple[str, str]:
        if self.selection.indexes and not self.selection.free:
            return "Locked in place", "It stays when the rest is generated again. L unlocks it."
        if self.selection.collides and not self.is_busy:
            return "It runs into another piece", "Two solid pieces cannot share ground on a real table."
        if self.selection.indexes and self.inspector.anchor.corner is not None:
            if self.inspector.anchor.swings:
                return "Type a second corner’s distance", "The piece turns about the first until it fits."
            return "Type the gold corner’s distances", "Click another corner to measure from that one."
        if self.selection.is_group:
            return "Drag to move the group", "Ctrl and a click selects one piece of it."
        if self.selection.indexes:
            return "Drag to move", "Turn by the white handle. S shapes it."
        if self.editing.layout.tracing:
            return (
                "Draw over the picture",
                "Draw a piece (P) round the foot of each, or drag one from the left.",
            )
        if self.editing.layout.terrain:
            return "Click a piece", "Or drag a box round several. Lock the ones that should survive Generate."
        return "Lay out a table", "Drag pieces from the left, draw your own, or press Generate."

    def panel(self, column: Column) -> None:
        self.inspector.draw(column, self._pending)

    def _handle(self) -> Point | None:
        pieces = list(self.selection.free.values())
        if not pieces:
            return None
        _, south, _, north = pieces[0].shape.bounds if len(pieces) == 1 else box_of(pieces)
        angle = pieces[0].angle if len(pieces) == 1 else 0
        return polar(centre_of(pieces), angle + 90, (north - south) / 2 + 1.5 * self.size)

    def press(self, at: Point, pointer: Pointer) -> None:
        self._start, self._held, handle = at, self.selection.index_at(at), self._handle()
        if handle and math.dist(handle, at) < self.size * 0.7:
            self._gesture = "turn"
        elif self._held is not None and pointer.shift:
            self.selection.toggle(self._held)
        elif (corner := self._corner_at(at)) is not None:
            self.inspector.choose_corner(corner)
            self._start = None
        elif self._held is not None and (pointer.ctrl or self._held not in self.selection.indexes):
            self._take(self._held, pointer)

    def _take(self, index: int, pointer: Pointer) -> None:
        self.selection.set([index] if pointer.ctrl else self.selection.with_groups([index]))

    def _corner_at(self, at: Point) -> int | None:
        """Only while pieces are placed by a corner, and never so near the middle that none could be held."""
        pieces = list(self.selection.free.values())
        if not pieces or self.inspector.anchor.corner is None:
            return None
        gap, corner = min((math.dist(at, each), n) for n, each in enumerate(self.inspector.corners))
        return corner if gap < min(self.size * 0.6, math.dist(at, centre_of(pieces))) else None

    def move(self, at: Point, pointer: Pointer) -> None:
        if self._start is None:
            return
        self._at = at
        if not self._gesture and math.dist(self._start, at) > self.size * 0.25:
            # A locked piece is part of the ground, so a box can begin on it.
            is_free = self._held is not None and not self.editing.layout.terrain[self._held].locked
            self._gesture = "carry" if is_free else "box"
        if self._gesture == "carry" and self._held is not None:
            self._carry(self._held, offset(self._start, at), pointer.shift)
        elif self._gesture == "turn":
            self._turn(self._start, at, pointer.shift)

    def _carry(self, held: int, by: Point, is_free: bool) -> None:
        editing = self.editing
        self.selection.set([*self.selection.indexes, held])
        free = self.selection.free
        if not is_free:
            snap = editing.snap(self.size, without=editing.lifted_by(Edit(free)))
            by = shifted(by, snap.shift(moved([free[held]], by)[0]))
        pieces = kept_on(editing.layout.table, moved(list(free.values()), by))
        self._pending = Edit(dict(zip(free, pieces, strict=True)))

    def _turn(self, start: Point, at: Point, is_free: bool) -> None:
        free = self.selection.free
        pieces = list(free.values())
        centre, before = centre_of(pieces), pieces[0].angle if len(pieces) == 1 else 0
        step = 1 if is_free else TURN_STEP
        self._degrees = round((before + bearing(centre, at) - bearing(centre, start)) / step) * step % 360
        turned = kept_on(self.editing.layout.table, rotated(pieces, self._degrees - before))
        self._pending = Edit(dict(zip(free, turned, strict=True)))

    def release(self, at: Point, pointer: Pointer) -> None:
        self.move(at, pointer)
        start, gesture, edit = self._start, self._gesture, self._pending
        self.cancel()
        if edit:
            self.editing.apply(edit, f"{self.selection.title} {'moved' if gesture == 'carry' else 'turned'}")
        elif start and gesture == "box":
            boxed = self.selection.indexes_in(shapely.box(*start, *at))
            self.selection.set([*(self.selection.indexes if pointer.shift else ()), *boxed])
        elif start and not pointer.shift and self._held is None:
            self.selection.set()
        elif start and not pointer.shift and self._held is not None:
            self._take(self._held, pointer)
            if pointer.clicks == 2:
                self.selection.describe()

    def cancel(self) -> None:
        self._start = self._gesture = self._pending = None

    def shapes(self) -> Iterator[Shape]:
        editing, size, terrain = self.editing, self.size, self.editing.layout.terrain
        carried = self._pending.changed if self._pending else {}
        pieces = [carried.get(index) or terrain[index] for index in self.selection.indexes]
        at = None if self.is_busy else self.bench.pointing_at
        if at and (under := self.selection.index_at(at)) is not None:
            yield area_of(footprint(terrain[under]), faded(WHITE, 0.22))
        others = editing.standing({*editing.lifted_by(self._pending), *self.selection.indexes})
        for piece in pieces:
            yield from outlined(piece, others, size)
        if self._start and self._gesture == "box":
            yield area_of(
                shapely.box(*self._start, *self._at), faded(theme.ACCENT, 0.15), Pen(WHITE, size / 10)
            )
        elif self._gesture == "turn" and carried:
            yield Line((centre_of(list(self.selection.free.values())), self._at), Pen(WHITE, size / 10))
            yield from self.bench.board.label(
                shifted(self._at, (0, 1.6 * size)), f"{spell_number(self._degrees)}°", INK
            )
        elif self.selection.free and self.inspector.anchor.corner is not None:
            yield from self._corner_shapes([carried.get(n) or p for n, p in self.selection.free.items()])
        elif pieces and (carried or len(pieces) == 1):
            yield from self.distances(pieces, others)
        if not self._gesture and (handle := self._handle()):
            yield Disc(handle, size * 0.42, WHITE, Pen(INK, size * 0.12))

    def _corner_shapes(self, pieces: Sequence[Piece]) -> Iterator[Shape]:
        anchor, table = self.inspector.anchor, self.editing.layout.table
        at = x, y = anchor.on(pieces)
        ends = (from_edge(anchor.edges[0], 0, table), y), (x, from_edge(anchor.edges[1], 0, table))
        yield from self.measured(Gap(at, end, True) for end in ends if math.dist(at, end) > CONTACT)
        for n, corner in enumerate(measuring_corners(pieces)):
            if n == anchor.pivot and anchor.swings:
                yield Disc(corner, self.size * 0.38, INK, Pen(GOLD, self.size * 0.1))
            else:
                yield handle_mark(
                    corner, self.size, is_chosen=n == anchor.corner, is_faint=n != anchor.corner
                )
