"""What a model has spent of its actions in this round, and what it can still afford.

A move of known length is made by moving the model, in as many drags as the player likes. So it stays open,
and costs whatever covers the inches so far, until another action closes it. One that the model loses on the
way, as it loses a disengage by leaving the fight, is paid for at its own length, and the rest is a new move.
"""

from collections.abc import Sequence
from typing import cast

from battlemap.geometry.plane import EPSILON
from battlemap.model.english import words
from battlemap.model.game.clock import Activation
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import spell_length
from battlemap.model.rulebooks.clauses import first_bar
from battlemap.model.rulebooks.turns import SCENARIO_ACTION, Action
from battlemap.rules.combat.parties import (
    Walk,
    inches_of,
    open_walk,
    party_of,
    title_of,
    walks_of,
    walks_open_to,
)
from battlemap.rules.engine.dispatch import first_of
from battlemap.rules.engine.game import Game
from battlemap.rules.play.harm import MOST_OF_A_CONDITION, shift_condition
from battlemap.rules.units.squad import note_squad


class Budget:
    """Its objections are in words that follow the model's name."""

    def __init__(self, state: State, model: Model, done: Activation | None = None) -> None:
        self.state, self.model, self.book = state, model, state.scene.book
        self.done = done or state.clock.activation(model.id)
        self.party = party_of(state, model, done=self.done)
        self.scope = {"model": self.party, "round": state.clock.turn}
        self.walk = open_walk(self.party, self.done)
        self.open = self.done.moved - self.done.paid_for
        """The inches of the move in hand. Less than 0 while some of a rolled move is left."""
        if self.done.part < state.clock.part:  # That lapses with its phase.
            self.open = max(0.0, self.open)
        self.allowed = self.book.turn.actions - self.done.lost
        self._known_limits: dict[bool, list[float]] = {}
        known = self.book.actions_by_id
        self.paid = [known[name] for name in self.done.taken if name in known]
        if self.done.has_acted and all(action.distance and not action.attack for action in self.paid):
            self.paid.append(known[SCENARIO_ACTION])  # A special rule has spent it.

    def has(self, action: Action) -> bool:
        return action.when.holds(self.scope)

    def _bar(self, action: Action) -> str:
        turn, clock = self.book.turn, self.state.clock
        if self.done.is_stopped:
            return "can do nothing more this turn"
        if not turn.allows(action.action, clock.part):
            return f"cannot {_doing(action)} in the {turn.phases[clock.part].title} phase"
        for name in self.party.marks if clock.quick_rules else ():
            if (condition := self.book.conditions.get(name)) and action.action in condition.bars:
                return f"is {words(name)}, and cannot {_doing(action)}"
        return first_bar(action.unless, self.scope)

    def _objection(self, wanted: Sequence[Action], spent: Sequence[Action]) -> str:
        action = wanted[0]
        if reason := self._bar(action):
            return reason
        if last := next((each for each in spent if each.ends), None):
            return f"has ended its go with “{last.title}”"
        if action.once and action in spent:
            return f"can {_doing(action)} only once in a turn"
        if sum(each.cost for each in (*spent, *wanted)) <= self.allowed:
            return ""
        if not action.is_walk and self.is_a_rush(self.walk):
            return f"has rushed, and has no action left to {_doing(action)}"
        return f"has too few actions left to {_doing(action)}"

    def objection_to(self, action: Action) -> str:
        spent = self.paid if self.charge_takes_over(action) else [*self.paid, *self.walk]
        return self._objection([action], spent)

    def charge_takes_over(self, action: Action) -> bool:
        """Whether the move in hand counts as the start of a charge, as it does if both cost too much."""
        is_too_dear = sum(each.cost for each in (*self.paid, *self.walk, action)) > self.allowed
        return bool(self.walk and action.is_charge and action.move and not action.move.dice and is_too_dear)

    def is_a_rush(self, walk: Walk) -> bool:
        """Whether it is not the plain move, and is the longer."""
        plain = self.book.walks[:1]
        return bool(walk) and walk[:1] != plain and inches_of(self.party, walk) > inches_of(self.party, plain)

    def _name_of(self, walk: Walk) -> str:
        """To go before its length."""
        if walk[1:]:
            return f"{len(walk)} moves,"
        if self.is_a_rush(walk):
            return "a rush of"
        return "Move" if walk[0] is self.book.walks[0] else walk[0].title

    def _onward(self) -> tuple[float, "Budget"] | None:
        """If it has lost the move in hand on the way: the inches left of that, and its budget after them."""
        if not (self.walk and self.book.walks_come_and_go):
            return None
        if (action := self.walk[0]) is self.book.walks[0] or self._may_take(action):
            return None
        spare = 0.0 if self._bar(action) else max(0.0, inches_of(self.party, self.walk) - self.open)
        end, taken = self.done.moved + spare, (*self.done.taken, *(each.action for each in self.walk))
        paid = self.done.but(moved=end, paid_for=end, taken=taken, rushed=False)
        return spare, Budget(self.state, self.model, paid)

    def _may_take(self, action: Action) -> bool:
        return self.has(action) and not first_bar(action.unless, self.scope)

    def _needs_a_rush(self, inches: float) -> bool:
        return inches > self.inches_left(False) + EPSILON

    def _walks(self, is_rush: bool) -> list[Walk]:
        walks = walks_of(self.party)
        if self.done.walks and self.open > EPSILON:  # One that it gained on the way cannot pay for the way.
            walks = [walk for walk in walks if walk.action in self.done.walks]
        return list(walks_open_to(self.party, is_rush or self.done.rushed, walks))

    def _limits(self, is_rush: bool) -> list[float]:
        """How far in all the move in hand may go, by each way that it can afford."""
        if is_rush not in self._known_limits:
            walks = (walk for walk in self._walks(is_rush) if not self._objection(walk, self.paid))
            self._known_limits[is_rush] = [inches_of(self.party, walk) for walk in walks]
        return self._known_limits[is_rush]

    def inches_left(self, is_rush: bool) -> float:
        """Without a rush, to the end of one plain move."""
        if self.open < -EPSILON:
            return 0.0 if self.done.is_stopped else -self.open
        if onward := self._onward():
            spare, rest = onward
            return spare + max(rest.inches_left(False), rest.inches_left(is_rush))
        left = [limit - self.open for limit in self._limits(is_rush) if limit > self.open + EPSILON]
        return (max if is_rush or self.done.rushed else min)(left, default=0.0)

    def objection_to_going(self, inches: float, is_rush: bool) -> str:
        """A whole sentence."""
        name, whole = title_of(self.state, self.model), self.open + inches
        if self.open < -EPSILON and not self.done.is_stopped:
            too_far = f"{spell_length(inches)} is more than the {spell_length(-self.open)} left of its roll"
            return too_far if whole > EPSILON else ""
        if onward := self._onward():
            spare, rest = onward
            is_far = is_rush and rest._needs_a_rush(inches - spare) and rest.inches_left(True) > 0
            return rest.objection_to_going(inches - spare, is_far) if inches > spare + EPSILON else ""
        if not (limits := self._limits(is_rush)):
            walks = self._walks(is_rush)
            return f"{name} {self._objection(walks[0], self.paid) if walks else 'has no move to make'}"
        is_far = is_rush or self.done.rushed
        limit = max(limits) if is_far or inches <= limits[0] + EPSILON else limits[0]
        if whole <= limit + EPSILON:
            return ""
        walk = next(walk for walk in self._walks(is_rush) if inches_of(self.party, walk) == limit)
        what = f"{self._name_of(walk)} {spell_length(limit)}"
        return f"{spell_length(whole, places=1 if whole - limit >= 0.05 else 3)} is more than {what}"

    def gone(self, inches: float, is_rush: bool) -> Activation:
        if (onward := self._onward()) and (beyond := inches - onward[0]) > EPSILON:
            rest = onward[1]
            return rest.gone(beyond, (is_rush or self.done.rushed) and rest._needs_a_rush(beyond))
        done = self.done.gone(inches, is_rush)
        if self.book.walks_come_and_go and self.open <= EPSILON:
            had = walks_of(self.party)
            return done.but(walks=tuple(walk.action for walk in (*had[:1], *filter(self._may_take, had[1:]))))
        return done

    def after_going(self, inches: float, is_rush: bool = False) -> "Budget":
        return Budget(self.state, self.model, self.gone(inches, is_rush))

    def after(self, action: Action) -> Activation:
        done, walk = self.done, () if self.charge_takes_over(action) else self.walk
        changes: dict[str, object] = {"order": done.order or "snap-fire"}
        if action.distance or not self.book.turn.split_moves:
            changes |= {"paid_for": done.moved, "rushed": False}
        else:
            walk = ()
        taken = tuple(each.action for each in (*self.paid, *walk, action))
        has_acted = done.has_acted or bool(action.attack or not action.distance)
        return done.but(taken=taken, has_acted=has_acted, **changes)


