"""Runs a model or a unit away from the nearest enemy."""

from collections.abc import Sequence

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import bearing, polar
from battlemap.geometry.ranges import distance, is_within, overlaps
from battlemap.model.game.things import Model
from battlemap.model.lengths import spell_length
from battlemap.rules.combat.parties import key_of, title_of
from battlemap.rules.engine.game import Game
from battlemap.rules.table.marker_walk import straight
from battlemap.rules.table.units import enemy_troops
from battlemap.rules.units.marching import take_ground
from battlemap.rules.units.routes import UnitRoutes
from battlemap.rules.units.squad import ids_of, midmost

SWERVES = (0, 30, -30, 60, -60)
"""The degrees from straight away that it tries."""


def flee(game: Game, group: Sequence[Model], inches: float) -> None:
    state, model = game.state, midmost(group)
    enemies = [enemy.figure for enemy in enemy_troops(state, model.side)]
    if not enemies or inches <= 0:
        return
    away = bearing(min(enemies, key=lambda enemy: distance(enemy, model.figure)).at, model.at)
    bases = [other.figure for other in state.models if other.id != model.id]

    def is_barred(there: Figure) -> bool:
        return any(overlaps(there, base) for base in bases) or any(is_within(there, e, 0.1) for e in enemies)

    if group[1:]:
        in_order = sorted(group, key=lambda each: each is not model)
        going = UnitRoutes(state, in_order, dict.fromkeys(ids_of(group), inches))
        runs = (going.towards(polar(model.at, away + turn, inches), course=()) for turn in SWERVES)
        if advances := next(filter(None, runs), None):
            take_ground(game, advances, "flees")
            return
    else:
        ways = (straight(state.scene.field, model.figure, away + turn, inches, is_barred) for turn in SWERVES)
        if steps := next(filter(None, ways), None):
            end, text = steps[-1].figure, f"{model.title} flees {spell_length(steps[-1].spent)}"
            game.shift(model, (model.at, end.at), end.level, text)
            return
    game.note(
        f"{title_of(state, model)} cowers", "It has nowhere to run", model.side, actor=key_of(state, model)
    )
