"""The ground from which an objective can be held."""

from shapely.geometry.base import BaseGeometry

from battlemap.draw.core.colours import GOLD, INK, SIDE_COLOURS, faded, mixed
from battlemap.draw.core.shapes import Pen, Shape, area_of
from battlemap.draw.table.rulers import lettering_size
from battlemap.geometry.bases import Figure
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker
from battlemap.model.scenarios.deployment import MapMarker
from battlemap.model.scenarios.regions import disc
from battlemap.model.table import Table
from battlemap.rules.scoring.held_ground import mapped_ground, marker_ground
from battlemap.rules.scoring.objectives import is_destroyed


def range_shape(region: BaseGeometry, size: float, holder: Side | None = None) -> Shape:
    colour = SIDE_COLOURS[holder] if holder else GOLD
    pen = Pen(mixed(colour, INK, 0.45), size * 0.09, (size * 0.2, size * 0.25))
    return area_of(region, faded(colour, 0.2), pen)


def _around(place: BaseGeometry, within: float, table: Table) -> BaseGeometry:
    return place.buffer(within, quad_segs=24).intersection(table.region)


def mapped_range(marker: MapMarker, table: Table, size: float) -> Shape:
    place = marker.piece.region if marker.piece else disc(marker.at, marker.diameter / 2)
    return range_shape(_around(place, marker.held_within, table), size)


def holding_ranges(state: State) -> list[Shape]:
    """Each in the colour of the side that holds it. On a free table, the map draws its own."""
    terms, table = state.scene.terms, state.scene.table
    if not (terms and terms.holding) or state.clock.stage == "sandbox":
        return []
    markers = (thing for thing in state.things.values() if isinstance(thing, Marker) and thing.from_scenario)
    grounds = [
        *(marker_ground(state, each) for each in markers if not is_destroyed(each)),
        *mapped_ground(state),
    ]
    shaded = {marker.kind for marker in state.scene.map.markers if marker.shows_ground}
    return [
        range_shape(
            _around(each.place.outline if isinstance(each.place, Figure) else each.place, each.within, table),
            lettering_size(table),
            next((side for side in state.scene.sides if side == each.holder), None),
        )
        for each in grounds
        if each.within or each.name in shaded
    ]
