"""A match at one moment. It is nothing but its opening scene and the events since, folded together."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self, assert_never

import shapely

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import Point
from battlemap.model.events import (
    Asked,
    Event,
    Moved,
    Noted,
    Placed,
    Question,
    Removed,
    Revealed,
    Rolled,
    Scored,
    Set,
)
from battlemap.model.frozen import Side
from battlemap.model.scene import Scene
from battlemap.model.things import Marker, Model, Movable, Thing, anchors_of

SCENE = "scene"
"""The id by which a `Set` names the scene."""


@dataclass(frozen=True)
class State:
    scene: Scene
    things: Mapping[str, Thing] = field(default_factory=dict)
    """By id, in the order that they were placed."""
    rolls: Mapping[str, int] = field(default_factory=dict)
    """How many rolls have been made under each key."""
    scores: Mapping[Side, float] = field(default_factory=dict)
    questions: tuple[Question, ...] = ()

    @property
    def models(self) -> list[Model]:
        return [thing for thing in self.things.values() if isinstance(thing, Model)]

    def enemies_of(self, model: Model) -> list[Model]:
        return [other for other in self.models if other.side != model.side]

    def anchor(self, end: str | Point) -> Figure | shapely.Point:
        """What the end of a tape, or the middle of a ring, measures from."""
        if not isinstance(end, str):
            return shapely.Point(end)
        thing = self.things[end]
        if not isinstance(thing, Model | Marker):
            raise ValueError(f"nothing can be measured from {end}")
        return thing.figure

    def after(self, events: Iterable[Event]) -> Self:
        """Raises `ValueError` for an event that cannot follow, as in a damaged save."""
        state = self
        for event in events:
            try:
                state = state._after(event)
            except KeyError as error:
                raise ValueError(f"an event speaks of {error}, which is not on the table") from None
        return state

    def _after(self, event: Event) -> Self:
        match event:
            case Placed(thing=thing) | Revealed(thing=thing):
                return self._with(thing)
            case Moved():
                return self._with(_moved(self.things[event.id], event))
            case Removed():
                gone = self.things[event.id].id
                kept = {
                    key: thing for key, thing in self.things.items() if gone not in (key, *anchors_of(thing))
                }
                return replace(self, things=kept)
            case Set() if event.id == SCENE:
                return replace(self, scene=self.scene.but(**event.values))
            case Set():
                return self._with(self.things[event.id].but(**event.values))
            case Rolled():
                return replace(self, rolls={**self.rolls, event.key: self.rolls.get(event.key, 0) + 1})
            case Scored():
                return replace(
                    self, scores={**self.scores, event.side: self.scores.get(event.side, 0) + event.points}
                )
            case Asked():
                stack = (*self.questions, event.question) if event.question else self.questions[:-1]
                return replace(self, questions=stack)
            case Noted():
                return self
            case _:
                assert_never(event)

    def _with(self, thing: Thing) -> Self:
        for end in anchors_of(thing):
            self.anchor(end)
        return replace(self, things={**self.things, thing.id: thing})


def _moved(thing: Thing, event: Moved) -> Thing:
    if not isinstance(thing, Movable):
        raise ValueError(f"{event.id} cannot move")
    changes = {"at": event.path[-1], "facing": event.facing, "level": event.level}
    known = type(thing).model_fields
    return thing.model_copy(
        update={key: value for key, value in changes.items() if value is not None and key in known}
    )
