"""The tool that holds a piece from the palette."""

from collections.abc import Iterator
from functools import partial

from battlemap.app.studio.pieces.piece_filter import spell_size
from battlemap.app.studio.tools.tool import StudioTool, outlined
from battlemap.app.ui.controls import Action, Pointer
from battlemap.draw.core.shapes import Shape
from battlemap.geometry.plane import Point
from battlemap.model.terrain import Piece
from battlemap.terrain.editing.arranging import centred_on, mirrored, moved, rotated
from battlemap.terrain.editing.symmetry import Edit


class PlaceTool(StudioTool):
    name, key = "Place", ""
    source: Piece
    """As it is in the palette."""
    _piece: Piece

    def take(self, piece: Piece) -> None:
        self.source = self._piece = piece
        self.editing.select()
        self.bench.use(self)

    @property
    def modifiers(self) -> str:
        return "Q, E, R: turn · M: mirror · Shift: no snapping · Ctrl: place several · Esc: put it back"

    def advice(self) -> tuple[str, str]:
        size = spell_size(self.source, self.bench.units)
        return (
            f"Place the {self.source.title.lower()}",
            f"{size}. Click the table, with Ctrl to place several.",
        )

    def actions(self) -> list[Action]:
        return [
            Action("Turn left", "q", partial(self._turn, 15)),
            Action("Turn right", "e", partial(self._turn, -15)),
            Action("A quarter turn", "r", partial(self._turn, 90)),
            Action("Mirror", "m", lambda: setattr(self, "_piece", mirrored([self._piece])[0])),
        ]

    def _turn(self, degrees: float) -> None:
        self._piece = rotated([self._piece], degrees)[0]

    def _settled(self, at: Point, pointer: Pointer) -> list[Piece]:
        pieces = centred_on([self._piece], self.editing.layout.table.nearest(at))
        return pieces if pointer.shift else moved(pieces, self.editing.snap(self.size).shift(pieces[0]))

    @property
    def pending(self) -> Edit | None:
        at = self.bench.pointing_at
        return Edit(added=self._settled(at, self.bench.window.canvas.pointer)) if at else None

    def release(self, at: Point, pointer: Pointer) -> None:
        if not pointer.ctrl:
            self.bench.put_tool_down()
        self.editing.apply(Edit(added=self._settled(at, pointer)), f"{self.source.title} placed")

    def shapes(self) -> Iterator[Shape]:
        if pending := self.pending:
            yield from outlined(pending.added[0], self.editing.standing(), self.size)
            yield from self.distances(pending.added, self.editing.standing())
