"""Terrain pieces as a file describes them. `terrain_parts` works out what they are made of."""

from cmath import rect
from collections.abc import Mapping
from difflib import get_close_matches
from functools import lru_cache
from math import radians
from typing import Annotated, Any, Self

from pydantic import Field, ValidationInfo, model_validator
from shapely import LineString, Polygon, get_coordinates, remove_repeated_points
from shapely import Point as ShapelyPoint

from battlemap.geometry.arrays import as_coordinates, as_points, with_corners
from battlemap.geometry.plane import Point, offset, shifted, turned
from battlemap.geometry.terrain_parts import Cover, Movement, Sight
from battlemap.model.frozen import AnyCase, Frozen, Id, Name, as_word, respelt
from battlemap.model.lengths import MOST_VERTICES, Angle, Extent, Height, Outline, Place
from battlemap.model.terrain_kinds import NATURES, Kind, Nature


class Door(Frozen):
    """A gap in the nearest wall, which blocks like the wall while it is shut."""

    at: Place
    """The middle of the door."""
    width: Extent = 2.0
    open: bool = True


class Section(Frozen):
    """A shape of one kind: a whole simple piece, or one wall or floor of a larger one."""

    kind: Kind
    outline: Outline | None = None
    """Three corners or more, in either direction. It may not cross itself."""
    line: Annotated[tuple[Place, ...], Field(min_length=2, max_length=MOST_VERTICES)] | None = None
    """In place of `outline`: two points or more, drawn `thickness` wide."""
    thickness: Annotated[Extent, Field(ge=0.05)] = 0.25
    """Of a `line`, and of the walls of a room, a fortification or a ruin without `parts`."""
    height: Height | None = None
    """Of its top, above the table."""
    bottom: Height = 0.0
    """Of its underside. A 1″ crate on a 4″ roof has `bottom: 4, height: 5`."""
    sight: Annotated[Sight, AnyCase] | None = None
    cover: Annotated[Cover, AnyCase] | None = None
    movement: Annotated[Movement, AnyCase] | None = None
    climbable: bool | None = None
    """Whether a model can get onto it or over it."""
    standable: bool | None = None
    look: Id | None = None
    """Which drawing of its kind to use. It changes no rule, and an unknown one is drawn as the first."""

    @model_validator(mode="after")
    def _has_one_shape(self) -> Self:
        if (self.outline is None) == (self.line is None):
            raise ValueError("needs an `outline` or a `line`, and not both")
        if self.line and len(set(self.line)) < 2:
            raise ValueError("a line needs two different points")
        if self.line and not (isinstance(self.shape, Polygon) and self.shape.area > 1e-6):
            raise ValueError("the line doubles back on itself, or is too short to draw")
        if self.bottom > self.nature.height:
            raise ValueError(f"its bottom ({self.bottom:g}) is above its height ({self.nature.height:g})")
        return self

    @property
    def nature(self) -> Nature:
        """What its kind does, with its own exceptions."""
        own: dict[str, Any] = {name: getattr(self, name, None) for name in Nature._fields}
        return NATURES[self.kind]._replace(**{name: said for name, said in own.items() if said is not None})

    @property
    def shape(self) -> Polygon:
        """In the piece's own coordinates."""
        return _shape(self.outline, self.line, self.thickness)


@lru_cache(maxsize=4096)
def _shape(outline: tuple[Point, ...] | None, line: tuple[Point, ...] | None, thickness: float) -> Polygon:
    if line:
        return LineString(line).buffer(thickness / 2, cap_style="flat", join_style="mitre")
    # A corner given twice would make a side with no direction.
    return remove_repeated_points(Polygon(outline))


