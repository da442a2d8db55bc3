"""Ties the fleet rules into a game.

Other rules build on `gunnery` (firing attack dice), `boarding` (assault points, assaults and prizes) and
`sailing`. A squadron leaves the table by any offer of the task `leave`.
"""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import ClassVar

from battlemap.model.english import counted
from battlemap.model.forces.ships import rate_of, ship_of
from battlemap.model.game.questions import Question
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.rulebooks.turns import Turn
from battlemap.rules.engine import mechanics
from battlemap.rules.engine.attempts import Attempt, Ordering
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.engine.ruleset import MoveRequest, MovesByKind, Ruleset, Walks
from battlemap.rules.engine.tasks import Moment, runs_at
from battlemap.rules.play.activation import acting, is_ready
from battlemap.rules.rulesets.fleet.boarding import PRIZE, boardings_of, marines_of
from battlemap.rules.rulesets.fleet.courses import Leg
from battlemap.rules.rulesets.fleet.gunnery import shots_of
from battlemap.rules.rulesets.fleet.obstacles import SeaRoom, aground_on
from battlemap.rules.rulesets.fleet.sailing import drift
from battlemap.rules.rulesets.fleet.sample_moves import some_sailings
from battlemap.rules.rulesets.fleet.squadrons import name_of
from battlemap.rules.rulesets.fleet.steering import move_one
from battlemap.rules.table.conditions import HARMED_BY


class Fleet(Ruleset):
    title: ClassVar = "Fleet quick rules"
    turn: ClassVar = Turn(initiative="2d6", passing=True)
    honours: ClassVar = (mechanics.PLACING, mechanics.BATCHES, mechanics.PATHS, mechanics.FOLLOW_ONS)
    states: ClassVar = (PRIZE,)
    tells_wounds_first: ClassVar = True
    wounds_are: ClassVar = "HP"
    killed_is: ClassVar = "destroyed"
    turns_freely: ClassVar = False
    has_close_combat: ClassVar = False
    summary: ClassVar = (
        (
            "The turn",
            "These are house rules, not the published game. The sides roll 2d6 for initiative, and take "
            "turns to activate one squadron. It moves, fires and boards, in any order.",
        ),
        (
            "Moving",
            "A model goes ahead up to its Move, and may turn up to 45° after each 2″. Ships and flyers go "
            "at least 2″, and drift that far if they are not moved; land models may stay. One with no room "
            "to go 2″ and turn may instead back up to 2″ and swing up to 90°.",
        ),
        (
            "What is in the way",
            "Ships keep to the water, and land models keep off it, but for streams up to 3″ wide. A hull "
            "passes only through its own squadron. Flyers pass over everything. No two models end in one "
            "place.",
        ),
        (
            "Firing",
            "Each gun fires once a turn, at a target that is in sight and partly in its arc. It has dice "
            "for each range band of 8″, less one for each lost hull point (HP). A squadron fires all that "
            "bears on a target at once, and guns of one name pool their dice. Flyers and models on high "
            "ground see, and are seen, over terrain.",
        ),
        (
            "Damage",
            "Each die is a d6: a 4 or 5 is a hit, and a 6 is two hits and another die. A pool whose hits "
            "reach the target’s DR costs it one HP; its CR, two. With no HP left it is destroyed.",
        ),
        (
            "Boarding",
            "Once a turn, a squadron’s models within 4″ of an enemy send all their assault points (AP). "
            "Each AA die of the target, and of its squadron within 4″ of it, kills one on 5+. Then each AP "
            "on both sides kills one on 4+. If only boarders are left it is a prize, and out of the game "
            "with one of them aboard. The rest return. Only a flyer boards a flyer.",
        ),
    )

    @runs_at(Moment.PREPARATION)
    def give_hull_points(self, game: Game) -> None:
        """A model with no figures of its own gets hull points that suit its cost."""
        for side in game.state.scene.sides:
            for model in game.state.force(side):
                if model.ship is None and model.wounds == 1:
                    game.change(model, wounds=2 + 3 * rate_of(model) // 2)

    def objection_to_placing(self, state: State, token: Model | Marker) -> str:
        ground = aground_on(state, token) if isinstance(token, Model) else ""
        return ground and f"{ground} is no place for {token.title}"

    def objection(self, state: State, attempt: Attempt) -> str:
        return (
            "A squadron takes no orders: it moves, fires and boards" if isinstance(attempt, Ordering) else ""
        )

    def next_go(self, state: State, usual: Question) -> Question:
        if squadron := acting(state):
            detail = "Drag to move, and click a target to fire or board. Q and E turn."
            return usual.but(what=f"{name_of(squadron)} to act", detail=detail)
        ready = {model.unit or model.id for model in state.troops(usual.who) if is_ready(state, model)}
        detail = f"Drag a model to move its squadron. {counted(len(ready), 'squadron')} still to act."
        return usual.but(detail=detail) if ready else usual

    def move(self, game: Game, move: MoveRequest) -> None:
        if move.rush:
            game.object("A squadron cannot rush")
        move_one(game, move.model, move.stops)

    def some_moves(self, state: State, model: Model, luck: Random, walks: Walks) -> MovesByKind:
        return {"move": some_sailings(state, model, luck)}

    def is_clear_ahead(self, state: State, model: Model) -> bool:
        return not (model.ship and SeaRoom(state, model, reach=model.move).struck((Leg(model.move),)))

    def end_activation(self, game: Game, models: Sequence[Model]) -> None:
        drift(game, models)

    @runs_at(Moment.LAST_MOVES)
    def drift_the_idle(self, game: Game) -> None:
        drift(game, [model for model in game.state.troops() if model.id not in game.state.clock.activations])

    def strikes(self, state: State, model: Model, target: str = "") -> Iterable[Strike]:
        enemies = [enemy for enemy in state.enemies_of(model) if target in ("", enemy.id)]
        strikes = [*shots_of(state, model, enemies), *boardings_of(state, model, enemies)]
        return [strike for strike in strikes if target or not strike.objection]

    def typed_states(self, state: State, token: Model | Marker) -> Mapping[str, Fields]:
        if isinstance(token, Marker) or token.from_scenario:
            return {}
        hull = max(2, token.wounds)
        return {PRIZE: {"state": PRIZE}, "crippled": {"wounds": hull, "damage": (hull + 1) // 2}}

    def badge(self, state: State, token: Model | Marker) -> str:
        if not isinstance(token, Model):
            return ""
        if token.state == PRIZE:
            return f"taken by {side}" if (side := state.fact(HARMED_BY.of(token.id))) else ""
        left, full = marines_of(state, token), ship_of(token).ap
        return f"{left} of {full} AP" if left < full and token.state == "table" else ""
