"""A unit or a single model as the computer sees it, and what it could still do if it did this or that.

Every answer is the referee's own, about a state that is only supposed. So no action is known by name.
"""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from battlemap.geometry.plane import EPSILON
from battlemap.model.game.clock import Activation
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.rulebooks.turns import Action
from battlemap.rules.combat.actions import BROKE_AWAY_IN, BROKE_OFF_IN, follow_on_tries, is_button
from battlemap.rules.combat.budget import Budget, budget_of
from battlemap.rules.combat.checks import chance_to_pass
from battlemap.rules.combat.parties import Target, inches_of, key_of, title_of, troops_among, walks_open_to
from battlemap.rules.engine.attempts import Moving
from battlemap.rules.engine.hooks.turn import allowances_in, objection_to
from battlemap.rules.play.activation import inches_left, objection_to_moving
from battlemap.rules.scoring.goal_values import knowing
from battlemap.rules.table.units import unit_key
from battlemap.rules.units.squad import ids_of, is_locked, midmost


class Gait(NamedTuple):
    """A way of moving that is open to a unit."""

    inches: float
    is_rush: bool
    then: "Unit"


@dataclass(frozen=True, eq=False)
class Unit:
    """A marker that can be hurt is one too, though only as a target."""

    state: State
    tokens: Sequence[Target]
    facts: Mapping[str, float] = field(default_factory=dict)
    """In place of those that the state gives, where nobody has really moved."""
    memo: dict[object, object] = field(default_factory=dict, init=False)

    @cached_property
    def models(self) -> list[Model]:
        return troops_among(self.tokens)

    @cached_property
    def token(self) -> Target:
        return self.model if self.models else self.tokens[0]

    @cached_property
    def model(self) -> Model:
        """The one in the middle."""
        return midmost(self.models) if self.models[1:] else self.models[0]

    @cached_property
    def key(self) -> str:
        return key_of(self.state, self.token)

    @property
    def title(self) -> str:
        return title_of(self.state, self.token)

    @property
    def spread(self) -> float:
        """From the middle model to those in front of it, roughly."""
        return 0.6 * math.sqrt(len(self.tokens) - 1)

    @cached_property
    def wounds(self) -> int:
        return max(1, sum(token.wounds - token.damage for token in self.tokens))

    @cached_property
    def cost(self) -> float:
        return sum(model.cost for model in self.models)

    @cached_property
    def is_engaged(self) -> bool:
        return is_locked(self.state, self.models)

    @property
    def is_to_act(self) -> bool:
        return self.token.id not in self.state.clock.activations

    @cached_property
    def kinds(self) -> list[tuple[Budget, int]]:
        """One model of each sort, the slowest first, and how many there are of it."""
        sorts = {model.id: (model.name, model.cost, model.damage) for model in self.models}
        counts, firsts = Counter(sorts.values()), {sorts[m.id]: m for m in reversed(self.models)}
        kinds = [(budget_of(self.state, model), counts[sort]) for sort, model in firsts.items()]
        return sorted(kinds, key=lambda kind: (kind[0].model.move, kind[0].model.number))

    @property
    def budget(self) -> Budget:
        return self.kinds[0][0]

    @cached_property
    def stride(self) -> float:
        """The inches that it covers in one activation if nothing hinders it."""
        party, scope = self.budget.party, self.budget.scope
        rolled = (each for each in self.state.scene.book.actions if is_button(each) and self.budget.has(each))
        walks = [inches_of(party, walk) for walk in walks_open_to(party, True)]
        return max([0.0, *walks, *(each.move.value(scope) for each in rolled if each.move)])

    @cached_property
    def is_laden(self) -> bool:
        carriers = {key for t in self.state.things.values() if t.type == "marker" for key in t.carriers}
        return any(model.id in carriers for model in self.models)

    @cached_property
    def must_walk(self) -> bool:
        """Whether what it carries or leads keeps it from rushing."""
        state, model = self.state, self.model
        return bool(
            self.is_laden
            and objection_to(state, Moving(model, model, is_rush=True))
            and not objection_to(state, Moving(model, model))
        )

    @cached_property
    def goes(self) -> float:
        """How many times in a round it is expected to have all its actions."""
        rule = self.state.scene.book.behaviours.follow_ons
        tries = follow_on_tries(self.state, self.model)
        chance = chance_to_pass(self.state, [self.model], rule.test) if rule and tries else 0.0
        return allowances_in(self.state).actions + sum(chance**n for n in range(1, tries + 1))

    # What is open to it

    @cached_property
    def gaits(self) -> list[Gait]:
        """A plain move, and then the longest."""
        gaits: list[Gait] = []
        for is_rush in (False, True):
            inches = min(inches_left(self.state, budget.model, is_rush) for budget, _ in self.kinds)
            is_longer = inches > (gaits[-1].inches if gaits else 0) + EPSILON
            if is_longer and not objection_to_moving(self.state, self.model, self.model, 0, is_rush):
                budget = self.budget.after_going(inches, is_rush)
                then = replace(self._but(budget.done, budget.walk), facts={"engaged": 0})
                gaits.append(Gait(inches, budget.done.rushed, then))
        return gaits

    def can(self, action: Action) -> bool:
        budgets = [budget for budget, _ in self.kinds]
        return any(each.has(action) for each in budgets) and not any(e.objection_to(action) for e in budgets)

    @cached_property
    def attacks(self) -> dict[Action, bool]:
        """Those that it could still make in this round, each with whether it must wait for a later phase."""
        return dict(self._attacks())

    def _attacks(self) -> Iterator[tuple[Action, bool]]:
        turn, now = self.state.scene.book.turn, self.state.clock.part
        for action, _ in self.state.scene.book.attacking:
            parts = (part for part in range(now, len(turn.phases) or 1) if turn.allows(action.action, part))
            if (part := next(parts, None)) is not None:
                then = self if part == now else self._but(self.budget.done, part=part)
                if then.can(action) and not then.budget.charge_takes_over(action):
                    yield action, part > now

    def lunges(self, action: Action) -> Mapping[float, float]:
        """The chance of each distance that it moves as part of an attack."""
        return action.move.chances(self.budget.scope) if action.move else {0.05: 1.0}

    @cached_property
    def fights(self) -> list[tuple[float, "Unit", Action, float]]:
        """Each way into close combat: the inches that it walks, how it is then, its attack, and its reach."""
        book = self.state.scene.book
        ways = ((0.0, self), *((gait.inches, gait.then) for gait in self.gaits))
        return [
            (inches, then, action, inches + max(then.lunges(action)) + (attack.reach or 0))
            for inches, then in ways
            for action in then.attacks
            if (attack := book.attack_of(action.action)).is_close
        ]

    # Supposing

    def _but(self, done: Activation, actions: Sequence[Action] = (), **changes: object) -> "Unit":
        """With the conditions that those actions give and take away."""
        gained, cleared = [n for a in actions for n in a.gain], {n for a in actions for n in a.clear}
        state, models = self.state, self.models
        if gained or cleared:
            marks = tuple(mark for mark in (*self.model.marks, *gained) if mark not in cleared)
            models = [model.model_copy(update={"marks": marks}) for model in models]
        keys = tuple(ids_of(models))
        changes |= {"acting": keys, "activations": state.clock.activations | dict.fromkeys(keys, done)}
        things = {**state.things, **{model.id: model for model in models if model.id in state.things}}
        state = replace(state, things=things, clock=state.clock.model_copy(update=changes))
        return Unit(state, models, self.facts)

    def after(self, action: Action) -> "Unit":
        """Any test is passed, and a rolled move comes up average."""
        done = self.budget.after(action)
        if action.move and not action.attack:
            done = done.model_copy(update={"paid_for": done.moved + action.move.value(self.budget.scope)})
        return self._but(done, [action])

    def locked_on(self) -> "Unit":
        return self._but(self.budget.done.model_copy(update={"order": "lock-fire"}))

    def broken_off(self) -> "Unit":
        turn = self.state.clock.turn
        state = knowing(self.state, BROKE_AWAY_IN.of(unit_key(self.model)), turn)
        state = knowing(state, BROKE_OFF_IN.of(self.model.id), [turn, self.budget.done.action])
        return Unit(state, self.tokens)

    def will_keep(self, mark: str) -> bool:
        condition = self.state.scene.book.conditions.get(mark)
        return condition is not None and condition.lasts == "until-cleared" and not condition.idle

    def next_round(self) -> "Unit":
        """With only the conditions that will last, and able to act."""
        gone = Action.model_construct(
            action="", clear=tuple(m for m in self.model.marks if not self.will_keep(m))
        )
        return self._but(Activation(), [gone], part=0, phase=None)


def units_of(state: State, tokens: Sequence[Target]) -> list[Unit]:
    groups: dict[str, list[Target]] = {}
    for token in tokens:
        groups.setdefault(token.id if token.from_scenario else key_of(state, token), []).append(token)
    return [Unit(state, group) for group in groups.values()]
