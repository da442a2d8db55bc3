"""Markers that models pick up and carry, at half speed unless they are strong or share the load.

Picking up costs no action, and one that is passed during a move can be picked up. A carrier that dies, panics
or leaves drops it. Special movement, portals, and which of a pair shoots are left to the players.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations
from typing import TypedDict

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.contact import snapped
from battlemap.geometry.plane import CONTACT, EPSILON, Point, bearing, between, polar
from battlemap.geometry.ranges import in_contact
from battlemap.model.forces.force import Stat
from battlemap.model.frozen import Side
from battlemap.model.game.events import Tag
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import spell_length
from battlemap.rules.combat.stand_ins import strength_of
from battlemap.rules.engine.attempts import Attacking, Attempt, Moving, TakingOffer
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.hooks.turn import Modifiable, speed_of
from battlemap.rules.engine.offers_and_attacks import Offer, short_title
from battlemap.rules.engine.rule import MarkerRule
from battlemap.rules.engine.setting_types import MarkerKind
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.play.activation import inches_left, note_activation
from battlemap.rules.positions.state_words import CARRIED
from battlemap.rules.scoring.goal_values import gain, supposing
from battlemap.rules.table.map_features import zones_in
from battlemap.rules.table.path_samples import path_samples
from battlemap.rules.table.units import enemy_troops

TEAMS = Fact[Sequence[Sequence[str]]]("teams", [])
"""By kind of marker: the ids of two who began the turn ready to share one, and of the marker."""

SAID_WEAK = Fact[bool | None]("said-weak", None)
"""By model: the players' word, where their rulebook has no Strength."""


class LastMove(TypedDict, total=False):
    model: str
    turn: int
    markers: dict[str, float]
    """Those that it went by, with the inches of movement that it has used since."""


LAST_MOVE = Fact[LastMove]("passed", {})
"""By kind of marker."""

FACE_DOWN = "face-down"
"""The mark of a marker that must be turned over before anyone can pick it up."""


