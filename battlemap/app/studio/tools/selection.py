"""The selected pieces, and what can be done to them."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

import shapely

from battlemap.app.studio.editing import Bench, Editing
from battlemap.app.studio.pieces.piece_dialog import PieceDialog
from battlemap.app.ui.controls import Action
from battlemap.geometry.plane import Point
from battlemap.model.terrain import Piece
from battlemap.rules.engine.referee import Refusal
from battlemap.terrain.editing.arranging import (
    Alignment,
    Axis,
    aligned,
    box_of,
    collides,
    distributed,
    footprint,
    kept_on,
    mirrored,
    moved,
    rotated,
)
from battlemap.terrain.editing.groups import regrouped, unused_groups, with_their_groups
from battlemap.terrain.editing.symmetry import Edit, missing_twins

ALIGNMENTS: dict[Alignment, str] = {
    "west": "West sides",
    "east": "East sides",
    "north": "North sides",
    "south": "South sides",
    "row": "Centres, in a row",
    "column": "Centres, in a column",
}

_COPIED: list[Piece] = []
"""It outlasts an editor, since each table of an event opens in its own."""


class Selection:
    def __init__(self, bench: Bench, editing: Editing) -> None:
        self.bench, self.editing, self.set = bench, editing, editing.select

    @property
    def indexes(self) -> list[int]:
        return self.editing.selected

    @property
    def pieces(self) -> list[Piece]:
        return [self.editing.layout.terrain[index] for index in self.indexes]

    @property
    def free(self) -> dict[int, Piece]:
        """Those that are not locked, by index."""
        return {n: piece for n, piece in zip(self.indexes, self.pieces, strict=True) if not piece.locked}

    @property
    def title(self) -> str:
        if self.is_group:
            return f"Group of {len(self.indexes)}"
        return self.pieces[0].title if len(self.indexes) == 1 else f"{len(self.indexes)} pieces"

    @property
    def is_group(self) -> bool:
        groups = {piece.group for piece in self.pieces}
        return len(self.indexes) > 1 and len(groups) == 1 and None not in groups

    @property
    def collides(self) -> bool:
        others = self.editing.standing(self.indexes)
        return any(collides(piece, others) for piece in self.pieces)

    # Choosing

    def with_groups(self, indexes: Iterable[int]) -> list[int]:
        return with_their_groups(self.editing.editable, indexes)

    def toggle(self, index: int) -> None:
        chosen, group = {*self.indexes}, {*self.with_groups([index])}
        self.set(sorted(chosen - group if index in chosen else chosen | group))

    def index_at(self, at: Point) -> int | None:
        """The topmost piece there, or failing that one so near that it is meant, such as a thin wall."""
        spot, reach = shapely.Point(at), self.bench.board.size * 0.3
        near = [
            (gap > 0 and footprint(piece).area > 6, -piece.nature.height, footprint(piece).area, index)
            for index, piece in self.editing.editable.items()
            if (gap := footprint(piece).distance(spot)) <= reach
        ]
        return min(near)[-1] if near else None

    def indexes_in(self, box: shapely.Polygon) -> list[int]:
        editable = self.editing.editable
        return self.with_groups(n for n in editable if box.intersects(footprint(editable[n]).centroid))

    def select_next(self) -> None:
        editable = self.editing.editable
        firsts = [n for n, piece in editable.items() if not piece.group or n == min(self.with_groups([n]))]
        later = [index for index in firsts if index > min(self.indexes, default=-1)]
        self.set(self.with_groups((later or firsts)[:1]))

    # Changing

    def _unlocked(self) -> dict[int, Piece]:
        if self.indexes and not self.free:
            raise Refusal(f"{self.title}: locked. Press L to unlock")
        return self.free

    def rearrange(self, wording: str, change: Callable[[Sequence[Piece]], Sequence[Piece]]) -> None:
        if free := self._unlocked():
            pieces = kept_on(self.editing.layout.table, change(list(free.values())))
            self.editing.apply(Edit(dict(zip(free, pieces, strict=True))), f"{self.title} {wording}")

    def nudge(self, way: Point, inches: float) -> None:
        if self.indexes:
            self.rearrange("nudged", partial(moved, by=(way[0] * inches, way[1] * inches)))
        else:
            self.bench.board.camera.pan((-way[0] * 60, way[1] * 60))

    def turn(self, degrees: float) -> None:
        self.rearrange("turned", partial(rotated, degrees=degrees))

    def mirror(self, axis: Axis = 0) -> None:
        self.rearrange("mirrored", partial(mirrored, axis=axis))

    def remove(self) -> None:
        if free := self._unlocked():
            self.editing.apply(Edit(dict.fromkeys(free)), f"{self.title} removed")

    def flip_lock(self) -> None:
        if self.indexes:
            locked = bool(self.free)
            self._mark("locked" if locked else "unlocked", locked=locked)

    def _mark(self, wording: str, **fields: object) -> None:
        changed = {n: piece.but(**fields) for n, piece in zip(self.indexes, self.pieces, strict=True)}
        self.editing.apply(Edit(changed), f"{self.title} {wording}")

    def group(self) -> None:
        if len(self.indexes) < 2:
            raise Refusal("Select several pieces first: drag a box round them, or click each with Shift")
        self._mark("grouped", group=next(unused_groups(self.editing.layout.terrain)))

    def ungroup(self) -> None:
        self._mark("ungrouped", group=None)

    def _add(self, pieces: Sequence[Piece], wording: str) -> None:
        layout = self.editing.layout
        copies = [piece.but(locked=False, from_scenario=False) for piece in regrouped(pieces, layout.terrain)]
        self.editing.apply(Edit(added=kept_on(layout.table, copies)), wording)

    def duplicate(self) -> None:
        """Beside the original, on whichever side has more table."""
        if self.indexes:
            west, _, east, _ = box_of(self.pieces)
            way = 1 if west + east <= self.editing.layout.table.width else -1
            self._add(moved(self.pieces, (way * (east - west), 0)), f"{self.title} duplicated")

    def copy(self) -> None:
        if self.indexes:
            _COPIED[:] = self.pieces
            self.bench.window.notify(f"{self.title} copied. Ctrl+V pastes, on this table or another")

    def paste(self) -> None:
        """Where they were, which suits another table of the event, or a little aside if they still are."""
        if pieces := _COPIED:
            is_taken = any(piece in self.editing.layout.terrain for piece in pieces)
            self._add(moved(pieces, (is_taken, -is_taken)), "Pieces pasted")

    def give_twins(self) -> None:
        editing = self.editing
        if editing.turn is None:
            raise Refusal("Choose a symmetry first, in the Table tab")
        twins = missing_twins(editing.layout.terrain, self.indexes, editing.turn)
        if not twins:
            raise Refusal("There is no twin to add")
        twins = [twin.but(from_scenario=False) for twin in twins]
        editing.apply(Edit(added=twins), f"{self.title} twinned", with_twins=False)

    def describe(self) -> None:
        editing, indexes = self.editing, self.indexes
        if not indexes:
            return

        def accept(pieces: list[Piece]) -> None:
            title = pieces[0].title if len(pieces) == 1 else self.title
            editing.apply(Edit(dict(zip(indexes, pieces, strict=True))), f"{title} changed")

        def keep(pieces: list[Piece]) -> None:
            catalogue = editing.opened.catalogue
            kept = catalogue.keep(pieces[0])
            if catalogue.limit and not catalogue.collection.count_of(kept):
                catalogue.remember(catalogue.collection.with_count(kept, 1))
            accept([pieces[0].but(piece=kept.piece)])
            self.bench.window.notify(f"{kept.title} is now in the palette")

        title, choices = f"Change {len(indexes)} pieces at once", {"Change": accept}
        if len(indexes) == 1:
            title, choices = "Change the piece", {"Change": accept, "Keep in my catalogue": keep}
        self.bench.window.show(PieceDialog(self.bench.window, title, self.pieces, choices))

    def alignments(self) -> list[Action | str]:
        def action(label: str, wording: str, change: Callable[[Sequence[Piece]], Sequence[Piece]]) -> Action:
            return Action(label, "", partial(self.rearrange, wording, change))

        return [
            "Line up",
            *(action(label, "lined up", partial(aligned, alignment=a)) for a, label in ALIGNMENTS.items()),
            "Equal gaps",
            action("West to east", "spaced out", partial(distributed, axis=0)),
            action("South to north", "spaced out", partial(distributed, axis=1)),
        ]

    def actions(self) -> list[Action]:
        return [
            Action("Turn left", "q", partial(self.turn, 15)),
            Action("Turn right", "e", partial(self.turn, -15)),
            Action("A quarter turn", "r", partial(self.turn, 90)),
            Action("Mirror east to west", "m", self.mirror),
            Action("Mirror north to south", "shift+m", partial(self.mirror, 1)),
            Action("Duplicate", "ctrl+d", self.duplicate),
            Action("Copy", "ctrl+c", self.copy),
            Action("Add its twin", "t", self.give_twins),
            Action("Group", "ctrl+g", self.group),
            Action("Ungroup", "ctrl+shift+g", self.ungroup),
            Action("Lock or unlock", "l", self.flip_lock),
            Action("Properties…", "return", self.describe),
            Action("Remove", "delete backspace", self.remove),
        ]
