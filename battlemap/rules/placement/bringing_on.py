"""Bringing a side's models on one by one: a unit together, and none left behind for want of room."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain

from battlemap.geometry.plane import Point, polar
from battlemap.geometry.ranges import in_contact, is_within
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.scenarios.deployment import Zone
from battlemap.model.scenarios.words.wording import inches
from battlemap.rules.engine.game import Game
from battlemap.rules.placement.best_spots import beside
from battlemap.rules.placement.placing import (
    Placing,
    impossibility,
    legal_area,
    objection_to_place,
    put_down,
    standing_at,
    zone_names,
)
from battlemap.rules.table.free_space import nearest_room
from battlemap.rules.table.map_features import zones_named, zones_of
from battlemap.rules.table.units import COHERENCY, unit_among


def reserves(state: State, side: Side) -> list[Model]:
    """The largest bases first, while there is most room."""
    waiting = (model for model in state.force(side) if model.state == "reserve")
    return sorted(waiting, key=lambda model: -model.base.reach)


def rest_of_unit(state: State, last: str, waiting: Sequence[Model]) -> list[Model]:
    """Those that must follow the model placed last, if there was one."""
    model = state.things.get(last)
    return unit_among(model, waiting) if isinstance(model, Model) else []


def wholly_in(zones: Sequence[Zone]) -> str:
    return f"Wholly in {zone_names(zones)}." if zones else "Anywhere."


def zone_for(state: State, side: Side, zone: str | None) -> tuple[list[str], str]:
    """The ids of that zone, or of the side's own if the map has no such, and a sentence that says so."""
    zones = zones_named(state, [zone or ""]) or zones_of(state.scene, side)
    return [each.id for each in zones], wholly_in(zones)


def bring_on(
    game: Game,
    placing: Placing,
    waiting: Sequence[Model],
    last: str = "",
    objection: Callable[[Model], str] = lambda _: "",
) -> Model | None:
    """Asks for one of the models, or for the next of the unit of `last`. None if the side stops."""
    rest = rest_of_unit(game.state, last, waiting)
    mates = unit_among(game.model(last), game.state.troops(placing.who)) if rest else []
    if rest:
        suggest = placing.suggest
        placing = replace(
            placing,
            detail=f"The rest of {rest[0].unit} must follow: each within {inches(COHERENCY)} of another.",
            stop="",
            suggest=lambda model: chain(
                (at for mate in mates for at in beside(model.figure, mate.figure)), suggest(model)
            ),
        )

    def straying(model: Model) -> str:
        if mates and not any(is_within(model.figure, mate.figure, COHERENCY) for mate in mates):
            return f"{model.title} must be within {inches(COHERENCY)} of another of {model.unit}"
        return objection(model)

    placed = placing.ask(game, rest or waiting, straying)
    if placed is None and not placing.stop:
        area = legal_area(game.state, placing.question(())).point_on_surface()
        aim = mates[0].at if mates else game.state.scene.table.centre if area.is_empty else (area.x, area.y)
        return squeeze_in(game, (rest or waiting)[0], aim)
    return placed


def squeeze_in(game: Game, model: Model, aim: Point) -> Model | None:
    """Puts the model as near to a place as it fits. None if it fits nowhere on the table."""
    state, wanted = game.state, standing_at(game.state, model, aim)
    figure = nearest_room(state.scene, wanted.figure, [other.figure for other in state.models])
    anywhere = Placing(model.side, "").question(())
    if (
        figure
        and model.ship
        and objection_to_place(state, anywhere, wanted.but(at=figure.at, level=figure.level))
    ):
        # There is room on an island, but not for a ship.
        rings = (polar(aim, angle, far) for far in range(1, 30) for angle in range(0, 360, 15))
        tries = (standing_at(state, model, at, wanted.facing) for at in rings)
        fits = (t for t in tries if not (impossibility(state, t) or objection_to_place(state, anywhere, t)))
        figure = next((each.figure for each in fits), figure)
    if figure is None:
        game.note(
            f"{model.title} stays off the table",
            "There is no room for it anywhere",
            model.side,
            actor=model.id,
        )
        return None
    placed = wanted.but(at=figure.at, level=figure.level)
    why = "as near as it fits, since there is no room where it should go"
    put_down(game, placed, model.side, detail=why)
    return placed


def note_contact(game: Game, model: Model) -> None:
    for enemy in game.state.troops():
        if enemy.side != model.side and in_contact(model.figure, enemy.figure):
            game.note(
                f"{model.title} starts in close combat",
                f"It is touching {enemy.title}",
                model.side,
                actor=model.id,
            )
