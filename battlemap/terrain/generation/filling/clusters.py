"""Things that look built or grown: terraces, yards, depots, outposts.

Each is drawn about the origin with its front to the south. It asks for pieces by kind and size, never by id,
so it works with anybody's collection. Solid pieces either touch or leave room for a base between them.
"""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from battlemap.terrain.generation.drafting.piece_supply import PiecePicker
from battlemap.terrain.generation.drafting.posed_pieces import CELL, Cluster, PlacedPiece, PosedPiece, pose_of
from battlemap.terrain.generation.filling.streets import is_way
from battlemap.terrain.transform import Box, box_round

ALLEY = 2.0
Way = Literal["north", "east", "south", "west"]
Recipe = Callable[[PiecePicker], Cluster]
Menu = Mapping[str, Mapping[Recipe, float]]
"""For each theme, its clusters and how common they are."""


class Menus(NamedTuple):
    landmarks: Menu
    clutter: Menu
    last_resort: Recipe
    """For where nothing on a menu will fit."""


def beside(box: Box, pose: PosedPiece, way: Way, gap: float = 0.0, along: float = 0.0) -> PlacedPiece:
    """The piece on one side of a box. `along` is 0 for flush south or west, and 1 for north or east."""
    west, south, east, north = box
    x = west + round(along * (east - west - pose.width) / CELL) * CELL
    y = south + round(along * (north - south - pose.depth) / CELL) * CELL
    corners = {
        "north": (x, north + gap),
        "south": (x, south - gap - pose.depth),
        "east": (east + gap, y),
        "west": (west - gap - pose.width, y),
    }
    return PlacedPiece.from_corner(pose, *corners[way])


def _first(pose: PosedPiece) -> PlacedPiece:
    return PlacedPiece.from_corner(pose)


def _across(pose: PosedPiece) -> PosedPiece:
    return pose_of(pose.piece, pose.angle + 90)


def _any_way(picker: PiecePicker, pose: PosedPiece) -> PosedPiece:
    return pose_of(pose.piece, picker.random.choice((0, 90, 180, 270)), picker.stock.mirrors(picker.random))


def _askew(picker: PiecePicker, pose: PosedPiece) -> PosedPiece:
    return pose_of(pose.piece, picker.random.choice((-30, -15, 15, 30, 150, 165, 195, 210)))


def _is_square_cut(pose: PosedPiece) -> bool:
    return pose.area > 0.97 * pose.width * pose.depth


def is_house(pose: PosedPiece) -> bool:
    return pose.area >= 12 and pose.piece.look != "tank"


def is_fence(pose: PosedPiece) -> bool:
    return pose.depth <= 1.5 and pose.width >= 3


def is_field(pose: PosedPiece) -> bool:
    return pose.piece.kind == "woods" and _is_square_cut(pose)


def trimmed(cluster: Cluster, most: int) -> Cluster:
    """Its first few pieces; but a field is never parted from its hedges."""
    if cluster and is_field(cluster[0].pose):
        most = next((n for n, placed in enumerate(cluster) if n and is_field(placed.pose)), len(cluster))
    return cluster[:most]


def _gap(one: PosedPiece, other: PosedPiece) -> float:
    """Nothing between square walls, a little between loose things, and an alley where a crack would be."""
    if not (one.is_solid and other.is_solid):
        return CELL
    is_blank = all(_is_square_cut(p) and p.piece.kind not in ("room", "ruin") for p in (one, other))
    return 0.0 if is_blank else ALLEY


def house(picker: PiecePicker) -> Cluster:
    """A building, perhaps with goods stacked against it."""
    main = _first(
        pose_of(picker.pick("building room", is_house).piece, picker.random.choice((0, 0, 90, 180)))
    )
    if main.pose.piece.kind == "building" and _is_square_cut(main.pose) and picker.chance(0.4):
        goods = picker.maybe("crate", lambda p: _is_square_cut(p) and p.width <= main.pose.depth)
        if goods:
            return main, beside(main.box, _across(goods), "east", along=1)
    return (main,)


def terrace(picker: PiecePicker) -> Cluster:
    """Buildings with their fronts in line."""
    row = [_first(picker.pick("building room ruin", lambda p: is_house(p) and p.width <= 8))]
    while row[-1].box[2] < 11 and len(row) < 3:
        pose = picker.pick("building room ruin", lambda p: is_house(p) and p.width <= 8)
        pose = _across(pose) if picker.chance(0.4) else pose
        row.append(
            beside(row[-1].box, pose, "east", ALLEY if picker.chance(0.6) else _gap(row[-1].pose, pose))
        )
    return tuple(row)


