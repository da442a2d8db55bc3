"""Charges that are set on an objective as one turn ends, and destroy it as the next does.

`carriers` is a trait. Everyone within `blast` of the objective is hit.
"""

from collections.abc import Iterable
from typing import ClassVar

from shapely.geometry.base import BaseGeometry

from battlemap.geometry.ranges import is_within
from battlemap.model.forces.force import Stat
from battlemap.model.frozen import Id, Side
from battlemap.model.game.events import Tag
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import Height, spell_length
from battlemap.model.scenarios.words.wording import the
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.rule import MarkerRule
from battlemap.rules.engine.setting_types import MarkerKind
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.play.harm import hit
from battlemap.rules.scoring.goal_values import gain, supposing
from battlemap.rules.scoring.objectives import ground_of, is_destroyed, outline_of, troops_at
from battlemap.rules.table.conditions import CONDITIONS, hindrance
from battlemap.rules.table.units import in_play

CHARGE_SET_IN = Fact[int]("charge-set", 0)
"""By objective: the turn."""
CHARGED = "charged"
HAS_CHARGES = "has charges"


def _is_vehicle(token: Model | Marker) -> bool:
    return isinstance(token, Model) and token.from_scenario


class DemoCharges(MarkerRule):
    marker: MarkerKind = "objective"
    carriers: Id = "grunt"
    """The trait of the models that have charges."""
    blast: Height = 8
    strength: Stat = 6
    after_a_rush: bool = True
    """Whether, by the quick rules, a model that has rushed this turn may still set one."""

    common_badges: ClassVar = (HAS_CHARGES,)

    asks_for = ("hit",)

    def _standing(self, state: State) -> list[Marker]:
        return [marker for marker in state.markers(self.marker) if not is_destroyed(marker)]

    def _charged(self, state: State) -> list[Marker]:
        return [marker for marker in self._standing(state) if CHARGED in marker.marks]

    def _has_charges(self, state: State, model: Model) -> bool:
        return model.side in self.sides(state) and self.carriers in model.traits

    def _objection(self, state: State, model: Model) -> str:
        if not self._has_charges(state, model):
            return f"{model.title} has no charges: only models with the trait “{self.carriers}” do"
        if state.clock.quick_rules and not self.after_a_rush and state.clock.activation(model.id).rushed:
            return f"{model.title} has rushed, and had no time"
        return hindrance(state, model, *CONDITIONS)

    @runs_at(Moment.BLASTS)
    def explode_charges(self, game: Game) -> None:
        for target in self._charged(game.state):
            game.later(self.explode, target.id)

    @rule_task("explode")
    def explode(self, game: Game, marker: str) -> None:
        target = game.marker(marker)
        ground = ground_of(game.state, target)
        people = (t for t in game.state.tokens if t.wounds and t.state == "table" and not _is_vehicle(t))
        caught = [token for token in people if is_within(token.figure, ground, self.blast)]
        count = f"{len(caught) or 'No'} model{' is' if len(caught) < 2 else 's are'}"
        marks = [*(mark for mark in target.marks if mark != CHARGED), "destroyed"]
        game.change(
            target, f"{target.title} is blown up", f"{count} within {spell_length(self.blast)}", marks=marks
        )
        for token in caught:
            game.later(hit, token.id, self.strength, f"the debris of {the(target.title)}")

    @runs_at(Moment.TURN_ENDS)
    def offer_to_set_charges(self, game: Game) -> None:
        for target in self._standing(game.state):
            for side in self.sides(game.state):
                game.later(self.set_charge, target.id, side)

    @rule_task("set_charge")
    def set_charge(self, game: Game, marker: str, side: Side) -> None:
        state, target = game.state, game.marker(marker)
        there = [model for model in troops_at(state, target) if model.side == side]
        if not there or CHARGED in target.marks:
            return
        sapper = min(there, key=lambda m: (bool(self._objection(state, m)), not self._has_charges(state, m)))
        is_too_late = game.terms.turns is not None and game.turn >= game.terms.turns
        if (
            reason := "The game ends before it could explode"
            if is_too_late
            else self._objection(state, sapper)
        ):
            game.note(f"No charge is set on {the(target.title)}", reason, side)
            return
        warning = (
            f"It explodes as turn {game.turn + 1} ends, with a Strength {self.strength} hit "
            f"on every model within {spell_length(self.blast)}."
        )
        what = f"Does {sapper.title} set a charge on {the(target.title)}?"
        if game.agrees(side, what, "Set the charge", "Not now", warning, about=(sapper.id, marker)):
            game.mark(target, CHARGED)
            game.remember(CHARGE_SET_IN.of(marker), game.turn)
            game.note(
                f"{sapper.title} sets a charge on {the(target.title)}",
                warning,
                side,
                actor=sapper.id,
                tag=Tag.MISSION,
            )

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        sappers = frozenset(model.id for model in state.force(side) if self._has_charges(state, model))
        targets = [target for target in self._standing(state) if sappers and CHARGED not in target.marks]
        for target in targets:
            yield Goal(
                f"set a charge on {the(target.title)}",
                ground_of(state, target),
                gain(state, side, supposing(state, target, marks=("destroyed",))),
                who=sappers,
                takers=max(1, 3 // len(targets)),
                then_turns=1,
                is_held=True,
            )

    def hazards(self, state: State, side: Side) -> Iterable[tuple[BaseGeometry, float]]:
        return ((area, self.strength) for _, area in self.areas(state))

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        return (
            {CHARGED: {"marks": [CHARGED]}, "destroyed": {"marks": ["destroyed"]}, "intact": {}}
            if self.is_marker(token)
            else {}
        )

    def badge(self, state: State, token: Model | Marker) -> str:
        if isinstance(token, Model):
            return HAS_CHARGES if self._has_charges(state, token) else ""
        if token.kind != self.marker:
            return ""
        return "destroyed" if is_destroyed(token) else "charge set" if CHARGED in token.marks else ""

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        for target in self._charged(state):
            when = "this turn" if state.fact(CHARGE_SET_IN.of(target.id)) != state.clock.turn else "next turn"
            yield f"{target.title} blows up as {when} ends: keep over {spell_length(self.blast)} away"
        if side in self.sides(state) and self._standing(state):
            count = sum(self._has_charges(state, m) for m in in_play(state, side))
            yield (
                f"{count} with charges · set one by ending a turn in contact"
                if count
                else "Nobody has charges"
            )

    def areas(self, state: State) -> Iterable[tuple[str, BaseGeometry]]:
        for target in self._charged(state):
            yield f"Blast of {the(target.title)}", outline_of(state, target).buffer(self.blast, quad_segs=24)
