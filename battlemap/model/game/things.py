"""What stands on a table besides terrain: models, markers, measuring aids, notes and drawings."""

from functools import cached_property, lru_cache
from typing import Annotated, ClassVar, Literal, Self

import shapely
from pydantic import Field

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.plane import MM, Point, polar, polygons_of, shifted, turned
from battlemap.model.forces.force import Profile, Stat
from battlemap.model.frozen import Frozen, Id, Name, Prose, Side
from battlemap.model.lengths import MOST_VERTICES, Angle, Extent, Height, Place

_figure = lru_cache(maxsize=2048)(Figure)
"""A figure works out its outline once, so a model that stands still keeps the same one."""

ACTIVATED = "activated"
"""The mark of a model that has had its go on a free table."""
LONGEST_WORD, LARGEST_COUNT, MOST_TALLIES = 30, 99_999, 12
Word = Annotated[Name, Field(min_length=1, max_length=LONGEST_WORD)]
Count = Annotated[int, Field(ge=-LARGEST_COUNT, le=LARGEST_COUNT)]
Ink = Literal["black", "red", "blue", "orange", "green", "purple"]


class Tally(Frozen):
    """A condition that the players have named or, with a count, a counter."""

    name: Word
    count: Count | None = None
    lapses: bool = False
    """Whether a new round takes it off."""

    def __str__(self) -> str:
        return self.name if self.count is None else f"{self.name} {self.count}"


class Token(Frozen):
    """What play does to models and markers alike."""

    state: Id = "table"
    """Or where it is instead: `reserve`, `killed`, `exited`, `aboard`, `withdrawn`, or a rule's own word."""
    marks: tuple[Id, ...] = ()
    """Such as `shocked`, `panicked` or `discovered`."""
    damage: Annotated[int, Field(ge=0)] = 0
    """Wounds lost."""
    level: Height = 0.0
    from_scenario: bool = False

    def __copy__(self) -> Self:
        """A copy may be put somewhere else, so it finds its own `figure`."""
        copy = super().__copy__()
        vars(copy).pop("figure", None)
        return copy


class Model(Profile, Token):
    type: Literal["model"] = "model"
    id: Id
    side: Side
    number: int
    at: Place
    facing: Angle = 90.0
    deaths: Annotated[int, Field(ge=0, le=1000)] = 0
    died_in: int = 0
    """The turn of its latest death."""
    tallies: Annotated[tuple[Tally, ...], Field(max_length=MOST_TALLIES)] = ()

    def tally(self, name: str) -> Tally | None:
        return next((each for each in self.tallies if each.name.casefold() == name.casefold()), None)

    @property
    def title(self) -> str:
        return self.name if self.from_scenario else f"{self.name} ({self.side} {self.number})"

    @cached_property
    def figure(self) -> Figure:
        return _figure(self.base, self.at, self.facing, self.height, self.level, self.title)


class Marker(Token):
    type: Literal["marker"] = "marker"
    id: Id
    kind: Id = "marker"
    name: Name = ""
    label: Name = ""
    at: Place
    diameter: Annotated[Extent, Field(ge=0.1, le=48)] = 30 * MM
    side: Side | None = None
    carriers: tuple[Id, ...] = ()
    height: Height = 0.0
    toughness: Stat = 0
    wounds: Stat = 0
    """More than 0 for one that can be hurt, such as a civilian."""
    command: Stat = 0

    @property
    def title(self) -> str:
        return self.name or f"{self.kind.capitalize()} {self.label}".strip()

    @cached_property
    def figure(self) -> Figure:
        base = Base("round", self.diameter, self.diameter)
        return _figure(base, self.at, 0.0, self.height, self.level, self.title)


class Template(Frozen):
    """A blast is a circle about `at`. A flame is a teardrop with its point there."""

    type: Literal["template"] = "template"
    id: Id
    shape: Literal["blast", "flame"]
    size: Annotated[Extent, Field(ge=0.1, le=48)]
    """A blast's diameter, or a flame's length."""
    at: Place
    facing: Angle = 0.0

    @property
    def title(self) -> str:
        return f"{self.shape.capitalize()} template"

    @property
    def head(self) -> Figure:
        """The round part: all of a blast, and the wide end of a flame, which is a third as wide as long."""
        across = self.size if self.shape == "blast" else self.size / 3
        centre = self.at if self.shape == "blast" else polar(self.at, self.facing, self.size - across / 2)
        return Figure(Base("round", across, across), centre)

    @property
    def region(self) -> shapely.Polygon:
        return polygons_of(shapely.multipoints([*self.head.rim, self.at]).convex_hull)[0]


class Ring(Frozen):
    """Everything within `radius` of a base's edge, or of a point."""

    type: Literal["ring"] = "ring"
    id: Id
    around: Id | Place
    radius: Extent

    title: ClassVar = "Range ring"


class Tape(Frozen):
    """A measurement left on the table. An end on a model or marker follows it."""

    type: Literal["tape"] = "tape"
    id: Id
    start: Id | Place
    end: Id | Place

    title: ClassVar = "Tape"


class Note(Frozen):
    type: Literal["note"] = "note"
    id: Id
    at: Place
    text: Annotated[Prose, Field(min_length=1)]

    title: ClassVar = "Note"


class Sketch(Frozen):
    """A line that a player has drawn, from `at`."""

    type: Literal["sketch"] = "sketch"
    id: Id
    at: Place
    points: Annotated[tuple[Place, ...], Field(min_length=1, max_length=MOST_VERTICES)]
    """The rest of it, measured from `at`, before it is turned by `facing`."""
    facing: Angle = 0.0
    ink: Ink = "black"
    is_arrow: bool = False

    @property
    def title(self) -> str:
        return "Arrow" if self.is_arrow else "Drawing"

    @property
    def path(self) -> tuple[Point, ...]:
        return self.at, *(shifted(self.at, turned(point, self.facing)) for point in self.points)


Thing = Annotated[Model | Marker | Template | Ring | Tape | Note | Sketch, Field(discriminator="type")]
Movable = Model | Marker | Template | Note | Sketch


def anchors_of(thing: Thing) -> list[str]:
    """The ids of the things that a ring or a tape is tied to."""
    ends = (
        [thing.around] if thing.type == "ring" else [thing.start, thing.end] if thing.type == "tape" else ()
    )
    return [end for end in ends if isinstance(end, str)]
