"""Putting a whole unit down with one answer, in set-up or as it arrives."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from battlemap.geometry.plane import Point
from battlemap.geometry.ranges import overlaps
from battlemap.model.english import counted
from battlemap.model.frozen import Side
from battlemap.model.game.events import Placed, Tag
from battlemap.model.game.facts import Fact
from battlemap.model.game.questions import Question, Reply
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.answer_commands import Answer
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import task
from battlemap.rules.placement.best_spots import best_spots
from battlemap.rules.placement.bringing_on import squeeze_in, wholly_in
from battlemap.rules.placement.placing import (
    Placing,
    impossibility,
    legal_area,
    objection_to_place,
    standing_at,
)
from battlemap.rules.setup.choice_steps import rotated
from battlemap.rules.table.map_features import edges_in, zones_for
from battlemap.rules.table.units import unit_among, unit_key, units_among
from battlemap.rules.units.formations import Formation, formed_up
from battlemap.rules.units.squad import Squad, name_of

HELD_BACK = "held-back"
"""The mark of a model that a rule will deploy after the rest."""
FORMATION = Fact[Formation]("formation", "block")
"""By side: the one that it last deployed in."""
SPOTS_TRIED = 40


def squads_waiting(state: State, side: Side) -> list[list[Model]]:
    return units_among(model for model in state.force(side) if model.state == "reserve")


def stop_label(game: Game) -> str:
    """A side may leave units off the table only if some rule will bring them on."""
    return "Keep the rest in reserve" if any(rule.fields_reserves for rule in game.rules) else ""


def drawn_up(state: State, question: Question, first: Model, formation: Formation) -> tuple[list[Model], str]:
    """The unit of a model that is being placed, and any objection to it standing there."""

    def fault(model: Model) -> str:
        return impossibility(state, model) or objection_to_place(state, question, model)

    waiting = [model for model in state.force(first.side) if model.state == "reserve"]
    return formed_up(state, unit_among(first, waiting), first, formation, fault)


def put_squad_down(game: Game, squad: Squad, verb: str = "") -> None:
    for model in squad:
        if model is squad[0]:
            text, tag = f"{name_of(squad)} {verb or 'deploys'}", None if verb else Tag.DEPLOYED
            game.record(Placed(thing=model, side=model.side, text=text, tag=tag, actor=unit_key(model)))
        else:
            game.record(Placed(thing=model, side=model.side))
        game.tell_rules(Rule.placed, model.id)


def _referees_choice(game: Game, placing: Placing, question: Question, squad: Squad) -> list[Model] | None:
    state, first = game.state, squad[0]
    spots = best_spots(state, first, legal_area(state, question), {0.0}, game.chance("placing", first.id))
    for at in chain(placing.suggest(first), spots[:SPOTS_TRIED]):
        stood = standing_at(state, first, at, placing.facing(at))
        placed, objection = drawn_up(state, question, stood, "block")
        if not (objection or stood.level):
            return placed
    return None


def _require_room(state: State, squad: Squad) -> None:
    for number, model in enumerate(squad):
        if reason := impossibility(state, model):
            raise Refusal(reason)
        if any(overlaps(model.figure, mate.figure) for mate in squad[:number]):
            raise Refusal(f"There is no room there for all of {name_of(squad)}")


def place_squad(game: Game, placing: Placing, squads: Sequence[Squad], verb: str = "") -> list[Model]:
    """Asks for one of the units, by its first model. Nobody is placed if the side stops."""
    state, firsts = game.state, {squad[0].id: squad[0] for squad in squads}
    question = placing.question(list(firsts.values()))

    def wanted(reply: Reply) -> tuple[list[Model], str]:
        if reply.choice not in firsts or reply.at is None:
            return [], ""
        facing = placing.facing(reply.at) if reply.facing is None else reply.facing
        first = standing_at(state, firsts[reply.choice], reply.at, facing, reply.level)
        return drawn_up(state, question, first, state.fact(FORMATION.of(placing.who)))

    reply = game.ask(question, lambda reply: wanted(reply)[1])
    placed = _referees_choice(game, placing, question, squads[0]) if reply.is_left_to_referee else None
    if placed is None and reply.is_left_to_referee:
        area = legal_area(state, question).point_on_surface()
        aim = state.scene.table.centre if area.is_empty else (area.x, area.y)
        return [model for model in (squeeze_in(game, each, aim) for each in squads[0]) if model]
    placed = placed or wanted(reply)[0]
    _require_room(state, placed)
    put_squad_down(game, placed, verb)
    return placed


def forward(state: State, side: Side) -> float | None:
    """The way that a side faces with its back to its own edge."""
    inwards = {"south": 90.0, "north": 270.0, "west": 0.0, "east": 180.0}
    return next((inwards[edge.edge] for edge in edges_in(state) if edge.side == side), None)


@task("deploy_squad")
def deploy_squad(game: Game, index: int, sides: list[Side]) -> None:
    """The first of the sides has its go. One that has finished drops out of the list."""
    if not sides:
        return
    step, side = game.terms.setup[index], sides[0]
    squads = [squad for squad in squads_waiting(game.state, side) if HELD_BACK not in squad[0].marks]
    squads = [squad for squad in squads if not step.group or any(step.group in m.traits for m in squad)]
    zones = zones_for(game.state, side, step.into)
    last = f"The last is {name_of(squads[0])}. " if len(squads) == 1 else ""
    placing = Placing(
        side,
        f"{side.capitalize()} deploys a unit",
        f"{last}{wholly_in(zones)} {step.note}",
        zones=[zone.id for zone in zones],
        stop=stop_label(game),
        facing=lambda _: forward(game.state, side),
    )
    if squads and (zones or not step.into) and place_squad(game, placing, squads):
        game.later(deploy_squad, index, rotated(sides))
        return
    if squads and placing.stop:
        names = ", ".join(squad[0].unit or squad[0].name for squad in squads)[:1000]
        game.note(f"{side.capitalize()} keeps {counted(len(squads), 'unit')} in reserve", names, side)
    game.later(deploy_squad, index, sides[1:])


@dataclass(frozen=True)
class Deploy:
    """Answers a question that asks for a unit, with the middle of its front rank at that place."""

    model: str
    at: Point
    formation: Formation = "block"
    facing: float | None = None
    level: float | None = None

    def carry_out(self, game: Game) -> None:
        if question := game.state.question:
            game.remember(FORMATION.of(question.who), self.formation)
        Answer(self.model, self.at, self.facing, self.level).carry_out(game)
