"""Painting a hex map. Each stroke gives a new plan, and leaves the old one as it was."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from battlemap.geometry.hexes import Hex, from_offset, to_offset
from battlemap.model.frozen import Side
from battlemap.model.hex_plan import LETTERS, HexPlan, PlacePlan, hex_called
from battlemap.model.hexmap import Ground, HexKind, hex_name

USUAL_SIDES: dict[HexKind, Side] = {
    "entry": "blue",
    "exit": "blue",
    "landing-zone": "blue",
    "start": "orange",
}

_LETTER_FOR = {ground: letter for letter, ground in LETTERS.items()}


def place_like(kind: HexKind, own: HexPlan | None, at: Hex) -> PlacePlan:
    """With the side, name and label that the kind has on a scenario's own map, if it has any."""
    usual = PlacePlan(kind=kind, at=(hex_name(at),), side=USUAL_SIDES.get(kind))
    return next(
        (place.but(at=usual.at) for place in (own.places if own else ()) if place.kind == kind), usual
    )


def bare_plan(columns: int, rows: int) -> HexPlan:
    return HexPlan(rows=("." * columns,) * rows)


def painted(plan: HexPlan, hexes: Iterable[Hex], ground: Ground) -> HexPlan:
    rows = [row.split() for row in plan.rows]
    for column, row in map(to_offset, hexes):
        rows[-1 - row][column] = _LETTER_FOR[ground]
    return plan.but(rows=["".join(row) for row in rows])


def with_road(plan: HexPlan, course: Sequence[Hex]) -> HexPlan:
    """Only the stretches that are new. One that carries on from the end of a road becomes part of it."""
    roads = [list(road) for road in plan.roads]
    links = {frozenset(link) for road in roads for link in pairwise(road)}
    for start, end in pairwise(map(hex_name, course)):
        if frozenset((start, end)) in links:
            continue
        links.add(frozenset((start, end)))
        road = next((road for road in reversed(roads) if start in (road[0], road[-1])), None)
        if road is None:
            roads.append([start, end])
        else:
            road.insert(len(road) if road[-1] == start else 0, end)
    return plan.but(roads=roads)


def with_place(plan: HexPlan, hexes: Sequence[Hex], like: PlacePlan) -> HexPlan:
    """A hex has one name. There is one wormhole, so it moves; landing zones are numbered as they are laid."""
    if like.kind == "wormhole":
        hexes, plan = hexes[-1:], plan.but(places=[p for p in plan.places if p.kind != like.kind])
    have = {name for place in plan.places if place.kind == like.kind for name in place.at}
    names = [name for name in dict.fromkeys(map(hex_name, hexes)) if name not in have]
    places = list(_places_without(plan, names))
    twin = next((n for n, place in enumerate(places) if place.but(at=like.at) == like), None)
    if like.kind == "landing-zone":
        places += [like.but(at=name) for name in names]
    elif twin is not None:
        places[twin] = like.but(at=(*places[twin].at, *names))
    elif names:
        places.append(like.but(at=names))
    return plan.but(places=_numbered(places)) if names else plan


def rubbed_out(plan: HexPlan, hexes: Collection[Hex]) -> HexPlan:
    """Without the roads and names in those hexes. The ground stays."""
    names = set(map(hex_name, hexes))
    stretches = (
        list(run) for road in plan.roads for gone, run in groupby(road, names.__contains__) if not gone
    )
    places = tuple(_places_without(plan, names))
    return plan.but(
        roads=[road for road in stretches if len(road) > 1],
        places=places if len(places) == len(plan.places) else _numbered(places),
    )


def resized(plan: HexPlan, columns: int, rows: int) -> HexPlan:
    """It grows and shrinks at the north and the east, so that every hex keeps its name."""
    width, depth = plan.size
    lost = [from_offset(x, y) for x in range(width) for y in range(depth) if x >= columns or y >= rows]
    from_south = [*(row.replace(" ", "") for row in reversed(plan.rows)), *[""] * rows][:rows]
    return rubbed_out(plan, lost).but(
        rows=[row.ljust(columns, ".")[:columns] for row in reversed(from_south)]
    )


def hexes_of(place: PlacePlan) -> list[Hex]:
    return [hex_called(name) for name in place.at]


def _places_without(plan: HexPlan, names: Collection[str]) -> Iterator[PlacePlan]:
    for place in plan.places:
        if left := [name for name in place.at if name not in names]:
            yield place.but(at=left)


def _numbered(places: Iterable[PlacePlan]) -> list[PlacePlan]:
    """A die picks a landing zone by its place in the list, so the labels must follow that."""
    found, number = [], 0
    for place in places:
        if place.kind != "landing-zone":
            found.append(place)
            continue
        for name in place.at:
            number += 1
            is_its_own = place.name and not place.name.startswith("Landing zone")
            title = place.name if is_its_own else f"Landing zone {number}"
            found.append(place.but(at=name, name=title, label=f"LZ{number}"))
    return found
