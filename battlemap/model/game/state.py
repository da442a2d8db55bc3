"""A match at one moment. It is nothing but its opening scene and the events since, folded together."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from typing import Any, Self, TypeVar, assert_never, cast

import shapely
from pydantic import TypeAdapter

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import Point
from battlemap.model.frozen import Side
from battlemap.model.game.books import Books
from battlemap.model.game.clock import Clock
from battlemap.model.game.events import (
    Asked,
    Event,
    Moved,
    Noted,
    Placed,
    Removed,
    Revealed,
    Rolled,
    Scored,
    Set,
)
from battlemap.model.game.facts import Fact
from battlemap.model.game.questions import Question, Task
from battlemap.model.game.scene import Scene
from battlemap.model.game.things import Marker, Model, Movable, Thing, anchors_of

SCENE, CLOCK, FACTS, AGENDA, BOOKS = "scene", "clock", "facts", "agenda", "books"
"""What a `Set` can name besides a thing."""

T = TypeVar("T")

_TASKS = TypeAdapter(tuple[Task, ...])


@dataclass(frozen=True)
class State:
    scene: Scene
    things: Mapping[str, Thing] = field(default_factory=dict)
    """What is on the table, by id."""
    aside: Mapping[str, Model | Marker] = field(default_factory=dict)
    """What is in the game but off the table: the reserves, the dead and the departed."""
    clock: Clock = field(default_factory=Clock)
    facts: Mapping[str, object] = field(default_factory=dict)
    """What rules remember. Read it with `fact`."""
    rolls: Mapping[str, int] = field(default_factory=dict)
    """How many rolls have been made under each key."""
    banked: tuple[Scored, ...] = ()
    question: Question | None = None
    agenda: tuple[Task, ...] = ()
    """What the referee has still to do, the task that asked `question` first. No view holds it."""
    books: Books = field(default_factory=Books)

    @cached_property
    def memo(self) -> dict[object, Any]:
        """For answers about this one moment that are slow to find and often wanted."""
        return {}

    @cached_property
    def without_agenda(self) -> Self:
        """What every side knows, so long as nothing else is secret."""
        return self._but(agenda=()) if self.agenda else self

    @cached_property
    def things_memo(self) -> dict[object, Any]:
        """For answers that depend on nothing else. Later states share it, until a thing changes."""
        return {}

    @property
    def models(self) -> list[Model]:
        """Those on the table."""
        if "models" not in self.things_memo:
            self.things_memo["models"] = [thing for thing in self.things.values() if thing.type == "model"]
        return list(self.things_memo["models"])

    @property
    def tokens(self) -> list[Model | Marker]:
        """Every model and marker, wherever it is."""
        if "tokens" not in self.things_memo:
            on_table = [thing for thing in self.things.values() if thing.type in ("model", "marker")]
            self.things_memo["tokens"] = [*on_table, *self.aside.values()]
        return list(self.things_memo["tokens"])

    def fact(self, fact: Fact[T]) -> T:
        return cast(T, self.facts.get(fact.key, fact.default))

    def knows(self, fact: Fact[T]) -> bool:
        """Whether it has been set, and is no secret from this view."""
        return fact.key in self.facts

    def force(self, side: Side) -> list[Model]:
        """A side's own models, wherever they are, without any vehicle that the scenario supplies."""
        if (key := ("force", side)) not in self.things_memo:
            own = [t for t in self.tokens if t.type == "model" and t.side == side and not t.from_scenario]
            self.things_memo[key] = sorted(own, key=attrgetter("number"))
        return list(self.things_memo[key])

    def troops(self, side: Side | None = None) -> list[Model]:
        """Those of a side's force, or of every force, that are on the table."""
        if (key := ("troops", side)) not in self.things_memo:
            self.things_memo[key] = [m for m in self.models if side in (None, m.side) and not m.from_scenario]
        return list(self.things_memo[key])

    def markers(self, kind: str, *, anywhere: bool = False) -> list[Marker]:
        """Those on the table, unless asked for all."""
        if (key := ("markers", kind)) not in self.things_memo:
            found = [t for t in self.tokens if t.type == "marker" and t.kind == kind and t.from_scenario]
            self.things_memo[key] = sorted(found, key=lambda marker: (len(marker.id), marker.id))
        return [marker for marker in self.things_memo[key] if anywhere or marker.id in self.things]

    def find(self, key: str) -> Thing:
        """On the table or off it."""
        return self.things.get(key) or self.aside[key]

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
                return self.with_thing(thing)
            case Moved():
                return self.with_thing(_moved(self.find(event.id), event))
            case Removed():
                return self._without(self.find(event.id).id)
            case Set():
                return self._set(event.id, event.values)
            case Rolled():
                return self._but(rolls={**self.rolls, event.key: self.rolls.get(event.key, 0) + 1})
            case Scored():
                return self._but(banked=(*self.banked, event))
            case Asked():
                return self._but(question=event.question)
            case Noted():
                return self
            case _:
                assert_never(event)

    def _set(self, key: str, values: Mapping[str, Any]) -> Self:
        if key == SCENE:
            return self._but(scene=self.scene.but(**values))
        if key == CLOCK:
            return self._but(clock=_clock_set(self.clock, values))
        if key == BOOKS:
            return self._but(books=self.books.but(**values))
        if key == FACTS:
            return self._but(facts={**self.facts, **values})
        if key == AGENDA:
            return self._but(agenda=_TASKS.validate_python(values["tasks"]))
        if values.get("id", key) != key:
            raise ValueError(f"{key} cannot change its id")
        return self.with_thing(self.find(key).but(**values))

    def _but(self, **changes: Any) -> Self:
        """For changes to anything but its things."""
        return self._copy(things_memo=self.things_memo, **changes)

    def _copy(self, **changes: Any) -> Self:
        """As `replace`, which takes several times as long. Every event makes one."""
        state, own = object.__new__(type(self)), vars(self)
        vars(state).update({name: own[name] for name in self.__dataclass_fields__}, **changes)
        return state

    def with_thing(self, thing: Thing) -> Self:
        """In place of any that has its id."""
        if isinstance(thing, Model | Marker) and thing.state != "table":
            return self._without(thing.id)._copy(aside={**self.aside, thing.id: thing})
        for end in anchors_of(thing):
            self.anchor(end)
        state = self._without(thing.id) if thing.id in self.aside else self
        return state._copy(things={**state.things, thing.id: thing})

    def _without(self, gone: str) -> Self:
        """Rings and tapes go with what they are tied to."""
        things = {
            key: each
            for key, each in self.things.items()
            if key != gone and (each.type == "model" or gone not in anchors_of(each))
        }
        return self._copy(things=things, aside={key: t for key, t in self.aside.items() if key != gone})


def _clock_set(clock: Clock, values: Mapping[str, Any]) -> Clock:
    """Only what is new is checked, since a clock holds an activation for every model."""
    given = Clock.model_validate(values)
    changes = {
        name: getattr(given, name) for name in (*given.model_fields_set, *values) if name in vars(given)
    }
    if given.activations:  # Some are added to the rest; none at all clears them.
        changes["activations"] = clock.activations | given.activations
    return clock.model_copy(update=changes)


def _moved(thing: Thing, event: Moved) -> Thing:
    if not isinstance(thing, Movable):
        raise ValueError(f"{event.id} cannot move")
    changes = {"at": event.path[-1], "facing": event.facing, "level": event.level}
    known = type(thing).model_fields
    return thing.model_copy(
        update={key: value for key, value in changes.items() if value is not None and key in known}
    )
