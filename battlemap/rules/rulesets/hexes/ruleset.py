"""The hex ruleset: the Marines act one by one, and move and fire by hexes."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from random import Random
from typing import ClassVar

from battlemap.model.english import capital, words
from battlemap.model.frozen import Side, as_word
from battlemap.model.game.questions import Choice, Question
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.attempts import Attempt, Ordering, TakingOffer
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.hooks.setup import DeploymentTerms
from battlemap.rules.engine.offers_and_attacks import Offer, Strike
from battlemap.rules.engine.ruleset import MoveRequest, MovesByKind, Ruleset, Walks
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.play.activation import (
    acting,
    finish_activation,
    is_ready,
    leave,
    note_activation,
)
from battlemap.rules.play.entry_schedule import entries_of
from battlemap.rules.rulesets.hexes.arrivals import arrivals_in, enter_map, march_on
from battlemap.rules.rulesets.hexes.chart import HEX_MAP
from battlemap.rules.rulesets.hexes.computer_goals import IN_PLAY, place_of, wants_of, worth_in
from battlemap.rules.rulesets.hexes.counters import OUT_OF_AMMO, STEPS, marines_in, readiness, standing_of
from battlemap.rules.rulesets.hexes.deploying import GO_ON, deploy_on_hexes
from battlemap.rules.rulesets.hexes.fire import shots_of
from battlemap.rules.rulesets.hexes.movement import (
    exit_hexes,
    exits_for,
    hex_for,
    march,
    points_left,
    spell_points,
)
from battlemap.rules.rulesets.hexes.sample_moves import moves_to_hexes
from battlemap.rules.rulesets.hexes.special_actions import upkeep_for
from battlemap.rules.rulesets.hexes.summary import SUMMARY
from battlemap.rules.scoring.tally import was_in
from battlemap.rules.setup.choice_steps import sides_in

BRING_ON = "bring-on-"
"""With a unit's id, the choice that brings it on."""


class Hexes(Ruleset):
    title: ClassVar[str] = "Hex quick rules"
    summary: ClassVar = SUMMARY
    honours: ClassVar = (HEX_MAP,)
    is_on_hexes: ClassVar = True
    deploys_its_own_way: ClassVar = True
    enters_its_own_way: ClassVar = True

    # Setting up

    @runs_at(Moment.PREPARATION)
    def give_marines_their_steps(self, game: Game) -> None:
        for model in game.state.force(marines_in(game.state)):
            game.change(model, wounds=len(STEPS))

    def deployment(self, state: State, usual: DeploymentTerms, side: Side) -> DeploymentTerms:
        return replace(usual, is_by_rule=True)

    def set_up(self, game: Game, step: int) -> None:
        """For a step that deploys."""
        for side in sides_in(game, game.terms.setup[step]):
            game.later(deploy_on_hexes, step, side)

    # A turn

    def initiative(self, state: State) -> Side | None:
        return marines_in(state)

    def next_go(self, state: State, usual: Question) -> Question:
        due = [arrival.model for arrival in arrivals_in(state).values()]
        ready = [model for model in state.troops(usual.who) if is_ready(state, model)]
        choices = {BRING_ON + model.id: f"Bring on {model.name} {model.number}" for model in due}
        if unit := acting(state):
            what = f"{unit[0].title} is acting"
            detail = f"It has {spell_points(points_left(state, unit[0]))} left."
            choices = {"done": "Done"} | choices
        elif ready or due:
            what = "The Marines act" if usual.who == marines_in(state) else usual.what
            detail = "Each unit makes a full move, or half a move and fires, or takes a special action."
            detail += (f" {len(ready)} still to act." if ready else "") + (
                f" {len(due)} may come on." if due else ""
            )
        else:
            what, detail = usual.what, "End the turn."
        listed = [Choice(id=key, label=label[:120]) for key, label in choices.items()]
        return usual.but(what=what, detail=detail, choices=[*listed, usual.choices[-1]])

    def take_choice(self, game: Game, choice: str) -> None:
        if choice.startswith(BRING_ON):
            game.later(enter_map, choice.removeprefix(BRING_ON), True)

    @runs_at(Moment.LAST_MOVES)
    def bring_on_the_late(self, game: Game) -> None:
        """A group cannot hang back."""
        for key, arrival in arrivals_in(game.state).items():
            if not arrival.is_optional:
                game.later(enter_map, key, False)
        game.later(self.stand_down)

    @rule_task("stand_down")
    def stand_down(self, game: Game) -> None:
        if game.state.clock.acting:
            finish_activation(game)

    # Acting

    def move(self, game: Game, move: MoveRequest) -> None:
        model = move.model if isinstance(move.model, str) else move.model.id
        stops, question = [hex_for(game.state, at) for at in move.stops], game.state.question
        if isinstance(waiting := game.state.aside.get(model), Model):
            march_on(game, waiting, stops)
        else:
            is_by_hand = bool(
                question and model in question.about and GO_ON in (c.id for c in question.choices)
            )
            march(game, game.model(model), stops, is_free=is_by_hand)

    def some_moves(self, state: State, model: Model, luck: Random, walks: Walks) -> MovesByKind:
        return {"move": moves_to_hexes(state, model, luck)}

    def strikes(self, state: State, model: Model, target: str = "") -> Iterable[Strike]:
        return shots_of(state, model, target)

    def attacks(self, game: Game, model: Model, strike: Strike) -> None:
        note_activation(game, model, has_acted=True)

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        yield from exits_for(state, model)
        if model.side == marines_in(state):
            yield from upkeep_for(state, model)

    def objection(self, state: State, attempt: Attempt) -> str:
        match attempt:
            case Ordering():
                return "The hex rules have no orders: move, fire or take a special action"
            case TakingOffer(_, offer) if offer.task is leave:
                return "That is no part of the hex rules"
        return ""

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        if exits := exit_hexes(state, side):
            wants, place = wants_of(state, side), place_of(state, exits)
            for model in state.force(side):
                if model.state in IN_PLAY and (worth := worth_in(wants, side, model, "exited")) > 0:
                    yield Goal("leave the map", place, worth, who=frozenset([model.id]), action="leave-map")

    # Scoring and showing

    def traits_of(self, state: State, model: Model, side: Side) -> Iterable[str]:
        yield as_word(model.name)

    def typed_states(self, state: State, token: Model | Marker) -> Mapping[str, Fields]:
        if isinstance(token, Marker):
            return {}
        known: dict[str, Fields] = {word: {"wounds": len(STEPS), "damage": n} for n, word in enumerate(STEPS)}
        known["paralysed"], known["eliminated"] = known["paralyzed"], {"state": "killed"}
        marks = (OUT_OF_AMMO, was_in("wormhole"), was_in("outpost"))
        return known | {mark: {"marks": [*token.marks, mark]} for mark in marks}

    def badge(self, state: State, token: Model | Marker) -> str:
        if not isinstance(token, Model) or token.state != "table":
            return ""
        step, has_ammo = readiness(state, token), standing_of(state, token).has_ammo
        return ", ".join(
            filter(None, [step.capitalize() * (step != "active"), "" if has_ammo else "out of ammo"])
        )

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        for step, models in entries_of(state, side):
            if models and step.turn == state.clock.turn + 1:
                yield f"{capital(words(step.group or 'the force'))} comes on next turn"
        fates = [model.state for model in state.force(side)]
        counts = {"on the map": "table", "eliminated": "killed", "off the edge": "exited"}
        if told := [f"{fates.count(fate)} {word}" for word, fate in counts.items() if fate in fates]:
            yield " · ".join(told)
