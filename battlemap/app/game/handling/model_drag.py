"""Dragging a model in a game, where its Move matters."""

import math
from dataclasses import replace
from typing import TYPE_CHECKING

import shapely

from battlemap.app.game.game_view import GameView
from battlemap.app.game.handling.move_drag import MoveDrag
from battlemap.app.tools.drags import RouteDrag
from battlemap.app.tools.picking import token_at
from battlemap.app.ui.controls import Pointer
from battlemap.geometry.bases import Figure
from battlemap.geometry.contact import brought_up_to, snapped
from battlemap.geometry.plane import EPSILON, Point, bearing, offset, polar, shifted
from battlemap.geometry.ranges import in_contact
from battlemap.geometry.steps import Steps, finished
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.terrain_parts import leaf_of
from battlemap.rules.combat.budget import budget_of, has_action
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.play.activation import inches_left, objection_to_activating, objection_to_moving
from battlemap.rules.play.attacks import Attack
from battlemap.rules.play.moving import Move
from battlemap.rules.sandbox.trol import trols_in
from battlemap.rules.table.routes import route_through

if TYPE_CHECKING:
    from battlemap.geometry.paths.moves import Route

STICKY = 0.6
"""A drag this little past the model's limit stops exactly on it, which no hand could do."""


HALVINGS, NEAR_ENOUGH = 7, 0.05
APPROACHES = (45, -45, 90, -90, 135, -135, 180)
"""The other sides of an enemy that a charge tries, in degrees from the nearest."""


