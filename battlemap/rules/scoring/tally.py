"""Counts things that are in some state, which is all that endings, scoring lines and verdicts do."""

from collections.abc import Sequence

from shapely.geometry.base import BaseGeometry

from battlemap.geometry.ranges import is_within
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.scoring import Condition, Counted
from battlemap.rules.engine.dispatch import all_answers, ask_rules
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.engine.rule import Rule
from battlemap.rules.scoring.held_ground import ground_items
from battlemap.rules.scoring.objectives import outline_of
from battlemap.rules.scoring.unit_strength import UnitItem, has_strength, units_of
from battlemap.rules.table.conditions import has_withdrawn
from battlemap.rules.table.units import leader_of, vehicle_in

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

Census = dict[tuple[str, Side], list[Item]]
"""The things already listed in one state, by name and side, so that many clauses need list them only once."""


def was_in(place: str) -> str:
    """A state or mark by which a rule says that something counts as inside that place, wherever it is."""
    return f"in-{place}"


def item_of(state: State, token: Model | Marker, side: Side) -> Item:
    is_dead = token.state == "killed" or "destroyed" in (token.state, *token.marks)
    states = {token.state, *token.marks, "on-table" if token.state == "table" else "off-table"}
    states |= {"killed", "destroyed"} if is_dead else {"surviving", "intact"}
    states |= {"damaged" if token.damage else "undamaged"}
    states.update(all_answers(Rule.states_of, state, token, side))
    if isinstance(token, Marker):
        return Item(token.title, frozenset(states), token.side, token=token)
    traits = {*token.traits, *all_answers(Rule.traits_of, state, token, side)}
    return Item(token.title, frozenset(states), token.side, token.cost, frozenset(traits), token)


def force_item(state: State, side: Side) -> Item:
    where = {model.state for model in state.force(side)}
    states = {"withdrawn"} if has_withdrawn(state, side) else set()
    if where and where <= {"killed", "captured"}:
        states.add("wiped-out")
    if where and not where & {"table", "reserve"}:
        states |= {"off-table"} | (where & {"exited"})
    return Item(f"{side.capitalize()}’s force", frozenset(states), side)


def items_of(state: State, what: str, side: Side) -> list[Item]:
    """All the things of that name, in the states that they have for that side."""
    for items in ask_rules(Rule.items, state, what):
        if items is not None:
            return items
    sides = state.scene.sides
    if what == "force":
        return [force_item(state, each) for each in sides]
    if what == "unit":
        return units_of(items_of(state, "model", side))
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


def regions_named(state: State, names: tuple[str, ...], side: Side) -> list[BaseGeometry]:
    """Zones; or else the scenario's pieces, markers and vehicles of those names."""
    plan, overlay = state.scene.deployment, state.scene.overlay
    if not (plan and overlay):
        return []
    homes = [zone for zone in plan.zones if zone.kind == "deployment" and zone.side]
    regions: list[BaseGeometry] = [z.region for z in homes if ("own" if z.side == side else "enemy") in names]
    for name in (name for name in names if name not in ("own", "enemy")):
        vehicle = vehicle_in(state, name)
        regions += (
            [zone.region for zone in plan.zones if zone.id == name]
            or [outline_of(state, marker) for marker in state.markers(name)]
            or ([vehicle.figure.outline] if vehicle else overlay.things(name))
        )
    return regions


def _is_inside(state: State, item: Item, counted: Counted, side: Side) -> bool:
    """A marker is where its centre is, a model where any of its base is, and a unit where its `members` are.

    A counter is in the hex that holds its centre. The dead are where they fell, for a clause about the dead.
    """
    if isinstance(item, UnitItem):
        left = item.remaining or item.members
        needed = {"any": 1, "half": len(left) / 2, "all": len(left)}[counted.members]
        return sum(_is_inside(state, member, counted, side) for member in left) >= needed
    if not item.states.isdisjoint(map(was_in, counted.inside)):
        return True
    token = item.token
    has_fallen = token and token.state == "killed" and not {"killed", "destroyed"}.isdisjoint(counted.state)
    if token is None or not (token.state == "table" or has_fallen):
        return False
    if not state.scene.board.kinds_at(token.at).isdisjoint(counted.inside):
        return True
    shape = token.figure if isinstance(token, Model) else token.figure.core
    return any(is_within(shape, region, 0) for region in regions_named(state, counted.inside, side))


def _are_whose(item: Item, whose: str | None, side: Side) -> bool:
    if whose == "enemy":
        return item.side not in (None, side)
    return whose in (None, item.side) or (whose in ("own", "either") and item.side == side)


def candidates(
    state: State, what: str, counted: Counted, side: Side, census: Census | None = None
) -> list[Item]:
    """Those that a clause is about, whatever state they are in."""
    census = {} if census is None else census
    if (what, side) not in census:
        census[what, side] = items_of(state, what, side)
    return [
        item
        for item in census[what, side]
        if _are_whose(item, counted.of, side)
        and (not counted.traits or not item.traits.isdisjoint(counted.traits))
        and item.traits.isdisjoint(counted.without)
    ]


def times(state: State, item: Item, counted: Counted, side: Side) -> int:
    """How often the item counts: once or not at all, but a model that has come back counts for each death."""
    deaths = item.token.deaths if isinstance(item.token, Model) and "killed" in counted.state else 0
    count = max(deaths, int(not counted.state or not item.states.isdisjoint(counted.state)))
    if not count or not item.states.isdisjoint(counted.unless):
        return 0
    if counted.strength and not has_strength(item, counted.strength):
        return 0
    return count if not counted.inside or _is_inside(state, item, counted, side) else 0


def holds(
    state: State, condition: Condition, side: Side, census: Census | None = None, *, may_tie: bool = False
) -> bool:
    """Whether it is so for that side. `of: either` is so if it is for any side.

    With `may_tie`, a side has the `most` if none has more.
    """
    census = {} if census is None else census
    return any(
        _holds(state, condition, each, census, may_tie) for each in sides_tried(state, condition, side)
    )


def sides_tried(state: State, condition: Condition, side: Side) -> Sequence[Side]:
    return state.scene.sides if condition.of == "either" else (side,)


def passing(state: State, condition: Condition, side: Side, census: Census) -> list[Item]:
    """Here a death counts only while it lasts: a model that is back on the table is not dead."""
    return [
        item
        for item in candidates(state, condition.what, condition, side, census)
        if times(state, item, condition, side) and (not condition.state or item.states & {*condition.state})
    ]


def amount_of(items: list[Item], condition: Condition) -> float:
    return sum(item.cost for item in items) if condition.by_cost else len(items)


def _holds(state: State, condition: Condition, side: Side, census: Census, may_tie: bool) -> bool:
    def amount(whose: Side) -> float:
        return amount_of(passing(state, condition, whose, census), condition)

    others = [each for each in state.scene.sides if each != side]
    match condition.test:
        case "any":
            return len(passing(state, condition, side, census)) >= condition.count
        case "none":
            return not passing(state, condition, side, census)
        case "all":
            found = candidates(state, condition.what, condition, side, census)
            return 0 < len(passing(state, condition, side, census)) == len(found)
        case "most":
            lead = amount(side) - max(map(amount, others), default=-1)
            return lead >= 0 if may_tie else lead > 0
        case _:
            return all(amount(side) == amount(other) for other in others)
