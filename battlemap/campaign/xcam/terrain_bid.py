"""What the winner of a terrain bid does to a table that the dice have laid."""

from itertools import product

import shapely

from battlemap.geometry.plane import EPSILON, Point
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.terrain import Piece

SQUARE = 12.0


def pool_of(layout: Layout) -> list[Piece]:
    """The pieces that the dice placed, and not the scenario's own."""
    return [piece for piece in layout.terrain if not piece.from_scenario]


def lifted(layout: Layout, piece: Piece) -> Layout:
    return layout.but(terrain=tuple(other for other in layout.terrain if other is not piece))


def centred_on(piece: Piece, at: Point, layout: Layout) -> Piece:
    """As near to there as leaves all of it on the table. It is locked, so that nobody else moves it."""
    west, south, east, north = piece.region.bounds
    spans = zip(piece.at, at, (west, south), (east, north), layout.table.size, strict=True)
    x, y = (
        round(origin - low + max(0, min(wanted - (high - low) / 2, side - (high - low))), 2)
        for origin, wanted, low, high, side in spans
    )
    return piece.but(at=(x, y), locked=True)


def empty_square(scene: Scene, piece: Piece) -> shapely.Polygon | None:
    """A 12″ square of bare table that the piece is in; or, for a larger piece, that it is centred on."""
    markers = (
        [marker for marker in scene.deployment.markers if not marker.example] if scene.deployment else []
    )
    taken = shapely.union_all(
        [other.region for other in scene.pieces]
        + [shapely.Point(m.at).buffer(m.diameter / 2) for m in markers]
    ).buffer(-EPSILON)
    west, south, east, north = piece.region.bounds

    def starts(low: float, high: float, side: float) -> list[float]:
        play, middle = max(0, SQUARE - (high - low)), (low + high - SQUARE) / 2
        shares = (0, -0.25, 0.25, -0.5, 0.5)
        return [max(0, min(middle + play * share, side - SQUARE)) for share in shares]

    corners = product(starts(west, east, scene.table.width), starts(south, north, scene.table.depth))
    squares = (shapely.box(x, y, x + SQUARE, y + SQUARE) for x, y in corners)
    if taken.intersects(piece.region):
        return None
    return next((square for square in squares if not taken.intersects(square)), None)
