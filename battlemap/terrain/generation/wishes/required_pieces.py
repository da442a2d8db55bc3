"""The needs of a scenario or a table that are met by leaving room, or by putting down particular pieces."""

import math
from contextlib import suppress
from functools import lru_cache
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import Point, bearing, between, centroid_of, polar
from battlemap.geometry.terrain_parts import Part
from battlemap.model.battlefield import Battlefield
from battlemap.model.scenarios.preparation import Need
from battlemap.model.table import Table
from battlemap.terrain.analysis.cells import Cells
from battlemap.terrain.analysis.fairness import share_of
from battlemap.terrain.generation.drafting.piece_supply import NoneLeft
from battlemap.terrain.generation.drafting.posed_pieces import EYE, Cluster, PlacedPiece, hides, pose_of
from battlemap.terrain.generation.drafting.table_in_progress import DraftTable
from battlemap.terrain.generation.filling.block_filling import Builder
from battlemap.terrain.generation.filling.clusters import gantry, trimmed

RING = 4
"""How many pieces it takes to surround something."""
CLOSE = 6.0
"""A piece farther off than this does not look like part of a ring."""
STOREYS = 3
"""How many pieces with an upper level make a table multi-level."""
COURTYARD = 3.0
"""The radius of the open ground at a place that is screened, for the models that stand there."""
SMALL_ZONE = 70
"""Square inches. A zone so small has no room to spare for walls."""
COMMANDING = 0.62
"""The share of the ground in view from a perch that makes it ideal to defend."""
RIM = 1.0
SPARE_WIDTH = 0.6
"""On each side of a vehicle's lane."""


def leave_room(draft: DraftTable, random: Random) -> None:
    spec = draft.spec
    for piece in spec.own_terrain:
        draft.reserve(PlacedPiece.of(piece))
    draft.ban("everything", spec.kept_clear)
    draft.ban("solid", spec.kept_unwalled)
    draft.ban("heavy", spec.kept_low)
    for thing in (thing for need in spec.needs("screened") for thing in spec.about(need)):
        draft.ban("solid", thing.centroid.buffer(COURTYARD))
    draft.ban("solid", shapely.union_all([zone.region for zone in spec.zones if zone.area < SMALL_ZONE]))
    for need in spec.needs("open-spaces"):
        for centre in _clearings(draft, random, need.count or 1, need.across):
            draft.ban("everything", shapely.Point(centre).buffer(need.across / 2 + 0.25))
    for need in spec.needs("routes"):
        spread = random.uniform(0, 1.5)
        for variant in spec.variants:
            for vehicle in variant.deployment.vehicles:
                if vehicle.id in need.of:
                    draft.ban("tall", _lanes(draft, vehicle.figure, need.count or 1, spread))


def _clearings(draft: DraftTable, random: Random, count: int, across: float) -> list[Point]:
    """Each is the farthest from the others, and from what is there already, of a few places at random."""
    taken = [draft.spec.own_ground, *(placed.region for placed in (*draft.fixtures, *draft.paving))]
    margin = across / 2 + 0.5
    centres: list[Point] = []
    for _ in range(count):
        tries = [[random.uniform(margin, side - margin) for side in draft.table.size] for _ in range(40)]
        places = shapely.points(tries)
        room = np.nan_to_num(shapely.distance(places, shapely.union_all(taken)), nan=math.inf).clip(0, margin)
        apart = shapely.distance(places, shapely.MultiPoint(centres)).clip(0, 2 * across) if centres else 0
        x, y = tries[int((room + apart).argmax())]
        centres.append((x, y))
    return centres


