"""What the editor's tools share."""

from collections.abc import Iterable, Iterator, Sequence

from battlemap.app.board.tool import Tool
from battlemap.app.studio.editing import Bench, Editing
from battlemap.app.ui import theme
from battlemap.draw.core.colours import GOLD, INK, WHITE
from battlemap.draw.core.shapes import Disc, Line, Pen, Shape
from battlemap.geometry.plane import Point, between
from battlemap.model.terrain import Piece
from battlemap.terrain.editing.arranging import collides, footprint
from battlemap.terrain.editing.snapping import Gap, gaps_round
from battlemap.terrain.editing.symmetry import Edit

CLASH = "#ff4d42"


class StudioTool(Tool):
    def __init__(self, bench: Bench, editing: Editing) -> None:
        self.bench, self.editing = bench, editing

    @property
    def size(self) -> float:
        return self.bench.board.size

    @property
    def pending(self) -> Edit | None:
        """What the gesture would do if it ended now."""
        return None

    def distances(self, pieces: Sequence[Piece], others: Sequence[Piece]) -> list[Shape]:
        """From the pieces to the table's edges, and to their neighbours."""
        return self.measured(gaps_round(pieces, others, self.editing.layout.table))

    def measured(self, gaps: Iterable[Gap]) -> list[Shape]:
        size = self.size
        lines: list[Shape] = []
        labels: list[Shape] = []
        places: list[Point] = []
        for gap in gaps:
            colour = theme.ACCENT if gap.is_to_edge else INK
            # A label would hide a short gap, so that one's goes past its far end.
            at = between(gap.start, gap.end, 0.5 if gap.length > 4 * size else 1 + 2 * size / gap.length)
            if any(abs(at[0] - x) < 3.2 * size and abs(at[1] - y) < 1.6 * size for x, y in places):
                continue
            places.append(at)
            lines.append(Line((gap.start, gap.end), Pen(colour, size * 0.13)))
            lines += (Disc(end, size * 0.2, colour, Pen(WHITE, size * 0.07)) for end in (gap.start, gap.end))
            words = self.bench.spell(gap.length, 2 if self.bench.units == "in" else 1)
            labels += self.bench.board.label(at, words, colour)
        return lines + labels


def outlined(piece: Piece, others: Sequence[Piece], size: float) -> Iterator[Shape]:
    """Red if it runs into one of the others, and gold if it is locked."""
    colour = CLASH if collides(piece, others) else GOLD if piece.locked else WHITE
    ring = tuple((x, y) for x, y in footprint(piece).exterior.coords)
    yield Line(ring, Pen(INK, size * 0.28))
    yield Line(ring, Pen(colour, size * 0.15))
