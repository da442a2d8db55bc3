"""What is seen from places all over a table: how open its ground is, and which positions command it.

The positions tried are the corners of the highest floors and roofs that can be climbed, the most open ground,
and the mirror images of the best of them.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
import shapely
from scipy import ndimage

from battlemap.geometry.arrays import Flags, Floats, best_apart
from battlemap.geometry.plane import EPSILON, STEP, Point
from battlemap.geometry.terrain_parts import Part
from battlemap.model.frozen import Side
from battlemap.terrain.analysis.cell_maps import CellMaps
from battlemap.terrain.analysis.fairness import share_of
from battlemap.terrain.analysis.starts_and_goals import Start

EYES_ON_THE_GROUND, EYES_IN_A_ZONE, FLOORS_TRIED = 121, 30, 16
CROWDED = 300
"""With more parts than this each view is slow, so fewer are taken."""
MOST_POSITIONS = 5
SAME_VIEW = 0.01
"""Two places are as good as each other when the shares that they see differ by no more."""
_APART = 6.0
"""Two dominant positions are at least this far from each other."""
_FROM_THE_BRINK = 0.3
_LARGE_FLOOR = 100.0


@dataclass(frozen=True, eq=False)
class Viewpoint:
    at: Point
    level: float
    on: str
    """The name of the piece; empty on the ground."""
    sees: float
    """The share of the open ground."""
    sees_zones: dict[Side, float]
    """The share of the open ground in each side's zone."""
    walks: dict[Side, float]
    """The movement that it takes each side to get there, climbing included."""
    view: Flags
    """The cells that it sees."""


