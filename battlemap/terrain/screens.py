"""Puts buildings and walls across the lines of sight that a scenario does not want."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.edges import Edges
from battlemap.geometry.plane import polygons_of
from battlemap.terrain.builder import Builder
from battlemap.terrain.leaks import (
    Lines,
    crossed_by,
    screen_of,
    spread_between,
    still_clear,
    tightest_between,
)
from battlemap.terrain.plot import moved
from battlemap.terrain.poses import Cluster, Placed, Pose, pose_of
from battlemap.terrain.site import Site

SCREENS = "building room ruin wall crate wreck hill island"
POSES_TRIED, PLACES_TRIED, LINES_TRIED = 5, 16, 120
PATIENCE = 10
ROUNDS = 5
BRINK = 0.25
"""No base's centre is this near the table's edge, so a line along the very edge is no leak."""
CENTRE = 1.0
"""The radius of the table's centre, when that is what must be screened."""

Pair = tuple[BaseGeometry, BaseGeometry]


def pairs_to_screen(site: Site, name: str) -> list[Pair]:
    """The regions between whose outlines a need of that name allows no sight."""
    inner = site.table.region.buffer(-BRINK)
    pairs: list[Pair] = []
    for need in site.needs(name):
        if need.between:
            for variant in site.variants:
                one, other = (shapely.union_all(variant.things(called)) & inner for called in need.between)
                pairs.append((one.simplify(0.05), other.simplify(0.05)))
        else:
            pairs += [(inner, thing.centroid.buffer(CENTRE, quad_segs=2)) for thing in site.about(need)]
    return [pair for pair in dict.fromkeys(pairs) if pair[0].area and pair[1].area]


def screen_roughly(builder: Builder, pairs: list[Pair]) -> None:
    """Puts large pieces where they stop most of the sight, while there is still room for them."""
    if pairs:
        lines = np.concatenate([spread_between(*pair) for pair in pairs])
        block(builder, still_clear(lines, screen_of(builder.plot.standing)), until=len(lines) // 40, size=40)


def screen_fully(builder: Builder, pairs: list[Pair]) -> bool:
    """Closes the last gaps, and says whether that could be done."""
    for rounds_left in reversed(range(ROUNDS + 1) if pairs else ()):
        screen = screen_of(builder.plot.standing)
        leaks = {pair: lines for pair in pairs if len(lines := tightest_between(*pair, screen))}
        pairs = list(leaks)
        if not (leaks and rounds_left and block(builder, np.concatenate(list(leaks.values())))):
            break
    return not pairs


def block(builder: Builder, lines: Lines, *, until: int = 0, size: float = 10) -> bool:
    """Adds pieces until no more than that many of the lines are clear. Pieces up to about `size` square
    inches are judged by what they stop alone, and larger ones pay for their bulk."""
    failures, has_added = 0, False
    while len(lines) > until and failures < PATIENCE:
        offers = sorted(_offers(builder, lines, size, failures), key=lambda offer: -offer[0])
        whole = (builder.plot.with_twins(cluster) for _, cluster in offers)
        cluster = next(filter(builder.plot.allows, whole), ())
        left = still_clear(lines, screen_of(cluster)) if cluster else lines
        if len(left) < len(lines):
            builder.plot.add(cluster, is_needed=True)
            lines, failures, has_added = left, 0, True
        else:
            failures += 1
    return has_added


def _offers(builder: Builder, lines: Lines, size: float, failures: int) -> Iterator[tuple[float, Cluster]]:
    """Pieces that would stand across one of the lines, each with its worth."""
    plot, random = builder.plot, builder.random
    start, end = lines[random.randrange(len(lines))]
    sample = lines[:: len(lines) // LINES_TRIED + 1]
    middle, half = (start + end) / 2, (end - start) / 2
    for _ in range(POSES_TRIED):
        hand = builder.hand((middle.real, middle.imag), lambda pose: not pose.screen.is_empty)
        hand.themes = plot.site.themes + (("urban", "fortified") if failures > 2 else ())
        chosen = hand.maybe(SCREENS, lambda pose: pose.area <= (size * 2 if failures < 4 else 14))
        chosen = chosen or hand.maybe(SCREENS)
        if not chosen:
            return
        pose = pose_of(chosen.piece, random.choice((0, 90, 180, 270)), hand.chance(0.5))
        cluster = (Placed.from_corner(pose, 0, 0),)
        window = plot.window(cluster, (middle.real, middle.imag), abs(half))
        corners = window.x + 1j * window.y
        local = (corners + complex(pose.width, pose.depth) / 2 - middle) / half
        breadth = (pose.width * abs(half.imag) + pose.depth * abs(half.real)) / abs(half) / 2
        is_across = (np.abs(local.imag) * abs(half) < breadth) & (np.abs(local.real) < 1)
        on_road = pose.piece.kind in ("wreck", "crate", "wall")
        places = np.flatnonzero(is_across & plot.room_for(cluster, window, on_road=on_road)).tolist()
        if places:
            tried = random.sample(places, min(len(places), PLACES_TRIED))
            stopped = crossed_by(sample, _edges(pose), corners.ravel()[tried] + complex(*cluster[0].at)).sum(
                1
            )
            worth = (stopped.max() + 0.01) / (size + pose.area)
            yield worth, moved(cluster, window.corner(tried[stopped.argmax()]))


@lru_cache(maxsize=1024)
def _edges(pose: Pose) -> Edges:
    return Edges.of(polygons_of(pose.screen.simplify(0.15)))
