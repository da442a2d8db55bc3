"""The X-Cam campaign's random terrain: 2d6-2 pieces, each placed by a d10, and 6" apart."""

import math
from collections.abc import Sequence
from random import Random

import shapely
from shapely.affinity import scale
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points

from battlemap.geometry.plane import Point, between, polar, polygons_of
from battlemap.model.dice import DIRECTION, Dice, compass
from battlemap.terrain.generation.drafting.piece_supply import PiecePicker
from battlemap.terrain.generation.drafting.posed_pieces import PlacedPiece, PosedPiece, pose_of, slid
from battlemap.terrain.generation.drafting.table_in_progress import DraftTable

APART = 6.0
_SLACK = 0.02
"""A piece must end up outside 6", and the circle round a corner is drawn as a polygon."""
TWO_DICE, D10 = Dice.parse("2d6"), Dice.parse("d10")
KINDS = "island water hill cliff woods building ruin"


def roll_terrain(draft: DraftTable, random: Random) -> tuple[list[str], list[str]]:
    """Rolls the table. Returns an account of the rolls, and the wishes that were not met.

    The dice also make the players' free choices: the pieces, their facing, and what to do with a 0.
    """
    rolls: list[str] = []
    count = roll_count(random, rolls)
    picker = PiecePicker(draft.stock, random, draft.spec.themes)
    pool = [pose for _ in range(count) if (pose := picker.maybe(KINDS, _is_a_feature))]
    unmet = (
        [f"The dice call for {count} pieces, and there are only {len(pool)}."] if len(pool) < count else []
    )
    sides = [party.side for party in draft.spec.variants[0].deployment.sides]
    first = _roll_off(random, sides, rolls) if pool else 0
    for turn, pose in enumerate(pool):
        pose = pose_of(pose.piece, random.choice((0, 90, 180, 270)))
        said, aim = _roll_place(draft, random)
        at = aim and _nearest_room(draft, pose, aim)
        if aim and at:
            draft.add((PlacedPiece(pose, at),))
            shift = math.dist(aim, at)
            said += f", then moved {shift:.1f}″ to keep its distance" if shift >= 0.05 else ""
        elif aim:
            said += ", but there is no room for it"
            unmet.append(f"There is no room for the {pose.piece.title.lower()}, {APART:g}″ from the rest.")
        rolls.append(
            f"{sides[(first + turn) % len(sides)].capitalize()}, {pose.piece.title.lower()}: {said}."
        )
    return rolls, unmet


def _is_a_feature(pose: PosedPiece) -> bool:
    """Not a length of river, which would lie on the table with both ends open."""
    return pose.piece.look not in ("river", "canal")


def roll_count(random: Random, rolls: list[str]) -> int:
    for is_re_roll in (False, True):
        one, other = TWO_DICE.throw(random)
        count = one + other - 2
        again = ", so it is rolled once more" if not (count or is_re_roll) else ""
        rolls.append(f"Number of pieces: {one} + {other} − 2 = {count}{again}.")
        if count:
            break
    return count


def _roll_off(random: Random, sides: Sequence[str], rolls: list[str]) -> int:
    while True:
        totals = [sum(TWO_DICE.throw(random)) for _ in sides]
        if totals.count(max(totals)) == 1:
            first = totals.index(max(totals))
            scores = ", ".join(f"{side} {total}" for side, total in zip(sides, totals, strict=True))
            rolls.append(f"First to place, on 2d6: {scores}.")
            return first


def _roll_place(draft: DraftTable, random: Random) -> tuple[str, Point | None]:
    face, angle = sum(D10.throw(random)) % 10, DIRECTION.total(DIRECTION.throw(random))
    centre = draft.table.centre
    reach = min(half / abs(part) for half, part in zip(centre, polar((0, 0), angle, 1), strict=True) if part)
    edge = polar(centre, angle, reach)
    rolled = f"a {face} pointing {compass(angle)} ({angle}°)"
    if face:
        return f"{rolled}, so {face}0% of the way to the edge", between(centre, edge, face / 10)
    choice, at = random.choice(
        (("at the centre", centre), ("at the edge", edge), ("left off the table", None))
    )
    return f"{rolled}, and by choice {choice}", at


def _nearest_room(draft: DraftTable, pose: PosedPiece, aim: Point) -> Point | None:
    """The nearest place for the piece that is on the table and more than 6" from every other."""
    west, south, east, north = pose.footprint.bounds
    width, depth = draft.table.size
    if east - west >= width or north - south >= depth:
        return None
    room: BaseGeometry = shapely.box(-west, -south, width - east, depth - north)
    others = [draft.spec.own_ground, *(placed.region for placed in (*draft.fixtures, *draft.added))]
    kept_open = polygons_of(draft.spec.kept_clear | draft.spec.kept_unwalled)
    limits = [(region, APART) for other in others for region in polygons_of(other)]
    limits += [(region, 0.0) for region in kept_open]
    while not room.is_empty:
        nearest = nearest_points(room, shapely.Point(aim))[0]
        at = round(nearest.x, 3), round(nearest.y, 3)
        footprint = slid(pose.footprint, at)
        broken = next((limit for limit in limits if footprint.distance(limit[0]) <= limit[1]), None)
        if broken is None:
            return at
        limits.remove(broken)
        room -= _within(broken[0], pose.footprint, broken[1] + _SLACK)
    return None


def _within(region: BaseGeometry, footprint: BaseGeometry, gap: float) -> BaseGeometry:
    """The places for a footprint's origin at which it is within `gap` of the region.

    Two outlines are nearest at a corner of one of them, so each corner is swept round the other outline.
    """
    shapes = region.simplify(_SLACK / 4), scale(footprint, -1, -1, origin=(0, 0))
    swept = [
        slid(grown, corner)
        for one, other in (shapes, shapes[::-1])
        for grown in [one.buffer(gap, quad_segs=16)]
        for corner in shapely.get_coordinates(other)[:-1].tolist()
    ]
    return shapely.union_all(
        [shapely.Polygon(each.exterior) for each in polygons_of(shapely.union_all(swept))]
    )
