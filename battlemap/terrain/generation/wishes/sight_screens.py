"""Puts buildings and walls across the lines of sight that a scenario does not want."""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import as_points
from battlemap.geometry.plane import polygons_of
from battlemap.terrain.generation.drafting.posed_pieces import CELL, Cluster, PlacedPiece, pose_of
from battlemap.terrain.generation.drafting.scenario_requirements import TableSpec
from battlemap.terrain.generation.drafting.table_in_progress import DraftTable, moved
from battlemap.terrain.generation.filling.block_filling import Builder
from battlemap.terrain.generation.wishes.unwanted_sight_lines import (
    Lines,
    crossed_by,
    leaks_between,
    outline_of,
    screen_of,
    spread_between,
    still_clear,
)

BUILDINGS = "building room ruin hill island"
ODDS_AND_ENDS = "wall crate wreck"
POSES_TRIED, PLACES_TRIED, LINES_TRIED = 5, 16, 120
PATIENCE = 10
ROUNDS = 5
BRINK = 0.01
"""A line along the very edge of the table grazes whatever stands there, and is no leak."""
STRAIGHT_ROUTES = 0.15
CENTRE = 0.7
"""The radius that is hidden at the middle of a thing: room for one trooper."""
HUDDLE = 2.0
"""The same for a zone that models begin in: room for a trooper and a ring of guards."""

Pair = tuple[BaseGeometry, BaseGeometry]


def pairs_to_screen(spec: TableSpec, name: str) -> list[Pair]:
    """The regions between whose outlines a need of that name allows no sight."""
    inner = spec.table.region.buffer(-BRINK)
    pairs: list[Pair] = []
    for need in spec.needs(name):
        if need.between:
            for variant in (each for each in spec.variants if need not in each.ignores):
                one, other = (shapely.union_all(variant.things(called)) & inner for called in need.between)
                pairs.append((one.simplify(0.05), other.simplify(0.05)))
        else:
            pairs += [_hideaway(spec, thing, inner) for thing in spec.about(need)]
    return [pair for pair in dict.fromkeys(pairs) if pair[0].area and pair[1].area]


def _hideaway(spec: TableSpec, thing: BaseGeometry, table: BaseGeometry) -> Pair:
    """The ground from whose rim nobody may see in, and what is hidden.

    A screen inside a zone hides nothing from the models in front of it, so a zone is hidden from the others.
    """
    middle = thing.centroid
    if not any(zone.region.equals(thing) for zone in spec.zones):
        return table, middle.buffer(CENTRE, quad_segs=2)
    hidden = middle.buffer(HUDDLE / math.cos(math.pi / 8), quad_segs=2)
    others = shapely.union_all([zone.region for zone in spec.zones if zone.region.distance(thing) > HUDDLE])
    return next((ground for ground in polygons_of(table - others) if ground.contains(hidden)), table), hidden


def screen_roughly(builder: Builder, pairs: list[Pair]) -> None:
    """Puts large pieces where they stop most of the sight, while there is still room for them."""
    for spacing, share, size in ((2.0, 0.03, 40), (0.7, 0.0, 25)) if pairs else ():
        lines = np.concatenate([spread_between(*pair, spacing) for pair in pairs])
        block(
            builder,
            still_clear(lines, screen_of(builder.draft.standing)),
            until=share * len(lines),
            size=size,
        )


def straight_routes(draft: DraftTable, thing: BaseGeometry) -> tuple[Lines, float]:
    """The clear lines that run straight from the table's edge to a thing, and how many may be left so."""
    edge = shapely.points(shapely.get_coordinates(draft.table.region.exterior.segmentize(0.5)))
    lines = as_points(shapely.get_coordinates(shapely.shortest_line(edge, thing.buffer(0.1)))).reshape(-1, 2)
    return still_clear(lines, screen_of(draft.standing)), STRAIGHT_ROUTES * len(lines)


