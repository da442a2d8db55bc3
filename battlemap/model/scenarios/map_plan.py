"""A scenario's map as its file writes it, before any option is chosen."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from battlemap.geometry.plane import polar
from battlemap.model.frozen import AnyCase, Frozen, Id, Name, Several, Side, as_key, as_word, respelt
from battlemap.model.hex_plan import HexPlan, PlacePlan
from battlemap.model.lengths import (
    TROOPER_BASE,
    Angle,
    BaseSize,
    Extent,
    Height,
    Outline,
    Place,
    parse_length,
    parse_size,
)
from battlemap.model.scenarios.clauses import Clause, Count, Dice, Points
from battlemap.model.scenarios.deployment import ZoneKind
from battlemap.model.scenarios.holding import Holding
from battlemap.model.scenarios.options import Corner, Option
from battlemap.model.table import Edge, Table
from battlemap.model.terrain import Piece

Size = Annotated[
    tuple[Extent, Extent], BeforeValidator(lambda size: parse_size(size) if isinstance(size, str) else size)
]
Shape = Annotated[
    Literal["strip", "quarter", "corner", "box", "circle", "inset", "around", "outline"], AnyCase
]

SHAPE_KEYS = {
    "strip": ("edge", "depth apart length margin span gap"),
    "quarter": ("corner depth", ""),
    "corner": ("corner size", ""),
    "box": ("at size", ""),
    "circle": ("at radius", "inner corner"),
    "inset": ("margin", ""),
    "around": ("of within", ""),
    "outline": ("outline", ""),
}


class SidePlan(Clause):
    side: Side
    role: Name = ""
    """What the scenario calls it, such as Attacker."""
    points: Points | None = None
    share: Annotated[float, Field(gt=0, le=1000)] = 100.0
    """Per cent of the scenario's points, for a side with no `points` of its own."""
    sample: Id | None = None
    """The sample force that it is offered first, such as `rough-riders`, if it suits the table and rules."""


class OnMap(Clause):
    name: Name = ""
    side: Side | None = None
    fixed: bool = False
    """Whether it stays put when an option turns the map."""


class AlongEdge(OnMap):
    """The whole edge, unless one of these keys shortens it."""

    length: Extent | None = None
    """Shortens it to so much, in the middle of the edge."""
    margin: Extent | None = None
    """Or leaves so much free at each end."""
    span: tuple[Height, Height] | None = None
    """Or gives its two ends, measured from the west or the south: `[18, 48]`."""

    @model_validator(mode="after")
    def _is_shortened_once(self) -> Self:
        if sum(map(self.has, ("length", "margin", "span"))) > 1:
            raise ValueError("takes only one of `length`, `margin` and `span`")
        if self.span and self.span[0] >= self.span[1]:
            raise ValueError("a `span` runs from the smaller number to the larger")
        return self


class ZonePlan(AlongEdge):
    id: Id
    kind: Annotated[ZoneKind, AnyCase] = "deployment"
    """`deployment`, `reinforcement`, `placement` for markers or scenery, `scoring`, `forbidden`, or a
    `cut-out`, which is neither drawn nor played on."""
    shape: Shape
    """`strip`: A band along an edge, `gap` in from it. Give its `depth`, or how far `apart` it is from its
    like opposite. It can be shortened as an entry or exit can.
    `quarter`: An L: the part of a table quarter that is near the table's edges.
    `corner`: A rectangle in a corner, such as `12x8`.
    `box`: A rectangle about a place.
    `circle`: A circle, a ring, or the quarter of one towards a corner.
    `inset`: The table less a margin all round.
    `around`: All that is near a piece, a vehicle or the markers of one kind.
    `outline`: Any polygon."""
    edge: Edge | None = None
    corner: Corner | None = None
    depth: Height = 0.0
    apart: Height = 0.0
    """In place of `depth`: what is left between this strip and its like on the opposite edge."""
    gap: Height = 0.0
    at: Place | None = None
    size: Size | None = None
    radius: Height = 0.0
    inner: Height = 0.0
    of: Id | None = None
    within: Height = 0.0
    outline: Outline | None = None
    level: Height = 0.0
    """The height of its ground."""
    minus: Several[Id] = ()
    """Other zones, whose ground is cut out of this one."""

    @model_validator(mode="after")
    def _suits_its_shape(self) -> Self:
        self.check_keys(self.shape, SHAPE_KEYS)
        if self.shape == "strip" and bool(self.depth) == bool(self.apart):
            raise ValueError("a strip needs `depth` or `apart`, and not both")
        if self.inner and self.inner >= self.radius:
            raise ValueError("`inner` must be less than `radius`")
        if self.kind == "cut-out" and (self.side or self.level):
            raise ValueError("a cut-out is not played on, so it has no use for `side` or `level`")
        return self


