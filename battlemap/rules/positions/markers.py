"""Matches the markers and vehicles of a typed-in position with the scenario's own."""

import math
from collections.abc import Sequence

from battlemap.model.english import capital, words
from battlemap.model.frozen import Address
from battlemap.model.game.things import Marker, Model
from battlemap.model.position import TypedMarker
from battlemap.model.scenarios.map_plan import OnMap
from battlemap.model.scenarios.placed_positions import Stand
from battlemap.rules.engine.game import Game
from battlemap.rules.placement.map_tokens import overlay_of, pin
from battlemap.rules.positions.state_words import (
    CARRIED,
    PositionFault,
    hint,
    meanings,
    playing,
    put,
    spot,
    words_for_marker,
)

Listed = tuple[TypedMarker, Address]


def kinds_in(game: Game) -> dict[str, str]:
    """What a marker's `kind` may be, under every name that the scenario has for it."""
    plan = overlay_of(game).plan
    kinds = [*(m.kind for m in plan.markers), *(v.id for v in plan.vehicles), *(t.id for t in plan.terrain)]
    named = {"-".join(v.name.lower().split()): v.id for v in plan.vehicles if v.name}
    if len(plan.vehicles) == 1:
        named["vehicle"] = plan.vehicles[0].id
    if len({marker.kind for marker in plan.markers}) == 1:
        named["objective"] = plan.markers[0].kind
    if carried := [each.kind for each in plan.markers if CARRIED in words_for_marker(game, each.kind)]:
        named["loot"] = carried[0]
    return named | {f"{kind}{ending}": kind for ending in ("-marker", "s", "") for kind in kinds}


def set_markers(game: Game, listed: Sequence[Listed]) -> None:
    """Those that say which they are have first claim, then those that say where. Terrain goes before all."""
    kinds, taken = kinds_in(game), set[str]()
    pieces = {plan.id for plan in overlay_of(game).plan.terrain}
    for entry, address in sorted(
        listed,
        key=lambda it: (kinds.get(it[0].kind) not in pieces, not (it[0].number or it[0].side), not it[0].at),
    ):
        if (kind := kinds.get(entry.kind)) is None:
            help_ = hint(entry.kind, kinds.values(), "it has no markers")
            raise PositionFault(f"{game.terms.name} has no “{entry.kind}”{help_}", *address, "kind")
        if entry.side:
            playing(game, entry.side, *address, "side")
        if kind in pieces:
            if entry.state or not entry.at:
                raise PositionFault(f"{kind} is terrain: give it a place with `at`, and no state", *address)
            _stand(game, kind, entry, address)
            continue
        for _ in range(entry.count):
            token = _claim(game, kind, entry, taken, address)
            taken.add(token.id)
            _require_place(game, token, entry, address)
            if entry.at and any(each.id == token.id and each.piece for each in game.map.markers):
                _stand(game, token.id, entry, address)
            if entry.at or token.state == "reserve":
                token = token.but(at=spot(game, entry.at, *address), state="table")
            if isinstance(token, Marker):
                token = token.but(side=entry.side or token.side, level=entry.level or 0.0)
            put(game, token, [(word, (*address, "state")) for word in entry.state])


def _require_place(game: Game, token: Model | Marker, entry: TypedMarker, address: Address) -> None:
    """To say only who has a piece of loot would leave it where it began, and score it there."""
    is_loot = CARRIED in meanings(game, token)
    is_taken = CARRIED in entry.state if entry.state else entry.side not in (None, token.side)
    if is_loot and is_taken and not entry.at:
        raise PositionFault("it scores by where it is, whoever has it: give it a place with `at`", *address)


def _stand(game: Game, key: str, entry: TypedMarker, address: Address) -> None:
    """Scenery moves, and with it the zones that it makes."""
    overlay = overlay_of(game)
    kind = next((marker.kind for marker in game.map.markers if marker.id == key), None)
    plans: list[OnMap] = [plan for plan in overlay.plan.terrain if plan.id == key]
    plans += [plan for plan in overlay.plan.markers if plan.kind == kind]
    turn = overlay.frame(plans[0]).angle
    pin(game, {key: Stand(at=spot(game, entry.at, *address), turn=turn)})


def _claim(game: Game, kind: str, entry: TypedMarker, taken: set[str], address: Address) -> Model | Marker:
    """The nearest of the scenario's that is still free, or a new one where the players say how many."""
    own: list[Model | Marker] = [*game.state.markers(kind, anywhere=True)]
    own += [model for model in game.state.tokens if isinstance(model, Model) and model.id == kind]
    free = [
        token
        for token in own
        if token.id not in taken
        and (not entry.side or token.side in (None, entry.side))
        and (not entry.number or token.id == f"{kind}-{entry.number}" or len(own) == 1)
    ]
    if free:
        return min(free, key=lambda token: math.dist(token.at, entry.at) if entry.at else 0)
    plans = [plan for plan in overlay_of(game).plan.markers if plan.kind == kind]
    if not any((plan.example and not plan.terrain) or not (plan.at or plan.count) for plan in plans):
        which = " ".join(filter(None, [entry.side, kind, entry.number]))
        raise PositionFault(
            f"there is no {which} left for this line: {game.terms.name} has {len(own)} in all", *address
        )
    key, number = game.new_id(kind)
    name = f"{plans[0].name or capital(words(kind))} {number}"
    return Marker(id=key, kind=kind, name=name, at=(0, 0), state="reserve", from_scenario=True)
