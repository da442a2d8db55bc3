"""The panel for the selected thing: its distances, name, kind and side."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import get_args

from pygame import FRect

from battlemap.app.designer.map import written
from battlemap.app.designer.map.editing import Made, MapEditing
from battlemap.app.designer.map.edits import (
    cutters_of,
    cutting_what_it_overlaps,
    free_id,
    reworded,
    set_apart,
    with_cut,
)
from battlemap.app.designer.map.handles import on_another_edge
from battlemap.app.designer.map.measurements import ORIGINS, PLACES, Measurement, measurements_of
from battlemap.app.designer.map.names import renamed, who_names
from battlemap.app.designer.map.numbers import Numbers
from battlemap.app.designer.map.rectangles import rect_of
from battlemap.app.designer.map.shown_map import Key, Thing
from battlemap.app.designer.map.twins import twin_of
from battlemap.app.dialogs.drop_down import drop_box, drop_row, worded
from battlemap.app.studio.live_field import LiveField
from battlemap.app.ui import theme
from battlemap.app.ui.widgets import Column
from battlemap.geometry.plane import MM
from battlemap.model.frozen import as_word
from battlemap.model.lengths import parse_length, spell_base, spell_length, spell_number
from battlemap.model.scenarios.deployment import ZoneKind
from battlemap.model.scenarios.map_plan import (
    EdgePlan,
    MarkerPlan,
    PointPlan,
    VehiclePlan,
    ZonePlan,
)
from battlemap.model.scenarios.options import CORNERS, Option
from battlemap.model.table import EDGES
from battlemap.terrain.editing.symmetry import turn_for

ZONE_KINDS = {kind: kind.capitalize() for kind in get_args(ZoneKind)} | {"scoring": "Scoring, or a rule"}


def _number(text: str) -> float:
    if not re.fullmatch(r"-?\d{1,4}(\.\d*)?", typed := text.strip().removesuffix("°")):
        raise ValueError(f"“{text}” is not a number")
    return float(typed)


class Inspector:
    def __init__(self, editing: MapEditing) -> None:
        self.editing, self.window = editing, editing.window
        self._fields: dict[str, LiveField] = {}
        self._drawn_for: Key | None = None
        self._centred: dict[int, str] = {}
        """Whoever measures one thing from the centre will want the next so too."""
        self.first: LiveField | None = None

    @property
    def name(self) -> LiveField | None:
        return self._fields.get("Name") if self.editing.thing else None

    def finish(self, *, at_once: bool = False) -> None:
        for field in self._fields.values():
            field.finish(at_once=at_once)

    def _field(self, thing: Thing, label: str, text: str, make: Callable[[Thing, str], Made]) -> LiveField:
        """By the time that its text is taken up, the thing may have changed, or another be selected."""

        def accept(typed: str) -> None:
            editing, selected = self.editing, self.editing.selected
            if now := editing.shown.things.get(thing.key):
                editing.commit(editing.checked(partial(make, now, typed))[0])
                editing.select(selected)

        field = self._fields.setdefault(label, LiveField(self.window, label))
        return field.follow(self.window.canvas, text, accept)

    def _worded(self, thing: Thing, **changes: object) -> Made:
        return reworded(self.editing.shown, thing.key, **changes), thing.key

    def _reword(self, thing: Thing, key: str, value: object) -> None:
        self.editing.make(partial(self._worded, thing, **{key: value or None}))

    def _reshape(self, thing: Thing, numbers: Numbers) -> None:
        self.editing.make(partial(self.editing.reshaped, thing.key, numbers))

    def _text(self, thing: Thing, label: str, key: str, text: str) -> LiveField:
        return self._field(
            thing, label, text, lambda now, typed: self._worded(now, **{key: typed.strip() or None})
        )

    def draw(self, column: Column) -> None:
        editing, thing = self.editing, self.editing.thing
        if self._drawn_for != editing.selected:
            self.finish()
            self._fields, self._drawn_for = {}, editing.selected
            editing.origins = self._centred | editing.origins
        self.first = None
        if thing is None:
            return
        column.text(thing.title, theme.LARGE, bold=True)
        self._distances(column, thing)
        self._names(column, thing)
        self._shape(column, thing)
        self._details(column, thing)
        self._options(column, thing)
        column.space(8)
        fold = "rotate" if editing.fold == "none" else editing.fold
        turn = turn_for(fold, editing.shown.table) if thing.numbers and "of" not in thing.numbers else None
        lacks_twin = turn and not editing.preview and not twin_of(editing.shown, thing.key, turn)
        twin = {"Make its twin": partial(editing.make_twin, fold)} if lacks_twin else {}
        column.buttons({**twin, "Delete": editing.delete})

    # Distances

    def _measured(self, thing: Thing, origins: Mapping[int, str], corner: int | None) -> list[Measurement]:
        return list(measurements_of(thing, self.editing.shown.table, origins, corner))

    def _length_field(self, thing: Thing, measurement: Measurement) -> LiveField:
        editing, corner, origins = self.editing, self.editing.corner, dict(self.editing.origins)
        if measurement.origin:
            origins[PLACES.index(measurement.label)] = measurement.origin

        def make(now: Thing, typed: str) -> Made:
            found = (each for each in self._measured(now, origins, corner) if each.label == measurement.label)
            changed = next(found, measurement).changed(parse_length(typed.strip() or "0", editing.units))
            if editing.selected == now.key:
                editing.origins = origins
            return editing.reshaped(now.key, changed)

        field = self._field(thing, measurement.label, spell_length(measurement.value, editing.units, 2), make)
        self.first = self.first or field
        return field

    def _measure_from(self, axis: int, origin: str) -> None:
        self.editing.origins = {**self.editing.origins, axis: origin}
        self._centred[axis] = "centre" if origin.startswith("centre") else ""

    def _distances(self, column: Column, thing: Thing) -> None:
        editing = self.editing
        measurements = self._measured(thing, editing.origins, editing.corner)
        sizes = [self._length_field(thing, each) for each in measurements if not each.origin]
        for start in range(0, len(sizes), 3):
            column.fields(*sizes[start : start + 3])
        for axis, place in enumerate(each for each in measurements if each.origin):
            if axis == 0:
                column.space(2)
                column.note("The gold corner is" if "outline" in thing.numbers else "It is")
                column.space(3)
            line = column.take(theme.BUTTON, 6)
            self._length_field(thing, place).draw(column.canvas, FRect(line.x, line.y, 88, line.height))
            box, pick = (
                FRect(line.x + 94, line.y, line.width - 94, line.height),
                partial(self._measure_from, axis),
            )
            drop_box(self.window, box, f"{place.label}: measured", ORIGINS[axis], place.origin, pick)

    # Names

    def _named(self, thing: Thing, typed: str) -> Made:
        """An id that only said what it is, or what it was called, follows the name."""
        shown, name = reworded(self.editing.shown, thing.key, name=typed.strip() or None), as_word(typed)
        plain = re.sub(r"-\d+$", "", thing.called) in (*ZONE_KINDS, "exit", "entry", "scatter")
        follows = plain or thing.called == as_word(thing.plan.name)
        if (
            follows
            and re.fullmatch(r"[\w-]+", name)
            and name != thing.called
            and thing.key.heading != "markers"
        ):
            shown = renamed(shown, thing.key, free_id(shown, name))
        return shown, thing.key

    def _of_kind(self, marker: Thing, kind: str) -> Made:
        return renamed(self.editing.shown, marker.key, kind), marker.key

    def _names(self, column: Column, thing: Thing) -> None:
        editing, plan = self.editing, thing.plan
        fields = [self._field(thing, "Name", plan.name, self._named)]
        if isinstance(plan, MarkerPlan):
            fields.append(self._field(thing, "Kind", thing.called, self._of_kind))
        column.fields(*fields)
        if isinstance(plan, ZonePlan):
            drop_row(self.window, column, "Kind", ZONE_KINDS, plan.kind, partial(self._set_kind, thing))
        elif isinstance(plan, EdgePlan):
            pick = partial(self._reword, thing, "kind")
            drop_row(self.window, column, "Kind", worded("entry", "exit"), plan.kind, pick)
        if thing.kind != "cut-out":
            sides = {"": "No side"} | {str(side): side.title() for side in editing.shown.sides}
            column.chips(sides, (plan.side or "").__eq__, partial(self._reword, thing, "side"))

    def _set_kind(self, thing: Thing, kind: str) -> None:
        def make() -> Made:
            if kind != "cut-out":
                return self._worded(thing, kind=None if kind == "deployment" else kind)
            if users := who_names(self.editing.shown, [thing.key]):
                raise ValueError(f"a cut-out is not played on, and this zone is named by {users}")
            shown, key = self._worded(thing, kind=kind, side=None, level=None)
            return cutting_what_it_overlaps(shown, key), key

        self.editing.make(make)

    # The rest

    def _shape(self, column: Column, thing: Thing) -> None:
        numbers, shown = thing.numbers, self.editing.shown

        def choose(label: str, key: str, choices: Mapping[str, str]) -> None:
            def pick(value: str) -> None:
                self._reshape(thing, {k: v for k, v in {**numbers, key: value}.items() if v})

            drop_row(self.window, column, label, choices, numbers.get(key, ""), pick)

        if "edge" in numbers:
            drop_row(
                self.window,
                column,
                "Edge",
                worded(*EDGES),
                numbers["edge"],
                lambda edge: self._reshape(thing, on_another_edge(numbers, edge, shown.table)),
            )
        if numbers.get("shape") == "circle":
            choose("Part", "corner", {"": "All of it"} | {str(c): f"The {c} quarter" for c in CORNERS})
        elif "corner" in numbers:
            choose("Corner", "corner", worded(*map(str, CORNERS)))
        if "towards" in numbers:
            choose("Towards", "towards", worded(*map(str, EDGES)))
        if "of" in numbers:
            things = (t for t in shown.on_show() if t.key.heading in ("markers", "terrain", "vehicles"))
            choose("Around", "of", worded(*(each.called for each in things)))
        for key in numbers.keys() & {"facing", "angle"}:

            def turned(now: Thing, typed: str, key: str = key) -> Made:
                return self.editing.reshaped(now.key, {**now.numbers, key: _number(typed) % 360})

            column.fields(
                self._field(thing, "Degrees anticlockwise", f"{spell_number(numbers[key])}°", turned)
            )

    def _details(self, column: Column, thing: Thing) -> None:
        plan, editing = thing.plan, self.editing
        if isinstance(plan, ZonePlan):
            self._cuts(column, thing, plan)
        elif isinstance(plan, MarkerPlan):
            self._marker(column, thing, plan)
        elif isinstance(plan, PointPlan):
            column.fields(self._text(thing, "Inches of scatter, as dice", "scatter", plan.scatter or ""))
        elif isinstance(plan, VehiclePlan):
            column.fields(self._text(thing, "Base", "base", spell_base(plan.base)))
        if rect := rect_of(thing.numbers, editing.shown.table):
            west, south, east, north = rect
            corners = (west, south), (east, south), (east, north), (west, north)
            column.buttons(
                {"Make it a polygon": partial(self._reshape, thing, {"shape": "outline", "outline": corners})}
            )

    def _cuts(self, column: Column, thing: Thing, plan: ZonePlan) -> None:
        shown = self.editing.shown
        others = {
            zone.called: zone.title
            for zone in shown.on_show("zones")
            if zone.called in plan.minus
            or (zone.ground.intersects(thing.ground) and plan.id not in cutters_of(shown, zone.called))
        }

        def flip(cutter: str) -> None:
            self.editing.make(
                lambda: (with_cut(self.editing.shown, thing.key, cutter, cutter not in plan.minus), thing.key)
            )

        if others:
            column.note("Cut out of it")
            column.space(3)
            column.chips(others, plan.minus.__contains__, flip)

    def _marker(self, column: Column, thing: Thing, plan: MarkerPlan) -> None:
        def sized(now: Thing, typed: str) -> Made:
            inches = parse_length(f"{typed}mm" if re.fullmatch(r"[\d. ]+", typed) else typed)
            return self._worded(now, diameter=written.length(inches, "0mm"))

        fields = [
            self._text(thing, "Written on it", "label", plan.label),
            self._field(thing, "Across", f"{spell_number(plan.diameter / MM)} mm", sized),
        ]
        if not plan.at:
            count = str(plan.count or "")
            fields.append(
                self._field(thing, "How many", count, lambda now, n: self._worded(now, count=_number(n)))
            )
        column.fields(*fields)
        for key, label in (("token", "It moves, or is carried"), ("example", "Its place is a suggestion")):
            column.switch(
                label, getattr(plan, key), partial(self._reword, thing, key, not getattr(plan, key))
            )
        if len(plan.at) > 1:
            column.note(f"These settings are shared by {len(plan.at)} markers.")
            column.space(3)
            column.buttons(
                {
                    "Give this one its own": lambda: self.editing.make(
                        partial(set_apart, self.editing.shown, thing.key)
                    )
                }
            )

    def _options(self, column: Column, thing: Thing) -> None:
        options, plan = self.editing.shown.scenario.options, thing.plan
        if any(option.effect == "turn" for option in options):
            column.switch("It stays put when the map turns", plan.fixed, partial(self._fix, thing))
        for option in options:
            if option.id in plan.when or not option.effect:
                column.note(f"{option.name}: it is there with")
                column.space(3)
                allowed = plan.when.get(option.id) or [choice.id for choice in option.choices]
                names = {choice.id: choice.name for choice in option.choices}
                column.chips(names, allowed.__contains__, partial(self._flip_choice, thing, option, allowed))

    def _fix(self, thing: Thing) -> None:
        self._reword(thing, "fixed", not thing.plan.fixed)

    def _flip_choice(
        self, thing: Thing, option: Option, allowed: list[str] | tuple[str, ...], choice: str
    ) -> None:
        def make() -> Made:
            kept = [each.id for each in option.choices if (each.id in allowed) != (each.id == choice)]
            if not kept:
                raise ValueError("it must be there with one choice at least")
            when = written.get(self.editing.shown.entry(thing.key), "when") or {}
            when = {name: value for name, value in when.items() if as_word(name) != option.id}
            if len(kept) < len(option.choices):
                when[option.id] = written.as_list([int(n) if n.isdecimal() else n for n in kept], None)
            return self._worded(thing, when=when or None)

        self.editing.make(make)