class Fixture(Piece):
    """A piece, for which `size` or `diameter` may stand in for an outline about its centre."""

    @model_validator(mode="before")
    @classmethod
    def _outline_from_size(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        entry = respelt(data)
        if sum(key in entry for key in ("size", "diameter", "outline")) > 1:
            raise ValueError("takes only one of `size`, `diameter` and `outline`")
        if "size" in entry:
            size = entry.pop("size")
            typed = "x".join(map(str, size)) if isinstance(size, list) else str(size)
            x, y = (side / 2 for side in parse_size(typed))
            entry["outline"] = [(-x, -y), (x, -y), (x, y), (-x, y)]
        elif "diameter" in entry:
            radius = parse_length(str(entry.pop("diameter"))) / 2
            rim = (polar((0, 0), step * 7.5, radius) for step in range(48))
            entry["outline"] = [(round(x, 4), round(y, 4)) for x, y in rim]
        return entry

    def as_piece(self, **changes: Any) -> Piece:
        return Piece.model_validate({name: getattr(self, name) for name in Piece.model_fields} | changes)


class LaidFixture(Fixture):
    """Ground that a layout's own terrain covers already."""


class TerrainPlan(Fixture, OnMap):
    id: Id


def _places(value: Any) -> Any:
    is_many = isinstance(value, list | tuple) and (
        not value or any(isinstance(place, list | tuple) for place in value)
    )
    return value if is_many else [value]


class MarkerPlan(OnMap):
    """Markers of one kind, one at each place."""

    kind: Id
    """Your word for them, which other entries use."""
    at: Annotated[tuple[Place, ...], Field(max_length=100), BeforeValidator(_places)] = ()
    """A place, or a list with one for each marker."""
    offset: Place = (0.0, 0.0)
    """A shift from each place, which stays the same on any table."""
    count: Count | None = None
    """In place of `at`, for markers that set-up places."""
    label: Annotated[Name, Field(max_length=3)] = ""
    """Up to three characters to print on it, in place of its number."""
    diameter: Extent = TROOPER_BASE.length
    """In inches. The default is 30 mm."""
    token: bool = False
    """Whether it moves or is carried."""
    example: bool = False
    """Whether players choose its place, so that `at` is only a suggestion."""
    terrain: Fixture | None = None
    """The piece that each one is, for an objective that is scenery."""

    @model_validator(mode="after")
    def _is_counted_once(self) -> Self:
        if self.at and self.count:
            raise ValueError("takes `at` or `count`, and not both")
        return self


class EdgePlan(AlongEdge):
    id: Id
    kind: Annotated[Literal["entry", "exit"], AnyCase]
    edge: Edge


class PointPlan(OnMap):
    id: Id
    at: Place
    scatter: Dice | None = None
    """The inches that things scatter from it, such as `2d10`. Without dice it is a point of entry."""


class VehiclePlan(OnMap):
    id: Id
    base: BaseSize
    height: Extent = 2.0
    at: Place | None = None
    facing: Angle = 0.0
    edge: Edge | None = None
    """In place of `at` and `facing`: its rear is on the middle of this edge."""

    @model_validator(mode="after")
    def _has_one_place(self) -> Self:
        if (self.at is None) == (self.edge is None):
            raise ValueError("needs `at` or `edge`, and not both")
        return self


class FacingPlan(OnMap):
    at: Place
    towards: Edge


class MapPlan(Frozen):
    table: Table
    """A size such as `48x48`, or `{width, depth, surface}`."""
    points: Points | None = None
    """The size of a force."""
    sides: Annotated[Several[SidePlan], Field(min_length=1)] = Field(
        default_factory=lambda: (SidePlan(side="blue"), SidePlan(side="orange"))
    )
    """By default, blue and orange."""
    options: Annotated[tuple[Option, ...], Field(max_length=12)] = ()
    zones: Several[ZonePlan] = ()
    markers: Several[MarkerPlan] = ()
    edges: Several[EdgePlan] = ()
    spots: Several[PointPlan] = ()
    terrain: Several[TerrainPlan] = ()
    """The scenario's own pieces, each with an `id` and the keys of a layout's piece. `size: 8x8` or
    `diameter: 6` may stand in for an outline. A bare `outline` with no `at` stretches with the table."""
    vehicles: Several[VehiclePlan] = ()
    facing: Several[FacingPlan] = ()
    """The way that a side's force must face: an arrow `at` a place, pointing `towards` an edge."""
    hexes: HexPlan | None = None
    holding: Several[Holding] = ()

    def holding_of(self, *names: str) -> Holding | None:
        """How a thing is held, by the first of its names that has an entry."""
        return next((entry for name in names for entry in self.holding if name in entry.of), None)

    @property
    def hex_places(self) -> tuple[PlacePlan, ...]:
        return self.hexes.places if self.hexes else ()

    @model_validator(mode="before")
    @classmethod
    def _centre_is_a_place(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        plan = respelt(data)
        try:
            centre = list(Table.model_validate(plan.get("table")).centre)
        except ValueError:
            return plan  # The table's own fault is the one to report.
        for key in plan.keys() & {"zones", "markers", "spots", "terrain", "vehicles", "facing"}:
            plan[key] = _centred(plan[key], centre)
        return plan


def _centred(value: Any, centre: list[float], is_place: bool = False) -> Any:
    if isinstance(value, dict):
        return {k: _centred(v, centre, True) if as_key(str(k)) == "at" else v for k, v in value.items()}
    if isinstance(value, list):
        return [_centred(item, centre, is_place) for item in value]
    return centre if is_place and isinstance(value, str) and as_word(value) in ("centre", "center") else value
