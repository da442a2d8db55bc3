"""Ties the house rules for squads into a game. They are the skirmish rules, a unit at a time."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import ClassVar

from battlemap.model.english import counted
from battlemap.model.frozen import Side
from battlemap.model.game.questions import Question
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.wording import inches
from battlemap.rules.engine import mechanics
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.offers_and_attacks import Offer, Strike
from battlemap.rules.engine.ruleset import MovesByKind, Walks
from battlemap.rules.engine.tasks import Moment, runs_at
from battlemap.rules.play.activation import has_active_turns, is_ready
from battlemap.rules.rulesets.skirmish.close_combat import FIGHT
from battlemap.rules.rulesets.skirmish.ruleset import Skirmish
from battlemap.rules.rulesets.skirmish.shooting import RUSHED, targets_of
from battlemap.rules.rulesets.squads.casualties import try_to_rally
from battlemap.rules.rulesets.squads.close_combat import assaults_on, break_away, has_broken_away
from battlemap.rules.rulesets.squads.deploying import deploy_squad
from battlemap.rules.rulesets.squads.summary import SUMMARY
from battlemap.rules.rulesets.squads.volleys import SHOOT, alert_watchers, shot_at
from battlemap.rules.setup.deploy_step import sides_on_foot
from battlemap.rules.table.conditions import CONDITIONS
from battlemap.rules.table.units import COHERENCY, unit_among, unit_key, units_among
from battlemap.rules.units.marching import March
from battlemap.rules.units.squad import (
    FALLING_BACK,
    ids_of,
    is_falling_back,
    is_locked,
    name_of,
    note_squad,
    squad_now,
    squad_of,
    stragglers,
)

_FOR_SINGLE_MODELS = mechanics.BATCHES, mechanics.FOLLOW_ONS, mechanics.FRONT_ARCS, mechanics.SHIELDING


class Squads(Skirmish):
    title: ClassVar = "Quick rules for squads"
    summary: ClassVar = SUMMARY  # type: ignore[assignment]
    honours: ClassVar = tuple(each for each in Skirmish.honours if each not in _FOR_SINGLE_MODELS)
    states: ClassVar = (FALLING_BACK,)
    deploys_its_own_way: ClassVar = True

    def set_up(self, game: Game, step: int) -> None:
        game.later(deploy_squad, step, sides_on_foot(game, game.terms.setup[step]))

    def next_go(self, state: State, usual: Question) -> Question:
        ready = units_among(model for model in state.troops(usual.who) if is_ready(state, model))
        if usual.about or not ready:
            return usual
        count = counted(len(ready), "unit")
        detail = f"Drag a unit by any of its models, or select it and give an order. {count} to act."
        return usual.but(
            detail=detail + (" Pass when your side’s turn is over." if has_active_turns(state) else "")
        )

    # Attacking

    def strikes(self, state: State, model: Model, target: str = "") -> Iterable[Strike]:
        done = state.clock.activation(model.id)
        if model.from_scenario or (not target and done.has_acted):
            return
        tokens, squad = targets_of(state, model), squad_of(state, model)
        troops = [token for token in tokens if isinstance(token, Model) and not token.from_scenario]
        for token in tokens:
            if (isinstance(token, Marker) or token.from_scenario) and target in ("", token.id):
                yield from super().strikes(state, model, token.id)
        for enemies in units_among(troops):
            if not target or target in ids_of(enemies):
                yield from assaults_on(state, squad, enemies, target)
                if (target or not done.rushed) and (shot := shot_at(state, squad, enemies, target)):
                    yield shot

    def _objection_to_attack(self, state: State, model: Model, attack: Strike) -> str:
        squad = squad_of(state, model)
        if reason := self._objection_to_acting(state, model) or super()._objection_to_attack(
            state, model, attack
        ):
            return reason.replace(model.title, name_of(squad))
        deeds = [state.clock.activation(each.id) for each in squad]
        if any(done.has_acted and done.action == state.clock.activation(model.id).action for done in deeds):
            return f"Some of {name_of(squad)} have used their action"
        if attack.how != SHOOT:
            return ""
        if any(done.rushed for done in deeds):
            return f"Some of {name_of(squad)} have rushed, so it cannot shoot"
        if stragglers(squad):
            return f"{name_of(squad)} is out of coherency, and must close up before it shoots"
        return f"{name_of(squad)} is in close combat" if is_locked(state, squad) else ""

    def attacks(self, game: Game, model: Model, strike: Strike) -> None:
        squad, clock = squad_of(game.state, model), game.state.clock
        order = clock.activation(model.id).order or "snap-fire"
        note_squad(game, {each.id: {"has_acted": True, "order": order} for each in squad})
        for each in squad if strike.how == FIGHT else ():
            game.mark(each, RUSHED, False)

    def spares(self, state: State, model: Model, fate: str) -> bool:
        """Nerve is the unit's, and no model's own."""
        return fate in CONDITIONS

    # Acting

    def some_moves(self, state: State, model: Model, luck: Random, walks: Walks) -> MovesByKind:
        return {
            kind: (March(model.id, walk.stops[-1], rush=walk.rush, course=()) for walk in each)
            for kind, each in walks.items()
        }

    def begins_action(self, game: Game, model: Model, is_first: bool) -> None:
        """By the players' own rules a side moves all its units, and then the other does."""
        super().begins_action(game, model, is_first)
        if is_first and has_active_turns(game.state):
            game.set_clock(next_side=model.side)

    def _objection_to_acting(self, state: State, model: Model) -> str:
        is_running = state.clock.quick_rules and FALLING_BACK in model.marks
        return f"{name_of([model])} is falling back" if is_running else ""

    def _objection_to_offer(self, state: State, model: Model, offer: Offer) -> str:
        is_barred = state.clock.quick_rules and offer.action == "follow-on"
        return "Squads take no follow-on actions" if is_barred else self._objection_to_acting(state, model)

    def _objection_to_move(self, state: State, model: Model, end: Model) -> str:
        if not state.clock.quick_rules:
            return ""
        if not has_broken_away(state, model) and is_locked(state, squad_of(state, model)):
            has_charged = any(state.clock.activation(m.id).moved for m in squad_of(state, model))
            if not has_charged:  # Or the rest could not follow the first model in.
                return f"{name_of([model])} is in close combat, and must break off first"
        return self._objection_to_acting(state, model)

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        if not state.clock.quick_rules or state.clock.has_finished(model.id) or has_broken_away(state, model):
            return
        squad = squad_of(state, model)
        done = [state.clock.activation(each.id) for each in squad]
        if not any(each.moved or each.has_acted for each in done) and is_locked(state, squad):
            yield Offer("Try to break off", break_away)

    def moved(self, game: Game, model: str, path: list[list[float]]) -> None:
        if game.state.clock.quick_rules and model in game.state.clock.acting:
            alert_watchers(game, game.model(model))

    def end_activation(self, game: Game, models: Sequence[Model]) -> None:
        for squad in units_among(squad_now(game.state, ids_of(models))):
            if lost := stragglers(squad):
                why = f"{counted(len(lost), 'model')} more than {inches(COHERENCY)} from the rest"
                game.note(
                    f"{name_of(squad)} is out of coherency", why, squad[0].side, actor=unit_key(squad[0])
                )

    # The turn

    def initiative(self, state: State) -> Side | None:
        """Whole turns come in the same order all through the game."""
        return next(iter(state.clock.initiative), None) if has_active_turns(state) else None

    @runs_at(Moment.TURN_BEGINS)
    def offer_rallies(self, game: Game) -> None:
        for squad in units_among(game.state.troops()) if game.state.clock.quick_rules else ():
            if is_falling_back(squad) and 2 * len(squad) >= len(
                unit_among(squad[0], game.state.force(squad[0].side))
            ):
                game.later(try_to_rally, ids_of(squad))

    def changed(self, game: Game) -> None:
        """A death makes nobody panic."""

    def badge(self, state: State, token: Model | Marker) -> str:
        return (
            "falling back"
            if FALLING_BACK in token.marks and token.state == "table"
            else super().badge(state, token)
        )

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        scattered = (squad for squad in units_among(state.troops(side)) if stragglers(squad))
        return [f"Out of coherency: {squad[0].unit}" for squad in scattered]
