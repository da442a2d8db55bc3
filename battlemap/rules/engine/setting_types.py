"""The types of a rule's settings that name something else in the scenario, so that loading can check them."""

from collections.abc import Iterator
from enum import Enum
from typing import Annotated

from battlemap.model.frozen import Id, Several
from battlemap.rules.engine.base_rule import BaseRule


class Names(Enum):
    """What a setting names. Each value is its words in a refusal."""

    MARKER = "kind of marker"
    MARKER_OR_TERRAIN = "kind of marker or terrain"
    ZONE = "zone"
    VEHICLE = "vehicle"
    GROUP = "group"
    NEW_MARKER = "kind of marker that the rule makes"


MarkerKind = Annotated[Id, Names.MARKER]
ZoneId = Annotated[Id, Names.ZONE]
ZoneIds = Annotated[Several[Id], Names.ZONE]
VehicleId = Annotated[Id, Names.VEHICLE]
GroupId = Annotated[Id, Names.GROUP]


def names_in(rule: BaseRule) -> Iterator[tuple[str, Names, str]]:
    """The setting, what it names, and the name."""
    for key, field in type(rule).model_fields.items():
        value = getattr(rule, key)
        for what in (each for each in field.metadata if isinstance(each, Names)):
            yield from (
                (key, what, name) for name in (value if isinstance(value, tuple) else [value]) if name
            )