def gantry(picker: PiecePicker) -> Cluster:
    """Two flat roofs and a walkway between them."""
    span = picker.pick("walkway", lambda p: p.width <= 8)

    def meets_it(pose: PosedPiece) -> bool:
        is_level = pose.piece.nature.height == span.height and pose.has_storeys
        return is_level and _is_square_cut(pose) and pose.piece.look != "pitched"

    one, other = (picker.pick("building room", meets_it) for _ in range(2))
    left = _first(_across(one) if one.width > 6 else one)
    walk = beside(left.box, span, "east", along=0.5)
    return left, walk, beside(walk.box, _across(other) if other.width > 5 else other, "east", along=0.5)


def yard(picker: PiecePicker) -> Cluster:
    """A building with a walled yard at its side, open at one corner."""
    main = _first(_across(picker.pick("building", lambda p: _is_square_cut(p) and 5 <= p.width <= 10)))
    fence = picker.pick("wall barricade", lambda p: is_fence(p) and p.width >= 5 and p.piece.look != "pipes")
    back = beside(main.box, fence, "east", along=1)
    pieces = [main, back]
    room = main.pose.depth - fence.depth - ALLEY
    if side := picker.maybe(fence.piece.kind, lambda p: is_fence(p) and p.width <= room and _alike(p, fence)):
        pieces.append(beside(back.box, _across(side), "south", along=1))
    if goods := picker.maybe("crate", lambda p: p.width <= fence.width - 2.5 and p.depth <= room):
        pieces.append(beside(back.box, goods, "south"))
    return tuple(pieces)


def _alike(one: PosedPiece, other: PosedPiece) -> bool:
    return one.piece.look == other.piece.look


def depot(picker: PiecePicker) -> Cluster:
    """Containers in rows."""
    row = [_first(_across(picker.pick("crate", lambda p: p.is_tall and _is_square_cut(p))))]
    for gap in picker.random.choice(((0, ALLEY), (ALLEY, ALLEY), (ALLEY, 0), (ALLEY,))):
        pose = picker.pick("crate", lambda p: p.is_tall and _is_square_cut(p))
        row.append(beside(row[-1].box, _across(pose), "east", gap))
    return tuple(row)


def tank_farm(picker: PiecePicker) -> Cluster:
    """Tanks in a row, with a pipe behind them."""
    tank = picker.pick("building", lambda p: p.piece.look == "tank")
    row = [_first(tank)]
    while row[-1].box[2] < 9 and len(row) < 3:
        row.append(beside(row[-1].box, picker.another(tank), "east", 1.5))
    if pipe := picker.maybe("barricade", lambda p: p.piece.look == "pipes"):
        row.append(beside(box_round(each.box for each in row), pipe, "north", along=0.5))
    return tuple(row)


def bomb_site(picker: PiecePicker) -> Cluster:
    """A ruin and what fell from it."""
    ruin = _first(_any_way(picker, picker.pick("ruin")))
    if picker.chance(0.7) and (spill := picker.maybe("rubble crater", lambda p: not is_fence(p))):
        return ruin, beside(ruin.box, _across(spill), "east", along=picker.random.choice((0, 0.5, 1)))
    return (ruin,)


def outpost(picker: PiecePicker) -> Cluster:
    """A bunker or an emplacement, with a line of obstacles before it."""
    post = _first(picker.pick("fortification building", lambda p: p.height <= 2 and p.area <= 30))
    line = picker.maybe("barricade rubble", lambda p: is_fence(p) and p.piece.look not in ("pipes", "hedge"))
    return (post, beside(post.box, line, "south", 1.5, 0.5)) if line else (post,)


def grove(picker: PiecePicker) -> Cluster:
    """Trees, with more trees or a pond beside them."""
    trees = _first(_any_way(picker, picker.pick("woods", lambda p: not is_field(p))))
    more = picker.maybe("woods water", lambda p: p.area < 30 and not (is_field(p) or is_way(p)))
    if more and picker.chance(0.7):
        return trees, beside(
            trees.box, _any_way(picker, more), "east", along=picker.random.choice((-0.5, 1.5))
        )
    return (trees,)


