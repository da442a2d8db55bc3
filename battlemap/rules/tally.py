"""Counts things that are in some state, which is all that endings, scoring lines and verdicts do."""

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.ranges import is_within
from battlemap.model.frozen import Side
from battlemap.model.scenarios.scoring import Condition, Counted
from battlemap.model.state import State
from battlemap.model.things import Marker, Model
from battlemap.rules.book import rules_in
from battlemap.rules.ground import ground_items
from battlemap.rules.harm import has_withdrawn, leader_of
from battlemap.rules.rule import Item

KNOWN_STATES = frozenset(
    (
        "surviving",
        "killed",
        "on-table",
        "off-table",
        "exited",
        "aboard",
        "withdrawn",
        "wiped-out",
        "destroyed",
        "intact",
        "damaged",
        "undamaged",
    )
)
"""Those that need no special rule."""


def item_of(state: State, token: Model | Marker, side: Side) -> Item:
    is_dead = token.state == "killed" or "destroyed" in (token.state, *token.marks)
    states = {token.state, *token.marks, "on-table" if token.state == "table" else "off-table"}
    states |= {"killed", "destroyed"} if is_dead else {"surviving", "intact"}
    states |= {"damaged" if token.damage else "undamaged"}
    states.update(word for rule in rules_in(state) for word in rule.states_of(state, token, side))
    if isinstance(token, Marker):
        return Item(token.title, frozenset(states), token.side, token=token)
    traits = {
        *token.traits,
        *(trait for rule in rules_in(state) for trait in rule.traits_of(state, token, side)),
    }
    return Item(token.title, frozenset(states), token.side, token.cost, frozenset(traits), token)


def _force(state: State, side: Side) -> Item:
    where = {model.state for model in state.force(side)}
    states = {"withdrawn"} if has_withdrawn(state, side) else set()
    if where and where <= {"killed", "captured"}:
        states.add("wiped-out")
    if "exited" in where and not where & {"table", "reserve"}:
        states.add("exited")
    return Item(f"{side.capitalize()}’s force", frozenset(states), side)


def items_of(state: State, what: str, side: Side) -> list[Item]:
    """All the things of that name, in the states that they have for that side."""
    for rule in rules_in(state):
        if (items := rule.items(state, what)) is not None:
            return items
    sides = state.scene.sides
    if what == "force":
        return [_force(state, each) for each in sides]
    if what not in ("model", "leader") and (ground := ground_items(state, what, side)) is not None:
        return ground
    tokens: list[Model | Marker | None]
    if what == "model":
        tokens = [model for each in sides for model in state.force(each)]
    elif what == "leader":
        tokens = [leader_of(state, each) for each in sides]
    else:
        vehicles = [t for t in state.tokens if isinstance(t, Model) and t.from_scenario and what in t.traits]
        tokens = [
            *vehicles,
            *(marker for marker in state.markers(what, anywhere=True) if marker.state != "reserve"),
        ]
    return [item_of(state, token, side) for token in tokens if token]


def _regions(state: State, names: tuple[str, ...], side: Side) -> list[BaseGeometry]:
    zones = state.scene.deployment.zones if state.scene.deployment else ()
    homes = [zone for zone in zones if zone.kind == "deployment" and zone.side]
    named = [zone for zone in zones if zone.id in names]
    return [
        zone.region for zone in named + [z for z in homes if ("own" if z.side == side else "enemy") in names]
    ]


def _is_inside(item: Item, regions: list[BaseGeometry]) -> bool:
    """A marker is where its centre is; a model is wherever any of its base is."""
    token = item.token
    if token is None or token.state != "table":
        return False
    return any(
        is_within(token.figure if isinstance(token, Model) else shapely.Point(token.at), r, 0)
        for r in regions
    )


def _are_whose(item: Item, whose: str | None, side: Side) -> bool:
    if whose == "enemy":
        return item.side not in (None, side)
    return whose in (None, item.side) or (whose in ("own", "either") and item.side == side)


def candidates(state: State, what: str, counted: Counted, side: Side) -> list[Item]:
    """Those that a clause is about, whatever state they are in."""
    return [
        item
        for item in items_of(state, what, side)
        if _are_whose(item, counted.of, side)
        and (not counted.traits or item.traits.intersection(counted.traits))
        and not item.traits.intersection(counted.without)
    ]


def times(state: State, item: Item, counted: Counted, side: Side) -> int:
    """How often the item counts: once or not at all, but a model that has come back counts for each death."""
    if item.states.intersection(counted.unless):
        return 0
    if counted.inside and not _is_inside(item, _regions(state, counted.inside, side)):
        return 0
    deaths = item.token.deaths if isinstance(item.token, Model) and "killed" in counted.state else 0
    return max(deaths, int(not counted.state or bool(item.states.intersection(counted.state))))


def holds(state: State, condition: Condition, side: Side) -> bool:
    """Whether it is so for that side. `of: either` is so if it is for any side."""
    if condition.of == "either":
        return any(_holds(state, condition, each) for each in state.scene.sides)
    return _holds(state, condition, side)


def _holds(state: State, condition: Condition, side: Side) -> bool:
    def passing(for_side: Side) -> list[Item]:
        found = candidates(state, condition.what, condition, for_side)
        # Here a death counts only while it lasts: a model that is back on the table is not dead.
        return [
            i
            for i in found
            if times(state, i, condition, for_side) and (not condition.state or i.states & {*condition.state})
        ]

    def amount(for_side: Side) -> float:
        return sum(item.cost if condition.by_cost else 1 for item in passing(for_side))

    others = [each for each in state.scene.sides if each != side]
    match condition.test:
        case "any":
            return len(passing(side)) >= condition.count
        case "none":
            return not passing(side)
        case "all":
            return 0 < len(passing(side)) == len(candidates(state, condition.what, condition, side))
        case "most":
            return all(amount(side) > amount(other) for other in others)
        case _:
            return all(amount(side) == amount(other) for other in others)
