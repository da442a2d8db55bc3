"""What the editor shows on the board."""

from collections.abc import Iterable, Iterator

from battlemap.app.studio.editing import Editing
from battlemap.app.studio.pieces.sprites import paint_carried
from battlemap.app.studio.tools.tool import StudioTool
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Run
from battlemap.draw.core.colours import GOLD, INK, WHITE, faded
from battlemap.draw.core.shapes import Disc, Line, Pen, Shape, area_of, rectangle
from battlemap.draw.maps.whole_table import backdrop
from battlemap.geometry.plane import Point, shifted
from battlemap.model.terrain import Piece
from battlemap.model.terrain_parts import sections_of
from battlemap.terrain.editing.arranging import footprint
from battlemap.terrain.editing.symmetry import mirror_line

AXIS = "#9a5bc4"


def paint_table(tool: StudioTool, paint_over_ground: Run) -> None:
    editing, board, pending = tool.editing, tool.bench.board, tool.pending
    scene, lifted = editing.scene, editing.lifted_by(pending)
    is_outlined = editing.is_see_through and editing.has_picture

    def shapes() -> list[Shape]:
        layout = scene.layout
        rest = tuple(piece for index, piece in enumerate(layout.terrain) if index not in lifted)
        shown = scene
        if lifted or layout.tracing or is_outlined:
            picture, terrain = layout.picture or layout.tracing, () if is_outlined else rest
            shown = scene.but(layout=layout.but(terrain=terrain, picture=picture, tracing=None))
        return [*backdrop(shown, tool.bench.units, tokens=True), *_outlines(rest if is_outlined else ())]

    board.paint_backdrop((scene, lifted, is_outlined), tool.bench.units, shapes)
    paint_over_ground()
    if pending:
        edits = pending.twinned(scene.layout.terrain, editing.turn), pending
        carried = [piece for edit in edits for piece in (*edit.changed.values(), *edit.added) if piece]
        for piece in sorted(carried, key=lambda piece: piece.nature.height):
            if is_outlined:
                board.paint(_outlines([piece]))
            else:
                paint_carried(board, piece)
    board.paint(_marks(editing, lifted, board.size))
    board.paint(tool.shapes())


def _outlines(pieces: Iterable[Piece]) -> Iterator[Shape]:
    for piece in pieces:
        for section in (piece, *sections_of(piece)):
            yield area_of(piece.placed(section.shape), faded(theme.ACCENT, 0.15), Pen(theme.ACCENT, 0.1))


def _marks(editing: Editing, lifted: frozenset[int], size: float) -> Iterator[Shape]:
    if turn := editing.turn:
        if turn.mirror:
            yield Line(mirror_line(turn, editing.layout.table), Pen(AXIS, size * 0.16, (size, size / 2)))
        yield Disc(turn.about, size * 0.35, AXIS, Pen(WHITE, size * 0.1))
    for index, piece in editing.editable.items():
        if index in editing.ousted and index not in lifted:
            yield area_of(footprint(piece), faded(theme.BAD, 0.3), Pen(theme.BAD, size / 7, (size / 2,) * 2))
        if piece.locked:
            corner = max(footprint(piece).exterior.coords, key=lambda at: at[1] - at[0])
            yield from _padlock((corner[0], corner[1]), size)


def _padlock(at: Point, size: float) -> list[Shape]:
    half = size * 0.3
    return [
        Disc(at, size * 0.68, INK),
        Disc(shifted(at, (0, half * 0.55)), half * 0.62, None, Pen(GOLD, size * 0.1)),
        rectangle((at[0] - half, at[1] - half * 1.1, at[0] + half, at[1] + half * 0.4), GOLD),
    ]
