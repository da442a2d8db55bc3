"""The other side's like of a thing: half a turn away, or across a mirror."""

import re
from itertools import takewhile

from shapely.affinity import affine_transform

from battlemap.app.designer.map.edits import added, free_id, marker_added, reshaped, reworded
from battlemap.app.designer.map.numbers import Carry
from battlemap.app.designer.map.shown_map import Key, ShownMap, Thing
from battlemap.app.designer.map.written import as_list, but, get
from battlemap.geometry.plane import CONTACT
from battlemap.model.frozen import Side
from battlemap.model.layout import Fold
from battlemap.model.scenarios.map_plan import MarkerPlan, ZonePlan
from battlemap.terrain.editing.symmetry import folds_for, turn_for
from battlemap.terrain.transform import Transform


def _is_image(thing: Thing, other: Thing, turn: Transform) -> bool:
    image = affine_transform(thing.ground, turn.matrix)
    return (
        thing.kind == other.kind
        and not image.is_empty
        and all(abs(a - b) <= CONTACT for a, b in zip(image.bounds, other.ground.bounds, strict=True))
        and image.symmetric_difference(other.ground).area <= CONTACT * image.length
    )


def twin_of(shown: ShownMap, key: Key, turn: Transform) -> Key | None:
    """A thing in the middle is its own."""
    others = sorted(shown.on_show(key.heading), key=lambda other: other.key != key)
    return next((other.key for other in others if _is_image(shown[key], other, turn)), None)


def fold_of(shown: ShownMap) -> Fold:
    """The first by which all that is on the map has a twin, and not only itself."""
    keys = [thing.key for thing in shown.on_show()]
    for fold in folds_for(shown.table):
        if turn := turn_for(fold, shown.table):
            twins = [*takewhile(bool, (twin_of(shown, key, turn) for key in keys))]
            if len(twins) == len(keys) and twins != keys:
                return fold
    return "none"


def _other_side(shown: ShownMap, side: Side | None) -> Side | None:
    """They pair off in order, and one that is left over faces the first."""
    if side is None or side not in (sides := shown.sides):
        return side
    return sides[(sides.index(side) ^ 1) % len(sides)]


def _counterpart(shown: ShownMap, thing: Thing) -> Thing | None:
    """Where each of two sides has just one of a kind, those two are a pair."""
    side, other = thing.plan.side, _other_side(shown, thing.plan.side)
    alike = [each for each in shown.on_show(thing.key.heading) if each.kind == thing.kind]
    ours, theirs = ([each for each in alike if each.plan.side == owner] for owner in (side, other))
    return theirs[0] if side != other and len(ours) == len(theirs) == 1 else None


def _swapped(text: str, side: Side | None, other: Side | None) -> str:
    if not (side and other):
        return text
    return re.sub(rf"\b{side.title()}\b", other.title(), re.sub(rf"\b{side}\b", other, text))


def with_twin(shown: ShownMap, key: Key, turn: Transform) -> tuple[ShownMap, Key]:
    """It is made, or put in its place, unless it is there already."""
    if found := twin_of(shown, key, turn):
        return shown, found
    thing = shown[key]
    plan, entry, numbers = thing.plan, shown.entry(key), Carry.by(turn)(thing.numbers)
    side = _other_side(shown, plan.side)
    if counterpart := _counterpart(shown, thing):
        made, twin = reshaped(shown, counterpart.key, numbers), counterpart.key
    elif isinstance(plan, MarkerPlan):
        theirs = (t for t in shown.on_show("markers") if (t.kind, t.plan.side) == (plan.kind, side))
        if like := thing if side == plan.side else next(theirs, None):
            return marker_added(shown, like.key, numbers)
        words = but(entry, {"side": side, "at": None, "offset": None, "fixed": None})
        return added(shown, "markers", words | _renamed(thing, side), numbers)
    else:
        twin, words = Key(key.heading, len(shown.entries(key.heading))), _renamed(thing, side)
        if thing.called:
            words["id"] = free_id(shown, _swapped(thing.called, plan.side, side))
        made = reshaped(shown.with_entry(twin, but(entry, {"side": side, **words})), twin, numbers)
    if isinstance(plan, ZonePlan) and plan.minus:
        cutters = (zone for zone in shown.on_show("zones") if zone.called in plan.minus)
        minus = [shown[twin_of(shown, zone.key, turn) or zone.key].called for zone in cutters]
        made = reworded(made, twin, minus=as_list(minus, get(entry, "minus")))
    return made, twin


def _renamed(thing: Thing, side: Side | None) -> dict[str, str]:
    name = _swapped(thing.plan.name, thing.plan.side, side)
    return {} if name == thing.plan.name else {"name": name}
