"""Whether an attacker can creep up on something that is meant to be watched."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Flags
from battlemap.model.battlefield import Battlefield
from battlemap.model.lengths import TROOPER_BASE
from battlemap.model.scenarios.preparation import Need
from battlemap.terrain.analysis.cell_maps import CellMaps
from battlemap.terrain.generation.drafting.posed_pieces import EYE
from battlemap.terrain.generation.drafting.scenario_requirements import Variant
from battlemap.terrain.generation.drafting.table_in_progress import DraftTable

POUNCE = 6.0
"""An attacker who comes this near unseen has had a hidden approach."""


def has_hidden_approach(draft: DraftTable, variant: Variant, need: Need) -> bool:
    """From the zone that is farthest off, by ground that no guard at a corner of any of the things sees."""
    deployment, things = variant.deployment, variant.about(need)
    if not things:
        return False
    laid = (placed.piece for placed in draft.standing)
    field = Battlefield(draft.table, [*(p for p in laid if not deployment.replaces(p)), *deployment.terrain])
    maps, watched = CellMaps(field, deployment), shapely.union_all(things)
    start = max((each.region for each in maps.starts), key=watched.distance, default=shapely.Polygon())
    ends = maps.cells.inside(start), maps.cells.near(watched, POUNCE)
    hidden = maps.standing
    for x, y in _guards(things):
        if draft.table.region.contains(shapely.Point(x, y)):
            hidden = hidden & ~maps.cells.seen_from(field, (x, y), EYE)
            if not _joins(hidden, *ends):
                return False
    return True


def _guards(things: list[BaseGeometry]) -> list[list[float]]:
    """A base's width out from each corner."""
    corners = [shapely.get_coordinates(shapely.box(*thing.bounds))[:4] for thing in things]
    outwards = TROOPER_BASE.length * np.array([(1, -1), (1, 1), (-1, 1), (-1, -1)])
    return [at for each in corners for at in (each + outwards).tolist()]


def _joins(ground: Flags, one: Flags, other: Flags) -> bool:
    from scipy import ndimage  # Slow to load, and few scenarios ask this.

    patches, _ = ndimage.label(ground)
    return bool(np.intersect1d(patches[one & ground], patches[other & ground]).size)
