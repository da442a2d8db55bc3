"""Universal VTT maps: walls, doors and a picture. The file's unit is a square, and its y runs down."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, Literal

import shapely
from pydantic import Field
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from battlemap.files.errors import BadInput, check_total
from battlemap.files.importing.import_result import ImportedMap
from battlemap.files.importing.unpacking import Foreign, checked
from battlemap.files.importing.vtt.pictures import mat_from
from battlemap.files.importing.vtt.portals import Doorway, cut_walls, doorways_of
from battlemap.files.importing.wording import tidy_name
from battlemap.geometry.plane import Point, between
from battlemap.model.english import counted
from battlemap.model.layout import MOST_PIECES, Layout
from battlemap.model.lengths import MOST_VERTICES, TROOPER_BASE
from battlemap.model.table import LONGEST_SIDE, SHORTEST_SIDE, Table
from battlemap.model.terrain import Door, Piece, Section

MOST_POINTS, MOST_CORNERS, MOST_DOORS = 100_000, 20_000, 500
"""In the file; on the table, once curves are smoothed; and on the table."""
MOST_CROSSINGS = 200_000
SMALLEST_SQUARE, LARGEST_SQUARE = 0.1, 12
WALL_HEIGHT, WALL_THICKNESS = 3.0, 0.1
_SLACK = 0.02
"""In inches: how far a wall may be moved in smoothing it, and the shortest that is kept."""
_NEAR_MISS = 0.05
"""In squares: an outline whose ends are this close was meant to close."""

Opening = Literal["doors", "windows"]
OPENINGS: tuple[Opening, ...] = ("doors", "windows")

AMBIGUOUS = "Ambiguous"
"""Begins the note that asks for a choice of `OPENINGS`."""

_Squares = Annotated[float, Field(ge=-1e6, le=1e6)]


class MapPoint(Foreign):
    x: _Squares
    y: _Squares


class Resolution(Foreign):
    map_origin: MapPoint = MapPoint(x=0, y=0)
    map_size: MapPoint


class Portal(Foreign):
    bounds: Annotated[tuple[MapPoint, ...], Field(min_length=2)]
    """Its `position` is not used: some programs do not write a place there."""
    closed: bool = True
    """Dungeondraft means that it blocks light, so one that is not closed may be a window."""


class Export(Foreign):
    resolution: Resolution
    line_of_sight: tuple[tuple[MapPoint, ...], ...] = ()
    objects_line_of_sight: tuple[tuple[MapPoint, ...], ...] = ()
    portals: tuple[Portal, ...] = ()
    lights: tuple[Any, ...] = ()
    image: str = ""


def read_map(data: Any, path: Path, square: float, open_portals: Opening | None) -> ImportedMap:
    """`square` is the inches that one square becomes."""
    export = checked(data, Export, path)
    runs = [*export.line_of_sight, *export.objects_line_of_sight]
    check_total(sum(map(len, [*runs, *(p.bounds for p in export.portals)])), MOST_POINTS, "points", path)
    width, depth = _size(export.resolution.map_size, square, path)
    origin, area = export.resolution.map_origin, shapely.box(0, 0, width, depth)

    def on_table(spots: Sequence[MapPoint]) -> BaseGeometry:
        points = [
            (round((s.x - origin.x) * square, 4), round(depth - (s.y - origin.y) * square, 4)) for s in spots
        ]
        if len(points) > 3 and math.dist(points[0], points[-1]) <= _NEAR_MISS * square:
            points[-1] = points[0]
        return LineString(points if len(set(points)) > 1 else [])

    drawn = [on_table(run) for run in runs]
    _check_crossings(drawn, path)
    walls = [cut for line in drawn if (cut := line.intersection(area)).length > _SLACK]
    portals = [
        Doorway(line, p.closed) for p in export.portals if (line := on_table(p.bounds)).intersects(area)
    ]
    if sum(len(portal.line.coords) - 1 for portal in portals) > 4 * MOST_DOORS:  # An outline has four sides.
        raise BadInput(f"has more than the limit of {MOST_DOORS} doors", path)
    whole = doorways_of(portals, square)
    doorways = [d._replace(line=gap) for d in whole if (gap := d.line.intersection(area)).length > 2 * _SLACK]
    check_total(len(doorways), MOST_DOORS, "doors", path)
    posts = [post.intersection(area) for doorway in doorways for post in doorway.posts]
    courses = list(_courses([*cut_walls(walls, doorways, WALL_THICKNESS), *posts]))
    check_total(sum(map(len, courses)), MOST_CORNERS, "corners in its walls", path)
    unshut = sum(not doorway.is_shut for doorway in doorways)
    windows = [_window(d.line) for d in doorways if not d.is_shut and open_portals == "windows"]
    passages = [d for d in doorways if d.is_shut or open_portals != "windows"]
    doors = [_door(doorway.line, doorway.is_shut) for doorway in passages]
    mat, notes = mat_from(export.image, width, depth, path)
    table = Table(width=max(width, SHORTEST_SIDE), depth=max(depth, SHORTEST_SIDE))
    if table.size != (width, depth):
        notes.append(f"A table is at least {SHORTEST_SIDE}″ each way, so the map fills only its south-west.")
    lost = {
        "wall": len(runs) - len(walls),
        "door": len(export.portals) - len(portals) + len(whole) - len(doorways),
    }
    if any(lost.values()):
        things = " and ".join(counted(count, noun) for noun, count in lost.items() if count)
        notes.append(f"Left out, as off the map or of no length: {things}.")
    if unshut and not open_portals:
        notes.append(
            f"{AMBIGUOUS}: {counted(unshut, 'portal')} not closed, which is how Dungeondraft marks both "
            "a window and an open door. Read as open doors, unless you give --open-portals windows."
        )
    if export.lights:
        notes.append(f"Left out, as a table has no lighting: {counted(len(export.lights), 'light')}.")
    if narrow := sum(doorway.line.length < TROOPER_BASE.width for doorway in passages):
        notes.append(f"Too narrow for a 30 mm base, unless squares are larger: {counted(narrow, 'door')}.")
    terrain = (*_walls(courses, MOST_PIECES - len(doorways)), *doors, *windows)
    layout = Layout(name=tidy_name(path.stem), table=table, terrain=terrain, picture=mat)
    return ImportedMap(layout, len(walls), len(doors), tuple(notes), len(windows), unshut)


def _check_crossings(lines: Sequence[BaseGeometry], path: Path) -> None:
    """Each crossing takes time to cut, and a few thousand strokes can make millions of them."""
    strokes = [LineString(ends) for line in lines for ends in pairwise(line.coords)]
    tree, meetings = shapely.STRtree(strokes), 0
    for start in range(0, len(strokes), 50):
        batch = strokes[start : start + 50]
        meetings += tree.query(batch).shape[1] - 3 * len(batch)  # Each meets itself and its neighbours.
        if meetings > 2 * MOST_CROSSINGS:
            raise BadInput(f"has walls that overlap more than the limit of {MOST_CROSSINGS:,} times", path)


def _size(squares: MapPoint, square: float, path: Path) -> Point:
    if not SMALLEST_SQUARE <= square <= LARGEST_SQUARE:
        raise BadInput(f"a square is {SMALLEST_SQUARE} to {LARGEST_SQUARE} inches, not {square:g}")
    if min(squares.x, squares.y) < 1:
        raise BadInput(f"`map_size` is {squares.x:g} by {squares.y:g}, and a map is a square or more", path)
    width, depth = round(squares.x * square, 4), round(squares.y * square, 4)
    if max(width, depth) > LONGEST_SIDE:
        raise BadInput(
            f"would be {width:g} by {depth:g} inches, past the limit of {LONGEST_SIDE}: use smaller squares",
            path,
        )
    return width, depth


def _courses(walls: list[BaseGeometry]) -> Iterator[tuple[Point, ...]]:
    """The walls joined end to end."""
    parts = shapely.get_parts(walls)
    lines = dict.fromkeys(part.normalize() for part in parts if isinstance(part, LineString) and part.length)
    for line in shapely.get_parts(shapely.line_merge(shapely.GeometryCollection(list(lines)))):
        points = [(round(x, 3), round(y, 3)) for x, y in line.simplify(_SLACK / 2).coords]
        if line.length > _SLACK:
            for start in range(0, len(points) - 1, MOST_VERTICES - 1):
                yield from _drawable(tuple(points[start : start + MOST_VERTICES]))


def _drawable(course: tuple[Point, ...]) -> Iterator[tuple[Point, ...]]:
    """Halved until each part can be given a thickness, as a line that doubles back cannot."""
    try:
        is_sound = Section(kind="wall", line=course, thickness=WALL_THICKNESS).shape.is_valid
    except ValueError:
        is_sound = False
    if is_sound:
        yield course
    elif len(course) > 2:
        yield from _drawable(course[: len(course) // 2 + 1])
        yield from _drawable(course[len(course) // 2 :])


def _wall(course: Sequence[Point]) -> dict[str, Any]:
    return {
        "kind": "wall",
        "line": course,
        "thickness": WALL_THICKNESS,
        "height": WALL_HEIGHT,
        "look": "traced",
    }


def _walls(courses: list[tuple[Point, ...]], room: int) -> Iterator[Piece]:
    """A piece each, unless there are more than a layout has room for."""
    size = max(1, math.ceil(len(courses) / room))
    for start in range(0, len(courses), size):
        first, *rest = map(_wall, courses[start : start + size])
        yield Piece.model_validate(first | {"parts": rest})


def _span(gap: BaseGeometry) -> list[Point]:
    return [(round(x, 3), round(y, 3)) for x, y in (gap.coords[0], gap.coords[-1])]


def _window(gap: BaseGeometry) -> Piece:
    """A wall to a model that moves, and nothing to one that looks."""
    return Piece.model_validate(_wall(_span(gap)) | {"name": "Window", "sight": "clear"})


def _door(gap: BaseGeometry, is_shut: bool) -> Piece:
    start, end = _span(gap)
    x, y = between(start, end)
    door = Door(
        at=(round(x, 4), round(y, 4)), width=math.ceil(math.dist(start, end) * 1000) / 1000, open=not is_shut
    )
    return Piece.model_validate(_wall([start, end]) | {"name": "Door", "doors": [door]})
