"""The village at the crossing: houses that face the road, and the fields, woods and hills behind them."""

import math
from contextlib import suppress

import numpy as np

from battlemap.geometry.plane import Point, polar
from battlemap.terrain.generation.country.features import fields, is_boundary, upland, woodland
from battlemap.terrain.generation.drafting.piece_supply import NoneLeft, PiecePicker, is_church
from battlemap.terrain.generation.drafting.posed_pieces import Cluster, PlacedPiece, pose_of
from battlemap.terrain.generation.drafting.table_in_progress import at_origin, moved
from battlemap.terrain.generation.filling.block_filling import Builder
from battlemap.terrain.generation.filling.clusters import Recipe, beside, is_house, trimmed
from battlemap.terrain.generation.filling.streets import is_crossing, is_offset, mouths_of
from battlemap.terrain.transform import Transform

HOUSES = {"land": 0.18, "wilds": 0.1}
"""The share of the terrain that is the village, by the table's first theme."""
MASS = 0.3
"""The most that one mass of woods or hills may have of it."""
FIELDS = 0.27
"""The share for fields and their hedges, where there are any."""
FEWEST_HOUSES, MOST_HOUSES = 2, 12
PATIENCE = 6
REACH = 20
"""How far from its heart a village may straggle."""


def settle(builder: Builder, heart: Point, area: float) -> None:
    """Builds the village and its surroundings, out of that much terrain for the whole table."""
    _houses(builder, heart, area * HOUSES[builder.draft.spec.themes[0]] * builder.random.uniform(0.8, 1.2))
    for recipe in () if builder.draft.spec.is_small else builder.random.sample((upland, woodland), 2):
        _backdrop(builder, recipe, heart, area * MASS)
    _farmland(builder, heart, area * FIELDS * builder.random.uniform(0.7, 1.15))
    _roadside(builder, heart)


def _houses(builder: Builder, heart: Point, area: float) -> None:
    """They stay put when the table is evened out. A small table has so little else that only one does."""
    draft, built = builder.draft, list[PlacedPiece]()
    for number in range(MOST_HOUSES):
        if len(built) >= FEWEST_HOUSES and sum(placed.pose.area for placed in built) >= area:
            return
        picker = builder.any_picker()
        with suppress(NoneLeft):
            home = _home(picker, may_be_church=number == 0 and not draft.spec.is_small)
            if found := _facing_the_road(builder, home, heart):
                draft.add(found, is_needed=not (draft.spec.is_small and built))
                built += [placed for placed in found if is_house(placed.pose)]


def _home(picker: PiecePicker, *, may_be_church: bool) -> Cluster:
    """The church first, if there is to be one. Some houses have a garden wall, and a few are in ruins."""
    church = may_be_church and picker.chance(0.75) and picker.maybe("building", is_church)
    kinds = "ruin" if picker.chance(0.6 if "ruins" in picker.themes else 0.1) else "building"
    pose = church or picker.maybe(kinds, lambda p: is_house(p) and not is_church(p) and p.area <= 40)
    pose = pose or picker.pick("building room ruin", is_house)
    home = PlacedPiece.from_corner(pose_of(pose.piece, picker.random.choice((0, 0, 0, 90, 180))))
    wall = picker.chance(0.35) and picker.maybe(
        "barricade", lambda p: is_boundary(p) and p.width <= home.pose.width + 1
    )
    return (home, beside(home.box, wall, "north", 1.5, 0.5)) if wall else (home,)


def _facing_the_road(builder: Builder, home: Cluster, heart: Point) -> Cluster | None:
    """With its twins, as near to the heart as there is a frontage, or else a plot behind the others."""
    draft, offers = builder.draft, []
    builder.tick()
    west, south, east, _ = home[0].box
    garden = builder.random.choice((0.5, 1, 1, 1.5))
    for angle in (0, 90, 180, 270):
        turn = Transform(angle)
        turned = tuple(placed.image(turn) for placed in home)
        cluster = at_origin(turned)
        shift = np.subtract(cluster[0].at, turned[0].at)
        corners = np.array([turn.point((west, south - garden)), turn.point((east, south - garden - 1))])
        kerb = (*(corners.min(axis=0) + shift), *(corners.max(axis=0) + shift))
        window = draft.window(cluster, heart, REACH)
        room = draft.room_for(cluster, window)
        if room.any():
            middle = cluster[0].at
            away = np.hypot(window.x + middle[0] - heart[0], window.y + middle[1] - heart[1])
            away += 10 * builder.surplus(window.x + middle[0], window.y + middle[1])
            appeal = np.where(room, 9 * draft.share("roads", kerb, window) - away, -np.inf)
            offers.append(
                (appeal.max() + 2 * builder.random.random(), cluster, window.corner(int(appeal.argmax())))
            )
    offers.sort(key=lambda offer: -offer[0])
    whole = (draft.with_twins(moved(cluster, corner)) for _, cluster, corner in offers)
    return next(filter(draft.allows, whole), None)


def _backdrop(builder: Builder, recipe: Recipe, heart: Point, most: float) -> None:
    """A mass of woods or hills away from the village, while there is still room for a large one."""
    for attempt in range(PATIENCE):
        near = max((builder.emptiest(7, 1) for _ in range(2)), key=lambda at: math.dist(at, heart))
        with suppress(NoneLeft):
            mass = recipe(builder.any_picker())
            is_modest = sum(placed.pose.area for placed in mass) * builder.copies**0.5 <= most
            if found := is_modest and builder.place_for(mass, near, 8 + 3 * attempt):
                builder.draft.add(found)
                return


def _farmland(builder: Builder, heart: Point, area: float) -> None:
    wanted, failures = builder.covered + area, 0
    reach = min(builder.draft.table.size) / 4
    while (short := wanted - builder.covered) > 20 and failures < PATIENCE:
        try:
            strip = fields(builder.any_picker())
        except NoneLeft:
            return
        strip = trimmed(strip, 1) if failures > 1 else strip
        near = polar(heart, builder.random.uniform(0, 360), reach)
        is_modest = sum(placed.pose.area for placed in strip) * builder.copies <= short + 30
        if found := is_modest and builder.place_for(strip, near, reach + 4 * failures):
            builder.draft.add(found)
        else:
            failures += 1


def _roadside(builder: Builder, heart: Point) -> None:
    """Hedges and walls along the road out of the village, and perhaps a wreck that never got there."""
    draft, random = builder.draft, builder.random
    straights = [
        (placed, way, mouths.width)
        for placed in draft.paving
        if placed.pose.piece.kind == "road" and not (is_crossing(placed.pose) or is_offset(placed.pose))
        for mouths in [mouths_of(placed.pose)]
        for way in (0, 90)
        if set(mouths.middles) == {way, way + 180}
    ]
    straights.sort(key=lambda each: math.dist(each[0].at, heart))
    for placed, way, width in straights[:4]:
        if random.random() < 0.6 and (hedge := builder.any_picker().maybe("barricade", is_boundary)):
            verge = polar(placed.at, way + random.choice((90, 270)), width / 2 + 1)
            builder.put(pose_of(hedge.piece, way), verge, 0.5, on_road=False)
    for placed, way, width in straights[1:][-1:]:
        if width >= 3 and random.random() < 0.35 and (wreck := builder.any_picker().maybe("wreck")):
            builder.put(pose_of(wreck.piece, way + random.choice((-30, 15, 30, 165))), placed.at, 2)
