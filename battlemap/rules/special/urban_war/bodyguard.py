"""A model on Overwatch may Shield an important friend, by stepping into the path of a shot.

It `protects` the `leader`, or models with that trait. By your own rules, you say when a shot hits.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar

import shapely

from battlemap.geometry.bases import Base
from battlemap.geometry.open_ground import centres_touching
from battlemap.geometry.plane import CONTACT, EPSILON
from battlemap.geometry.ranges import in_contact, is_within, nearest_points
from battlemap.model.frozen import Id, Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import spell_length
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.turn import speed_of
from battlemap.rules.engine.offers_and_attacks import Offer, short_title
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import rule_task
from battlemap.rules.play.activation import acting, is_watching, note_activation
from battlemap.rules.play.harm import command_check, wound
from battlemap.rules.scoring.goal_values import gain, supposing
from battlemap.rules.table.conditions import CONDITIONS, hindrance
from battlemap.rules.table.routes import moves_of
from battlemap.rules.table.units import picked_by

if TYPE_CHECKING:
    from battlemap.geometry.paths.moves import Route

LAST_TRY = Fact[Sequence[int]]("last-shield", ())
MODIFIERS = (0, -1, -2, -3, -4, 1, 2)
SPACING = 0.1
"""Between the places on a shot's path that are tried when the nearest is no good."""
_SPECK = Base("round", CONTACT, CONTACT)


def shot_path(state: State, firer: Model, target: Model) -> shapely.LineString | None:
    """The shortest line between the bases if that is clear, or else any clear one."""
    sight = state.scene.field.sightlines
    line = nearest_points(firer.figure, target.figure)
    ends = (
        replace(model.figure, base=_SPECK, at=at) for model, at in zip((firer, target), line, strict=True)
    )
    clear = line if sight.verdict(*ends).clear else sight.verdict(firer.figure, target.figure).line
    return shapely.LineString(clear) if clear else None


def way_to(state: State, guard: Model, path: shapely.LineString) -> "Route | None":
    """The least move, within a plain Move, that brings the base to the path."""
    figure, inches = guard.figure, speed_of(state, guard)
    if not is_within(figure, path, inches):
        return None
    moves = moves_of(state, guard)
    if in_contact(figure, path):
        return moves.route_to(guard.at, guard.level)
    rim = centres_touching(path.buffer(EPSILON / 10), figure, 0).boundary
    places = [nearest_points(rim, shapely.Point(guard.at))[0]]
    places += [(x, y) for x, y in shapely.get_coordinates(rim.segmentize(SPACING)).tolist()]
    others = [model.figure for model in state.models if model.id != guard.id]
    best, least, tried = None, inches + EPSILON, [guard.at]
    for at in sorted(places, key=lambda at: math.dist(at, guard.at)):
        if math.dist(at, guard.at) >= least:
            break
        if any(math.dist(at, earlier) < SPACING / 2 for earlier in tried[1:]):
            continue
        tried.append(at)
        there = state.scene.field.standing(figure.moved_to(at))
        route = moves.route_to(at, there.level) if state.scene.field.open_ground.fits(there, others) else None
        if route and route.cost < least:
            best, least = route, route.cost
    return best


def _this_activation(state: State) -> list[int]:
    return [state.clock.turn, len(state.clock.activations)]


def _steps_in(game: Game, guard: Model, ward: Model, way: "Route | None", modifier: int = 0) -> bool:
    game.remember(LAST_TRY, _this_activation(game.state))
    note_activation(game, guard, has_acted=True)
    if not command_check(game, guard, "shield", "to Shield", bonus=modifier):
        game.note(f"{guard.title} is too late", f"The hit falls on {ward.title}", guard.side, actor=guard.id)
        return False
    game.note(f"{guard.title} Shields {ward.title}", "and takes the hit", guard.side, actor=guard.id)
    if way and way.cost > EPSILON:
        text = f"{guard.title} moves {spell_length(way.cost)} into the path of the shot"
        game.shift(guard, way.points, way.level, text)
        game.tell_rules(Rule.moved, guard.id, way.points)
    return True