def _lanes(draft: DraftTable, vehicle: Figure, count: int, spread: float) -> BaseGeometry:
    """Ways across the table, side by side, that fan out from the vehicle with room to pivot at each bend."""
    half, swing = vehicle.base.width / 2 + SPARE_WIDTH, vehicle.base.reach + SPARE_WIDTH
    fork = polar(vehicle.at, vehicle.facing, swing - vehicle.base.length / 2)
    regions = []
    for lane in range(count):
        aside = (2 * lane - (count - 1)) * (half + 2.5 + spread)
        bend = polar(polar(fork, vehicle.facing + 90, aside), vehicle.facing, abs(aside) * 0.6)
        way = [vehicle.at, fork, bend, polar(bend, vehicle.facing, sum(draft.table.size))]
        regions += [shapely.LineString(way).buffer(half), shapely.MultiPoint([fork, bend]).buffer(swing)]
    return shapely.union_all(regions)


def surround(builder: Builder) -> None:
    """Rings each thing that needs it with the kinds asked for, side on to it."""
    draft, random = builder.draft, builder.random
    for need in draft.spec.needs("surrounded"):
        for thing in draft.spec.about(need):
            middle = centroid_of(thing)
            reach = math.dist(middle, thing.bounds[:2]) * 0.7 + min(need.within * 0.55, 4.5)
            wanted = RING + 2 * (len(draft.spec.about(need)) == 1)
            first = random.choice((0, 90, 180, 270))
            for attempt, angle in enumerate((0, 180, 90, 270, 45, 225, 135, 315) * 2):
                if len(ring_round(draft, thing, min(need.within, CLOSE), need.kinds)) >= wanted:
                    break
                picker = builder.any_picker("fortified")
                kinds = need.kinds[attempt % len(need.kinds)] if attempt < 8 else " ".join(need.kinds)
                pose = picker.maybe(
                    kinds, lambda p: not p.is_tall and p.width <= 5 and p.piece.look != "hedge"
                )
                near = polar(middle, first + angle, reach * (1.3 if angle % 90 else 1))
                if (pose := pose or picker.maybe(kinds)) and draft.table.region.contains(shapely.Point(near)):
                    side_on = (first + angle) // 90 * 90 - 90
                    builder.put(pose_of(pose.piece, side_on), near, 1.5 + attempt // 8, is_needed=True)


def ring_round(
    draft: DraftTable, thing: BaseGeometry, within: float, kinds: tuple[str, ...]
) -> list[PlacedPiece]:
    return [
        p for p in draft.standing if p.pose.piece.kind in kinds and 0 < p.region.distance(thing) <= within
    ]


def is_surrounded(draft: DraftTable, thing: BaseGeometry, need: Need) -> bool:
    """By enough pieces, and not all within one right angle."""
    ring = ring_round(draft, thing, need.within, need.kinds)
    middle = centroid_of(thing)
    ways = sorted(bearing(middle, centroid_of(p.region)) for p in ring)
    return len(ring) >= RING - 1 and np.diff([*ways, ways[0] + 360]).max() < 270


def cover_approaches(builder: Builder) -> None:
    """Puts low cover on the way to whatever is watched, and nothing near it that would hide a model."""
    draft = builder.draft
    for need in draft.spec.needs("watched"):
        things = draft.spec.about(need)
        draft.ban("tall", shapely.union_all(things).buffer(2.5))
        for thing in things:
            middle = centroid_of(thing)
            if not any(p.region.distance(thing) <= 6 for cluster in draft.clusters for p in cluster):
                picker = builder.picker(middle, lambda pose: not pose.is_tall and pose.area < 10)
                if pose := picker.maybe("barricade rubble crater crate"):
                    side_on = round(bearing(middle, draft.table.centre) / 90) * 90 + 90
                    near = between(middle, draft.table.centre, 0.5)
                    builder.put(pose_of(pose.piece, side_on), near, 4, is_needed=True)


def show_favourites(builder: Builder) -> None:
    """Puts down one of each kind that the scenario names, so that none is left to chance."""
    draft = builder.draft
    for kind in draft.spec.scenery.favour:
        for attempt in range(3):
            if kind in ("road", "water") or any(placed.pose.piece.kind == kind for placed in draft.standing):
                break
            near, picker = builder.emptiest(5, 2 + 3 * attempt), builder.any_picker()
            with suppress(NoneLeft):
                lone = None if kind == "walkway" else picker.pick(kind, lambda p: p.area <= 36)
                cluster = (PlacedPiece.from_corner(lone),) if lone else gantry(picker)
                if found := builder.place_for(cluster, near, 12):
                    draft.add(found)


def commanding(draft: DraftTable) -> list[PlacedPiece]:
    """The pieces from whose roof or floor a trooper sees too much of the table."""
    return _commanding(draft.table, tuple(draft.standing))


@lru_cache(maxsize=1)
def _commanding(table: Table, pieces: Cluster) -> list[PlacedPiece]:
    field, cells = Battlefield(table, [placed.piece for placed in pieces]), Cells.over(table, 1.0, 3000)
    is_open = ~cells.inside(shapely.union_all([part.outline for part in field.parts if hides(part)]))

    def share_seen(at: Point, level: float) -> float:
        return share_of(cells.seen_from(field, at, EYE, level), is_open)

    def corners(part: Part) -> list[Point]:
        walls = [p.outline for p in field.parts if p.piece == part.piece and p.bottom <= part.top < p.top]
        room = part.outline.buffer(-0.3) - shapely.union_all(walls).buffer(0.6, quad_segs=2)
        return [(x, y) for x, y in shapely.get_coordinates(room.convex_hull.simplify(0.5))[:-1].tolist()]

    perches = (part for part in field.parts if part.standable and part.climbable and part.top >= 2)
    found = (p.piece for p in perches if any(share_seen(at, p.top) > COMMANDING for at in corners(p)))
    return [pieces[index] for index in dict.fromkeys(found)]


def level_strongpoints(builder: Builder) -> bool:
    """Swaps each commanding perch for pieces that have no upper level, and says whether there was one."""
    draft, area, has_levelled = builder.draft, builder.covered, False
    for _ in range(4 if draft.spec.needs("no-strongpoints") else 0):
        perches = commanding(draft)
        doomed = [
            c for c in draft.clusters if c not in draft.needed and any(placed in perches for placed in c)
        ]
        if not doomed:
            break
        for cluster in doomed:
            draft.remove(cluster)
        builder.fill(area, builder.menus.landmarks, suits=lambda pose: not pose.has_storeys)
        has_levelled = True
    return has_levelled


def raise_storeys(builder: Builder) -> None:
    draft = builder.draft
    for attempt in range(3 * STOREYS if draft.spec.needs("multi-level") else 0):
        if sum(placed.pose.has_storeys for placed in draft.standing) >= STOREYS:
            return
        near = builder.emptiest(7, attempt)
        picker = builder.picker(near, lambda pose: pose.has_storeys)
        picker.themes = (*draft.spec.themes, "ruins")
        pose = picker.maybe("ruin") or picker.maybe("building room")
        if pose and (found := builder.place_for((PlacedPiece.from_corner(pose),), near, 10)):
            draft.add(found, is_needed=True)


def clear_the_rim(draft: DraftTable) -> None:
    """A piece against the edge is wasted on a small table, and looks cut off in the country."""
    spec, table = draft.spec, draft.table.region
    is_packed = spec.scenery.density in ("dense", "very-dense") or spec.needs("short-lanes")
    if (spec.is_small or spec.is_country) and min(draft.table.size) > 12 * RIM and not is_packed:
        draft.ban("everything", table - table.buffer(-RIM))


def frame_small_table(builder: Builder, area: float) -> None:
    """Something to hide behind in the middle, then in each quarter, within that much terrain in all."""
    draft, table = builder.draft, builder.draft.table
    quarters = [(table.width * x / 4, table.depth * y / 4) for x, y in ((1, 1), (3, 3), (1, 3), (3, 1))]
    for near in (table.centre, *quarters):
        for _ in range(3):
            is_served = any(p.pose.is_tall and math.dist(p.at, near) < 5 for p in draft.standing)
            if is_served or builder.covered > 0.7 * area:
                break
            first = trimmed(builder.make(near, builder.menus.landmarks, lambda pose: pose.is_tall), 1)
            if first and (found := builder.place_for(first, near, 4)):
                draft.add(found, is_needed=near == table.centre and not draft.spec.is_country)