def budget_of(state: State, model: Model) -> Budget:
    """As things stand. It is asked for many times at each step of a game."""
    if (key := ("budget", id(model))) not in state.memo:
        state.memo[key] = Budget(state, model)
    return cast(Budget, state.memo[key])


def _doing(action: Action) -> str:
    return "do that" if action.action == SCENARIO_ACTION else action.title.lower()


def has_action(state: State, group: Sequence[Model], action: Action) -> bool:
    return any(budget_of(state, model).has(action) for model in group)


def objection_to_spending(state: State, group: Sequence[Model], action: Action) -> str:
    """A unit takes an action only if all its models can."""
    reason = first_of(budget_of(state, model).objection_to(action) for model in group)
    return reason and f"{title_of(state, group[0])} {reason}"


def spend(game: Game, group: Sequence[Model], action: Action) -> None:
    note_squad(game, {model.id: dict(budget_of(game.state, model).after(action)) for model in group})


def gain_and_clear(game: Game, group: Sequence[Model], action: Action) -> None:
    """Only a button's are logged: a move or an attack has its own line."""
    is_told = not (action.distance or action.attack)
    changes = [*((name, 1) for name in action.gain), *((name, -MOST_OF_A_CONDITION) for name in action.clear)]
    for name, by in changes if game.state.clock.quick_rules else ():
        shift_condition(game, group, name, by, is_told=is_told)
