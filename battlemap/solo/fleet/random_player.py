"""The player at `random`: each kind of legal action is as likely as any other."""

from collections.abc import Iterator
from random import Random

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.answers import Answer, DoItForMe
from battlemap.rules.engine.commands import Command
from battlemap.rules.play.activation import Act, acting, is_ready, offers_to
from battlemap.rules.play.attacks import Attack, strikes_of
from battlemap.rules.rulesets.fleet.courses import ABOUT, fan
from battlemap.rules.rulesets.fleet.obstacles import SeaRoom
from battlemap.rules.rulesets.fleet.sailing import Sail, has_sailed, may_come_about, way_left
from battlemap.rules.rulesets.fleet.steering import in_company
from battlemap.solo.player import Decision


def _moves(view: State, model: Model, luck: Random) -> Iterator[Command]:
    inches = way_left(view, model)
    if inches and not has_sailed(view, model):
        room = SeaRoom(view, model, reach=inches)
        courses = [*fan(inches), *ABOUT * may_come_about(view, room)]
        luck.shuffle(courses)
        yield from (Sail(in_company(view, model, course)) for course in courses[:8] if room.allows(course))


def _attacks(view: State, model: Model, luck: Random) -> Iterator[Command]:
    strikes = [strike for strike in strikes_of(view, model) if not strike.objection]
    luck.shuffle(strikes)
    yield from (Attack(model.id, strike.target, strike.how) for strike in strikes)


def _offers(view: State, model: Model, luck: Random) -> Iterator[Command]:
    offers = [offer for offer in offers_to(view, model) if not offer.objection]
    luck.shuffle(offers)
    yield from (Act(model.id, offer.action, offer.target) for offer in offers)


def _stopping(view: State, model: Model, luck: Random) -> Iterator[Command]:
    if view.clock.acting:
        yield Answer("done")


class Lubber:
    def __init__(self, side: Side, seed: int) -> None:
        self.side, self.seed = side, seed

    def decisions(self, view: State) -> Iterator[Decision]:
        question, clock = view.question, view.clock
        if question is None:
            return
        luck = Random(
            f"{self.seed}/{self.side}/{clock.turn}/{len(clock.activations)}/{question.id}/{len(view.rolls)}/{clock.activations}"
        )
        choices = [choice.id for choice in question.choices]
        if question.kind != "activate":
            yield Decision(Answer(luck.choice(choices)) if question.kind == "choice" else DoItForMe())
            return
        models = acting(view) or [model for model in view.troops(self.side) if is_ready(view, model)]
        if "bring-on" in choices and luck.random() < 0.5:
            yield Decision(Answer("bring-on"))
        for model in luck.sample(models, len(models)):
            for kind in luck.sample([_moves, _attacks, _offers, _stopping], 4):
                yield from map(Decision, kind(view, model, luck))
            yield Decision(Sail.staying(model))
