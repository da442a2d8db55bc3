"""The tournament layouts of the optional `wh40kdc` package, as ours. It measures down from the top left."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from shapely import LineString, Polygon

from battlemap.files import published_data
from battlemap.files.errors import BadInput
from battlemap.geometry.plane import Point, polygons_of, rings_of
from battlemap.model.frozen import as_word
from battlemap.model.layout import Layout
from battlemap.model.table import Table
from battlemap.model.terrain import Piece, Section

PREFIX = "published/"
MAPS = {
    "dawn-of-war": "Dawn of War",
    "hammer-and-anvil": "Hammer and Anvil",
    "tipping-point": "Tipping Point",
    "sweeping-engagement": "Sweeping Engagement",
    "crucible-of-battle": "Crucible of Battle",
    "search-and-destroy": "Search and Destroy",
}
MAP_PREFIX = "tournament/"
TABLE = Table(width=60, depth=44)
TOLERANCE = 0.1
"""How far an area's outline may stray from the published one, which has hundreds of corners."""
LIGHT, DENSE, STOREYED, FLOOR = 2.0, 3.0, 5.0, 3.0
"""Heights, which the package does not give."""
SIZES = {
    "BigRect": "large",
    "Triangle": "wedge",
    "SmallRect": "medium",
    "LongLine": "long",
    "ShortLine": "short",
}
"""The catalogue's footprint for the word that begins a piece's name. The rest says what stands on it."""

Record = dict[str, Any]


class PublishedLayout(NamedTuple):
    id: str
    name: str
    map: str
    """A key of `MAPS`."""


@cache
def _records() -> dict[str, Record]:
    from wh40kdc.data import raw_data

    layouts = (each for each in raw_data()["terrain_layouts"] if each.get("deployment_pattern_id") in MAPS)
    return {PREFIX + each["id"].removeprefix("bm-"): each for each in layouts}


def published_layouts() -> list[PublishedLayout]:
    """None without the package."""
    records = _records() if published_data.is_installed() else {}
    return [
        PublishedLayout(key, each["name"], each["deployment_pattern_id"]) for key, each in records.items()
    ]


def is_published_name(name: str) -> bool:
    """By its form alone, so that the package is neither needed nor loaded."""
    return bool(re.fullmatch(rf"{PREFIX}[^./]*|(bm-)?[a-z]+-vs-[a-z]+-\d+", as_word(name)))


def published_credit() -> str:
    return (
        f"Layout by Battlemaster, and provisional. {published_data.credit()} "
        f"The heights are battlemap’s own, and outlines are simplified by {TOLERANCE:g}″."
    )


def published_layout(name: str) -> Layout:
    if not published_data.is_installed():
        raise BadInput(f"“{name}” would be a published layout: {published_data.HOW_TO_GET}")
    short = as_word(name).removeprefix(PREFIX).removeprefix("bm-")
    key = PREFIX + re.sub(r"-(\d)$", r"-0\1", short)
    if key not in _records():
        raise BadInput(f"there is no published layout “{short}”: `battlemap list --layouts` lists them")
    return _converted(key)


@cache
def _converted(key: str) -> Layout:
    record = _records()[key]
    return Layout(
        name=record["name"],
        table=TABLE,
        terrain=tuple(map(_piece, record["pieces"])),
        scenario=MAP_PREFIX + record["deployment_pattern_id"],
        credit=published_credit(),
    )


def _piece(placed: Record) -> Piece:
    corners, outline, parts = _area(placed["template"], placed.get("mirror"))
    measured = (each["ref"] for each in placed.get("keystones", ()) if each["ref"]["kind"] == "vertex")
    footprint, name = _named(placed["name"])
    return Piece(
        piece=footprint,
        kind="ruin",
        name=name,
        at=(round(placed["position"]["x"], 4), round(TABLE.depth - placed["position"]["y"], 4)),
        angle=-placed.get("rotation_degrees", 0) % 360,
        outline=outline,
        height=max(part.nature.height for part in parts),
        sight="area",
        parts=parts,
        objective=placed.get("link_group", placed["id"]) if placed.get("is_objective") else None,
        keystones=tuple(dict.fromkeys(corners[ref["index"]] for ref in measured))[:2],
    )


def _named(name: str) -> tuple[str | None, str]:
    """`BigRect EF GH` is an `area-large`, and is called “Large area EF GH”."""
    for word, size in SIZES.items():
        if name.startswith(word):
            return f"area-{size}", f"{size.capitalize()} area {name.removeprefix(word).strip()}".strip()
    return None, name


@cache
def _templates() -> list[Record]:
    """The package places walls but not floors, so each floor goes in as a wall of no thickness."""
    from wh40kdc.data import raw_data
    from wh40kdc.terrain import footprint_vertices

    def with_floor(template: Record) -> Record:
        floor = {"points": footprint_vertices(template["upper_floor"]["footprint"]), "thickness": 0}
        return template | {"walls": [*template.get("walls", ()), floor]}

    return [with_floor(each) if "upper_floor" in each else each for each in raw_data()["terrain_templates"]]


@cache
def _area(template: str, mirror: str | None) -> tuple[list[Point], tuple[Point, ...], tuple[Section, ...]]:
    """About its own centre: every published corner, the simplified outline, and what stands on it."""
    from wh40kdc import resolve_layout

    alone = {"template": template, "mirror": mirror, "position": {"x": 0, "y": 0}}
    area, *features = resolve_layout({"pieces": [alone]}, _templates())
    corners = _points(area["vertices"])
    ground = max(polygons_of(Polygon(corners).buffer(0)), key=lambda each: each.area)
    parts = tuple(section for feature in features for section in _sections(feature))
    return corners, _outline(ground, TOLERANCE), parts


def _sections(feature: Record) -> Iterator[Section]:
    """A wall runs along the edge of its feature, and is thick inwards. A closed loop of wall is a solid."""
    footprint = Polygon(_points(feature["vertices"]))
    walls = [(_points(wall["points"]), wall["thickness"]) for wall in feature.get("walls", ())]
    floors = [Polygon(points) for points, thickness in walls if not thickness]
    height = LIGHT if feature.get("terrain_category") == "light" else DENSE
    loops = [Polygon(points) for points, thickness in walls if thickness and points[0] == points[-1]]
    if loops or not walls:
        yield from (Section(kind="crate", outline=_outline(s), height=height) for s in loops or [footprint])
        return
    for points, thickness in walls:
        strip = LineString(points).buffer(thickness, cap_style="flat", join_style="mitre")
        for wall in polygons_of(strip.intersection(footprint)):
            yield Section(kind="wall", outline=_outline(wall), height=STOREYED if floors else height)
    yield from (Section(kind="floor", outline=_outline(floor), height=FLOOR) for floor in floors)


def _points(vertices: list[dict[str, float]]) -> list[Point]:
    return [(round(vertex["x"], 3), round(-vertex["y"], 3)) for vertex in vertices]


def _outline(shape: Polygon, tolerance: float = 0.005) -> tuple[Point, ...]:
    return tuple(
        (round(x, 3), round(y, 3)) for x, y in rings_of(polygons_of(shape.simplify(tolerance))[0])[0]
    )