class Bodyguard(Rule):
    protects: Id = "leader"
    """`leader`, or a trait."""

    is_for_one_side: ClassVar = True
    asks_for = ("command",)

    def _wards(self, state: State, side: Side) -> list[Model]:
        picked = picked_by(state, side, self.protects) if side in self.sides(state) else []
        return [model for model in picked if model.state == "table"]

    def _shots(self, state: State, guard: Model, firer: Model) -> dict[str, "Route"]:
        """The way to the path of the firer's shot at each ward, where there is one."""
        wards = (ward for ward in self._wards(state, guard.side) if ward.id != guard.id)
        paths = ((ward, shot_path(state, firer, ward)) for ward in wards)
        return {ward.id: way for ward, path in paths if path and (way := way_to(state, guard, path))}

    def _objection(self, state: State, guard: Model, firer: Model) -> str:
        if state.fact(LAST_TRY) == _this_activation(state):
            return "Only one model may try to Shield in each activation"
        if not is_watching(state, guard):
            return f"{guard.title} is not on Overwatch, or has already used it"
        if reason := hindrance(state, guard, *CONDITIONS):
            return reason
        if not self._shots(state, guard, firer):
            move = spell_length(speed_of(state, guard))
            return f"No path of a shot by {firer.title} is within Move {move} of {guard.title}"
        return ""

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        wards = [ward for ward in self._wards(state, model.side) if ward.id != model.id]
        if not wards or model.from_scenario or state.clock.quick_rules:
            return
        # While the ward's own side acts, it is enemies on Overwatch that shoot.
        is_own_go = any(each.side == model.side for each in acting(state))
        firers = [each for each in state.troops() if is_watching(state, each)] if is_own_go else acting(state)
        for firer in firers:
            if firer.side != model.side:
                objection = self._objection(state, model, firer)
                label = f"Shield from a hit by {short_title(firer)}"
                yield Offer(label, self.shield, firer.id, objection, is_free=True)

    @rule_task("shield")
    def shield(self, game: Game, model: str, firer: str) -> None:
        guard = game.model(model)
        shots = self._shots(game.state, guard, game.model(firer))
        wards = shots or [ward.id for ward in self._wards(game.state, guard.side) if ward.id != model]
        ward = game.choose(
            guard.side, "Who has been hit?", {key: game.model(key).title for key in wards}, id="who-is-hit"
        )
        modifier = game.choose(
            guard.side,
            f"{guard.title} tries to Shield {game.model(ward).title}",
            {str(each): f"Command {each:+}" if each else "No modifier" for each in MODIFIERS},
            "Its Command check has the modifiers that your rules give a Disruption Shot. "
            "Nobody can Shield against a template.",
            default="0",
            about=(model, ward, firer),
        )
        if _steps_in(game, guard, game.model(ward), shots.get(ward), int(modifier)):
            game.later(self.take_hit, model)

    def shield_from(self, game: Game, firer: Model, target: Model | Marker) -> Model | None:
        state = game.state
        if not isinstance(target, Model) or target not in self._wards(state, target.side):
            return None
        able = (
            m for m in state.troops(target.side) if m.id != target.id and not self._objection(state, m, firer)
        )
        ways = {m.id: way for m in able if (way := self._shots(state, m, firer).get(target.id))}
        if not ways:
            return None
        guards = sorted(map(game.model, ways), key=lambda guard: guard.cost)
        choices = {**{guard.id: guard.title for guard in guards}, "nobody": "Nobody"}
        what, detail = f"Who Shields {target.title}?", "On a Command check, it takes the hit instead."
        key = game.choose(target.side, what, choices, detail, default=guards[0].id, about=(target.id, *ways))
        return (
            game.model(key) if key in ways and _steps_in(game, game.model(key), target, ways[key]) else None
        )

    @rule_task("take_hit")
    def take_hit(self, game: Game, model: str) -> None:
        guard = game.model(model)
        choices = {"wound": "It is wounded", "none": "No harm done"}
        what, detail = f"{guard.title} takes the hit", "Resolve it by your rules."
        if game.choose(guard.side, what, choices, detail, about=(model,)) == "wound":
            wound(game, guard)

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        for ward in self._wards(state, side):
            worth = -gain(state, side, supposing(state, ward, state="killed")) / 10
            others = frozenset(model.id for model in state.force(side) if model.id != ward.id)
            yield Goal(f"guard {ward.title}", ward.figure, worth, 4, who=others, takers=2, is_held=True)

    def badge(self, state: State, token: Model | Marker) -> str:
        if not isinstance(token, Model) or not (wards := self._wards(state, token.side)):
            return ""
        return "protected" if token in wards else "may Shield" if is_watching(state, token) else ""

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if wards := self._wards(state, side):
            yield f"Overwatch can Shield {wards[0].name if len(wards) == 1 else 'the protected'}"