class Piece(Section):
    """A terrain piece: its shape is mirrored east to west, turned by `angle`, then moved to `at`."""

    piece: Id | None = None
    """Its id in a catalogue, which supplies every field that the entry leaves out."""
    name: Name = ""
    at: Place = (0.0, 0.0)
    angle: Angle = 0.0
    mirror: bool = False
    locked: bool = False
    group: Id | None = None
    """The editor selects the pieces of one group together."""
    from_scenario: bool = False
    """Marks a copy of a scenario's own piece. It counts against no collection, and gives way to a scenario
    that has terrain of its own."""
    doors: Annotated[tuple[Door, ...], Field(max_length=100)] = ()
    """For a room, a fortification, a wall, a barricade, or a ruin without `parts`."""
    roof: bool = True
    """Whether a room has one."""
    parts: Annotated[tuple[Section, ...], Field(max_length=200)] = ()
    """Its walls, floors and upper tiers. Each takes the keys from `kind` to `look`, and keeps its own
    height."""
    themes: tuple[Id, ...] = ()
    """The tables that it suits."""
    objective: Id | None = None
    """Its footprint is an objective, in place of a scenario's markers. Neighbours that share this are one."""
    keystones: Annotated[tuple[Place, ...], Field(max_length=2)] = ()
    """The points to measure it by on a placement sheet, in the same coordinates as the outline."""

    @model_validator(mode="before")
    @classmethod
    def _from_catalogue(cls, data: Any, info: ValidationInfo) -> Any:
        if not isinstance(data, dict):
            return data
        entry = respelt(data)
        if "piece" not in entry or ("kind" in entry and ("outline" in entry or "line" in entry)):
            return entry
        catalogue: Mapping[str, Piece] = (info.context or {}).get("catalogue", {})
        wanted = as_word(str(entry["piece"]))
        if wanted not in catalogue:
            near = get_close_matches(wanted, catalogue, n=3, cutoff=0.5)
            hint = f"; did you mean {' or '.join(near)}?" if near else ""
            raise ValueError(f"the catalogue has no piece “{entry['piece']}”{hint}")
        reshaped = {"outline": None, "line": None} if "outline" in entry or "line" in entry else {}
        return dict(catalogue[wanted]) | reshaped | entry

    @model_validator(mode="after")
    def _doors_have_walls(self) -> Self:
        walled = self.kind in ("room", "fortification", "wall", "barricade")
        if self.doors and not (walled or (self.kind == "ruin" and not self.parts)):
            raise ValueError(
                "only a room, a fortification, a wall, a barricade or a ruin without `parts` can have doors"
                + (": a building is solid, so write `kind: room`" if self.kind == "building" else "")
            )
        for door in self.doors:
            if self.shape.distance(ShapelyPoint(door.at)) > door.width:
                raise ValueError(
                    f"the door at ({door.at[0]:g}, {door.at[1]:g}) is not on the piece: "
                    "give its place in the same coordinates as the outline"
                )
        return self

    @property
    def title(self) -> str:
        return self.name or self.kind.capitalize()

    def as_scenarios_own(self) -> Self:
        """As a layout holds a piece that its scenario put there."""
        return self.but(locked=True, from_scenario=True)

    def boxed(self) -> Self:
        """As it is off the table."""
        return self.but(at=(0, 0), angle=0, mirror=False, locked=False, group=None, from_scenario=False)

    def own(self, at: Point) -> Point:
        """A point of the table, in the piece's own coordinates."""
        x, y = turned(offset(self.at, at), -self.angle)
        return -x if self.mirror else x, y

    def on_table(self, point: Point) -> Point:
        """Where a point in the piece's own coordinates lies."""
        x, y = point
        east, north = shifted(turned((-x if self.mirror else x, y), self.angle), self.at)
        # Rounding keeps the edges of a piece turned by a right angle exactly square.
        return round(east, 9), round(north, 9)

    def placed(self, shape: Polygon) -> Polygon:
        """Where a shape in the piece's own coordinates lies."""
        own = as_points(get_coordinates(shape))
        points = (-own.conj() if self.mirror else own) * rect(1, radians(self.angle)) + complex(*self.at)
        return with_corners(shape, as_coordinates(points).round(9))

    @property
    def region(self) -> Polygon:
        """Its footprint on the table."""
        return self.placed(self.shape)
