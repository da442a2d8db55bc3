"""The piece that is being shaped, and which part and corner of it are chosen."""

from collections.abc import Callable

from battlemap.app.dialogs.dialog import cause_of
from battlemap.app.studio.tools.selection import Selection
from battlemap.app.ui.controls import Pointer
from battlemap.app.ui.memo import Memo
from battlemap.model.terrain import Piece
from battlemap.rules.engine.referee import Refusal
from battlemap.terrain.editing.shape_snapping import ShapeSnap
from battlemap.terrain.editing.shaping import Part, opened_up, points_of, section_of
from battlemap.terrain.editing.symmetry import Edit

_SHAPE = ("piece", "outline", "line", "thickness", "height", "bottom", "parts", "doors")
FINEST = 0.01


def _shape_of(piece: Piece) -> dict[str, object]:
    return {field: getattr(piece, field) for field in _SHAPE}


class PieceInHand:
    """It is the first of those selected. Any others of the same shape are shaped with it."""

    def __init__(self, selection: Selection) -> None:
        self.selection, self.editing = selection, selection.editing
        self._chosen: tuple[int | None, Part, int | None] = None, None, None
        self._opened: Memo[Piece] = Memo()

    @property
    def index(self) -> int | None:
        return next(iter(self.selection.free), None)

    @property
    def piece(self) -> Piece | None:
        if self.index is None:
            return None
        piece = self.editing.layout.terrain[self.index]
        return self._opened.get(piece, lambda: opened_up(piece))

    @property
    def copies(self) -> dict[int, Piece]:
        """By index, with itself among them."""
        free = self.selection.free
        shapes = {index: (piece.kind, _shape_of(piece)) for index, piece in free.items()}
        return {index: piece for index, piece in free.items() if shapes[index] == next(iter(shapes.values()))}

    def choose(self, part: Part, corner: int | None = None) -> None:
        self._chosen = self.index, part, corner

    @property
    def part(self) -> Part:
        """Undo may have taken away the one that was chosen."""
        (index, part, _), piece = self._chosen, self.piece
        return part if piece and index == self.index and part in range(len(piece.parts)) else None

    @property
    def corner(self) -> int | None:
        (index, part, corner), piece = self._chosen, self.piece
        if piece is None or (index, part) != (self.index, self.part):
            return None
        return corner if corner in range(len(points_of(section_of(piece, part)))) else None

    def snap(self, piece: Piece, pointer: Pointer) -> ShapeSnap:
        if pointer.shift:
            return ShapeSnap(piece, FINEST, 0)
        return ShapeSnap(piece, self.editing.grid or FINEST, min(0.3, self.selection.bench.board.size / 2))

    def edit_to(self, shaped: Piece) -> Edit:
        return Edit({index: copy.but(**_shape_of(shaped)) for index, copy in self.copies.items()})

    def apply(self, shaped: Piece, wording: str) -> None:
        if shaped != self.piece:
            selected = self.selection.indexes
            self.editing.apply(self.edit_to(shaped), f"{shaped.title}: {wording}")
            self.selection.set(index for index in selected if index in self.editing.editable)

    def change(self, wording: str, change: Callable[[Piece], Piece]) -> None:
        if piece := self.piece:
            try:
                self.apply(change(piece), wording)
            except ValueError as error:
                cause = cause_of(error).removeprefix("Outline: ")
                raise Refusal(cause[:1].upper() + cause[1:]) from None
