"""A prisoner goes with whoever has hold of it, wanders when nobody has, and is led off the table.

It is the first marker of its kind, and models with a trait in `not_by` cannot hold it. Lay a template over it
before you report a wound.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar

from battlemap.geometry.bases import Figure
from battlemap.geometry.contact import snapped
from battlemap.geometry.plane import Point, bearing, polar
from battlemap.geometry.ranges import in_contact, is_partly_in, overlaps
from battlemap.model.dice import compass
from battlemap.model.english import joined
from battlemap.model.frozen import Id, Several, Side
from battlemap.model.game.events import Tag
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model, Template
from battlemap.model.lengths import spell_length
from battlemap.model.scenarios.clauses import Count, Dice
from battlemap.model.scenarios.words.wording import the
from battlemap.rules.engine.attempts import Attempt, Harming, Moving
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.positions import Fields, TypedFact
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.rule import MarkerRule
from battlemap.rules.engine.setting_types import MarkerKind
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.placement.best_spots import beside
from battlemap.rules.play.activation import exit_reached, leave
from battlemap.rules.scoring.goal_values import gain, knowing
from battlemap.rules.scoring.objectives import troops_at
from battlemap.rules.table.map_features import exit_line, exits_of
from battlemap.rules.table.marker_walk import person, straight

ESCORTED_BY = Fact[Side | None]("escorted_by", None)
TURNS = sorted(range(-175, 185, 5), key=abs)
"""Degrees round its escort from straight behind, in the order that they are tried."""


def place_beside(state: State, prisoner: Marker, escort: Model) -> Figure | None:
    """Touching the escort, as nearly as can be on the side that it came from, and out of enemy hands."""
    figure, behind = replace(person(prisoner), level=escort.level), bearing(escort.at, prisoner.at)
    reach = escort.base.reach + figure.radius
    ring = (figure.moved_to(polar(escort.at, behind + turn, reach + 0.01)) for turn in TURNS)
    places = (state.scene.field.standing(snapped(place, [escort.figure], reach)) for place in ring)
    others = [model.figure for model in state.models]
    fallback = None
    for place in places:
        if in_contact(place, escort.figure) and state.scene.field.open_ground.fits(place, others):
            if not any(in_contact(place, enemy.figure) for enemy in state.enemies_of(escort)):
                return place
            fallback = fallback or place
    return fallback


class Escort(MarkerRule):
    marker: MarkerKind = "target"
    wander: Dice = "d10"
    freezes_from: Count = 9
    not_by: Several[Id] = ("mounted", "vehicle")
    """The traits of models that are not infantry on foot."""

    states: ClassVar = ("escorted",)

    def _prisoner(self, state: State) -> Marker | None:
        """While it is on the table."""
        first = state.markers(self.marker, anywhere=True)[:1]
        return next((marker for marker in first if marker.state == "table"), None)

    def _is_contested(self, state: State, prisoner: Marker) -> bool:
        return len({model.side for model in troops_at(state, prisoner)}) > 1

    def good_places(self, state: State, token: Model | Marker) -> Iterable[Point]:
        prisoner = self._prisoner(state)
        can_escort = isinstance(token, Model) and not {*token.traits} & {*self.not_by}
        if prisoner and can_escort and not troops_at(state, prisoner):
            yield from beside(token.figure, prisoner.figure, gap=0.005)

    def changed(self, game: Game) -> None:
        if (prisoner := self._prisoner(game.state)) is None:
            return
        escort = next((model for model in game.state.troops() if model.id in prisoner.carriers), None)
        has_moved = escort and (
            not in_contact(prisoner.figure, escort.figure) or overlaps(prisoner.figure, escort.figure)
        )
        if escort and has_moved and (place := place_beside(game.state, prisoner, escort)):
            game.shift(prisoner, (prisoner.at, place.at), place.level)
            prisoner = prisoner.but(at=place.at, level=place.level)
        is_contested = self._is_contested(game.state, prisoner)
        able = [
            m
            for m in troops_at(game.state, prisoner)
            if not is_contested and not {*m.traits} & {*self.not_by}
        ]
        if able and escort not in able:
            game.change(prisoner, carriers=[able[0].id])
            game.note(
                f"{able[0].title} takes control of {the(prisoner.title)}",
                "who moves with it",
                able[0].side,
                actor=able[0].id,
                tag=Tag.MISSION,
            )
        elif prisoner.carriers and not able:
            why = "Both sides are touching it" if is_contested else "It has lost its escort"
            game.change(prisoner, f"{prisoner.title} is uncontrolled", why, carriers=[])

    @runs_at(Moment.TURN_BEGINS)
    def let_it_wander(self, game: Game) -> None:
        prisoner = self._prisoner(game.state)
        if prisoner is None or prisoner.carriers:
            return
        inches = game.throw(
            self.wander,
            Purpose("wander", f"{prisoner.title} is uncontrolled, and rolls to wander", actor=prisoner.id),
            needs=f"moves that many inches, but freezes on {self.freezes_from} or more",
            outcome=lambda total: "it freezes in panic" if total >= self.freezes_from else "",
        )
        if 0 < inches < self.freezes_from:
            game.later(self.stray, inches)

    @rule_task("stray")
    def stray(self, game: Game, inches: int) -> None:
        if (prisoner := self._prisoner(game.state)) is None:
            return
        angle, start = (
            game.throw(
                "direction",
                Purpose("wander-direction", f"The way that {the(prisoner.title)} wanders", actor=prisoner.id),
            ),
            person(prisoner),
        )
        bases = [model.figure for model in game.state.models if not overlaps(start, model.figure)]

        def is_taken(there: Figure) -> bool:
            return any(overlaps(there, base) for base in bases)

        steps = straight(game.state.scene.field, start, angle, inches, is_taken, is_slowed=False)
        if not steps:
            game.note(
                f"{prisoner.title} stays where it is",
                f"Its way {compass(angle)} is blocked",
                actor=prisoner.id,
            )
            return
        end, gone = steps[-1].figure, steps[-1].spent
        text = f"{prisoner.title} wanders {spell_length(gone)} {compass(angle)}"
        detail = "and can go no further" if gone < inches - 0.01 else ""
        game.shift(prisoner, (start.at, end.at), end.level, text, detail)

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        prisoner = self._prisoner(state)
        if prisoner and model.id in prisoner.carriers:
            exits = [str(e.edge) for e in exits_of(state, model.side)]
            is_there = exit_reached(state, model, model.side) or exit_reached(state, prisoner, model.side)
            objection = "" if is_there else f"One of them must reach the {joined(exits, 'or')} edge first"
            if exits:
                yield Offer(
                    f"Escort {the(prisoner.title)} off the table", self.escort_off, prisoner.id, objection
                )

    @rule_task("escort_off")
    def escort_off(self, game: Game, model: str, marker: str) -> None:
        escort, prisoner = game.model(model), game.token(marker)
        game.note(
            f"{escort.title} escorts {the(prisoner.title)} off the table",
            side=escort.side,
            actor=escort.id,
            tag=Tag.MISSION,
        )
        self._has_left_with(game, escort.side)
        leave(game, model)

    def objection(self, state: State, attempt: Attempt) -> str:
        match attempt:
            case Moving(model, is_rush=True) if state.clock.quick_rules:
                if (prisoner := self._prisoner(state)) and model.id in prisoner.carriers:
                    return "An escort cannot rush"
            case Harming(token) if token == self._prisoner(state):
                templates = (thing for thing in state.things.values() if isinstance(thing, Template))
                if not any(is_partly_in(token.figure, template.region) for template in templates):
                    cure = "If a stray template caught it, lay that down first"
                    return f"Nobody may attack {the(token.title)}. {cure}"
        return ""

    def states_of(self, state: State, token: Model | Marker, side: Side) -> Iterable[str]:
        is_prisoner = token in state.markers(self.marker, anywhere=True)[:1] and token.state != "killed"
        return ["escorted"] if is_prisoner and state.fact(ESCORTED_BY) == side else []

    def _prize(self, state: State, side: Side) -> float:
        return gain(state, side, knowing(state, ESCORTED_BY, side))

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        out = exit_line(state, side)
        if (prisoner := self._prisoner(state)) is None or out.is_empty:
            return
        name, worth = the(prisoner.title), 2 * self._prize(state, side)
        if escort := frozenset(model.id for model in state.troops(side) if model.id in prisoner.carriers):
            yield Goal(f"lead {name} away", out, worth, who=escort, action="escort-off", target=prisoner.id)
        else:
            able = frozenset(model.id for model in state.force(side) if not {*model.traits} & {*self.not_by})
            yield Goal(f"seize {name}", prisoner.figure, worth, who=able, takers=2, is_held=True)

    def bounty(self, state: State, token: Model | Marker, side: Side) -> float:
        prisoner = self._prisoner(state)
        if prisoner is None or token.id not in prisoner.carriers or token.side is None:
            return 0.0
        return self._prize(state, token.side) * (-0.5 if token.side == side else 1)

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        return {"escorted": {"state": "exited"}} if self.is_marker(token) else {}

    def accept_position(self, game: Game) -> None:
        for prisoner in game.state.markers(self.marker, anywhere=True)[:1]:
            if prisoner.state == "exited" and not game.state.knows(ESCORTED_BY):
                if prisoner.side is None:
                    raise ValueError(
                        f"say who escorted the {self.marker}, as in `facts: {{escorted_by: blue}}`"
                    )
                self._has_left_with(game, prisoner.side)

    def typed_facts(self, state: State) -> dict[str, TypedFact]:
        return {ESCORTED_BY.key: TypedFact(Side, self._has_left_with)}

    def _has_left_with(self, game: Game, side: Side) -> None:
        if side not in game.state.scene.sides:
            raise ValueError(f"names {side}, which is not a side in this game")
        for prisoner in game.state.markers(self.marker, anywhere=True)[:1]:
            if prisoner.state == "killed":
                raise ValueError(f"cannot be so, since {the(prisoner.title)} is dead")
            game.change(prisoner, state="exited", carriers=[])
        game.remember(ESCORTED_BY, side)

    def badge(self, state: State, token: Model | Marker) -> str:
        prisoner = self._prisoner(state)
        if prisoner is None or not state.clock.turn:
            return ""
        if token.id != prisoner.id:
            return "escort" if token.id in prisoner.carriers else ""
        if escort := next((model for model in state.troops() if model.id in prisoner.carriers), None):
            return f"held by {escort.side}"
        return "contested" if self._is_contested(state, prisoner) else "uncontrolled"
