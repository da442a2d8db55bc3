"""Changes to a map. Each takes numbers as they are shown, and gives the map as it would then be."""

import re
from dataclasses import replace

from battlemap.app.designer.forms.written import listed
from battlemap.app.designer.map import written
from battlemap.app.designer.map.numbers import Carry, Numbers, axis_of
from battlemap.app.designer.map.shown_map import Key, ShownMap, Thing
from battlemap.app.designer.map.written import as_list, as_places, but, get, places_in, with_numbers
from battlemap.files.drafts.scenario_draft import Data
from battlemap.files.storage.writing import numbered
from battlemap.geometry.plane import EPSILON, offset, shifted
from battlemap.model.frozen import as_word
from battlemap.model.scenarios.map_plan import MarkerPlan, ZonePlan
from battlemap.model.scenarios.regions import Frame
from battlemap.model.table import Table


def _rewritten(shown: ShownMap, thing: Thing, old: Numbers, new: Numbers, table: Table) -> ShownMap:
    """These numbers are as the file has them."""
    key, plan, entry = thing.key, thing.plan, shown.entry(thing.key)
    if not isinstance(plan, MarkerPlan):
        return shown.with_entry(key, with_numbers(entry, old, new, table))
    by, places = offset(old["at"], new["at"]), places_in(get(entry, "at"))
    if len(places) == 1 and any(plan.offset):
        return shown.with_entry(key, with_numbers(entry, {}, {"offset": shifted(plan.offset, by)}, table))
    places[key.place] = written.place(shifted(plan.at[key.place], by), table, places[key.place])
    return shown.with_entry(key, but(entry, {"at": as_places(places, get(entry, "at"))}))


def reshaped(shown: ShownMap, key: Key, numbers: Numbers) -> ShownMap:
    thing = shown[key]
    if numbers == thing.numbers:
        return shown
    back = shown.back(thing.plan)
    return _rewritten(shown, thing, back(thing.numbers), back(numbers), shown.scenario.table)


def reworded(shown: ShownMap, key: Key, **changes: object) -> ShownMap:
    return shown.with_entry(key, but(shown.entry(key), changes))


def free_id(shown: ShownMap, wanted: str) -> str:
    taken = {thing.called for thing in shown.things.values()} | {"own", "enemy"}
    stem = re.sub(r"-\d+$", "", wanted) if wanted in taken else wanted
    return next(name for name in numbered(stem[:70]) if name not in taken)


def added(shown: ShownMap, heading: str, words: Data, numbers: Numbers) -> tuple[ShownMap, Key]:
    key = Key(heading, len(shown.entries(heading)))
    entry = with_numbers(but({}, words), {}, shown.back()(numbers), shown.scenario.table)
    return shown.with_entry(key, entry), key


def marker_added(shown: ShownMap, like: Key, numbers: Numbers) -> tuple[ShownMap, Key]:
    """One more place in that marker's entry."""
    plan, entry = shown[like].plan, shown.entry(like)
    assert isinstance(plan, MarkerPlan)
    at = offset(plan.offset, shown.back(plan)(numbers)["at"])
    places = [*places_in(get(entry, "at")), written.place(at, shown.scenario.table)]
    return reworded(shown, like, at=places, count=None), like._replace(place=len(places) - 1)


def removed(shown: ShownMap, key: Key) -> ShownMap:
    places = places_in(get(shown.entry(key), "at")) if key.heading == "markers" else []
    if len(places) < 2:
        return shown.with_entry(key, None)
    del places[key.place]
    return reworded(shown, key, at=places)


def set_apart(shown: ShownMap, key: Key) -> tuple[ShownMap, Key]:
    """A marker gets an entry of its own, after the one that it shared."""
    entry, entries = shown.entry(key), removed(shown, key).entries(key.heading)
    entries.insert(key.entry + 1, but(entry, {"at": places_in(get(entry, "at"))[key.place]}))
    return shown.with_entries(key.heading, entries), Key(key.heading, key.entry + 1)


def cutters_of(shown: ShownMap, name: str) -> set[str]:
    """The zone, and all that are cut out of it, or out of those."""
    found, waiting = set(), [name]
    while waiting:
        if (each := waiting.pop()) not in found:
            found.add(each)
            waiting += (other for zone in shown.scenario.zones if zone.id == each for other in zone.minus)
    return found


def with_cut(shown: ShownMap, key: Key, cutter: str, is_cut: bool) -> ShownMap:
    minus = get(shown.entry(key), "minus")
    others = [name for name in listed(minus) if as_word(str(name)) != cutter]
    return reworded(shown, key, minus=as_list([*others, cutter] if is_cut else others, minus))


def cutting_what_it_overlaps(shown: ShownMap, key: Key) -> ShownMap:
    """A cut-out bites into the zones in which models arrive."""
    cutter = shown[key]
    for zone in shown.on_show("zones"):
        is_bitten = EPSILON < zone.ground.intersection(cutter.ground).area < zone.ground.area - EPSILON
        is_free = zone.called not in cutters_of(shown, cutter.called)
        if is_bitten and is_free and zone.kind in ("deployment", "reinforcement"):
            shown = with_cut(shown, zone.key, cutter.called, True)
    return shown


def on_table(shown: ShownMap, table: Table) -> ShownMap:
    """Places move as they do when the map is laid over a table of that size."""
    carry, moved = Carry.through(Frame(shown.scenario.table, table)), shown
    for key, thing in shown.things.items():
        if isinstance(plan := thing.plan, MarkerPlan) and plan.at:
            at = get(moved.entry(key), "at")
            places = places_in(at)
            places[key.place] = written.place(carry.point(plan.at[key.place]), table, places[key.place])
            moved = reworded(moved, key, at=as_places(places, at))
        elif old := shown.written_numbers(key, plan):
            moved = _rewritten(moved, thing, old, carry(old), table)
    changes = {"table": written.table_entry(table, get(shown.data, "table"))}
    if shown.scenario.scenery.layout and table.size != shown.scenario.table.size:
        changes["scenery"] = but(get(shown.data, "scenery"), {"layout": None}) or None
    return replace(moved, data=but(moved.data, changes))


def complaint_about(shown: ShownMap, key: Key) -> str:
    """Why it cannot be left as it is, if it cannot."""
    thing, at = shown[key], shown[key].numbers.get("at")
    if isinstance(plan := thing.plan, ZonePlan):
        is_gone = thing.ground.is_empty and plan.applies(shown.options) and not plan.of
        return f"Nothing would be left of {thing.title} on the table" if is_gone else ""
    ends = [at] if at else [(end, end) for end in thing.numbers.get("span", ())]
    axes = (0, 1) if at else (axis_of(thing.numbers.get("edge", "south")),)
    is_off = any(not -EPSILON <= end[n] <= shown.table.size[n] + EPSILON for end in ends for n in axes)
    return f"{thing.title} would be off the table" if is_off else ""