def high_ground(picker: PiecePicker) -> Cluster:
    """A hill or an island, with something small at its foot."""
    hill = _first(_any_way(picker, picker.pick("hill cliff island")))
    if picker.chance(0.6) and (
        foot := picker.maybe("hill woods island", lambda p: p.area < hill.pose.area / 2 and not is_field(p))
    ):
        foot = _any_way(picker, foot)
        return hill, beside(hill.box, foot, "east", _gap(hill.pose, foot), picker.random.choice((0, 1)))
    return (hill,)


def broken_ground(picker: PiecePicker) -> Cluster:
    """Craters and rubble, run together."""
    patch = _first(_any_way(picker, picker.pick("crater rubble", lambda p: not is_fence(p))))
    more = picker.maybe("crater rubble", lambda p: not is_fence(p) and p.area < 10)
    if more and picker.chance(0.6):
        return patch, beside(patch.box, more, "east", along=picker.random.choice((0, 1)))
    return (patch,)


def stores(picker: PiecePicker) -> Cluster:
    """A heap of crates and barrels."""
    heap = _first(picker.pick("crate", lambda p: p.area <= 8))
    more = picker.maybe("crate", lambda p: p.area <= 4)
    return (heap, beside(heap.box, more, "east")) if more and picker.chance(0.6) else (heap,)


def defence_line(picker: PiecePicker) -> Cluster:
    """Obstacles in line, with a gap to pass through or a corner to hide in."""
    pose = picker.pick("barricade wall rubble", lambda p: is_fence(p) and p.piece.look != "pipes")
    first = _first(pose)
    more = picker.maybe(pose.piece.kind, lambda p: is_fence(p) and _alike(p, pose))
    if not more or picker.chance(0.2):
        return (first,)
    if pose.is_solid and picker.chance(0.5):
        return first, beside(first.box, _across(more), "north", along=1)
    return first, beside(first.box, more, "east", ALLEY)


def wreck(picker: PiecePicker) -> Cluster:
    return (_first(_askew(picker, picker.pick("wreck"))),)


def oddment(picker: PiecePicker) -> Cluster:
    """Any one piece, so that nothing in a collection is too strange to be used."""
    kinds = (
        "building room ruin wall barricade fortification crate wreck rubble crater woods hill cliff island"
    )
    return (_first(_any_way(picker, picker.pick(f"{kinds} water", lambda p: not p.is_paving))),)


LANDMARKS: Menu = {
    "urban": {terrace: 5, house: 4, gantry: 1.5, yard: 1.5, bomb_site: 2, grove: 0.5},
    "ruins": {bomb_site: 7, terrace: 2, broken_ground: 1},
    "industrial": {house: 3, depot: 2.5, tank_farm: 2.5, gantry: 1.5, yard: 2.5, bomb_site: 0.5},
    "slum": {terrace: 5, house: 2, yard: 1, bomb_site: 2, depot: 0.5},
    "fortified": {outpost: 6, house: 1, tank_farm: 0.7, broken_ground: 1.5},
    "land": {grove: 4, high_ground: 3, house: 2, bomb_site: 1},
    "wilds": {grove: 5, high_ground: 5, house: 0.3},
    "sea": {high_ground: 5, oddment: 2},
}

LIGHT_COVER: Menu = {
    theme: {bomb_site: 3, broken_ground: 3, grove: 1, defence_line: 2, oddment: 1} for theme in LANDMARKS
}

CLUTTER: Menu = {
    "urban": {stores: 3, wreck: 1.5, defence_line: 2, broken_ground: 1.5},
    "ruins": {broken_ground: 4, wreck: 2, defence_line: 2},
    "industrial": {stores: 4, defence_line: 1.5, wreck: 1},
    "slum": {stores: 3, defence_line: 2, broken_ground: 2, wreck: 1},
    "fortified": {defence_line: 5, stores: 2, broken_ground: 2, wreck: 0.7},
    "land": {defence_line: 3, broken_ground: 0.7, oddment: 2},
    "wilds": {oddment: 4, defence_line: 1},
    "sea": {oddment: 1},
}

TOWN = Menus(LANDMARKS, CLUTTER, oddment)

KINDS: dict[Recipe, str] = {
    house: "building room",
    terrace: "building",
    gantry: "walkway",
    yard: "wall",
    depot: "crate",
    bomb_site: "ruin",
    outpost: "fortification",
    grove: "woods",
    high_ground: "hill cliff island",
    broken_ground: "rubble crater",
    stores: "crate",
    defence_line: "barricade wall",
    wreck: "wreck",
}
"""What each is chiefly made of, for a scenario that favours some kinds."""