def screen_fully(builder: Builder, pairs: list[Pair]) -> bool:
    """Closes the last gaps, and says whether that could be done."""
    for rounds_left in reversed(range(ROUNDS + 1) if pairs else ()):
        leaks = {pair: lines for pair in pairs if len(lines := leaks_between(*pair, builder.draft.standing))}
        pairs = list(leaks)
        if not (leaks and rounds_left and block(builder, np.concatenate(list(leaks.values())))):
            break
    return not pairs


def block(
    builder: Builder, lines: Lines, *, until: float = 0, size: float = 10, is_needed: bool = True
) -> bool:
    """Adds pieces until no more than that many of the lines are clear. Pieces up to about `size` square
    inches are judged by what they stop alone, and larger ones pay for their bulk."""
    lines, failures, has_added = lines[np.abs(lines[:, 1] - lines[:, 0]) > CELL], 0, False
    while len(lines) > until and failures < PATIENCE:
        offers = sorted(_offers(builder, lines, size, failures), key=lambda offer: -offer[0])
        whole = (builder.draft.with_twins(cluster) for _, cluster in offers)
        cluster = next(filter(builder.draft.allows, whole), ())
        left = still_clear(lines, screen_of(cluster)) if cluster else lines
        if len(left) < len(lines):
            builder.draft.add(cluster, is_needed=is_needed)
            lines, failures, has_added = left, 0, True
        else:
            failures += 1
    return has_added


def _offers(builder: Builder, lines: Lines, size: float, failures: int) -> Iterator[tuple[float, Cluster]]:
    """Pieces that would stand across one of the lines, each with its worth."""
    draft, random = builder.draft, builder.random
    builder.tick()
    # A short line has the fewest places for a screen, so those are dealt with first.
    start, end = min((random.choice(lines) for _ in range(3)), key=lambda line: abs(line[1] - line[0]))
    sample = lines[:: len(lines) // LINES_TRIED + 1]
    middle, half = (start + end) / 2, (end - start) / 2
    for _ in range(POSES_TRIED):
        picker = builder.picker((middle.real, middle.imag), lambda pose: pose.is_screen)
        picker.themes = draft.spec.themes + (("urban",) if failures > 5 else ())
        kinds = BUILDINGS if picker.chance(0.9 - 0.25 * failures - 0.3 * (size < 20)) else ODDS_AND_ENDS
        chosen = picker.maybe(kinds, lambda pose: pose.area <= 2 * size) or picker.maybe(
            f"{BUILDINGS} {ODDS_AND_ENDS}"
        )
        if not chosen:
            return
        pose = pose_of(chosen.piece, random.choice((0, 90, 180, 270)), draft.stock.mirrors(random))
        cluster = (PlacedPiece.from_corner(pose),)
        window = draft.window(cluster, (middle.real, middle.imag), abs(half))
        corners = window.x + 1j * window.y
        local = (corners + complex(pose.width, pose.depth) / 2 - middle) / half
        breadth = (pose.width * abs(half.imag) + pose.depth * abs(half.real)) / abs(half) / 2
        is_across = (np.abs(local.imag) * abs(half) < breadth) & (np.abs(local.real) < 1)
        on_road = pose.piece.kind in ("wreck", "crate") or (pose.piece.kind == "wall" and failures > 5)
        places = np.flatnonzero(
            is_across & draft.room_for(cluster, window, on_road=on_road, squeezed=failures > 3)
        ).tolist()
        if places:
            neatness = builder.neatness(cluster, window).ravel()
            tried = random.choices(places, (0.1 + neatness[places]).tolist(), k=PLACES_TRIED)
            origins = corners.ravel()[tried] + complex(*cluster[0].at)
            stopped = crossed_by(sample, outline_of(pose), origins).sum(axis=1) * (1 + neatness[tried] / 2)
            worth = (stopped.max() + 0.01) / (size + pose.area)
            yield worth, moved(cluster, window.corner(tried[stopped.argmax()]))
