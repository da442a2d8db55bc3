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
    """`killed`, `exited`, `aboard`, `reserve`, `withdrawn`, or one of the scenario's. Without it, the model
    is on the table."""
    at: Place | None = None
    """Without it, a model is in no zone and near nothing, which is enough in most scenarios."""
    level: Height | None = None
    facing: Angle = 90.0
    deaths: Annotated[int, Field(ge=0, le=1000)] = 0
    """How often it has died, where the dead come back."""
    damage: Annotated[int, Field(ge=0, le=99)] = 0
    """How many of its `wounds` (or `hp`) it has lost."""
    by: Side | None = None
    """The side that last harmed it, where that matters."""
    shocked: bool = False
    panicked: bool = False
    engaged: bool = False
    """Models that touch an enemy are engaged anyway."""
    target: bool = False
    """Whether it is a secret target, as in Vendetta."""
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
    """The scenario's word for it, or the id of its vehicle or piece. `loot` does for anything that is
    carried, and `objective` where there is only one kind."""
    number: Name = ""
    """Which one it is, if that matters."""
    side: Side | None = None
    at: Place | None = None
    """Where its centre is, carried or not."""
    level: Height | None = None
    state: Several[Id] = ()
    count: Count = 1
    """How many are like this."""


class Position(Typed):
    scenario: Annotated[Prose, Field(min_length=1)]
    """An id, a short name, or a file's path from this one."""
    name: Name = ""
    """Your own title for the game."""
    options: dict[str, str] = Field(default_factory=dict)
    """Choices for the scenario's options, as in `{edge: north}`. By default, blue is to the south or
    south-west."""
    turn: Turn | None = None
    """The turn in which the game ended: by default, the last. It is required if the score depends on it and
    there is no last turn."""
    models: tuple[TypedModel, ...] = ()
    """Every model of every side, dead or alive."""
    markers: Several[TypedMarker] = ()
    """The markers and vehicles that have moved or changed."""
    withdrew: Several[Side] = ()
    """The side, or the sides, that withdrew. Their models leave the table alive."""
    banked: dict[Side, Annotated[float, Field(ge=-1e6, le=1e6)]] = Field(default_factory=dict)
    """Points scored turn by turn, the last turn's included, as in `{blue: 45}`. They may not pass the
    scenario's caps."""
    awarded: dict[Name, JsonValue] = Field(default_factory=dict)
    """Who earned the lines that players award as the game ends, each by some of its words: `{painted: [blue,
    orange], missions: {blue: 12}}`."""
    facts: dict[str, JsonValue] = Field(default_factory=dict)
    """What the table does not show, such as a count of markers: `{civilians_killed: 4, trol_exited:
    true}`."""

    @model_validator(mode="after")
    def _is_not_a_horde(self) -> Self:
        for what, entries in (("models", self.models), ("markers", self.markers)):
            if (count := sum(entry.count for entry in entries)) > MOST_MODELS:
                raise ValueError(f"has {count} {what}, and the limit is {MOST_MODELS}")
        return self