class ViewSampler:
    """`tick` is called after each view, with the share of the job in hand that is done."""

    def __init__(self, maps: CellMaps, tick: Callable[[float], None]) -> None:
        self._maps, self._tick = maps, tick
        self._effort = min(1.0, max(0.25, CROWDED / max(len(maps.field.parts), 1)))

    def openness(self) -> Floats:
        """The share of the open ground that a model in each cell sees."""
        # Between points sight works both ways, even in ruins: this is the share of eyes that see the cell.
        eyes = self._spread(self._maps.open, EYES_ON_THE_GROUND)
        return self._share_seeing([(at, 0.0, weight) for at, weight in eyes])

    def watched_by(self, start: Start) -> Floats:
        """The share of the side's standing room that sees each cell."""
        maps, count = self._maps, EYES_IN_A_ZONE // len(start.patches)
        eyes = [
            (at, patch.level, weight)
            for patch in start.patches
            for at, weight in self._spread(maps.room(patch), count)
        ]
        # These few eyes miss the glimpses that the whole zone's view finds.
        return np.where(maps.seen_by(start), self._share_seeing(eyes).clip(0.01), 0.0)

    def positions(self, openness: Floats) -> tuple[Viewpoint, ...]:
        """The places with the widest views, best first: no two on one piece or close together."""
        maps = self._maps
        places = [*self._perches(), *self._clearings(openness)]
        views = []
        for done, (at, level, part) in enumerate(places, 1):
            seen = self._view(at, level)
            views.append((share_of(seen, maps.open), at, level, part, seen))
            self._tick(done / len(places))
        if views:
            most, at, level, _, _ = max(views, key=lambda view: view[0])
            for image, part in self._images(at, level):
                sees = share_of(seen := self._view(image, level), maps.open)
                if abs(sees - most) <= SAME_VIEW:
                    views.append((sees, image, level, part, seen))
        zones = {start.side: maps.cells.inside(start.region) & maps.open for start in maps.starts}
        found: list[Viewpoint] = []
        pieces: set[int] = set()
        for sees, at, level, part, seen in sorted(views, key=lambda view: -view[0]):
            if len(found) == MOST_POSITIONS or (part and part.piece in pieces):
                continue
            if all(math.dist(at, other.at) >= _APART for other in found):
                pieces |= {part.piece} if part else set()
                sees_zones = {side: share_of(seen, zone) for side, zone in zones.items()}
                walks = {start.side: maps.walk(start).up_to(at, level) for start in maps.starts}
                found.append(Viewpoint(at, level, part.name if part else "", sees, sees_zones, walks, seen))
        return tuple(found)

    def _images(self, at: Point, level: float) -> Iterator[tuple[Point, Part | None]]:
        """Where a place's twins would be on a symmetrical table. The sampling may have missed them."""
        field, (x, y) = self._maps.field, at
        width, depth = field.table.size
        images = list(product((x, width - x), (y, depth - y)))
        if width == depth:
            images += [(north, east) for east, north in images]
        for image in images[1:]:
            figure = replace(self._maps.model, at=image, level=level)
            if level in field.levels.at(figure) and not field.levels.obstruction(figure):
                point = shapely.Point(image)
                floors = (p for p in field.levels.touching(point) if p.standable and p.top == level)
                yield image, next((part for part in floors if part.outline.intersects(point)), None)

    def _view(self, at: Point, level: float) -> Flags:
        return self._maps.cells.seen_from(self._maps.field, at, self._maps.model.height, level)

    def _share_seeing(self, eyes: list[tuple[Point, float, int]]) -> Floats:
        total = np.zeros(self._maps.cells.shape)
        for done, (at, level, weight) in enumerate(eyes, 1):
            total += weight * self._view(at, level)
            self._tick(done / len(eyes))
        total /= sum(weight for _, _, weight in eyes) or 1
        # Each eye throws hard-edged rays, which a slight blur over the open ground evens out.
        is_open = self._maps.open.astype(float)
        blurred, counted = (ndimage.gaussian_filter(grid, 1.0) for grid in (total * is_open, is_open))
        return np.asarray(blurred / counted.clip(EPSILON))

    def _spread(self, ground: Flags, count: int) -> list[tuple[Point, int]]:
        """About that many places evenly over some ground, each with how many cells it stands for."""
        cells, index = self._maps.cells, np.flatnonzero(ground)
        if not len(index):
            return []
        spacing = math.sqrt(len(index) / max(1.0, count * self._effort))
        row, column = np.divmod(index, cells.columns)
        across, up = (
            ((along - along.min() + 0.5) / span * max(1, round(span / spacing))).astype(int)
            for along in (column, row)
            for span in [np.ptp(along) + 1]
        )
        blocks = up * cells.columns + across
        places = []
        for block in np.unique(blocks):
            own = index[blocks == block]
            at = cells.centres.ravel()[own]
            places.append((cells.centre(own[np.abs(at - at.mean()).argmin()]), len(own)))
        return places

    def _perches(self) -> Iterator[tuple[Point, float, Part | None]]:
        """The corners of the highest floors that a model can get on to, and the sides of large ones."""
        maps = self._maps
        floors = [part for part in maps.field.parts if part.standable and part.top >= STEP - EPSILON]
        floors = [part for part in floors if part.climbable or self._is_deployed_on(part)]
        floors.sort(key=lambda part: (-part.top, -part.outline.area))
        for part in floors[: math.ceil(FLOORS_TRIED * self._effort)]:
            figure = replace(maps.model, level=part.top)
            room = maps.field.open_ground.room_on(part.outline.buffer(-_FROM_THE_BRINK), figure)
            corners = shapely.get_coordinates(room)
            if room.area > _LARGE_FLOOR:
                sides = [room.boundary.interpolate(step / 8, normalized=True) for step in range(8)]
                yield from (((side.x, side.y), part.top, part) for side in sides)
            if len(corners):
                outermost = (corners @ np.array([[1, 1, -1, -1], [1, -1, 1, -1]])).argmax(axis=0)
                yield from (((x, y), part.top, part) for x, y in corners[np.unique(outermost)].tolist())

    def _is_deployed_on(self, part: Part) -> bool:
        patches = (patch for start in self._maps.starts for patch in start.patches)
        return any(patch.level == part.top and patch.region.intersects(part.outline) for patch in patches)

    def _clearings(self, openness: Floats) -> Iterator[tuple[Point, float, Part | None]]:
        """The most open places on the ground."""
        cells = self._maps.cells
        values = np.where(self._maps.standing, openness, -np.inf).ravel()
        for best in best_apart(values, cells.centres.ravel(), 2 * _APART, MOST_POSITIONS):
            yield cells.centre(best), 0.0, None
