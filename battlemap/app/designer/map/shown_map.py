"""A scenario's map under one choice of its options, as things that each know their entry in the file."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.app.designer.forms.written import listed
from battlemap.app.designer.map.numbers import Carry, Numbers
from battlemap.app.designer.map.written import LISTS, as_list, get, put
from battlemap.files.drafts.scenario_draft import Data
from battlemap.files.formats.layouts import bundled_pieces
from battlemap.geometry.plane import shifted
from battlemap.model.english import capital, words
from battlemap.model.frozen import Side, respelt
from battlemap.model.scenarios.deployment import Deployment
from battlemap.model.scenarios.map_plan import (
    EdgePlan,
    FacingPlan,
    MapPlan,
    MarkerPlan,
    OnMap,
    PointPlan,
    TerrainPlan,
    VehiclePlan,
    ZonePlan,
)
from battlemap.model.scenarios.overlay import Overlay
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.table import Table

_NUMBERS = (
    *("shape", "edge", "corner", "at", "size", "depth", "apart", "gap", "radius", "inner"),
    *("length", "margin", "span", "of", "within", "outline", "towards"),
)


class Key(NamedTuple):
    """Where a thing is in the file."""

    heading: str
    entry: int
    place: int = 0
    """Among the markers of one entry."""


@dataclass(frozen=True)
class Thing:
    key: Key
    plan: OnMap
    title: str
    numbers: Numbers
    """As it is shown. A marker that set-up places has none."""
    ground: BaseGeometry
    """Empty if it is not shown."""

    @property
    def kind(self) -> str:
        return str(getattr(self.plan, "kind", ""))

    @property
    def called(self) -> str:
        """What other entries name it by."""
        return self.plan.kind if isinstance(self.plan, MarkerPlan) else str(getattr(self.plan, "id", ""))


@dataclass(frozen=True)
class ShownMap:
    """It shows the map as it is written, even while some other entry has a fault."""

    data: Data
    sound: Scenario
    """The last version that had none."""
    asked: Mapping[str, str]
    """Choices, which the options may no longer offer."""

    @cached_property
    def scenario(self) -> Scenario:
        """Raises `ValueError` if an entry of the map is misshapen."""
        data = respelt(self.data)

        def read(*keys: str) -> dict[str, Any]:
            part = {key: data[key] for key in ("table", *keys) if key in data}
            plan = MapPlan.model_validate(part, context={"catalogue": bundled_pieces()})
            return {key: getattr(plan, key) for key in ("table", *keys)}

        changes = read(*LISTS)
        with suppress(ValueError):
            changes |= read("sides", "options", "holding")
        return self.sound.model_copy(update=changes)

    @cached_property
    def options(self) -> dict[str, str]:
        return self.scenario.choices_among(self.asked)

    @cached_property
    def overlay(self) -> Overlay:
        return self.scenario.overlay(self.options)

    @cached_property
    def deployment(self) -> Deployment:
        return self.scenario.deployment(self.options)

    @property
    def table(self) -> Table:
        return self.overlay.table

    @property
    def sides(self) -> list[Side]:
        return [each.side for each in self.overlay.plan.sides]

    def back(self, plan: OnMap | None = None) -> Carry:
        """From the screen to the file, for that entry or a new one."""
        return Carry.back_through(self.overlay.frame(plan or OnMap()))

    # Entries, as they are written

    def entries(self, heading: str) -> list[Data]:
        return [*listed(get(self.data, heading))]

    def entry(self, key: Key) -> Data:
        return self.entries(key.heading)[key.entry]

    def with_entries(self, heading: str, entries: list[Data]) -> Self:
        written = as_list(entries, get(self.data, heading) or [])
        return replace(self, data=put(self.data, (heading,), written))

    def with_entry(self, key: Key, entry: Data | None) -> Self:
        """A key past the last adds one."""
        entries = self.entries(key.heading)
        entries[key.entry : key.entry + 1] = [] if entry is None else [entry]
        return self.with_entries(key.heading, entries)

    # Things

    def __getitem__(self, key: Key) -> Thing:
        return self.things[key]

    @cached_property
    def things(self) -> dict[Key, Thing]:
        """With those that other choices would show. A map of hexes has none."""
        if self.scenario.hexes:
            return {}
        plans = ((Key(h, n), plan) for h in LISTS for n, plan in enumerate(getattr(self.scenario, h)))
        return {thing.key: thing for key, plan in plans for thing in self._things_of(key, plan)}

    def on_show(self, heading: str = "") -> list[Thing]:
        things = (thing for thing in self.things.values() if not thing.ground.is_empty)
        return [thing for thing in things if heading in ("", thing.key.heading)]

    def written_numbers(self, key: Key, plan: OnMap) -> Numbers:
        if isinstance(plan, MarkerPlan):
            return {"at": shifted(plan.at[key.place], plan.offset)} if plan.at else {}
        if isinstance(plan, TerrainPlan):
            is_placed = any(map(plan.has, ("at", "angle", "mirror", "doors", "parts")))
            if get(self.entry(key), "outline") and not is_placed:
                return {"outline": plan.outline}
            return {"at": plan.at, "angle": plan.angle, "mirror": plan.mirror}
        numbers = {name: value for name in _NUMBERS if (value := getattr(plan, name, None))}
        return numbers | {"facing": plan.facing} if isinstance(plan, VehiclePlan) and plan.at else numbers

    def _things_of(self, key: Key, plan: OnMap) -> Iterator[Thing]:
        frame, count = self.overlay.frame(plan), len(plan.at) if isinstance(plan, MarkerPlan) else 1
        for place in range(max(1, count)):
            key = key._replace(place=place)
            numbers = Carry.through(frame)(self.written_numbers(key, plan))
            if isinstance(plan, MarkerPlan) and plan.at:  # An offset is not fitted to the table.
                numbers = {"at": frame.turn(shifted(frame.fit(plan.at[place]), plan.offset))}
            title, ground = self._look_of(plan, numbers)
            title += f" {place + 1}" if count > 1 else ""
            yield Thing(key, plan, title, numbers, ground if plan.applies(self.options) else shapely.Point())

    def _look_of(self, plan: OnMap, numbers: Numbers) -> tuple[str, BaseGeometry]:
        overlay, point = self.overlay, shapely.Point(*numbers.get("at", ()))
        match plan:
            case ZonePlan():
                zone = overlay.zone(plan)
                return zone.name, zone.region
            case MarkerPlan():
                return plan.name or capital(words(plan.kind)), point
            case EdgePlan():
                stretch = overlay.edge(plan)
                return stretch.name, shapely.LineString([stretch.start, stretch.end])
            case PointPlan():
                return overlay.spot(plan).name, point
            case TerrainPlan():
                piece = overlay.piece(plan)
                return piece.name, piece.region
            case VehiclePlan():
                vehicle = overlay.vehicle(plan)
                return vehicle.name, vehicle.figure.outline
        assert isinstance(plan, FacingPlan)
        return overlay.name(plan, "facing"), point