class Loot(MarkerRule):
    marker: MarkerKind = "loot"
    full_speed_strength: Stat = 5

    asks_for = ("strength",)

    def load_of(self, state: State, model: Model) -> Marker | None:
        return next((loot for loot in state.markers(self.marker) if model.id in loot.carriers), None)

    def partner_of(self, state: State, model: Model) -> Model | None:
        """The friend that shares its load."""
        if not (load := self.load_of(state, model)):
            return None
        return next((m for m in state.models if m.id in load.carriers and m.id != model.id), None)

    def unfitness(self, state: State, model: Model, loot: str = "") -> str:
        """Why it cannot take that marker up."""
        if model.size <= 1 or "impetuous" in model.traits:
            return f"{model.title} is {'too small' if model.size <= 1 else 'too impetuous'} to carry anything"
        if "panicked" in model.marks:
            return f"{model.title} is panicked"
        others = (t for t in state.things.values() if isinstance(t, Marker) and t.id != loot)
        return f"{model.title} has its hands full" if any(model.id in t.carriers for t in others) else ""

    def _is_weak(self, state: State, model: Model) -> bool:
        said = state.fact(SAID_WEAK.of(model.id))
        return strength_of(state, model) < self.full_speed_strength if said is None else said

    def _ask_if_weak(self, game: Game, model: Model) -> None:
        """Once, if the rulebook has no stand-in for Strength."""
        book, fact = game.state.scene.book, SAID_WEAK.of(model.id)
        if book.stand_ins.strength is None and not game.state.knows(fact):
            choice = game.choose(
                game.person(model.side),
                f"Can {model.title} carry it at full speed?",
                {"yes": "Yes", "no": "No, at half speed"},
                f"The scenario asks for Strength {self.full_speed_strength}, where a trooper has 4.",
                default="no" if self._is_weak(game.state, model) else "yes",
                about=(model.id,),
            )
            game.remember(fact, choice == "no")

    def _loose(self, state: State) -> list[Marker]:
        return [m for m in state.markers(self.marker) if not m.carriers and FACE_DOWN not in m.marks]

    # Picking up and putting down

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        if model.from_scenario:
            return
        if load := self.load_of(state, model):
            yield Offer(f"Put down {load.title}", self.put_down, load.id)
        passed = self._passed(state, model)
        for loot in self._loose(state):
            unfitness = self.unfitness(state, model)
            if in_contact(model.figure, loot.figure):
                yield Offer(f"Pick up {loot.title}", self.pick_up, loot.id, unfitness)
            elif loot.id in passed:
                since = passed[loot.id]
                is_too_far = self._is_weak(state, model) and since > inches_left(state, model) + EPSILON
                why = (
                    f"At half speed it could not have gone the last {spell_length(since)}"
                    if is_too_far
                    else ""
                )
                yield Offer(f"Pick up {loot.title} on the way", self.pick_up, loot.id, unfitness or why)
        for friend in self._sharers(state, model):
            yield Offer(f"Share the load with {short_title(friend)}", self.share_load, friend.id)

    def _passed(self, state: State, model: Model) -> dict[str, float]:
        """The markers that its latest move went by, with the inches of movement that it has used since."""
        move = state.fact(LAST_MOVE.of(self.marker))
        is_current = (move.get("model"), move.get("turn")) == (model.id, state.clock.turn)
        is_moving = model.id in state.clock.acting and state.clock.activation(model.id).moved
        return move["markers"] if is_current and is_moving else {}

    @rule_task("pick_up")
    def pick_up(self, game: Game, model: str, loot: str) -> None:
        carrier, marker = game.model(model), game.token(loot)
        self._ask_if_weak(game, carrier)
        is_touching = in_contact(carrier.figure, marker.figure)
        if (
            since := 0
            if is_touching
            else self._is_weak(game.state, carrier) * self._passed(game.state, carrier).get(loot, 0)
        ):
            note_activation(game, carrier, moved=game.state.clock.activation(model).moved + since)
        self._hand_over(game, carrier, loot, [model])
        detail = "and moves at half speed" if self._is_weak(game.state, carrier) else ""
        game.note(
            f"{carrier.title} picks up {marker.title}",
            detail,
            carrier.side,
            actor=carrier.id,
            tag=Tag.MISSION,
        )

    @rule_task("put_down")
    def put_down(self, game: Game, model: str, loot: str) -> None:
        carrier = game.model(model)
        self._hand_over(game, carrier, loot, [])
        game.note(
            f"{carrier.title} puts down {game.token(loot).title}",
            side=carrier.side,
            actor=carrier.id,
            tag=Tag.MISSION,
        )

    def _hand_over(self, game: Game, model: Model, loot: str, carriers: list[str]) -> None:
        """The model keeps the same share of its move in hand, whatever its speed becomes."""
        before = speed_of(game.state, model)
        game.change(game.token(loot), carriers=carriers)
        if moved := before and game.state.clock.activation(model.id).moved:
            note_activation(game, model, moved=moved * speed_of(game.state, model) / before)

    def modify(self, state: State, value: float, model: Model, stat: Modifiable) -> float:
        if stat != "move" or not self.load_of(state, model):
            return value
        if partner := self.partner_of(state, model):
            return min(value, partner.move)
        return value / 2 if self._is_weak(state, model) else value

    # Two to a load

    @runs_at(Moment.TURN_BEGINS)
    def find_teams(self, game: Game) -> None:
        state, teams = game.state, []
        for loot in state.markers(self.marker):
            if len(loot.carriers) < 2 and FACE_DOWN not in loot.marks:
                bearers = [m for m in state.troops() if self._can_share(state, m, loot)]
                teams += [
                    [a.id, b.id, loot.id]
                    for a, b in combinations(bearers, 2)
                    if a.side == b.side and in_contact(a.figure, b.figure)
                ]
        if teams != state.fact(TEAMS.of(self.marker)):
            game.remember(TEAMS.of(self.marker), teams)

    def _can_share(self, state: State, model: Model, loot: Marker) -> bool:
        """To touch a carrier is to touch its load."""
        holders: list[Model | Marker] = [loot, *(m for m in state.models if m.id in loot.carriers)]
        is_fit = self._is_weak(state, model) and not self.unfitness(state, model, loot.id)
        return is_fit and any(in_contact(model.figure, holder.figure) for holder in holders)

    def _sharers(self, state: State, model: Model) -> dict[Model, Marker]:
        """The friends that began the turn ready to share a marker with it, until either has acted."""
        found = {}
        for *pair, key in state.fact(TEAMS.of(self.marker)):
            team, loot = [m for m in state.models if m.id in pair], state.things.get(key)
            if model in team and len(team) == 2 and isinstance(loot, Marker) and {*loot.carriers} < {*pair}:
                done = [state.clock.activation(each.id) for each in team]
                is_late = any(d.moved or d.has_acted for d in done) or any(
                    map(state.clock.has_finished, pair)
                )
                if not is_late and all(self._can_share(state, each, loot) for each in team):
                    found[team[team[0] == model]] = loot
        return found

    @rule_task("share_load")
    def share_load(self, game: Game, model: str, friend: str) -> None:
        first, second = game.model(model), game.model(friend)
        loot, clock = self._sharers(game.state, first)[second], game.state.clock
        game.change(loot, carriers=[model, friend])
        together = {friend: clock.activation(model).model_dump(exclude_defaults=True)}
        game.set_clock(acting=list(dict.fromkeys([*clock.acting, friend])), activations=together)
        detail = "They move as one at full speed, and may only move, rush or shoot one weapon"
        game.note(
            f"{first.title} and {second.title} share {loot.title}",
            detail,
            first.side,
            actor=first.id,
            tag=Tag.MISSION,
        )

    def acts_with(self, state: State, model: Model) -> Iterable[Model]:
        return filter(None, [self.partner_of(state, model)])

    def objection(self, state: State, attempt: Attempt) -> str:
        match attempt:
            case TakingOffer(model, offer) if offer.takes_action and self.partner_of(state, model):
                return "Two who share a load may only move, rush or shoot"
            case Attacking(model) if partner := self.partner_of(state, model):
                if state.clock.activation(partner.id).has_acted:
                    return "Of two who share a load, only one attacks"
            case Moving(model, end) if partner := self.partner_of(state, model):
                if any(in_contact(end.figure, e.figure) for e in enemy_troops(state, model.side)):
                    return "Two who share a load cannot charge"
                if not _beside(state, partner, model, end):
                    return f"There is no room there for {partner.title}"
        return ""

    def on_the_way(self, game: Game, start: Model, path: Sequence[Point]) -> None:
        state, end = game.state, game.token(start.id)
        partner = self.partner_of(state, start)
        if partner and isinstance(end, Model) and (there := _beside(state, partner, start, end)):
            game.shift(partner, (partner.at, there.at), there.level)
            note_activation(game, partner, **state.clock.activation(start.id).model_dump())
        line, reach = shapely.LineString([*path, path[-1]]), start.base.reach + 2 * CONTACT
        loose = [m for m in self._loose(state) if line.distance(m.figure.core) <= reach + m.diameter / 2]
        steps = path_samples(state, start, path) if loose else []
        since = {
            loot.id: round(steps[-1].inches - step.inches, 3)
            for loot in loose
            for step in steps
            if in_contact(step.figure, loot.figure)
        }
        earlier = state.fact(LAST_MOVE.of(self.marker))
        if since or earlier:
            move = LastMove(model=start.id, turn=game.turn, markers=since)
            game.remember(LAST_MOVE.of(self.marker), move if since else LastMove())

    # Following its carriers

    def changed(self, game: Game) -> None:
        for loot in game.state.markers(self.marker):
            able = [m for m in game.state.models if m.id in loot.carriers and "panicked" not in m.marks]
            if len(able) == 2 and not in_contact(able[0].figure, able[1].figure):
                able = [able[0]]
            if len(able) < len(loot.carriers):
                text = f"{able[0].title} carries {loot.title} alone" if able else f"{loot.title} is dropped"
                game.change(loot, text, carriers=[m.id for m in able])
            elif able and (loot.at, loot.level) != (at := between(able[0].at, able[-1].at), able[0].level):
                game.shift(loot, (at,), able[0].level)

    # Hints for the computer

    def _errand(self, state: State, loot: Marker, side: Side) -> tuple[float, BaseGeometry]:
        """What the side gains by taking the marker where it scores most, and where that is."""
        worths = {
            zone: gain(state, side, supposing(state, loot, at=zone.region.point_on_surface().coords[0]))
            for zone in zones_in(state)
            if zone.side in (None, side) and zone.kind in ("deployment", "scoring")
        }
        best = max(worths.values(), default=0.0)
        homes = [zone.region for zone, worth in worths.items() if worth == best]
        innermost = [home for home in homes if not any(home.covers(o) and home.area > o.area for o in homes)]
        return best, shapely.union_all(innermost)

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        able = [model for model in state.force(side) if not self.unfitness(state, model)]
        for loot in state.markers(self.marker):
            carriers = frozenset(model.id for model in state.troops(side) if model.id in loot.carriers)
            if loot.carriers and not carriers:
                continue
            worth, home = self._errand(state, loot, side)
            if carriers:
                purpose, worth = f"bring {loot.title} home", max(worth, 1.0)
                yield Goal(
                    purpose, home, worth, is_inside=True, who=carriers, action="put-down", target=loot.id
                )
                continue
            if shapely.intersects_xy(home, *loot.at):
                continue
            action = "turn-over" if FACE_DOWN in loot.marks else "pick-up"
            fetch = Goal(
                f"fetch {loot.title}", loot.figure, worth, action=action, target=loot.id, then_to=home
            )
            for haul in (1.0, 0.5):
                who = frozenset(model.id for model in able if self._is_weak(state, model) == (haul < 1))
                yield replace(fetch, who=who, haul=haul)
            if loot.side not in (None, side):
                denied = gain(state, side, supposing(state, loot, at=state.scene.table.centre))
                who = frozenset(model.id for model in able)
                yield replace(fetch, purpose=f"seize {loot.title}", worth=denied, who=who, then_to=None)

    def bounty(self, state: State, token: Model | Marker, side: Side) -> float:
        if not isinstance(token, Model) or not (load := self.load_of(state, token)):
            return 0.0
        return self._errand(state, load, token.side)[0] * (-1 if token.side == side else 1)

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        return {CARRIED: {}} if self.is_marker(token) else {}

    def badge(self, state: State, token: Model | Marker) -> str:
        if not isinstance(token, Model) or not self.load_of(state, token):
            return ""
        return f"{'shares' if self.partner_of(state, token) else 'carries'} {self.marker.replace('-', ' ')}"


def _beside(state: State, partner: Model, start: Model, end: Model) -> Model | None:
    """The partner touching the model at the end of its move: on the same hand as before, if there is room."""
    others = [m.figure for m in state.models if m.id not in (partner.id, start.id)]
    enemies = [m.figure for m in enemy_troops(state, start.side)]
    apart = partner.base.reach + end.base.reach
    for swing in sorted(range(-180, 180, 15), key=abs):
        at = polar(end.at, bearing(start.at, partner.at) + swing, apart)
        figure = snapped(replace(partner.figure, at=at, level=end.level), [end.figure], apart)
        figure = state.scene.field.standing(figure)
        is_clear = state.scene.field.open_ground.fits(figure, [*others, end.figure])
        if is_clear and in_contact(figure, end.figure) and not any(in_contact(figure, e) for e in enemies):
            return partner.but(at=figure.at, level=figure.level)
    return None
