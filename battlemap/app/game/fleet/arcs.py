"""What a model's guns cover, and where the turning rule lets it go."""

from collections.abc import Iterator
from functools import lru_cache

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from battlemap.draw.core.colours import INK, SIDE_COLOURS, faded, mixed
from battlemap.draw.core.shapes import Pen, Shape, Text, area_of
from battlemap.draw.core.text_layout import outline_of
from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.plane import Point, polar
from battlemap.model.forces.force import BANDS
from battlemap.model.forces.ships import BAND, SECTORS, guns_of
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.rulesets.fleet.courses import HELM, RUN, Leg, poses, swing
from battlemap.rules.rulesets.fleet.obstacles import element_in, pose_of, shores
from battlemap.rules.rulesets.fleet.sailing import run_made, way_left
from battlemap.rules.rulesets.fleet.squadrons import used_by

QUARTERS = (0, 90, 180, 270)
_ASIDE = (0, 10, -10, 20, -20, 30, -30)
"""The degrees from the middle of its quarter at which a label may stand."""


def _sector(at: Point, facing: float, spread: float, radius: float) -> shapely.Polygon:
    return shapely.Polygon([at, *(polar(at, facing + spread * n / 8, radius) for n in range(-8, 9))])


@lru_cache(maxsize=16)
def _cells(base: Base) -> dict[tuple[int, int], BaseGeometry]:
    """Each quarter of each range band, round a hull at the origin that faces east."""
    hull = Figure(base, (0, 0)).outline
    rings = [hull.buffer(BAND * band, quad_segs=14) for band in range(BANDS + 1)]
    wedges = {quarter: _sector((0, 0), quarter, 45, 2 * BAND * BANDS + base.reach) for quarter in QUARTERS}
    return {
        (quarter, band): rings[band].difference(rings[band - 1]).intersection(wedge)
        for quarter, wedge in wedges.items()
        for band in range(1, BANDS + 1)
    }


def dice_towards(state: State, model: Model, quarter: float, band: int) -> int:
    """Of the guns that it has yet to fire, so many degrees to port of the bow."""
    ready = (gun for gun in guns_of(model) if gun.name not in used_by(state, model))
    bearing = (g for g in ready if any(abs(swing(to, quarter)) <= spread for to, spread in SECTORS[g.arc]))
    return sum(gun.dice_in(band, model.damage) for gun in bearing)


def arc_shapes(state: State, model: Model, size: float) -> Iterator[Shape]:
    """Each quarter and band that it can fire into, with its dice there. The more, the darker."""
    table, colour = state.scene.table, SIDE_COLOURS[model.side]
    ink = mixed(colour, INK, 0.45)
    dice = {cell: dice_towards(state, model, *cell) for cell in _cells(model.base)}
    hulls = shapely.STRtree([other.figure.outline for other in state.models])
    for (quarter, band), cell in _cells(model.base).items():
        if count := dice[quarter, band]:
            placed = affinity.translate(affinity.rotate(cell, model.facing, (0, 0)), *model.at)
            fill = faded(colour, 0.04 + 0.18 * count / max(dice.values()))
            yield area_of(placed.intersection(table.region), fill, Pen(faded(ink, 0.4), size * 0.07))
            hull = (model.base.width if quarter % 180 else model.base.length) / 2
            out, words = (
                hull + BAND * band - min(BAND / 2, 2.2 * size),
                f"{count} {'dice' if count > 1 else 'die'}",
            )
            for aside in _ASIDE:
                label = Text(
                    polar(model.at, model.facing + quarter + aside, out), words, size * 0.85, ink, True
                )
                room = outline_of(label)
                if not table.region.contains(room):
                    continue
                if (
                    placed.contains(shapely.Point(label.at))
                    and not hulls.query(room, "dwithin", size * 0.6).size
                ):
                    yield label
                    break


def sea_room(state: State, model: Model) -> BaseGeometry:
    """Where its centre could end, if no other hull were in the way."""
    inches, start = way_left(state, model), pose_of(model)
    first = min(inches, max(0.0, RUN - run_made(state, model)))
    parts: list[BaseGeometry] = [
        shapely.LineString([model.at, polar(model.at, model.facing, first)]).buffer(0.08)
    ]
    for turns in range(5):
        left = inches - first - RUN * turns
        for way in (HELM, -HELM) if left > 0 else ():
            legs = (Leg(first, way), *[Leg(RUN, way)] * turns)
            before, turn = poses(start, legs)[-2:]
            parts.append(_sector(turn.at, before.facing, HELM, left).buffer(0.01))
    closed = shapely.union_all(
        [shore.patch.region for shore in shores(state.scene.field, element_in(state, model))]
    )
    return shapely.union_all(parts).intersection(state.scene.table.region).difference(closed)