class ModelDrag(RouteDrag, MoveDrag):
    modifiers = "Space: add a waypoint · Shift: no snapping, into contact or to the limit · Esc: cancel"

    def __init__(self, view: GameView, start: Point, model: Model) -> None:
        super().__init__(view, start, model)
        self.may_rush = self._can_rush(model)
        self.limits = inches_left(view.state, model), inches_left(view.state, model, self.may_rush)
        self.charged: Model | None = None
        """The enemy that the base has been dragged on to."""
        self._charge_by_enemy: dict[str, Strike | None] = {}
        self._stopped: Model | None = None
        self._contacts: dict[tuple[str, int], Figure | None] = {}
        markers = (thing for thing in view.state.things.values() if isinstance(thing, Marker))
        self._markers = [marker.figure for marker in markers if marker.from_scenario and not marker.carriers]
        self._leaves = [
            piece.placed(leaf)
            for piece, door, _ in view.state.scene.doors()
            for leaf in (() if door.open else leaf_of(piece, door))
        ]

    def snap(self, figure: Figure, within: float) -> Figure:
        """A scenario's markers and shut doors are worked by touching them, so they draw a base in too."""
        at_door = brought_up_to(figure, self._leaves, within)
        if at_door is not figure and self.view.state.scene.field.open_ground.fits(at_door, self.others):
            return at_door
        untouched = [marker for marker in self._markers if not in_contact(figure, marker)]
        return snapped(figure, [*self.others, *untouched], within)

    def put(self, at: Point, pointer: Pointer) -> None:
        super().put(at, pointer)
        state, under = self.view.state, token_at(self.view, at)
        self.charged = None
        if self._stopped:  # Or it would flicker out to the pointer between one route and the next.
            self.things = [self._stopped]
        if (
            isinstance(under, Model)
            and under.side != self.model.side
            and self.view.ways.are_ready(state, self.model)
        ):
            key = under.id, len(self.waypoints)
            if key not in self._contacts:
                self._contacts[key] = self._contact_with(under.figure)
            if contact := self._contacts[key]:
                self.charged = under
                if under.id not in self._charge_by_enemy:
                    self._charge_by_enemy[under.id] = self._charge_at(under)
                self.end = self.model.model_copy(update={"at": contact.at, "level": contact.level})
                self.things = [self.end]

    def _charge_at(self, enemy: Model) -> Strike | None:
        known = self.view.state.scene.book.actions_by_id
        charges = (each for each in self._charges(self.model, enemy) if known[each.action].is_charge)
        return next((each for each in charges if not each.objection), None)

    @property
    def _charge(self) -> Strike | None:
        """The rulebook's own action for it. Without one, a charge is a move and then a fight."""
        return self._charge_by_enemy[self.charged.id] if self.charged else None

    def _fight(self, enemy: Model) -> Attack | None:
        """From where the move has left it."""
        state = self.view.state
        actions = (action for action, attack in state.scene.book.attacking if attack.is_close)
        model = state.things.get(self.model.id)
        usable = (
            a for a in actions if isinstance(model, Model) and not a.move and has_action(state, [model], a)
        )
        return next((Attack(self.model.id, enemy.id, action.action) for action in usable), None)

    def _may_fight_after(self, inches: float) -> bool:
        """Whether it would have the actions left for that."""
        state = self.view.state
        if not state.clock.quick_rules:
            return True
        left = budget_of(state, self.model).after_going(inches, self.is_rush)
        fights = (action for action, attack in state.scene.book.attacking if attack.is_close)
        return any(not left.objection_to(action) for action in fights)

    def _contact_with(self, enemy: Figure) -> Figure | None:
        """The place in contact that is cheapest to reach."""
        state, figure = self.view.state, replace(self.model.figure, level=enemy.level)
        start = (self.waypoints or [figure])[-1].at
        nearest, apart = bearing(enemy.at, start), enemy.base.reach + figure.base.reach
        costs = {}
        for side in (start, *(polar(enemy.at, nearest + turn, apart) for turn in APPROACHES)):
            place = snapped(figure.moved_to(side), [enemy], math.inf)
            has_room = state.scene.field.open_ground.fits(place, self.others)
            if has_room and (route := route_through(state, self.model, [*self.waypoints, place])):
                costs[place] = route.cost
        return min(costs, key=costs.__getitem__, default=None)

    def outcome(self) -> State | None:
        if self.route is None or self.objection or self._charge:
            return None
        return self._after({self.model.id: self.route.cost}, self.is_rush)

    @property
    def is_rush(self) -> bool:
        return self.may_rush and self.route is not None and self.route.cost > self.limits[0] + EPSILON

    @property
    def objection(self) -> str:
        state, cost = self.view.state, self.route.cost if self.route else 0
        return objection_to_activating(state, self.model) or (
            "" if self._charge else objection_to_moving(state, self.model, self.end, cost, self.is_rush)
        )

    def find_route(self, pointer: Pointer) -> Steps[None]:
        """By the quick rules, a drag that is too long stops as far along its way as the model can get."""
        yield from super().find_route(pointer)
        self.things, self._stopped = [self.end], None
        if self.route is None or pointer.shift or self.charged:
            return
        cost, farthest = self.route.cost, max(self.limits)
        limit = next((limit for limit in self.limits if EPSILON < cost - limit <= STICKY and limit), None)
        if limit is None and self.view.state.clock.quick_rules and cost > farthest > 0 and not self.waypoints:
            limit = farthest
        if limit is not None:
            self._stop_at(limit, self.route, pointer)
            self._stopped = self.end

    def _stop_at(self, limit: float, route: "Route", pointer: Pointer) -> None:
        """Halves its way along the route, on which not every inch costs the same."""
        line, best = shapely.LineString(route.points), (self.end, route)
        near, far = 0.0, min(line.length, limit)
        inches = line.length - (route.cost - limit) if route.cost - limit <= STICKY else far
        for _ in range(HALVINGS):
            spot = line.interpolate(max(0, inches))
            super().put(shifted(self.start, offset(self.model.at, (spot.x, spot.y))), Pointer(shift=True))
            finished(super().find_route(pointer))
            if self.route and self.route.cost <= limit + EPSILON:
                near, best = inches, (self.end, self.route)
                if limit - self.route.cost < NEAR_ENOUGH:
                    break
            else:
                far = inches
            inches = (near + far) / 2
        self.end, self.route = best
        self.things = [self.end]

    @property
    def reading(self) -> str:
        if self.route is None:
            return super().reading
        spell = self.view.spell
        if self._charge:
            return f"{spell(self.route.cost)} · charge"
        is_fight = (
            self.charged
            and self.charged not in trols_in(self.view.state)
            and self._may_fight_after(self.route.cost)
        )
        how = " · charge" if is_fight else (f" · {self._rush_word(self.model)}" if self.is_rush else "")
        return f"{spell(self.route.cost)} of {spell(self.limits[self.is_rush])}{how}"

    @property
    def is_too_far(self) -> bool:
        return bool(self.objection)

    def advice(self) -> tuple[str, str]:
        title, words = super().advice()
        words = self._spell_charge(self._charge) if self._charge else words
        return title, f"{self.objection}." if self.objection else words

    def drop(self, pointer: Pointer) -> None:
        if self._charge:
            self.view.do(Attack(self.model.id, self._charge.target, self._charge.how))
        elif self.end != self.model or self.waypoints:
            via = [(*stop.at, stop.level) for stop in self.waypoints]
            has_moved = self.view.do(Move(self.model, self.end.at, via, self.end.level, self.is_rush))
            if has_moved and self.charged and self.view.is_aiming:
                self.view.session.intent = self._fight(self.charged)
