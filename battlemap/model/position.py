"""A game typed in by hand, as it stood on a real table."""

from typing import Annotated, Any, Self

from pydantic import Field, JsonValue, model_validator

from battlemap.model.forces.force import MOST_MODELS, Entry
from battlemap.model.frozen import Frozen, Id, Name, Prose, Several, Side, as_key
from battlemap.model.lengths import Angle, Height, Place
from battlemap.model.scenarios.clauses import Count, Turn

_SYNONYMS = {
    "points": "cost",
    "sentries": "sentry",
    "withdrawn": "withdrew",
    "status": "state",
    "hp": "wounds",
}


class Typed(Frozen):
    @model_validator(mode="before")
    @classmethod
    def _take_synonyms(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        free = cls.model_fields.keys() - {as_key(str(key)) for key in data}
        return {
            (meant if (meant := _SYNONYMS.get(as_key(str(key)))) in free else key): value
            for key, value in data.items()
        }


class TypedModel(Typed, Entry):
    """A line of a force file, with its side and its fate."""

    side: Side
    name: Annotated[Name, Field(min_length=1)] = "Model"
    traits: Several[Id] = ()
    state: Several[Id] = ()
    at: Place | None = None
    """Without it, a model on the table is in no zone and near nothing."""
    level: Height | None = None
    facing: Angle = 90.0
    deaths: Annotated[int, Field(ge=0, le=1000)] = 0
    damage: Annotated[int, Field(ge=0, le=99)] = 0
    """The wounds or hull points that it has lost."""
    by: Side | None = None
    """The side that last harmed it, where that matters."""
    shocked: bool = False
    panicked: bool = False
    engaged: bool = False
    target: bool = False
    revealed: bool = False
    sentry: bool = False

    @property
    def words(self) -> list[tuple[str, str]]:
        """All that is said of its state, each with the key that says it."""
        flags = ("shocked", "panicked", "engaged", "target", "revealed", "sentry")
        return [*((word, "state") for word in self.state), *((f, f) for f in flags if getattr(self, f))]


class TypedMarker(Typed):
    """A marker by its kind, or a vehicle or a piece of the scenario's terrain by its id."""

    kind: Id
    number: Name = ""
    side: Side | None = None
    at: Place | None = None
    level: Height | None = None
    state: Several[Id] = ()
    count: Count = 1


class Position(Typed):
    scenario: Annotated[Prose, Field(min_length=1)]
    """An id, a short name, or a file's path from this one."""
    name: Name = ""
    options: dict[str, str] = Field(default_factory=dict)
    turn: Turn | None = None
    models: tuple[TypedModel, ...] = ()
    markers: Several[TypedMarker] = ()
    withdrew: Several[Side] = ()
    banked: dict[Side, Annotated[float, Field(ge=-1e6, le=1e6)]] = Field(default_factory=dict)
    """Points from the turns that have ended."""
    awarded: dict[Name, JsonValue] = Field(default_factory=dict)
    """By the words of a scoring line's `award`: the sides that earned it, or their points."""
    facts: dict[str, JsonValue] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _is_not_a_horde(self) -> Self:
        for what, entries in (("models", self.models), ("markers", self.markers)):
            if (count := sum(entry.count for entry in entries)) > MOST_MODELS:
                raise ValueError(f"has {count} {what}, and the limit is {MOST_MODELS}")
        return self
